//! What CLDR knows about a language tag: its parents, script and direction.

use icu_locale::{LanguageIdentifier, LocaleDirectionality, LocaleExpander, fallback::LocaleFallbacker};
use icu_properties::{
    CodePointMapData, PropertyParser,
    props::{self, BidiClass},
};

use crate::model::Locale;

/// A locale's relatives, which decide the catalogs that serve it.
#[derive(Clone, Debug)]
pub struct Lineage {
    /// The locale and then its parents: `es-MX`, `es-419`, `es`.
    pub chain: Vec<Locale>,
    /// Language and script, which those who can read each other share: `pt-Latn`.
    pub family: String,
    /// With the likely script and region filled in, so that `uk` and `uk-UA` are one.
    pub full_tag: String,
}

impl Lineage {
    pub fn of(locale: &Locale) -> Self {
        let mut id = identifier(locale);
        let mut chain = vec![locale.clone()];
        let mut parents = LocaleFallbacker::new().for_config(Default::default()).fallback_for((&id).into());
        while !parents.get().is_unknown() {
            chain.extend(Locale::parse(&parents.get().to_string()).filter(|parent| parent != locale));
            parents.step();
        }
        LocaleExpander::new_common().maximize(&mut id);
        let full_tag = id.to_string();
        id.region = None;
        Self { chain, family: id.to_string(), full_tag }
    }
}

/// The letters that a language is written in.
#[derive(Clone, Copy, Debug)]
pub struct Script([props::Script; 3]);

impl Script {
    pub const LATIN: Self = Self([props::Script::Latin; 3]);

    pub fn of(lineage: &Lineage) -> Self {
        use props::Script as S;
        Self(match lineage.family.rsplit('-').next().unwrap_or_default() {
            "Jpan" => [S::Han, S::Hiragana, S::Katakana],
            "Kore" => [S::Han, S::Hangul, S::Hangul],
            "Hans" | "Hant" => [S::Han; 3],
            code => [PropertyParser::new().get_strict(code).unwrap_or(S::Latin); 3],
        })
    }

    /// Marks that scripts share belong to all.
    pub fn has(self, letter: char) -> bool {
        let script = CodePointMapData::<props::Script>::new().get(letter);
        self.0.contains(&script) || matches!(script, props::Script::Common | props::Script::Inherited)
    }
}

/// Not so for a country's code in a language's place, such as `jp`. Longer codes may be anybody's own.
pub fn names_a_language(locale: &Locale) -> bool {
    let mut id = LanguageIdentifier::from(identifier(locale).language);
    LocaleExpander::new_extended().maximize(&mut id);
    locale.language().len() > 2 || id.script.is_some()
}

pub(super) fn identifier(locale: &Locale) -> LanguageIdentifier {
    locale.as_str().parse().unwrap_or(LanguageIdentifier::UNKNOWN)
}

pub(super) fn is_right_to_left(id: &LanguageIdentifier) -> bool {
    LocaleDirectionality::new_common().is_right_to_left(id)
}

/// Roughly Chinese, Japanese or Korean: everything from the first of their blocks on.
pub fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

pub fn holds_right_to_left(text: &str) -> bool {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    let class = |letter| CodePointMapData::<BidiClass>::new().get(letter);
    text.chars().any(|letter| {
        letter >= FIRST_RIGHT_TO_LEFT
            && matches!(class(letter), BidiClass::RightToLeft | BidiClass::ArabicLetter)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lineage(tag: &str) -> Lineage {
        Lineage::of(&tag.parse().unwrap())
    }

    #[test]
    fn parents_come_from_cldr() {
        let chain = |tag| lineage(tag).chain.iter().map(Locale::to_string).collect::<Vec<_>>();
        assert_eq!(chain("es-MX"), ["es-MX", "es-419", "es"]);
        assert_eq!(chain("nb"), ["nb", "no"]);
        assert!(!chain("zh-TW").contains(&"zh".into()));
    }

    #[test]
    fn a_script_divides_a_family_and_a_region_does_not() {
        assert_eq!(lineage("pt").family, lineage("pt-PT").family);
        assert_ne!(lineage("zh-CN").family, lineage("zh-TW").family);
        assert_eq!(lineage("uk").full_tag, lineage("uk-UA").full_tag);
    }
}
