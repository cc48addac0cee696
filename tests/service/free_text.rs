//! Events with free text: the inbox, and revisions.

use serde_json::{Value, json};

use crate::support::{Provider, Scripted, Service, SseStream, pseudo};

const PROSE: &str = "A courier left a parcel.";

fn event(id: &str, more: Value) -> Value {
    let mut event = json!({ "id": id, "message_key": "text.plain", "free_text": { "text": PROSE } });
    event.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    event
}

fn plain(id: &str, subject: &str) -> Value {
    json!({ "id": id, "subject": subject, "message_key": "home.windows.open", "params": { "count": 1 } })
}

async fn post(service: &Service, event: Value, status: u16) -> Value {
    service.post("/api/v1/events?locale=uk", event).await.expect_status(status).json()
}

/// The next event on the stream as "kind id revision translation", and its narration.
async fn next(stream: &mut SseStream) -> (String, Value) {
    let frame = stream.next().await;
    let envelope = frame.json();
    let [id, translation] =
        [&envelope["id"], &envelope["narration"]["translation"]].map(|word| word.as_str().unwrap());
    (format!("{} {id} {} {translation}", frame.event, envelope["revision"]), envelope["narration"].clone())
}

async fn setup() -> (Provider, Service, SseStream) {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    let stream = service.stream("/api/v1/stream?locale=uk").await;
    (provider, service, stream)
}

#[tokio::test]
async fn a_held_event_is_passed_by_others_and_goes_out_once_when_translated() {
    let (provider, service, mut stream) = setup().await;
    provider.allow(0);
    let held = post(&service, event("a", json!({})), 202).await;
    assert_eq!((&held["seq"], &held["narration"]["translation"]), (&Value::Null, &json!("pending")));
    assert_eq!(post(&service, event("a", json!({})), 200).await, held);
    assert_eq!(service.get("/api/v1/events/a?locale=uk").await.json(), held);
    post(&service, event("a", json!({ "severity": "warning" })), 409).await;
    post(&service, plain("b", "hall"), 202).await;
    assert_eq!(next(&mut stream).await.0, "narration b 0 none");

    provider.allow(usize::MAX);
    let (told, narration) = next(&mut stream).await;
    assert_eq!(
        (told.as_str(), &narration["text"], &narration["speech"]),
        ("narration a 0 done", &json!(pseudo(PROSE)), &json!(pseudo(PROSE)))
    );
    assert_eq!(post(&service, event("c", json!({})), 202).await["seq"], 3, "what the memory has is not held");
    assert_eq!(next(&mut stream).await.0, "narration c 0 done");

    for (locale, text, translation) in
        [("en", PROSE.into(), "none"), ("uk-PL", pseudo(PROSE), "done"), ("es", PROSE.into(), "off")]
    {
        let envelope = service.get(&format!("/api/v1/events/a?locale={locale}")).await.json();
        assert_eq!(
            (&envelope["narration"]["text"], &envelope["narration"]["translation"]),
            (&json!(text), &json!(translation))
        );
        assert_eq!(envelope["free_text"]["text"], PROSE);
    }
}

#[tokio::test]
async fn a_slow_translation_follows_as_a_revision_even_across_a_crash() {
    let (provider, mut service, mut stream) = setup().await;
    provider.allow(0);
    post(&service, event("a", json!({})), 202).await;
    let (told, narration) = next(&mut stream).await;
    assert_eq!((told.as_str(), &narration["text"]), ("narration a 0 pending", &json!(PROSE)));
    post(&service, event("b", json!({ "free_text": { "text": "Held at the crash." } })), 202).await;

    service.kill().await;
    provider.allow(usize::MAX);
    service.restart().await;
    let mut stream = service.stream("/api/v1/stream?locale=uk&after=1").await;
    let mut told = [next(&mut stream).await.0, next(&mut stream).await.0];
    told.sort();
    assert_eq!(told, ["narration b 0 done", "revision a 1 done"]);
    assert_eq!(post(&service, event("a", json!({})), 200).await["revision"], 1);
}

#[tokio::test]
async fn a_later_event_on_the_same_subject_releases_a_held_one_first() {
    let (provider, service, mut stream) = setup().await;
    provider.allow(0);
    post(&service, event("a", json!({ "subject": "door" })), 202).await;
    assert_eq!(post(&service, plain("b", "door"), 202).await["seq"], 2);
    provider.allow(usize::MAX);
    for expected in ["narration a 0 pending", "narration b 0 none", "revision a 1 done"] {
        assert_eq!(next(&mut stream).await.0, expected);
    }
}

#[tokio::test]
async fn a_critical_event_never_waits_and_keeps_its_source_beside_the_translation() {
    let (_provider, service, mut stream) = setup().await;
    assert_eq!(post(&service, event("a", json!({ "severity": "critical" })), 202).await["seq"], 1);
    assert_eq!(next(&mut stream).await.0, "narration a 0 pending");
    let (told, narration) = next(&mut stream).await;
    assert_eq!((told.as_str(), &narration["speech"]), ("revision a 1 done", &json!(pseudo(PROSE))));
    assert_eq!(narration["text"], format!("{} ({PROSE})", pseudo(PROSE)));
}

#[tokio::test]
async fn a_failure_releases_the_event_with_its_source_and_a_later_success_revises_it() {
    for (fault, state) in
        [(Scripted::content as fn(&str) -> _, "failed"), (|_| Scripted::error(500, json!("down")), "pending")]
    {
        let (provider, service, mut stream) = setup().await;
        provider.script(move |_| fault("Nonsense"));
        post(&service, event("a", json!({})), 202).await;
        let (told, narration) = next(&mut stream).await;
        assert_eq!((told, &narration["text"]), (format!("narration a 0 {state}"), &json!(PROSE)));
        provider.script(|call| call.answer());
        assert_eq!(next(&mut stream).await.0, "revision a 1 done");
    }
}

#[tokio::test]
async fn only_prose_that_is_shown_leaves_and_it_is_primed_for_every_language() {
    let provider = Provider::start().await;
    let setup = provider
        .service()
        .arg("--languages", "en,uk,bg")
        .config_file("locales/uk/t.ftl", "t = { $who }: { $what }");
    let service = setup.start().await;
    let mut stream = service.stream("/api/v1/stream?locale=bg").await;
    post(
        &service,
        event(
            "a",
            json!({ "free_text": { "text": PROSE, "unused": "Never shown" }, "data": { "note": "Mine" } }),
        ),
        202,
    )
    .await;
    let narration = next(&mut stream).await.1;
    assert_eq!(
        (&narration["locale"], &narration["text"]),
        (&json!("bg"), &json!(pseudo(PROSE))),
        "prose alone needs no catalog"
    );

    let mixed = json!({ "message_key": "t", "params": { "who": "Ann Lee" }, "free_text": { "what": PROSE } });
    assert_eq!(post(&service, mixed, 202).await["narration"]["text"], format!("Ann Lee: {}", pseudo(PROSE)));
    assert_eq!(provider.calls().iter().map(|call| call.texts().concat()).collect::<Vec<_>>(), [PROSE, PROSE]);
}

#[tokio::test]
async fn a_held_event_is_released_if_the_llm_is_turned_off() {
    let (provider, service, _) = setup().await;
    provider.allow(0);
    post(&service, event("a", json!({})), 202).await;
    let service = service.into_builder().await.without("--llm-url").start().await;
    let mut stream = service.stream("/api/v1/stream?locale=uk&after=0").await;
    assert_eq!(next(&mut stream).await.0, "narration a 0 off");
}

#[tokio::test]
async fn events_that_are_translated_in_turn_keep_their_order() {
    let provider = Provider::start().await;
    let service = provider.service().arg("--llm-concurrency", "1").start().await;
    let mut stream = service.stream("/api/v1/stream?locale=uk").await;
    let said = |n: usize| {
        event(&n.to_string(), json!({ "free_text": { "text": format!("Line {}", "na".repeat(n + 1)) } }))
    };
    service.post("/api/v1/events/batch", Value::from_iter((0..12).map(said))).await.expect_status(200);
    for n in 0..12 {
        assert_eq!(next(&mut stream).await.0, format!("narration {n} 0 done"));
    }
}

#[tokio::test]
async fn a_persons_translation_ends_the_wait_for_a_provider_that_is_down() {
    let (provider, service, mut stream) = setup().await;
    provider.script(|_| Scripted::error(402, json!("Pay up")));
    post(&service, event("a", json!({})), 202).await;
    assert_eq!(next(&mut stream).await.0, "narration a 0 pending");
    service
        .post("/api/v1/translations", json!({ "source": PROSE, "locale": "uk", "text": "Є посилка." }))
        .await;
    assert_eq!(next(&mut stream).await.1["text"], "Є посилка.");
    assert_eq!(provider.calls().len(), 1);
}
