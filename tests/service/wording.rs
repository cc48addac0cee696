//! Rewording one message: reading its source, trying another, saving it and going back.

use std::fs;

use reqwest::Method;
use serde_json::{Value, json};

use crate::files::on_disk;
use crate::render::problem;
use crate::support::{Reply, Service};

const WINDOWS: &str = "/api/v1/catalog/home.windows.open";
const OWN: &str = "home-windows-open = Вікон: { $count }\n    .title = Протяг";

async fn read(service: &Service) -> Value {
    service.get(&format!("{WINDOWS}?locale=uk")).await.expect_status(200).json()
}

async fn save(service: &Service, source: &str, version: &Value) -> Reply {
    let body = json!({ "source": source, "version": version }).to_string();
    service.request(Method::PUT, &format!("{WINDOWS}?locale=uk")).body(body).await
}

async fn reset(service: &Service, version: &Value) -> Reply {
    let version = version.as_str().unwrap_or_default();
    service.request(Method::DELETE, &format!("{WINDOWS}?locale=uk&version={version}")).await
}

async fn preview(service: &Service, source: &str, params: Value) -> Reply {
    service.post(&format!("{WINDOWS}/preview?locale=uk"), json!({ "source": source, "params": params })).await
}

async fn said(service: &Service) -> Value {
    service.get("/api/v1/messages/home.windows.open?count=3&locale=uk").await.json()["narration"]["text"]
        .take()
}

#[tokio::test]
async fn a_new_wording_is_in_force_at_once_until_it_is_reset() {
    let service = Service::start().await;
    let (first, bundled) = (read(&service).await, said(&service).await);
    assert!(first["own"].is_null() && first["bundled"] != first["english"], "{first}");
    assert!(first["comment"].as_str().unwrap().contains("\n$count: "), "{first}");

    let saved = save(&service, OWN, &Value::Null).await.expect_status(200).json();
    assert_eq!((&saved["own"], &saved["bundled"]), (&json!(OWN), &first["bundled"]));
    assert_eq!(said(&service).await, "Вікон: 3");
    assert_eq!(on_disk(&service, "locales/uk/reworded.ftl"), format!("{OWN}\n"));

    problem(save(&service, "home-windows-open = Інше", &Value::Null).await, 409, "file_changed");
    problem(reset(&service, &json!("stale")).await, 409, "file_changed");
    assert_eq!(reset(&service, &saved["version"]).await.json(), first);
    assert_eq!(said(&service).await, bundled);
    assert_eq!(service.get("/api/v1/files").await.json(), json!({ "files": [] }));
}

#[tokio::test]
async fn a_bundled_message_has_no_fault_as_ones_own() {
    let service = Service::start().await;
    for (key, locale) in [("home.battery.low", "uk"), ("home.alarm.triggered", "ru"), ("text.plain", "es-MX")]
    {
        let path = format!("/api/v1/catalog/{key}");
        let source = service.get(&format!("{path}?locale={locale}")).await.json()["bundled"].take();
        let body = json!({ "source": source, "params": [] });
        let reply = service.post(&format!("{path}/preview?locale={locale}"), body).await;
        assert_eq!(reply.json()["faults"], json!([]), "{key}");
    }
}

#[tokio::test]
async fn a_message_is_changed_in_the_file_that_has_it_and_the_rest_stays() {
    let path = "Locales/UK/Mine.FTL";
    let file = |entry: &str| format!("\u{feff}# Моє\r\n{entry}\r\n\r\ngarden-dry = Сухо\r\n");
    let service = Service::builder().config_file(path, file("home-windows-open = Старе")).start().await;
    let saved = save(&service, OWN, &read(&service).await["version"]).await.expect_status(200).json();
    assert_eq!(on_disk(&service, path), file(&OWN.replace('\n', "\r\n")));
    reset(&service, &saved["version"]).await.expect_status(200);
    assert_eq!(on_disk(&service, path), "\u{feff}# Моє\r\n\r\ngarden-dry = Сухо\r\n");
}

#[tokio::test]
async fn resetting_what_is_not_reworded_writes_nothing() {
    let path = "locales/uk/reworded.ftl";
    let service = Service::builder().config_file(path, "garden-dry = Сухо").start().await;
    reset(&service, &Value::Null).await.expect_status(200);
    assert_eq!(on_disk(&service, path), "garden-dry = Сухо");
}

#[tokio::test]
async fn a_fault_is_at_its_line_in_the_source_and_nothing_is_saved() {
    let (path, text) = ("locales/uk/reworded.ftl", "a-b = 1\n\nc-d = 2\n");
    let service = Service::builder().config_file(path, text).start().await;
    for (source, line, cause) in [
        ("home-windows-open = Так\n    .title = { $count", 2, "never closed"),
        ("home-windows-open = { $cuont }", 1, "did you mean $count?"),
        ("home-windows-open = Так\nother-one = Ні", 2, "one message"),
        ("other-one = Ні", 1, "one message"),
        ("Відчинено", 1, "starts with `home-windows-open =`"),
        ("", 1, "one message"),
    ] {
        let tried = preview(&service, source, json!([{ "count": 1 }])).await.expect_status(200).json();
        let fault = &tried["faults"][0];
        assert!(fault["line"] == line && fault["message"].as_str().unwrap().contains(cause), "{tried}");
        assert_eq!((&fault["path"], &tried["previews"]), (&json!(path), &json!([])));
        let refusal = problem(save(&service, source, &Value::Null).await, 422, "file_invalid");
        assert_eq!((&refusal["line"], &refusal["cause"]), (&fault["line"], &fault["message"]));
    }
    assert_eq!(on_disk(&service, path), text);
}

#[tokio::test]
async fn a_wording_is_not_saved_into_a_file_that_yields_to_its_last_good_version() {
    let path = "locales/uk/reworded.ftl";
    let service = Service::builder().config_file(path, "a-b = 1\n").start().await;
    fs::write(service.config_dir().join(path), "a-b = { $n\n\nc-d = }\n").unwrap();
    let fault = problem(save(&service, OWN, &Value::Null).await, 422, "file_invalid");
    assert!(fault["cause"].as_str().unwrap().starts_with("locales/uk/reworded.ftl:1:"), "{fault}");

    for id in ["a-b", "c-d"] {
        let path = format!("/api/v1/catalog/{}?locale=uk", id.replace('-', "."));
        let version = service.get(&path).await.json()["version"].take();
        let mended = json!({ "source": format!("{id} = Так"), "version": version });
        service.request(Method::PUT, &path).body(mended.to_string()).await.expect_status(200);
    }
    save(&service, OWN, &Value::Null).await.expect_status(200);
    assert_eq!(said(&service).await, "Вікон: 3");
}

#[tokio::test]
async fn a_preview_renders_each_set_of_params_and_changes_nothing() {
    let service = Service::start().await;
    let before = said(&service).await;
    let tried = preview(&service, OWN, json!([{ "count": 21 }, {}, 5])).await.expect_status(200).json();
    let [good, missing, no_object] = &tried["previews"].as_array().unwrap()[..] else { panic!("{tried}") };
    assert_eq!([&good["text"], &good["title"], &good["speech"]], ["Вікон: 21", "Протяг", "Вікон: 21"]);
    assert!(missing["problem"].as_str().unwrap().contains("count") && no_object["problem"].is_string());
    assert_eq!(said(&service).await, before);
    problem(preview(&service, OWN, json!(vec![json!({}); 21])).await, 413, "too_many_items");
}

#[tokio::test]
async fn a_language_that_is_named_is_the_one_that_changes() {
    let service = Service::start().await;
    let save = |tag| {
        let body = r#"{"source": "home-windows-open = Offene Fenster: { $count }"}"#;
        service.request(Method::PUT, &format!("{WINDOWS}?locale={tag}")).body(body)
    };
    problem(save("..%2Fde").await, 400, "invalid_query");
    assert_eq!(save("DE").await.expect_status(200).json()["locale"], "de");
    assert_eq!(service.get("/api/v1/files").await.json(), json!({ "files": ["locales/de/reworded.ftl"] }));
}
