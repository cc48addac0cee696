//! Whatever the provider does, `localize` answers in time, remembers nothing bad, and recovers when it does.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Call, Provider, Scripted, Service, eventually, pseudo};

const TITLE: &str = "The door was open for 5 minutes.";

async fn remembered(service: &Service) -> Vec<Value> {
    service.get("/api/v1/translations?origin=model").await.json()["translations"].as_array().unwrap().clone()
}

/// With no request from anyone.
async fn recovers(provider: &Provider, service: &Service) {
    provider.script(Call::answer);
    provider.allow(usize::MAX);
    eventually("the translation", async || remembered(service).await.pop()).await;
    assert_eq!(service.localize_title(TITLE).await, ("hit".into(), pseudo(TITLE)));
}

async fn fails_and_recovers(script: impl Fn(&Call) -> Scripted + Send + 'static) -> Vec<Call> {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    provider.script(script);
    assert_eq!(service.localize_title(TITLE).await, ("error".into(), TITLE.into()));
    assert_eq!(remembered(&service).await, [Value::Null; 0]);
    recovers(&provider, &service).await;
    provider.calls()
}

#[tokio::test]
async fn each_known_reply_gets_its_verdict() {
    let check = async |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let content = case["content"].as_str().unwrap().to_owned();
        if case["verdict"] == "reject" {
            fails_and_recovers(move |_| Scripted::content(&content)).await;
            return;
        }
        let provider = Provider::start().await;
        provider.script(move |_| Scripted::content(&content));
        let localized = provider.service().start().await.localize_title(TITLE).await;
        assert_eq!(localized, ("translated".into(), "Двері були відчинені 5 хвилин.".into()), "{case}");
    };
    for some in include_str!("../fixtures/llm-replies.jsonl").lines().collect::<Vec<_>>().chunks(6) {
        join_all(some.iter().map(|line| check(line))).await;
    }
}

#[tokio::test]
async fn errors_cut_off_replies_and_refusals_pass() {
    let whole = json!({ "translations": [{ "id": "0", "text": pseudo("The door was open for {0} min") }] })
        .to_string();
    tokio::join!(
        fails_and_recovers(|_| Scripted::error(500, json!("out of memory"))),
        fails_and_recovers(|_| Scripted::error(200, json!({ "code": 502, "message": "Upstream failed" }))),
        fails_and_recovers(move |_| Scripted::choice(
            json!({ "message": { "content": whole }, "finish_reason": "length" })
        )),
        fails_and_recovers(|_| Scripted::choice(
            json!({ "message": { "content": null, "refusal": "I cannot help" } })
        )),
    );
}

#[tokio::test]
async fn retry_after_is_honoured() {
    let calls = fails_and_recovers(|_| Scripted {
        retry_after: Some("4"),
        ..Scripted::error(429, json!("Slow down"))
    })
    .await;
    assert!(calls[1].at - calls[0].at >= Duration::from_secs(4));
}

#[tokio::test]
async fn a_spent_quota_stops_further_calls_and_the_work_outlives_a_crash() {
    let provider = Provider::start().await;
    let mut service = provider.service().start().await;
    provider.script(|_| Scripted::error(429, json!({ "code": "insufficient_quota", "message": "Pay up" })));
    for title in [TITLE, TITLE, "Something else"] {
        assert_eq!(service.localize_title(title).await, ("error".into(), title.into()));
    }
    service.wait_for_log("left alone for 60 s: the account has no quota left").await;
    assert_eq!(provider.calls().len(), 1);
    // Commits keep their order, so the jobs are saved once this is.
    service.post("/api/v1/events", json!({ "message_key": "a" })).await.expect_status(202);
    provider.script(Call::answer);
    service.restart().await;
    eventually("both jobs", async || (remembered(&service).await.len() == 2).then_some(())).await;
}

#[tokio::test]
async fn a_hang_gives_timeout_in_time_and_others_skip_busy() {
    let provider = Provider::start().await;
    let service = provider.service().arg("--llm-concurrency", "1").start().await;
    provider.allow(0);
    let second = async {
        provider.wait_for_calls(1).await;
        service.localize_title("Something else").await.0
    };
    assert_eq!(
        tokio::join!(service.localize_title(TITLE), second),
        (("timeout".into(), TITLE.into()), "skip_busy".into())
    );
    provider.allow(usize::MAX);
    eventually("both", async || (remembered(&service).await.len() == 2).then_some(())).await;
    assert_eq!(provider.calls().len(), 2, "the first answer came late, and was still used");
}

#[tokio::test]
async fn a_call_past_its_time_limit_is_made_again() {
    let provider = Provider::start().await;
    let service = provider.service().arg("--llm-timeout", "1").start().await;
    provider.allow(0);
    assert_eq!(service.localize_title(TITLE).await.0, "timeout");
    provider.wait_for_calls(2).await;
    let left = service.metric("iris_llm_tokens_left").await;
    provider.wait_for_calls(3).await;
    assert_eq!(service.metric("iris_llm_tokens_left").await, left, "only the first timeout is charged");
    recovers(&provider, &service).await;
}

#[tokio::test]
async fn a_string_that_makes_calls_fail_is_set_apart_and_is_not_quoted_in_the_log() {
    let provider = Provider::start().await;
    provider.script(|call| match call.texts().iter().find(|text| text.contains("Ann Lee")) {
        Some(text) => Scripted::error(400, json!({ "message": format!("Cannot handle: {text}") })),
        None => call.answer(),
    });
    let service = provider.service().start().await;
    service.localize(json!({ "items": ["Good one", "About Ann Lee", "Fine one", "Last one"] })).await;
    eventually("the others", async || (remembered(&service).await.len() == 3).then_some(())).await;
    assert!(
        service.logs().contains("it answered 400") && !service.logs().contains("Ann Lee"),
        "{}",
        service.logs()
    );
}

#[tokio::test]
async fn room_to_reason_shrinks_to_what_the_context_allows() {
    let provider = Provider::start().await;
    provider.script(|call| match call.body["max_tokens"].as_u64().unwrap() {
        ..2000 => {
            Scripted::choice(json!({ "message": { "content": "<think>Well" }, "finish_reason": "length" }))
        }
        8000.. => {
            Scripted::error(400, json!({ "message": "This model's maximum context length is 8192 tokens" }))
        }
        _ => call.answer(),
    });
    assert_eq!(provider.service().start().await.localize_title(TITLE).await.0, "translated");
}

#[tokio::test]
async fn one_bad_string_spoils_no_other_whether_it_is_garbled_refused_or_too_long() {
    let faults: [fn(&Call) -> Scripted; 3] = [
        |call| call.answer_with(|text| if text == "Bad one" { "1 2 3".into() } else { pseudo(text) }),
        |_| Scripted::choice(json!({ "finish_reason": "content_filter" })),
        |_| Scripted::error(400, json!({ "type": "exceed_context_size_error" })),
    ];
    for fault in faults {
        let provider = Provider::start().await;
        provider.script(
            move |call| if call.texts().contains(&"Bad one".into()) { fault(call) } else { call.answer() },
        );
        let service = provider.service().start().await;
        let reply = service.localize(json!({ "items": ["Good one", "Bad one", "Fine one"] })).await;
        assert_eq!(
            (reply.localization(), &reply.json()["items"]),
            ("partial", &json!([pseudo("Good one"), "Bad one", pseudo("Fine one")]))
        );
    }
}

#[tokio::test]
async fn a_bad_string_is_paid_for_three_times_and_then_remembered_until_the_model_changes() {
    let provider = Provider::start().await;
    let mut service = provider.service().start().await;
    provider.script(|call| call.answer_with(str::to_owned));
    let failure = eventually("it to be given up", async || {
        assert_eq!(service.localize_title(TITLE).await.0, "error");
        service.get("/api/v1/translations?origin=failed").await.json()["translations"].get(0).cloned()
    });
    assert_eq!(failure.await["cause"], "untranslated");
    assert_eq!(provider.calls()[1].input()["segments"][0]["failed_check"], "untranslated");
    service.restart().await;
    assert_eq!((service.localize_title(TITLE).await.0.as_str(), provider.calls().len()), ("error", 3));

    provider.script(Call::answer);
    let service = service.into_builder().await.arg("--llm-model", "better").start().await;
    assert_eq!(service.localize_title(TITLE).await.0, "translated");
}

#[tokio::test]
async fn a_providers_dialect_is_learned_once() {
    let provider = Provider::start().await;
    provider.script(|call| {
        let refuse = |message: &str| Scripted::error(400, json!({ "message": message }));
        match &call.body {
            body if body.get("max_tokens").is_some() => {
                refuse("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
            }
            body if body.get("temperature").is_some() => {
                refuse("Unsupported value: 'temperature' does not support 0.")
            }
            body if body.get("response_format").is_some() => refuse("response_format is unavailable"),
            body if body["max_completion_tokens"].as_u64() < Some(2000) => {
                Scripted::choice(json!({ "message": { "content": "" }, "finish_reason": "length" }))
            }
            _ => call.answer(),
        }
    });
    let service = provider.service().start().await;
    for (title, calls) in [(TITLE, 6), ("Something else", 7)] {
        assert_eq!(
            (service.localize_title(title).await.0.as_str(), provider.calls().len()),
            ("translated", calls)
        );
    }
}

#[tokio::test]
async fn the_daily_budget_survives_a_crash() {
    let provider = Provider::start().await;
    let mut service = provider.service().arg("--llm-daily-tokens", "150").start().await;
    for (title, status) in [
        ("First one", "translated"),
        ("Second one", "translated"),
        ("Third one", "error"),
        ("First one", "hit"),
    ] {
        assert_eq!(service.localize_title(title).await.0, status);
        service.restart().await;
    }
    assert_eq!(provider.calls().len(), 2);
}

#[tokio::test]
async fn the_key_stays_out_of_the_log_even_if_the_provider_quotes_it() {
    let provider = Provider::start().await;
    provider.script(|call| {
        Scripted::error(403, json!({ "message": format!("No access for {:?}", call.authorization) }))
    });
    let service = provider.service().arg("--llm-key", "sk-secret").arg("--log-level", "trace").start().await;
    service.localize_title(TITLE).await;
    assert!(service.wait_for_log("--llm-key").await.contains("No access for"));
    assert!(!service.logs().contains("sk-secret"));
}
