//! What must outlive the process: the event log and its cursors, deliveries, the translation memory, and jobs.
//!
//! `disk` commits keys and values durably, and `log` gives them meaning. Any other kind of data takes
//! a space in `keys` and stages its changes in the same transaction, so that they commit together.

mod deliveries;
mod disk;
mod error;
mod jobs;
mod kept;
mod keys;
mod log;
mod memory;
mod rule_states;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

pub use deliveries::{Delivery, Told};
use disk::{Shared, View, Writer};
pub use error::StoreError;
pub use jobs::{Ending, Job, Operation, OperationKind, Spending};
pub use log::{Appended, Arrival, Entry, Gap, Heading, InboxState, Page, Record, Retention, Said, Waiting};
use log::{Keeper, Log};
pub use memory::{Knowledge, MemoryLimits, Original, Remembered, TranslationId};
pub use rule_states::RuleState;
use serde::de::DeserializeOwned;
use tokio::sync::watch;

/// A handle to the store; clones share it. Readers see only what is synced to disk.
#[derive(Clone)]
pub struct Store {
    id: Arc<str>,
    log: Arc<Log>,
    database: Arc<Shared>,
    writer: Arc<Writer>,
}

impl Store {
    /// Opens the store in `dir`, creating or migrating it as needed. Blocks.
    pub fn open(dir: &Path, retention: Retention) -> Result<Self, StoreError> {
        let (folder, database) = disk::open_current(dir)?;
        let id = database.require(keys::STORE_ID)?;
        let log = Arc::new(Log::load(&database, retention)?);
        let (writer, database) = Writer::start(folder, database, Keeper::new(Arc::clone(&log), dir)?)?;
        Ok(Self { id, log, database, writer: Arc::new(writer) })
    }

    /// Random, and made once with the store: 32 hexadecimal digits.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Appends in order, in one commit, and returns once that is synced.
    /// After an error, or if the future is dropped, all of the records may be stored, or none.
    ///
    /// Where an id is known, `repeats` gets the new record's index and the stored record.
    pub async fn append(
        &self,
        arrivals: Vec<impl Into<Arrival>>,
        repeats: impl Fn(usize, &Record) -> bool + Send + 'static,
    ) -> Result<Vec<Appended>, StoreError> {
        self.append_with(arrivals.into_iter().map(Into::into).collect(), repeats, Vec::new()).await
    }

    /// In one commit with the states of the rules that made them.
    pub async fn append_with(
        &self,
        arrivals: Vec<Arrival>,
        repeats: impl Fn(usize, &Record) -> bool + Send + 'static,
        states: Vec<RuleState>,
    ) -> Result<Vec<Appended>, StoreError> {
        let records = arrivals.iter().map(|arrival| arrival.record.approximate_bytes());
        let bytes = records.chain(states.iter().map(RuleState::approximate_bytes)).sum();
        let log = Arc::clone(&self.log);
        let stage = move |transaction: &mut disk::Transaction<'_>| {
            states.iter().try_for_each(|state| state.stage(transaction))?;
            log.append(transaction, arrivals, repeats)
        };
        self.writer.commit(bytes, stage).await
    }

    /// Releases a held event as `record`, or else appends that as its next revision if its prose is new.
    /// After the final one, the event awaits nothing.
    pub async fn retell(&self, record: Record, is_final: bool) -> Result<(), StoreError> {
        let log = Arc::clone(&self.log);
        self.writer
            .commit(record.approximate_bytes(), move |transaction| log.retell(transaction, record, is_final))
            .await
    }

    /// For an event that has left the log before its translation came.
    pub async fn stop_awaiting(&self, id: String) -> Result<(), StoreError> {
        self.writer
            .commit(0, move |transaction| InboxState::load(transaction)?.dismiss(transaction, &id))
            .await
    }

    /// The ids of the events that await a translation, held or not, in the order that they came.
    pub async fn awaiting(&self) -> Result<Vec<String>, StoreError> {
        self.database.read(log::awaiting).await
    }

    pub fn inbox(&self) -> InboxState {
        *self.log.inbox.borrow()
    }

    /// Changes when an event begins to await a translation.
    pub fn watch_inbox(&self) -> watch::Receiver<InboxState> {
        self.log.inbox.subscribe()
    }

    /// The last `seq` given out; 0 in a new store.
    pub fn head(&self) -> u64 {
        self.log.head()
    }

    /// The `seq` before the first entry that is still kept.
    pub fn oldest(&self) -> u64 {
        self.log.oldest()
    }

    pub fn watch_head(&self) -> watch::Receiver<u64> {
        self.log.watch_head()
    }

    /// Up to `limit` entries after `after` that `keep` accepts. The newest come straight from memory.
    pub async fn read(
        &self,
        after: u64,
        limit: usize,
        keep: impl Fn(Heading<'_>) -> bool + Send + 'static,
    ) -> Result<Page, StoreError> {
        if let Some(page) = self.log.read_recent(after, limit, &keep) {
            return page;
        }
        let log = Arc::clone(&self.log);
        self.database.read(move |database| log.read(database, after, limit, &keep)).await
    }

    /// The latest revision of an event.
    pub async fn latest(&self, id: &str) -> Result<Option<Entry>, StoreError> {
        let (log, id) = (Arc::clone(&self.log), id.to_owned());
        self.database.read(move |database| log.latest(database, &id)).await
    }

    pub async fn cursor(&self, name: &str) -> Result<Option<u64>, StoreError> {
        let key = keys::cursor(name);
        self.database.read(move |database| database.get(&key)).await
    }

    /// Saves a reader's place. A change costs a sync, shared with whatever else is waiting.
    pub async fn set_cursor(&self, name: &str, seq: u64) -> Result<(), StoreError> {
        let key = keys::cursor(name);
        self.writer
            .commit(key.len(), move |transaction| {
                if transaction.get(&key)? == Some(seq) { Ok(()) } else { transaction.put(key, &seq) }
            })
            .await
    }

    async fn values_in<T: DeserializeOwned + Send + 'static>(
        &self,
        space: Vec<u8>,
    ) -> Result<Vec<T>, StoreError> {
        self.database
            .read(move |database| database.scan(&space, None).map(|pair| Ok(pair?.1)).collect())
            .await
    }

    /// False after a failed commit, until one succeeds. The store keeps trying by itself.
    pub fn is_writable(&self) -> bool {
        self.database.is_writable()
    }

    /// Finishes the waiting commits and frees the folder, for every clone.
    pub async fn close(&self) {
        self.writer.close().await;
    }
}
