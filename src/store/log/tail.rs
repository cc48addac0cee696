//! The newest records, in memory: every live reader asks for each commit.

use std::collections::VecDeque;

use super::{Bounds, missing, stored};
use crate::store::{StoreError, disk::Database};

const TAIL_BYTES: usize = 1 << 20;

/// The synced bounds, and an unbroken run of records that ends at their head.
#[derive(Default)]
pub struct Tail {
    bounds: Bounds,
    records: VecDeque<Vec<u8>>,
    bytes: usize,
}

impl Tail {
    /// The records after `after` that could fit, newest first. Apart from [`Self::advance`], to need no lock.
    pub fn fetch(database: &Database, after: u64, bounds: &Bounds) -> Result<Vec<Vec<u8>>, StoreError> {
        let (mut newest, mut bytes) = (Vec::new(), 0);
        for seq in (after.max(bounds.oldest).max(bounds.holes.end()) + 1..=bounds.head).rev() {
            let record = stored(database, seq)?;
            bytes += record.len();
            if bytes > TAIL_BYTES {
                break;
            }
            newest.push(record);
        }
        Ok(newest)
    }

    pub fn advance(&mut self, bounds: Bounds, newest: Vec<Vec<u8>>) {
        if self.bounds.head + newest.len() as u64 != bounds.head {
            *self = Self::default();
        }
        self.bounds = bounds;
        self.bytes += newest.iter().map(Vec::len).sum::<usize>();
        self.records.extend(newest.into_iter().rev());
        while self.bytes > TAIL_BYTES || self.starts_after() < self.bounds.oldest {
            self.bytes -= self.records.pop_front().map_or(0, |record| record.len());
        }
    }

    pub fn bounds(&self) -> &Bounds {
        &self.bounds
    }

    /// Whether every kept record after `after` is here.
    pub fn covers(&self, after: u64) -> bool {
        after.max(self.bounds.oldest) >= self.starts_after()
    }

    pub fn record(&self, seq: u64) -> Result<&Vec<u8>, StoreError> {
        let index = seq.checked_sub(self.starts_after() + 1);
        index.and_then(|index| self.records.get(index as usize)).ok_or_else(|| missing(seq))
    }

    fn starts_after(&self) -> u64 {
        self.bounds.head - self.records.len() as u64
    }
}
