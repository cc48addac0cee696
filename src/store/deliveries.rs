//! Each target's outbox, and what became of each event there. An event's deliveries leave the log with it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Store, StoreError,
    disk::{Transaction, View},
    kept::{from_json, put_json, to_json},
    keys,
    log::StoredSeverity,
};
use crate::model::Severity;

const DELIVERY_BYTES: usize = 128;

/// One revision of an event, for one person at one target. Field order is the format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delivery {
    pub person: String,
    pub target: String,
    pub revision: u32,
    pub fate: String,
    pub detail: Option<String>,
    /// Epoch seconds.
    pub at: i64,
    /// Nothing unless the person has been told, or will be.
    pub told: Option<Told>,
}

/// What an update needs to know of the notification that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Told {
    pub tag: u64,
    #[serde(with = "StoredSeverity")]
    pub severity: Severity,
    /// A digest of the text.
    pub wording: u64,
}

fn record(transaction: &mut Transaction<'_>, id: &str, new: Delivery) -> Result<(), StoreError> {
    if transaction.bytes(&keys::event_id(id))?.is_none() {
        return Ok(());
    }
    transaction.put(keys::delivery(id, &new.person, &new.target, new.revision), &new)
}

impl Store {
    /// In no order.
    pub async fn deliveries(&self, id: &str) -> Result<Vec<Delivery>, StoreError> {
        self.values_in(keys::deliveries(id)).await
    }

    pub async fn outbox<T: DeserializeOwned>(&self, target: &str) -> Result<Option<T>, StoreError> {
        self.json_at(keys::outbox(target)).await
    }

    pub async fn outboxes<T: DeserializeOwned>(&self) -> Result<Vec<T>, StoreError> {
        let all: Vec<String> = self.values_in(keys::OUTBOXES.to_vec()).await?;
        all.iter().map(|json| from_json(json)).collect()
    }

    /// In one commit with the deliveries, by event id, that led to this state.
    pub async fn save_outbox(
        &self,
        target: &str,
        outbox: &impl Serialize,
        deliveries: Vec<(String, Delivery)>,
    ) -> Result<(), StoreError> {
        let (key, json) = (keys::outbox(target), to_json(outbox)?);
        let bytes = json.len() + deliveries.len() * DELIVERY_BYTES;
        let stage = move |transaction: &mut Transaction<'_>| {
            deliveries.into_iter().try_for_each(|(id, delivery)| record(transaction, &id, delivery))?;
            put_json(transaction, key, json)
        };
        self.writer.commit(bytes, stage).await
    }

    pub async fn remove_outbox(&self, target: &str) -> Result<(), StoreError> {
        let key = keys::outbox(target);
        let stage = |transaction: &mut Transaction<'_>| {
            transaction.remove(key);
            Ok(())
        };
        self.writer.commit(0, stage).await
    }
}
