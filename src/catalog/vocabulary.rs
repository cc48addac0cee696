//! Words that functions take from the catalog, so that a language is only files: the `label-*` messages for
//! machine codes, and the `format-*` messages for phrases around times. Each has attributes and no value.

use std::borrow::Cow;

use jiff::civil::Time;
use serde::Serialize;

use super::{call::Fault, scope::Voice};
use crate::format::{Case, DateTimeOptions, ListOptions, Medium, Moment};

pub const WHEN: &str = "format-when";
pub const SPAN: &str = "format-span";
const CLOCK: &str = "format-clock";
const DURATION: &str = "format-duration";
const NUMBER: &str = "format-number";
pub const LABEL_PREFIX: &str = "label-";

/// Further off, a weekday alone does not say which day is meant.
const NEAR_DAYS: std::ops::Range<i64> = -1..6;

/// A time as it was written, and as the reader has it.
type Written<'a> = (Cow<'a, str>, Moment);

pub fn is_vocabulary(id: &str, has_value: bool) -> bool {
    !has_value
        && [LABEL_PREFIX, "format-", super::panel::PANEL_PREFIX].iter().any(|prefix| id.starts_with(prefix))
}

pub fn label_id(kind: &str) -> String {
    [LABEL_PREFIX, kind].concat()
}

fn json(value: impl Serialize) -> Option<String> {
    serde_json::to_string(&value).ok()
}

impl Voice {
    /// An attribute of a message. In speech, `.speech-<name>` comes first.
    fn phrase(&self, id: &str, name: &str, param: impl Fn(&str) -> Option<String>) -> Result<String, Fault> {
        let is_spoken = |attribute: &str| {
            self.medium == Medium::Speech && attribute.strip_prefix("speech-") == Some(name)
        };
        let said = self.say(
            id,
            |message| {
                let spoken = message.attributes().find(|attribute| is_spoken(attribute.id()));
                let written =
                    || message.attributes().find(|attribute| attribute.id().eq_ignore_ascii_case(name));
                Some(spoken.or_else(written)?.value())
            },
            param,
        );
        said.unwrap_or(Err(Fault::NoText))
    }

    pub fn label(&self, kind: &str, code: &str, case: Case) -> String {
        let find = |kind: &str, code: &str| {
            let (id, name) = (label_id(kind), code.trim().to_lowercase().replace([' ', '-', '.'], "_"));
            let word = |name: &str| self.phrase(&id, name, |_| None).ok();
            case.and_then(|case| word(&format!("{name}-{case}"))).or_else(|| word(&name))
        };
        find(kind, code).unwrap_or_else(|| match code.split_once('_') {
            // One set of codes may hold another, as `pattern_bull_flag` does.
            Some((inner, rest))
                if inner != kind && !rest.is_empty() && self.language.has(&label_id(inner)) =>
            {
                find(inner, rest).unwrap_or_else(|| humanized(rest))
            }
            _ => humanized(code),
        })
    }

    /// Nothing if only a time is asked of a bare date.
    pub fn datetime(&self, moment: &Moment, options: &DateTimeOptions) -> Option<String> {
        let write = |options: &DateTimeOptions| {
            self.formats.datetime(moment, options, self.medium, |time| self.clock(time, options.case))
        };
        // CLDR's word between a date and its time does not agree with a clock time in words.
        if self.medium == Medium::Speech
            && let (Some(date), Some(time)) = (options.date_alone(), options.time_shown(moment))
            && let written = moment.date.to_datetime(time).to_string().into()
            && let Ok(at) = self.when(&(written, Moment { time: Some(time), ..*moment }), "at")
        {
            return Some(format!("{} {at}", write(&date)?));
        }
        write(options)
    }

    pub fn when(&self, (written, moment): &Written<'_>, phrase: &str) -> Result<String, Fault> {
        const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
        let days_off = || moment.days_from(self.now, self.formats.time_zone());
        self.phrase(WHEN, phrase, |name| match name {
            "time" => json(written),
            "weekday" => json(WEEKDAYS.get(moment.date.weekday().to_monday_zero_offset() as usize)),
            "is_near" => json(NEAR_DAYS.contains(&days_off())),
            "is_today" => json(days_off() == 0),
            _ => clock_param(name, moment.time?),
        })
    }

    /// An end that is not after the start is no end: sources put a message's expiry or a zero there.
    pub fn span(&self, from: &Written<'_>, to: Option<&Written<'_>>) -> Result<String, Fault> {
        let start = from.1;
        let shape = match to {
            Some((_, end)) if end.date == start.date && end.time.is_none() => return self.when(from, "on"),
            Some((_, end)) if end.instant <= start.instant => "open",
            Some((_, end)) if end.date != start.date => "days",
            Some(to) if start.time.is_none() => return self.when(to, "until"),
            Some(_) => "same_day",
            None => "open",
        };
        self.phrase(SPAN, shape, |name| match name {
            "from" => json(&from.0),
            "to" => json(&to?.0),
            _ => None,
        })
    }

    /// A clock time as it is said, if the catalog has a way.
    pub fn clock(&self, time: Time, case: Case) -> Option<String> {
        let param = |name: &str| {
            if name == "case" { json(case.unwrap_or("nominative")) } else { clock_param(name, time) }
        };
        self.phrase(CLOCK, "spoken", param).ok()
    }

    /// Puts a word for the plus sign of a spoken amount.
    pub fn plus(&self, amount: String) -> String {
        let signed = amount
            .split_once('+')
            .filter(|(before, _)| self.medium == Medium::Speech && !before.contains(char::is_numeric));
        let worded = signed.and_then(|(before, rest)| {
            Some(before.to_owned() + &self.phrase(NUMBER, "plus", |_| json(rest)).ok()?)
        });
        worded.unwrap_or(amount)
    }

    pub fn duration(&self, mut parts: Vec<String>) -> String {
        let [larger, smaller] = &parts[..] else { return parts.pop().unwrap_or_default() };
        let pair =
            self.phrase(DURATION, "pair", |name| json(if name == "larger" { larger } else { smaller }));
        pair.unwrap_or_else(|_| self.formats.list(&parts, ListOptions::Unit))
    }
}

fn clock_param(name: &str, time: Time) -> Option<String> {
    match name {
        "hour" => json(time.hour()),
        "hour12" => json((time.hour() + 11) % 12 + 1),
        "minute" => json(time.minute()),
        "minute_tens" => json(time.minute() / 10),
        "period" => json(match time.hour() {
            0 => "midnight",
            1..=5 => "night",
            6..=11 => "morning",
            12 => "noon",
            13..=17 => "afternoon",
            18..=20 => "evening",
            _ => "late",
        }),
        _ => None,
    }
}

/// `STRONG_BUY` is "strong buy". A short word in capitals, such as `NFT`, stays so.
fn humanized(code: &str) -> String {
    let words: Vec<_> = code.split(['_', ' ']).filter(|word| !word.is_empty()).collect();
    match words.join(" ") {
        text if text.is_empty() => code.into(),
        text if text.len() > 3 && !text.contains(char::is_lowercase) => text.to_lowercase(),
        text => text,
    }
}
