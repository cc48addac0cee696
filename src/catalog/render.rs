//! Finds the pattern for a descriptor and a reader, and puts it into words.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Catalog, Reader,
    book::{Book, Language},
    call::Fault,
    scope::Scope,
};
use crate::{
    format::{Formats, Lineage, Medium},
    model::{Descriptor, Fallback, Locale, MessageKey, Narration, Params, Problem, Surface, Variant},
};

/// One message to be said to one reader.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub key: &'a MessageKey,
    pub params: &'a Params<'a>,
    pub surface: Surface,
    pub variant: Variant,
    pub reader: &'a Reader,
    pub now: Timestamp,
}

impl<'a> Occasion<'a> {
    pub fn of(
        descriptor: &'a Descriptor,
        params: &'a Params<'a>,
        reader: &'a Reader,
        now: Timestamp,
    ) -> Self {
        Self {
            key: descriptor.key(),
            params,
            surface: descriptor.surface(),
            variant: descriptor.variant(),
            reader,
            now,
        }
    }
}

#[derive(Clone, Copy)]
enum Part {
    Text(Surface),
    Title,
}

/// A message in one language.
struct Telling<'a> {
    id: &'a str,
    language: &'a Language,
    formats: Arc<Formats>,
    occasion: Occasion<'a>,
}

impl Catalog {
    /// The text for the surface asked for, and the title.
    pub fn render(&self, occasion: Occasion<'_>) -> Result<Narration, Problem> {
        self.narrate(occasion, |_, _| {})
    }

    /// The same, and what a voice should say.
    pub fn render_with_speech(&self, occasion: Occasion<'_>) -> Result<Narration, Problem> {
        self.narrate(occasion, |telling, narration| {
            let speech = telling.say(Part::Text(Surface::Speech)).and_then(Result::ok);
            narration.speech = Some(speech.unwrap_or_else(|| narration.text.clone()));
        })
    }

    /// The message's title alone, in the reader's own language.
    pub fn title(&self, occasion: Occasion<'_>) -> Option<String> {
        let id = occasion.key.fluent_id();
        self.relatives(&occasion.reader.lineage).find_map(|language| {
            Telling { id: &id, language, formats: occasion.reader.own_formats()?, occasion }
                .say(Part::Title)?
                .ok()
        })
    }

    /// Whether some catalog is in this locale's language and script.
    pub fn serves(&self, locale: &Locale) -> bool {
        self.relatives(&Lineage::of(locale)).next().is_some()
    }

    fn narrate(
        &self,
        occasion: Occasion<'_>,
        add: impl Fn(&Telling<'_>, &mut Narration),
    ) -> Result<Narration, Problem> {
        let (id, reader) = (occasion.key.fluent_id(), occasion.reader);
        let own = self.relatives(&reader.lineage).map(|language| (language, None));
        let others = reader
            .fallbacks
            .iter()
            .flat_map(|lineage| self.relatives(lineage))
            .chain(self.languages.values());
        let mut first_fault = None;
        for (language, fallback) in own.chain(others.map(|language| (language, Some(Fallback::Locale)))) {
            if !language.books.iter().any(|book| book.messages.contains_key(id.as_str())) {
                continue;
            }
            let formats =
                if fallback.is_none() { reader.own_formats() } else { reader.formats_of(&language.locale) };
            let telling = Telling { id: &id, language, formats: formats.ok_or(Problem::Internal)?, occasion };
            match telling.say(Part::Text(occasion.surface)) {
                Some(Ok(text)) => {
                    let mut narration = Narration {
                        locale: language.locale.clone(),
                        text,
                        title: telling.say(Part::Title).and_then(Result::ok),
                        speech: None,
                        catalog_version: self.version.clone(),
                        fallback,
                        translation: None,
                    };
                    add(&telling, &mut narration);
                    return Ok(narration);
                }
                // Another language that happens not to print a bad value must not hide it.
                Some(Err(fault @ Fault::Invalid(..))) => return Err(problem(occasion.key, Some(fault))),
                Some(Err(fault)) => drop(first_fault.get_or_insert(fault)),
                None => {}
            }
        }
        Err(problem(occasion.key, first_fault))
    }

    /// The catalogs that a reader of this lineage calls their own, the closest first.
    fn relatives<'a>(&'a self, lineage: &'a Lineage) -> impl Iterator<Item = &'a Language> {
        let ancestors = lineage.chain.iter().filter_map(|locale| self.languages.get(locale));
        let is_sibling = |language: &&Language| {
            language.family == lineage.family && !lineage.chain.contains(&language.locale)
        };
        ancestors.chain(self.languages.values().filter(is_sibling))
    }
}

fn problem(key: &MessageKey, fault: Option<Fault>) -> Problem {
    let key = key.to_string();
    match fault {
        None => Problem::UnknownKey { key },
        Some(Fault::Missing(param)) => Problem::MissingParam { key, param: param.into() },
        Some(Fault::Invalid(param, expected)) => Problem::InvalidParam { key, param: param.into(), expected },
        Some(Fault::NoText) => Problem::EmptyMessage { key },
    }
}

impl Telling<'_> {
    /// An override that cannot render yields to the book below. Nothing means that no book has this part.
    fn say(&self, part: Part) -> Option<Result<String, Fault>> {
        let mut outcome = None;
        for book in &self.language.books {
            outcome = self.say_from(book, part).or(outcome);
            if matches!(outcome, Some(Ok(_))) {
                break;
            }
        }
        outcome
    }

    fn say_from(&self, book: &Book, part: Part) -> Option<Result<String, Fault>> {
        let Occasion { params, variant, .. } = self.occasion;
        let message = book.bundle.get_message(self.id)?;
        let (pattern, surface) = match part {
            Part::Title => (message.get_attribute("title")?.value(), self.occasion.surface),
            Part::Text(surface) => {
                let ranked =
                    message.attributes().filter_map(|a| Some((rank(a.id(), surface, variant)?, a.value())));
                (
                    ranked.min_by_key(|(rank, _)| *rank).map(|(_, pattern)| pattern).or(message.value())?,
                    surface,
                )
            }
        };
        let medium = if surface == Surface::Speech { Medium::Speech } else { Medium::Text };
        let scope = Scope::new(self.formats.clone(), medium, book.messages.get(self.id)?.clone(), params);
        let mut errors = Vec::new();
        let text = scope.around(|| book.bundle.format_pattern(pattern, None, &mut errors).into_owned());
        Some(text.and_then(|text| {
            if errors.is_empty() && !text.trim().is_empty() { Ok(text) } else { Err(Fault::NoText) }
        }))
    }
}

/// The lookup order: `.<surface>-<variant>`, `.<surface>`, `.<variant>`.
fn rank(attribute: &str, surface: Surface, variant: Variant) -> Option<u8> {
    match attribute.strip_prefix(surface.as_str()) {
        Some("") => Some(1),
        Some(rest) => (rest.strip_prefix('-') == Some(variant.as_str())).then_some(0),
        None => (attribute == variant.as_str()).then_some(2),
    }
}
