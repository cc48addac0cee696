//! Numbers, units, times and lists for one reader, from CLDR's data.

mod number;
mod number_options;
mod options;
mod tags;

use icu_provider::DataError;
use jiff::tz::TimeZone;

pub use number::{Number, PluralCategory};
pub use number_options::NumberOptions;
pub use options::{OptionError, Options};
pub use tags::{Lineage, holds_right_to_left};

use crate::model::{Locale, Units};

/// Whether a text is to be read or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Text,
    Speech,
}

/// One locale's formatters, for one time zone and unit system. Construction can fail; formatting cannot.
pub struct Formats {
    time_zone: TimeZone,
    units: Units,
    is_right_to_left: bool,
    numbers: number::Numbers,
}

impl Formats {
    pub fn new(locale: &Locale, time_zone: TimeZone, units: Units) -> Result<Self, DataError> {
        let id = tags::identifier(locale);
        Ok(Self {
            time_zone,
            units,
            is_right_to_left: tags::is_right_to_left(&id),
            numbers: number::Numbers::new(&id)?,
        })
    }

    pub fn time_zone(&self) -> &TimeZone {
        &self.time_zone
    }

    pub fn units(&self) -> Units {
        self.units
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }
}
