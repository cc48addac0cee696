//! What the service says about itself.

use axum::{
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    http::{
        caller::Caller,
        openapi,
        reply::Reply,
        schema::{Refusal, Unchanged},
    },
    metrics::Metrics,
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

pub async fn index() -> Reply {
    Reply::of(&json!({ "name": env!("CARGO_PKG_NAME"), "openapi": "/openapi.json" }))
}
