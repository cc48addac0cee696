//! The values that a message may use.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::json::{Fields, Text};

/// One level of a JSON value. A number keeps its digits.
#[derive(Clone, Debug)]
pub enum Value<'a> {
    Text(Cow<'a, str>),
    Number(&'a str),
    Bool(bool),
    List(Vec<&'a RawValue>),
    Null,
    /// An object, or a string that is not Unicode.
    Other,
}

impl<'a> Value<'a> {
    pub fn of(raw: &'a RawValue) -> Self {
        Self::of_json(raw.get())
    }

    /// `json` is one valid value.
    pub fn of_json(json: &'a str) -> Self {
        match json.as_bytes().first() {
            Some(b'"') if !json.contains('\\') => Self::Text(json[1..json.len() - 1].into()),
            Some(b'"') => serde_json::from_str(json).map_or(Self::Other, |Text(text)| Self::Text(text)),
            Some(b'-' | b'0'..=b'9') => Self::Number(json),
            Some(b'[') => serde_json::from_str(json).map_or(Self::Other, Self::List),
            Some(b't') => Self::Bool(true),
            Some(b'f') => Self::Bool(false),
            Some(b'n') => Self::Null,
            _ => Self::Other,
        }
    }

    /// The value as a machine would spell it, if it is a string, a number or a truth value.
    pub fn into_word(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Text(text) => Some(text),
            Self::Number(digits) => Some(digits.into()),
            Self::Bool(truth) => Some(if truth { "true" } else { "false" }.into()),
            Self::List(_) | Self::Null | Self::Other => None,
        }
    }
}

/// Whether a text has nothing to see.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| {
        c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    })
}

/// A descriptor's params and free text, by name.
#[derive(Clone, Debug, Default)]
pub struct Params<'a>(pub(super) Fields<'a>);

impl<'a> Params<'a> {
    /// Free text comes last, so it wins over a param of the same name.
    pub fn get(&self, name: &str) -> Option<&'a RawValue> {
        self.0.0.iter().rfind(|(param, _)| param == name).map(|(_, raw)| *raw)
    }

    pub fn set(&mut self, name: &'a str, value: &'a RawValue) {
        self.0.set(name, value);
    }
}
