//! How much of the log the broker has acknowledged.

use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::watch;

use crate::store::{Store, StoreError};

const NAME: &str = "mqtt";

/// Each save costs a sync, and a crash repeats what was published since the last.
const SAVE_INTERVAL: Duration = Duration::from_millis(100);

pub struct Cursor {
    store: Store,
    lag: Gauge,
    /// Narrations are acknowledged through here.
    published: watch::Sender<u64>,
}

impl Cursor {
    /// A new cursor starts at the head: turning MQTT on does not announce history.
    pub async fn open(store: Store, lag: Gauge) -> Result<Self, StoreError> {
        let saved = store.cursor(NAME).await?;
        let seq = saved.unwrap_or_else(|| store.head());
        if saved.is_none() {
            store.set_cursor(NAME, seq).await?;
        }
        Ok(Self { store, lag, published: watch::Sender::new(seq) })
    }

    pub fn published(&self) -> u64 {
        *self.published.borrow()
    }

    pub fn advance(&self, seq: u64) {
        self.published.send_replace(seq);
        self.update_lag();
    }

    pub async fn keep_saved(&self) {
        let mut published = self.published.subscribe();
        while published.changed().await.is_ok() {
            self.save().await;
            tokio::time::sleep(SAVE_INTERVAL).await;
        }
    }

    pub async fn save(&self) {
        let seq = self.published();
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
