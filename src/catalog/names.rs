//! `names.yaml`: what things are called in each language, and the gender of each name.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor, value::MapAccessDeserializer},
};

use crate::{
    config::{Diagnostic, File},
    format::Lineage,
    model::{Locale, is_blank},
};

const GENDERS: [&str; 8] = [
    "other",
    "masculine",
    "feminine",
    "neuter",
    "masculine-plural",
    "feminine-plural",
    "neuter-plural",
    "plural",
];

/// By thing, in lower case.
#[derive(Debug, Default)]
pub struct Names(BTreeMap<String, BTreeMap<Locale, Name>>);

#[derive(Debug)]
pub struct Name {
    pub text: String,
    pub gender: &'static str,
}

impl Names {
    pub fn parse(files: &[File]) -> (Self, Vec<Diagnostic>) {
        let (mut names, mut diagnostics) = (Self::default(), Vec::new());
        for file in files {
            match file.yaml::<BTreeMap<String, Option<BTreeMap<Locale, Name>>>>() {
                Ok(things) => {
                    for (thing, by_locale) in things.unwrap_or_default() {
                        names
                            .0
                            .entry(thing.trim().to_lowercase())
                            .or_default()
                            .extend(by_locale.unwrap_or_default());
                    }
                }
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        (names, diagnostics)
    }

    /// The name in the closest locale of the reader's language.
    pub fn find(&self, thing: &str, lineage: &Lineage) -> Option<&Name> {
        let by_locale = self.0.get(&thing.trim().to_lowercase())?;
        let language = lineage.chain.first()?.language();
        let sibling =
            || by_locale.iter().find(|(locale, _)| locale.language() == language).map(|(_, name)| name);
        lineage.chain.iter().find_map(|locale| by_locale.get(locale)).or_else(sibling)
    }
}

impl Name {
    fn new<E: de::Error>(text: &str, gender: &str) -> Result<Self, E> {
        let spelled = gender.trim().to_lowercase().replace(['_', ' '], "-");
        match GENDERS.into_iter().find(|known| *known == spelled) {
            _ if is_blank(text) => Err(E::custom("the name is empty")),
            Some(gender) => Ok(Self { text: text.trim().into(), gender }),
            None => {
                Err(E::custom(format_args!("{gender:?} is not a gender; there are {}", GENDERS.join(", "))))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameVisitor)
    }
}

struct NameVisitor;

impl<'de> Visitor<'de> for NameVisitor {
    type Value = Name;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name (in quotes if it is a number), or { name: …, gender: … }")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Name, E> {
        Name::new(text, "other")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Name, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Fields {
            name: String,
            gender: Option<String>,
        }
        let Fields { name, gender } = Fields::deserialize(MapAccessDeserializer::new(fields))?;
        Name::new(&name, gender.as_deref().unwrap_or("other"))
    }
}
