//! The panel's Feed page, in Chromium.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::browser::{Entrance, INGRESS_FROM, Scenario};
use crate::support::{Provider, ReservedPort, Service};

const TOKEN: &str = "feed-token";

/// Event `n` says that `n` windows are open. Every 10,000th is critical.
async fn post_numbered(service: &Service, numbers: RangeInclusive<u32>) {
    let event = |number: &u32| {
        let severity = if number.is_multiple_of(10_000) { "critical" } else { "info" };
        let subject = format!("floor-{}", number % 1000);
        json!({ "message_key": "home.windows.open", "params": { "count": number }, "severity": severity, "subject": subject })
    };
    for batch in numbers.collect::<Vec<_>>().chunks(1000) {
        let reply = service.post("/api/v1/events/batch", batch.iter().map(event).collect::<Value>()).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
    }
}

#[tokio::test]
async fn an_empty_feed_offers_a_sample_event_behind_a_token() {
    let service = Service::builder().arg("--token", TOKEN).start().await;
    Scenario::start("feed.sampleEvent", &service, Entrance::Token(TOKEN)).finish().await;
}

#[tokio::test]
async fn an_event_opens_to_its_languages_deliveries_and_fields_under_ingress() {
    let service = Service::builder()
        .arg("--token", TOKEN)
        .arg("--ingress-from", INGRESS_FROM)
        .arg("--languages", "en,uk,es")
        .config_file("people/olena.yaml", "name: Olena\nnotify: notify.phone")
        .start()
        .await;
    Scenario::start("feed.details", &service, Entrance::Ingress(TOKEN)).finish().await;
}

#[tokio::test]
async fn markup_in_names_params_and_translations_shows_as_text() {
    let markup = "<img src=x onerror=alert(1)><b>bold</b>";
    let service = Service::builder()
        .arg("--languages", "en,uk")
        .config_file("names.yaml", format!("cover.hall:\n  en: '{markup}'"))
        .config_file("people/olena.yaml", format!("name: '{markup}'\nnotify: notify.phone"))
        .start()
        .await;
    Scenario::start("feed.markup", &service, Entrance::Open).finish().await;
}

#[tokio::test]
async fn a_full_log_and_a_burst_keep_the_page_bounded() {
    let service = Service::start().await;
    post_numbered(&service, 1..=100_000).await;
    let mut scenario = Scenario::start("feed.fullLog", &service, Entrance::Open);
    scenario.until("burst").await;
    let burst = post_numbered(&service, 100_001..=105_000);
    tokio::join!(burst, scenario.finish());
}

#[tokio::test]
async fn the_feed_recovers_from_a_restart_with_nothing_missed_or_doubled() {
    let port = ReservedPort::default();
    let address = port.address().to_string();
    let service = Service::builder().arg("--listen", &address).start().await;
    post_numbered(&service, 1..=2).await;
    let mut scenario = Scenario::start("feed.restart", &service, Entrance::Open);
    scenario.until("live").await;
    post_numbered(&service, 3..=4).await;
    scenario.until("caught up").await;

    // On another port, the service takes events that the page cannot hear of yet.
    let elsewhere = service.into_builder().await.arg("--listen", "127.0.0.1:0").start().await;
    post_numbered(&elsewhere, 5..=6).await;
    scenario.until("reconnecting").await;
    let service = elsewhere.into_builder().await.arg("--listen", &address).start().await;
    post_numbered(&service, 7..=8).await;
    scenario.until("recovered").await;

    drop(service);
    let emptied = Service::builder().arg("--listen", &address).start().await;
    post_numbered(&emptied, 20..=21).await;
    scenario.finish().await;
}

#[tokio::test]
async fn a_late_translation_replaces_its_row() {
    let provider = Provider::start().await;
    provider.allow(0);
    let service = provider.service().start().await;
    let mut scenario = Scenario::start("feed.revision", &service, Entrance::Open);
    scenario.until("untranslated").await;
    provider.allow(usize::MAX);
    scenario.finish().await;
}

#[tokio::test]
async fn rows_stay_put_under_a_reader_who_has_scrolled() {
    let service = Service::start().await;
    post_numbered(&service, 1..=50).await;
    let mut scenario = Scenario::start("feed.holdsStill", &service, Entrance::Open);
    scenario.until("scrolled").await;
    post_numbered(&service, 51..=53).await;
    scenario.finish().await;
}
