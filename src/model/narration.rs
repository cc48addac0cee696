//! What rendering gives.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Locale, Problem};

/// A descriptor put into words for one reader.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Narration {
    /// The language that the text is really in.
    #[schema(value_type = String, example = "uk")]
    pub locale: Locale,
    pub text: String,
    pub title: Option<String>,
    /// The text as a voice should get it. Events only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speech: Option<String>,
    /// Changes whenever a catalog does.
    #[schema(value_type = String)]
    pub catalog_version: Arc<str>,
    pub fallback: Option<Fallback>,
    /// The state of the free text. Events only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub translation: Option<Translation>,
}

impl Narration {
    /// The last resort, for when no catalog can say what went wrong.
    pub fn of_problem(problem: &Problem, catalog_version: &str) -> Self {
        Self {
            locale: Locale::english(),
            text: problem.to_string(),
            title: None,
            speech: None,
            catalog_version: catalog_version.into(),
            fallback: None,
            translation: None,
        }
    }

    pub fn to_json(&self) -> String {
        String::from_utf8(self.json_between(&[], "")).unwrap_or_default()
    }

    /// One buffer for all of a reply.
    pub(super) fn json_between(&self, before: &[&str], after: &str) -> Vec<u8> {
        let known = before.iter().copied().chain(self.speech.as_deref()).map(str::len).sum::<usize>()
            + self.text.len();
        let mut json = Vec::with_capacity(known + 256);
        before.iter().for_each(|part| json.extend_from_slice(part.as_bytes()));
        // Writing to memory cannot fail.
        let _ = serde_json::to_writer(&mut json, self);
        json.extend_from_slice(after.as_bytes());
        json
    }
}

/// Why a text is not the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fallback {
    /// The whole message came from another language, with that language's grammar.
    Locale,
    /// No catalog has the key, so the text is a generic sentence.
    UnknownKey,
    /// A param is missing or unusable, so the text is a generic sentence.
    InvalidParams,
}

/// The state of an event's free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Translation {
    /// There is nothing to translate.
    None,
    Done,
    Pending,
    Failed,
    /// No LLM is set up, or the reader's language is not one of `--languages`, so the prose is in its source language.
    Off,
}
