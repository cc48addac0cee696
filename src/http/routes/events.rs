//! Events in. A success is only reported once the event is on disk.

use axum::{body::Body, http::StatusCode, response::Response};
use jiff::Timestamp;

use crate::{
    http::{
        body,
        caller::Caller,
        reply::Reply,
        schema::{self, Envelope, EventResult, LocaleHeader, LocaleQuery, Refusal},
    },
    model::{Event, Json, Problem},
};

/// Store an event and tell every reader
#[utoipa::path(
    post, path = "/api/v1/events", tag = "events",
    params(LocaleQuery, LocaleHeader),
    request_body = schema::Event,
    responses(
        (status = 202, description = "Synced to disk", body = Envelope),
        (status = 200, description = "Already stored with this id and content; not told again", body = Envelope),
        Refusal,
    ),
)]
pub async fn add_event(caller: Caller, body: Body) -> Result<Response, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let event = caller.parse(bytes, |_, json| Event::parse(json.raw(), Timestamp::now())).await?;
    let accepted = caller.narrator().accept(vec![event]).await?.pop().ok_or(Problem::Internal)??;
    let status = if accepted.repeat { StatusCode::OK } else { StatusCode::ACCEPTED };
    Ok(Reply::from(caller.envelope(&accepted.entry)).with_status(status))
}

/// Store up to 1,000 events in one commit
#[utoipa::path(
    post, path = "/api/v1/events/batch", tag = "events",
    params(LocaleQuery, LocaleHeader),
    request_body = Vec<schema::Event>,
    responses((status = 200, description = "A result for each item, in order", body = Vec<EventResult>), Refusal),
)]
pub async fn add_events(caller: Caller, body: Body) -> Result<Reply, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let (events, checks) = caller.parse(bytes, |_, batch| sort_out(&batch)).await?;
    let mut outcomes = caller.narrator().accept(events).await?.into_iter();
    let reply = move |caller: &Caller| {
        let results = checks.into_iter().map(|check| {
            check?;
            Ok(caller.envelope(&outcomes.next().ok_or(Problem::Internal)??.entry))
        });
        Ok(caller.list("", results, ""))
    };
    caller.offload(reply).await
}

type Check = Result<(), Problem>;

/// The items that are events, and for every item whether it was one.
fn sort_out(batch: &Json) -> Result<(Vec<Event>, Vec<Check>), Problem> {
    let (now, mut events) = (Timestamp::now(), Vec::new());
    let check = |item| Event::parse(item, now).map(|event| events.push(event));
    let checks = batch.items()?.into_iter().map(check).collect();
    Ok((events, checks))
}
