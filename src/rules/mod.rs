//! Turns what machines say into events. It has no transport: sources hand it [`Input`]s.
//!
//! `file` reads rules and presets into a `book`. The `engine` keeps each subject's `state`, and does no I/O.

mod book;
mod dry_run;
mod engine;
mod event;
mod fields;
mod file;
mod input;
mod outcome;
mod preset;
mod rule;
mod source;
mod state;
mod subject;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, sleep_until},
};

use self::engine::Engine;
pub use self::{
    book::Rulebook,
    dry_run::{Sample, Trial, dry_run},
    input::{EntityState, Input, Sighting, entry_id},
    outcome::{Outcome, Reason},
    rule::Rule,
    source::Kind,
};
use crate::{
    config::Part,
    metrics::Metrics,
    model::Problem,
    narrate::{Narrator, Now},
    store::StoreError,
};

pub const RULES: Part = Part { name: "rules", endings: &["yaml", "yml"] };

const STORE_RETRY: Duration = Duration::from_secs(1);
/// A rule that fails does so for every message.
const LOG_INTERVAL: Duration = Duration::from_secs(60);

pub struct Rules {
    book: watch::Sender<Arc<Rulebook>>,
    /// Held until its changes are stored, so that they are stored in order.
    engine: tokio::sync::Mutex<Engine>,
    /// The sources that are cut off, or have yet to catch up. Their timers wait.
    absent: Mutex<Vec<Kind>>,
    changed: Notify,
    /// Each rule's latest fault, and when one was last logged.
    faults: Mutex<HashMap<Arc<str>, (String, Instant)>>,
    narrator: Arc<Narrator>,
    metrics: Arc<Metrics>,
}

impl Rules {
    pub async fn new(
        book: Rulebook,
        narrator: Arc<Narrator>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, StoreError> {
        let book = Arc::new(book);
        let engine = Engine::new(book.clone(), narrator.store().rule_states().await?, Now::read());
        Ok(Self {
            book: watch::Sender::new(book),
            engine: engine.into(),
            absent: Mutex::new(vec![Kind::Mqtt, Kind::Entity, Kind::Stream]),
            changed: Notify::new(),
            faults: Mutex::default(),
            narrator,
            metrics,
        })
    }

    pub fn book(&self) -> Arc<Rulebook> {
        self.book.borrow().clone()
    }

    pub fn watch_book(&self) -> watch::Receiver<Arc<Rulebook>> {
        self.book.subscribe()
    }

    pub fn set_book(&self, book: Rulebook) {
        if book.version != self.book().version {
            self.book.send_replace(Arc::new(book));
            self.faults.lock().clear();
            self.changed.notify_one();
        }
    }

    /// While this lives, the source has said how things stand, and would say if that changed.
    pub fn presence(&self, kind: Kind) -> Presence<'_> {
        self.absent.lock().retain(|absent| *absent != kind);
        self.changed.notify_one();
        Presence(self, kind)
    }

    pub fn last_fault(&self, rule: &Rule) -> Option<String> {
        self.faults.lock().get(&rule.key).map(|(cause, _)| cause.clone())
    }

    /// Returns once the events and states are stored. After an error, they may still be stored later.
    pub async fn take_one(&self, input: &Input) -> Result<Vec<Outcome>, Problem> {
        let mut engine = self.caught_up_engine().await?;
        let mut outcomes = Vec::new();
        self.metrics.rule_inputs.inc();
        engine.take(input, Now::read(), &mut |outcome| {
            self.note(&outcome);
            outcomes.push(outcome);
        });
        let repeats = self.save(&mut engine).await?;
        outcomes
            .iter_mut()
            .for_each(|outcome| outcome.mark_if_repeat(|id| repeats.iter().any(|known| known == id)));
        Ok(outcomes)
    }

    /// Returns once the events and states are stored, however long the store takes to recover.
    pub async fn take_all(&self, inputs: Vec<Input>) {
        if inputs.is_empty() {
            return;
        }
        let mut engine = self.patiently().await;
        let now = Now::read();
        for input in inputs {
            self.metrics.rule_inputs.inc();
            engine.take(&input, now, &mut |outcome| self.note(&outcome));
        }
        if self.save(&mut engine).await.is_err() {
            drop(engine);
            drop(self.patiently().await);
        }
    }

    /// Never ends. Fires the timers, and stores what a caller that gave up has left.
    pub async fn run(self: Arc<Self>) {
        loop {
            let mut engine = self.patiently().await;
            let absent = self.absent.lock().clone();
            let due = engine.fire_timers(Now::read(), &absent, &mut |outcome| self.note(&outcome));
            // A failure wakes us again.
            let _ = self.save(&mut engine).await;
            drop(engine);
            tokio::select! {
                () = self.changed.notified() => {}
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {}
            }
        }
    }

    async fn patiently(&self) -> tokio::sync::MutexGuard<'_, Engine> {
        loop {
            match self.caught_up_engine().await {
                Ok(engine) => return engine,
                Err(_) => sleep(STORE_RETRY).await,
            }
        }
    }

    /// It takes no input while it has changes that are not stored, which bounds them.
    async fn caught_up_engine(&self) -> Result<tokio::sync::MutexGuard<'_, Engine>, Problem> {
        let mut engine = self.engine.lock().await;
        engine.set_book(self.book());
        self.save(&mut engine).await?;
        Ok(engine)
    }

    /// Gives the ids that the log had already. Cancel-safe: an event that is stored twice is a repeat.
    async fn save(&self, engine: &mut Engine) -> Result<Vec<String>, Problem> {
        let Some((events, states)) = engine.unsaved() else { return Ok(Vec::new()) };
        self.changed.notify_one();
        let outcomes = self.narrator.accept_from_rules(events, states).await?;
        engine.mark_saved();
        Ok(outcomes
            .into_iter()
            .flatten()
            .filter(|accepted| accepted.repeat)
            .map(|accepted| accepted.entry.record.id)
            .collect())
    }

    fn note(&self, Outcome { rule, subject, reason, detail, .. }: &Outcome) {
        let Some(cause) = detail else { return };
        // Silence about what is not known is normal, but a slip in a field's name looks the same.
        let is_fault = *reason != Reason::Unknown;
        if is_fault {
            self.metrics.rule_faults.inc();
        } else if rule.is_preset {
            return;
        }
        let (mut faults, now) = (self.faults.lock(), Instant::now());
        let logged = faults
            .get(&rule.key)
            .map(|(_, logged)| *logged)
            .filter(|at| !is_fault || now < *at + LOG_INTERVAL);
        if logged.is_none() {
            tracing::warn!(subject, "{}: rule {}: {cause}", rule.path.display(), rule.name);
        }
        faults.insert(rule.key.clone(), (cause.clone(), logged.unwrap_or(now)));
    }
}

pub struct Presence<'a>(&'a Rules, Kind);

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        self.0.absent.lock().push(self.1);
    }
}
