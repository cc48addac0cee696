//! The service against a broker that runs inside the test.

use std::net::SocketAddr;

use serde_json::{Value, json};

use crate::support::{MqttClient, ReservedPort, Service, ServiceBuilder, eventually};

/// rumqttd cannot be stopped, so it lasts as long as the test binary.
async fn start_broker_on(port: &ReservedPort) {
    let config = json!({
        "id": 0,
        "router": {
            "max_connections": 100, "max_outgoing_packet_count": 200,
            "max_segment_size": 16 << 20, "max_segment_count": 4,
        },
        "v5": { "test": {
            "name": "test", "listen": port.address(), "next_connection_delay_ms": 0,
            "connections": { "connection_timeout_ms": 60_000, "max_payload_size": 4 << 20, "max_inflight_count": 100 },
        } },
    });
    let mut broker = rumqttd::Broker::new(serde_json::from_value(config).unwrap());
    std::thread::spawn(move || broker.start().unwrap());
    port.wait_for_listener().await;
}

pub async fn start_broker() -> SocketAddr {
    let port = ReservedPort::default();
    start_broker_on(&port).await;
    port.address()
}

pub fn bridged_to(broker: SocketAddr) -> ServiceBuilder {
    Service::builder().arg("--mqtt-url", format!("mqtt://{broker}")).arg("--languages", "en,uk")
}

pub fn event(id: &str) -> Value {
    json!({ "id": id, "message_key": "home.battery.low", "params": { "name": "Hall sensor", "level": 0.07 } })
}

/// A service that is online, and a subscriber to each kind of its output.
struct Bridged {
    broker: SocketAddr,
    service: Service,
    english: MqttClient,
    rejected: MqttClient,
    sender: MqttClient,
}

impl Bridged {
    async fn start() -> Self {
        Self::start_on(start_broker().await).await
    }

    async fn start_on(broker: SocketAddr) -> Self {
        let english = MqttClient::subscribed(broker, "iris/narration/en/#").await;
        let rejected = MqttClient::subscribed(broker, "iris/rejected").await;
        let service = bridged_to(broker).start().await;
        MqttClient::wait_for_status(broker, "online").await;
        Self { broker, service, english, rejected, sender: MqttClient::connect(broker) }
    }

    /// Output is in order, so this also shows that nothing else was announced or rejected.
    async fn assert_next_event_flows(&mut self) {
        self.sender.publish("iris/in", json!([event("next"), "last"])).await;
        assert_eq!(self.english.next().await.json()["id"], "next");
        let problem = self.rejected.next().await.json();
        assert_eq!((&problem["code"], &problem["index"]), (&json!("not_an_object"), &json!(1)));
    }
}

#[tokio::test]
async fn an_event_comes_out_in_each_language_as_rest_gives_it() {
    let Bridged { broker, service, mut english, mut sender, .. } = Bridged::start().await;
    let mut ukrainian = MqttClient::subscribed(broker, "iris/narration/uk/#").await;
    sender.publish("iris/in", event("a")).await;
    for (locale, subscriber) in [("en", &mut english), ("uk", &mut ukrainian)] {
        let message = subscriber.next().await;
        assert_eq!(message.topic, format!("iris/narration/{locale}/home/battery/low"));
        assert_eq!(message.json()["narration"]["locale"], locale);
        assert_eq!(message.text, service.get(&format!("/api/v1/events/a?locale={locale}")).await.text);
    }
}

#[tokio::test]
async fn plain_text_is_narrated_as_it_is() {
    let mut bridged = Bridged::start().await;
    bridged.sender.publish("iris/say", "\u{feff}Dinner is { $ready }.\r\n").await;
    let message = bridged.english.next().await;
    assert_eq!(message.topic, "iris/narration/en/text/plain");
    assert_eq!(message.json()["narration"]["text"], "Dinner is { $ready }.");
}

#[tokio::test]
async fn an_unknown_key_is_announced_with_a_fallback() {
    let mut bridged = Bridged::start().await;
    bridged.sender.publish("iris/in", json!({ "message_key": "no.such.thing" })).await;
    let message = bridged.english.next().await;
    assert_eq!(message.topic, "iris/narration/en/no/such/thing");
    assert_eq!(message.json()["narration"]["fallback"], "unknown_key");
}

#[tokio::test]
async fn bad_input_is_rejected_with_its_cause_and_the_next_event_flows() {
    let mut bridged = Bridged::start().await;
    let large_event = json!({ "message_key": "a", "data": "x".repeat(70_000) }).to_string();
    let cases: [(&str, Vec<u8>, &str); 8] = [
        ("iris/in", br#"{"message_key": "#.into(), "malformed_json"),
        ("iris/in", b"{}".into(), "missing_field"),
        ("iris/in", br#"{"message_key": "a/#"}"#.into(), "invalid_key"),
        ("iris/in", large_event.into(), "event_too_large"),
        ("iris/in", vec![b' '; 2 << 20], "body_too_large"),
        ("iris/in", json!(vec![0; 1001]).to_string().into(), "too_many_items"),
        ("iris/say", b" \n".into(), "empty_text"),
        ("iris/say", b"\xff\xff".into(), "not_text"),
    ];
    for (topic, payload, code) in cases {
        bridged.sender.publish_all(topic, [payload], false).await;
        let problem = bridged.rejected.next().await.json();
        assert_eq!((&problem["code"], &problem["topic"]), (&json!(code), &json!(topic)));
    }
    assert_eq!(bridged.service.metric("iris_mqtt_rejected_total").await, 8);
    bridged.assert_next_event_flows().await;
}

#[tokio::test]
async fn an_array_keeps_its_good_items_and_drops_repeats() {
    let mut bridged = Bridged::start().await;
    let conflict = json!({ "id": "a", "message_key": "other" });
    bridged.sender.publish("iris/in", json!([event("a"), {}, event("a"), conflict, event("b")])).await;
    for id in ["a", "b"] {
        assert_eq!(bridged.english.next().await.json()["id"], id);
    }
    for (index, code) in [(1, "missing_field"), (3, "conflict")] {
        let problem = bridged.rejected.next().await.json();
        assert_eq!((&problem["index"], &problem["code"]), (&json!(index), &json!(code)));
    }
    bridged.assert_next_event_flows().await;
}

#[tokio::test]
async fn our_own_output_fed_back_is_neither_announced_nor_rejected() {
    let mut bridged = Bridged::start().await;
    bridged.sender.publish("iris/in", json!([event("a"), {}])).await;
    for output in [bridged.english.next().await.text, bridged.rejected.next().await.text] {
        bridged.sender.publish("iris/in", &output).await;
        bridged.sender.publish("iris/say", &output).await;
    }
    bridged.assert_next_event_flows().await;
}

#[tokio::test]
async fn retained_input_is_not_announced() {
    let broker = start_broker().await;
    MqttClient::connect(broker).publish_retained("iris/in", event("stale")).await;
    let mut bridged = Bridged::start_on(broker).await;
    assert_eq!(bridged.rejected.next().await.json()["code"], "retained_input");
    bridged.assert_next_event_flows().await;
}

#[tokio::test]
async fn a_broker_that_starts_late_gets_everything_in_order() {
    let port = ReservedPort::default();
    let mut service = bridged_to(port.address()).start().await;
    let events: Vec<Value> = (1..=300).map(|number| event(&number.to_string())).collect();
    service.post("/api/v1/events/batch", json!(events)).await.expect_status(200);
    eventually("the lag to show", async || (service.metric("iris_mqtt_lag").await == 300).then_some(()))
        .await;
    assert!(service.terminate().await.success());

    start_broker_on(&port).await;
    let mut ukrainian = MqttClient::subscribed(port.address(), "iris/narration/uk/#").await;
    service.restart().await;
    for seq in 1..=300 {
        assert_eq!(ukrainian.next().await.json()["seq"], seq);
    }
    eventually("the lag to clear", async || (service.metric("iris_mqtt_lag").await == 0).then_some(())).await;
}

#[tokio::test]
async fn a_clean_stop_says_offline_and_a_restart_repeats_nothing() {
    let mut bridged = Bridged::start().await;
    bridged.sender.publish("iris/say", "Once.").await;
    bridged.english.next().await;
    assert!(bridged.service.terminate().await.success());
    MqttClient::wait_for_status(bridged.broker, "offline").await;
    let last = MqttClient::subscribed(bridged.broker, "iris/last/en").await.next().await;
    assert!(last.retained);
    assert_eq!(last.json()["narration"]["text"], "Once.");

    bridged.service.restart().await;
    MqttClient::wait_for_status(bridged.broker, "online").await;
    bridged.assert_next_event_flows().await;
}

#[tokio::test]
async fn turning_mqtt_on_announces_no_history_and_uses_the_prefix() {
    let service = Service::start().await;
    service.post("/api/v1/events", event("old")).await.expect_status(202);
    let broker = start_broker().await;
    let mut narrations = MqttClient::subscribed(broker, "my/home/narration/#").await;
    let mut last = MqttClient::subscribed(broker, "my/home/last/en").await;
    let setup = service.into_builder().await.arg("--mqtt-url", format!("mqtt://{broker}"));
    let _service = setup.arg("--mqtt-prefix", "my/home").start().await;
    assert_eq!(last.next().await.json()["id"], "old");
    last.publish("my/home/in", event("new")).await;
    assert_eq!(narrations.next().await.json()["id"], "new");
    assert_eq!(last.next().await.json()["id"], "new");
}

#[tokio::test]
async fn bad_settings_stop_the_start_and_show_no_password() {
    let port = ReservedPort::default();
    let address = port.address();
    for (flag, value, cause) in [
        ("--mqtt-url", format!("tcp://me:hunter2@{address}"), "scheme"),
        ("--mqtt-prefix", "iris/#".into(), "wildcards"),
    ] {
        let finished = bridged_to(address).arg(flag, value).run_to_exit().await;
        assert_ne!(finished.code, Some(0));
        assert!(finished.stderr.contains(cause) && !finished.stderr.contains("hunter2"), "{finished:?}");
    }
}
