//! Points in time, as machines write them.

use jiff::{SignedDuration, Timestamp};

/// RFC 3339 or epoch seconds. Milliseconds are refused, since as seconds they lie past the year 9999.
pub fn parse_instant(text: &str) -> Option<Timestamp> {
    match text.trim().parse::<f64>() {
        Ok(seconds) => Timestamp::from_duration(SignedDuration::try_from_secs_f64(seconds).ok()?).ok(),
        Err(_) => text.trim().parse().ok(),
    }
}
