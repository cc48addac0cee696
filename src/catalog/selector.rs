//! Choosing a variant: by word, by exact number, or by the plural category of the digits shown.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use super::{
    call::{Arguments, Fault},
    function::Function,
    names::broader_gender,
    scope::Voice,
};
use crate::{
    format::{Number, NumberOptions, PluralCategory},
    model::Expected,
};

#[derive(Clone, Debug)]
pub struct Selector {
    keys: Vec<Key>,
}

#[derive(Clone, Debug)]
struct Key {
    word: Box<str>,
    number: Option<Number>,
    category: Option<PluralCategory>,
}

impl Selector {
    pub fn new<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let key = |word: &str| Key {
            word: word.into(),
            number: Number::parse(word),
            category: PluralCategory::get_for_cldr_string(word),
        };
        Self { keys: words.map(key).collect() }
    }

    /// What the rewritten catalog calls the variant at `index`.
    pub fn variant_name(index: usize) -> Cow<'static, str> {
        let usual = ["v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7"].get(index);
        usual.map_or_else(|| format!("v{index}").into(), |name| Cow::Borrowed(*name))
    }

    /// `other` alone proves nothing: it is also the usual default among words.
    pub fn counts(&self) -> bool {
        self.keys
            .iter()
            .any(|key| key.number.is_some() || key.category.is_some_and(|c| c != PluralCategory::Other))
    }

    pub fn has_words(&self) -> bool {
        self.keys.iter().any(|key| key.number.is_none() && key.category.is_none())
    }

    /// The categories that have a variant, if this makes words agree: it has a category, or singles out one.
    /// Singling out zero does not, and nor does an enumeration such as `[1] [2]`.
    pub fn plural_categories(&self) -> Option<Vec<PluralCategory>> {
        let categories: Vec<_> = self.keys.iter().filter_map(|key| key.category).collect();
        let numbers =
            self.keys.iter().filter_map(|key| key.number.clone()).filter(|number| *number != 0.into());
        let agrees = categories.iter().any(|c| *c != PluralCategory::Other) || numbers.eq([Number::from(1)]);
        (agrees && !self.has_words()).then_some(categories)
    }

    /// The name of the variant to use, or nothing for the default.
    pub fn choose(
        &self,
        function: &Function,
        arguments: &Arguments<'_>,
        voice: &Voice,
    ) -> Result<FluentValue<'static>, Fault> {
        let by_number = |number: &Number, options: &NumberOptions| {
            let (shown, category) = voice.formats.classify(number, options);
            self.find(|key| key.number.as_ref() == Some(&shown))
                .or_else(|| self.find(|key| key.category == Some(category)))
        };
        let chosen = match function {
            Function::Print if arguments.is_omitted(0) => None,
            Function::Print if self.counts() => match arguments.number(0) {
                Ok(number) => by_number(&number, &NumberOptions::default()),
                Err(_) if self.has_words() => self.by_word(&arguments.word(0)?),
                // Standard Fluent lets a caller name the category.
                Err(_) => {
                    Some(arguments.read(0, Expected::Number, |word| self.find(|key| *key.word == word))?)
                }
            },
            Function::Print => self.by_word(&arguments.word(0)?),
            _ => match function.amount(arguments, voice)? {
                Some((number, options)) => by_number(&number, &options),
                None => {
                    let word = function.apply(arguments, voice)?;
                    self.by_word(&word).or_else(|| self.by_word(broader_gender(&word)?))
                }
            },
        };
        Ok(chosen.map_or(FluentValue::None, |index| Self::variant_name(index).into()))
    }

    /// Machines differ on letter case: a template gives `True`, and JSON `true`.
    fn by_word(&self, word: &str) -> Option<usize> {
        self.find(|key| *key.word == *word).or_else(|| self.find(|key| key.word.eq_ignore_ascii_case(word)))
    }

    fn find(&self, is_wanted: impl Fn(&Key) -> bool) -> Option<usize> {
        self.keys.iter().position(is_wanted)
    }
}
