//! Reading a stretch of the log.

use super::{Bounds, Entry, Heading, Record, record::Front};
use crate::store::StoreError;

/// A page ends with the entry that takes it past this size.
const PAGE_BYTES: usize = 1 << 20;

/// The most that one read looks through, so that a filter with few matches cannot hold up commits.
const SCAN_RECORDS: u64 = 2048;
const SCAN_BYTES: usize = 4 << 20;

/// The cursor was overtaken by retention, was beyond the head, or faced events that damage took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gap {
    pub after: u64,
    pub resumes_after: u64,
}

/// Entries in `seq` order. A page can be short, or empty, and still have `more`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Page {
    pub gap: Option<Gap>,
    pub entries: Vec<Entry>,
    /// Read on after this.
    pub through: u64,
    /// Whether `through` is short of the head.
    pub more: bool,
}

impl Page {
    pub(super) fn collect<B: AsRef<[u8]>>(
        bounds: &Bounds,
        after: u64,
        limit: usize,
        keep: &impl Fn(Heading<'_>) -> bool,
        record: impl Fn(u64) -> Result<B, StoreError>,
    ) -> Result<Self, StoreError> {
        let start = bounds.holes.skip(after.max(bounds.oldest).min(bounds.head));
        let end = bounds.head.min(start + SCAN_RECORDS).min(bounds.holes.unbroken_through(start));
        let (mut entries, mut through) = (Vec::new(), start);
        let (mut kept_bytes, mut scanned_bytes) = (0, 0);
        while through < end && entries.len() < limit && kept_bytes < PAGE_BYTES && scanned_bytes < SCAN_BYTES
        {
            through += 1;
            let bytes = record(through)?;
            let bytes = bytes.as_ref();
            scanned_bytes += bytes.len();
            if keep(Front::decode(bytes)?.heading()) {
                kept_bytes += bytes.len();
                entries.push(Entry { seq: through, record: Record::decode(bytes)? });
            }
        }
        let gap = (start != after).then_some(Gap { after, resumes_after: start });
        Ok(Self { gap, entries, through, more: through < bounds.head })
    }
}
