//! Posting events and reading the log over HTTP.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::render::{parcels, problem, transcript, with_parcels};
use crate::support::Service;

const EVENTS: &str = "/api/v1/events";
const BATCH: &str = "/api/v1/events/batch";

pub fn event(id: &str, count: u64) -> Value {
    let mut event = parcels(count);
    event["id"] = id.into();
    event["occurred_at"] = "2026-03-01T08:00:00Z".into();
    event
}

/// The seqs on a page of history, and its `next`.
async fn page(service: &Service, query: &str) -> (Vec<u64>, Option<u64>) {
    let page = service.get(&format!("{EVENTS}?{query}")).await.expect_status(200).json();
    let seqs = page["events"].as_array().unwrap().iter().map(|event| event["seq"].as_u64().unwrap());
    (seqs.collect(), page["next"].as_u64())
}

#[tokio::test]
async fn an_id_is_one_event() {
    let service = with_parcels().start().await;
    let first = service.post("/api/v1/events?locale=uk", event("a", 2)).await;
    assert_snapshot!(transcript(&first));
    let repeat = service.post("/api/v1/events?locale=uk", event("a", 2)).await.expect_status(200);
    assert_eq!(repeat.text, first.text);
    assert_eq!(problem(service.post(EVENTS, event("a", 3)).await, 409, "conflict")["id"], "a");
    assert_snapshot!("history", transcript(&service.get(EVENTS).await));
}

#[tokio::test]
async fn any_id_can_be_read_back_in_any_language() {
    let service = with_parcels().start().await;
    for (id, in_path) in [("batch", "batch"), ("a/b c+ї?", "a%2Fb%20c+%D1%97%3F")] {
        service.post(EVENTS, event(id, 5)).await.expect_status(202);
        let path = format!("{EVENTS}/{in_path}?locale=uk");
        let found = service.get(&path).await.expect_status(200);
        assert_eq!(found.json()["id"], id);
        assert_eq!(found.json()["narration"]["text"], "5 посилок");
        service.get(&path).header("if-none-match", found.header("etag").unwrap()).await.expect_status(304);
    }
    assert_eq!(problem(service.get("/api/v1/events/absent").await, 404, "event_not_found")["id"], "absent");
}

#[tokio::test]
async fn bad_input_is_refused_but_an_unknown_key_is_kept() {
    let service = with_parcels().start().await;
    problem(service.post(EVENTS, "{\"message_key\":").await, 400, "malformed_json");
    let oversized = json!({ "message_key": "test.parcels", "data": "x".repeat(65_536) });
    problem(service.post(EVENTS, oversized).await, 413, "event_too_large");
    let unknown = service.post(EVENTS, json!({ "message_key": "no.such" })).await.expect_status(202).json();
    assert_eq!(unknown["narration"]["fallback"], "unknown_key");
    assert_eq!(page(&service, "").await, (vec![1], None));
}

#[tokio::test]
async fn a_batch_has_a_result_for_each_item_in_order() {
    let service = with_parcels().start().await;
    let items = json!([{}, event("a", 1), "text", event("a", 1), event("a", 2), event("b", 2)]);
    let results = service.post(BATCH, items).await.expect_status(200).json();
    let outcome = |result: &Value| result.get("seq").unwrap_or(&result["status"]).as_u64().unwrap();
    assert_eq!(results.as_array().unwrap().iter().map(outcome).collect::<Vec<_>>(), [422, 1, 422, 1, 409, 2]);

    assert_eq!(service.post(BATCH, "[]").await.text, "[]");
    problem(service.post(BATCH, (0..1001).map(parcels).collect::<Value>()).await, 413, "too_many_items");
    assert_eq!(page(&service, "").await, (vec![1, 2], None));
}

#[tokio::test]
async fn history_is_read_in_pages() {
    let service = with_parcels().start().await;
    assert_eq!(service.get(EVENTS).await.text, r#"{"events":[],"next":null}"#);
    service.post(BATCH, (0..1000).map(parcels).collect::<Value>()).await.expect_status(200);
    assert_eq!(page(&service, "").await, ((1..=100).collect(), Some(100)));
    assert_eq!(page(&service, "after=100&limit=2").await, (vec![101, 102], Some(102)));
    assert_eq!(page(&service, "after=998&limit=2").await, (vec![999, 1000], None));
    assert_eq!(page(&service, "after=0&limit=1000").await, ((1..=1000).collect(), None));
    let beyond = service.get("/api/v1/events?after=5000").await.json();
    assert_eq!(
        beyond,
        json!({ "events": [], "next": null, "gap": { "after": 5000, "resumes_after": 1000 } })
    );
}

#[tokio::test]
async fn filters_widen_within_a_name_and_narrow_across_names() {
    let service = Service::start().await;
    let events = json!([
        { "message_key": "home.door.opened", "subject": "front, left" },
        { "message_key": "home.leak", "severity": "critical", "subject": "bath" },
        { "message_key": "homework.due", "severity": "warning" },
    ]);
    service.post(BATCH, events).await.expect_status(200);
    for (query, seqs) in [
        ("key=home.*", &[1, 2][..]),
        ("key=home.leak,homework.due", &[2, 3]),
        ("key=home.leak&key=home.door.opened", &[1, 2]),
        ("severity=info,warning", &[1, 3]),
        ("subject=front,+left", &[1]),
        ("subject=bath&subject=front,+left&severity=critical", &[2]),
        ("key=&after=&locale=uk&person=ann", &[1, 2, 3]),
    ] {
        assert_eq!(page(&service, query).await.0, seqs, "{query}");
    }
}

#[tokio::test]
async fn a_bad_query_is_named() {
    let service = Service::start().await;
    for query in ["after=-1", "after=x", "limit=0", "limit=1001", "key=a+b", "severity=loud", "severty=info"]
    {
        let params = problem(service.get(&format!("{EVENTS}?{query}")).await, 400, "invalid_query");
        assert_eq!(params["name"], query.split_once('=').unwrap().0);
    }
    problem(service.get(&format!("{EVENTS}?{}", "key=a&".repeat(101))).await, 413, "too_many_items");
}
