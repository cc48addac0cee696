//! The config folder: changes apply without a restart, and a bad file never drops its last good version.

use std::fs;

use serde_json::json;

use crate::support::{Service, eventually};

const FILE: &str = "locales/en/garden.ftl";

async fn says(service: &Service, path: &str, expected: Option<&str>) {
    eventually(&format!("{path} to say {expected:?}"), async || {
        let reply = service.get(&format!("/api/v1/messages/{path}")).await.json();
        (reply["narration"]["text"].as_str() == expected).then_some(())
    })
    .await;
}

async fn has_faults(service: &Service, count: i64) {
    eventually("the faults", async || (service.metric("iris_config_faults").await == count).then_some(()))
        .await;
}

#[tokio::test]
async fn files_are_noticed_as_they_appear_change_and_go() {
    let service = Service::start().await;
    let (root, file) = (service.config_dir(), service.config_dir().join(FILE));
    let mut stream = service.stream("/api/v1/stream").await;
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, "garden-dry = { NAME($bed) } is dry").unwrap();
    says(&service, "garden.dry?bed=b1", Some("b1 is dry")).await;
    service.post("/api/v1/events", json!({ "message_key": "garden.dry", "params": { "bed": "b1" } })).await;

    fs::write(root.join("names.yaml"), "b1: { en: The rose bed }").unwrap();
    says(&service, "garden.dry?bed=b1", Some("The rose bed is dry")).await;
    assert_eq!(stream.next().await.json()["narration"]["text"], "b1 is dry");
    let history = service.get("/api/v1/events").await.json();
    assert_eq!(history["events"][0]["narration"]["text"], "b1 is dry", "the log keeps what was said");

    // As a deployment replaces the whole folder.
    let next = root.with_file_name("next");
    fs::create_dir_all(next.join("locales/en")).unwrap();
    fs::write(next.join(FILE), "garden-dry = Water it").unwrap();
    fs::rename(&root, root.with_file_name("old")).unwrap();
    fs::rename(next, &root).unwrap();
    says(&service, "garden.dry", Some("Water it")).await;

    fs::remove_file(file).unwrap();
    says(&service, "garden.dry", None).await;
}

#[tokio::test]
async fn a_bad_file_yields_to_its_last_good_version_even_after_a_restart() {
    let setup = Service::builder().config_file(FILE, "garden-dry = { NAME($bed) } is dry");
    let mut service = setup.config_file("names.yaml", "b1: { en: Roses }").start().await;
    let (file, names) = (service.config_dir().join(FILE), service.config_dir().join("names.yaml"));

    fs::write(&file, "garden-wet = Wet\ngarden-dry = { NAME($bed\n").unwrap();
    fs::write(&names, "b1:\n  en: { name: Tulips, gender: both }").unwrap();
    fs::write(file.with_file_name("shed.ftl"), "shed-open = Open\nshed-shut = }").unwrap();
    for _ in 0..2 {
        has_faults(&service, 3).await;
        service.wait_for_log("garden.ftl:2:14: this { is never closed").await;
        assert!(service.wait_for_log("names.yaml:2:").await.contains("\"both\" is not a gender"));
        says(&service, "shed.open", Some("Open")).await;
        says(&service, "garden.dry?bed=b1", Some("Roses is dry")).await;
        service.restart().await;
    }

    fs::write(&file, b"garden-dry = Tr\xe8s sec").unwrap();
    service.wait_for_log("garden.ftl:1:16: this is not UTF-8 text").await;
    says(&service, "garden.dry?bed=b1", Some("Roses is dry")).await;

    fs::write(&file, "garden-dry = Mended").unwrap();
    says(&service, "garden.dry", Some("Mended")).await;
    has_faults(&service, 2).await;
}

#[tokio::test]
async fn a_file_that_is_taken_away_and_written_broken_yields_to_its_last_good_version() {
    let service = Service::builder().config_file(FILE, "garden-dry = Dry").start().await;
    let file = service.config_dir().join(FILE);
    fs::remove_file(&file).unwrap();
    says(&service, "garden.dry", None).await;
    fs::write(&file, "garden-wet = Wet\n}").unwrap();
    says(&service, "garden.dry", Some("Dry")).await;
}

#[tokio::test]
async fn files_as_people_save_them_give_the_clean_result() {
    let service = Service::builder()
        .config_file(
            "Locales/ES/Garden.FTL",
            "\u{feff}\r\ngarden-dry =\r\n    Sin agua: { NAME($bed) }\r\n\r\n",
        )
        .config_file(
            "Names.YML",
            "\u{feff}---\r\n# Beds\r\n\r\nB1:\r\n  ES: rosales\r\n  no: roser\r\nb2:\r\n",
        )
        .config_file("locales/es/.Garden.FTL.swp", "}")
        .config_file("locales.old/es/garden.ftl", "}")
        .start()
        .await;
    says(&service, "garden.dry?bed=b1&locale=es", Some("Sin agua: rosales")).await;
    has_faults(&service, 0).await;
}

#[tokio::test]
async fn an_event_that_is_only_emoji_still_has_speech() {
    let service = Service::start().await;
    let event = json!({ "message_key": "text.plain", "free_text": { "text": "🎉" } });
    let narration = &service.post("/api/v1/events", event).await.json()["narration"];
    assert_eq!((&narration["text"], &narration["speech"]), (&json!("🎉"), &json!("A notice has come in.")));
}
