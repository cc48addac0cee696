//! Nothing is accepted unless its sync succeeded.

use serde_json::json;

use crate::mosquitto::Mosquitto;
use crate::strace::FailingSyncs;
use crate::support::{MqttClient, Service, eventually};

const EVENTS: &str = "/api/v1/events";

async fn online(broker: &Mosquitto) -> Service {
    let service = Service::builder().arg("--mqtt-url", broker.url()).start().await;
    MqttClient::wait_for_status(broker.address(), "online").await;
    service
}

async fn wait_for_metric(service: &Service, name: &str, least: i64) {
    eventually(name, async || (service.metric(name).await >= least).then_some(())).await;
}

#[tokio::test]
async fn a_failed_sync_is_a_503_and_the_store_recovers() {
    let service = Service::start().await;
    let syncs = FailingSyncs::start(&service, "1").await;
    let event = json!({ "id": "once", "message_key": "a" });
    assert_eq!(service.post(EVENTS, &event).await.expect_status(503).json()["code"], "store_unavailable");

    let healthy = async || (service.get("/healthz").await.json()["store"] == "ok").then_some(());
    eventually("the store to recover", healthy).await;
    let calls = syncs.calls();
    let drops_cache = |call: &str| call.contains("sled/db") && call.contains("POSIX_FADV_DONTNEED");
    assert!(calls.split_once("EIO").unwrap().1.lines().any(drops_cache), "{calls}");
    assert_eq!(service.post(EVENTS, &event).await.json()["seq"], 1);
    assert_eq!(service.get(EVENTS).await.json()["events"].as_array().unwrap().len(), 1);
    assert!(!service.logs().contains("damaged"));
}

#[tokio::test]
async fn input_is_not_acknowledged_while_syncs_fail() {
    let broker = Mosquitto::start_with("log_dest stderr\nlog_type all").await;
    let service = online(&broker).await;
    let is_acknowledged = || broker.log().contains("Received PUBACK from iris-narrator-");
    let mut narrations = MqttClient::subscribed(broker.address(), "iris/narration/#").await;
    let syncs = FailingSyncs::start(&service, "1+").await;
    narrations.publish("iris/say", "Ring.").await;
    // By the second try, an acknowledgement of the first would have reached the broker.
    wait_for_metric(&service, "iris_store_failures_total", 2).await;
    assert!(!is_acknowledged());

    drop(syncs);
    eventually("the acknowledgement", async || is_acknowledged().then_some(())).await;
    assert_eq!(narrations.next().await.json()["free_text"]["text"], "Ring.");
    assert_eq!(service.get(EVENTS).await.json()["events"].as_array().unwrap().len(), 1);
}

const FLOOD: usize = 160;

/// Sends more than the inbox holds, to a store that fails until the result is dropped.
async fn flood_during_an_outage(broker: &Mosquitto, service: &Service) -> FailingSyncs {
    let syncs = FailingSyncs::start(service, "1+").await;
    let texts = (0..FLOOD).map(|number| format!("{number} {}", "x".repeat(60_000)));
    MqttClient::connect(broker.address()).publish_all("iris/say", texts, false).await;
    service.wait_for_log("left with the broker").await;
    syncs
}

#[tokio::test]
async fn input_beyond_the_inbox_is_stored_once_and_in_order_after_an_outage() {
    let broker = Mosquitto::start().await;
    let service = online(&broker).await;
    let mut narrations = MqttClient::subscribed(broker.address(), "iris/narration/#").await;
    drop(flood_during_an_outage(&broker, &service).await);
    for number in 0..FLOOD {
        let envelope = narrations.next().await.json();
        let text = envelope["free_text"]["text"].as_str().unwrap();
        assert_eq!(text.split_once(' ').unwrap().0, number.to_string());
    }
    assert_eq!(service.metric("iris_log_head").await, FLOOD as i64);
}

#[tokio::test]
async fn a_full_inbox_does_not_hide_the_loss_of_the_broker() {
    let mut broker = Mosquitto::start().await;
    let service = online(&broker).await;
    let _syncs = flood_during_an_outage(&broker, &service).await;
    assert_eq!(service.metric("iris_mqtt_connected").await, 1);
    broker.kill().await;
    service.wait_for_log("lost the MQTT broker").await;
    assert_eq!(service.metric("iris_mqtt_connected").await, 0);
}
