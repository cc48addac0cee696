//! Starting, refusing to start, and stopping.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Service, within};

fn low_battery() -> Value {
    json!({ "message_key": "home.battery.low", "params": { "name": "Hall sensor", "level": 0.07 } })
}

async fn default_locale(service: &Service) -> Value {
    let reply = service.post("/api/v1/render", low_battery()).await.expect_status(200);
    reply.json()["narration"]["locale"].clone()
}

#[tokio::test]
async fn a_signal_ends_streams_closes_the_store_and_exits_with_0() {
    for signal in ["TERM", "INT"] {
        let mut service = Service::start().await;
        let accepted = service.post("/api/v1/events", low_battery()).await.expect_status(202).json();
        let mut stream = service.stream("/api/v1/stream").await;

        assert_eq!(service.stop_with(signal).await.code(), Some(0));
        assert!(stream.next_or_end().await.is_none());
        let log = service.logs();
        assert!(log.contains("the store is closed") && !log.contains("WARN"), "{log}");
        assert!(!log.contains('\u{1b}'), "colour codes in a log that is no terminal");

        service.restart().await;
        assert_eq!(service.get("/api/v1/events").await.json()["events"], json!([accepted]));
    }
}

#[tokio::test]
async fn a_request_that_never_finishes_cannot_hold_up_the_exit() {
    let mut service = Service::start().await;
    let mut stalled = TcpStream::connect(service.address()).await.unwrap();
    let head = "POST /api/v1/events HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n";
    stalled.write_all(head.as_bytes()).await.unwrap();
    let mut interim = [0; 12];
    within("the service to ask for the body", stalled.read_exact(&mut interim)).await.unwrap();
    assert_eq!(&interim, b"HTTP/1.1 100");

    assert_eq!(service.terminate().await.code(), Some(0));
    assert!(service.logs().contains("the store is closed"));
}

#[tokio::test]
async fn with_no_folders_given_the_users_own_are_used() {
    let home = tempfile::tempdir().unwrap();
    let builder = Service::builder().env("HOME", home.path());
    let service = builder.env("IRIS_DATA_DIR", "").env("IRIS_CONFIG_DIR", "").start().await;
    service.post("/api/v1/events", low_battery()).await.expect_status(202);

    let parent = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    let data_dir = home.path().join(parent).join("iris-narrator");
    assert_eq!(data_dir.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    assert!(!service.logs().contains("WARN"), "a missing config folder is no fault");
}

#[tokio::test]
async fn a_flag_wins_over_its_variable() {
    let service = Service::builder().env("IRIS_LANGUAGE", "uk").start().await;
    assert_eq!(default_locale(&service).await, "uk");

    let service = service.into_builder().await.arg("--language", "ja").start().await;
    assert_eq!(default_locale(&service).await, "ja");
}

#[tokio::test]
async fn empty_variables_count_as_unset() {
    let mut builder = Service::builder();
    for name in ["TOKEN", "LANGUAGE", "LANGUAGES", "ALLOW_ORIGIN", "TIME_ZONE", "MQTT_URL", "LOG_LEVEL"] {
        builder = builder.env(&format!("IRIS_{name}"), "");
    }
    assert_eq!(default_locale(&builder.start().await).await, "en");
}

#[tokio::test]
async fn a_broken_catalog_is_named_and_the_others_are_served() {
    let service = Service::builder()
        .config_file("locales/en/broken.ftl", "fine = Fine\nbroken = { $\n")
        .config_file("locales/en/garden.ftl", "garden-watered = The garden is watered\n")
        .start()
        .await;

    assert!(service.wait_for_log("broken.ftl").await.contains("WARN"));
    let reply = service.get("/api/v1/messages/garden.watered").await.expect_status(200);
    assert_eq!(reply.json()["narration"]["text"], "The garden is watered");
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();

    let refused = Service::builder().arg("--listen", &address).run_to_exit().await;
    assert_eq!(refused.code, Some(1));
    assert!(refused.stderr.contains(&format!("{address} is already in use")), "{refused:?}");
}

#[tokio::test]
async fn a_data_folder_that_is_taken_or_is_a_file_is_named() {
    let first = Service::start().await;
    let file = tempfile::NamedTempFile::new().unwrap();

    for data_dir in [&first.data_dir(), file.path()] {
        let refused = Service::builder().arg("--data-dir", data_dir).run_to_exit().await;
        assert_eq!(refused.code, Some(1));
        assert!(refused.stderr.contains(data_dir.to_str().unwrap()), "{refused:?}");
    }
    first.post("/api/v1/events", low_battery()).await.expect_status(202);
}

#[tokio::test]
async fn the_most_detailed_log_holds_no_secret() {
    let silent_broker = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut service = Service::builder()
        .arg("--log-level", "trace")
        .arg("--token", "hunter2")
        .arg("--mqtt-url", format!("mqtt://iris:hunter2@{}", silent_broker.local_addr().unwrap()))
        .start()
        .await;
    drop(within("the bridge to connect", silent_broker.accept()).await.unwrap());
    service.wait_for_log("WARN").await;
    service.post("/api/v1/events", low_battery()).await.expect_status(401);
    service.post("/api/v1/events", low_battery()).bearer("hunter2").await.expect_status(202);

    assert_eq!(service.terminate().await.code(), Some(0));
    assert!(!service.logs().contains("hunter2"));
}
