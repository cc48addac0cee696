//! Language tags, in one spelling.

use std::{fmt, str::FromStr, sync::Arc};

use icu_locale::{LocaleCanonicalizer, subtags::language};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Expected, Problem};

const LONGEST_TAG: usize = 64;

/// A canonical BCP 47 tag: language, script and region.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Locale(Arc<str>);

impl Locale {
    /// Reads a tag as people and systems write it: `uk`, `ES_mx`, `uk_UA.UTF-8`, `iw`, `ua`.
    pub fn parse(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next().filter(|tag| tag.len() <= LONGEST_TAG)?;
        let mut locale: icu_locale::Locale = tag.replace('_', "-").parse().ok()?;
        // Ukraine's country code is so often typed for its language that it must work.
        if locale.id.language == language!("ua") {
            locale.id.language = language!("uk");
        }
        LocaleCanonicalizer::new_common().canonicalize(&mut locale);
        locale.id.variants.clear();
        (!locale.id.language.is_unknown()).then(|| Self(locale.id.to_string().into()))
    }

    pub fn english() -> Self {
        Self("en".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The language alone: `es` for `es-MX`.
    pub fn language(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }
}

impl FromStr for Locale {
    type Err = Problem;

    fn from_str(tag: &str) -> Result<Self, Problem> {
        Self::parse(tag).ok_or_else(|| Problem::invalid_field("locale", Expected::Locale))
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(deserializer)?;
        Self::parse(&tag)
            .ok_or_else(|| de::Error::custom(format_args!("{tag:?} is not {}", Expected::Locale)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_canonical_tag() {
        for (given, canonical) in [
            (" UK ", "uk"),
            ("ua", "uk"),
            ("UA_ua", "uk-UA"),
            ("uk_UA.UTF-8", "uk-UA"),
            ("es_mx", "es-MX"),
            ("iw", "he"),
            ("ukr", "uk"),
            ("zh-hant-tw", "zh-Hant-TW"),
            ("en-US-u-hc-h23", "en-US"),
        ] {
            assert_eq!(Locale::parse(given).unwrap().as_str(), canonical);
        }
    }

    #[test]
    fn what_names_no_language_is_unusable() {
        for tag in ["", "*", "und", "C", "en/../x", "українська", "english"] {
            assert_eq!(Locale::parse(tag), None, "{tag}");
        }
    }
}
