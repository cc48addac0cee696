//! The service against Mosquitto and its command-line clients.

use std::process::Command;

use serde_json::{Value, json};

use crate::mosquitto::Mosquitto;
use crate::support::{MqttClient, Service, eventually};

const LANGUAGES: [&str; 5] = ["en", "es", "ja", "ru", "uk"];

fn event(id: &str) -> Value {
    json!({ "id": id, "message_key": "home.battery.low", "params": { "name": "Hall sensor", "level": 0.07 } })
}

async fn online(broker: &Mosquitto, languages: &str) -> Service {
    let service =
        Service::builder().arg("--mqtt-url", broker.url()).arg("--languages", languages).start().await;
    MqttClient::wait_for_status(broker.address(), "online").await;
    service
}

async fn subscriber(broker: &Mosquitto, filter: &str) -> MqttClient {
    MqttClient::subscribed(broker.address(), filter).await
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn client(program: &str, broker: &Mosquitto) -> Command {
    let mut command = Command::new(program);
    command.args(["-h", "127.0.0.1", "-p", &broker.address().port().to_string(), "-q", "1"]);
    command
}

async fn wait_for_last(broker: &Mosquitto, id: &str) {
    let mut last = subscriber(broker, "iris/last/en").await;
    while last.next().await.json()["id"] != id {}
}

#[tokio::test]
async fn events_from_curl_and_mosquitto_pub_reach_every_surface_in_every_language() {
    let broker = Mosquitto::start().await;
    let service = online(&broker, &LANGUAGES.join(",")).await;
    // The first run subscribes and leaves; the second collects what its session was sent.
    let mosquitto_sub = |locale: &str, arguments: &[&str]| {
        let session = ["-c", "-i", locale, "-t", &format!("iris/narration/{locale}/#")];
        output_of(client("mosquitto_sub", &broker).args(session).args(arguments))
    };
    let mut streams = Vec::new();
    for locale in LANGUAGES {
        mosquitto_sub(locale, &["-E"]);
        streams.push(service.stream(&format!("/api/v1/stream?locale={locale}")).await);
    }

    let (body, url) = (event("curl").to_string(), service.url("/api/v1/events"));
    output_of(Command::new("curl").args(["-fsS", "--noproxy", "*", "-d", &body, &url]));
    output_of(client("mosquitto_pub", &broker).args(["-t", "iris/in", "-m", &event("pub").to_string()]));

    let mut sentences = std::collections::HashSet::new();
    for (locale, mut stream) in LANGUAGES.into_iter().zip(streams) {
        let heard = mosquitto_sub(locale, &["-v", "-C", "2", "-W", "60"]);
        let mut lines = heard.lines();
        for id in ["curl", "pub"] {
            let streamed = stream.next().await.data;
            let rest = service.get(&format!("/api/v1/events/{id}?locale={locale}")).await.expect_status(200);
            assert_eq!(streamed, rest.text);
            assert_eq!(lines.next().unwrap(), format!("iris/narration/{locale}/home/battery/low {streamed}"));
            let narration = &rest.json()["narration"];
            assert_eq!((&narration["locale"], &narration["fallback"]), (&json!(locale), &Value::Null));
            sentences.insert(narration["text"].to_string());
        }
    }
    assert_eq!(sentences.len(), LANGUAGES.len(), "{sentences:?}");
}

#[tokio::test]
async fn retained_input_is_rejected_once_and_never_announced() {
    let broker = Mosquitto::start().await;
    let mut service = online(&broker, "en").await;
    let mut rejected = subscriber(&broker, "iris/rejected").await;
    rejected.publish_retained("iris/in", event("stale")).await;
    assert_eq!(rejected.next().await.json()["code"], "retained_input");

    assert!(service.terminate().await.success());
    service.restart().await;
    MqttClient::wait_for_status(broker.address(), "online").await;
    rejected.publish_retained("iris/in", "").await;
    rejected.publish("iris/in", json!([event("next"), {}])).await;
    assert_eq!(rejected.next().await.json()["code"], "missing_field");
    wait_for_last(&broker, "next").await;
    assert_eq!(service.get("/api/v1/events/next").await.json()["seq"], 1);
}

#[tokio::test]
async fn oversized_input_costs_no_connection_and_the_next_event_flows() {
    let broker = Mosquitto::start().await;
    let service = online(&broker, "en").await;
    let mut rejected = subscriber(&broker, "iris/rejected").await;
    // Mosquitto drops the first, which is past the packet size that the service asks for.
    let payloads = [vec![b'x'; 9 << 20], vec![b'x'; 7 << 20], event("next").to_string().into()];
    rejected.publish_all("iris/in", payloads, false).await;
    assert_eq!(rejected.next().await.json()["code"], "body_too_large");
    wait_for_last(&broker, "next").await;
    assert_eq!(service.metric("iris_mqtt_received_total").await, 2);
    assert!(!service.logs().contains("lost the MQTT broker"));
}

#[tokio::test]
async fn output_too_large_for_the_broker_is_skipped() {
    // Mosquitto states the first limit when it greets, and the second only when it refuses.
    for limit in ["max_packet_size 4000", "message_size_limit 4000"] {
        let broker = Mosquitto::start_with(limit).await;
        let service = online(&broker, "en").await;
        let mut narrations = subscriber(&broker, "iris/narration/#").await;
        let large = json!({ "message_key": "a", "data": "x".repeat(5000) });
        service.post("/api/v1/events/batch", json!([event("before"), large])).await.expect_status(200);
        assert!(service.wait_for_log("skipped an MQTT message").await.contains("too large"));
        service.post("/api/v1/events", event("after")).await.expect_status(202);
        for id in ["before", "after"] {
            assert_eq!(narrations.next().await.json()["id"], id, "{limit}");
        }
        assert_eq!(service.metric("iris_mqtt_skipped_total").await, 1);
    }
}

#[tokio::test]
async fn oversized_events_of_falling_size_do_not_multiply_the_next_one() {
    let broker = Mosquitto::start_with("message_size_limit 2000").await;
    let service = online(&broker, "en,uk").await;
    let mut narrations = subscriber(&broker, "iris/narration/en/#").await;
    let large = |bytes| json!({ "message_key": "a", "data": "x".repeat(bytes) });
    let mut events = [7000, 6000, 5000, 4000, 3000].map(large).to_vec();
    events.push(event("small"));
    service.post("/api/v1/events/batch", json!(events)).await.expect_status(200);
    wait_for_last(&broker, "small").await;

    let connections = || service.logs().matches("connected to the MQTT broker").count();
    let before = connections();
    service.post("/api/v1/events/batch", json!([large(6500), event("end")])).await.expect_status(200);
    let mut heard = 0;
    while narrations.next().await.json()["id"] == "small" {
        heard += 1;
    }
    // It was in flight behind the first refusal, after which no answer can be read.
    assert!((1..=2).contains(&heard), "announced {heard} times");
    assert_eq!(connections(), before, "the limit was forgotten");
    assert_eq!(service.metric("iris_mqtt_skipped_total").await, 12);
}

#[tokio::test]
async fn a_forbidden_topic_is_skipped_and_the_others_go_on() {
    let mut broker = Mosquitto::stopped();
    let rules = broker.write("acl", "topic readwrite iris/#\ntopic deny iris/narration/uk/#\n");
    broker.configure(&format!("acl_file {rules}"));
    broker.restart().await;
    let service = online(&broker, "uk,en").await;
    let events: Vec<Value> = (1..=50).map(|number| event(&number.to_string())).collect();
    service.post("/api/v1/events/batch", json!(events)).await.expect_status(200);
    wait_for_last(&broker, "50").await;
    let counted = async || {
        (service.metric("iris_mqtt_published_total").await, service.metric("iris_mqtt_skipped_total").await)
    };
    eventually("every answer", async || (counted().await == (50, 50)).then_some(())).await;
}

#[tokio::test]
async fn a_burst_beyond_mosquittos_queue_arrives_whole_and_in_order() {
    let broker = Mosquitto::start().await;
    let _service = online(&broker, "en,uk").await;
    let mut narrations = subscriber(&broker, "iris/narration/uk/#").await;
    narrations.publish_all("iris/say", (0..5000).map(|number| number.to_string()), false).await;
    for number in 0..5000 {
        assert_eq!(narrations.next().await.json()["free_text"]["text"], number.to_string());
    }
}

#[tokio::test]
async fn a_crash_leaves_the_will_and_the_session_keeps_input() {
    let broker = Mosquitto::start().await;
    let mut service = online(&broker, "en").await;
    let mut narrations = subscriber(&broker, "iris/narration/#").await;
    service.kill().await;
    MqttClient::wait_for_status(broker.address(), "offline").await;
    narrations.publish("iris/in", event("meanwhile")).await;
    service.restart().await;
    assert_eq!(narrations.next().await.json()["id"], "meanwhile");
}

#[tokio::test]
async fn clean_stops_amid_a_burst_lose_and_repeat_nothing() {
    let broker = Mosquitto::start_with("max_queued_messages 0").await;
    let mut service = online(&broker, "en").await;
    let mut narrations = subscriber(&broker, "iris/narration/#").await;
    for round in 0..3 {
        narrations
            .publish_all("iris/say", (0..1000).map(|number| (round * 1000 + number).to_string()), false)
            .await;
        assert!(service.terminate().await.success());
        service.restart().await;
    }
    for number in 0..3000 {
        assert_eq!(narrations.next().await.json()["free_text"]["text"], number.to_string());
    }
}

#[tokio::test]
async fn a_broker_that_forgot_everything_gets_the_status_and_last_again() {
    let mut broker = Mosquitto::stopped();
    let service = Service::builder().arg("--mqtt-url", broker.url()).start().await;
    service.post("/api/v1/events", event("early")).await.expect_status(202);
    broker.restart().await;
    wait_for_last(&broker, "early").await;

    broker.kill().await;
    service.wait_for_log("lost the MQTT broker").await;
    broker.restart().await;
    MqttClient::wait_for_status(broker.address(), "online").await;
    wait_for_last(&broker, "early").await;
    MqttClient::connect(broker.address()).publish("iris/in", event("late")).await;
    wait_for_last(&broker, "late").await;
}

#[tokio::test]
async fn a_frozen_broker_is_noticed_and_gets_the_event_when_it_thaws() {
    let broker = Mosquitto::start().await;
    let service = online(&broker, "en").await;
    broker.signal("STOP");
    service.post("/api/v1/events", event("frozen")).await.expect_status(202);
    service.wait_for_log("lost the MQTT broker").await;
    assert_eq!(service.metric("iris_mqtt_connected").await, 0);
    broker.signal("CONT");
    eventually("the lag to clear", async || (service.metric("iris_mqtt_lag").await == 0).then_some(())).await;
    wait_for_last(&broker, "frozen").await;
}
