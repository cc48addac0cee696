//! What must outlive the process: the event log, and readers' cursors over it.
//!
//! `disk` commits keys and values durably, and `log` gives them meaning. Any other kind of data takes
//! a space in `keys` and stages its changes in the same transaction, so that they commit together.

mod disk;
mod error;
mod keys;
mod log;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

use disk::{Shared, View, Writer};
pub use error::StoreError;
pub use log::{Appended, Entry, Gap, Heading, Page, Record, Retention, Said};
use log::{Keeper, Log};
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
        records: Vec<Record>,
        repeats: impl Fn(usize, &Record) -> bool + Send + 'static,
    ) -> Result<Vec<Appended>, StoreError> {
        let bytes = records.iter().map(Record::approximate_bytes).sum();
        let log = Arc::clone(&self.log);
        self.writer.commit(bytes, move |transaction| log.append(transaction, records, repeats)).await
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

    /// False after a failed commit, until one succeeds. The store keeps trying by itself.
    pub fn is_writable(&self) -> bool {
        self.database.is_writable()
    }

    /// Finishes the waiting commits and frees the folder, for every clone.
    pub async fn close(&self) {
        self.writer.close().await;
    }
}
