//! Setting up a home in the panel, and what its phones then get.

use std::fs;

use serde_json::json;

use super::rig::{Home, Phone, door};
use crate::browser::{Entrance, INGRESS_FROM, Scenario};
use crate::support::Service;

const TOKEN: &str = "panel-token";
const PHONES: [&str; 3] = ["parent_phone", "child_phone", "guest_phone"];

struct Sensor {
    id: &'static str,
    class: &'static str,
    name: &'static str,
}

const WINDOW: Sensor = Sensor { id: "binary_sensor.kitchen_window", class: "window", name: "Kitchen window" };
const LEAK: Sensor = Sensor { id: "binary_sensor.cellar", class: "moisture", name: "Cellar" };
const BYSTANDERS: [Sensor; 3] = [
    Sensor { id: "binary_sensor.rain", class: "moisture", name: "Rain" },
    Sensor { id: "binary_sensor.shed", class: "door", name: "<img src=x> Shed" },
    Sensor { id: "sensor.gas_meter", class: "gas", name: "Gas meter" },
];

impl Home {
    async fn report(&self, sensor: &Sensor, state: &str) {
        let attributes = json!({ "device_class": sensor.class, "friendly_name": sensor.name });
        self.api.set_state(sensor.id, state, attributes).await;
    }

    async fn expect_on_each_phone(&self, texts: [&str; 3]) {
        for (phone, text) in PHONES.into_iter().zip(texts) {
            assert_eq!(self.receiver.next(phone).await["message"], text, "on {phone}");
        }
    }

    /// Three persons with a phone each, one of which is in an area, and a fourth with markup for a name.
    async fn move_in(&self) {
        // The owner would be given every phone that registers.
        for owner in self.api.ask(json!({ "type": "person/list" })).await["storage"].as_array().unwrap() {
            self.api.ask(json!({ "type": "person/delete", "person_id": owner["id"] })).await;
        }
        for (name, phone) in ["Parent", "Child", "Guest"].into_iter().zip(PHONES) {
            self.add_phone(phone, Phone::Apple).await;
            let tracker = format!("device_tracker.{phone}");
            self.api.wait_until_available(&tracker).await;
            self.api
                .ask(json!({ "type": "person/create", "name": name, "device_trackers": [tracker] }))
                .await;
        }
        self.api.ask(json!({ "type": "person/create", "name": "<b>Lodger</b>" })).await;
        let area = self.api.ask(json!({ "type": "config/area_registry/create", "name": "Hall" })).await;
        let entities = self.api.entities_of("mobile_app").await;
        let phone =
            entities.iter().find(|entity| entity["entity_id"] == "device_tracker.guest_phone").unwrap();
        let placed = json!({
            "type": "config/device_registry/update", "device_id": phone["device_id"], "area_id": area["area_id"],
        });
        self.api.ask(placed).await;
        self.add_stand_ins().await;
        for sensor in &BYSTANDERS {
            self.report(sensor, "off").await;
        }
    }
}

#[tokio::test]
async fn a_newcomer_sets_up_three_phones_in_three_languages_and_rewords_a_message() {
    let home = Home::start().await;
    home.move_in().await;

    let guarded = || home.narrator().arg("--token", TOKEN);
    let narrator = guarded().connect().await;
    set_up(&home, &narrator, Entrance::Token(TOKEN)).await;
    drop(narrator);
    let narrator = guarded().arg("--ingress-from", INGRESS_FROM).connect().await;
    set_up(&home, &narrator, Entrance::Ingress(TOKEN)).await;
    drop(narrator);
    let narrator = home.narrator().connect().await;
    set_up(&home, &narrator, Entrance::Open).await;

    the_next_event_uses_a_new_wording_until_it_is_reset(&home, &narrator).await;
    Scenario::start("setup.browseEntities", &narrator, Entrance::Open).finish().await;
    a_person_is_added_and_heard_by_keyboard_alone(&home, &narrator).await;
    home.server.assert_no_complaints(&[]);
}

async fn set_up(home: &Home, narrator: &Service, entrance: Entrance) {
    for sensor in [WINDOW, LEAK] {
        home.report(&sensor, "off").await;
    }
    Scenario::start("setup.fiveMinutes", narrator, entrance).finish().await;
    assert_eq!(home.receiver.next("parent_phone").await["message"], "Це тестове сповіщення.");

    // The leak sensor was ticked last, so once it is heard, the window's first state has been seen too.
    home.report(&LEAK, "on").await;
    home.expect_on_each_phone([
        "Протікання води! Спрацював датчик: Cellar.",
        "¡Fuga de agua! Ubicación: Cellar.",
        "水漏れを検知しました！場所：Cellar。",
    ])
    .await;
    home.report(&WINDOW, "on").await;
    home.expect_on_each_phone([
        "Вікно на кухні відчинене.",
        "La ventana de la cocina está abierta.",
        "台所の窓が開きました。",
    ])
    .await;
}

async fn the_next_event_uses_a_new_wording_until_it_is_reset(home: &Home, narrator: &Service) {
    let mut scenario = Scenario::start("messages.rewordAndReset", narrator, Entrance::Open);
    scenario.until("reworded").await;
    narrator.announce(door("Shed")).await;
    home.expect_on_each_phone(["Відчинено: Shed.", "¡Ojo con Shed!", "Shedが開きました。"]).await;
    scenario.finish().await;
    narrator.announce(door("Loft")).await;
    home.expect_on_each_phone([
        "Відчинено: Loft.",
        "Se ha detectado una apertura: Loft.",
        "Loftが開きました。",
    ])
    .await;
}

async fn a_person_is_added_and_heard_by_keyboard_alone(home: &Home, narrator: &Service) {
    fs::remove_file(narrator.person_file("child")).unwrap();
    Scenario::start("setup.keyboardAlone", narrator, Entrance::Open).finish().await;
    let text = home.receiver.next("child_phone").await["message"].take();
    assert_eq!(text, "Esta es una notificación de prueba.");
    assert_eq!(home.receiver.next("speaker").await["message"], text);
}
