//! Translating ahead of time, and following that work.

use axum::{
    body::Body,
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    response::Response,
};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::{json, value::RawValue};
use utoipa::ToSchema;

use crate::{
    http::{
        body,
        caller::Caller,
        query,
        reply::Reply,
        schema::{self, LocaleHeader, LocaleQuery, Refusal, Unchanged},
    },
    model::{Descriptor, Expected, Fields, Json, Locale, Narration, Problem, Value, limits},
    store::{self, OperationKind},
    translate::Started,
};

const MOST_LOCALES: usize = 20;

/// Background work, counted in distinct strings for each language.
#[derive(Serialize, ToSchema)]
struct Operation {
    id: String,
    /// `prime` or `backfill`.
    kind: &'static str,
    /// `accepted` or `deduplicated` when asked for; then `queued`, `running`, and at last `succeeded`, `failed`,
    /// `cancelled`, `timed_out`, or `rejected` if there is no LLM.
    status: &'static str,
    policy: Option<String>,
    locales: Vec<String>,
    progress: Progress,
    created_at: String,
    message_key: String,
    #[schema(value_type = Object)]
    params: serde_json::Value,
    narration: Narration,
}

#[derive(Serialize, ToSchema)]
struct Progress {
    total: u64,
    done: u64,
    failed: u64,
}

#[derive(Serialize, ToSchema)]
struct Operations {
    operations: Vec<Operation>,
}

fn describe(
    caller: &Caller,
    operation: store::Operation,
    unfinished: &'static str,
) -> Result<Reply, Problem> {
    let described = described(caller, operation, unfinished)?;
    Ok(Reply::of(&described).in_language(described.narration.locale.as_str()))
}

/// `unfinished` is the status to give unless it has ended.
fn described(
    caller: &Caller,
    operation: store::Operation,
    unfinished: &'static str,
) -> Result<Operation, Problem> {
    let store::Operation { id, kind, locales, total, done, failed, created_at, ending, .. } = operation;
    let status = ending.map_or(unfinished, |ending| ending.as_str());
    let (message_key, params) = (format!("operation.{status}"), json!({ "done": done, "total": total }));
    let descriptor =
        json!({ "message_key": message_key, "params": params, "surface": "operation" }).to_string();
    let narration = caller.narrator().render(&Descriptor::of_body(descriptor.as_bytes())?, &caller.reader)?;
    let (kind, policy) = match kind {
        OperationKind::Prime { policy } => ("prime", Some(policy)),
        OperationKind::Backfill => ("backfill", None),
    };
    let progress = Progress { total, done, failed };
    let created_at = Timestamp::from_second(created_at).unwrap_or_default().to_string();
    Ok(Operation { id, kind, status, policy, locales, progress, created_at, message_key, params, narration })
}

fn accepted(caller: &Caller, started: Started) -> Result<Response, Problem> {
    let (operation, status) = match started {
        Started::New(operation) => (operation, "accepted"),
        Started::Known(operation) => (operation, "deduplicated"),
    };
    let location = HeaderValue::try_from(format!("/api/v1/operations/{}", operation.id)).ok();
    let mut response = describe(caller, operation, status)?.with_status(StatusCode::ACCEPTED);
    response.headers_mut().extend(location.map(|location| (header::LOCATION, location)));
    Ok(response)
}

fn list<'a>(fields: &Fields<'a>, name: &str, limit: usize) -> Result<Option<Vec<&'a RawValue>>, Problem> {
    match fields.single(name)?.map(Value::of) {
        Some(Value::List(items)) if items.len() > limit => Err(Problem::TooManyItems { limit }),
        Some(Value::List(items)) => Ok(Some(items)),
        Some(_) => Err(Problem::invalid_field(name, Expected::List)),
        None => Ok(None),
    }
}

/// Translate documents ahead of time
#[utoipa::path(
    post, path = "/api/v1/prime/{policy}", tag = "translate",
    params(("policy" = String, Path), LocaleQuery, LocaleHeader),
    request_body = schema::Prime,
    responses((status = 202, description = "Saved, and under way", body = Operation), Refusal),
)]
pub async fn prime(caller: Caller, uri: Uri, body: Body) -> Result<Response, Problem> {
    let policy = query::last_segment(&uri)?.into_owned();
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let plan = move |caller: &Caller| {
        let json = Json::parse(&bytes)?;
        let fields = Fields::parse(json.raw().get())?;
        let documents =
            list(&fields, "documents", limits::ITEMS)?.ok_or_else(|| Problem::missing_field("documents"))?;
        let locale = |raw| Value::of(raw).into_word().and_then(|tag| Locale::parse(&tag));
        let locales = list(&fields, "locales", MOST_LOCALES)?.filter(|tags| !tags.is_empty()).map(|tags| {
            tags.into_iter()
                .map(locale)
                .collect::<Option<_>>()
                .ok_or_else(|| Problem::invalid_field("locales", Expected::Locale))
        });
        // Backfill's spelling would otherwise prime other languages than were meant.
        if fields.single("locale")?.is_some() {
            return Err(Problem::missing_field("locales"));
        }
        let targets = caller.narrator().targets(locales.transpose()?, "locales")?;
        Ok((caller.narrator().order_for(&policy, &documents, &targets)?, targets))
    };
    let ((order, policy), targets) = caller.offload(plan).await?;
    accepted(&caller, caller.translator().start(OperationKind::Prime { policy }, &targets, order).await?)
}

/// Translate all that the memory holds into another language
#[utoipa::path(
    post, path = "/api/v1/backfill", tag = "translate",
    params(LocaleQuery, LocaleHeader),
    request_body = schema::Backfill,
    responses((status = 202, description = "Saved, and under way", body = Operation), Refusal),
)]
pub async fn backfill(caller: Caller, body: Body) -> Result<Response, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let locale = caller.parse(bytes, |_, json| Fields::parse(json.raw().get())?.locale("locale")).await?;
    let targets = caller
        .narrator()
        .targets(Some(vec![locale.ok_or_else(|| Problem::missing_field("locale"))?]), "locale")?;
    let order = caller.translator().backfill_order(&targets[0]).await?;
    accepted(&caller, caller.translator().start(OperationKind::Backfill, &targets, order).await?)
}

/// List the operations, newest first
#[utoipa::path(
    get, path = "/api/v1/operations", tag = "translate",
    params(LocaleQuery, LocaleHeader),
    responses((status = 200, description = "The last 500 at most", body = Operations), Unchanged, Refusal),
)]
pub async fn list_operations(caller: Caller, headers: HeaderMap) -> Result<Response, Problem> {
    let all = caller.narrator().store().operations().await.map_err(|_| Problem::StoreUnavailable)?;
    let describe = |operation: store::Operation| {
        let unfinished = unfinished_status(&caller, &operation.id);
        described(&caller, operation, unfinished)
    };
    let operations = all.into_iter().rev().map(describe).collect::<Result<_, _>>()?;
    Ok(Reply::of(&Operations { operations })
        .in_language(caller.reader.locale().as_str())
        .unless_held(&headers))
}

fn unfinished_status(caller: &Caller, id: &str) -> &'static str {
    if caller.translator().is_running(id) { "running" } else { "queued" }
}

/// Read an operation's status and progress
#[utoipa::path(
    get, path = "/api/v1/operations/{id}", tag = "translate",
    params(("id" = String, Path), LocaleQuery, LocaleHeader),
    responses((status = 200, description = "The operation", body = Operation), Unchanged, Refusal),
)]
pub async fn get_operation(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let id = query::last_segment(&uri)?;
    // In this order, so that one that ends meanwhile does not look queued again.
    let unfinished = unfinished_status(&caller, &id);
    Ok(describe(&caller, caller.translator().operation(&id).await?, unfinished)?.unless_held(&headers))
}

/// Cancel an operation
///
/// What it has translated stays in the memory. One that has ended is left as it is.
#[utoipa::path(
    delete, path = "/api/v1/operations/{id}", tag = "translate",
    params(("id" = String, Path), LocaleQuery, LocaleHeader),
    responses((status = 200, description = "The operation", body = Operation), Refusal),
)]
pub async fn cancel_operation(caller: Caller, uri: Uri) -> Result<Reply, Problem> {
    describe(&caller, caller.translator().cancel(&query::last_segment(&uri)?).await?, "cancelled")
}
