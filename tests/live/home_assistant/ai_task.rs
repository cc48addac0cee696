//! Free text, translated by an AI that is set up in Home Assistant.

use serde_json::json;

use super::rig::{Home, Phone, plain};
use crate::support::{Service, eventually};

#[tokio::test]
async fn a_named_or_preferred_ai_task_entity_translates_free_text() {
    let home = Home::start().await;
    home.add_stand_ins().await;
    home.add_phone("apple", Phone::Apple).await;

    let narrator = home.narrator().person("parent", "locale: uk\nnotify: [notify.mobile_app_apple]");
    let narrator = narrator.arg("--ai-task", "ai_task.translator").connect().await;
    narrator.announce(plain("parcel", "The courier left 23 boxes by the gate.")).await;
    let asked = home.receiver.next("ai").await["instructions"].to_string();
    assert!(asked.contains("The courier left {0} boxes") && !asked.contains("left 23"), "{asked}");
    // On a slow machine the source prose goes first, and the translation updates it.
    let translated = async || {
        let push = home.receiver.next("apple").await;
        (push["message"] == "Кур’єр залишив 23 коробки біля воріт.").then_some(())
    };
    eventually("the translation on the phone", translated).await;
    drop(narrator);

    let preference = json!({ "type": "ai_task/preferences/set", "gen_data_entity_id": "ai_task.translator" });
    home.api.ask(preference).await;
    let narrator = home.adopt(Service::with_policy()).arg("--ai-task", "default").connect().await;
    let reply =
        narrator.localize(json!({ "title": "Dinner is on the table." })).header("prefer", "wait=50").await;
    assert_eq!(reply.localization(), "translated");
    assert_eq!(reply.json()["title"], "Вечеря на столі.");
    home.server.assert_no_complaints(&[]);
}
