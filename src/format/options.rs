//! The named options of a catalog function, read once when its catalog loads.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    Unknown,
    /// Holds the values that the option takes, in words.
    Invalid(String),
}

pub trait Options {
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError>;
}

/// A function with no options.
impl Options for () {
    fn set(&mut self, _: &str, _: &str) -> Result<(), OptionError> {
        Err(OptionError::Unknown)
    }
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
