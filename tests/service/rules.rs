//! Rules in the running service: hooks, MQTT, faults and restarts.

use serde_json::{Value, json};

use crate::{
    mqtt::{bridged_to, start_broker},
    support::{MqttClient, Service},
};

fn alerts(statuses: &[(&str, &str)]) -> Value {
    let alert = |(name, status): &(&str, &str)| json!({ "status": status, "labels": { "alertname": name }, "fingerprint": name, "startsAt": "2027-01-02T17:55:00Z" });
    json!({ "alerts": statuses.iter().map(alert).collect::<Vec<_>>() })
}

#[tokio::test]
async fn a_hook_tells_each_alert_once_across_a_crash_and_names_what_is_wrong() {
    let mut service =
        Service::builder().config_file("rules/Alerts.yaml", "\u{feff}preset: Grafana\r\n").start().await;
    let firing = alerts(&[("a", "firing"), ("b", "firing")]);
    service.post("/api/v1/hooks/alerts", &firing).await.expect_status(202);
    service.restart().await;
    let reply = service.post("/api/v1/hooks/alerts", &firing).await.expect_status(200).json();
    assert_eq!(reply["outcomes"][1]["reason"], "repeat");
    service
        .post("/api/v1/hooks/alerts", alerts(&[("a", "firing"), ("b", "resolved")]))
        .await
        .expect_status(202);
    assert_eq!(service.metric("iris_log_head").await, 3);

    for (hook, body, status, cause) in [
        ("other", "{}", 404, "“other”"),
        ("alerts", "{\"a\":", 400, "line 1"),
        ("alerts", "{}", 422, "each:"),
    ] {
        let problem = service.post(&format!("/api/v1/hooks/{hook}"), body).await.expect_status(status).json();
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    service.wait_for_log("Alerts.yaml: rule alerts/alert: each:").await;
    assert!(service.get("/api/v1/rules").await.json()["rules"][0]["last_fault"].is_string());
}

#[tokio::test]
async fn a_wait_survives_a_crash() {
    let rule = "hook: true\nwhen: '{{ payload.open }}'\nfor: 2s\nmessage_key: home.door.opened\nparams: { name: '{{ payload.name }}' }";
    let mut service = Service::builder().config_file("rules/door.yaml", rule).start().await;
    for is_open in [false, true] {
        service
            .post("/api/v1/hooks/door", json!({ "open": is_open, "name": "{{ 1 + 1 }}" }))
            .await
            .expect_status(200);
    }
    let refusal = service.post("/api/v1/hooks/door", "open=true").await.expect_status(422).json();
    assert!(refusal["detail"].as_str().unwrap().contains("not a JSON object"), "{refusal}");
    service.restart().await;
    let event = service.stream("/api/v1/stream?after=0").await.next().await.json();
    assert_eq!(event["narration"]["text"], "{{ 1 + 1 }} is open.");
}

#[tokio::test]
async fn a_bad_rule_or_payload_stops_no_other_and_a_rule_on_everything_does_not_loop() {
    let broker = start_broker().await;
    let setup = bridged_to(broker)
        .config_file(
            "rules/all.yaml",
            "mqtt: '#'\nmessage_key: text.plain\nfree_text: { text: '{{ topic }}' }",
        )
        .config_file(
            "rules/overlap.yaml",
            "mqtt: a/+\nwhen: '{{ payload.n // 0 }}'\nmessage_key: home.windows.opn",
        )
        .config_file("rules/bad.yaml", "mqtt: a\nmessage_key: text.plain\nfor: soon");
    let service = setup.start().await;
    service.wait_for_log("bad.yaml:3:6: for: \"soon\" is not a duration").await;
    service.wait_for_log("did you mean home.windows.open?").await;
    service.wait_for_log("rules are listening").await;
    let (mut sender, mut stream) =
        (MqttClient::connect(broker), service.stream("/api/v1/stream?after=0").await);
    for (topic, payload) in [("b", "{\"n\":"), ("a/1", "{\"n\": 1}"), ("iris/mine", "x"), ("c", "x")] {
        sender.publish(topic, payload).await;
        if topic != "b" {
            assert_eq!(stream.next().await.json()["narration"]["text"], topic);
            MqttClient::subscribed(broker, "iris/last/en").await.next().await;
        }
    }
    service.wait_for_log("all.yaml: rule all: the JSON is malformed").await;
    service.wait_for_log("overlap.yaml: rule overlap: when: invalid operation").await;
    assert_eq!(service.metric("iris_rule_inputs_total").await, 4);
}

#[tokio::test]
async fn a_dry_run_stores_nothing_and_names_a_bad_rule_or_sample() {
    let service = Service::start().await;
    let rule =
        json!({ "mqtt": "a", "message_key": "home.windows.open", "params": { "count": "{{ payload }}" } });
    let reply = service
        .post("/api/v1/rules/dry-run?locale=uk", json!({ "rule": rule, "samples": [{ "payload": 3 }] }))
        .await;
    assert_eq!(reply.json()["trials"][0]["outcomes"][0]["narration"]["text"], "Відчинено 3 вікна.");
    assert_eq!(service.metric("iris_log_head").await, 0);
    for (rule, sample, cause) in [
        (json!("mqtt: a\nwen: x"), json!({}), "rule.yaml:2:"),
        (rule, json!({ "n": 3 }), "sample 1: it needs one of"),
    ] {
        let problem = service
            .post("/api/v1/rules/dry-run", json!({ "rule": rule, "samples": [sample] }))
            .await
            .expect_status(422)
            .json();
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
}
