//! The strings that wait for a call, each once however many callers want it.

use std::{sync::Arc, time::Duration};

use foldhash::HashMap;
use tokio::{sync::watch, time::Instant};

use crate::translate::{prompt::cost, segment::Segment, verify::Flaw};

/// In `cost`s. It leaves prompt and reply room in the 4,096 tokens that local models often have.
const BATCH_COST: usize = 4000;
const BATCH_STRINGS: usize = 200;
/// For live callers. Background jobs come a few at a time, and wait on the disk.
const LIVE_BYTES: usize = 4 << 20;
/// How long work goes on that nobody waits for.
pub const PATIENCE: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Event,
    Live,
    Background,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Queued,
    Calling,
    /// It will be tried again.
    Delayed(Lack),
    Done(Arc<str>),
    Failed(Lack),
}

/// Why there is no translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    Off,
    Busy,
    Timeout,
    Provider,
    /// The model's answer failed the checks.
    Rejected,
}

pub struct Task {
    pub segment: Arc<Segment>,
    pub state: watch::Sender<State>,
    pub priority: Priority,
    pub is_in_call: bool,
    pub not_before: Instant,
    /// The most strings that it may share a call with, itself included.
    pub company: usize,
    pub rejections: u32,
    /// What was wrong with the last answer.
    pub flaw: Option<Flaw>,
    /// How often it has been given up before.
    pub attempts: u32,
    /// Calls that failed with it.
    pub setbacks: u32,
    /// Setbacks between which other calls went through, and the count of those calls at the last one.
    pub suspicion: (u32, u64),
    /// Whether a job on the disk has it.
    pub is_saved: bool,
    serial: u64,
    /// A live caller's work goes on after the caller has gone. A cancelled job's does not.
    keep_until: Instant,
}

impl Task {
    /// Only from `old`, so that a string that is tried again does not look new to those who wait for it.
    pub fn change(&self, old: &State, new: State) {
        if *self.state.borrow() == *old {
            self.state.send_replace(new);
        }
    }
}

pub struct Queue {
    /// By the segment's key.
    pub tasks: HashMap<[u8; 32], Task>,
    /// Shrinks when the model is too slow or too small for it.
    batch_cost: usize,
    bytes: usize,
    serial: u64,
}

impl Default for Queue {
    fn default() -> Self {
        Self { tasks: HashMap::default(), batch_cost: BATCH_COST, bytes: 0, serial: 0 }
    }
}

impl Queue {
    /// Nothing if the queue is full.
    pub fn join(
        &mut self,
        segment: &Arc<Segment>,
        priority: Priority,
        attempts: u32,
        now: Instant,
    ) -> Option<&mut Task> {
        if !self.tasks.contains_key(&segment.key) {
            if priority < Priority::Background && self.bytes >= LIVE_BYTES {
                return None;
            }
            self.bytes += segment.original.approximate_bytes();
            self.serial += 1;
        }
        let task = self.tasks.entry(segment.key).or_insert_with(|| Task {
            segment: segment.clone(),
            state: watch::Sender::new(State::Queued),
            priority,
            is_in_call: false,
            not_before: now,
            company: BATCH_STRINGS,
            rejections: 0,
            flaw: None,
            attempts,
            setbacks: 0,
            suspicion: (0, 0),
            is_saved: false,
            serial: self.serial,
            keep_until: now,
        });
        task.priority = task.priority.min(priority);
        if priority < Priority::Background {
            task.keep_until = now + PATIENCE;
        }
        Some(task)
    }

    pub fn finish(&mut self, key: &[u8; 32], state: State) {
        if let Some(task) = self.tasks.remove(key) {
            self.bytes -= task.segment.original.approximate_bytes();
            task.state.send_replace(state);
        }
    }

    /// Work that nobody waits for yields to the rest, and is dropped in the end.
    pub fn drop_unwanted(&mut self, now: Instant) {
        for task in self.tasks.values_mut().filter(|task| task.state.is_closed()) {
            task.priority = Priority::Background;
        }
        let is_unwanted = |task: &Task| !task.is_in_call && task.keep_until <= now && task.state.is_closed();
        for (_, task) in self.tasks.extract_if(|_, task| is_unwanted(task)) {
            self.bytes -= task.segment.original.approximate_bytes();
        }
    }

    pub fn next_due(&self, now: Instant) -> Option<Instant> {
        self.tasks.values().map(|task| task.not_before).filter(|due| *due > now).min()
    }

    /// The most urgent string, and those of its direction and priority that fit with it.
    pub fn take_batch(&mut self, lowest: Priority, now: Instant) -> Option<(Priority, Vec<Arc<Segment>>)> {
        let is_ready =
            |task: &&mut Task| !task.is_in_call && task.not_before <= now && task.priority <= lowest;
        let mut ready: Vec<_> = self.tasks.values_mut().filter(is_ready).collect();
        // A string that may be what makes calls fail goes last.
        ready.sort_unstable_by_key(|task| (task.priority, task.setbacks, task.serial));
        let (priority, first) = ready.first().map(|task| (task.priority, task.segment.clone()))?;
        let (mut batch, mut company, mut room) =
            (Vec::new(), BATCH_STRINGS, self.batch_cost.max(cost(&first)));
        for task in ready.into_iter().take_while(|task| task.priority == priority) {
            let (ours, theirs) = (&first.original, &task.segment.original);
            if ours.locale != theirs.locale
                || ours.source_locale != theirs.source_locale
                || batch.len() >= task.company
            {
                continue;
            }
            let Some(left) = room.checked_sub(cost(&task.segment)).filter(|_| batch.len() < company) else {
                break;
            };
            (room, company, task.is_in_call) = (left, company.min(task.company), true);
            task.change(&State::Queued, State::Calling);
            batch.push(task.segment.clone());
        }
        Some((priority, batch))
    }

    pub fn shrink_batches(&mut self, failed: &[Arc<Segment>]) {
        if failed.len() > 1 {
            self.batch_cost =
                (failed.iter().map(|segment| cost(segment)).sum::<usize>() / 2).min(self.batch_cost);
        }
    }

    /// After a call went through. Strings that were kept apart because calls failed may go together again.
    pub fn grow_batches(&mut self) {
        for task in self.tasks.values_mut().filter(|task| task.setbacks > 0 && task.suspicion.0 == 0) {
            task.company = BATCH_STRINGS;
        }
        self.batch_cost = (self.batch_cost + self.batch_cost / 8 + 20).min(BATCH_COST);
    }
}
