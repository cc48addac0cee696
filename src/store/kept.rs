//! Small values that their owners name and read, as JSON, so that they can gain fields.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Store, StoreError,
    disk::{Transaction, View},
    keys,
};

pub(super) fn to_json(value: &impl Serialize) -> Result<String, StoreError> {
    serde_json::to_string(value).map_err(|error| StoreError::Io(error.to_string()))
}

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, StoreError> {
    serde_json::from_str(json).map_err(|error| StoreError::Damaged(error.to_string()))
}

/// Writes nothing if that is the value already.
pub(super) fn put_json(
    transaction: &mut Transaction<'_>,
    key: Vec<u8>,
    json: String,
) -> Result<(), StoreError> {
    if transaction.get::<String>(&key)?.as_ref() == Some(&json) {
        Ok(())
    } else {
        transaction.put(key, &json)
    }
}

impl Store {
    pub async fn kept<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        self.json_at(keys::kept(name)).await
    }

    pub async fn keep(&self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        let (key, json) = (keys::kept(name), to_json(value)?);
        self.writer.commit(json.len(), move |transaction| put_json(transaction, key, json)).await
    }

    pub(super) async fn json_at<T: DeserializeOwned>(&self, key: Vec<u8>) -> Result<Option<T>, StoreError> {
        let json: Option<String> = self.database.read(move |database| database.get(&key)).await?;
        json.as_deref().map(from_json).transpose()
    }
}
