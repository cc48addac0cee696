//! Dropping the oldest records, by count, size and age.

use std::time::{Duration, Instant};

use super::{Bounds, record::Front, stored};
use crate::store::{
    StoreError,
    disk::{Transaction, View},
    keys,
};

/// How many records one commit drops for their age; the rest follow in the next ones.
const EXPIRED_PER_COMMIT: usize = 1000;

/// An idle log waits this share of the age longer (an hour in 30 days), to drop many records in one write.
const IDLE_SLACK_DIVISOR: u32 = 720;

/// How much the log keeps. The first limit reached applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Retention {
    /// In time that the store has been open.
    pub age: Duration,
    pub events: u64,
    /// Of records, without the database's overhead.
    pub bytes: u64,
}

impl Default for Retention {
    fn default() -> Self {
        Self { age: Duration::from_secs(30 * 24 * 3600), events: 100_000, bytes: 256 << 20 }
    }
}

/// Milliseconds that the store has been open, over all its runs.
///
/// Age never comes from the date. A host that boots years ahead looks just like one that was off for
/// years, and believing it would wipe the log. This clock can only be slow, which keeps events longer.
pub struct Clock {
    resumed_from: u64,
    resumed_at: Instant,
}

impl Clock {
    pub fn resume(saved: u64) -> Self {
        Self { resumed_from: saved, resumed_at: Instant::now() }
    }

    pub fn now(&self) -> u64 {
        self.resumed_from + self.resumed_at.elapsed().as_millis() as u64
    }
}

impl Retention {
    pub(super) fn trim(
        &self,
        transaction: &mut Transaction<'_>,
        bounds: &mut Bounds,
    ) -> Result<(), StoreError> {
        let mut expired = 0;
        while bounds.oldest < bounds.head {
            let seq = bounds.oldest + 1;
            let record = stored(transaction, seq)?;
            let front = Front::decode(&record)?;
            if !self.is_overfull(bounds) {
                if expired == EXPIRED_PER_COMMIT || !self.time_left(&front, bounds).is_zero() {
                    break;
                }
                expired += 1;
            }
            // The index may have moved on to a later revision.
            let index = keys::event_id(front.id);
            if transaction.get(&index)? == Some(seq) {
                transaction.remove(index);
                transaction.clear(&keys::deliveries(front.id))?;
            }
            transaction.remove(keys::record(seq));
            bounds.oldest = bounds.holes.skip(seq);
            bounds.bytes = bounds.bytes.saturating_sub(record.len() as u64);
        }
        Ok(())
    }

    /// How long until there is something to trim, if no event comes. An empty log never wakes.
    pub(super) fn next_trim(&self, view: &impl View, bounds: Bounds) -> Result<Option<Duration>, StoreError> {
        if bounds.oldest == bounds.head {
            return Ok(None);
        }
        let left = self.time_left(&Front::decode(&stored(view, bounds.oldest + 1)?)?, &bounds);
        let is_due = left.is_zero() || self.is_overfull(&bounds);
        Ok(Some(if is_due { Duration::ZERO } else { left.saturating_add(self.age / IDLE_SLACK_DIVISOR) }))
    }

    fn is_overfull(&self, bounds: &Bounds) -> bool {
        bounds.head - bounds.oldest > self.events || bounds.bytes > self.bytes
    }

    fn time_left(&self, record: &Front<'_>, bounds: &Bounds) -> Duration {
        self.age.saturating_sub(Duration::from_millis(bounds.clock.saturating_sub(record.stored_at)))
    }
}
