//! Format 1: an empty event log, and the store's identity.
//!
//! A migration spells out its keys and values, so that later changes to the code cannot change it.

use crate::store::{StoreError, disk::Transaction};

pub fn apply(transaction: &mut Transaction<'_>) -> Result<(), StoreError> {
    let mut id = [0; 16];
    getrandom::fill(&mut id).map_err(|cause| StoreError::Io(format!("no random numbers: {cause}")))?;
    transaction.put(b"mid".to_vec(), &hex::encode(id))?;
    // oldest, head, bytes, clock
    transaction.put(b"mlog".to_vec(), &(0u64, 0u64, 0u64, 0u64))
}
