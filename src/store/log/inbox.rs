//! Events that await a translation. A held one is outside the log, ready to enter it as it is.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::store::{
    StoreError,
    disk::{Database, Transaction, View},
    keys,
};

/// A new event.
#[derive(Debug, Clone)]
pub struct Arrival {
    pub record: Record,
    pub waiting: Waiting,
    /// The id of an event that this one updates.
    pub replaces: Option<String>,
}

impl From<Record> for Arrival {
    fn from(record: Record) -> Self {
        Self { record, waiting: Waiting::No, replaces: None }
    }
}

/// Whether an event awaits a translation, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    No,
    Told,
    Held,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct InboxState {
    /// How many events await a translation now.
    pub awaiting: u64,
    /// How many ever have.
    pub(super) admitted: u64,
}

impl InboxState {
    pub(in crate::store) fn load(view: &impl View) -> Result<Self, StoreError> {
        Ok(view.get(keys::INBOX_STATE)?.unwrap_or_default())
    }

    pub(super) fn admit(
        &mut self,
        transaction: &mut Transaction<'_>,
        record: &Record,
        waiting: Waiting,
    ) -> Result<(), StoreError> {
        if waiting == Waiting::No {
            return Ok(());
        }
        if waiting == Waiting::Held {
            transaction.put_bytes(keys::held(&record.id), record.encode(0)?);
            if let Some(subject) = &record.subject {
                transaction.put(keys::held_about(subject), &record.id)?;
            }
        }
        // The mark of an earlier event with this id may have outlived it.
        self.awaiting += u64::from(transaction.bytes(&keys::awaiting(&record.id))?.is_none());
        self.admitted += 1;
        transaction.put(keys::awaiting(&record.id), &(self.admitted, &record.id))?;
        transaction.put(keys::INBOX_STATE.to_vec(), self)
    }

    /// The held events that `record` must not pass: "closed" before "opened" would leave the door open.
    pub(super) fn take_superseded(
        &self,
        transaction: &mut Transaction<'_>,
        record: &Record,
        replaces: Option<&str>,
    ) -> Result<Vec<Record>, StoreError> {
        let mut released = Vec::new();
        if self.awaiting > 0 {
            let about =
                record.subject.as_ref().map(|subject| transaction.get::<String>(&keys::held_about(subject)));
            for id in replaces.into_iter().chain(about.transpose()?.flatten().as_deref()) {
                released.extend(release(transaction, id)?);
            }
        }
        Ok(released)
    }

    pub(in crate::store) fn dismiss(
        mut self,
        transaction: &mut Transaction<'_>,
        id: &str,
    ) -> Result<(), StoreError> {
        if transaction.bytes(&keys::awaiting(id))?.is_none() {
            return Ok(());
        }
        transaction.remove(keys::awaiting(id));
        self.awaiting = self.awaiting.saturating_sub(1);
        transaction.put(keys::INBOX_STATE.to_vec(), &self)
    }
}

pub(super) fn held(view: &impl View, id: &str) -> Result<Option<Record>, StoreError> {
    view.bytes(&keys::held(id))?.as_deref().map(Record::decode).transpose()
}

/// Takes a held event out, for the caller to append.
pub(super) fn release(transaction: &mut Transaction<'_>, id: &str) -> Result<Option<Record>, StoreError> {
    let Some(record) = held(transaction, id)? else { return Ok(None) };
    transaction.remove(keys::held(id));
    if let Some(subject) = &record.subject {
        transaction.remove(keys::held_about(subject));
    }
    Ok(Some(record))
}

pub fn awaiting(database: &Database) -> Result<Vec<String>, StoreError> {
    let marks = database.scan(keys::AWAITING, None).map(|pair| Ok(pair?.1));
    let mut marks: Vec<(u64, String)> = marks.collect::<Result<_, StoreError>>()?;
    marks.sort();
    Ok(marks.into_iter().map(|(_, id)| id).collect())
}
