//! TMX 1.4, in which translation tools exchange memories.

use std::fmt::Write;

use quick_xml::{
    Reader,
    escape::{escape, resolve_predefined_entity},
    events::{BytesStart, Event},
};

use super::corrections::{Found, Pair};
use crate::{
    model::{Expected, Locale, Problem, excerpt},
    store::Knowledge,
};

pub const OPENING: &str = concat!(
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tmx version=\"1.4\">\n",
    "<header creationtool=\"iris-narrator\" creationtoolversion=\"",
    env!("CARGO_PKG_VERSION"),
    "\" segtype=\"block\" o-tmf=\"iris-narrator\" adminlang=\"en\" srclang=\"*all*\" datatype=\"plaintext\"/>\n<body>\n"
);
pub const CLOSING: &str = "</body>\n</tmx>\n";

/// For each placeholder, a number that it may stand for, or `-`.
const NUMBERS: &str = "x-numbers";
const MODEL: &str = "x-model";

/// Nothing for a failure, or for a text with a control character that XML cannot hold.
pub fn unit(found: &Found) -> Option<String> {
    let (original, text) = (&found.entry.original, found.text()?);
    let is_illegal = |letter: char| {
        letter < ' ' && !matches!(letter, '\t' | '\n' | '\r') || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    if original.text.contains(is_illegal) || text.contains(is_illegal) {
        return None;
    }
    let mut unit =
        format!("<tu tuid=\"{}\" srclang=\"{}\">\n", hex::encode(found.id), original.source_locale);
    if !original.numbers.is_empty() {
        let samples: Vec<_> =
            found.plurals().into_iter().map(|plural| plural.map_or("-", |(_, sample)| sample)).collect();
        writeln!(unit, "  <prop type=\"{NUMBERS}\">{}</prop>", samples.join(" ")).ok()?;
    }
    if let Knowledge::Translated { model, .. } = &found.entry.knowledge {
        writeln!(unit, "  <prop type=\"{MODEL}\">{}</prop>", escape(model)).ok()?;
    }
    for (locale, text) in [(&original.source_locale, &*original.text), (&original.locale, text)] {
        writeln!(
            unit,
            "  <tuv xml:lang=\"{locale}\"><seg>{}</seg></tuv>",
            escape(text).replace('\r', "&#13;")
        )
        .ok()?;
    }
    Some(unit + "</tu>\n")
}

#[derive(Default)]
struct Unit {
    source_locale: Option<Locale>,
    numbers: Option<Vec<String>>,
    model: Option<String>,
    variants: Vec<(Option<Locale>, String)>,
}

impl Unit {
    /// One for each variant but the source.
    fn pairs(self) -> Vec<Result<Pair, Problem>> {
        let bad_language = || Problem::invalid_field("xml:lang", Expected::Locale);
        let is_source = |(locale, _): &(Option<Locale>, _)| match (locale, &self.source_locale) {
            (Some(locale), Some(source)) => locale.language() == source.language(),
            (_, source) => source.is_none(),
        };
        let Some(at) = self.variants.iter().position(is_source).filter(|_| self.variants.len() > 1) else {
            let has_bad_language = self.variants.iter().any(|(locale, _)| locale.is_none());
            return vec![Err(if has_bad_language { bad_language() } else { Problem::missing_field("tuv") })];
        };
        let (source_locale, source) = &self.variants[at];
        let others = self.variants.iter().enumerate().filter(|(other, _)| *other != at);
        let pair = |(_, (locale, text)): (_, &(Option<Locale>, String))| {
            let (numbers, model) = (self.numbers.clone(), self.model.clone());
            Ok(Pair {
                source_locale: source_locale.clone().ok_or_else(bad_language)?,
                source: source.clone(),
                locale: locale.clone().ok_or_else(bad_language)?,
                text: text.clone(),
                numbers,
                model,
            })
        };
        others.map(pair).collect()
    }
}

/// Each unit's pairs. Inline codes are read as the text that they hold.
pub fn read(xml: &str) -> Result<Vec<Vec<Result<Pair, Problem>>>, Problem> {
    /// A unit's source is copied for each of its translations.
    const MOST_VARIANTS: usize = 50;
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut units, mut unit, mut usual_source) = (Vec::new(), Unit::default(), None);
    let (mut text, mut label, mut is_whole) = (String::new(), String::new(), false);
    loop {
        let event = reader.read_event();
        let malformed = |cause: &dyn std::fmt::Display| {
            let line = xml
                .as_bytes()
                .iter()
                .take(reader.buffer_position() as usize)
                .filter(|byte| **byte == b'\n')
                .count()
                + 1;
            Problem::MalformedTmx { line, cause: excerpt(&cause.to_string()) }
        };
        match event.map_err(|error| malformed(&error))? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "header" => usual_source = Locale::parse(&attribute(&tag, "srclang")),
                "tu" => {
                    unit = Unit {
                        source_locale: Locale::parse(&attribute(&tag, "srclang")).or(usual_source.clone()),
                        ..Unit::default()
                    }
                }
                "tuv" if unit.variants.len() == MOST_VARIANTS => {
                    return Err(malformed(&"a unit has over 50 languages"));
                }
                "tuv" => unit.variants.push((Locale::parse(&attribute(&tag, "lang")), String::new())),
                "prop" | "seg" => (text, label) = (String::new(), attribute(&tag, "type")),
                _ => {}
            },
            Event::Text(part) => text += &part.xml10_content(),
            Event::CData(part) => text += &part.xml10_content(),
            Event::GeneralRef(entity) => {
                let letter = entity.resolve_char_ref().map_err(|error| malformed(&error))?.map(String::from);
                let named = || Some(resolve_predefined_entity(&entity)?.into());
                text +=
                    &letter.or_else(named).ok_or_else(|| malformed(&"an entity is not one of XML's own"))?;
            }
            Event::End(tag) => match (tag.local_name().as_ref(), label.as_str()) {
                ("prop", NUMBERS) => {
                    unit.numbers = Some(text.split_whitespace().map(|n| n.trim_matches('-').into()).collect())
                }
                ("prop", MODEL) => unit.model = Some(excerpt(&text)),
                ("seg", _) => unit
                    .variants
                    .last_mut()
                    .into_iter()
                    .for_each(|variant| variant.1 = std::mem::take(&mut text)),
                ("tu", _) => units.push(std::mem::take(&mut unit).pairs()),
                ("tmx", _) => is_whole = true,
                _ => {}
            },
            Event::Eof if is_whole => return Ok(units),
            Event::Eof => return Err(malformed(&"there is no whole <tmx> element")),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let found = tag
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name);
    found.map(|attribute| attribute.value.into_owned()).unwrap_or_default()
}
