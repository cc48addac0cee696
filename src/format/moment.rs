//! A point in time as machines write it, placed on one reader's calendar and clock.

use jiff::{
    Timestamp,
    civil::{Date, Time},
    fmt::temporal::Pieces,
    tz::TimeZone,
};

use crate::model::parse_instant;

/// March 1973. A smaller number is a count, a year or a date such as 20270106, and not epoch seconds.
const EARLIEST_EPOCH: f64 = 1e8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub date: Date,
    /// A bare date has none, and is the same day in every zone.
    pub time: Option<Time>,
    /// For a bare date, its start.
    pub instant: Timestamp,
}

impl Moment {
    /// RFC 3339, epoch seconds, a bare date, or a date and time with no offset, which is taken as local.
    pub fn parse(text: &str, zone: &TimeZone) -> Option<Self> {
        if text.trim().parse().is_ok_and(|seconds: f64| seconds < EARLIEST_EPOCH) {
            return None;
        }
        if let Some(instant) = parse_instant(text) {
            let local = zone.to_datetime(instant);
            return Some(Self { date: local.date(), time: Some(local.time()), instant });
        }
        let pieces = Pieces::parse(text.trim()).ok()?;
        let (date, time) = (pieces.date(), pieces.time());
        let instant = zone.to_timestamp(date.to_datetime(time.unwrap_or_default())).ok()?;
        Some(Self { date, time, instant })
    }

    /// Whether this is a zero, which machines write for "no time".
    pub fn is_unset(text: &str) -> bool {
        let text = text.trim();
        text.parse() == Ok(0.0) || text.starts_with("0001-01-01") || text.starts_with("1970-01-01T00:00:00")
    }

    /// Calendar days from the reader's today.
    pub fn days_from(&self, now: Timestamp, zone: &TimeZone) -> i64 {
        self.date.duration_since(zone.to_datetime(now).date()).as_hours() / 24
    }
}
