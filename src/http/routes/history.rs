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
    model::{Expected, Problem},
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
        ("before" = Option<u64>, Query, description = "Only events before this `seq`, newest first. Not with `after`."),
        ("limit" = Option<u32>, Query, minimum = 1, maximum = 1000, description = "100 if absent."),
        LocaleQuery, LocaleHeader,
    ),
    responses((status = 200, description = "A page of the log", body = History), Unchanged, Refusal),
)]
pub async fn list_events(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let Selection { after, before, limit, filter } = Selection::parse(&uri)?;
    let (narrator, limit) = (caller.narrator(), limit.unwrap_or(query::USUAL_PAGE));
    let ((entries, next), gap) = match (after, before) {
        (Some(_), Some(_)) => return Err(query::invalid("after", Expected::Absent)),
        (None, Some(before)) => (narrator.history_before(before, limit, &filter).await?, None),
        (after, None) => {
            let page = narrator.history(after, limit, &filter).await?;
            ((page.entries, page.more.then_some(page.through)), page.gap)
        }
    };
    let reply = move |caller: &Caller| {
        let next = to_json(&next);
        let gap = gap.map(|gap| format!(",\"gap\":{}", to_json(&Gap::from(gap)))).unwrap_or_default();
        let events = entries.into_iter().map(|entry| Ok(caller.envelope(&entry)));
        Ok(caller.list("{\"events\":", events, &format!(",\"next\":{next}{gap}}}")).unless_held(&headers))
    };
    caller.offload(reply).await
}

#[derive(Serialize, ToSchema)]
struct Activity {
    /// The oldest first.
    hours: Vec<Hour>,
}

#[derive(Serialize, ToSchema)]
struct Hour {
    start: String,
    /// Revisions count too.
    count: u64,
}

/// Count the events of each of the last 24 hours
#[utoipa::path(
    get, path = "/api/v1/activity", tag = "events",
    responses((status = 200, description = "By their arrival", body = Activity), Unchanged, Refusal),
)]
pub async fn get_activity(caller: Caller, headers: HeaderMap) -> Result<Response, Problem> {
    let hours = caller.narrator().activity(jiff::Timestamp::now()).await?.into_iter();
    let hours = hours.map(|(start, count)| Hour { start: start.to_string(), count }).collect();
    Ok(Reply::of(&Activity { hours }).unless_held(&headers))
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
