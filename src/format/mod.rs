//! Numbers, units, times and lists for one reader, from CLDR's data.

mod datetime;
mod datetime_options;
mod duration;
mod list;
mod markup;
mod moment;
mod money;
mod number;
mod number_options;
mod options;
mod plurals;
mod quantity;
mod relative;
mod speech;
mod tags;
mod words;

use icu_casemap::{
    CaseMapper,
    options::{TitlecaseOptions, TrailingCase},
};
use icu_locale::LanguageIdentifier;
use icu_provider::DataError;
use jiff::tz::TimeZone;

pub use datetime_options::DateTimeOptions;
pub use duration::DurationOptions;
pub use list::ListOptions;
pub use moment::Moment;
pub use number::{Number, PluralCategory};
pub use number_options::NumberOptions;
pub use options::{Case, OptionError, Options};
pub use plurals::Plurals;
pub use speech::speakable;
pub use tags::{Lineage, Script, holds_right_to_left, is_wide, names_a_language};

use crate::model::{Locale, Units};

/// Whether a text is to be read or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Text,
    Speech,
}

/// One locale's formatters, for one time zone and unit system. Construction can fail; formatting cannot.
pub struct Formats {
    id: LanguageIdentifier,
    lineage: Lineage,
    time_zone: TimeZone,
    units: Units,
    is_right_to_left: bool,
    numbers: number::Numbers,
    words: words::Words,
    currencies: money::Currencies,
    datetimes: datetime::DateTimes,
    relatives: relative::Relatives,
    lists: list::Lists,
}

impl Formats {
    pub fn new(locale: &Locale, time_zone: TimeZone, units: Units) -> Result<Self, DataError> {
        let (id, lineage) = (tags::identifier(locale), Lineage::of(locale));
        Ok(Self {
            time_zone,
            units,
            is_right_to_left: tags::is_right_to_left(&id),
            numbers: number::Numbers::new(&id)?,
            words: words::Words::new(&lineage),
            currencies: money::Currencies::new(&id)?,
            datetimes: datetime::DateTimes::default(),
            relatives: relative::Relatives::new(&id)?,
            lists: list::Lists::new(&id)?,
            id,
            lineage,
        })
    }

    pub fn lineage(&self) -> &Lineage {
        &self.lineage
    }

    pub fn time_zone(&self) -> &TimeZone {
        &self.time_zone
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// For the start of a sentence. A first word with a spelling of its own, such as "iPhone" or
    /// "light.hall", is left alone.
    pub fn capitalize(&self, text: &str) -> String {
        let (first_word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        if !first_word.starts_with(char::is_lowercase)
            || first_word.contains(char::is_uppercase)
            || is_entity_id(first_word.trim_end_matches([',', ':', '.']))
        {
            return text.into();
        }
        let mut options = TitlecaseOptions::default();
        options.trailing_case = Some(TrailingCase::Unchanged);
        CaseMapper::new()
            .titlecase_segment_with_only_case_data_to_string(first_word, &self.id, options)
            .into_owned()
            + rest
    }
}

/// Whether this has the shape of Home Assistant's ids, such as `binary_sensor.door_2`.
pub fn is_entity_id(text: &str) -> bool {
    let is_slug =
        |part: &str| !part.is_empty() && part.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    text.starts_with(char::is_alphabetic)
        && text.split_once('.').is_some_and(|(domain, object)| is_slug(domain) && is_slug(object))
}
