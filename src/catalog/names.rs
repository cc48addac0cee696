//! `names.yaml`: what things are called in each language, and the gender of each name.

use std::{collections::BTreeMap, fmt, sync::Arc};

use parking_lot::RwLock;
use serde::{
    Deserialize, Deserializer,
    de::{
        self, MapAccess, Visitor,
        value::{MapAccessDeserializer, StrDeserializer},
    },
};

use crate::{
    config::{Diagnostic, File},
    format::{Lineage, is_entity_id, names_a_language},
    model::{Locale, is_blank},
};

pub const GENDERS: [&str; 9] = [
    "other",
    "masculine",
    "feminine",
    "neuter",
    "masculine-plural",
    "feminine-plural",
    "neuter-plural",
    "plural",
    FEMININE_EL,
];
/// A Spanish feminine that starts with a stressed "a", and so takes "el": "el aula está abierta".
const FEMININE_EL: &str = "feminine-el";
/// Those whose spelling has no accent to show it.
const STRESSED_A: &str =
    "acta agua ala alba alga alma ama ancla arca arma arpa asa aspa asta aula ave hacha haya";

/// What Home Assistant calls each entity, by id.
pub type FriendlyNames = BTreeMap<String, String>;

#[derive(Default)]
pub struct Names {
    /// By thing, in lower case.
    pub written: BTreeMap<String, BTreeMap<Locale, Name>>,
    /// They change apart from the files.
    pub friendly: RwLock<Arc<FriendlyNames>>,
}

#[derive(Debug)]
pub struct Name {
    pub text: String,
    pub gender: &'static str,
}

impl Names {
    pub fn parse(files: &[File]) -> (Self, Vec<Diagnostic>) {
        let (mut names, mut diagnostics) = (Self::default(), Vec::new());
        let mut first_seen = BTreeMap::new();
        for file in files {
            let things = file.yaml::<BTreeMap<String, Option<BTreeMap<Tag, Name>>>>();
            let things = things.map_err(|diagnostic| diagnostics.push(diagnostic)).ok().flatten();
            for (thing, by_tag) in things.unwrap_or_default() {
                let mut report = |message| diagnostics.push(diagnostic_at(file, &thing, message));
                let key = thing.trim().to_lowercase();
                if let Some((other, path)) = first_seen.insert(key.clone(), (thing.clone(), &file.path)) {
                    report(format!("{thing} is also defined as {other} in {}", path.display()));
                }
                let mut by_locale = BTreeMap::new();
                for (Tag(locale, _), name) in by_tag.unwrap_or_default() {
                    if !names_a_language(&locale) {
                        report(format!("{thing} has a name in {locale}, which is not a language's code"));
                    }
                    if by_locale.insert(locale.clone(), name.in_language(locale.language())).is_some() {
                        report(format!("{thing} has two names in {locale}"));
                    }
                }
                names.written.entry(key).or_default().extend(by_locale);
            }
        }
        (names, diagnostics)
    }

    /// For an entity id, its friendly name or one in any language says more than the id does.
    pub fn stand_in(&self, thing: &str) -> Option<String> {
        let thing = Some(thing.trim()).filter(|thing| is_entity_id(thing))?;
        let foreign = || self.written.get(thing)?.iter().min_by_key(|(locale, _)| locale.language() != "en");
        let friendly = self.friendly.read().get(thing).filter(|name| !is_blank(name)).cloned();
        friendly.or_else(|| Some(foreign()?.1.text.clone()))
    }

    /// The name in the closest locale of the reader's language.
    pub fn find(&self, thing: &str, lineage: &Lineage) -> Option<&Name> {
        let by_locale = self.written.get(&thing.trim().to_lowercase())?;
        let language = lineage.chain.first()?.language();
        let sibling =
            || by_locale.iter().find(|(locale, _)| locale.language() == language).map(|(_, name)| name);
        lineage.chain.iter().find_map(|locale| by_locale.get(locale)).or_else(sibling)
    }
}

/// The key that a gender also matches, in a selector that lacks its own.
pub fn broader_gender(gender: &str) -> Option<&'static str> {
    if gender == FEMININE_EL { Some("feminine") } else { gender.ends_with("-plural").then_some("plural") }
}

/// At the line that starts with `thing`.
fn diagnostic_at(file: &File, thing: &str, message: String) -> Diagnostic {
    let keys = file.text.lines().filter_map(|line| line.split_once(':'));
    match keys.map(|(key, _)| key.trim_end().trim_matches(['"', '\''])).find(|key| *key == thing) {
        Some(key) => file.diagnostic(file.span_of(key), message),
        None => Diagnostic::of_file(&file.path, message),
    }
}

/// A locale and its spelling, so that `es` and `ES` stay two keys.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Tag(Locale, String);

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = String::deserialize(deserializer)?;
        Ok(Self(Locale::deserialize(StrDeserializer::<D::Error>::new(&written))?, written))
    }
}

impl Name {
    fn in_language(self, language: &str) -> Self {
        let noun = self.text.split(' ').next().unwrap_or_default().to_lowercase();
        let is_stressed =
            noun.trim_start_matches('h').starts_with('á') || STRESSED_A.split(' ').any(|word| word == noun);
        if language == "es" && self.gender == "feminine" && is_stressed {
            Self { gender: FEMININE_EL, ..self }
        } else {
            self
        }
    }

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
