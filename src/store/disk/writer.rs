//! The one thread that writes. Whatever is waiting when it wakes shares one commit and one sync.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use parking_lot::{RwLock, RwLockWriteGuard};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{Database, Folder, Transaction};
use crate::store::StoreError;

/// The cap on waiting work, and so on one commit. A single larger job goes alone.
const QUEUE_BYTES: usize = 2 << 20;
const SMALLEST_JOB_BYTES: usize = 1024;

/// With less room than this the disk is full. With more, a job that does not fit is too large.
const USEFUL_ROOM_BYTES: u64 = 64 << 10;

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// The work that surrounds every commit.
pub trait Upkeep: Send + 'static {
    /// Checks what the database recovered, and stages any repair, before anyone reads it.
    fn after_open(&mut self, transaction: &mut Transaction<'_>) -> Result<(), StoreError>;

    /// Adds housekeeping to a commit. At a `checkpoint`, state kept in memory is saved even if nothing else is.
    fn before_commit(
        &mut self,
        transaction: &mut Transaction<'_>,
        checkpoint: bool,
    ) -> Result<(), StoreError>;

    /// Learns what is now durable. Returns how soon a commit is wanted even without jobs.
    fn after_commit(&mut self, database: &Database) -> Result<Option<Duration>, StoreError>;

    fn after_close(&mut self) -> Result<(), StoreError>;
}

/// The database as readers see it. The writer holds the lock until a commit is synced.
pub struct Shared {
    database: RwLock<Result<Database, StoreError>>,
    writable: AtomicBool,
}

impl Shared {
    /// Reads on the blocking pool, between commits.
    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        read: impl FnOnce(&Database) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let shared = Arc::clone(self);
        tokio::task::spawn_blocking(move || read(shared.database.read().as_ref().map_err(Clone::clone)?))
            .await
            .map_err(|error| StoreError::Io(error.to_string()))?
    }

    pub fn is_writable(&self) -> bool {
        self.writable.load(Ordering::Acquire)
    }
}

type Stage = Box<dyn FnOnce(&mut Transaction<'_>) -> Result<(), StoreError> + Send>;

struct Job {
    bytes: u64,
    stage: Stage,
    committed: oneshot::Sender<Result<(), StoreError>>,
    _room: OwnedSemaphorePermit,
}

enum Message {
    Job(Job),
    Stop,
}

/// The handle to the writer thread. Dropping it finishes the waiting jobs and frees the folder.
pub struct Writer {
    queue: mpsc::Sender<Message>,
    room: Arc<Semaphore>,
    /// Closed when the thread has ended.
    ended: tokio::sync::mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(
        folder: Folder,
        mut database: Database,
        mut upkeep: impl Upkeep,
    ) -> Result<(Self, Arc<Shared>), StoreError> {
        let due = deadline(take_over(&mut database, &mut upkeep)?);
        let shared = Arc::new(Shared { database: RwLock::new(Ok(database)), writable: true.into() });
        let worker =
            Worker { folder, shared: Arc::clone(&shared), upkeep, due, failure: None, cramped: false };
        let (queue, messages) = mpsc::channel();
        let (ended, running) = tokio::sync::mpsc::channel(1);
        let thread = thread::Builder::new().name("store-writer".into()).spawn(move || {
            worker.run(messages);
            drop(running);
        })?;
        let room = Arc::new(Semaphore::new(QUEUE_BYTES));
        Ok((Self { queue, room, ended, thread: Some(thread) }, shared))
    }

    /// Runs `stage`, which writes about `bytes`, and gives its result once the changes are synced.
    /// An error from `stage` fails the whole commit, so it is only for faults of the store.
    pub async fn commit<T: Send + 'static>(
        &self,
        bytes: usize,
        stage: impl FnOnce(&mut Transaction<'_>) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let weight = bytes.clamp(SMALLEST_JOB_BYTES, QUEUE_BYTES) as u32;
        let room = Arc::clone(&self.room).acquire_many_owned(weight).await.map_err(|_| StoreError::Closed)?;
        let (staged, output) = oneshot::channel();
        let (committed, outcome) = oneshot::channel();
        let stage: Stage = Box::new(|transaction| stage(transaction).map(|value| drop(staged.send(value))));
        self.queue
            .send(Message::Job(Job { bytes: bytes as u64, stage, committed, _room: room }))
            .map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)??;
        output.await.map_err(|_| StoreError::Closed)
    }

    pub async fn close(&self) {
        let _ = self.queue.send(Message::Stop);
        self.ended.closed().await;
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.queue.send(Message::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Worker<U> {
    folder: Folder,
    shared: Arc<Shared>,
    upkeep: U,
    /// When to wake without a job: for upkeep, or to try again after a failure.
    due: Option<Instant>,
    failure: Option<StoreError>,
    /// A job was too large for the disk, and no large one has fitted since.
    cramped: bool,
}

impl<U: Upkeep> Worker<U> {
    fn run(mut self, messages: mpsc::Receiver<Message>) {
        let mut stopping = false;
        while !stopping {
            let first = match self.due {
                Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            stopping = matches!(first, Err(RecvTimeoutError::Disconnected));
            let mut jobs = Vec::new();
            for message in first.into_iter().chain(messages.try_iter()) {
                match message {
                    Message::Job(job) => jobs.push(job),
                    Message::Stop => stopping = true,
                }
            }
            let (stages, waiting): (Vec<_>, Vec<_>) =
                self.admit(jobs).into_iter().map(|job| (job.stage, (job.committed, job._room))).unzip();
            let outcome = self.attempt(stages, stopping);
            for (committed, _room) in waiting {
                let _ = committed.send(outcome.clone());
            }
        }
        self.shared.writable.store(false, Ordering::Release);
        discard(&mut self.shared.database.write(), StoreError::Closed);
        if let Err(error) = self.upkeep.after_close() {
            tracing::warn!("{error}");
        }
    }

    /// Refuses each job that the disk has no room for, so that it fails neither the others nor the store.
    fn admit(&mut self, jobs: Vec<Job>) -> Vec<Job> {
        let mut room = self.shared.database.read().as_ref().map_or(0, Database::room);
        if room < USEFUL_ROOM_BYTES {
            return jobs;
        }
        let mut admitted = Vec::with_capacity(jobs.len());
        for job in jobs {
            if job.bytes <= room {
                room -= job.bytes;
                self.cramped &= job.bytes <= USEFUL_ROOM_BYTES;
                admitted.push(job);
                continue;
            }
            let error = StoreError::Io(format!("its disk has no room for {} KiB at once", job.bytes >> 10));
            if !std::mem::replace(&mut self.cramped, true) {
                tracing::warn!("{error}; smaller commits go on");
            }
            let _ = job.committed.send(Err(error));
        }
        admitted
    }

    /// Commits, or after a failure refuses until it is time to try again.
    fn attempt(&mut self, stages: Vec<Stage>, stopping: bool) -> Result<(), StoreError> {
        let recovering = self.failure.is_some();
        if let Some(failure) = &self.failure
            && self.due.is_some_and(|due| Instant::now() < due)
        {
            return Err(failure.clone());
        }
        // sled asserts in places where the disk fails it; that must not end the only writer.
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            if recovering {
                self.reopen()?;
            }
            self.commit(stages, stopping || recovering)
        }))
        .unwrap_or_else(|_| Err(StoreError::Io("the database panicked".into())));
        match (&outcome, recovering) {
            (Err(error), false) => tracing::error!("{error}; events are refused until it can write again"),
            (Ok(_), true) => tracing::info!("the store is writable again"),
            _ => {}
        }
        self.due = deadline(outcome.clone().unwrap_or(Some(RETRY_EVERY)));
        self.failure = outcome.clone().err();
        self.shared.writable.store(outcome.is_ok(), Ordering::Release);
        outcome.map(drop)
    }

    fn commit(&mut self, stages: Vec<Stage>, checkpoint: bool) -> Result<Option<Duration>, StoreError> {
        let mut guard = self.shared.database.write();
        let database = guard.as_mut().map_err(|error| error.clone())?;
        let mut transaction = Transaction::new(database);
        for stage in stages {
            stage(&mut transaction)?;
        }
        self.upkeep.before_commit(&mut transaction, checkpoint)?;
        if !transaction.is_empty() {
            database.commit(transaction.into_changes())?;
        }
        let wanted_in = self.upkeep.after_commit(database);
        // Waiting readers go next, however busy the queue is.
        RwLockWriteGuard::unlock_fair(guard);
        wanted_in
    }

    /// sled stays failed until it is reopened. It still serves reads, so it is kept until there is room.
    fn reopen(&mut self) -> Result<(), StoreError> {
        let path = self.folder.database_path();
        Database::check_room(&path)?;
        let mut database = self.shared.database.write();
        discard(&mut database, StoreError::Io("it could not be reopened".into()));
        let mut reopened = Database::reopen(&path)?;
        take_over(&mut reopened, &mut self.upkeep)?;
        *database = Ok(reopened);
        Ok(())
    }
}

/// Readies a database that was just opened. Returns how soon a commit is wanted.
fn take_over(database: &mut Database, upkeep: &mut impl Upkeep) -> Result<Option<Duration>, StoreError> {
    let mut repair = Transaction::new(database);
    upkeep.after_open(&mut repair)?;
    if !repair.is_empty() {
        database.commit(repair.into_changes())?;
    }
    upkeep.after_commit(database)
}

/// Closes the database. sled panics if its last sync fails, when all that we acknowledged is long synced.
fn discard(database: &mut Result<Database, StoreError>, reason: StoreError) {
    let old = std::mem::replace(database, Err(reason));
    let _ = catch_unwind(AssertUnwindSafe(|| drop(old)));
}

fn deadline(wait: Option<Duration>) -> Option<Instant> {
    Instant::now().checked_add(wait?)
}
