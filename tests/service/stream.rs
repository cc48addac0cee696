//! Server-sent events: delivery, resuming, gaps, slow readers and shutdown.

use serde_json::{Value, json};

use crate::events::event;
use crate::render::{parcels, problem, with_parcels};
use crate::support::{Service, SseStream, eventually};

const STREAM: &str = "/api/v1/stream";

async fn post(service: &Service, event: Value) {
    service.post("/api/v1/events", event).await.expect_status(202);
}

async fn next_id(stream: &mut SseStream) -> u64 {
    stream.next().await.id.unwrap().parse().unwrap()
}

#[tokio::test]
async fn each_reader_gets_new_events_in_their_own_language() {
    let service = with_parcels().start().await;
    post(&service, event("earlier", 1)).await;
    let mut english = service.stream(STREAM).await;
    let mut ukrainian = service.get(STREAM).header("accept-language", "uk").stream().await;
    for (name, value) in
        [("content-type", "text/event-stream"), ("content-language", "uk"), ("x-accel-buffering", "no")]
    {
        assert_eq!(ukrainian.headers()[name], value);
    }
    let posted = service.post("/api/v1/events", event("a", 21)).await.expect_status(202);
    let told = english.next().await;
    assert_eq!((told.id.as_deref(), told.event.as_str(), told.data), (Some("2"), "narration", posted.text));
    assert_eq!(ukrainian.next().await.json()["narration"]["text"], "21 посилка");
}

#[tokio::test]
async fn a_reader_that_leaves_before_its_first_event_loses_none() {
    let mut service = with_parcels().start().await;
    post(&service, event("earlier", 1)).await;
    let opening = service.stream(STREAM).await.next_block().await.unwrap();
    post(&service, event("missed", 1)).await;
    service.restart().await;
    let mut resumed = service.get(STREAM).header("last-event-id", &opening.id.unwrap()).stream().await;
    assert_eq!(resumed.next().await.json()["id"], "missed");
}

#[tokio::test]
async fn last_event_id_outranks_after() {
    let service = with_parcels().start().await;
    service.post("/api/v1/events/batch", (0..3).map(parcels).collect::<Value>()).await.expect_status(200);
    let from_start = || service.get("/api/v1/stream?after=0");
    assert_eq!(next_id(&mut from_start().stream().await).await, 1);
    assert_eq!(next_id(&mut from_start().header("last-event-id", "2").stream().await).await, 3);
    let refused = from_start().header("last-event-id", "abc").await;
    assert_eq!(problem(refused, 400, "invalid_query")["name"], "Last-Event-ID");
    assert_eq!(problem(service.get("/api/v1/stream?limit=1").await, 400, "invalid_query")["name"], "limit");
}

#[tokio::test]
async fn a_cursor_beyond_the_head_is_a_gap_and_events_follow() {
    let service = with_parcels().start().await;
    post(&service, parcels(1)).await;
    let mut stream = service.stream("/api/v1/stream?after=70").await;
    let gap = stream.next().await;
    assert_eq!((gap.id.as_deref(), gap.event.as_str()), (Some("1"), "gap"));
    assert_eq!(gap.json(), json!({ "after": 70, "resumes_after": 1 }));
    post(&service, parcels(2)).await;
    assert_eq!(next_id(&mut stream).await, 2);
}

#[tokio::test]
async fn filters_apply_and_text_cannot_forge_an_event() {
    let service = with_parcels().start().await;
    let mut stream = service.stream("/api/v1/stream?key=text.*").await;
    let text = "one\n\nid: 99\rdata: two";
    post(&service, parcels(1)).await;
    let pretty = format!("{:#}", json!({ "message_key": "text.plain", "free_text": { "text": text } }));
    service.post("/api/v1/events", pretty).await.expect_status(202);
    let told = stream.next().await;
    assert_eq!(told.id.as_deref(), Some("2"));
    assert_eq!(told.json()["free_text"]["text"], text);
}

#[tokio::test]
async fn keep_alives_carry_the_cursor_past_filtered_events() {
    let service = with_parcels().start().await;
    let mut stream = service.stream("/api/v1/stream?severity=critical").await;
    post(&service, parcels(1)).await;
    assert_eq!(stream.next_block().await.unwrap().comment.as_deref(), Some("open"));
    let quiet = stream.next_block().await.unwrap();
    assert_eq!((quiet.comment.as_deref(), quiet.id.as_deref()), (Some("keep-alive"), Some("1")));
}

/// Posts 12 MB, which is more than the kernel buffers for a reader that takes nothing.
async fn flood(service: &Service) -> u64 {
    let mut bulky = parcels(1);
    bulky["data"] = "x".repeat(20_000).into();
    let batch = Value::from(vec![bulky; 50]).to_string();
    for _ in 0..12 {
        service.post("/api/v1/events/batch", &batch).await.expect_status(200);
    }
    600
}

#[tokio::test]
async fn a_stalled_reader_blocks_nobody_and_catches_up() {
    let service = with_parcels().start().await;
    let mut stalled = service.stream(STREAM).await;
    let last = flood(&service).await + 1;
    let mut lively = service.stream(STREAM).await;
    post(&service, parcels(1)).await;
    assert_eq!(next_id(&mut lively).await, last);
    for seq in 1..=last {
        assert_eq!(next_id(&mut stalled).await, seq);
    }
}

#[tokio::test]
async fn shutdown_ends_streams_even_stalled_ones() {
    let mut service = with_parcels().start().await;
    let _stalled = service.stream(STREAM).await;
    flood(&service).await;
    let mut waiting = service.stream(STREAM).await;
    assert!(service.terminate().await.success());
    assert!(waiting.next_or_end().await.is_none());
}

#[tokio::test]
async fn streams_are_capped_and_a_closed_one_frees_its_place() {
    let service = with_parcels().start().await;
    let mut streams = Vec::new();
    for _ in 0..512 {
        streams.push(service.stream(STREAM).await);
    }
    let refused = service.get(STREAM).await;
    assert_eq!(refused.header("retry-after"), Some("5"));
    problem(refused, 503, "too_many_streams");
    post(&service, parcels(1)).await;
    assert_eq!(next_id(&mut streams.pop().unwrap()).await, 1);
    eventually("a free place", async || (service.metric("iris_sse_readers").await == 511).then_some(()))
        .await;
    service.stream(STREAM).await;
}
