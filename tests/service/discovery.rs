//! What MQTT says of people and of our device, and the broker that the Supervisor names.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use axum::{
    Router,
    http::{HeaderMap, StatusCode},
    routing::get,
};
use serde_json::{Value, json};

use crate::{
    mqtt::{bridged_to, event, start_broker},
    support::{MqttClient, Service},
};

const CONFIG: &str = "homeassistant/device/iris_narrator/config";

#[tokio::test]
async fn a_persons_topic_has_what_they_want_in_the_language_that_the_select_wrote_to_their_file() {
    let broker = start_broker().await;
    let mut heard = MqttClient::subscribed(broker, "iris/person/+").await;
    let mut languages = MqttClient::subscribed(broker, "iris/language/a").await;
    let service =
        bridged_to(broker).config_file("people/a.yaml", "locale: uk # for now\nkeys: home.*\n").start().await;
    assert_eq!(languages.next().await.text, "uk");

    heard.publish("iris/language/a/set", "tlh").await;
    service.wait_for_log("\"tlh\" is not a supported language").await;
    heard.publish("iris/language/a/set", "ES").await;
    assert_eq!(languages.next().await.text, "es");
    let file = std::fs::read_to_string(service.config_dir().join("people/a.yaml")).unwrap();
    assert_eq!(file, "locale: es # for now\nkeys: home.*\n");

    heard.publish("iris/say", "Not for them.").await;
    heard.publish("iris/in", event("1")).await;
    let message = heard.next().await;
    assert_eq!((&*message.topic, &message.json()["id"]), ("iris/person/a", &json!("1")));
    assert_eq!(message.json()["narration"]["locale"], "es");
}

#[tokio::test]
async fn discovery_is_sent_again_at_a_birth_and_removes_what_an_earlier_run_announced() {
    let broker = start_broker().await;
    let mut configs = MqttClient::subscribed(broker, CONFIG).await;
    let mut service = bridged_to(broker).start().await;
    let first = configs.next().await.json();
    assert_eq!(first["components"]["narration_uk"]["default_entity_id"], "event.iris_narration_uk");
    configs.publish("homeassistant/status", "online").await;
    assert_eq!(configs.next().await.json(), first);

    service.terminate().await;
    let mut service = service.into_builder().await.arg("--languages", "en").start().await;
    assert_eq!(configs.next().await.json()["components"]["narration_uk"], json!({ "platform": "event" }));

    service.terminate().await;
    let _service = service.into_builder().await.arg("--discovery-prefix", "off").start().await;
    assert_eq!(configs.next().await.text, "");
}

#[tokio::test]
async fn a_broker_that_starts_after_us_gets_what_came_meanwhile() {
    let (broker, is_there) = (start_broker().await, Arc::new(AtomicBool::new(false)));
    let answer = {
        let is_there = is_there.clone();
        async move |headers: HeaderMap| {
            let data = json!({ "host": "localhost", "port": broker.port(), "ssl": false, "username": "addons", "password": "hunter2/@:" });
            match is_there.load(Ordering::SeqCst) && headers["authorization"] == "Bearer hunter2" {
                true => (StatusCode::OK, json!({ "result": "ok", "data": data }).to_string()),
                false => {
                    (StatusCode::BAD_REQUEST, json!({ "result": "error", "data": Value::Null }).to_string())
                }
            }
        }
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/services/mqtt", get(answer))).into_future());

    let mut heard = MqttClient::subscribed(broker, "iris/narration/#").await;
    let service =
        Service::builder().arg("--supervisor-url", url).env("SUPERVISOR_TOKEN", "hunter2").start().await;
    service.wait_for_log("start the Mosquitto add-on").await;
    service.post("/api/v1/events", event("1")).await.expect_status(202);
    is_there.store(true, Ordering::SeqCst);
    assert_eq!(heard.next().await.json()["id"], "1");
    assert!(!service.logs().contains("hunter2"));
}
