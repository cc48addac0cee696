//! A point in time as machines write it, placed on one reader's calendar and clock.

use jiff::{
    Timestamp,
    civil::{Date, Time},
    fmt::temporal::Pieces,
    tz::TimeZone,
};

use crate::model::parse_instant;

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
        if let Some(instant) = parse_instant(text) {
            let local = zone.to_datetime(instant);
            return Some(Self { date: local.date(), time: Some(local.time()), instant });
        }
        let pieces = Pieces::parse(text.trim()).ok()?;
        let (date, time) = (pieces.date(), pieces.time());
        let instant = zone.to_timestamp(date.to_datetime(time.unwrap_or_default())).ok()?;
        Some(Self { date, time, instant })
    }

    /// Calendar days from the reader's today.
    pub fn days_from(&self, now: Timestamp, zone: &TimeZone) -> i64 {
        self.date.duration_since(zone.to_datetime(now).date()).as_hours() / 24
    }
}
