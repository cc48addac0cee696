//! The part of the day in which a person is not to be disturbed.

use std::str::FromStr;

use jiff::civil::Time;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuietHours {
    from: Time,
    until: Time,
}

impl QuietHours {
    pub fn contain(self, time: Time) -> bool {
        if self.from < self.until {
            (self.from..self.until).contains(&time)
        } else {
            time >= self.from || time < self.until
        }
    }
}

impl FromStr for QuietHours {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let times =
            text.split_once(['-', '–', '—']).and_then(|(from, until)| Some((time(from)?, time(until)?)));
        match times.ok_or("expected two times on the 24-hour clock, such as 22:00-07:00")? {
            (from, until) if from == until => Err("quiet hours cannot end when they start"),
            (from, until) => Ok(Self { from, until }),
        }
    }
}

/// `7`, `7:30` or `07:30:00`. `24:00` is midnight.
fn time(text: &str) -> Option<Time> {
    let parts: Vec<i8> = text.trim().split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let part = |index| parts.get(index).copied().unwrap_or(0);
    match (part(0), part(1), part(2)) {
        _ if parts.len() > 3 => None,
        (24, 0, 0) => Some(Time::midnight()),
        (hour, minute, second) => Time::new(hour, minute, second, 0).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quiet_among(hours: &str, times: &str) -> String {
        let hours: QuietHours = hours.parse().unwrap();
        times.split(' ').filter(|text| hours.contain(time(text).unwrap())).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn they_include_their_start_and_not_their_end() {
        let day = "0:00 6:59 7:00 13:30 21:59 22:00 23:59";
        assert_eq!(quiet_among("22:00-07:00", day), "0:00 6:59 22:00 23:59");
        assert_eq!(quiet_among(" 7 – 22:00:00", day), "7:00 13:30 21:59");
        assert_eq!(quiet_among("22:00-24:00", day), "22:00 23:59");
    }

    #[test]
    fn what_is_not_two_different_times_is_refused() {
        for text in ["22:00", "10pm-7am", "22:00-25:00", "8:00-08:00", "22:60-7", "1-2-3"] {
            assert!(text.parse::<QuietHours>().is_err(), "{text}");
        }
    }
}
