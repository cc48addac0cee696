//! The stretches of `seq` that damage took from the log. A sound store has none.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// In order. Each is the cursors whose next record is lost, and ends at the cursor that they resume from.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
pub struct Holes(Vec<Range<u64>>);

impl Holes {
    /// Also forgets those that retention has passed.
    pub fn add(&mut self, hole: Range<u64>, oldest: u64) {
        self.0.retain(|earlier| earlier.end > oldest);
        self.0.push(hole);
    }

    /// The cursor itself, or the far side of the hole that it faces.
    pub fn skip(&self, after: u64) -> u64 {
        self.0.iter().fold(after, |after, hole| if hole.contains(&after) { hole.end } else { after })
    }

    /// The last `seq` before the next hole.
    pub fn unbroken_through(&self, after: u64) -> u64 {
        self.0.iter().map(|hole| hole.start).find(|start| *start >= after).unwrap_or(u64::MAX)
    }

    /// No record after this is lost.
    pub fn end(&self) -> u64 {
        self.0.last().map_or(0, |hole| hole.end)
    }
}
