//! The log from its newest end: pages backwards, and activity by the hour.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::render::{parcels, problem, with_parcels};
use crate::support::Service;

async fn post(service: &Service, events: impl IntoIterator<Item = Value>) {
    service.post("/api/v1/events/batch", Value::from_iter(events)).await.expect_status(200);
}

/// The `seq`s of each page, following `next` to its end.
async fn pages(service: &Service, before: u64, query: &str) -> Vec<Vec<u64>> {
    let (mut pages, mut next) = (Vec::new(), Some(before));
    while let Some(before) = next {
        let page =
            service.get(&format!("/api/v1/events?before={before}&{query}")).await.expect_status(200).json();
        pages.push(
            page["events"].as_array().unwrap().iter().map(|one| one["seq"].as_u64().unwrap()).collect(),
        );
        next = page["next"].as_u64();
    }
    pages
}

#[tokio::test]
async fn pages_run_from_the_newest_event_to_the_first() {
    let service = with_parcels().start().await;
    assert_eq!(pages(&service, 1, "").await, [[0; 0]]);
    post(&service, (1..=6).map(parcels)).await;
    assert_eq!(pages(&service, 7, "limit=3").await, [[6, 5, 4], [3, 2, 1]]);
    assert_eq!(pages(&service, 6, "limit=4").await, [&[5, 4, 3, 2][..], &[1]]);
    assert_eq!(pages(&service, 1_000_000, "").await, [[6, 5, 4, 3, 2, 1]]);
    assert_eq!(pages(&service, 0, "").await, [[0; 0]]);
    for path in ["events?before=3&after=1", "events?before=x", "stream?before=3"] {
        problem(service.get(&format!("/api/v1/{path}")).await, 400, "invalid_query");
    }
}

#[tokio::test]
async fn a_filter_finds_each_match_once_however_far_apart() {
    let service = with_parcels().start().await;
    let rare = [300, 299, 298, 150, 7, 1];
    let event = |seq| {
        let mut event = parcels(seq);
        event["severity"] = if rare.contains(&seq) { "warning" } else { "info" }.into();
        event
    };
    post(&service, (1..=300).map(event)).await;
    for limit in [1, 2, 5, 1000] {
        let found = pages(&service, 301, &format!("severity=warning&limit={limit}")).await;
        assert!(found.iter().all(|page| page.len() <= limit));
        assert_eq!(found.concat(), rare, "{limit}");
    }
}

#[tokio::test]
async fn large_events_come_in_shorter_pages_with_none_left_out() {
    let service = with_parcels().start().await;
    let large = json!({ "message_key": "test.parcels", "params": { "count": 1, "pad": "x".repeat(60_000) } });
    for _ in 0..6 {
        post(&service, vec![large.clone(); 15]).await;
    }
    let found = pages(&service, 91, "limit=100").await;
    assert!(found.len() > 1);
    assert_eq!(found.concat(), Vec::from_iter((1..=90).rev()));
}

#[tokio::test]
async fn activity_counts_events_in_the_hour_that_they_arrived() {
    let service = with_parcels().start().await;
    let since = Timestamp::now().as_second();
    post(&service, (1..=5).map(parcels)).await;
    let reply = service.get("/api/v1/activity").await.expect_status(200).json();
    let hours = reply["hours"].as_array().unwrap();
    let start = |hour: &Value| hour["start"].as_str().unwrap().parse::<Timestamp>().unwrap().as_second();
    assert!(hours.len() == 24 && hours.windows(2).all(|pair| start(&pair[1]) - start(&pair[0]) == 3600));
    let (earlier, recent): (Vec<_>, Vec<_>) = hours.iter().partition(|hour| start(hour) + 3600 <= since);
    let total = |hours: Vec<&Value>| hours.iter().map(|hour| hour["count"].as_u64().unwrap()).sum::<u64>();
    assert_eq!((total(earlier), total(recent)), (0, 5));
}
