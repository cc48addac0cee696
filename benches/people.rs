//! From an event to each person's phone, against a scripted Home Assistant: `cargo bench --bench people`.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{HomeLink, ScriptedHome, Service};

const LOCALES: [&str; 4] = ["en", "es", "ru", "uk"];
/// Under the ceiling of a minute.
const SINGLES: usize = 9;
const BURST: usize = 10_000;
const BATCH: usize = 500;

fn event(number: usize) -> Value {
    let params = json!({ "name": format!("Sensor {number}"), "level": 0.07 });
    json!({ "message_key": "home.battery.low", "params": params, "subject": number })
}

async fn start(home: &ScriptedHome, people: usize) -> (Service, HomeLink) {
    let mut setup = home.service().arg("--languages", LOCALES.join(","));
    for (id, locale) in (0..people).zip(LOCALES.iter().cycle()) {
        let file =
            format!("locale: {locale}\nnotify: mobile_app_{id}\nwhen: \"{{{{ params.level != 1 }}}}\"");
        setup = setup.config_file(&format!("people/{id}.yaml"), file);
    }
    let service = setup.start().await;
    let mut link = home.accept().await;
    link.next_of("get_config").await;
    service.wait_for_log("connected to Home Assistant").await;
    (service, link)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!(
        "| phones | one event, to the last phone | a burst, and then an alarm | written per event | peak RSS |"
    );
    println!("| --- | --- | --- | --- | --- |");
    for people in [1, 5, 50] {
        let home = ScriptedHome::new().await;
        let (service, mut link) = start(&home, people).await;
        let mut singles = Vec::new();
        for number in 0..SINGLES {
            let started = Instant::now();
            service.post("/api/v1/events", event(number)).await.expect_status(202);
            for _ in 0..people {
                link.take().await;
            }
            singles.push(started.elapsed());
        }
        singles.sort();

        let (started, written) = (Instant::now(), service.figure("io", "write_bytes:"));
        for first in (0..BURST).step_by(BATCH) {
            let events = Value::from_iter((first..first + BATCH).map(event));
            service.post("/api/v1/events/batch", events).await.expect_status(200);
        }
        let alarm =
            json!({ "message_key": "text.plain", "free_text": { "text": "Alarm" }, "severity": "critical" });
        service.post("/api/v1/events", alarm).await.expect_status(202);
        for _ in 0..people {
            while link.take().await["message"] != "Alarm" {}
        }
        println!(
            "| {people} | {:.1} ms | {:.2} s | {:.1} kB | {:.0} MiB |",
            singles[SINGLES / 2].as_secs_f64() * 1e3,
            started.elapsed().as_secs_f64(),
            (service.figure("io", "write_bytes:") - written) / BURST as f64 / 1e3,
            service.figure("status", "VmHWM:") / 1024.0,
        );
    }
}
