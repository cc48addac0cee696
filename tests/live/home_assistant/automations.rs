//! The blueprints and the package, from the files that users get.

use serde_json::{Value, json};

use super::rig::{Home, door};
use crate::support::{MqttClient, Service};

const LOCALES: [&str; 2] = ["en", "uk"];
const ENTITY: &str = "event.iris_narration_uk";

#[tokio::test]
async fn the_blueprints_send_descriptors_and_act_once_on_each_narration() {
    let mut home = Home::start().await;
    let mut narrator = home.narrator().arg("--languages", LOCALES.join(",")).connect().await;
    home.wait_until_listening(&LOCALES).await;

    the_first_descriptor_ever_comes_back_as_a_narration(&home).await;
    text_stays_text(&home, &narrator).await;
    a_burst_is_handled_whole_and_in_order(&home, &narrator).await;
    filters_select_by_key_and_severity(&home, &narrator).await;
    a_repeated_run_of_output_is_dropped(&home, &narrator).await;
    a_narration_during_an_absence_is_acted_on(&home, &narrator).await;

    narrator.kill().await;
    home.api.wait_for_state(ENTITY, "unavailable").await;
    narrator.restart().await;
    home.api.wait_until_available(ENTITY).await;
    nothing_was_announced(&home, &narrator, "after-the-narrator").await;

    home.reload_mqtt().await;
    home.wait_until_listening(&LOCALES).await;
    nothing_was_announced(&home, &narrator, "after-a-reload").await;

    home.broker.restart().await;
    home.wait_until_listening(&LOCALES).await;
    nothing_was_announced(&home, &narrator, "after-the-broker").await;

    home.restart().await;
    home.wait_until_listening(&LOCALES).await;
    nothing_was_announced(&home, &narrator, "after-home-assistant").await;

    home.server.assert_no_complaints(&["components.mqtt.client"]);
}

async fn the_first_descriptor_ever_comes_back_as_a_narration(home: &Home) {
    let descriptor = json!({
        "id": "hall-2", "message_key": "home.battery.low", "params": { "name": "Датчик", "level": 0.07 },
        "severity": "warning", "subject": "sensor.hall", "image": "/local/hall.png", "replaces": "hall-1",
        "occurred_at": "2027-01-02T11:05:00Z",
    });
    home.api.call("script.narrate", descriptor.clone()).await;

    let variables = home.receiver.next("every").await;
    for (field, sent) in descriptor.as_object().unwrap() {
        assert_eq!(&variables[field], sent, "{field}");
    }
    assert_eq!(variables["locale"], "uk");
    assert_eq!(variables["text"], "Датчик: низький заряд батареї, 7%.");
    assert_eq!(variables["speech"], "Датчик: низький заряд батареї, 7 відсотків.");
    assert_eq!(variables["title"], "Низький заряд батареї");
}

async fn text_stays_text(home: &Home, narrator: &Service) {
    for text in ["{{ 1 + 1 }}", "1.50", "[1, 2]", "None", "\"Так\", — she said.\nC:\\new"] {
        home.api
            .call("script.narrate", json!({ "text": text, "params": { "code": "007", "on": true } }))
            .await;
        let id = home.receiver.next("every").await["id"].take();
        let stored = narrator.get(&format!("/api/v1/events/{}", id.as_str().unwrap())).await.json();
        assert_eq!(stored["message_key"], "text.plain");
        assert_eq!(stored["free_text"], json!({ "text": text }));
        assert_eq!(stored["params"], json!({ "code": "007", "on": true }));
    }

    // A caller's own template makes a number of "42".
    let described = json!({
        "id": 42, "message_key": "home.camera.described", "params": { "name": "gate" },
        "free_text": { "summary": 42 }, "source_locale": "es", "data": { "zones": [1, null] },
    });
    home.api.call("script.narrate", described).await;
    home.receiver.next("every").await;
    let stored = narrator.get("/api/v1/events/42").await.expect_status(200).json();
    assert_eq!(stored["free_text"], json!({ "summary": "42" }));
    assert_eq!(stored["source_locale"], "es");
    assert_eq!(stored["data"], json!({ "zones": [1, null] }));
}

async fn a_burst_is_handled_whole_and_in_order(home: &Home, narrator: &Service) {
    let ids: Vec<_> = (0..50).map(|n| format!("burst-{n}")).collect();
    let burst: Value = ids.iter().map(|id| door(id)).collect();
    narrator.post("/api/v1/events/batch", burst).await.expect_status(200);
    for id in ids {
        assert_eq!(home.receiver.next("every").await["id"], id);
    }
}

async fn filters_select_by_key_and_severity(home: &Home, narrator: &Service) {
    let cases = [
        ("home.door.opened", "info", false),
        ("home.door.opened", "warning", true),
        ("home.doorbell.rang", "critical", false),
        ("home.leak.cleared", "critical", false),
        ("home.leak.detected.again", "critical", false),
        ("home-door-closed", "warning", true),
        ("home.leak.detected", "critical", true),
    ];
    for (key, severity, wanted) in cases {
        let id = format!("{key}-{severity}");
        let event =
            json!({ "id": id, "message_key": key, "params": { "name": "Shed" }, "severity": severity });
        narrator.announce(event).await;
        assert_eq!(home.receiver.next("every").await["id"], id);
        if wanted {
            assert_eq!(home.receiver.next("urgent").await["id"], id);
        }
    }
}

/// After a crash, the narrator publishes its last few envelopes again.
async fn a_repeated_run_of_output_is_dropped(home: &Home, narrator: &Service) {
    let topic = "iris/narration/uk/home/door/opened";
    let mut output = MqttClient::subscribed(home.broker.address(), topic).await;
    let mut run = Vec::new();
    for id in ["run-1", "run-2", "run-3"] {
        narrator.announce(door(id)).await;
        assert_eq!(home.receiver.next("every").await["id"], id);
        run.push(output.next().await.text);
    }
    output.publish(topic, &run[2]).await;
    output.publish_all(topic, run, false).await;
    nothing_was_announced(home, narrator, "after-repeats").await;
}

async fn a_narration_during_an_absence_is_acted_on(home: &Home, narrator: &Service) {
    let mut client =
        MqttClient::subscribed(home.broker.address(), "iris/narration/uk/home/door/opened").await;
    client.publish("iris/status", "offline").await;
    home.api.wait_for_state(ENTITY, "unavailable").await;
    narrator.announce(door("unseen")).await;
    client.next().await;
    client.publish("iris/status", "online").await;
    assert_eq!(home.receiver.next("every").await["id"], "unseen");
}

async fn nothing_was_announced(home: &Home, narrator: &Service, sentinel: &str) {
    narrator.announce(door(sentinel)).await;
    assert_eq!(home.receiver.next("every").await["id"], sentinel);
}

#[tokio::test]
async fn the_packages_script_returns_a_sentence_or_fails_with_the_cause() {
    let home = Home::start().await;
    let narrator = home.narrator_for_the_package().arg("--language", "es").start().await;
    let render = async |fields| home.api.call_for_response("script.iris_render", fields).await;
    let failure = async |fields| render(fields).await.unwrap_err()["message"].to_string();

    let windows =
        render(json!({ "message_key": "home.windows.open", "params": { "count": 21 }, "locale": "uk" }));
    let windows = windows.await.unwrap();
    assert_eq!((&windows["text"], &windows["locale"]), (&json!("Відчинено 21 вікно."), &json!("uk")));
    assert_eq!(render(json!({ "message_key": "home.leak.detected" })).await.unwrap()["locale"], "es");
    let spoken = json!({
        "message_key": "home.battery.low", "params": { "name": "Hall sensor", "level": "0.07" },
        "locale": "en", "surface": "speech",
    });
    assert_eq!(render(spoken).await.unwrap()["text"], "Hall sensor has a low battery: 7 percent.");
    home.server.assert_no_complaints(&[]);

    let unknown = failure(json!({ "message_key": "home.dor.opened", "locale": "en" })).await;
    assert!(
        unknown.contains("IRIS Narrator answered 422") && unknown.contains("home.dor.opened"),
        "{unknown}"
    );
    let bad = failure(json!({ "message_key": "home.windows.open", "params": { "count": "many" } })).await;
    assert!(bad.contains("IRIS Narrator answered 422") && bad.contains("count"), "{bad}");

    let _narrator = narrator.into_builder().await.arg("--token", "another-narrator-token").start().await;
    let refused = failure(json!({ "message_key": "home.leak.detected" })).await;
    assert!(refused.contains("IRIS Narrator answered 401"), "{refused}");
}
