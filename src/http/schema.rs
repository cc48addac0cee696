//! The wire's shapes, for the OpenAPI document. Requests and envelopes are handled as JSON text, to keep
//! the caller's key order and digits, so no working type has these fields.
#![allow(dead_code, reason = "these types are described, never built")]

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::{IntoParams, IntoResponses, ToSchema};

use super::routes::Gap;
use crate::model::{Narration, ProblemDetails, Severity, Surface, Variant};

/// What happened, as a machine says it. Other fields pass through unchanged.
#[derive(Serialize, ToSchema)]
pub(super) struct Descriptor {
    #[schema(example = "home.battery.low", max_length = 128)]
    message_key: String,
    /// Raw numbers, codes, RFC 3339 times and lists. Also accepted as `message_params`.
    #[schema(value_type = Option<Object>, example = json!({ "name": "Hall sensor", "level": 0.07 }))]
    params: Option<()>,
    surface: Option<Surface>,
    variant: Option<Variant>,
}

/// A descriptor as it was sent, with its narration.
#[derive(Serialize, ToSchema)]
pub(super) struct Rendered {
    #[serde(flatten)]
    descriptor: Descriptor,
    narration: Narration,
}

/// A descriptor to be kept and told.
#[derive(Serialize, ToSchema)]
pub(super) struct Event {
    #[serde(flatten)]
    descriptor: Descriptor,
    /// Makes sending again safe. Generated if absent.
    id: Option<TextOrNumber>,
    /// RFC 3339 or epoch seconds. The time of arrival if absent.
    occurred_at: Option<TextOrNumber>,
    severity: Option<Severity>,
    /// The thing that the event is about.
    subject: Option<TextOrNumber>,
    /// Any JSON, passed through.
    data: Option<serde_json::Value>,
    /// Prose by name, which the message uses like params.
    free_text: Option<BTreeMap<String, String>>,
    /// The language of `free_text`; `en` if absent.
    source_locale: Option<String>,
    /// An http or https address, or a path.
    image: Option<String>,
    /// The id of an event that this one updates.
    replaces: Option<TextOrNumber>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum TextOrNumber {
    Text(String),
    Number(f64),
}

/// A stored event with its narration. It always has `id`, `occurred_at` and `severity`.
#[derive(Serialize, ToSchema)]
pub(super) struct Envelope {
    #[serde(flatten)]
    event: Event,
    /// The place in the log. Null while the event is held for its translation.
    #[schema(required)]
    seq: Option<u64>,
    /// 0 until the narration is revised.
    revision: u32,
    narration: Narration,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum RenderResult {
    Rendered(Rendered),
    Refused(ProblemDetails),
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum EventResult {
    Stored(Box<Envelope>),
    Refused(ProblemDetails),
}

/// A page of the log, oldest first.
#[derive(Serialize, ToSchema)]
pub(super) struct History {
    events: Vec<Envelope>,
    /// The `after` or `before` of the next page, or null at the end of the log.
    #[schema(required)]
    next: Option<u64>,
    #[schema(nullable = false)]
    gap: Option<Gap>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Prime {
    /// As they will be sent to `localize`. Up to 1,000.
    documents: Vec<serde_json::Value>,
    /// Up to 20. `--languages` if absent.
    locales: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Backfill {
    #[schema(example = "es")]
    locale: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Correction {
    /// With each of the source's placeholders once.
    text: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewTranslation {
    source: String,
    /// `en` if absent.
    source_locale: Option<String>,
    text: String,
    locale: String,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct MemoryFilters {
    /// Text in the source or the translation.
    q: Option<String>,
    /// The translation's language.
    locale: Option<String>,
    /// `person`, `model` or `failed`.
    origin: Option<String>,
}

#[derive(IntoResponses)]
#[response(status = "default", description = "A problem", content_type = "application/problem+json")]
pub(super) struct Refusal(ProblemDetails);

#[derive(IntoResponses)]
#[response(status = 304, description = "`If-None-Match` holds the reply's `ETag`")]
pub(super) struct Unchanged;

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LocaleQuery {
    /// The reader's language. Outranks `X-IRIS-Locale` and `Accept-Language`.
    #[param(example = "uk")]
    locale: Option<String>,
    /// A person's id. Gives their time zone and units and, unless one is named, their language.
    person: Option<String>,
}

#[derive(Serialize, IntoParams)]
#[into_params(parameter_in = Header)]
pub(super) struct LocaleHeader {
    /// The reader's language. Outranks `Accept-Language`.
    #[serde(rename = "X-IRIS-Locale")]
    #[param(nullable = false)]
    locale: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Filters {
    /// Only events after this `seq`.
    after: Option<u64>,
    /// Keys, or patterns such as `home.*`. Repeated or comma-separated.
    key: Option<Vec<String>>,
    /// Repeated or comma-separated.
    severity: Option<Vec<Severity>>,
    /// May be repeated.
    subject: Option<Vec<String>>,
}
