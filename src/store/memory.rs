//! The translation memory. Field and variant order is the format.

use serde::{Deserialize, Serialize};

use super::{
    Store, StoreError,
    disk::{Database, Transaction, View},
    keys,
};

pub type TranslationId = [u8; 32];

/// How much of a search one turn at the database does, since commits wait for it.
const SCANNED_AT_ONCE: usize = 2000;

/// A masked string, and the language that it is wanted in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Original {
    pub text: String,
    pub source_locale: String,
    pub locale: String,
    /// For each placeholder, the number that it first stood for. Empty if it stood for something else.
    pub numbers: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remembered {
    pub original: Original,
    pub knowledge: Knowledge,
    /// Epoch seconds.
    pub updated_at: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Knowledge {
    /// A person's word, which nothing but a person replaces or removes.
    Corrected {
        text: String,
    },
    /// `key` is a hash of all that was asked, the prompt's version and the glossary's terms included.
    Translated {
        text: String,
        key: [u8; 32],
        model: String,
    },
    Failed {
        cause: String,
        key: [u8; 32],
        model: String,
        attempts: u32,
    },
}

impl Remembered {
    pub fn is_correction(&self) -> bool {
        matches!(self.knowledge, Knowledge::Corrected { .. })
    }

    pub fn approximate_bytes(&self) -> usize {
        let (Knowledge::Corrected { text }
        | Knowledge::Translated { text, .. }
        | Knowledge::Failed { cause: text, .. }) = &self.knowledge;
        self.original.approximate_bytes() + text.len() + 128
    }
}

impl Original {
    pub fn approximate_bytes(&self) -> usize {
        self.text.len() + self.numbers.iter().map(|number| number.len() + 24).sum::<usize>() + 128
    }
}

#[derive(Debug, Clone, Copy)]
pub struct MemoryLimits {
    /// Past this, the oldest of a model's entries make room.
    pub model_bytes: u64,
    /// Past this, further corrections are refused.
    pub correction_bytes: u64,
}

impl Default for MemoryLimits {
    fn default() -> Self {
        Self { model_bytes: 32 << 20, correction_bytes: 32 << 20 }
    }
}

/// An entry, and its place in the order of eviction if it has one.
type Slot = (Remembered, u64);

#[derive(Default, Serialize, Deserialize)]
struct Totals {
    serial: u64,
    model_bytes: u64,
    correction_bytes: u64,
}

impl Totals {
    fn of(&mut self, entry: &Remembered) -> &mut u64 {
        if entry.is_correction() { &mut self.correction_bytes } else { &mut self.model_bytes }
    }

    fn remove(&mut self, transaction: &mut Transaction<'_>, id: &TranslationId) -> Result<bool, StoreError> {
        let Some((old, serial)) = transaction.get::<Slot>(&keys::translation(id))? else { return Ok(false) };
        transaction.remove(keys::translation(id));
        transaction.remove(keys::translation_age(serial));
        let total = self.of(&old);
        *total = total.saturating_sub(old.approximate_bytes() as u64);
        Ok(true)
    }

    fn put(
        &mut self,
        transaction: &mut Transaction<'_>,
        id: &TranslationId,
        entry: &Remembered,
    ) -> Result<(), StoreError> {
        self.remove(transaction, id)?;
        self.serial += 1;
        *self.of(entry) += entry.approximate_bytes() as u64;
        if !entry.is_correction() {
            transaction.put(keys::translation_age(self.serial), id)?;
        }
        transaction.put(keys::translation(id), &(entry, self.serial))
    }
}

impl Store {
    pub async fn recall(&self, ids: Vec<TranslationId>) -> Result<Vec<Option<Remembered>>, StoreError> {
        let recall = move |database: &Database| {
            ids.iter()
                .map(|id| Ok(database.get::<Slot>(&keys::translation(id))?.map(|slot| slot.0)))
                .collect()
        };
        self.database.read(recall).await
    }

    /// Gives what the memory then holds for each: a model does not replace a correction.
    /// Gives nothing, and writes nothing, if the corrections would not fit.
    pub async fn remember(
        &self,
        entries: Vec<(TranslationId, Remembered)>,
        limits: MemoryLimits,
    ) -> Result<Option<Vec<Remembered>>, StoreError> {
        let bytes = entries.iter().map(|(_, entry)| entry.approximate_bytes()).sum();
        let stage = move |transaction: &mut Transaction<'_>| {
            let mut totals: Totals = transaction.get(keys::MEMORY_TOTALS)?.unwrap_or_default();
            let corrects = entries.iter().any(|(_, entry)| entry.is_correction());
            if corrects && totals.correction_bytes + bytes as u64 > limits.correction_bytes {
                return Ok(None);
            }
            let mut held = Vec::with_capacity(entries.len());
            for (id, entry) in entries {
                match transaction.get::<Slot>(&keys::translation(&id))? {
                    Some((old, _)) if old.is_correction() && !entry.is_correction() => held.push(old),
                    _ => {
                        totals.put(transaction, &id, &entry)?;
                        held.push(entry);
                    }
                }
            }
            while totals.model_bytes > limits.model_bytes {
                let oldest = transaction.scan(keys::TRANSLATION_AGES).next().transpose()?;
                let Some((age, id)) = oldest else { break };
                transaction.remove(age);
                totals.remove(transaction, &id)?;
            }
            transaction.put(keys::MEMORY_TOTALS.to_vec(), &totals)?;
            Ok(Some(held))
        };
        self.writer.commit(bytes, stage).await
    }

    /// Whether there was such an entry.
    pub async fn forget(&self, id: TranslationId) -> Result<bool, StoreError> {
        let stage = move |transaction: &mut Transaction<'_>| {
            let mut totals: Totals = transaction.get(keys::MEMORY_TOTALS)?.unwrap_or_default();
            let existed = totals.remove(transaction, &id)?;
            transaction.put(keys::MEMORY_TOTALS.to_vec(), &totals)?;
            Ok(existed)
        };
        self.writer.commit(0, stage).await
    }

    /// The next entries in the order of their ids. Nothing means the end.
    pub async fn translations(
        &self,
        after: Option<TranslationId>,
    ) -> Result<Vec<(TranslationId, Remembered)>, StoreError> {
        let page = move |database: &Database| {
            let pairs = database.scan::<Slot>(keys::TRANSLATIONS, after.as_ref().map(keys::translation));
            let entries = pairs.take(SCANNED_AT_ONCE).map(|pair| {
                let (key, (entry, _)) = pair?;
                let id = key
                    .last_chunk()
                    .ok_or_else(|| StoreError::Damaged("a translation's key is cut".into()))?;
                Ok((*id, entry))
            });
            entries.collect()
        };
        self.database.read(page).await
    }

    /// The ids of what a model wrote last, the newest first.
    pub async fn newest_translations(&self, limit: usize) -> Result<Vec<TranslationId>, StoreError> {
        let newest = move |database: &Database| {
            database.scan(keys::TRANSLATION_AGES, None).rev().take(limit).map(|pair| Ok(pair?.1)).collect()
        };
        self.database.read(newest).await
    }
}
