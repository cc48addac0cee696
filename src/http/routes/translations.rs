//! The translation memory, for people: search, correct, delete, and TMX in and out.

use axum::{
    body::Body,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    http::{
        body,
        caller::Caller,
        query,
        reply::Reply,
        schema::{self, Refusal, Unchanged},
    },
    model::{Expected, Fields, Json, Locale, Problem, ProblemDetails, text_of},
    store::{Knowledge, TranslationId},
    translate::{Found, Pair, Search, tmx},
};

const EXPORTED_AT_ONCE: usize = 2000;
const FAULTS_SHOWN: usize = 100;

/// One masked string in one language.
#[derive(Serialize, ToSchema)]
struct MemoryEntry {
    id: String,
    source_locale: String,
    /// With `{0}`, `{1}` for its numbers, ids and addresses.
    source: String,
    locale: String,
    /// Null for a string that could not be translated.
    text: Option<String>,
    /// For each placeholder that is a number, the plural category that this entry is for.
    plurals: Vec<Option<&'static str>>,
    /// `model`, `person` or `failed`.
    origin: &'static str,
    model: Option<String>,
    /// The check that a failed string's last answer did not pass.
    cause: Option<String>,
    updated_at: String,
}

impl From<Found> for MemoryEntry {
    fn from(found: Found) -> Self {
        let (origin, text) = (found.origin(), found.text().map(Into::into));
        let plurals =
            found.plurals().into_iter().map(|plural| plural.map(|(category, _)| category)).collect();
        let (original, updated_at) = (found.entry.original, Timestamp::from_second(found.entry.updated_at));
        let (model, cause) = match found.entry.knowledge {
            Knowledge::Corrected { .. } => (None, None),
            Knowledge::Translated { model, .. } => (Some(model), None),
            Knowledge::Failed { model, cause, .. } => (Some(model), Some(cause)),
        };
        Self {
            id: hex::encode(found.id),
            source_locale: original.source_locale,
            source: original.text,
            locale: original.locale,
            text,
            plurals,
            origin,
            model,
            cause,
            updated_at: updated_at.unwrap_or_default().to_string(),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct MemoryPage {
    translations: Vec<MemoryEntry>,
    /// The `after` of the next page, or null at the end.
    #[schema(required)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Imported {
    imported: usize,
    skipped: usize,
    /// Why the first hundred were skipped.
    problems: Vec<SkippedUnit>,
}

#[derive(Serialize, ToSchema)]
struct SkippedUnit {
    /// The `<tu>`'s place in the file, from 1.
    unit: usize,
    problem: ProblemDetails,
}

fn id_of(hexadecimal: &str) -> Option<TranslationId> {
    hex::decode(hexadecimal).ok()?.try_into().ok()
}

fn id_in(uri: &Uri) -> Result<TranslationId, Problem> {
    id_of(&query::last_segment(uri)?).ok_or(Problem::TranslationNotFound)
}

/// Filed under the language that readers get: other tools say `uk-UA` for `uk`.
fn entry_of(caller: &Caller, pair: Pair) -> Result<Found, Problem> {
    caller.translator().entry_of(Pair { locale: caller.narrator().target(&pair.locale), ..pair })
}

fn search_in(uri: &Uri) -> Result<(Search, usize), Problem> {
    let (mut search, mut limit) = (Search::default(), query::USUAL_PAGE);
    for (name, value) in query::pairs(uri)?.filter(|(_, value)| !value.is_empty()) {
        let invalid = |expected| query::invalid(&name, expected);
        match &*name {
            "q" => search.text = value.into(),
            "locale" => search.locale = Some(Locale::parse(&value).ok_or_else(|| invalid(Expected::Locale))?),
            "origin" if Found::ORIGINS.iter().any(|origin| origin.eq_ignore_ascii_case(&value)) => {
                search.origin = Some(value.into())
            }
            "origin" => return Err(invalid(Expected::Origin)),
            "after" => search.after = Some(id_of(&value).ok_or(Problem::TranslationNotFound)?),
            "limit" => limit = query::page_size(&name, &value)?,
            _ => return Err(invalid(Expected::Absent)),
        }
    }
    Ok((search, limit))
}

/// Search the translation memory
#[utoipa::path(
    get, path = "/api/v1/translations", tag = "translate",
    params(
        schema::MemoryFilters,
        ("after" = Option<String>, Query, description = "The `next` of the page before."),
        ("limit" = Option<u32>, Query, minimum = 1, maximum = 1000, description = "100 if absent."),
    ),
    responses((status = 200, description = "A page of entries", body = MemoryPage), Unchanged, Refusal),
)]
pub async fn list_translations(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let (search, limit) = search_in(&uri)?;
    let mut found = caller.translator().search(&search, limit + 1).await?;
    let next = found.get(limit).map(|_| hex::encode(found[limit - 1].id));
    found.truncate(limit);
    Ok(Reply::of(&MemoryPage { translations: found.into_iter().map(Into::into).collect(), next })
        .unless_held(&headers))
}

/// Give a sentence its translation
///
/// Both are written as they are shown, with the same numbers and ids. It is kept as a correction.
#[utoipa::path(
    post, path = "/api/v1/translations", tag = "translate",
    request_body = schema::NewTranslation,
    responses((status = 200, description = "The entry", body = MemoryEntry), Refusal),
)]
pub async fn add_translation(caller: Caller, body: Body) -> Result<Reply, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let read = |caller: &Caller, json: Json| {
        let fields = Fields::parse(json.raw().get())?;
        entry_of(
            caller,
            Pair {
                source_locale: fields.locale("source_locale")?.unwrap_or_else(Locale::english),
                source: fields.text("source")?.into(),
                locale: fields.locale("locale")?.ok_or_else(|| Problem::missing_field("locale"))?,
                text: fields.text("text")?.into(),
                numbers: None,
                model: None,
            },
        )
    };
    let found = caller.parse(bytes, read).await?;
    caller.translator().save(std::slice::from_ref(&found)).await?;
    Ok(Reply::of(&MemoryEntry::from(found)))
}

/// Read an entry of the memory
#[utoipa::path(
    get, path = "/api/v1/translations/{id}", tag = "translate",
    params(("id" = String, Path)),
    responses((status = 200, description = "The entry", body = MemoryEntry), Unchanged, Refusal),
)]
pub async fn get_translation(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    Ok(Reply::of(&MemoryEntry::from(caller.translator().find(id_in(&uri)?).await?)).unless_held(&headers))
}

/// Correct an entry
#[utoipa::path(
    put, path = "/api/v1/translations/{id}", tag = "translate",
    params(("id" = String, Path)),
    request_body = schema::Correction,
    responses((status = 200, description = "The entry", body = MemoryEntry), Refusal),
)]
pub async fn correct_translation(caller: Caller, uri: Uri, body: Body) -> Result<Reply, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let text = caller
        .parse(bytes, |_, json| Ok(Fields::parse(json.raw().get())?.text("text")?.into_owned()))
        .await?;
    Ok(Reply::of(&MemoryEntry::from(caller.translator().correct(id_in(&uri)?, &text).await?)))
}

/// Delete an entry, so that its string is translated anew
#[utoipa::path(
    delete, path = "/api/v1/translations/{id}", tag = "translate",
    params(("id" = String, Path)),
    responses((status = 204, description = "Deleted"), Refusal),
)]
pub async fn delete_translation(caller: Caller, uri: Uri) -> Result<StatusCode, Problem> {
    caller.translator().delete(id_in(&uri)?).await.map(|()| StatusCode::NO_CONTENT)
}

/// Export the memory as TMX
#[utoipa::path(
    get, path = "/api/v1/translations/tmx", tag = "translate",
    params(schema::MemoryFilters),
    responses((status = 200, description = "TMX 1.4", content_type = "application/x-tmx+xml", body = String), Refusal),
)]
pub async fn export_translations(caller: Caller, uri: Uri) -> Result<Response, Problem> {
    let pages = stream::try_unfold((caller, search_in(&uri)?.0), async |(caller, search)| {
        let found = caller.translator().search(&search, EXPORTED_AT_ONCE).await?;
        let rest = found.last().map(|last| (caller, Search { after: Some(last.id), ..search }));
        Ok::<_, Problem>(rest.map(|rest| (found.iter().filter_map(tmx::unit).collect::<String>(), rest)))
    });
    let [opening, closing] = [tmx::OPENING, tmx::CLOSING].map(|text| stream::iter([Ok(text.to_owned())]));
    let headers = [
        (header::CONTENT_TYPE, "application/x-tmx+xml; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"translations.tmx\""),
    ];
    Ok((headers, Body::from_stream(opening.chain(pages).chain(closing))).into_response())
}

/// Import TMX
///
/// Each unit is kept as a correction, unless it was exported from here as a model's.
#[utoipa::path(
    post, path = "/api/v1/translations/tmx", tag = "translate",
    request_body(content = String, content_type = "application/x-tmx+xml"),
    responses((status = 200, description = "What was imported", body = Imported), Refusal),
)]
pub async fn import_translations(caller: Caller, body: Body) -> Result<Reply, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let read = move |caller: &Caller| {
        let (mut found, mut report) =
            (Vec::new(), Imported { imported: 0, skipped: 0, problems: Vec::new() });
        for (unit, pairs) in (1..).zip(tmx::read(text_of(&bytes)?)?) {
            for pair in pairs {
                match pair.and_then(|pair| entry_of(caller, pair)) {
                    Ok(entry) => found.push(entry),
                    Err(problem) => {
                        report.skipped += 1;
                        if report.problems.len() < FAULTS_SHOWN {
                            report.problems.push(SkippedUnit {
                                unit,
                                problem: caller.narrator().explain(&problem, &caller.reader),
                            });
                        }
                    }
                }
            }
        }
        Ok((found, report))
    };
    let (found, report) = caller.offload(read).await?;
    caller.translator().save(&found).await?;
    Ok(Reply::of(&Imported { imported: found.len(), ..report }))
}
