//! Several things in a row.

use icu_list::ListFormatter;
use icu_locale::LanguageIdentifier;
use icu_provider::DataError;

use super::{
    Formats,
    options::{OptionError, Options, one_of},
};

#[derive(Clone, Copy, Debug, Default)]
pub enum ListOptions {
    #[default]
    Conjunction,
    Disjunction,
    /// The parts of one measure, such as hours and minutes.
    Unit,
    Lines,
}

impl Options for ListOptions {
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        use ListOptions::*;
        let types =
            [("conjunction", Conjunction), ("disjunction", Disjunction), ("unit", Unit), ("lines", Lines)];
        *self = if name == "type" {
            one_of(value, &types)?
        } else {
            return Err(OptionError::Unknown(&["type"]));
        };
        Ok(())
    }
}

/// One for each of `ListOptions` but the last.
pub(super) struct Lists([ListFormatter; 3]);

impl Lists {
    pub fn new(id: &LanguageIdentifier) -> Result<Self, DataError> {
        let (locale, wide) = (id.into(), Default::default());
        Ok(Self([
            ListFormatter::try_new_and(locale, wide)?,
            ListFormatter::try_new_or(locale, wide)?,
            ListFormatter::try_new_unit(locale, wide)?,
        ]))
    }
}

impl Formats {
    pub fn list(&self, items: &[String], options: ListOptions) -> String {
        match self.lists.0.get(options as usize) {
            Some(formatter) => formatter.format(items.iter()).to_string(),
            None => items.join("\n"),
        }
    }
}
