//! Who gets what, and the account of it, through outages, refusals and crashes.

use serde_json::{Value, json};

use crate::support::{Provider, ScriptedHome, Service, eventually, pseudo};

const PHONE: &str = "notify: [notify.mobile_app_a]\n";

fn plain(id: &str, more: Value) -> Value {
    let mut event =
        json!({ "id": id, "message_key": "text.plain", "free_text": { "text": format!("Text {id}.") } });
    event.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    event
}

async fn post(service: &Service, events: impl IntoIterator<Item = Value>) {
    service.post("/api/v1/events/batch", Value::from_iter(events)).await.expect_status(200);
}

/// Waits until the event's deliveries are these, each as `status.reason`, and gives them.
async fn expect_fates(service: &Service, id: &str, fates: &[&str]) -> Vec<Value> {
    eventually(&format!("{id} to be {fates:?}"), async || {
        let reply = service.get(&format!("/api/v1/events/{id}/deliveries")).await.expect_status(200).json();
        let all = reply["deliveries"].as_array().unwrap();
        let code =
            |one: &Value| format!("{}.{}", one["status"].as_str().unwrap(), one["reason"].as_str().unwrap());
        all.iter().map(code).eq(fates.iter().copied()).then(|| all.clone())
    })
    .await
}

async fn rewrite(service: &Service, file: &str, text: &str) {
    let reloads = || service.logs().matches("reloaded the config").count();
    let before = reloads();
    std::fs::write(service.config_dir().join(file), text).unwrap();
    eventually("a reload", async || (reloads() > before).then_some(())).await;
}

fn quiet_now() -> String {
    let hour = jiff::Timestamp::now().as_second() / 3600;
    format!("{PHONE}quiet_hours: {}:00-{}:00\n", (hour + 22) % 24, (hour + 2) % 24)
}

#[tokio::test]
async fn each_filter_is_named_as_the_reason_in_the_readers_language() {
    let home = ScriptedHome::new().await;
    let filters = "keys: [text.*]\nmin_severity: warning\nwhen: \"{{ params.decision != 'HOLD' and params.n // 1 != 2 }}\"";
    let service = home.service().config_file("people/a.yaml", format!("{PHONE}{filters}")).start().await;
    let events = [
        plain("key", json!({ "message_key": "home.windows.open" })),
        plain("severity", json!({})),
        plain("condition", json!({ "severity": "warning", "params": { "decision": "HOLD" } })),
        plain("faulty", json!({ "severity": "warning", "params": { "n": "text" } })),
    ];
    post(&service, events).await;
    let mut link = home.accept().await;
    assert_eq!(link.take().await["message"], "Text faulty.");
    rewrite(
        &service,
        "people/a.yaml",
        &format!("{PHONE}keys: [text.*, hom.*]\nwhen: '{{{{ params.level > 0.5 }}}}'"),
    )
    .await;
    service.wait_for_log("no message has a key like hom.*").await;
    post(
        &service,
        [
            plain("low", json!({ "params": { "level": "0.07" } })),
            plain("alarm", json!({ "severity": "critical" })),
        ],
    )
    .await;
    assert_eq!(link.take().await["message"], "Text alarm.");
    expect_fates(&service, "low", &["suppressed.condition"]).await;
    service.wait_for_log("a.yaml failed, so the event passes").await;
    for reason in ["key", "severity", "condition"] {
        expect_fates(&service, reason, &[&format!("suppressed.{reason}")]).await;
    }
    let reply = service.get("/api/v1/events/key/deliveries?locale=uk").await;
    assert_eq!(
        reply.json()["deliveries"][0]["narration"]["text"],
        "Ключа цього повідомлення немає серед вибраних."
    );
    service.get("/api/v1/events/none/deliveries").await.expect_status(404);
}

#[tokio::test]
async fn a_digest_survives_a_crash_and_lists_events_that_have_no_subject() {
    let home = ScriptedHome::new().await;
    let mut service = home.service().config_file("people/a.yaml", quiet_now()).start().await;
    let about_door = json!({ "subject": "door" });
    post(
        &service,
        [
            plain("1", about_door.clone()),
            plain("2", json!({})),
            plain("3", json!({})),
            plain("4", about_door),
        ],
    )
    .await;
    expect_fates(&service, "4", &["held.quiet_hours"]).await;
    service.restart().await;
    rewrite(&service, "people/a.yaml", PHONE).await;

    let digest = home.accept().await.take().await;
    let lines: Vec<_> =
        digest["message"].as_str().unwrap().lines().map(|line| line.rsplit(" · ").next().unwrap()).collect();
    assert_eq!(lines, ["3 notifications came in during quiet hours.", "Text 2.", "Text 3.", "Text 4."]);
    expect_fates(&service, "1", &["suppressed.superseded"]).await;
    expect_fates(&service, "2", &["delivered.digest"]).await;
}

#[tokio::test]
async fn a_long_digest_fits_a_push_and_keeps_the_most_severe() {
    let home = ScriptedHome::new().await;
    let service = home.service().config_file("people/a.yaml", quiet_now()).start().await;
    let long = |id: u32| {
        plain(&id.to_string(), json!({ "free_text": { "text": format!("{id} {}", "<я>".repeat(300)) } }))
    };
    post(&service, [plain("grave", json!({ "severity": "warning" }))].into_iter().chain((0..500).map(long)))
        .await;
    expect_fates(&service, "499", &["held.quiet_hours"]).await;
    assert_eq!(service.get("/api/v1/people").await.json()["people"][0]["targets"][0]["held"], 501);
    rewrite(&service, "people/a.yaml", PHONE).await;

    let digest = home.accept().await.take().await;
    let text = digest["message"].as_str().unwrap();
    let unlisted = 501 - (text.lines().count() - 2);
    assert!(
        text.starts_with("501 notifications") && text.ends_with(&format!("…and {unlisted} more.")),
        "{text}"
    );
    assert!(text.contains("Text grave.") && text.contains("499 &lt;я&gt;"), "{text}");
    assert!(digest.to_string().len() < 3800, "{}", digest.to_string().len());
    expect_fates(&service, "0", &["suppressed.counted"]).await;
}

#[tokio::test]
async fn a_send_that_is_cut_off_or_refused_is_made_again_under_the_same_tag() {
    let home = ScriptedHome::new().await;
    let mut service = home.service().config_file("people/a.yaml", PHONE).start().await;
    post(&service, [plain("1", json!({}))]).await;
    expect_fates(&service, "1", &["pending.unreachable"]).await;
    let first = home.accept().await.next_action().await;

    let mut link = home.accept().await;
    let second = link.next_action().await;
    link.refuse(&second, "home_assistant_error", "The phone is offline").await;
    assert_eq!(expect_fates(&service, "1", &["failed.refused"]).await[0]["detail"], "The phone is offline");
    let people = service.get("/api/v1/people").await.json();
    assert_eq!(people["people"][0]["targets"][0]["trouble"]["reason"], "refused");

    service.restart().await;
    let mut link = home.accept().await;
    assert_eq!([&link.take().await, &second["service_data"]], [&first["service_data"]; 2]);
    expect_fates(&service, "1", &["delivered.sent"]).await;
}

#[tokio::test]
async fn a_clean_stop_waits_for_the_answer_and_repeats_nothing() {
    let home = ScriptedHome::new().await;
    let mut service = home.service().config_file("people/a.yaml", PHONE).start().await;
    post(&service, [plain("1", json!({})), plain("2", json!({}))]).await;
    let mut link = home.accept().await;
    let action = link.next_action().await;
    service.signal("TERM");
    service.wait_for_log("stopping on SIGTERM").await;
    link.answer(&action, json!({})).await;
    service.wait_for_log("the store is closed").await;

    service.restart().await;
    assert_eq!(home.accept().await.take().await["message"], "Text 2.");
}

#[tokio::test]
async fn a_target_that_hangs_holds_up_no_other_and_a_new_one_gets_no_history() {
    let home = ScriptedHome::new().await;
    let service = home.service().config_file("people/a.yaml", PHONE).start().await;
    post(&service, [plain("old", json!({}))]).await;
    let mut link = home.accept().await;
    assert_eq!(link.next_action().await["service"], "mobile_app_a");

    rewrite(&service, "people/b.yaml", "notify: notify.other").await;
    post(&service, [plain("new", json!({}))]).await;
    assert_eq!(link.take().await, json!({ "message": "Text new." }));
    expect_fates(&service, "old", &["pending.queued", "suppressed.before_target"]).await;
}

#[tokio::test]
async fn old_events_go_as_one_digest_and_are_not_spoken_but_a_wrong_clock_silences_no_alarm() {
    let home = ScriptedHome::new().await;
    let file = format!("{PHONE}speak: {{ tts: a, player: b, keys: [home.*] }}");
    let service = home.service().config_file("people/a.yaml", file).start().await;
    let old = |id, severity| json!({ "id": id, "message_key": "home.windows.open", "params": { "count": id }, "severity": severity, "occurred_at": "2026-03-01T10:05:00Z" });
    post(&service, [old(2, "info"), old(3, "warning"), old(4, "critical")]).await;
    let mut link = home.accept().await;
    let mut messages = Vec::new();
    for _ in 0..3 {
        messages.push(link.take().await["message"].as_str().unwrap().replace('\u{202f}', " "));
    }
    messages.sort();
    let digest = "2 notifications were delayed.\nMar 1, 2026, 10:05 AM · 2 windows are open.\nMar 1, 2026, 10:05 AM · 3 windows are open.";
    assert_eq!(messages, [digest, "4 windows are open.", "4 windows are open."]);
    expect_fates(&service, "2", &["suppressed.late", "delivered.digest"]).await;
}

#[tokio::test]
async fn a_replacement_is_silent_unless_it_is_more_severe_or_the_first_that_the_person_hears() {
    let home = ScriptedHome::new().await;
    let service = home.service().config_file("people/a.yaml", PHONE).start().await;
    let mut link = home.accept().await;
    let mut sent = Vec::new();
    for (id, more) in [
        ("1", json!({})),
        ("2", json!({ "replaces": "1" })),
        ("3", json!({ "replaces": "2", "severity": "critical" })),
        ("4", json!({ "replaces": "3" })),
        ("5", json!({ "replaces": "4", "severity": "critical" })),
        ("6", json!({ "replaces": "unknown" })),
    ] {
        post(&service, [plain(id, more)]).await;
        sent.push(link.take().await["data"].take());
    }
    let levels: Vec<_> = sent.iter().map(|data| data["push"]["interruption-level"].as_str()).collect();
    assert_eq!(levels, [None, Some("passive"), Some("critical"), Some("passive"), Some("critical"), None]);
    assert_eq!(
        sent.iter().map(|data| data["tag"] == sent[0]["tag"]).collect::<Vec<_>>(),
        [true, true, true, true, true, false]
    );
}

#[tokio::test]
async fn a_late_translation_updates_only_the_phone_whose_text_it_changes() {
    let (home, provider) = (ScriptedHome::new().await, Provider::start().await);
    let setup = home.service().arg("--llm-url", &provider.url).arg("--llm-model", "m");
    let setup = setup
        .config_file("people/a.yaml", PHONE)
        .config_file("people/b.yaml", "locale: uk\nnotify: mobile_app_b");
    let service = setup.start().await;
    provider.allow(0);
    let text = "There is smoke in the cellar.";
    post(&service, [plain("1", json!({ "severity": "critical", "free_text": { "text": text } }))]).await;
    let mut link = home.accept().await;
    assert_eq!([link.take().await["message"].take(), link.take().await["message"].take()], [text; 2]);
    provider.allow(1);
    assert_eq!(link.take().await["message"], format!("{} ({text})", pseudo(text)));
    expect_fates(
        &service,
        "1",
        &["delivered.sent", "suppressed.update", "delivered.sent", "delivered.updated"],
    )
    .await;
}

#[tokio::test]
async fn a_speaker_says_each_language_once_and_untranslated_prose_in_a_voice_that_reads_it() {
    let home = ScriptedHome::new().await;
    let mut setup = home.service();
    for (id, locale) in [("a", "es"), ("b", "es-MX"), ("c", "uk"), ("d", "ja")] {
        setup = setup.config_file(
            &format!("people/{id}.yaml"),
            format!("locale: {locale}\nspeak: {{ tts: a, player: b }}"),
        );
    }
    let service = setup.start().await;
    let windows = json!({ "id": "1", "message_key": "home.windows.open", "params": { "count": 3 } });
    post(
        &service,
        [
            windows,
            plain("2", json!({ "free_text": { "text": "Вечеря готова." } })),
            plain("3", json!({ "source_locale": "en" })),
        ],
    )
    .await;
    let mut link = home.accept().await;
    for (language, part) in
        [("es_ES", "ventanas"), ("uk_UA", "вікна"), ("uk_UA", "Вечеря"), ("en-US", "Text 3")]
    {
        let said = link.take().await;
        assert!(said["language"] == language && said["message"].as_str().unwrap().contains(part), "{said}");
    }
    let fates = ["delivered.sent", "delivered.sent", "delivered.sent", "failed.impossible"];
    assert_eq!(expect_fates(&service, "1", &fates).await[3]["detail"], "tts.a does not speak ja");
}

#[tokio::test]
async fn without_home_assistant_people_still_choose_the_language_and_the_account_says_why_nothing_came() {
    let file = format!("{PHONE}locale: uk\nunits: us_customary");
    let setup = Service::builder().config_file("people/Olena.yaml", file);
    let service = setup
        .config_file("locales/uk/t.ftl", "t = { QUANTITY($n, \"°C\") }")
        .config_file("locales/en/t.ftl", "t = en { QUANTITY($n, \"°C\") }")
        .start()
        .await;
    for (query, text) in
        [("person=OLENA", "68 °F"), ("person=olena&locale=en", "en 68°F"), ("person=nobody", "en 20°C")]
    {
        let reply = service
            .get(&format!("/api/v1/messages/t?n=20&{query}"))
            .header("Accept-Language", "en")
            .await
            .json();
        assert_eq!(reply["narration"]["text"].as_str().unwrap().replace(['\u{a0}', '\u{202f}'], " "), text);
    }
    post(&service, [plain("1", json!({}))]).await;
    expect_fates(&service, "1", &["failed.no_home_assistant"]).await;
}
