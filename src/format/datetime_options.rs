//! `Intl.DateTimeFormat`'s options, mapped to the nearest of ICU4X's sets of fields.

use icu_datetime::{
    fieldsets::builder::{DateFields, FieldSetBuilder},
    options::{Length, TimePrecision, YearStyle},
};
use jiff::civil::Time;

use super::{
    Case, Medium, Moment,
    options::{OptionError, Options, case, one_of},
};

const NAMES: &[&str] = &[
    "dateStyle",
    "timeStyle",
    "weekday",
    "year",
    "month",
    "day",
    "hour",
    "minute",
    "second",
    "hour12",
    "case",
];

/// In rising order of length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Width {
    Digits,
    Abbreviated,
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Clock {
    Hour,
    Minute,
    Second,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DateTimeOptions {
    year: bool,
    month: bool,
    day: bool,
    weekday: bool,
    width: Option<Width>,
    clock: Option<Clock>,
    pub(super) is_twelve_hour: Option<bool>,
    /// For a spoken clock time.
    pub case: Case,
}

impl DateTimeOptions {
    fn date_fields(&self) -> Option<DateFields> {
        use DateFields::*;
        Some(match (self.year, self.month, self.day, self.weekday) {
            (false, false, false, false) => return None,
            (false, false, false, true) => E,
            (true, false, false, false) if self.clock.is_none() => Y,
            (false, true, false, false) if self.clock.is_none() => M,
            (true, true, false, false) if self.clock.is_none() => YM,
            (false, false, true, false) => D,
            (false, false, true, true) => DE,
            (false, true, _, false) => MD,
            (false, true, _, true) => MDE,
            (true, _, _, false) => YMD,
            (true, _, _, true) => YMDE,
        })
    }

    /// What to show of a value. Nothing if only a time is asked of a bare date.
    pub(super) fn fitted(mut self, has_time: bool, medium: Medium) -> Option<Self> {
        if self.date_fields().is_none() && self.clock.is_none() {
            (self.year, self.month, self.day) = (true, true, true);
        }
        self.clock = self.clock.filter(|_| has_time);
        // A voice cannot tell what "3/1/27" is.
        if medium == Medium::Speech {
            self.width = Some(Width::Words);
        }
        (self.date_fields().is_some() || self.clock.is_some()).then_some(Self { case: None, ..self })
    }

    /// The clock time alone, if there is one.
    pub(super) fn clock_alone(self) -> Option<Self> {
        let Self { clock, width, is_twelve_hour, .. } = self;
        clock.map(|_| Self { clock, width, is_twelve_hour, ..Self::default() })
    }

    /// The date alone, if there is one.
    pub fn date_alone(self) -> Option<Self> {
        self.date_fields().map(|_| Self { clock: None, ..self })
    }

    /// Each alone, if they are all that there is.
    pub(super) fn weekday_and_clock(self) -> Option<(Self, Self)> {
        self.date_alone().filter(|_| self.date_fields() == Some(DateFields::E)).zip(self.clock_alone())
    }

    /// The moment's clock time, if it is shown, and without its minutes if they are not.
    pub fn time_shown(&self, moment: &Moment) -> Option<Time> {
        let time = moment.time?;
        if self.clock? == Clock::Hour { Time::new(time.hour(), 0, 0, 0).ok() } else { Some(time) }
    }

    pub(super) fn field_set(&self) -> FieldSetBuilder {
        let mut fields = FieldSetBuilder::new();
        fields.date_fields = self.date_fields();
        fields.year_style = (self.year && self.width.is_none()).then_some(YearStyle::Full);
        fields.length = Some(match self.width {
            _ if fields.date_fields.is_none() => Length::Medium,
            None | Some(Width::Digits) => Length::Short,
            Some(Width::Abbreviated) => Length::Medium,
            Some(Width::Words) => Length::Long,
        });
        fields.time_precision = self.clock.map(|clock| match clock {
            Clock::Hour => TimePrecision::Hour,
            Clock::Minute => TimePrecision::Minute,
            Clock::Second => TimePrecision::Second,
        });
        fields
    }
}

impl Options for DateTimeOptions {
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        use Width::*;
        let digits = [("numeric", None), ("2-digit", None)];
        let words = [("long", Some(Words)), ("short", Some(Abbreviated)), ("narrow", Some(Abbreviated))];
        let mut show = |field: fn(&mut Self) -> &mut bool, widths: &[(&str, Option<Width>)]| {
            self.width = self.width.max(one_of(value, widths)?);
            *field(self) = true;
            Ok(())
        };
        match name {
            "weekday" => return show(|options| &mut options.weekday, &words),
            "year" => return show(|options| &mut options.year, &digits),
            "month" => return show(|options| &mut options.month, &[&digits[..], &words].concat()),
            "day" => return show(|options| &mut options.day, &digits),
            "dateStyle" => {
                let styles = [("full", Words), ("long", Words), ("medium", Abbreviated), ("short", Digits)];
                self.width = self.width.max(Some(one_of(value, &styles)?));
                (self.year, self.month, self.day) = (true, true, true);
                self.weekday |= value == "full";
            }
            "timeStyle" => {
                let second = Clock::Second;
                let styles =
                    [("full", second), ("long", second), ("medium", second), ("short", Clock::Minute)];
                self.clock = Some(one_of(value, &styles)?);
            }
            "hour" | "minute" | "second" => {
                one_of(value, &digits)?;
                let clocks = [("hour", Clock::Hour), ("minute", Clock::Minute), ("second", Clock::Second)];
                self.clock = self.clock.max(Some(one_of(name, &clocks)?));
            }
            "hour12" => self.is_twelve_hour = Some(one_of(value, &[("true", true), ("false", false)])?),
            "case" => self.case = case(value)?,
            // Standard Fluent has these, and a message is better said without them than not at all.
            "timeZoneName" | "era" | "dayPeriod" | "fractionalSecondDigits" => {}
            _ => return Err(OptionError::Unknown(NAMES)),
        }
        Ok(())
    }
}
