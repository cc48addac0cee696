//! What Home Assistant hands to the push relay, to Telegram and to its own notification drawer.

use std::fs;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::rig::{Home, Phone, TIME_ZONE, door, plain};
use crate::support::{MqttClient, eventually};

const BOTH_PHONES: &str = "notify: [notify.mobile_app_android, notify.mobile_app_apple]\n";

#[tokio::test]
async fn each_person_is_notified_in_their_language_and_text_stays_text() {
    let home = Home::start().await;
    home.add_phone("android", Phone::Android).await;
    home.add_phone("apple", Phone::Apple).await;
    home.add_stand_ins().await;
    let telegram = home.add_telegram().await;

    three_people_get_three_languages(&home).await;
    notify_entities_work_and_a_phones_keeps_its_alert(&home).await;
    markup_is_escaped_for_android_alone(&home).await;
    commands_and_templates_stay_text(&home).await;
    telegram_is_told_not_to_parse(&home, &telegram).await;
    a_leak_passes_quiet_hours_and_batteries_become_a_digest(&home).await;
    home.server.assert_no_complaints(&[]);
}

async fn three_people_get_three_languages(home: &Home) {
    let mut envelopes = MqttClient::subscribed(home.broker.address(), "iris/person/parent").await;
    let narrator = home
        .narrator()
        .person("parent", "locale: uk\nnotify: [notify.mobile_app_android]")
        .person("child", "locale: es\nnotify: [notify.mobile_app_apple]")
        .person("guest", "locale: ja\nnotify: [notify.persistent_notification]")
        .connect()
        .await;
    let mut event = door("Shed");
    event["image"] = "/api/camera_proxy/camera.shed".into();
    narrator.announce(event.clone()).await;

    let expected = [
        ("android", "Двері відчинено", "Відчинено: Shed."),
        ("apple", "Puerta abierta", "Se ha detectado una apertura: Shed."),
    ];
    for (phone, title, text) in expected {
        let push = home.receiver.next(phone).await;
        assert_eq!([&push["title"], &push["message"]], [title, text]);
        assert_eq!(push["data"]["image"], event["image"]);
        assert!(!is_critical(&push), "{push}");
        let record =
            narrator.wait_for_delivery("Shed", &format!("notify.mobile_app_{phone}"), "delivered").await;
        assert_eq!(record["reason"], "sent");
    }
    let drawer =
        async || home.api.ask(json!({ "type": "persistent_notification/get" })).await.get(0).cloned();
    assert_eq!(eventually("a persistent notification", drawer).await["message"], "Shedが開きました。");
    assert_eq!(envelopes.next().await.json()["narration"]["text"], "Відчинено: Shed.");
}

async fn notify_entities_work_and_a_phones_keeps_its_alert(home: &Home) {
    let narrator = home.narrator().person("parent", "notify: [notify.display, notify.apple]").connect().await;
    narrator.announce(leak()).await;
    let shown = json!({ "title": "Water leak", "message": "Water leak detected!" });
    assert_eq!(home.receiver.next("display").await, shown);
    let push = home.receiver.next("apple").await;
    assert!(push["message"] == shown["message"] && is_critical(&push), "{push}");
}

async fn markup_is_escaped_for_android_alone(home: &Home) {
    let narrator = home.narrator().person("parent", BOTH_PHONES).connect().await;
    let cases = [
        (plain("pump", "Pump draws <3W, check the fuse"), "Pump draws <3W, check the fuse"),
        (door("<b>Shed</b>"), "<b>Shed</b> is open."),
    ];
    for (event, text) in cases {
        narrator.announce(event).await;
        assert_eq!(
            home.receiver.next("android").await["message"],
            text.replace('<', "&lt;").replace('>', "&gt;")
        );
        assert_eq!(home.receiver.next("apple").await["message"], text);
    }
}

async fn commands_and_templates_stay_text(home: &Home) {
    let narrator = home.narrator().person("parent", BOTH_PHONES).connect().await;
    for command in ["command_dnd", "clear_notification", "TTS"] {
        narrator.announce(plain(command, command)).await;
        for phone in ["android", "apple"] {
            let push = home.receiver.next(phone).await;
            let message = push["message"].as_str().unwrap();
            assert!(message.contains(command) && message.trim() != command, "{phone} would obey {message:?}");
        }
    }
    narrator.announce(plain("template", "{{ 1 + 1 }}")).await;
    for phone in ["android", "apple"] {
        assert_eq!(home.receiver.next(phone).await["message"], "{{ 1 + 1 }}");
    }
}

async fn telegram_is_told_not_to_parse(home: &Home, chat: &str) {
    home.api.call("notify.send_message", json!({ "entity_id": chat, "message": "by default" })).await;
    assert_eq!(home.receiver.next("telegram").await["parse_mode"], "markdown");

    let narrator = home.narrator().person("parent", &format!("locale: uk\nnotify: [{chat}]")).connect().await;
    narrator.announce(door("back_door")).await;
    let message = home.receiver.next("telegram").await;
    assert!(message["text"].as_str().unwrap().ends_with("Відчинено: back_door."), "{message}");
    assert_eq!(message.get("parse_mode"), None);
}

async fn a_leak_passes_quiet_hours_and_batteries_become_a_digest(home: &Home) {
    // In Home Assistant's zone. The narrator's own is UTC, an hour or two away.
    let clock = |minutes| {
        let time = Timestamp::now() + SignedDuration::from_mins(minutes);
        time.in_tz(TIME_ZONE).unwrap().strftime("%H:%M").to_string()
    };
    let quiet = format!("{BOTH_PHONES}quiet_hours: \"{}-{}\"", clock(-20), clock(20));
    let narrator = home.narrator().person("parent", &quiet).connect().await;
    let sensors = ["Hall sensor", "Loft sensor", "Shed sensor"];
    for name in sensors {
        let params = json!({ "name": name, "level": 0.07 });
        narrator
            .announce(json!({ "message_key": "home.battery.low", "params": params, "subject": name }))
            .await;
    }
    narrator.announce(leak()).await;

    for phone in ["android", "apple"] {
        let push = home.receiver.next(phone).await;
        assert_eq!(push["message"], "Water leak detected!");
        assert!(is_critical(&push), "{push}");
    }
    home.api.wait_for_state("sensor.iris_held", "6").await;

    fs::write(narrator.person_file("parent"), BOTH_PHONES).unwrap();
    for phone in ["android", "apple"] {
        let push = home.receiver.next(phone).await;
        let digest = push["message"].as_str().unwrap();
        assert!(digest.starts_with("3 notifications came in during quiet hours."), "{digest}");
        assert!(sensors.iter().all(|name| digest.contains(&format!("{name} has a low battery"))), "{digest}");
        assert!(!is_critical(&push), "{push}");
    }
    narrator.announce(door("Loft")).await;
    for phone in ["android", "apple"] {
        assert_eq!(home.receiver.next(phone).await["message"], "Loft is open.");
    }
}

fn leak() -> Value {
    json!({ "message_key": "home.leak.detected", "severity": "critical" })
}

/// By the fields that the receiving app reads.
fn is_critical(push: &Value) -> bool {
    let data = &push["data"];
    match push["push_token"].as_str().unwrap() {
        "android" => data["channel"] == "alarm_stream" && data["priority"] == "high" && data["ttl"] == 0,
        _ => data["push"]["sound"]["critical"] == 1,
    }
}
