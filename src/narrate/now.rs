//! The present, on both clocks.

use jiff::Timestamp;
use tokio::time::Instant;

/// The date says when things happened. It can jump, so waits are timed on `tick`.
#[derive(Clone, Copy)]
pub struct Now {
    pub date: Timestamp,
    pub tick: Instant,
}

impl Now {
    pub fn read() -> Self {
        Self { date: Timestamp::now(), tick: Instant::now() }
    }
}
