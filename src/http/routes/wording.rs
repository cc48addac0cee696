//! One message's Fluent source in the reader's language: reading, trying and changing it.

use axum::{
    body::Body,
    http::{HeaderMap, Uri},
    response::Response,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::files::Fault;
use crate::{
    editor::{self, Preview},
    http::{
        caller::Caller,
        query,
        reply::Reply,
        schema::{LocaleQuery, Refusal, Unchanged},
    },
    model::{Expected, Locale, MessageKey, Narration, Problem},
};

const MOST_PREVIEWS: usize = 20;

/// Each text is a whole Fluent entry, with its id and attributes.
#[derive(Serialize, ToSchema)]
struct Wording {
    key: String,
    locale: String,
    bundled: Option<String>,
    /// From the config folder.
    own: Option<String>,
    /// Of `own`. Send it back with a change.
    version: Option<String>,
    english: Option<String>,
    /// Above the English entry: what it reports, and its params with examples.
    comment: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewWording {
    source: String,
    version: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Draft {
    source: String,
    /// Up to 20 sets.
    params: Vec<Value>,
}

#[derive(Serialize, ToSchema)]
struct Previews {
    /// With their lines within `source`.
    faults: Vec<Fault>,
    /// For each set of params. None if there is a fault.
    previews: Vec<OnePreview>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum OnePreview {
    Said(Narration),
    Refused { problem: String },
}

/// A language that is named must not pass to the next step, as it does for readers: that one would be changed.
fn subject(caller: &Caller, uri: &Uri, back: usize) -> Result<(MessageKey, Locale), Problem> {
    let named = query::value(uri, "locale")?
        .map(|tag| Locale::parse(&tag).ok_or_else(|| query::invalid("locale", Expected::Locale)));
    Ok((
        MessageKey::parse(&query::segment_from_end(uri, back)?)?,
        named.transpose()?.unwrap_or_else(|| caller.reader.locale().clone()),
    ))
}

fn describe(key: &MessageKey, locale: &Locale, wording: editor::Wording) -> Reply {
    let editor::Wording { bundled, own, version, english, comment } = wording;
    Reply::of(&Wording {
        key: key.to_string(),
        locale: locale.to_string(),
        bundled,
        own,
        version,
        english,
        comment,
    })
    .in_language(locale.as_str())
}

async fn reword(
    caller: &Caller,
    uri: &Uri,
    version: Option<String>,
    source: Option<String>,
) -> Result<Reply, Problem> {
    let (key, locale) = subject(caller, uri, 0)?;
    let change = move |caller: &Caller| {
        Ok(describe(
            &key,
            &locale,
            caller.api.editor.reword(&key, &locale, version.as_deref(), source.as_deref())?,
        ))
    };
    caller.offload(change).await
}

/// Read a message's Fluent source
#[utoipa::path(
    get, path = "/api/v1/catalog/{key}", tag = "files", params(("key" = String, Path), LocaleQuery),
    responses((status = 200, description = "The bundled one, and your own", body = Wording), Unchanged, Refusal),
)]
pub async fn get_wording(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let (key, locale) = subject(&caller, &uri, 0)?;
    caller
        .offload(move |caller| {
            Ok(describe(&key, &locale, caller.api.editor.wording(&key, &locale)?).unless_held(&headers))
        })
        .await
}

/// Reword a message
#[utoipa::path(
    put, path = "/api/v1/catalog/{key}", tag = "files", params(("key" = String, Path), LocaleQuery), request_body = NewWording,
    responses((status = 200, description = "Saved, and in force", body = Wording), Refusal),
)]
pub async fn set_wording(caller: Caller, uri: Uri, body: Body) -> Result<Reply, Problem> {
    let NewWording { source, version } = caller.read(body).await?;
    reword(&caller, &uri, version, Some(source)).await
}

/// Go back to the bundled message
#[utoipa::path(
    delete, path = "/api/v1/catalog/{key}", tag = "files", params(("key" = String, Path), ("version" = String, Query), LocaleQuery),
    responses((status = 200, description = "Your own is removed", body = Wording), Refusal),
)]
pub async fn reset_wording(caller: Caller, uri: Uri) -> Result<Reply, Problem> {
    reword(&caller, &uri, query::value(&uri, "version")?, None).await
}

/// Render a wording that is not saved
#[utoipa::path(
    post, path = "/api/v1/catalog/{key}/preview", tag = "files", params(("key" = String, Path), LocaleQuery), request_body = Draft,
    responses((status = 200, description = "Its faults, or its text and speech", body = Previews), Refusal),
)]
pub async fn preview_wording(caller: Caller, uri: Uri, body: Body) -> Result<Reply, Problem> {
    let ((key, locale), Draft { source, params }) = (subject(&caller, &uri, 1)?, caller.read(body).await?);
    if params.len() > MOST_PREVIEWS {
        return Err(Problem::TooManyItems { limit: MOST_PREVIEWS });
    }
    let preview = move |caller: &Caller| {
        let reader = caller.narrator().edition().instance.reader(&locale);
        let Preview { faults, narrations } = caller.api.editor.preview(&key, &reader, &source, &params)?;
        let refused = |problem| OnePreview::Refused {
            problem: caller.narrator().explain(&problem, &caller.reader).detail,
        };
        let previews = narrations
            .into_iter()
            .map(|narration| narration.map_or_else(refused, OnePreview::Said))
            .collect();
        Ok(Reply::of(&Previews { faults: faults.into_iter().map(Fault::from).collect(), previews }))
    };
    caller.offload(preview).await
}
