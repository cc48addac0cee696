//! Finds the pattern for a descriptor and a reader, and puts it into words.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Catalog, Reader,
    book::Language,
    call::Fault,
    scope::{Message, Pattern, Voice},
};
use crate::{
    format::{Formats, Lineage, Medium, speakable},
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
    language: &'a Arc<Language>,
    formats: Arc<Formats>,
    occasion: Occasion<'a>,
}

impl Catalog {
    /// The text for the surface asked for, and the title.
    pub fn render(&self, occasion: Occasion<'_>) -> Result<Narration, Problem> {
        self.narrate(occasion, |_, _| {})
    }

    /// The same, and what a voice should say, unless the text has nothing that can be said.
    pub fn render_with_speech(&self, occasion: Occasion<'_>) -> Result<Narration, Problem> {
        self.narrate(occasion, |telling, narration| {
            let speech = telling.say(Part::Text(Surface::Speech)).and_then(Result::ok);
            narration.speech =
                speech.or_else(|| Some(speakable(narration.text.clone())).filter(|s| !s.is_empty()));
        })
    }

    /// The message's title alone, in the reader's own language.
    pub fn title(&self, occasion: Occasion<'_>) -> Option<String> {
        let id = occasion.key.fluent_id();
        self.relatives(&occasion.reader.lineage).find_map(|language| {
            Telling { id, language, formats: occasion.reader.own_formats()?, occasion }.say(Part::Title)?.ok()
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
            if !language.has(id) {
                continue;
            }
            let formats =
                if fallback.is_none() { reader.own_formats() } else { reader.formats_of(&language.locale) };
            let telling = Telling { id, language, formats: formats.ok_or(Problem::Internal)?, occasion };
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
    pub(super) fn relatives<'a>(&'a self, lineage: &'a Lineage) -> impl Iterator<Item = &'a Arc<Language>> {
        let ancestors = lineage.chain.iter().filter_map(|locale| self.languages.get(locale));
        let is_sibling = |language: &&Arc<Language>| {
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
    /// Nothing means that the message has no such part.
    fn say(&self, part: Part) -> Option<Result<String, Fault>> {
        let Occasion { params, variant, now, .. } = self.occasion;
        let surface = if let Part::Text(surface) = part { surface } else { self.occasion.surface };
        let medium = if surface == Surface::Speech { Medium::Speech } else { Medium::Text };
        let voice = Voice::new(self.language.clone(), self.formats.clone(), medium, now);
        let said = voice.say(
            self.id,
            |message| part.of(message, variant),
            |name| params.get(name).map(|raw| raw.get()),
        )?;
        Some(match medium {
            Medium::Text => said,
            Medium::Speech => {
                said.and_then(|text| Some(speakable(text)).filter(|s| !s.is_empty()).ok_or(Fault::NoText))
            }
        })
    }
}

impl Part {
    fn of<'m>(self, message: &Message<'m>, variant: Variant) -> Option<Pattern<'m>> {
        let Self::Text(surface) = self else { return Some(message.get_attribute("title")?.value()) };
        let ranked = message.attributes().filter_map(|a| Some((rank(a.id(), surface, variant)?, a.value())));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, pattern)| pattern).or(message.value())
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
