//! The log's part in opening, in every commit, and in closing.

use std::{path::Path, sync::Arc, time::Duration};

use super::{Bounds, InboxState, Log, mark::Mark, tail::Tail};
use crate::store::{
    StoreError,
    disk::{Database, Transaction, Upkeep},
    keys,
};

pub struct Keeper {
    log: Arc<Log>,
    mark: Mark,
}

impl Keeper {
    pub fn new(log: Arc<Log>, dir: &Path) -> Result<Self, StoreError> {
        Ok(Self { log, mark: Mark::load(dir)? })
    }
}

impl Upkeep for Keeper {
    /// A log that ends before what was synced gets a hole, so that readers see a gap and no `seq` repeats.
    fn after_open(&mut self, transaction: &mut Transaction<'_>) -> Result<(), StoreError> {
        let mut bounds = Bounds::load(transaction)?;
        let (found, synced) = (bounds.head, self.mark.synced.max(self.log.head()));
        if found >= synced {
            return self.mark.reserve(found, found);
        }
        bounds.head = self.mark.reserved;
        tracing::error!(
            "the store is damaged: its log had reached seq {synced}, and the events after {found} are lost. \
             It goes on from seq {}; check the disk",
            bounds.head + 1
        );
        bounds.holes.add(found..bounds.head, bounds.oldest);
        bounds.oldest = bounds.holes.skip(bounds.oldest);
        transaction.put(keys::LOG_HOLES.to_vec(), &bounds.holes)?;
        bounds.save(transaction)
    }

    fn before_commit(
        &mut self,
        transaction: &mut Transaction<'_>,
        checkpoint: bool,
    ) -> Result<(), StoreError> {
        let mut bounds = Bounds { clock: self.log.clock.now(), ..Bounds::load(transaction)? };
        self.mark.reserve(self.log.head(), bounds.head)?;
        self.log.retention.trim(transaction, &mut bounds)?;
        if checkpoint || !transaction.is_empty() { bounds.save(transaction) } else { Ok(()) }
    }

    fn after_commit(&mut self, database: &Database) -> Result<Option<Duration>, StoreError> {
        let (log, bounds) = (&self.log, Bounds::load(database)?);
        let newest = Tail::fetch(database, log.head(), &bounds)?;
        log.tail.write().advance(bounds.clone(), newest);
        log.head.send_if_modified(|head| std::mem::replace(head, bounds.head) != bounds.head);
        let inbox = InboxState::load(database)?;
        log.inbox.send_if_modified(|state| std::mem::replace(state, inbox).admitted != inbox.admitted);
        log.retention.next_trim(database, Bounds { clock: log.clock.now(), ..bounds })
    }

    fn after_close(&mut self) -> Result<(), StoreError> {
        self.mark.close_at(self.log.head())
    }
}
