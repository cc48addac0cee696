//! Everything that can be wrong with a request. Each problem is itself a descriptor, narrated like any other.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{Descriptor, Locale, Narration, limits};

pub(super) const PROBLEM_TYPE: &str = "urn:iris-narrator:problem:";

/// Declares each problem once: its code, HTTP status, params and the English line that logs get.
macro_rules! problems {
    ($($status:literal $code:literal $name:ident $({ $($field:ident: $type:ty),* })? => $log:literal;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
        #[serde(untagged)]
        pub enum Problem {
            $(#[error($log)] $name $({ $($field: $type),* })?),*
        }

        impl Problem {
            pub const CODES: &[&str] = &[$($code),*];

            pub fn code(&self) -> &'static str {
                match self { $(Self::$name { .. } => $code),* }
            }

            pub fn status(&self) -> u16 {
                match self { $(Self::$name { .. } => $status),* }
            }
        }
    };
}

problems! {
    400 "malformed_json" MalformedJson { line: usize, column: usize, cause: String }
        => "the JSON is malformed at line {line}, column {column}: {cause}";
    400 "not_text" NotText => "the input is not UTF-8 text";
    400 "invalid_query" InvalidQuery { name: String, expected: Expected } => "{name:?} must be {expected}";
    400 "malformed_tmx" MalformedTmx { line: usize, cause: String } => "the TMX is malformed at line {line}: {cause}";
    400 "invalid_path" InvalidPath { path: String } => "{path:?} is no file that is read in the config folder";
    401 "unauthorized" Unauthorized => "the token is missing or wrong";
    403 "origin_not_allowed" OriginNotAllowed { origin: String } => "the origin {origin:?} is not allowed";
    403 "host_not_allowed" HostNotAllowed { host: String } => "the host {host:?} is not allowed";
    404 "not_found" NotFound => "there is nothing at this path";
    404 "event_not_found" EventNotFound { id: String } => "there is no event {id:?}";
    404 "unknown_policy" UnknownPolicy { policy: String } => "there is no policy {policy:?}";
    404 "unknown_person" UnknownPerson { id: String } => "there is no person {id:?}";
    404 "unknown_hook" UnknownHook { rule: String } => "no rule file named {rule:?} takes a webhook";
    404 "operation_not_found" OperationNotFound { id: String } => "there is no operation {id:?}";
    404 "translation_not_found" TranslationNotFound => "the memory has no such translation";
    405 "method_not_allowed" MethodNotAllowed => "this path does not take this method";
    408 "request_timeout" RequestTimeout => "the request took too long to arrive";
    409 "conflict" Conflict { id: String } => "the id {id:?} belongs to an event with other content";
    409 "file_changed" FileChanged => "the file has changed meanwhile";
    413 "body_too_large" BodyTooLarge { limit: usize } => "the input is larger than {limit} bytes";
    413 "event_too_large" EventTooLarge { limit: usize } => "the event is larger than {limit} bytes";
    413 "too_many_items" TooManyItems { limit: usize } => "there are more than {limit} items";
    422 "too_deep" TooDeep { limit: usize } => "the JSON is nested more than {limit} levels deep";
    422 "not_an_object" NotAnObject => "a JSON object is expected";
    422 "not_an_array" NotAnArray => "a JSON array is expected";
    422 "empty_text" EmptyText => "there is no text to say";
    422 "missing_field" MissingField { field: String } => "the field {field} is missing";
    422 "duplicate_field" DuplicateField { field: String } => "the field {field} is given twice";
    422 "invalid_field" InvalidField { field: String, expected: Expected } => "{field} must be {expected}";
    422 "invalid_key" InvalidKey { key: String } => "{key:?} is not a message key";
    422 "unknown_key" UnknownKey { key: String } => "no catalog has the message {key}";
    422 "missing_param" MissingParam { key: String, param: String } => "{key} needs the param {param}";
    422 "invalid_param" InvalidParam { key: String, param: String, expected: Expected }
        => "the param {param} of {key} must be {expected}";
    422 "empty_message" EmptyMessage { key: String } => "{key} has no text for these params";
    422 "placeholders_differ" PlaceholdersDiffer { source_text: String }
        => "a translation must have each value of {source_text:?} once";
    422 "translation_rejected" TranslationRejected { flaw: String } => "the translation fails the check {flaw}";
    422 "file_invalid" FileInvalid { line: usize, column: usize, cause: String } => "the file has a fault at line {line}: {cause}";
    422 "rule_failed" RuleFailed { rule: String, cause: String } => "the rule {rule} failed: {cause}";
    422 "own_output" OwnOutput => "this is the narrator's own output, not an event";
    422 "retained_input" RetainedInput => "a retained message is old news, and is not announced";
    500 "internal" Internal => "something went wrong inside the service";
    503 "too_many_streams" TooManyStreams { limit: usize } => "{limit} streams are open already";
    503 "home_assistant_unavailable" HomeAssistantUnavailable => "Home Assistant is not connected";
    503 "queue_full" QueueFull => "too much waits to be translated";
    503 "store_unavailable" StoreUnavailable => "the event log cannot be used now";
    507 "file_unwritable" FileUnwritable { cause: String } => "the file cannot be written: {cause}";
    507 "memory_full" MemoryFull => "the memory has no room for more corrections";
}

impl Problem {
    pub fn invalid_field(field: &str, expected: Expected) -> Self {
        Self::InvalidField { field: field.into(), expected }
    }

    pub fn missing_field(field: &str) -> Self {
        Self::MissingField { field: field.into() }
    }

    pub fn unknown_policy(policy: &str) -> Self {
        Self::UnknownPolicy { policy: excerpt(policy) }
    }

    pub fn operation_not_found(id: &str) -> Self {
        Self::OperationNotFound { id: excerpt(id) }
    }

    pub fn event_not_found(id: &str) -> Self {
        Self::EventNotFound { id: excerpt(id) }
    }

    pub fn params(&self) -> Box<RawValue> {
        let params = serde_json::value::to_raw_value(self).ok().filter(|params| params.get() != "null");
        params.or_else(|| RawValue::from_string("{}".into()).ok()).unwrap_or_default()
    }

    pub fn message_key(&self) -> String {
        format!("error.{}", self.code())
    }

    pub fn descriptor(&self) -> Result<Descriptor, Problem> {
        Descriptor::new(&self.message_key(), &self.params())
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        Self::MalformedJson { line, column, cause: excerpt(cause) }
    }
}

/// The start of a caller's text, so that an error stays small whatever it quotes.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(limits::KEY_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// What a value should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Expected {
    #[error("text")]
    Text,
    #[error("a number")]
    Number,
    #[error("a whole number, zero or more")]
    WholeNumber,
    #[error("a whole number from 1 to 1000")]
    PageSize,
    #[error("an RFC 3339 time or epoch seconds")]
    Time,
    #[error("a number of seconds, zero or more")]
    Duration,
    #[error("a list with at least one item")]
    List,
    #[error("an object")]
    Object,
    #[error("an object whose values are text")]
    Texts,
    #[error("one line of up to 256 bytes")]
    Name,
    #[error("an http or https address, or a path")]
    Url,
    #[error("a language tag, such as uk or es-MX")]
    Locale,
    #[error("another language than the source's")]
    OtherLocale,
    #[error("a language that has a catalog, or is in --languages")]
    SupportedLocale,
    #[error("person, model or failed")]
    Origin,
    #[error("a message key, in which * may stand for segments")]
    KeyPattern,
    #[error("api, ha, notification, speech or operation")]
    Surface,
    #[error("short, normal or extended")]
    Variant,
    #[error("info, warning or critical")]
    Severity,
    #[error("metric or us_customary")]
    Units,
    #[error("left out")]
    Absent,
}

/// An RFC 9457 problem.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ProblemDetails {
    #[schema(example = "urn:iris-narrator:problem:unknown_key")]
    pub r#type: String,
    pub title: String,
    pub status: u16,
    /// Stable, for programs.
    #[schema(example = "unknown_key")]
    pub code: &'static str,
    pub message_key: String,
    #[schema(value_type = Object)]
    pub params: Box<RawValue>,
    /// In the reader's language, for people.
    pub detail: String,
    /// The language that `detail` is in.
    #[schema(value_type = String)]
    pub locale: Locale,
}

impl ProblemDetails {
    /// Without a narration, the problem is told in the English of the logs.
    pub fn new(problem: &Problem, narration: Option<Narration>) -> Self {
        let Narration { locale, text, title, .. } =
            narration.unwrap_or_else(|| Narration::of_problem(problem, ""));
        Self {
            r#type: format!("{PROBLEM_TYPE}{}", problem.code()),
            title: title.unwrap_or_else(|| text.clone()),
            status: problem.status(),
            code: problem.code(),
            message_key: problem.message_key(),
            params: problem.params(),
            detail: text,
            locale,
        }
    }
}
