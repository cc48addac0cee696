//! How long ago, or how soon.

use icu_experimental::relativetime::{RelativeTimeFormatter, RelativeTimeFormatterOptions, options::Numeric};
use icu_locale::LanguageIdentifier;
use icu_provider::DataError;
use jiff::Timestamp;
use writeable::Writeable;

use super::{Formats, Moment};

const DAY: i64 = 86_400;
/// Closer than this is "now": the sender's clock differs from ours by about as much.
const NOW_SECONDS: i64 = 5;

pub(super) struct Relatives {
    /// Each with its length in seconds, and the count at which the next takes over.
    units: [(RelativeTimeFormatter, i64, i64); 6],
    now: RelativeTimeFormatter,
    calendar_day: RelativeTimeFormatter,
}

impl Relatives {
    pub fn new(id: &LanguageIdentifier) -> Result<Self, DataError> {
        use RelativeTimeFormatter as F;
        let (locale, counted) = (id.into(), RelativeTimeFormatterOptions::default());
        let worded = counted.with_numeric(Numeric::Auto);
        Ok(Self {
            units: [
                (F::try_new_long_second(locale, counted)?, 1, 60),
                (F::try_new_long_minute(locale, counted)?, 60, 60),
                (F::try_new_long_hour(locale, counted)?, 3600, 24),
                (F::try_new_long_day(locale, counted)?, DAY, 31),
                (F::try_new_long_month(locale, counted)?, 2_629_746, 12),
                (F::try_new_long_year(locale, counted)?, 31_556_952, i64::MAX),
            ],
            now: F::try_new_long_second(locale, worded)?,
            calendar_day: F::try_new_long_day(locale, worded)?,
        })
    }

    fn nearest(&self, seconds: i64) -> (&RelativeTimeFormatter, i64) {
        let count = |size: i64| seconds.signum() * ((seconds.abs() + size / 2) / size);
        let unit = self.units.iter().find(|(_, size, limit)| count(*size).abs() < *limit);
        match unit {
            Some((formatter, size, _)) if seconds.abs() >= NOW_SECONDS => (formatter, count(*size)),
            _ => (&self.now, 0),
        }
    }
}

impl Formats {
    /// In the nearest whole unit. A bare date counts in calendar days, as in "tomorrow".
    pub fn relative(&self, moment: &Moment, now: Timestamp) -> String {
        let days = moment.days_from(now, &self.time_zone);
        let (formatter, count) = match moment.time {
            Some(_) => {
                self.relatives.nearest(moment.instant.duration_since(now).as_secs_f64().round() as i64)
            }
            None if days.abs() <= 2 => (&self.relatives.calendar_day, days),
            None => self.relatives.nearest(days * DAY),
        };
        formatter.format(count.into()).write_to_string().into_owned()
    }
}
