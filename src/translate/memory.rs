//! The translation memory's two tiers: a bounded cache in this process, over the store.

use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::RwLock;
use quick_cache::{Weighter, sync::Cache};

use super::{
    calls::{Lack, State},
    segment::Segment,
    verify::Flaw,
};
use crate::store::{Knowledge, MemoryLimits, Remembered, Store, StoreError, TranslationId};

const CACHE_BYTES: u64 = 4 << 20;
const TYPICAL_ENTRY_BYTES: usize = 500;
/// A string that was given up is left alone this long, and four times as long after each further try.
const FIRST_REST_SECONDS: i64 = 600;
const LONGEST_REST_SECONDS: i64 = 7 * 86_400;

#[derive(Clone)]
struct BySize;

impl Weighter<TranslationId, Arc<Remembered>> for BySize {
    fn weight(&self, _: &TranslationId, entry: &Arc<Remembered>) -> u64 {
        entry.approximate_bytes() as u64
    }
}

pub struct Memory {
    store: Store,
    cache: Cache<TranslationId, Arc<Remembered>, BySize>,
    /// Empty with no engine.
    model: String,
    /// Counts people's edits, so that what was read before one is not cached after it.
    edits: RwLock<u64>,
}

#[derive(Clone)]
pub enum Recalled {
    /// Done, or failed for now.
    Known(State),
    Unknown {
        attempts: u32,
    },
}

pub enum Lesson {
    Translated(String),
    Failed { flaw: Flaw, attempts: u32 },
}

impl Memory {
    pub fn new(store: Store, model: &str) -> Self {
        let cache = Cache::with_weighter(CACHE_BYTES as usize / TYPICAL_ENTRY_BYTES, CACHE_BYTES, BySize);
        Self { store, cache, model: model.into(), edits: RwLock::new(0) }
    }

    /// Fills half of the cache with the newest entries.
    pub async fn warm(&self) -> Result<(), StoreError> {
        for ids in
            self.store.newest_translations(CACHE_BYTES as usize / TYPICAL_ENTRY_BYTES).await?.chunks(250)
        {
            if self.cache.weight() < CACHE_BYTES / 2 {
                self.fetch(ids.to_vec()).await?;
            }
        }
        Ok(())
    }

    pub fn cached(&self, segment: &Segment) -> Option<Recalled> {
        self.cache.get(&segment.id).map(|entry| self.interpret(&entry, segment))
    }

    /// What cannot be read is not known.
    pub async fn recall(&self, segments: &[&Segment]) -> Vec<Recalled> {
        let mut recalled: Vec<_> = segments.iter().map(|segment| self.cached(segment)).collect();
        let absent: Vec<_> = (0..segments.len()).filter(|at| recalled[*at].is_none()).collect();
        // Commits wait for a read, so each is short.
        for places in absent.chunks(500) {
            let entries =
                self.fetch(places.iter().map(|at| segments[*at].id).collect()).await.unwrap_or_default();
            for (at, entry) in places.iter().zip(entries) {
                recalled[*at] = entry.map(|entry| self.interpret(&entry, segments[*at]));
            }
        }
        recalled.into_iter().map(|recalled| recalled.unwrap_or(Recalled::Unknown { attempts: 0 })).collect()
    }

    async fn fetch(&self, ids: Vec<TranslationId>) -> Result<Vec<Option<Arc<Remembered>>>, StoreError> {
        let edits = *self.edits.read();
        let entries: Vec<_> =
            self.store.recall(ids.clone()).await?.into_iter().map(|entry| entry.map(Arc::new)).collect();
        let found = ids.into_iter().zip(&entries).filter(|(id, _)| !self.cache.contains_key(id));
        self.keep(edits, found.filter_map(|(id, entry)| Some((id, entry.clone()?))));
        Ok(entries)
    }

    fn keep(&self, edits_before: u64, entries: impl Iterator<Item = (TranslationId, Arc<Remembered>)>) {
        let edits = self.edits.read();
        for (id, entry) in entries {
            if *edits == edits_before { self.cache.insert(id, entry) } else { drop(self.cache.remove(&id)) }
        }
    }

    fn interpret(&self, entry: &Remembered, segment: &Segment) -> Recalled {
        match &entry.knowledge {
            Knowledge::Corrected { text } => Recalled::Known(State::Done(text.as_str().into())),
            Knowledge::Translated { text, key, .. } if *key == segment.key => {
                Recalled::Known(State::Done(text.as_str().into()))
            }
            // Another model may do better.
            Knowledge::Failed { key, model, attempts, .. } if *key == segment.key && *model == self.model => {
                let rest =
                    (FIRST_REST_SECONDS << (2 * attempts.saturating_sub(1).min(8))).min(LONGEST_REST_SECONDS);
                let is_resting = (Timestamp::now().as_second() - entry.updated_at).abs() < rest;
                if is_resting {
                    Recalled::Known(State::Failed(Lack::Rejected))
                } else {
                    Recalled::Unknown { attempts: *attempts }
                }
            }
            _ => Recalled::Unknown { attempts: 0 },
        }
    }

    /// Gives each string's final state, which is a person's correction if one came meanwhile.
    pub async fn learn(&self, lessons: &[(Arc<Segment>, Lesson)]) -> Vec<State> {
        if lessons.is_empty() {
            return Vec::new();
        }
        let entry = |(segment, lesson): &(Arc<Segment>, Lesson)| {
            let (key, model) = (segment.key, self.model.clone());
            let knowledge = match lesson {
                Lesson::Translated(text) => Knowledge::Translated { text: text.clone(), key, model },
                Lesson::Failed { flaw, attempts } => {
                    Knowledge::Failed { cause: flaw.as_str().into(), key, model, attempts: *attempts }
                }
            };
            (
                segment.id,
                Remembered {
                    original: segment.original.clone(),
                    knowledge,
                    updated_at: Timestamp::now().as_second(),
                },
            )
        };
        let (entries, edits): (Vec<_>, _) = (lessons.iter().map(entry).collect(), *self.edits.read());
        let stored = self.store.remember(entries.clone(), MemoryLimits::default()).await.ok().flatten();
        let held = stored.unwrap_or_else(|| entries.into_iter().map(|(_, entry)| entry).collect());
        let states =
            lessons.iter().zip(&held).map(|((segment, _), entry)| match self.interpret(entry, segment) {
                Recalled::Known(state) => state,
                Recalled::Unknown { .. } => State::Failed(Lack::Rejected),
            });
        let states = states.collect();
        self.keep(edits, lessons.iter().map(|(segment, _)| segment.id).zip(held.into_iter().map(Arc::new)));
        states
    }

    /// Runs a person's change to the store, then forgets what the cache has of those entries.
    /// On a task of its own, so that a caller who hangs up cannot leave the two tiers apart.
    pub async fn edit<T: Send + 'static>(
        self: &Arc<Self>,
        ids: Vec<TranslationId>,
        change: impl Future<Output = Result<T, StoreError>> + Send + 'static,
    ) -> Result<T, StoreError> {
        let memory = self.clone();
        let edit = tokio::spawn(async move {
            let outcome = change.await;
            let mut edits = memory.edits.write();
            *edits += 1;
            ids.iter().for_each(|id| drop(memory.cache.remove(id)));
            outcome
        });
        edit.await.unwrap_or(Err(StoreError::Closed))
    }
}
