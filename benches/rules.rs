//! Rules through each of their sources, with the service on one core: `cargo bench --bench rules`.
//! It needs `redis-server` and `taskset`, and panics if it misses the goal.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, dead_code)]

#[path = "../tests/live/daemon.rs"]
mod daemon;
#[path = "../tests/live/redis_server.rs"]
mod redis_server;
#[path = "../tests/support/mod.rs"]
mod support;

use std::{process::Command, time::Instant};

use bytes::BytesMut;
use rumqttc::v5::mqttbytes::{
    QoS,
    v5::{Packet, Publish},
};
use serde_json::{Map, Value, json};
use tokio::net::TcpListener;

use crate::{
    redis_server::RedisServer,
    support::{Peer, ScriptedHome, Service, ServiceBuilder, eventually},
};

const RULES: usize = 200;
const SUBJECTS: usize = 5000;
const MESSAGES: usize = 200_000;
const GOAL: f64 = 20_000.0;

async fn start(setup: ServiceBuilder, rules: &str) -> Service {
    let service = setup.config_file("rules/bench.yaml", rules).start().await;
    let pinned = Command::new("taskset").args(["-acp", "0", &service.pid().to_string()]).output();
    assert!(pinned.unwrap().status.success());
    service
}

/// Until the rules have had this many inputs, and stored what they caused.
async fn wait_for(service: &Service, inputs: usize) {
    eventually("the rules", async || {
        (service.metric("iris_rule_inputs_total").await >= inputs as i64).then_some(())
    })
    .await;
}

/// Gives the inputs a second, and the bytes written.
async fn measure(name: &str, service: &Service, inputs: usize, send: impl Future<Output = ()>) -> (f64, f64) {
    let counters =
        async || (service.metric("iris_rule_inputs_total").await, service.metric("iris_log_head").await);
    let ((before, head), written, started) =
        (counters().await, service.figure("io", "write_bytes:"), Instant::now());
    send.await;
    wait_for(service, before as usize + inputs).await;
    let rate = inputs as f64 / started.elapsed().as_secs_f64();
    let (events, written) = (counters().await.1 - head, service.figure("io", "write_bytes:") - written);
    assert_eq!(service.metric("iris_rule_faults_total").await, 0, "{}", service.logs());
    let memory = service.figure("status", "VmHWM:") / 1024.0;
    println!("| {name} | {rate:.0} | {events} | {:.0} kB | {memory:.0} MiB |", written / 1e3);
    (rate, written)
}

/// Until the first sightings are on disk, which takes sled a moment after their commit.
async fn settle(service: &Service) {
    wait_for(service, SUBJECTS).await;
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
}

async fn mqtt(name: &str, rules: &str, message: impl Fn(usize) -> (String, Value)) -> (f64, f64) {
    let broker = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let service = start(
        Service::builder().arg("--mqtt-url", format!("mqtt://{}", broker.local_addr().unwrap())),
        rules,
    )
    .await;
    let mut unanswered = Vec::new();
    let mut peer = loop {
        let mut peer = Peer::accept(&broker).await;
        match peer.read().await {
            Packet::Connect(connect, ..) if connect.client_id.ends_with("-rules") => break peer,
            _ => unanswered.push(peer),
        }
    };
    peer.write_bytes(&[0x20, 3, 0, 0, 0]).await;
    let packets = |count| {
        let mut bytes = BytesMut::new();
        for (topic, payload) in (0..count).map(&message) {
            Packet::Publish(Publish::new(topic, QoS::AtMostOnce, payload.to_string(), None))
                .write(&mut bytes, None)
                .unwrap();
        }
        bytes
    };
    let (first, telemetry) = (packets(SUBJECTS), packets(MESSAGES));
    peer.write_bytes(&first).await;
    settle(&service).await;
    measure(name, &service, MESSAGES, peer.write_bytes(&telemetry)).await
}

async fn entities() {
    let home = ScriptedHome::new().await;
    let service = start(home.service(), "preset: home_assistant\ndevice_classes: [battery]").await;
    let mut link = home.accept().await;
    let subscription = link.next_of("subscribe_entities").await;
    let id = |number| format!("sensor.battery_{}", number % SUBJECTS);
    let state = json!({ "s": "90", "a": { "device_class": "battery", "friendly_name": "A battery", "unit_of_measurement": "%" } });
    link.send_event(
        &subscription,
        json!({ "a": Map::from_iter((0..SUBJECTS).map(|number| (id(number), state.clone()))) }),
    )
    .await;
    settle(&service).await;
    let count = MESSAGES / 10;
    measure("entities: the `home_assistant` preset", &service, count, async {
        for number in 0..count {
            let change = json!({ "c": { id(number): { "+": { "s": (40 + number % 59).to_string() } } } });
            link.send_event(&subscription, change).await;
        }
    })
    .await;
}

async fn hooks() {
    let service = start(Service::builder(), "preset: alertmanager").await;
    for (alerts, posts) in [(1, 2000), (100, 50)] {
        measure(&format!("hook: `alertmanager`, {alerts} new a post"), &service, posts, async {
            for post in 0..posts {
                let alert = |number| {
                    json!({ "status": "firing", "labels": { "alertname": "DiskAlmostFull", "instance": "nas" }, "startsAt": "2027-01-02T17:55:00Z", "fingerprint": format!("{alerts}-{post}-{number}") })
                };
                service.post("/api/v1/hooks/bench", json!({ "alerts": Value::from_iter((0..alerts).map(alert)) })).await.expect_status(202);
            }
        })
        .await;
    }
}

async fn streams() {
    let redis = RedisServer::start().await;
    let service = start(Service::builder().arg("--iris-redis-url", redis.url()), "preset: iris").await;
    service.wait_for_log("rules are reading").await;
    for (kind, count) in [("candle_closed", MESSAGES / 4), ("signal_created", MESSAGES / 20)] {
        let entries =
            (0..count).map(|number| (kind, number as u32 % 100, json!({ "signal_type": "golden_cross" })));
        measure(&format!("stream: `iris`, `{kind}`"), &service, count, async {
            redis.add(entries).await;
            redis.wait_until_read().await;
        })
        .await;
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("| source | inputs/s | events | written | peak RSS |\n| --- | --- | --- | --- | --- |");
    let rule = |number| {
        format!(
            "- {{ mqtt: tele/group{number}/+/SENSOR, when: '{{{{ payload.ENERGY.Power > {} }}}}', message_key: home.test }}\n",
            3000 + number
        )
    };
    let plug = |number: usize| {
        let energy = json!({ "Total": 141.207, "Today": 0.655, "Power": number % 2999, "Factor": 0.41, "Voltage": 229, "Current": 5.112 });
        (
            format!("tele/group{}/plug{}/SENSOR", number % RULES, number % SUBJECTS),
            json!({ "Time": "2027-01-02T19:00:00", "ENERGY": energy }),
        )
    };
    let (rate, written) = mqtt("MQTT: 200 rules", &(0..RULES).map(rule).collect::<String>(), plug).await;
    let sensor = |number: usize| {
        let report = json!({ "battery": 50 + number % 49, "battery_low": false, "contact": true, "linkquality": number % 255, "tamper": false });
        (format!("zigbee2mqtt/Sensor {}", number % SUBJECTS), report)
    };
    mqtt("MQTT: the `zigbee2mqtt` preset", "preset: zigbee2mqtt", sensor).await;
    entities().await;
    hooks().await;
    streams().await;
    assert!(rate >= GOAL && written == 0.0, "the goal is {GOAL} messages a second, with nothing written");
}
