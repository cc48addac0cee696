//! From a state in Home Assistant to a person's phone.

use serde_json::json;

use super::rig::{Home, Phone};
use crate::support::Service;

const FOLLOWING: &str = "rules are following Home Assistant";
const WINDOW: &str = "binary_sensor.kitchen_window";
const CELLAR: &str = "binary_sensor.cellar";
const BELL: &str = "event.bell";

impl Home {
    async fn set(&self, entity: &str, state: &str) {
        let (class, name) = match entity {
            WINDOW => ("window", "Kitchen window"),
            CELLAR => ("moisture", "Sótano"),
            _ => ("doorbell", "Portal"),
        };
        self.api.set_state(entity, state, json!({ "device_class": class, "friendly_name": name })).await;
    }

    async fn set_each(&self, entity: &str, states: &[&str]) {
        for state in states {
            self.set(entity, state).await;
        }
    }

    async fn expect_push(&self, service: &Service, text: &str) {
        assert_eq!(self.receiver.next("phone").await["message"], text);
        // So that a stop does not fall between the push and its record.
        let last = format!("/api/v1/events?after={}", service.metric("iris_log_head").await - 1);
        let id = service.get(&last).await.json()["events"][0]["id"].take();
        service.wait_for_delivery(id.as_str().unwrap(), "notify.mobile_app_phone", "delivered").await;
    }
}

#[tokio::test]
async fn a_change_of_state_reaches_a_person_and_nothing_else_does() {
    let mut home = Home::start().await;
    home.add_phone("phone", Phone::Apple).await;
    for (entity, state) in [(WINDOW, "off"), (CELLAR, "off"), (BELL, "unknown")] {
        home.set(entity, state).await;
    }
    let mut narrator = home
        .narrator()
        .person("parent", "locale: es\nnotify: notify.mobile_app_phone")
        .config_file(
            "names.yaml",
            format!("{WINDOW}: {{ es: {{ name: ventana de la cocina, gender: feminine }} }}"),
        )
        .config_file("rules/safety.yaml", "preset: home_assistant")
        .config_file(
            "rules/house.yaml",
            format!("preset: home_assistant\nentities: [{WINDOW}, {BELL}, lock.absent]"),
        )
        .config_file(
            "rules/loop.yaml",
            "entity: ['*.iris_last_*', '*.iris_narration_*']\nmessage_key: home.test",
        )
        .start()
        .await;
    narrator.wait_for_log(FOLLOWING).await;
    narrator.wait_for_log("house.yaml: Home Assistant has no entity lock.absent").await;

    home.set(WINDOW, "on").await;
    home.expect_push(&narrator, "La ventana de la cocina está abierta.").await;
    home.set_each(WINDOW, &["unavailable", "on"]).await;
    home.set_each(CELLAR, &["unavailable", "on"]).await;
    home.expect_push(&narrator, "¡Fuga de agua! Ubicación: Sótano.").await;
    let pressed = jiff::Timestamp::now().to_string();
    home.set_each(BELL, &[&pressed, "unavailable", &pressed]).await;
    home.expect_push(&narrator, "Han llamado al timbre: Portal.").await;

    narrator.kill().await;
    home.set(WINDOW, "off").await;
    narrator.restart().await;
    home.expect_push(&narrator, "La ventana de la cocina está cerrada.").await;

    home.restart().await;
    for (entity, state) in [(WINDOW, "off"), (CELLAR, "on"), (BELL, &pressed), (WINDOW, "on")] {
        home.set(entity, state).await;
    }
    home.expect_push(&narrator, "La ventana de la cocina está abierta.").await;
    assert_eq!(narrator.metric("iris_log_head").await, 5);
}
