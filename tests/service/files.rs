//! Editing the config folder over HTTP: a change is in force when it is answered, or nothing is written.

use std::fs;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::render::problem;
use crate::support::{Request, Service};

const ANNA: &str = "people/anna.yaml";

pub fn call(service: &Service, method: Method, path: &str) -> Request {
    let path: String = form_urlencoded::byte_serialize(path.as_bytes()).collect();
    service.request(method, &format!("/api/v1/file?path={path}"))
}

pub fn put(service: &Service, path: &str, text: &str, version: &Value) -> Request {
    call(service, Method::PUT, path).body(json!({ "text": text, "version": version }).to_string())
}

fn patch(service: &Service, path: &str, set: Value, version: &Value) -> Request {
    call(service, Method::PATCH, path).body(json!({ "set": set, "version": version }).to_string())
}

pub fn delete(service: &Service, path: &str, version: &Value) -> Request {
    let version = version.as_str().unwrap_or_default();
    service.request(Method::DELETE, &format!("/api/v1/file?path={path}&version={version}"))
}

pub async fn version(service: &Service, path: &str) -> Value {
    call(service, Method::GET, path).await.expect_status(200).json()["version"].take()
}

pub fn on_disk(service: &Service, path: &str) -> String {
    fs::read_to_string(service.config_dir().join(path)).unwrap()
}

async fn first_locale(service: &Service) -> Value {
    service.get("/api/v1/people").await.json()["people"][0]["locale"].clone()
}

#[tokio::test]
async fn each_change_is_in_force_by_the_time_it_is_answered() {
    let service = Service::start().await;
    let absent = json!({ "path": ANNA, "text": null, "value": null, "version": null });
    assert_eq!(call(&service, Method::GET, ANNA).await.json(), absent);

    let made = put(&service, ANNA, "locale: uk\n", &Value::Null).await.expect_status(200).json();
    assert_eq!(first_locale(&service).await, "uk");
    assert_eq!(made["value"], json!({ "locale": "uk" }));
    assert_eq!(call(&service, Method::GET, ANNA).await.json(), made);
    assert_eq!(service.get("/api/v1/files").await.json(), json!({ "files": [ANNA] }));

    let patched = patch(&service, ANNA, json!({ "locale": "es" }), &made["version"]).await.expect_status(200);
    assert_eq!(first_locale(&service).await, "es");

    assert_eq!(delete(&service, ANNA, &patched.json()["version"]).await.json(), absent);
    assert_eq!(first_locale(&service).await, Value::Null);
    assert_eq!(fs::read_dir(service.config_dir().join("people")).unwrap().count(), 0);
}

#[tokio::test]
async fn a_change_made_meanwhile_is_never_overwritten() {
    let service = Service::builder().config_file(ANNA, "locale: uk").start().await;
    let stale = version(&service, ANNA).await;
    fs::write(service.config_dir().join(ANNA), "locale: ja").unwrap();
    for known in [&stale, &Value::Null] {
        problem(put(&service, ANNA, "locale: es", known).await, 409, "file_changed");
        problem(patch(&service, ANNA, json!({ "locale": "es" }), known).await, 409, "file_changed");
        problem(delete(&service, ANNA, known).await, 409, "file_changed");
    }
    assert_eq!(on_disk(&service, ANNA), "locale: ja");

    let current = version(&service, ANNA).await;
    let rivals = ["A", "B", "C"].map(|name| patch(&service, ANNA, json!({ "name": name }), &current));
    let (won, lost): (Vec<_>, Vec<_>) = join_all(rivals.map(IntoFuture::into_future))
        .await
        .into_iter()
        .partition(|reply| reply.status == 200);
    assert_eq!(Vec::from_iter(lost.iter().map(|reply| reply.status)), [409, 409]);
    assert_eq!(won[0].json()["text"], on_disk(&service, ANNA));
}

#[tokio::test]
async fn a_fault_is_named_and_nothing_is_written() {
    let service = Service::builder().config_file(ANNA, "locale: uk").start().await;
    let known = version(&service, ANNA).await;
    let fault = problem(put(&service, ANNA, "locale: es\nnotfy: a", &known).await, 422, "file_invalid");
    assert!(fault["line"] == 2 && fault["cause"].as_str().unwrap().contains("notfy"), "{fault}");
    let refused = patch(&service, ANNA, json!({ "keys": ["hom.*"] }), &known).await;
    assert_eq!(refused.json()["detail"], "The file has a fault: no message has a key like hom.*");
    assert_eq!(on_disk(&service, ANNA), "locale: uk");

    for (path, text) in [
        ("rules/a.yaml", "preset: nonesuch"),
        ("names.yaml", "b1: { en: { name: Tulips, gender: both } }"),
        ("glossary.yaml", "["),
        ("policies/a.yaml", "translate: ['$[']"),
        ("locales/en/a.ftl", "a-b = { $n"),
        ("locales/a.ftl", "a-b = In no language"),
    ] {
        problem(put(&service, path, text, &Value::Null).await, 422, "file_invalid");
    }
    assert_eq!(service.get("/api/v1/files").await.json(), json!({ "files": [ANNA] }));
}

#[tokio::test]
async fn a_catalog_that_would_break_another_is_refused() {
    const TERMS: &str = "locales/en/terms.ftl";
    let setup = Service::builder().config_file(TERMS, "-bed = the rose bed");
    let service = setup.config_file("locales/en/garden.ftl", "garden-dry = Water { -bed }").start().await;
    let refused = put(&service, TERMS, "-plot = the plot", &version(&service, TERMS).await).await;
    let fault = problem(refused, 422, "file_invalid");
    assert!(fault["cause"].as_str().unwrap().starts_with("locales/en/garden.ftl:1:"), "{fault}");
}

#[tokio::test]
async fn a_broken_file_can_be_read_and_mended_and_stops_no_other() {
    let service = Service::builder().config_file(ANNA, "locale: [uk").start().await;
    let broken = call(&service, Method::GET, ANNA).await.json();
    assert_eq!((&broken["text"], &broken["value"]), (&json!("locale: [uk"), &Value::Null));
    problem(patch(&service, ANNA, json!({ "name": "A" }), &broken["version"]).await, 422, "file_invalid");
    put(&service, "people/ben.yaml", "locale: es", &Value::Null).await.expect_status(200);
    put(&service, ANNA, "locale: uk", &broken["version"]).await.expect_status(200);
    assert_eq!(service.metric("iris_config_faults").await, 0);
}

#[tokio::test]
async fn a_patch_keeps_comments_the_byte_order_mark_and_line_endings() {
    let text =
        "\u{feff}# Мама\r\nlocale: en # at home\r\nunits: metric\r\n\r\n# Her phone\r\nnotify: [a]\r\n";
    let service = Service::builder().config_file(ANNA, text).start().await;
    let set = json!({ "locale": "uk", "units": null, "keys": ["home.*"] });
    patch(&service, ANNA, set, &version(&service, ANNA).await).await.expect_status(200);
    assert_eq!(
        on_disk(&service, ANNA),
        "\u{feff}# Мама\r\nlocale: uk # at home\r\n\r\n# Her phone\r\nnotify: [a]\r\nkeys:\r\n- home.*\r\n"
    );
}

#[tokio::test]
async fn a_patch_makes_a_file_that_reads_back_as_it_was_sent() {
    let service = Service::start().await;
    let speak = json!([{ "tts": "tts.piper", "player": "media_player.hall", "language": "no" }]);
    let set = json!({ "name": "007", "quiet_hours": "22:00-07:00", "speak": speak, "when": "{{ 1 < 2 }}" });
    assert_eq!(
        patch(&service, ANNA, set.clone(), &Value::Null).await.expect_status(200).json()["value"],
        set
    );
}

#[tokio::test]
async fn a_body_that_is_too_large_or_of_another_shape_is_refused() {
    let service = Service::start().await;
    problem(put(&service, ANNA, &"#".repeat(1 << 20), &Value::Null).await, 413, "body_too_large");
    let keys = Value::from_iter((0..101).map(|key| (key.to_string(), 1)));
    problem(patch(&service, ANNA, keys, &Value::Null).await, 413, "too_many_items");
    for (body, cause) in [("{}", "text"), (r#"{"text": "", "verison": null}"#, "verison")] {
        let refused = call(&service, Method::PUT, ANNA).body(body).await;
        assert!(refused.status / 100 == 4 && refused.text.contains(cause), "{refused:?}");
    }
    problem(service.get("/api/v1/file").await, 422, "missing_field");
    assert!(!service.config_dir().join(ANNA).exists());
}
