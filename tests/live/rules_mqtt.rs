//! Rules against a real Mosquitto: retained messages, queues and subscriptions that change.

use serde_json::json;

use crate::mosquitto::Mosquitto;
use crate::support::{MqttClient, Service, eventually};

const LISTENING: &str = "rules are listening on MQTT";

#[tokio::test]
async fn only_a_danger_is_told_from_a_retained_message_and_restarts_repeat_nothing() {
    let mut broker = Mosquitto::start().await;
    let mut devices = MqttClient::connect(broker.address());
    devices.publish_retained("zigbee2mqtt/Doorbell", json!({ "action": "single" })).await;
    devices.publish_retained("zigbee2mqtt/Gate", json!({ "contact": false })).await;
    devices.publish_retained("zigbee2mqtt/Cellar", json!({ "water_leak": true })).await;
    let setup =
        Service::builder().arg("--mqtt-url", broker.url()).config_file("rules/z.yaml", "preset: zigbee2mqtt");
    let mut service = setup.start().await;
    let leak = service.stream("/api/v1/stream?after=0").await.next().await.json();
    assert_eq!([&leak["message_key"], &leak["severity"]], ["home.leak.detected", "critical"]);

    assert!(service.terminate().await.success());
    // Queued for us, and live although its sender has it retained.
    devices.publish_retained("zigbee2mqtt/Gate", json!({ "contact": true })).await;
    broker.restart().await;
    service.restart().await;
    let mut stream = service.stream("/api/v1/stream?after=1").await;
    assert_eq!(stream.next().await.json()["narration"]["text"], "Gate is closed.");

    let rules =
        "- { mqtt: '+/Doorbell', message_key: home.test }\n- { mqtt: last, message_key: home.doorbell.rang }";
    service.wait_for_log(LISTENING).await;
    std::fs::write(service.config_dir().join("rules/more.yaml"), rules).unwrap();
    eventually("the new subscriptions", async || {
        (service.logs().matches(LISTENING).count() == 2).then_some(())
    })
    .await;
    let mut devices = MqttClient::connect(broker.address());
    devices.publish("zigbee2mqtt/Doorbell", json!({ "battery": 90 })).await;
    devices.publish("last", "x").await;
    for key in ["home.test", "home.doorbell.rang"] {
        assert_eq!(stream.next().await.json()["message_key"], key);
    }
}
