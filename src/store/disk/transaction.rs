//! Changes on their way to one commit. Values are in postcard.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};

use super::Database;
use crate::store::StoreError;

/// Each key's new value; `None` removes it.
pub type Changes = BTreeMap<Vec<u8>, Option<Vec<u8>>>;

/// Something to read values from.
pub trait View {
    fn bytes(&self, key: &[u8]) -> Result<Option<Vec<u8>>, StoreError>;

    fn get<T: DeserializeOwned>(&self, key: &[u8]) -> Result<Option<T>, StoreError> {
        Ok(self.bytes(key)?.map(|bytes| postcard::from_bytes(&bytes)).transpose()?)
    }

    /// A value that every store has.
    fn require<T: DeserializeOwned>(&self, key: &[u8]) -> Result<T, StoreError> {
        self.get(key)?.ok_or_else(|| StoreError::Damaged(format!("`{}` is missing", key.escape_ascii())))
    }
}

/// The database as it will be after the commit: reads see earlier writes.
pub struct Transaction<'a> {
    database: &'a Database,
    changes: Changes,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(database: &'a Database) -> Self {
        Self { database, changes: Changes::new() }
    }

    pub fn put(&mut self, key: Vec<u8>, value: &impl Serialize) -> Result<(), StoreError> {
        self.put_bytes(key, postcard::to_stdvec(value)?);
        Ok(())
    }

    pub fn put_bytes(&mut self, key: Vec<u8>, value: Vec<u8>) {
        self.changes.insert(key, Some(value));
    }

    pub fn remove(&mut self, key: Vec<u8>) {
        self.changes.insert(key, None);
    }

    /// Removes all that is in a space, or was to be.
    pub fn clear(&mut self, space: &[u8]) -> Result<(), StoreError> {
        let staged = self.changes.range_mut(space.to_vec()..).take_while(|(key, _)| key.starts_with(space));
        staged.for_each(|(_, value)| *value = None);
        for pair in self.database.scan::<()>(space, None) {
            self.changes.insert(pair?.0, None);
        }
        Ok(())
    }

    /// What was in a space before this commit, and still is.
    pub fn scan<T: DeserializeOwned>(
        &self,
        space: &[u8],
    ) -> impl Iterator<Item = Result<(Vec<u8>, T), StoreError>> {
        let is_removed = |key: &Vec<u8>| matches!(self.changes.get(key), Some(None));
        self.database
            .scan(space, None)
            .filter(move |pair| !pair.as_ref().is_ok_and(|(key, _)| is_removed(key)))
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub(super) fn into_changes(self) -> Changes {
        self.changes
    }
}

impl View for Transaction<'_> {
    fn bytes(&self, key: &[u8]) -> Result<Option<Vec<u8>>, StoreError> {
        match self.changes.get(key) {
            Some(changed) => Ok(changed.clone()),
            None => self.database.bytes(key),
        }
    }
}
