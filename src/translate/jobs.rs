//! Background work that outlives the process: operations, and what a live caller left unfinished.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::{task::JoinSet, time::timeout};

use super::{
    Order, Translator,
    calls::{PATIENCE, Priority, State},
    segment::hash,
    unavailable,
};
use crate::{
    model::{Locale, Problem},
    store::{Ending, Job, Operation, OperationKind, Original},
};

/// Progress is saved, and shown, in steps of this many strings.
const STRINGS_PER_JOB: usize = 20;
/// Enough to fill every call, though some jobs wait for a string's second try.
const JOBS_AT_ONCE: usize = 40;
const STORE_RETRY: Duration = Duration::from_secs(5);

/// An operation that was asked for.
pub enum Started {
    New(Operation),
    /// The same work was under way already.
    Known(Operation),
}

fn jobs_of(operation: Option<&str>, originals: &[Original]) -> Vec<Job> {
    originals
        .chunks(STRINGS_PER_JOB)
        .map(|some| Job { operation: operation.map(Into::into), originals: some.to_vec() })
        .collect()
}

impl Translator {
    /// Translates all that `order` holds and the memory lacks.
    pub async fn start(
        &self,
        kind: OperationKind,
        locales: &[Locale],
        mut order: Order,
    ) -> Result<Started, Problem> {
        let fingerprint = hash(order.segments().map(|(segment, _)| &segment.key[..]));
        let _one_at_a_time = self.starting.lock().await;
        let is_same = |other: &Operation| other.ending.is_none() && other.fingerprint == fingerprint;
        if let Some(known) = self.store.operations().await.map_err(unavailable)?.into_iter().find(is_same) {
            return Ok(Started::Known(known));
        }
        order.recall(self).await;
        let missing = order.segments().filter(|(_, state)| !matches!(state, State::Done(_)));
        let mut missing: Vec<_> = missing.map(|(segment, _)| segment.original.clone()).collect();
        let total = order.segments().count() as u64;
        let mut operation = Operation {
            id: uuid::Uuid::now_v7().to_string(),
            kind,
            locales: locales.iter().map(Locale::to_string).collect(),
            fingerprint,
            total,
            done: 0,
            failed: 0,
            created_at: Timestamp::now().as_second(),
            ending: None,
        };
        operation.advance(total - missing.len() as u64, 0);
        if self.calls.is_none() {
            operation.ending.get_or_insert(Ending::Rejected);
            missing.clear();
        }
        let jobs = jobs_of(Some(&operation.id), &missing);
        if !self.enqueue(Some(operation.clone()), jobs).await? {
            return Err(Problem::QueueFull);
        }
        self.count(&operation);
        Ok(Started::New(operation))
    }

    /// Every source string in the memory, for another language.
    pub async fn backfill_order(&self, target: &Locale) -> Result<Order, Problem> {
        let (mut order, mut after) = (Order::default(), None);
        loop {
            let page = self.store.translations(after).await.map_err(unavailable)?;
            let Some((last, _)) = page.last() else { return Ok(order) };
            after = Some(*last);
            for (_, entry) in page {
                let Original { text, source_locale, numbers, .. } = entry.original;
                let Some(direction) =
                    Locale::parse(&source_locale).and_then(|source| self.direction(&source, target))
                else {
                    continue;
                };
                // Numbers that shared an entry may not in this language. With one number, all its forms are few.
                if let [only] =
                    (0..numbers.len()).filter(|at| !numbers[*at].is_empty()).collect::<Vec<_>>()[..]
                {
                    for sample in direction.plurals().samples() {
                        let mut numbers = numbers.clone();
                        numbers[only] = sample.into();
                        order.add_segment(direction.segment(text.clone(), numbers));
                    }
                }
                order.add_segment(direction.segment(text, numbers));
            }
            tokio::task::yield_now().await;
        }
    }

    /// Saves what a live caller could not wait for, so that it goes on after a restart.
    pub fn carry_on(self: &Arc<Self>, order: &Order) {
        let unsaved = order.segments().filter(|(segment, state)| {
            !state.is_final() && self.calls.iter().any(|calls| calls.leave(segment))
        });
        let originals: Vec<_> = unsaved.map(|(segment, _)| segment.original.clone()).collect();
        if !originals.is_empty() {
            let translator = self.clone();
            // If it cannot be saved, it still goes on until then.
            tokio::spawn(async move { translator.enqueue(None, jobs_of(None, &originals)).await });
        }
    }

    async fn enqueue(&self, operation: Option<Operation>, jobs: Vec<Job>) -> Result<bool, Problem> {
        let (store, changed) = (self.store.clone(), self.jobs_changed.clone());
        // A caller who hangs up must not leave saved jobs unannounced.
        let saved = tokio::spawn(async move {
            let saved = store.enqueue(operation, jobs).await;
            changed.send_replace(());
            saved
        });
        saved.await.map_err(|_| Problem::Internal)?.map_err(unavailable)
    }

    pub async fn operation(&self, id: &str) -> Result<Operation, Problem> {
        self.store.operation(id).await.map_err(unavailable)?.ok_or_else(|| Problem::operation_not_found(id))
    }

    /// Whether it has had its turn.
    pub fn is_running(&self, operation: &str) -> bool {
        self.running.lock().contains(operation)
    }

    pub async fn cancel(&self, id: &str) -> Result<Operation, Problem> {
        self.store.cancel_operation(id.into()).await.map_err(unavailable)?;
        self.running.lock().remove(id);
        self.cancelled.send_replace(());
        self.operation(id).await
    }

    pub(super) async fn run_jobs(self: Arc<Self>) {
        let (mut jobs, mut changed, mut after) = (JoinSet::new(), self.jobs_changed.subscribe(), 0);
        loop {
            let Ok(next) = self.store.jobs(after, JOBS_AT_ONCE - jobs.len()).await else {
                tokio::time::sleep(STORE_RETRY).await;
                continue;
            };
            for (serial, job) in next {
                after = serial;
                jobs.spawn(self.clone().run_job(serial, job));
            }
            tokio::select! {
                _ = changed.changed() => {}
                Some(_) = jobs.join_next() => while jobs.try_join_next().is_some() {},
            }
        }
    }

    async fn run_job(self: Arc<Self>, serial: u64, job: Job) {
        let mut order = Order::default();
        for Original { text, source_locale, locale, numbers } in job.originals.iter().cloned() {
            let direction = Locale::parse(&source_locale).zip(Locale::parse(&locale));
            if let Some(direction) = direction.and_then(|(source, target)| self.direction(&source, &target)) {
                order.add_segment(direction.segment(text, numbers));
            }
        }
        let mut cancelled = self.cancelled.subscribe();
        let mut timed_out = false;
        if self.is_wanted(&job).await {
            self.running.lock().extend(job.operation.clone());
            order.recall(&self).await;
            order.submit(&self, Priority::Background);
            let unwanted = async { while cancelled.changed().await.is_ok() && self.is_wanted(&job).await {} };
            tokio::select! {
                waited = timeout(PATIENCE, order.wait(State::is_final)) => timed_out = waited.is_err(),
                () = unwanted => {}
            }
        }
        let done = order.segments().filter(|(_, state)| matches!(state, State::Done(_))).count() as u64;
        let failed = job.originals.len() as u64 - done;
        drop(order);
        let change = move |operation: &mut Operation| {
            operation.ending = timed_out.then_some(Ending::TimedOut);
            operation.advance(done, failed);
        };
        loop {
            match self.store.finish_job(serial, change).await {
                Ok(operation) => return operation.iter().for_each(|operation| self.count(operation)),
                Err(_) => tokio::time::sleep(STORE_RETRY).await,
            }
        }
    }

    async fn is_wanted(&self, job: &Job) -> bool {
        let Some(id) = &job.operation else { return true };
        self.store
            .operation(id)
            .await
            .map_or(true, |found| found.is_some_and(|operation| operation.ending.is_none()))
    }

    /// Counts an operation if it has ended.
    fn count(&self, operation: &Operation) {
        let Some(ending) = operation.ending else { return };
        self.running.lock().remove(&operation.id);
        let policy = if let OperationKind::Prime { policy } = &operation.kind { policy } else { "" };
        for locale in &operation.locales {
            self.metrics.primes.with([locale, policy, ending.as_str()]).inc();
        }
    }
}
