//! Dates and clock times.

use foldhash::HashMap;
use icu_calendar::{Date, Gregorian};
use icu_datetime::{
    DateTimeFormatterPreferences, FixedCalendarDateTimeFormatter,
    fieldsets::enums::CompositeDateTimeFieldSet, preferences::HourCycle,
};
use icu_time::{DateTime, Time};
use parking_lot::RwLock;

use super::{DateTimeOptions, Formats, Medium, Moment, number::written};

type Formatter = FixedCalendarDateTimeFormatter<Gregorian, CompositeDateTimeFieldSet>;

/// A formatter for each shape that a catalog has asked for. Options are literals, so there are few.
#[derive(Default)]
pub(super) struct DateTimes(RwLock<HashMap<DateTimeOptions, Option<Formatter>>>);

impl Formats {
    /// Nothing if only a time is asked of a bare date. In speech, `say_clock` words the clock time.
    pub fn datetime(
        &self,
        moment: &Moment,
        options: &DateTimeOptions,
        medium: Medium,
        say_clock: impl FnOnce(jiff::civil::Time) -> Option<String>,
    ) -> Option<String> {
        let options = options.fitted(moment.time.is_some(), medium)?;
        let (Medium::Speech, Some(clock_alone), Some(time)) =
            (medium, options.clock_alone(), options.time_shown(moment))
        else {
            return self.write_datetime(moment, options);
        };
        let written_clock = || self.write_datetime(moment, clock_alone);
        // Given a colon, some voices take the minutes for an hour.
        let spoken = say_clock(time).or_else(|| Some(written_clock()?.replace(':', " ")))?;
        if options == clock_alone {
            return Some(spoken);
        }
        Some(self.write_datetime(moment, options)?.replacen(&written_clock()?, &spoken, 1))
    }

    fn write_datetime(&self, moment: &Moment, options: DateTimeOptions) -> Option<String> {
        // ICU4X's pattern for a weekday with a time drops the zero of "9:05".
        if let Some((weekday, clock)) = options.weekday_and_clock() {
            return Some(
                [self.write_datetime(moment, weekday)?, self.write_datetime(moment, clock)?].join(" "),
            );
        }
        let (date, time) = (moment.date, moment.time.unwrap_or_default());
        let [month, day, hour, minute, second] =
            [date.month(), date.day(), time.hour(), time.minute(), time.second()].map(i8::unsigned_abs);
        let value = DateTime {
            date: Date::try_new_gregorian(date.year().into(), month, day).ok()?,
            time: Time::try_new(hour, minute, second, 0).ok()?,
        };
        let write = |formatter: &Option<Formatter>| Some(written(formatter.as_ref()?.format(&value)));
        if let Some(formatter) = self.datetimes.0.read().get(&options) {
            return write(formatter);
        }
        write(self.datetimes.0.write().entry(options).or_insert_with(|| self.datetime_formatter(options)))
    }

    fn datetime_formatter(&self, options: DateTimeOptions) -> Option<Formatter> {
        let mut preferences = DateTimeFormatterPreferences::from(&self.id);
        preferences.hour_cycle =
            options.is_twelve_hour.map(|twelve| if twelve { HourCycle::H12 } else { HourCycle::H23 });
        Formatter::try_new(preferences, options.field_set().build_composite_datetime().ok()?).ok()
    }
}
