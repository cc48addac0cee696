//! Reading the log: a page of it, or one event.

use axum::{
    http::{HeaderMap, Uri},
    response::Response,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    http::{
        caller::Caller,
        query::{self, Selection},
        reply::{Reply, to_json},
        schema::{Envelope, Filters, History, LocaleHeader, LocaleQuery, Refusal, Unchanged},
    },
    model::Problem,
    store,
};

/// The cursor was older than the log's oldest event, or beyond its newest.
#[derive(Serialize, ToSchema)]
pub struct Gap {
    /// The cursor that was asked for.
    after: u64,
    /// Where reading went on.
    resumes_after: u64,
}

impl From<store::Gap> for Gap {
    fn from(gap: store::Gap) -> Self {
        Self { after: gap.after, resumes_after: gap.resumes_after }
    }
}

/// Read the log, oldest first
#[utoipa::path(
    get, path = "/api/v1/events", tag = "events",
    params(
        Filters,
        ("limit" = Option<u32>, Query, minimum = 1, maximum = 1000, description = "100 if absent."),
        LocaleQuery, LocaleHeader,
    ),
    responses((status = 200, description = "A page of the log", body = History), Unchanged, Refusal),
)]
pub async fn list_events(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let Selection { after, limit, filter } = Selection::parse(&uri)?;
    let page = caller.narrator().history(after, limit.unwrap_or(query::USUAL_PAGE), &filter).await?;
    let reply = move |caller: &Caller| {
        let next = to_json(&page.more.then_some(page.through));
        let gap = page.gap.map(|gap| format!(",\"gap\":{}", to_json(&Gap::from(gap)))).unwrap_or_default();
        let events = page.entries.into_iter().map(|entry| Ok(caller.envelope(&entry)));
        Ok(caller.list("{\"events\":", events, &format!(",\"next\":{next}{gap}}}")).unless_held(&headers))
    };
    caller.offload(reply).await
}

/// Read the latest revision of an event
#[utoipa::path(
    get, path = "/api/v1/events/{id}", tag = "events",
    params(("id" = String, Path), LocaleQuery, LocaleHeader),
    responses((status = 200, description = "The event", body = Envelope), Unchanged, Refusal),
)]
pub async fn get_event(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let entry = caller.narrator().event(&query::last_segment(&uri)?).await?;
    Ok(Reply::from(caller.envelope(&entry)).unless_held(&headers))
}
