//! Translation work that must outlive the process: jobs, the operations that they belong to, and the
//! day's spending. Field and variant order is the format.

use serde::{Deserialize, Serialize};

use super::{
    Original, Store, StoreError,
    disk::{Database, Transaction, View},
    keys,
};

const QUEUE_BYTES: u64 = 64 << 20;
const OPERATIONS_KEPT: usize = 500;

/// A few strings to translate in the background.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub operation: Option<String>,
    pub originals: Vec<Original>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Operation {
    /// Sorts by age.
    pub id: String,
    pub kind: OperationKind,
    pub locales: Vec<String>,
    /// Equal for operations that ask for the same work.
    pub fingerprint: [u8; 32],
    pub total: u64,
    pub done: u64,
    pub failed: u64,
    /// Epoch seconds.
    pub created_at: i64,
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum OperationKind {
    Prime { policy: String },
    Backfill,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Succeeded,
    Failed,
    Cancelled,
    Rejected,
    TimedOut,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spending {
    /// Since 1970.
    pub day: i64,
    pub tokens: u64,
}

#[derive(Default, Serialize, Deserialize)]
struct Totals {
    serial: u64,
    bytes: u64,
}

impl Job {
    fn approximate_bytes(&self) -> usize {
        self.originals.iter().map(Original::approximate_bytes).sum()
    }
}

impl Ending {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Succeeded => "succeeded",
            Self::Failed => "failed",
            Self::Cancelled => "cancelled",
            Self::Rejected => "rejected",
            Self::TimedOut => "timed_out",
        }
    }
}

impl Operation {
    /// Counts finished strings, and ends the operation with the last of them.
    pub fn advance(&mut self, done: u64, failed: u64) {
        (self.done, self.failed) = (self.done + done, self.failed + failed);
        if self.done + self.failed >= self.total {
            self.ending.get_or_insert(if self.failed == 0 { Ending::Succeeded } else { Ending::Failed });
        }
    }
}

/// Makes room for one more by dropping the oldest that has ended.
fn has_room_for_operation(transaction: &mut Transaction<'_>) -> Result<bool, StoreError> {
    let all: Vec<(_, Operation)> = transaction.scan(keys::OPERATIONS).collect::<Result<_, _>>()?;
    if all.len() < OPERATIONS_KEPT {
        return Ok(true);
    }
    let ended = all.into_iter().find(|(_, operation)| operation.ending.is_some());
    Ok(ended.map(|(key, _)| transaction.remove(key)).is_some())
}

impl Store {
    /// Queues jobs, with their operation if they have one. Gives false, and queues none, if they do not fit.
    pub async fn enqueue(&self, operation: Option<Operation>, jobs: Vec<Job>) -> Result<bool, StoreError> {
        let bytes: usize = jobs.iter().map(Job::approximate_bytes).sum();
        let stage = move |transaction: &mut Transaction<'_>| {
            let mut totals: Totals = transaction.get(keys::JOB_TOTALS)?.unwrap_or_default();
            totals.bytes += bytes as u64;
            if totals.bytes > QUEUE_BYTES || operation.is_some() && !has_room_for_operation(transaction)? {
                return Ok(false);
            }
            if let Some(operation) = operation {
                transaction.put(keys::operation(&operation.id), &operation)?;
            }
            for job in jobs {
                totals.serial += 1;
                transaction.put(keys::job(totals.serial), &(totals.serial, job))?;
            }
            transaction.put(keys::JOB_TOTALS.to_vec(), &totals).map(|()| true)
        };
        self.writer.commit(bytes, stage).await
    }

    /// The oldest jobs after a serial number, each with its own.
    pub async fn jobs(&self, after: u64, limit: usize) -> Result<Vec<(u64, Job)>, StoreError> {
        let next = move |database: &Database| {
            database.scan(keys::JOBS, Some(keys::job(after))).take(limit).map(|pair| Ok(pair?.1)).collect()
        };
        self.database.read(next).await
    }

    /// Removes a job, and in the same commit changes its operation if that has not ended.
    pub async fn finish_job(
        &self,
        serial: u64,
        change: impl FnOnce(&mut Operation) + Send + 'static,
    ) -> Result<Option<Operation>, StoreError> {
        let stage = move |transaction: &mut Transaction<'_>| {
            let Some((_, job)) = transaction.get::<(u64, Job)>(&keys::job(serial))? else { return Ok(None) };
            let mut totals: Totals = transaction.require(keys::JOB_TOTALS)?;
            totals.bytes = totals.bytes.saturating_sub(job.approximate_bytes() as u64);
            transaction.remove(keys::job(serial));
            transaction.put(keys::JOB_TOTALS.to_vec(), &totals)?;
            job.operation.map_or(Ok(None), |id| change_active(transaction, &id, change))
        };
        self.writer.commit(0, stage).await
    }

    pub async fn cancel_operation(&self, id: String) -> Result<(), StoreError> {
        let cancel = |operation: &mut Operation| operation.ending = Some(Ending::Cancelled);
        self.writer.commit(0, move |transaction| change_active(transaction, &id, cancel).map(drop)).await
    }

    pub async fn operation(&self, id: &str) -> Result<Option<Operation>, StoreError> {
        let key = keys::operation(id);
        self.database.read(move |database| database.get(&key)).await
    }

    /// The oldest first.
    pub async fn operations(&self) -> Result<Vec<Operation>, StoreError> {
        self.values_in(keys::OPERATIONS.to_vec()).await
    }

    pub async fn spending(&self) -> Result<Spending, StoreError> {
        self.database.read(|database| Ok(database.get(keys::SPENDING)?.unwrap_or_default())).await
    }

    /// Takes the value only at the commit, so that calls that end together cannot write an older one last.
    pub async fn save_spending(
        &self,
        spending: impl FnOnce() -> Spending + Send + 'static,
    ) -> Result<(), StoreError> {
        self.writer.commit(0, move |transaction| transaction.put(keys::SPENDING.to_vec(), &spending())).await
    }
}

fn change_active(
    transaction: &mut Transaction<'_>,
    id: &str,
    change: impl FnOnce(&mut Operation),
) -> Result<Option<Operation>, StoreError> {
    let active =
        transaction.get::<Operation>(&keys::operation(id))?.filter(|operation| operation.ending.is_none());
    let Some(mut operation) = active else { return Ok(None) };
    change(&mut operation);
    transaction.put(keys::operation(id), &operation)?;
    Ok(Some(operation))
}
