//! The data folder, as the person who runs the service meets it.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::{Value, json};

use crate::support::Service;

const EVENTS: &str = "/api/v1/events";

fn event(id: &str) -> Value {
    json!({ "id": id, "message_key": "home.battery.low", "params": { "name": "Hall sensor", "level": 0.07 } })
}

/// Every file and folder, with when it changed and what it holds.
fn contents(dir: &Path) -> BTreeMap<PathBuf, (SystemTime, Option<Vec<u8>>)> {
    let describe = |entry: walkdir::DirEntry| {
        let changed = entry.metadata().unwrap().modified().unwrap();
        (entry.path().to_owned(), (changed, fs::read(entry.path()).ok()))
    };
    walkdir::WalkDir::new(dir).into_iter().map(Result::unwrap).map(describe).collect()
}

#[tokio::test]
async fn events_survive_a_kill_and_a_clean_stop() {
    let mut service = Service::start().await;
    assert_eq!(fs::metadata(service.data_dir()).unwrap().permissions().mode() & 0o777, 0o700);
    let first = service.post(EVENTS, event("first")).await.expect_status(202).json();
    service.restart().await;
    let second = service.post(EVENTS, event("second")).await.expect_status(202).json();
    assert!(service.terminate().await.success());
    service.restart().await;

    assert_eq!(service.post(EVENTS, event("first")).await.expect_status(200).json(), first);
    assert_eq!(service.get(EVENTS).await.json()["events"], json!([first, second]));
    assert_eq!(service.post(EVENTS, event("third")).await.expect_status(202).json()["seq"], 3);
    service.restart().await;
    assert_eq!(service.post(EVENTS, event("fourth")).await.expect_status(202).json()["seq"], 4);
    assert!(!service.logs().contains("damaged"));
}

#[tokio::test]
async fn a_flipped_bit_is_logged_and_leaves_a_gap_and_no_seq_repeats() {
    let mut service = Service::start().await;
    for id in ["first", "second", "flipped", "fourth"] {
        service.post(EVENTS, event(id)).await.expect_status(202);
    }
    assert!(service.terminate().await.success());
    let file = service.data_dir().join("sled/db");
    let mut bytes = fs::read(&file).unwrap();
    let at = bytes.windows(7).position(|window| window == b"flipped").unwrap();
    bytes[at] ^= 1;
    fs::write(file, bytes).unwrap();

    service.restart().await;
    assert!(service.wait_for_log("the store is damaged").await.contains("after 2 are lost"));
    assert_eq!(service.post(EVENTS, event("fifth")).await.expect_status(202).json()["seq"], 5);
    service.restart().await;
    assert!(!service.logs().contains("damaged"));
    assert_eq!(service.get(EVENTS).await.json()["next"], 2);
    let rest = service.get("/api/v1/events?after=2").await.json();
    assert_eq!((rest["gap"].is_object(), &rest["events"][0]["id"]), (true, &json!("fifth")));
}

#[tokio::test]
async fn a_newer_store_is_refused_untouched() {
    let service = Service::start().await;
    service.post(EVENTS, event("kept")).await.expect_status(202);
    let setup = service.into_builder().await;
    fs::write(setup.data_dir().join("format-version"), "999\n").unwrap();
    let before = contents(&setup.data_dir());

    let refused = setup.run_to_exit().await;
    assert_eq!(refused.code, Some(1));
    assert!(refused.stderr.contains("format 999, from a newer iris-narrator"), "{}", refused.stderr);
    assert!(contents(&setup.data_dir()) == before);
}

#[tokio::test]
async fn a_second_process_is_refused_and_the_first_goes_on() {
    let service = Service::start().await;
    let refused = Service::builder().arg("--data-dir", service.data_dir()).run_to_exit().await;
    assert_eq!(refused.code, Some(1));
    assert!(refused.stderr.contains("in use by another process"), "{}", refused.stderr);
    service.post(EVENTS, event("after")).await.expect_status(202);
}

/// A service with events that are each about 600 kB in the log, most of it narrations.
async fn with_large_events(count: usize) -> Service {
    let service = Service::builder().arg("--languages", "en,es,ja,ru,uk").start().await;
    for id in 0..count {
        let free_text = json!({ "text": "word ".repeat(12_000) });
        let large = json!({ "id": id.to_string(), "message_key": "text.plain", "free_text": free_text });
        service.post(EVENTS, large).await.expect_status(202);
    }
    service
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn conflicts_with_a_large_event_hold_no_copies_of_it() {
    let service = with_large_events(1).await;
    let peak_mib = || {
        let status = fs::read_to_string(format!("/proc/{}/status", service.pid())).unwrap();
        let kib = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
        kib.parse::<u64>().unwrap() >> 10
    };
    let before = peak_mib();
    let batch = json!(vec![json!({ "id": "0", "message_key": "a" }); 1000]);
    service.post("/api/v1/events/batch", batch).await.expect_status(200);
    assert_eq!(service.metric("iris_events_conflicting_total").await, 1000);
    assert!(peak_mib() < before + 64, "from {before} to {} MiB", peak_mib());
}

#[tokio::test]
async fn a_tiny_event_is_no_repeat_of_one_padded_with_nulls() {
    let service = Service::start().await;
    for (id, padding, status) in [("usual", 100, 200), ("padded", 60_000, 409)] {
        service
            .post(EVENTS, json!({ "id": id, "message_key": "a", "x".repeat(padding): null }))
            .await
            .expect_status(202);
        service.post(EVENTS, json!({ "id": id, "message_key": "a" })).await.expect_status(status);
    }
}

#[tokio::test]
async fn narrations_count_toward_the_size_of_a_page() {
    let page = with_large_events(14).await.get(EVENTS).await.json();
    assert!(page["next"].is_u64(), "one page held all {}", page["events"].as_array().unwrap().len());
}

/// A limit on file size fails real writes, as a full disk does, and needs no privileges.
#[cfg(target_os = "linux")]
mod full_disk {
    use std::process::Command;

    use super::*;
    use crate::support::{ReservedPort, client, eventually, run};

    /// Runs the service with the limit's signal ignored, since that would end it.
    const LAUNCH: &str =
        r#"trap '' XFSZ; echo $$ >pid; exec "$0" --listen "$1" --data-dir data --config-dir ."#;

    fn limit_file_size(home: &Path, bytes: &str) {
        let pid = fs::read_to_string(home.join("pid")).unwrap();
        let set = Command::new("prlimit").args(["--pid", pid.trim(), &format!("--fsize={bytes}:")]).status();
        assert!(set.expect("util-linux's prlimit is on the PATH").success());
    }

    async fn call(port: &ReservedPort, path: &str, body: Option<Value>) -> (u16, Value) {
        let url = format!("http://{}{path}", port.address());
        let request = body.map_or(client().get(&url), |body| client().post(&url).body(body.to_string()));
        let reply = request.send().await.unwrap();
        (reply.status().as_u16(), serde_json::from_slice(&reply.bytes().await.unwrap()).unwrap())
    }

    async fn stored_ids(port: &ReservedPort) -> Vec<Value> {
        let (_, page) = call(port, "/api/v1/events?limit=1000", None).await;
        page["events"].as_array().unwrap().iter().map(|event| event["id"].clone()).collect()
    }

    async fn fill_and_free(home: &Path, port: &ReservedPort) {
        port.wait_for_listener().await;
        limit_file_size(home, "30000");
        let mut accepted = Vec::new();
        let (refused, problem) = loop {
            let id = format!("event-{}", accepted.len());
            match call(port, EVENTS, Some(event(&id))).await {
                (202, _) if accepted.len() < 500 => accepted.push(id),
                problem => break (id, problem),
            }
        };
        assert_eq!((problem.0, &problem.1["code"]), (503, &json!("store_unavailable")));
        assert!(!accepted.is_empty());
        assert_eq!(call(port, EVENTS, Some(event("another"))).await.0, 503);
        let descriptor = json!({ "message_key": "home.battery.low", "params": event("")["params"] });
        assert_eq!(call(port, "/api/v1/render", Some(descriptor)).await.0, 200);
        assert_eq!(stored_ids(port).await, accepted);
        assert_eq!(call(port, "/healthz", None).await.1["store"], "degraded");

        limit_file_size(home, "unlimited");
        let healthy = async || (call(port, "/healthz", None).await.1["store"] == "ok").then_some(());
        eventually("the store to recover with no event to prompt it", healthy).await;
        assert_eq!(call(port, EVENTS, Some(event(&refused))).await.0, 202);
        accepted.push(refused);
        assert_eq!(stored_ids(port).await, accepted);
    }

    #[tokio::test]
    async fn events_get_503_while_rendering_goes_on_and_the_store_recovers() {
        let (home, port) = (tempfile::tempdir().unwrap(), ReservedPort::default());
        let mut service = Command::new("/bin/sh");
        service.env_clear().env("TZ", "UTC").current_dir(&home);
        service.args(["-c", LAUNCH, env!("CARGO_BIN_EXE_iris-narrator"), &port.address().to_string()]);
        tokio::select! {
            ended = run(&mut service) => panic!("the service ended: {ended:?}"),
            () = fill_and_free(home.path(), &port) => {}
        }
    }
}
