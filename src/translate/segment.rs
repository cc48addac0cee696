//! One masked string on its way into one language, and what identifies it in the memory.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{
    glossary::{Glossary, Term},
    mask::{Masked, as_number},
    prompt,
};
use crate::{
    format::{PluralCategory, Plurals},
    model::Locale,
    store::{Original, TranslationId},
};

/// From one language into another, with the glossary of the moment.
pub struct Direction {
    pub source: Locale,
    pub target: Locale,
    plurals: Plurals,
    glossary: Arc<Glossary>,
}

#[derive(Debug)]
pub struct Segment {
    /// A hash of the text, both locales and the numbers' plural categories. A correction needs no more.
    pub id: TranslationId,
    /// A hash of the id, the prompt's version and the terms. A model's answer holds for this alone.
    pub key: [u8; 32],
    pub original: Original,
    /// For each placeholder that is a number.
    pub categories: Vec<Option<PluralCategory>>,
    pub terms: Vec<Term>,
}

impl Direction {
    pub(super) fn new(source: Locale, target: Locale, glossary: Arc<Glossary>) -> Self {
        Self { plurals: Plurals::new(&target), source, target, glossary }
    }

    pub(super) fn plurals(&self) -> &Plurals {
        &self.plurals
    }

    pub(super) fn of_masked(&self, masked: &Masked) -> Segment {
        self.segment(
            masked.text.clone(),
            masked.values.iter().map(|value| as_number(value).unwrap_or_default()).collect(),
        )
    }

    pub(super) fn segment(&self, text: String, numbers: Vec<String>) -> Segment {
        let categories: Vec<_> = numbers.iter().map(|number| self.plurals.category(number)).collect();
        let terms = self.glossary.terms(&text, &self.target);
        let names = categories.iter().map(|category| category.map_or("", Plurals::name));
        let id = hash(
            [&text, self.source.as_str(), self.target.as_str()].into_iter().chain(names).map(str::as_bytes),
        );
        let asked = terms.iter().flat_map(|term| [term.source.as_bytes(), term.translation.as_bytes()]);
        let key = hash([&id[..], prompt::VERSION.as_bytes()].into_iter().chain(asked));
        let original = Original {
            text,
            source_locale: self.source.as_str().into(),
            locale: self.target.as_str().into(),
            numbers,
        };
        Segment { id, key, original, categories, terms }
    }
}

pub(super) fn hash<'a>(parts: impl Iterator<Item = &'a [u8]>) -> [u8; 32] {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u32).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().into()
}
