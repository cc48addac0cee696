//! What the service says about itself.

use std::collections::BTreeMap;

use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::files::Fault;
use crate::{
    http::{
        caller::Caller,
        openapi,
        reply::Reply,
        schema::{Refusal, Unchanged},
    },
    metrics::{Links, Metrics},
    model::Problem,
};

pub const HEALTH_PATH: &str = "/healthz";

/// Anyone may read this, so it holds no versions, counts, paths or addresses.
#[derive(Serialize, ToSchema)]
struct Health {
    status: Condition,
    /// Degraded while events cannot be stored. Rendering goes on.
    store: Condition,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Condition {
    Ok,
    Degraded,
}

/// Check that the service answers
///
/// 200 even when degraded, since a restart does not empty a full disk.
#[utoipa::path(
    get, path = HEALTH_PATH, tag = "service", security(()),
    responses((status = 200, description = "The service answers", body = Health)),
)]
pub async fn get_health(caller: Caller) -> impl IntoResponse {
    let store = if caller.narrator().store().is_writable() { Condition::Ok } else { Condition::Degraded };
    ([(header::CACHE_CONTROL, "no-store")], Reply::of(&Health { status: store, store }))
}

/// Read the counters, for Prometheus
#[utoipa::path(
    get, path = "/metrics", tag = "service",
    responses(
        (status = 200, description = "Every metric", content_type = "application/openmetrics-text", body = String),
        Refusal,
    ),
)]
pub async fn get_metrics(caller: Caller) -> impl IntoResponse {
    let headers = [(header::CONTENT_TYPE, Metrics::CONTENT_TYPE), (header::CACHE_CONTROL, "no-store")];
    (headers, caller.api.metrics.encode())
}

/// Read this document
#[utoipa::path(
    get, path = "/openapi.json", tag = "service",
    responses((status = 200, description = "The API's schema", body = Object), Unchanged, Refusal),
)]
pub async fn get_openapi(caller: Caller, headers: HeaderMap) -> Result<Response, Problem> {
    caller.offload(move |_| Ok(Reply::of(&openapi()).unless_held(&headers))).await
}

#[derive(Serialize, ToSchema)]
struct Status {
    version: &'static str,
    /// The log holds each `seq` above `oldest`, up to this.
    head: u64,
    oldest: u64,
    language: String,
    /// Those that events are published in.
    languages: Vec<String>,
    /// Those that can be asked for.
    locales: Vec<String>,
    /// `store`, `mqtt`, `home_assistant`, `redis` and `llm`.
    links: BTreeMap<&'static str, LinkStatus>,
    llm: Option<Budget>,
    /// In the config folder.
    faults: Vec<Fault>,
    /// Home Assistant's package, in YAML.
    package: &'static str,
    /// Where Home Assistant reaches the add-on.
    address: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct LinkStatus {
    /// `off`, `ok` or `down`.
    state: &'static str,
    detail: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Budget {
    daily_tokens: i64,
    tokens_left: i64,
    /// Strings that wait for a translation.
    queue: i64,
}

/// Read how the service and its connections stand
#[utoipa::path(
    get, path = "/api/v1/status", tag = "service",
    responses((status = 200, description = "As of now", body = Status), Unchanged, Refusal),
)]
pub async fn get_status(caller: Caller, headers: HeaderMap) -> Response {
    let (narrator, metrics) = (caller.narrator(), &caller.api.metrics);
    let Links { mqtt, home_assistant, redis, llm } = &metrics.links;
    let store =
        Some(if narrator.store().is_writable() { Ok(()) } else { Err("it cannot be written".into()) });
    let links = [("mqtt", mqtt), ("home_assistant", home_assistant), ("redis", redis), ("llm", llm)];
    let links = links.into_iter().map(|(name, link)| (name, link.get())).chain([("store", store)]).map(
        |(name, link)| {
            let state = link.as_ref().map_or("off", |tried| if tried.is_ok() { "ok" } else { "down" });
            (name, LinkStatus { state, detail: link.and_then(Result::err) })
        },
    );
    let status = Status {
        version: env!("CARGO_PKG_VERSION"),
        head: narrator.store().head(),
        oldest: narrator.store().oldest(),
        language: narrator.language().to_string(),
        languages: narrator.languages().iter().map(|reader| reader.locale().to_string()).collect(),
        locales: narrator.locales().iter().map(ToString::to_string).collect(),
        links: links.collect(),
        llm: llm.get().map(|_| Budget {
            daily_tokens: metrics.llm_daily_tokens.get(),
            tokens_left: metrics.llm_tokens_left.get(),
            queue: metrics.translation_queue.get(),
        }),
        faults: caller.api.editor.faults().into_iter().map(Fault::from).collect(),
        package: include_str!("../../../home_assistant/packages/iris_narrator.yaml"),
        address: caller.api.own_address.clone(),
    };
    Reply::of(&status).unless_held(&headers)
}
