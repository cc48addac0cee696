//! The named options of a catalog function, read once when its catalog loads.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    /// Holds the options that there are.
    Unknown(&'static [&'static str]),
    /// Holds the values that the option takes, in words.
    Invalid(String),
}

pub trait Options {
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError>;

    /// What is wrong with the options taken together.
    fn fault(&self) -> Option<&'static str> {
        None
    }
}

/// A grammatical case by CLDR's name. Nothing is the nominative.
pub type Case = Option<&'static str>;

/// For a function whose only option is `case`.
impl Options for Case {
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        *self = if name == "case" { case(value)? } else { return Err(OptionError::Unknown(&["case"])) };
        Ok(())
    }
}

pub(super) fn case(value: &str) -> Result<Case, OptionError> {
    const CASES: &str = "nominative accusative genitive dative instrumental locative prepositional vocative \
        ablative elative illative oblique partitive sociative terminative translative";
    let choices: Vec<_> =
        CASES.split(' ').map(|case| (case, Some(case).filter(|c| *c != "nominative"))).collect();
    one_of(value, &choices)
}

pub(super) fn one_of<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, OptionError> {
    choices.iter().find(|(word, _)| *word == value).map(|(_, choice)| *choice).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|(word, _)| format!("\"{word}\"")).collect();
        OptionError::Invalid(format!("one of {}", words.join(", ")))
    })
}

pub(super) fn within(value: &str, range: RangeInclusive<i16>) -> Result<i16, OptionError> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        OptionError::Invalid(format!("a whole number from {} to {}", range.start(), range.end()))
    })
}
