//! Server-sent events: a cursor over the log that moves only as fast as its reader takes bytes.

use std::{convert::Infallible, future::ready, sync::Arc, time::Duration, vec};

use axum::{
    body::Body,
    http::{HeaderMap, HeaderName, Uri, header},
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use super::Gap;
use crate::{
    http::{
        caller::Caller,
        query::{self, Selection},
        reply::{mark_language, to_json},
        schema::{Filters, LocaleHeader, LocaleQuery, Refusal},
    },
    model::{Expected, Problem},
    narrate::Feed,
    store::Entry,
};

/// Well below the cap on connections, so that streams cannot crowd out other requests.
pub const STREAMS: usize = 512;
/// Proxies commonly close a connection after 30 or 60 seconds of silence.
const KEEP_ALIVE: Duration = Duration::from_secs(15);
const RETRY_MILLISECONDS: u32 = 2000;
const CHUNK_BYTES: usize = 16 << 10;
const LAST_EVENT_ID: &str = "Last-Event-ID";

/// Follow the log as server-sent events
///
/// An event's `id` is its `seq`. `narration` and `revision` events hold an Envelope, and `gap` events a Gap.
#[utoipa::path(
    get, path = "/api/v1/stream", tag = "events",
    params(
        Filters,
        ("Last-Event-ID" = Option<u64>, Header, nullable = false, description = "Outranks `after`."),
        LocaleQuery, LocaleHeader,
    ),
    responses(
        (status = 200, description = "An endless stream", content_type = "text/event-stream", body = String),
        Refusal,
    ),
)]
pub async fn stream_events(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let Selection { after, before, limit, filter } = Selection::parse(&uri)?;
    if let Some(name) = limit.map(|_| "limit").or(before.map(|_| "before")) {
        return Err(query::invalid(name, Expected::Absent));
    }
    // A browser reconnects to the URL that it first used, so the header is the newer cursor.
    let after = last_event_id(&headers)?.or(after).unwrap_or_else(|| caller.narrator().store().head());
    let feed = caller.narrator().feed(Some(after), filter);
    let (reader, shutdown) = (Arc::clone(&caller.reader), caller.api.shutdown.child_token());
    let subscription = Subscription::open(caller, feed)?;

    // With this id, a client that reconnects before its first event still resumes from here.
    let opening = format!(": open\nretry: {RETRY_MILLISECONDS}\nid: {after}\n\n");
    let chunks = stream::unfold(subscription, async |mut subscription| {
        subscription.next_chunk().await.map(|chunk| (chunk, subscription))
    });
    let chunks = stream::once(ready(opening)).chain(chunks).take_until(shutdown.cancelled_owned());
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream"),
        (header::CACHE_CONTROL, "no-store, no-transform"),
        (HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    let mut response = (headers, Body::from_stream(chunks.map(Ok::<_, Infallible>))).into_response();
    mark_language(response.headers_mut(), reader.locale().as_str());
    Ok(response)
}

fn last_event_id(headers: &HeaderMap) -> Result<Option<u64>, Problem> {
    let given = headers.get(LAST_EVENT_ID).filter(|id| !id.is_empty());
    given.map(|id| query::seq(LAST_EVENT_ID, id.to_str().unwrap_or_default())).transpose()
}

/// One reader's place in the log. While the reader stalls, it holds one page and reads no more.
struct Subscription {
    caller: Caller,
    feed: Feed,
    unsent: vec::IntoIter<Entry>,
    _slot: OwnedSemaphorePermit,
}

impl Subscription {
    fn open(caller: Caller, feed: Feed) -> Result<Self, Problem> {
        let slot = Arc::clone(&caller.api.streams).try_acquire_owned();
        let slot = slot.map_err(|_| Problem::TooManyStreams { limit: STREAMS })?;
        caller.api.metrics.sse_readers.inc();
        Ok(Self { caller, feed, unsent: vec::IntoIter::default(), _slot: slot })
    }

    /// `None` when the log cannot be read. The stream then ends, and the client resumes from its last id.
    async fn next_chunk(&mut self) -> Option<String> {
        while self.unsent.as_slice().is_empty() {
            let Ok(page) = timeout(KEEP_ALIVE, self.feed.next()).await else {
                // The id moves past what the filters left out, so that resuming reports no false gap.
                return Some(format!(": keep-alive\nid: {}\n\n", self.feed.position()));
            };
            let page = page.ok()?;
            self.unsent = page.entries.into_iter();
            if let Some(gap) = page.gap {
                return Some(frame(gap.resumes_after, "gap", &to_json(&Gap::from(gap))));
            }
        }
        let mut chunk = String::new();
        while chunk.len() < CHUNK_BYTES
            && let Some(entry) = self.unsent.next()
        {
            let event = if entry.record.revision == 0 { "narration" } else { "revision" };
            chunk.push_str(&frame(
                entry.seq,
                event,
                &self.caller.narrator().envelope(&entry, &self.caller.reader).json,
            ));
        }
        Some(chunk)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.caller.api.metrics.sse_readers.dec();
    }
}

/// `json` is minified, so no text in it can start a line of its own.
fn frame(id: u64, event: &str, json: &str) -> String {
    format!("id: {id}\nevent: {event}\ndata: {json}\n\n")
}
