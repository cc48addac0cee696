//! The device that discovery makes, and its entities.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use super::rig::{Home, Phone, door, plain};
use crate::support::{Service, eventually};

const PARENT: &str = "# Reads on the train.\nlocale: uk\nnotify: [notify.mobile_app_apple]\n";

#[tokio::test]
async fn the_device_has_entities_for_the_people_and_languages_that_there_are() {
    let mut home = Home::start().await;
    home.add_phone("apple", Phone::Apple).await;
    let narrator = home.narrator().person("parent", PARENT).person("child", "locale: es-MX");
    let mut narrator = narrator.person("guest", "locale: ja").person("lodger", "locale: ru").connect().await;

    wait_for_entities(&home, &["en", "es_mx", "ja", "ru", "uk"], &["child", "guest", "lodger", "parent"])
        .await;
    they_belong_to_one_device(&home).await;
    home.wait_until_listening(&["en", "uk"]).await;
    an_event_fires_the_event_entity_and_fills_the_sensor(&home, &narrator).await;
    the_notify_entity_says_text(&home).await;
    a_long_text_is_cut_to_fit_the_sensor(&home, &narrator).await;
    a_bad_file_shows_in_the_diagnostics(&home, &narrator).await;

    fs::remove_file(narrator.person_file("child")).unwrap();
    wait_for_entities(&home, &["en", "ja", "ru", "uk"], &["guest", "lodger", "parent"]).await;

    // Home Assistant hears of neither removal as it happens, and the narrator does not see the second.
    home.server.stop().await;
    fs::remove_file(narrator.person_file("guest")).unwrap();
    let people = async || narrator.get("/api/v1/people").await.json()["people"].as_array().unwrap().len();
    eventually("the guest to be gone", async || (people().await == 2).then_some(())).await;
    narrator.terminate().await;
    fs::remove_file(narrator.person_file("lodger")).unwrap();
    narrator.restart().await;
    home.restart().await;
    wait_for_entities(&home, &["en", "uk"], &["parent"]).await;

    narrator.wait_until_connected().await;
    the_select_changes_a_persons_language(&home, &narrator).await;
    wait_for_entities(&home, &["en", "es"], &["parent"]).await;
    home.server.assert_no_complaints(&[]);
}

/// Until the registry has exactly these, and each is available.
async fn wait_for_entities(home: &Home, locales: &[&str], people: &[&str]) {
    let fixed =
        ["notify.iris_say", "binary_sensor.iris_problem", "sensor.iris_config_faults", "sensor.iris_held"];
    let mut expected = BTreeSet::from(fixed.map(String::from));
    for locale in locales {
        expected.extend([format!("event.iris_narration_{locale}"), format!("sensor.iris_last_{locale}")]);
    }
    expected.extend(people.iter().map(|id| format!("select.iris_language_{id}")));

    let mut last = BTreeSet::new();
    eventually(&format!("the entities {expected:?}"), async || {
        let found = home.api.entity_ids_of("mqtt").await;
        if found != last {
            println!("Home Assistant has {found:?}");
            last = found;
        }
        (last == expected).then_some(())
    })
    .await;
    for entity in expected {
        home.api.wait_until_available(&entity).await;
    }
}

async fn they_belong_to_one_device(home: &Home) {
    let devices = home.api.ask(json!({ "type": "config/device_registry/list" })).await;
    let device =
        devices.as_array().unwrap().iter().find(|device| device["identifiers"][0][0] == "mqtt").unwrap();
    assert_eq!(device["sw_version"], env!("CARGO_PKG_VERSION"));
    for entity in home.api.entities_of("mqtt").await {
        assert_eq!(entity["device_id"], device["id"], "{entity}");
    }
}

async fn an_event_fires_the_event_entity_and_fills_the_sensor(home: &Home, narrator: &Service) {
    let mut event = door("back_door");
    event["severity"] = "warning".into();
    narrator.announce(event).await;

    let fired = home.api.wait_for("event.iris_narration_uk", |state| state["state"] != "unknown").await;
    let expected = json!({
        "event_type": "warning", "id": "back_door", "seq": 1, "locale": "uk", "message_key": "home.door.opened",
        "params": { "name": "back_door" }, "text": "Відчинено: back_door.", "speech": "Відчинено: back door.",
    });
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&fired["attributes"][name], value, "{name}");
    }
    home.api.wait_for_state("sensor.iris_last_uk", "Відчинено: back_door.").await;
    assert_eq!(home.receiver.next("apple").await["message"], "Відчинено: back_door.");
}

async fn the_notify_entity_says_text(home: &Home) {
    let text = "Dinner is at {{ 7 }}, \"sharp\".";
    home.api.call("notify.send_message", json!({ "entity_id": "notify.iris_say", "message": text })).await;
    assert_eq!(home.receiver.next("apple").await["message"], text);
    home.api.wait_for_state("sensor.iris_last_en", text).await;
}

/// Home Assistant shows a state of over 255 characters as `unknown`.
async fn a_long_text_is_cut_to_fit_the_sensor(home: &Home, narrator: &Service) {
    let text = ["Довга історія."; 40].join(" ");
    narrator.announce(plain("story", &text)).await;
    assert_eq!(home.receiver.next("apple").await["message"], text);
    let sensor = home.api.wait_for("sensor.iris_last_uk", |state| state["attributes"]["text"] == text).await;
    assert!(sensor["state"].as_str().unwrap().starts_with("Довга історія."), "{sensor}");
}

async fn a_bad_file_shows_in_the_diagnostics(home: &Home, narrator: &Service) {
    home.api.wait_for_state("sensor.iris_held", "0").await;
    home.api.wait_for_state("binary_sensor.iris_problem", "off").await;
    fs::write(narrator.person_file("typo"), "locale: [").unwrap();
    home.api.wait_for_state("sensor.iris_config_faults", "1").await;
    home.api.wait_for_state("binary_sensor.iris_problem", "on").await;
    fs::remove_file(narrator.person_file("typo")).unwrap();
    home.api.wait_for_state("sensor.iris_config_faults", "0").await;
    home.api.wait_for_state("binary_sensor.iris_problem", "off").await;
}

async fn the_select_changes_a_persons_language(home: &Home, narrator: &Service) {
    let select = "select.iris_language_parent";
    home.api.wait_for_state(select, "uk").await;
    home.api.call("select.select_option", json!({ "entity_id": select, "option": "es" })).await;
    home.api.wait_for_state(select, "es").await;
    let file = fs::read_to_string(narrator.person_file("parent")).unwrap();
    assert_eq!(file, PARENT.replace("locale: uk", "locale: es"));
    narrator.announce(door("Shed")).await;
    assert_eq!(home.receiver.next("apple").await["message"], "Se ha detectado una apertura: Shed.");
}
