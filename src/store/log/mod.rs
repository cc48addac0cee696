//! The event log: records numbered in order, and an index of each id's latest one.

mod holes;
mod inbox;
mod keeper;
mod mark;
mod page;
mod record;
mod retention;
mod tail;

use parking_lot::RwLock;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use holes::Holes;
pub use inbox::{Arrival, InboxState, Waiting, awaiting};
pub use keeper::Keeper;
pub use page::{Gap, Page};
pub use record::{Entry, Heading, Record, Said, StoredSeverity};
use retention::Clock;
pub use retention::Retention;
use tail::Tail;

use super::{
    StoreError,
    disk::{Database, Transaction, View},
    keys,
};

/// What became of one appended record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Appended {
    New(Entry),
    /// The id is stored at this revision or a later one. This is its latest entry; nothing was written.
    Repeat(Entry),
    /// Likewise, but with other content. No entry, since a small request could name many large ones.
    Conflict,
}

/// The log holds `oldest + 1 ..= head`, but for any holes. Stored apart from the records, so `seq` outlives them all.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
struct Bounds {
    oldest: u64,
    head: u64,
    bytes: u64,
    /// The log's [`Clock`] at the last commit.
    clock: u64,
    /// Under a key of their own, which only damage writes.
    #[serde(skip)]
    holes: Holes,
}

impl Bounds {
    fn load(view: &impl View) -> Result<Self, StoreError> {
        Ok(Self { holes: view.get(keys::LOG_HOLES)?.unwrap_or_default(), ..view.require(keys::LOG_BOUNDS)? })
    }

    fn save(&self, transaction: &mut Transaction<'_>) -> Result<(), StoreError> {
        transaction.put(keys::LOG_BOUNDS.to_vec(), self)
    }
}

/// The log's state in memory, which only ever shows synced entries.
pub struct Log {
    retention: Retention,
    clock: Clock,
    tail: RwLock<Tail>,
    head: watch::Sender<u64>,
    pub inbox: watch::Sender<InboxState>,
}

impl Log {
    pub fn load(database: &Database, retention: Retention) -> Result<Self, StoreError> {
        let clock = Clock::resume(Bounds::load(database)?.clock);
        Ok(Self {
            retention,
            clock,
            tail: RwLock::default(),
            head: watch::Sender::new(0),
            inbox: watch::Sender::default(),
        })
    }

    pub fn head(&self) -> u64 {
        self.tail.read().bounds().head
    }

    pub fn oldest(&self) -> u64 {
        self.tail.read().bounds().oldest
    }

    pub fn watch_head(&self) -> watch::Receiver<u64> {
        self.head.subscribe()
    }

    pub fn append(
        &self,
        transaction: &mut Transaction<'_>,
        arrivals: Vec<Arrival>,
        repeats: impl Fn(usize, &Record) -> bool,
    ) -> Result<Vec<Appended>, StoreError> {
        let mut bounds = Bounds::load(transaction)?;
        let (old_head, mut appended) = (bounds.head, Vec::with_capacity(arrivals.len()));
        let mut inbox = InboxState::load(transaction)?;
        for (index, Arrival { record, waiting, replaces }) in arrivals.into_iter().enumerate() {
            if let Some(known) = latest(transaction, &record.id)?
                && known.record.revision >= record.revision
            {
                let is_repeat = repeats(index, &known.record);
                appended.push(if is_repeat { Appended::Repeat(known) } else { Appended::Conflict });
                continue;
            }
            for earlier in inbox.take_superseded(transaction, &record, replaces.as_deref())? {
                self.push(transaction, &mut bounds, earlier)?;
            }
            inbox.admit(transaction, &record, waiting)?;
            let is_held = waiting == Waiting::Held;
            appended.push(Appended::New(if is_held {
                Entry::held(record)
            } else {
                self.push(transaction, &mut bounds, record)?
            }));
        }
        if bounds.head > old_head {
            bounds.save(transaction)?;
        }
        Ok(appended)
    }

    /// Tells an event that awaits its translation anew: for the first time if it is held, else as a revision.
    pub fn retell(
        &self,
        transaction: &mut Transaction<'_>,
        record: Record,
        is_final: bool,
    ) -> Result<(), StoreError> {
        let revision = match latest(transaction, &record.id)? {
            Some(held) if held.is_held() => inbox::release(transaction, &record.id)?.map(|_| 0),
            Some(Entry { record: told, .. }) if told.prose != record.prose && told.event == record.event => {
                Some(told.revision + 1)
            }
            _ => None,
        };
        if is_final {
            InboxState::load(transaction)?.dismiss(transaction, &record.id)?;
        }
        let Some(revision) = revision else { return Ok(()) };
        let mut bounds = Bounds::load(transaction)?;
        self.push(transaction, &mut bounds, Record { revision, ..record })?;
        bounds.save(transaction)
    }

    fn push(
        &self,
        transaction: &mut Transaction<'_>,
        bounds: &mut Bounds,
        record: Record,
    ) -> Result<Entry, StoreError> {
        let bytes = record.encode(self.clock.now())?;
        bounds.head += 1;
        bounds.bytes += bytes.len() as u64;
        transaction.put_bytes(keys::record(bounds.head), bytes);
        transaction.put(keys::event_id(&record.id), &bounds.head)?;
        Ok(Entry { seq: bounds.head, record })
    }

    pub fn latest(&self, database: &Database, id: &str) -> Result<Option<Entry>, StoreError> {
        match latest(database, id)? {
            // Left in sled's memory by a failed commit. Only reopening tells whether it was stored.
            Some(entry) if entry.seq > self.head() => Err(StoreError::Io("its last commit failed".into())),
            found => Ok(found),
        }
    }

    /// The page after `after`, if memory holds all of it.
    pub fn read_recent(
        &self,
        after: u64,
        limit: usize,
        keep: &impl Fn(Heading<'_>) -> bool,
    ) -> Option<Result<Page, StoreError>> {
        let tail = self.tail.read();
        tail.covers(after).then(|| Page::collect(tail.bounds(), after, limit, keep, |seq| tail.record(seq)))
    }

    pub fn read(
        &self,
        database: &Database,
        after: u64,
        limit: usize,
        keep: &impl Fn(Heading<'_>) -> bool,
    ) -> Result<Page, StoreError> {
        let bounds = self.tail.read().bounds().clone();
        Page::collect(&bounds, after, limit, keep, |seq| stored(database, seq))
    }
}

fn latest(view: &impl View, id: &str) -> Result<Option<Entry>, StoreError> {
    let Some(seq) = view.get(&keys::event_id(id))? else {
        return Ok(inbox::held(view, id)?.map(Entry::held));
    };
    Ok(Some(Entry { seq, record: Record::decode(&stored(view, seq)?)? }))
}

/// The bytes of a record within the bounds.
fn stored(view: &impl View, seq: u64) -> Result<Vec<u8>, StoreError> {
    view.bytes(&keys::record(seq))?.ok_or_else(|| missing(seq))
}

fn missing(seq: u64) -> StoreError {
    StoreError::Damaged(format!("event {seq} is missing"))
}
