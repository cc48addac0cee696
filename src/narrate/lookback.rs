//! The log from its newest end: pages backwards, and how busy it has been.

use std::{collections::VecDeque, sync::Arc};

use jiff::{SignedDuration, Timestamp};

use super::{
    Filter, Narrator,
    feed::{PAGE_BYTES, read},
};
use crate::{model::Problem, store::Entry};

const WIDEST_WINDOW: u64 = 2048;
/// How far one call looks back for a filter with few matches.
const FURTHEST: u64 = 20_000;
const HOUR: SignedDuration = SignedDuration::from_hours(1);

impl Narrator {
    /// Up to `limit` entries before a `seq`, newest first, and the `before` of the next page if there may be one.
    pub async fn history_before(
        &self,
        before: u64,
        limit: usize,
        filter: &Filter,
    ) -> Result<(Vec<Entry>, Option<u64>), Problem> {
        let filter = Arc::new(filter.clone());
        let start = before.saturating_sub(1).min(self.store.head());
        let (mut found, mut through, mut width) = (VecDeque::<Entry>::new(), start, limit as u64);
        while through > self.store.oldest() && start - through < FURTHEST {
            let after = through.saturating_sub(width).max(self.store.oldest());
            let (mut window, mut cursor, mut is_full) = (VecDeque::new(), after, false);
            while cursor < through {
                let page = read(&self.store, cursor, (through - cursor) as usize, filter.clone()).await?;
                window.extend(page.entries.into_iter().filter(|entry| entry.seq <= through));
                cursor = page.through.max(cursor + 1);
                let mut bytes: usize =
                    window.iter().chain(&found).map(|entry| entry.record.approximate_bytes()).sum();
                while window.len() + found.len() > if bytes > PAGE_BYTES { 1 } else { limit }
                    && let Some(oldest) = window.pop_front()
                {
                    bytes -= oldest.record.approximate_bytes();
                    is_full = true;
                }
            }
            found.extend(window.into_iter().rev());
            if is_full || found.len() == limit {
                let next = found.back().map(|entry| entry.seq).filter(|seq| seq - 1 > self.store.oldest());
                return Ok((found.into(), next));
            }
            (through, width) = (after, (2 * width).min(WIDEST_WINDOW));
        }
        Ok((found.into(), (through > self.store.oldest()).then_some(through + 1)))
    }

    /// The start of each of the last 24 hours, and how many entries it had. A date that has jumped blurs them.
    pub async fn activity(&self, now: Timestamp) -> Result<Vec<(Timestamp, u64)>, Problem> {
        let this_hour = Timestamp::from_second(now.as_second().div_euclid(3600) * 3600).unwrap_or(now);
        let (mut hours, mut through) = (Vec::new(), self.store.head());
        for start in (0..24).filter_map(|back| this_hour.checked_sub(HOUR * back).ok()) {
            let earlier = self.last_before(start, through).await?;
            hours.insert(0, (start, through - earlier));
            through = earlier;
        }
        Ok(hours)
    }

    /// The last `seq` up to `through` that was accepted before `time`.
    async fn last_before(&self, time: Timestamp, through: u64) -> Result<u64, Problem> {
        let (mut low, mut high) = (self.store.oldest().min(through), through);
        while low < high {
            let middle = low.midpoint(high);
            let next = self.history(Some(middle), 1, &Filter::default()).await?.entries.pop();
            if next.is_some_and(|entry| entry.record.accepted_at < time) {
                low = middle + 1
            } else {
                high = middle
            }
        }
        Ok(low)
    }
}
