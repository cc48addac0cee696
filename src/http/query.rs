//! What a URL says: its last segment, its query, and the part of the log that a query selects.

use std::borrow::Cow;

use axum::http::Uri;
use percent_encoding::percent_decode_str;

use crate::{
    model::{Expected, KeyPattern, Problem, excerpt, limits},
    narrate::Filter,
};

/// Names that choose the reader, on every route.
pub(super) const READER_NAMES: [&str; 2] = ["locale", "person"];
pub(super) const USUAL_PAGE: usize = 100;
/// Each value of a filter is tried on every event that is scanned.
const FILTER_VALUES: usize = 100;

pub(super) fn last_segment(uri: &Uri) -> Result<Cow<'_, str>, Problem> {
    segment_from_end(uri, 0)
}

pub(super) fn segment_from_end(uri: &Uri, back: usize) -> Result<Cow<'_, str>, Problem> {
    decode(uri.path().rsplit('/').nth(back).unwrap_or_default())
}

pub(super) fn pairs(uri: &Uri) -> Result<form_urlencoded::Parse<'_>, Problem> {
    let query = uri.query().unwrap_or_default();
    // The parser would put U+FFFD for bytes that are not UTF-8, and we would narrate that.
    decode(query)?;
    Ok(form_urlencoded::parse(query.as_bytes()))
}

/// Of one name. An empty one is unset.
pub(super) fn value(uri: &Uri, wanted: &str) -> Result<Option<String>, Problem> {
    Ok(pairs(uri)?.find(|(name, value)| name == wanted && !value.is_empty()).map(|(_, value)| value.into()))
}

fn decode(encoded: &str) -> Result<Cow<'_, str>, Problem> {
    percent_decode_str(encoded).decode_utf8().map_err(|_| Problem::NotText)
}

pub(super) fn invalid(name: &str, expected: Expected) -> Problem {
    Problem::InvalidQuery { name: excerpt(name), expected }
}

pub(super) fn seq(name: &str, value: &str) -> Result<u64, Problem> {
    value.parse().map_err(|_| invalid(name, Expected::WholeNumber))
}

pub(super) fn page_size(name: &str, value: &str) -> Result<usize, Problem> {
    value
        .parse()
        .ok()
        .filter(|limit| (1..=limits::ITEMS).contains(limit))
        .ok_or_else(|| invalid(name, Expected::PageSize))
}

/// Which events a reader of the log wants.
#[derive(Default)]
pub(super) struct Selection {
    pub after: Option<u64>,
    pub before: Option<u64>,
    pub limit: Option<usize>,
    pub filter: Filter,
}

impl Selection {
    /// An unknown name is refused: a misspelled filter would otherwise select everything.
    pub fn parse(uri: &Uri) -> Result<Self, Problem> {
        let mut selection = Self::default();
        // Forms and templates send an empty value for one that is not set.
        for (name, value) in pairs(uri)?.filter(|(_, value)| !value.is_empty()) {
            selection.add(&name, &value)?;
            let Filter { keys, severities, subjects } = &selection.filter;
            if keys.len() + severities.len() + subjects.len() > FILTER_VALUES {
                return Err(Problem::TooManyItems { limit: FILTER_VALUES });
            }
        }
        Ok(selection)
    }

    fn add(&mut self, name: &str, value: &str) -> Result<(), Problem> {
        let listed = value.split(',').map(str::trim);
        match name {
            "after" => self.after = Some(seq(name, value)?),
            "before" => self.before = Some(seq(name, value)?),
            "limit" => self.limit = Some(page_size(name, value)?),
            "key" => {
                for pattern in listed {
                    let pattern =
                        KeyPattern::parse(pattern).map_err(|_| invalid(name, Expected::KeyPattern))?;
                    self.filter.keys.push(pattern);
                }
            }
            "severity" => {
                for severity in listed {
                    self.filter
                        .severities
                        .push(severity.parse().map_err(|_| invalid(name, Expected::Severity))?);
                }
            }
            // A subject may hold commas.
            "subject" => self.filter.subjects.push(value.to_owned()),
            _ if READER_NAMES.contains(&name) => {}
            _ => return Err(invalid(name, Expected::Absent)),
        }
        Ok(())
    }
}
