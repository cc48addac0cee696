//! `localize`: what changes, what leaves the host, and how few calls it takes.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Call, Provider, Service, eventually, pseudo};

#[tokio::test]
async fn only_descriptors_and_allowed_prose_change_and_only_masked_prose_leaves() {
    let provider = Provider::start().await;
    let service = provider.service().arg("--llm-key", "sk-secret\n").start().await;
    let document = r#"{"z":1.50,"title":"Open for 4721 minutes at https://example.com/a","note":"Private words","items":["BUY",7,"bull_trend"],"d":{"message_key":"home.windows.open","message_params":{"count":2},"message":null}}"#;
    let expected = document
        .replace("Open for 4721 minutes at", &pseudo("Open for 4721 minutes at"))
        .replace("null", r#""Відчинено 2 вікна.","locale":"uk""#);
    for status in ["translated", "hit"] {
        let reply = service.localize(document).await;
        assert_eq!(
            (reply.localization(), &reply.text, reply.header("content-language")),
            (status, &expected, Some("uk"))
        );
    }
    let [call] = &provider.calls()[..] else { panic!("{:?}", provider.calls()) };
    assert_eq!(call.authorization.as_deref(), Some("Bearer sk-secret"));
    insta::assert_json_snapshot!(call.body);
}

#[tokio::test]
async fn what_needs_no_translation_says_why() {
    let service = Service::with_policy().start().await;
    for (path, document, status) in [
        ("doc?locale=en-GB", json!({ "title": "Hello there" }), "source"),
        ("DOC?locale=uk", json!([1, { "title": "Hello there" }]), "source"),
        ("doc?locale=uk", json!("Hello there"), "source"),
        ("doc?locale=uk", json!({ "title": "Hello there" }), "off"),
        ("other?locale=uk", json!({ "title": "Hello there" }), "unknown_policy"),
    ] {
        let reply = service.post(&format!("/api/v1/localize/{path}"), &document).await;
        assert_eq!((reply.localization(), reply.json()), (status, document));
    }
    service.localize("{").await.expect_status(400);
}

#[tokio::test]
async fn numbers_of_one_plural_category_and_regions_of_one_language_share_an_entry() {
    let provider = Provider::start().await;
    let mut service = provider.service().start().await;
    for (minutes, status) in
        [("5", "translated"), ("1,011", "hit"), ("21", "translated"), ("1", "hit"), ("1.0", "translated")]
    {
        let title = format!("Open for {minutes} minutes");
        assert_eq!(service.localize_title(&title).await, (status.into(), pseudo(&title)));
    }
    service.restart().await;
    let regional =
        service.post("/api/v1/localize/doc?locale=uk-UA", json!({ "title": " Open for 6 minutes\n" })).await;
    assert_eq!(
        (regional.localization(), &regional.json()["title"]),
        ("hit", &json!(pseudo(" Open for 6 minutes\n")))
    );
    assert_eq!(provider.calls().len(), 3);
}

#[tokio::test]
async fn twenty_identical_requests_make_one_call() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    for (status, title) in join_all((0..20).map(|_| service.localize_title("The market is calm"))).await {
        assert!(
            matches!(&*status, "translated" | "hit") && title == pseudo("The market is calm"),
            "{status} {title}"
        );
    }
    assert_eq!(provider.calls().len(), 1);
}

#[tokio::test]
async fn events_go_first_then_waiting_callers_together_and_last_what_nobody_waits_for() {
    let provider = Provider::start().await;
    let service = provider.service().arg("--llm-concurrency", "1").start().await;
    provider.allow(0);
    let queued = async |count| {
        eventually("the queue", async || {
            (service.metric("iris_translation_queue").await == count).then_some(())
        })
        .await;
    };
    let leave = async |title| service.localize(json!({ "title": title })).header("prefer", "wait=0").await;
    assert_eq!(leave("First one").await.localization(), "timeout");
    provider.wait_for_calls(1).await;
    leave("Left behind").await;
    service
        .post("/api/v1/prime/doc", json!({ "documents": [{ "title": "Some day" }] }))
        .await
        .expect_status(202);
    queued(3).await;
    let event = async {
        queued(5).await;
        service
            .post(
                "/api/v1/events",
                json!({ "message_key": "text.plain", "free_text": { "text": "An event" } }),
            )
            .await;
        queued(6).await;
        provider.allow(usize::MAX);
    };
    tokio::join!(service.localize_title("Waited for"), service.localize_title("Waited for too"), event);
    let sorted = |call: &Call| BTreeSet::from_iter(call.texts()).into_iter().collect::<Vec<_>>().join("+");
    let texts: Vec<_> = provider.wait_for_calls(4).await.iter().map(sorted).collect();
    assert_eq!(texts, ["First one", "An event", "Waited for+Waited for too", "Left behind+Some day"]);
}

#[tokio::test]
async fn a_large_document_goes_in_bounded_calls() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    let word =
        |n: usize| [n / 26, n % 26].map(|letter| char::from(b'a' + letter as u8)).iter().collect::<String>();
    let mut items: Vec<_> = (0..600).map(|n| format!("Word {}", word(n))).collect();
    items.push((0..600).map(|n| format!("This is sentence {} of a long report. ", word(n))).collect());
    let reply = service.localize(json!({ "items": items })).header("prefer", "respond-async, wait=60").await;
    assert_eq!(reply.json(), json!({ "items": items.iter().map(|item| pseudo(item)).collect::<Vec<_>>() }));
    assert!(
        provider
            .calls()
            .iter()
            .all(|call| call.texts().len() <= 200 && call.texts().concat().len() <= 12_000)
    );
}

#[tokio::test]
async fn a_changed_glossary_renews_only_the_strings_that_it_touches() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    service.localize(json!({ "items": ["A deep drawdown", "All is well"] })).await;
    provider.script(|call| call.answer_with(|_| "Глибока просадка".into()));
    std::fs::write(service.config_dir().join("glossary.yaml"), "terms: { drawdown: { uk: просадка } }")
        .unwrap();
    service.wait_for_log("reloaded").await;
    assert_eq!(service.localize_title("All is well").await.0, "hit");
    assert_eq!(
        service.localize_title("A deep drawdown").await,
        ("translated".into(), "Глибока просадка".into())
    );
    assert_eq!(provider.calls()[1].input()["segments"][0]["glossary"], json!({ "drawdown": "просадка" }));
}

#[tokio::test]
async fn a_broken_policy_is_located_and_keeps_its_last_good_version() {
    let service = Service::with_policy().start().await;
    std::fs::write(service.config_dir().join("policies/doc.yaml"), "translate:\n  - $.title\n  - items[\n")
        .unwrap();
    service.wait_for_log("reloaded").await;
    assert!(service.wait_for_log("doc.yaml:3:").await.contains("is not a JSONPath"));
    assert_eq!(service.localize_title("Hello there").await.0, "off");
}

#[tokio::test]
async fn outcomes_and_tokens_are_counted() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    for _ in 0..3 {
        service.localize_title("Hello there").await;
    }
    for (sample, value) in [
        (r#"iris_localize_requests_total{locale="uk",policy="doc",result="hit"}"#, 2),
        (r#"iris_localize_seconds_count{locale="uk",policy="doc",result="translated"}"#, 1),
        (r#"iris_translation_lookups_total{locale="uk",policy="doc",result="miss"}"#, 1),
        (r#"iris_llm_tokens_total{model="scripted",kind="output"}"#, 30),
        (r#"iris_llm_calls_total{model="scripted",result="ok"}"#, 1),
    ] {
        assert_eq!(service.metric(sample).await, value, "{sample}");
    }
}
