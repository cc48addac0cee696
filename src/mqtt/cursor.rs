//! How much of the log the broker has acknowledged.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::watch;

use crate::store::{Store, StoreError};

const NAME: &str = "mqtt";

pub struct Cursor {
    store: Store,
    lag: Gauge,
    /// Narrations are acknowledged through here. A new connection resumes from it.
    published: AtomicU64,
    /// The `last` topics are too. A new process resumes from it, so a crash cannot leave them stale.
    settled: watch::Sender<u64>,
}

impl Cursor {
    /// A new cursor starts at the head: turning MQTT on does not announce history.
    pub async fn open(store: Store, lag: Gauge) -> Result<Self, StoreError> {
        let saved = store.cursor(NAME).await?;
        let seq = saved.unwrap_or_else(|| store.head());
        if saved.is_none() {
            store.set_cursor(NAME, seq).await?;
        }
        Ok(Self { store, lag, published: seq.into(), settled: watch::Sender::new(seq) })
    }

    pub fn published(&self) -> u64 {
        self.published.load(Relaxed)
    }

    pub fn is_settled(&self) -> bool {
        *self.settled.borrow() == self.published()
    }

    pub fn set_published(&self, seq: u64) {
        self.published.store(seq, Relaxed);
        self.update_lag();
    }

    pub fn set_settled(&self, seq: u64) {
        self.settled.send_replace(seq);
    }

    pub async fn keep_saved(&self) {
        let mut settled = self.settled.subscribe();
        while settled.changed().await.is_ok() {
            self.save().await;
        }
    }

    pub async fn save(&self) {
        let seq = *self.settled.borrow();
        if let Err(error) = self.store.set_cursor(NAME, seq).await {
            tracing::warn!(
                "cannot save MQTT's place in the log, so a restart may repeat narrations: {error}"
            );
        }
    }

    /// Runs apart from any connection, since the lag matters most while there is none.
    pub async fn report_lag(&self) {
        let mut head = self.store.watch_head();
        self.update_lag();
        while head.changed().await.is_ok() {
            self.update_lag();
        }
        std::future::pending().await
    }

    fn update_lag(&self) {
        self.lag.set(self.store.head().saturating_sub(self.published()).cast_signed());
    }
}
