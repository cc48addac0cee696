//! Decides when to call the engine, and with what: single flight, batches, slots, pauses and the budget.

mod breaker;
mod budget;
mod call;
mod queue;

use std::{sync::Arc, time::Duration};

use foldhash::HashMap;
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, watch},
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

pub use self::queue::{Lack, PATIENCE, Priority, State};
use self::{breaker::Breaker, budget::Budget, call::Call, queue::Queue};
use super::{
    engine::Engine,
    memory::{Memory, Recalled},
    segment::Segment,
};
use crate::{
    metrics::Metrics,
    store::{Store, StoreError, TranslationId},
};

/// Callers that arrive this close together share a call.
const GATHERING: Duration = Duration::from_millis(10);
/// The date can jump, so a spent budget is looked at again rather than timed.
const BUDGET_RECHECK: Duration = Duration::from_secs(60);

/// After this many failed calls, a string keeps to its own backoff however often it is asked for.
const EAGER_TRIES: u32 = 3;

pub struct Llm {
    pub engine: Box<dyn Engine>,
    pub timeout: Duration,
    pub concurrency: usize,
    pub daily_tokens: u64,
}

pub struct Calls {
    llm: Llm,
    memory: Arc<Memory>,
    store: Store,
    metrics: Arc<Metrics>,
    board: Mutex<Board>,
    arrived: Notify,
}

struct Board {
    queue: Queue,
    breaker: Breaker,
    budget: Budget,
    /// Calls under way, by priority.
    running: [usize; 3],
    answered: u64,
    /// The string of the last call, if that failed with it alone.
    lone_failure: Option<[u8; 32]>,
}

impl Board {
    fn paused_until(&mut self, now: Instant) -> Option<Instant> {
        self.budget.turn_day(Timestamp::now(), now);
        self.breaker.paused_until(now).or((self.budget.left() == 0).then(|| now + BUDGET_RECHECK))
    }
}

impl Calls {
    pub async fn new(
        llm: Llm,
        memory: Arc<Memory>,
        store: Store,
        metrics: Arc<Metrics>,
    ) -> Result<Self, StoreError> {
        metrics.links.llm.set(Ok(()));
        metrics.llm_daily_tokens.set(llm.daily_tokens.try_into().unwrap_or(i64::MAX));
        let budget = Budget::new(llm.daily_tokens, store.spending().await?);
        let board = Board {
            queue: Queue::default(),
            breaker: Breaker::default(),
            budget,
            running: [0; 3],
            answered: 0,
            lone_failure: None,
        };
        Ok(Self { llm, memory, store, metrics, board: Mutex::new(board), arrived: Notify::new() })
    }

    /// Asks for a string that the memory lacked after `attempts` failures.
    pub fn submit(
        &self,
        segment: &Arc<Segment>,
        attempts: u32,
        priority: Priority,
    ) -> watch::Receiver<State> {
        let (mut board, now) = (self.board.lock(), Instant::now());
        // A call may have ended since. It fills the cache before it leaves the queue.
        if let Some(Recalled::Known(state)) = self.memory.cached(segment) {
            return watch::channel(state).1;
        }
        let is_paused = board.paused_until(now).is_some();
        let Some(task) = board.queue.join(segment, priority, attempts, now) else {
            return watch::channel(State::Failed(Lack::Busy)).1;
        };
        task.is_saved |= priority == Priority::Background;
        let was_set_back = matches!(*task.state.borrow(), State::Delayed(Lack::Provider | Lack::Timeout));
        if is_paused {
            task.change(&State::Queued, State::Delayed(Lack::Provider));
        } else if was_set_back && priority < Priority::Background && task.setbacks < EAGER_TRIES {
            // The provider may be well again, and this caller is waiting.
            task.not_before = now;
            task.state.send_replace(if task.is_in_call { State::Calling } else { State::Queued });
        }
        self.arrived.notify_one();
        task.state.subscribe()
    }

    /// A live caller stops waiting for a string. True if no job has it yet: the caller is then to save one.
    pub fn leave(&self, segment: &Segment) -> bool {
        let mut board = self.board.lock();
        let Some(task) = board.queue.tasks.get_mut(&segment.key) else { return false };
        if task.state.receiver_count() <= 1 + usize::from(task.is_saved) {
            task.priority = Priority::Background;
        }
        !std::mem::replace(&mut task.is_saved, true)
    }

    /// Ends the wait for strings that a person has just translated.
    pub fn supply(&self, texts: &HashMap<TranslationId, &str>) {
        let queue = &mut self.board.lock().queue;
        let known =
            queue.tasks.values().filter_map(|task| Some((task.segment.key, *texts.get(&task.segment.id)?)));
        for (key, text) in known.collect::<Vec<_>>() {
            queue.finish(&key, State::Done(text.into()));
        }
    }

    pub async fn run(self: Arc<Self>) {
        let mut calls = JoinSet::new();
        loop {
            let (ready, wake_at) = self.plan();
            for call in ready {
                calls.spawn(call.run());
            }
            tokio::select! {
                () = self.arrived.notified() => sleep(GATHERING).await,
                Some(_) = calls.join_next() => {}
                () = sleep_until(wake_at.unwrap_or_else(Instant::now)), if wake_at.is_some() => {}
            }
        }
    }

    /// The calls to start now, and when there may be more if no call ends and no caller comes first.
    fn plan(self: &Arc<Self>) -> (Vec<Call>, Option<Instant>) {
        let mut ready = Vec::new();
        let (mut board, now) = (self.board.lock(), Instant::now());
        board.queue.drop_unwanted(now);
        let paused_until = board.paused_until(now);
        self.metrics.translation_queue.set(board.queue.tasks.len() as i64);
        self.metrics.llm_tokens_left.set(board.budget.left().try_into().unwrap_or(i64::MAX));
        if paused_until.is_some() {
            board
                .queue
                .tasks
                .values()
                .for_each(|task| task.change(&State::Queued, State::Delayed(Lack::Provider)));
            return (ready, paused_until.filter(|_| !board.queue.tasks.is_empty()));
        }
        let slots = if board.breaker.is_probing() { 1 } else { self.llm.concurrency };
        while board.running.iter().sum::<usize>() < slots && board.budget.reserved < board.budget.left() {
            // Background work leaves a slot for a live caller, if there is more than one.
            let has_spare = board.running[Priority::Background as usize] < (slots - 1).max(1);
            let lowest = if has_spare { Priority::Background } else { Priority::Live };
            let Some((priority, batch)) = board.queue.take_batch(lowest, now) else { break };
            ready.push(Call::new(self.clone(), priority, batch, &mut board));
        }
        (ready, board.queue.next_due(now))
    }
}
