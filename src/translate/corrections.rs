//! People's access to the memory: search, correct, delete and import.

use jiff::Timestamp;

use super::{
    Prose, Translator,
    mask::{Masked, Part, as_number, parts},
    unavailable,
    verify::{has_each_placeholder_once, verify},
};
use crate::{
    format::Plurals,
    model::{Expected, Locale, Problem, excerpt, is_blank, limits},
    store::{Knowledge, MemoryLimits, Original, Remembered, TranslationId},
};

/// An entry of the memory.
pub struct Found {
    pub id: TranslationId,
    pub entry: Remembered,
}

#[derive(Default)]
pub struct Search {
    /// In the source or the translation, in any letter case.
    pub text: String,
    pub locale: Option<Locale>,
    pub origin: Option<String>,
    pub after: Option<TranslationId>,
}

/// A sentence and its translation, as a person or another tool gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub source_locale: Locale,
    pub source: String,
    pub locale: Locale,
    pub text: String,
    /// If both texts have placeholders already: the number that each stands for, or nothing.
    pub numbers: Option<Vec<String>>,
    /// If it is a model's work and no correction.
    pub model: Option<String>,
}

impl Found {
    pub const ORIGINS: [&str; 3] = ["person", "model", "failed"];

    pub fn origin(&self) -> &'static str {
        match self.entry.knowledge {
            Knowledge::Corrected { .. } => "person",
            Knowledge::Translated { .. } => "model",
            Knowledge::Failed { .. } => "failed",
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.entry.knowledge {
            Knowledge::Corrected { text } | Knowledge::Translated { text, .. } => Some(text),
            Knowledge::Failed { .. } => None,
        }
    }

    /// For each placeholder that is a number: its plural category, and a stand-in that has it.
    pub fn plurals(&self) -> Vec<Option<(&'static str, &'static str)>> {
        let Original { locale, numbers, .. } = &self.entry.original;
        let plurals = Plurals::new(&Locale::parse(locale).unwrap_or_else(Locale::english));
        let describe = |number: &String| {
            plurals.category(number).and_then(|c| Some((Plurals::name(c), plurals.sample(c)?)))
        };
        numbers.iter().map(describe).collect()
    }
}

impl Translator {
    /// Up to `limit` entries, in the order of their ids.
    pub async fn search(&self, search: &Search, limit: usize) -> Result<Vec<Found>, Problem> {
        // A sentence is found as it was shown, with its numbers, and as it is kept.
        let texts = [search.text.to_lowercase(), Masked::new(&search.text).text.to_lowercase()];
        let holds = |text: &str| {
            search.text.is_empty()
                || texts.iter().any(|wanted| wanted != "{0}" && text.to_lowercase().contains(wanted))
        };
        let matches = |found: &Found| {
            search.locale.as_ref().is_none_or(|locale| locale.as_str() == found.entry.original.locale)
                && search.origin.as_ref().is_none_or(|origin| origin.eq_ignore_ascii_case(found.origin()))
                && (holds(&found.entry.original.text) || found.text().is_some_and(holds))
        };
        let (mut found, mut after) = (Vec::new(), search.after);
        while found.len() < limit {
            let page = self.store.translations(after).await.map_err(unavailable)?;
            let Some((last, _)) = page.last() else { break };
            after = Some(*last);
            found.extend(
                page.into_iter()
                    .map(|(id, entry)| Found { id, entry })
                    .filter(matches)
                    .take(limit - found.len()),
            );
        }
        Ok(found)
    }

    pub async fn find(&self, id: TranslationId) -> Result<Found, Problem> {
        let entry = self.store.recall(vec![id]).await.map_err(unavailable)?.pop().flatten();
        Ok(Found { id, entry: entry.ok_or(Problem::TranslationNotFound)? })
    }

    /// `text` has the entry's placeholders.
    pub async fn correct(&self, id: TranslationId, text: &str) -> Result<Found, Problem> {
        let original = self.find(id).await?.entry.original;
        let knowledge = Knowledge::Corrected { text: checked(text, &original)? };
        let found =
            Found { id, entry: Remembered { original, knowledge, updated_at: Timestamp::now().as_second() } };
        self.save(std::slice::from_ref(&found)).await.map(|()| found)
    }

    pub async fn delete(&self, id: TranslationId) -> Result<(), Problem> {
        let store = self.store.clone();
        let existed =
            self.memory.edit(vec![id], async move { store.forget(id).await }).await.map_err(unavailable)?;
        if existed { Ok(()) } else { Err(Problem::TranslationNotFound) }
    }

    /// The entry that a pair would be.
    pub fn entry_of(&self, pair: Pair) -> Result<Found, Problem> {
        let direction = self.direction(&pair.source_locale, &pair.locale);
        let direction = direction.ok_or_else(|| Problem::invalid_field("locale", Expected::OtherLocale))?;
        let (segment, text) = match pair.numbers {
            Some(numbers) if has_each_placeholder_once(&pair.source, numbers.len()) => {
                (direction.segment(pair.source, numbers), pair.text)
            }
            Some(_) => return Err(Problem::PlaceholdersDiffer { source_text: excerpt(&pair.source) }),
            // A code is never looked up, so its entry would never be used.
            None if Prose::new(pair.source.clone()).is_none() => {
                return Err(Problem::invalid_field("source", Expected::Text));
            }
            None => {
                let source = Masked::new(pair.source.trim());
                let text = with_placeholders(&pair.text, &source)
                    .ok_or_else(|| Problem::PlaceholdersDiffer { source_text: excerpt(&source.text) })?;
                (direction.of_masked(&source), text)
            }
        };
        if is_blank(&segment.original.text) || segment.original.text.len() > limits::EVENT_BYTES {
            return Err(Problem::invalid_field("source", Expected::Text));
        }
        let text = checked(&text, &segment.original)?;
        let knowledge = match pair.model {
            Some(model) => {
                let verdict = verify(&segment, &text, &direction.source, &direction.target);
                verdict.map_err(|flaw| Problem::TranslationRejected { flaw: flaw.as_str().into() })?;
                Knowledge::Translated { text, key: segment.key, model }
            }
            None => Knowledge::Corrected { text },
        };
        let entry =
            Remembered { original: segment.original, knowledge, updated_at: Timestamp::now().as_second() };
        Ok(Found { id: segment.id, entry })
    }

    /// All in one commit, or none.
    pub async fn save(&self, found: &[Found]) -> Result<(), Problem> {
        let (store, entries): (_, Vec<_>) =
            (self.store.clone(), found.iter().map(|found| (found.id, found.entry.clone())).collect());
        let ids = found.iter().map(|found| found.id).collect();
        let saved = self
            .memory
            .edit(ids, async move { store.remember(entries, MemoryLimits::default()).await })
            .await;
        saved.map_err(unavailable)?.ok_or(Problem::MemoryFull)?;
        let texts = found.iter().filter_map(|found| Some((found.id, found.text()?))).collect();
        self.calls.iter().for_each(|calls| calls.supply(&texts));
        Ok(())
    }
}

/// A person's words are trusted, but no value may be lost.
fn checked(text: &str, original: &Original) -> Result<String, Problem> {
    if is_blank(text) || text.len() > limits::EVENT_BYTES {
        return Err(Problem::invalid_field("text", Expected::Text));
    }
    if !has_each_placeholder_once(text, original.numbers.len()) {
        return Err(Problem::PlaceholdersDiffer { source_text: excerpt(&original.text) });
    }
    Ok(text.trim().into())
}

/// A translation with the source's placeholders where it has the source's values.
///
/// Nothing if it has one more often than the source: in 3月3日 for "March 3", either 3 could be the day.
fn with_placeholders(translation: &str, source: &Masked) -> Option<String> {
    let masked = Masked::new(translation);
    let mut unused: Vec<_> = source.values.iter().map(Some).collect();
    // A translator writes "1,5" for "1.5".
    let is_same = |a: &str, b: &str| a == b || as_number(a).is_some_and(|a| as_number(b) == Some(a));
    let rewritten = parts(&masked.text).map(|part| match part {
        Part::Text(text) => Some(text.into()),
        Part::Placeholder(at) => {
            let value = &masked.values[at];
            let place =
                unused.iter_mut().position(|given| given.take_if(|given| is_same(given, value)).is_some());
            match place {
                Some(place) => Some(format!("{{{place}}}")),
                None if source.values.iter().any(|given| is_same(given, value)) => None,
                None => Some(value.clone()),
            }
        }
    });
    rewritten.collect()
}
