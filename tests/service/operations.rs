//! Priming and backfill.

use serde_json::{Value, json};

use crate::support::{Provider, Service, eventually};

/// Fifty distinct strings.
fn document() -> Value {
    json!({ "items": (1..=50).map(|n| format!("Report {}", "na".repeat(n))).collect::<Vec<_>>() })
}

async fn prime(service: &Service) -> Value {
    let body = json!({ "documents": [document(), document()], "locales": ["uk", "ua", "en"] });
    service.post("/api/v1/prime/doc", body).await.expect_status(202).json()
}

async fn reaches(service: &Service, operation: &Value, status: &str) -> Value {
    let path = format!("/api/v1/operations/{}?locale=uk", operation["id"].as_str().unwrap());
    eventually(status, async || {
        Some(service.get(&path).await.json()).filter(|found| found["status"] == status)
    })
    .await
}

#[tokio::test]
async fn a_prime_outlives_a_crash_and_then_localize_is_a_hit() {
    let provider = Provider::start().await;
    let mut service = provider.service().start().await;
    provider.allow(0);
    let operation = prime(&service).await;
    assert_eq!((&operation["status"], &operation["progress"]["total"]), (&json!("accepted"), &json!(50)));
    let again = prime(&service).await;
    assert_eq!((&again["status"], &again["id"]), (&json!("deduplicated"), &operation["id"]));
    reaches(&service, &operation, "running").await;

    service.kill().await;
    provider.allow(usize::MAX);
    service.restart().await;
    let ended = reaches(&service, &operation, "succeeded").await;
    assert_eq!(ended["progress"], json!({ "total": 50, "done": 50, "failed": 0 }));
    assert!(
        ended["narration"]["locale"] == "uk" && ended["narration"]["text"].as_str().unwrap().contains("50"),
        "{ended}"
    );
    assert_eq!(service.localize(document()).await.localization(), "hit");
    assert_eq!(prime(&service).await["status"], "succeeded");
    assert_eq!(service.metric(r#"iris_primes_total{locale="uk",policy="doc",result="succeeded"}"#).await, 2);
}

#[tokio::test]
async fn a_backfill_covers_every_form_of_a_count() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    service.localize(json!({ "items": ["Open for 5 minutes", "From 2 to 21", "All is well"] })).await;
    let operation =
        service.post("/api/v1/backfill", json!({ "locale": "RU" })).await.expect_status(202).json();
    assert_eq!(reaches(&service, &operation, "succeeded").await["progress"]["total"], 6);
    let document =
        json!({ "items": ["Open for 1 minutes", "Open for 2.5 minutes", "From 2 to 21", "All is well"] });
    assert_eq!(service.post("/api/v1/localize/doc?locale=ru", document).await.localization(), "hit");
}

#[tokio::test]
async fn a_string_that_cannot_be_translated_fails_its_operation_but_not_the_others() {
    let provider = Provider::start().await;
    provider.script(|call| {
        call.answer_with(|text| if text == "Report nana" { "?".into() } else { crate::support::pseudo(text) })
    });
    let service = provider.service().start().await;
    let operation = prime(&service).await;
    assert_eq!(
        reaches(&service, &operation, "failed").await["progress"],
        json!({ "total": 50, "done": 49, "failed": 1 })
    );
}

#[tokio::test]
async fn a_cancelled_operation_leaves_the_queue() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    provider.script(|_| crate::support::Scripted::error(500, json!("down")));
    let operation = prime(&service).await;
    provider.wait_for_calls(1).await;
    let path = format!("/api/v1/operations/{}", operation["id"].as_str().unwrap());
    assert_eq!(service.request(reqwest::Method::DELETE, &path).await.json()["status"], "cancelled");
    eventually("an empty queue", async || {
        (service.metric("iris_translation_queue").await == 0).then_some(())
    })
    .await;
    reaches(&service, &operation, "cancelled").await;
}

#[tokio::test]
async fn what_cannot_be_primed_says_why() {
    let service = Service::with_policy().start().await;
    assert_eq!(prime(&service).await["status"], "rejected");
    for (path, body, code) in [
        ("prime/other", json!({ "documents": [] }), "unknown_policy"),
        ("prime/doc", json!({ "locales": ["uk"] }), "missing_field"),
        ("prime/doc", json!({ "documents": {} }), "invalid_field"),
        ("prime/doc", json!({ "documents": [], "locales": ["ukrainian"] }), "invalid_field"),
        ("prime/doc", json!({ "documents": vec![0; 1001] }), "too_many_items"),
        ("prime/doc", json!({ "documents": [], "locale": "ja" }), "missing_field"),
        (
            "prime/doc",
            json!({ "documents": [{ "items": vec!["a b"; 16_000] }], "locales": ["uk", "ja"] }),
            "too_many_items",
        ),
        ("backfill", json!({ "locale": "de" }), "invalid_field"),
        ("backfill", json!({}), "missing_field"),
    ] {
        assert_eq!(service.post(&format!("/api/v1/{path}"), &body).await.json()["code"], code, "{path}");
    }
    service.get("/api/v1/operations/none").await.expect_status(404);
}

#[tokio::test]
async fn operations_are_listed_newest_first_as_each_is_read() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    assert_eq!(service.get("/api/v1/operations").await.json(), json!({ "operations": [] }));
    let first = reaches(&service, &prime(&service).await, "succeeded").await;
    let second = service.post("/api/v1/backfill", json!({ "locale": "ru" })).await.expect_status(202).json();
    let second = reaches(&service, &second, "succeeded").await;
    assert_eq!(
        service.get("/api/v1/operations?locale=uk").await.json(),
        json!({ "operations": [second, first] })
    );
}
