//! Trying a connection again: backing off, and logging each cause once.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::time::{Instant, sleep};

use crate::metrics::Link;

/// A connection that ends sooner than this does not reset the backoff.
const STEADY: Duration = Duration::from_secs(10);

pub struct Retry {
    backoff: ExponentialBuilder,
    delays: ExponentialBackoff,
    connected_at: Option<Instant>,
    last_logged: String,
    link: Link,
}

impl Default for Retry {
    fn default() -> Self {
        Self::up_to(Duration::from_secs(5))
    }
}

impl Retry {
    /// Jitter can double a delay.
    pub fn up_to(longest: Duration) -> Self {
        let backoff =
            ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).with_max_delay(longest);
        let backoff = backoff.with_jitter().without_max_times();
        Self {
            backoff,
            delays: backoff.build(),
            connected_at: None,
            last_logged: String::new(),
            link: Link::default(),
        }
    }

    /// Keeps `link` up to date.
    pub fn reporting(self, link: &Link) -> Self {
        if link.get().is_none() {
            link.set(Err("connecting".into()));
        }
        Self { link: link.clone(), ..self }
    }

    pub fn note_connection(&mut self) {
        self.link.set(Ok(()));
        self.connected_at = Some(Instant::now());
        self.last_logged.clear();
    }

    pub fn reset(&mut self) {
        self.delays = self.backoff.build();
    }

    /// Logs the failure if it is news, and waits.
    pub async fn after(&mut self, failure: String) {
        if self.connected_at.take().is_some_and(|since| since.elapsed() >= STEADY) {
            self.reset();
        }
        self.link.set(Err(failure.clone()));
        if failure != self.last_logged {
            tracing::warn!("{failure}; trying again");
            self.last_logged = failure;
        }
        sleep(self.delays.next().unwrap_or(STEADY)).await;
    }
}
