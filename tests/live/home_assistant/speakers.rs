//! What is said aloud, what is not, and how a target that does not exist comes to light.

use serde_json::json;

use super::rig::{Home, Phone, door, plain};
use crate::support::{Provider, pseudo};

const KITCHEN: &str = "speak: [{ tts: tts.voice, player: media_player.kitchen }]\n";
const PLAYER: &str = "media_player.kitchen";

#[tokio::test]
async fn a_speaker_takes_turns_updates_are_silent_and_missing_targets_are_reported() {
    let home = Home::start().await;
    home.add_stand_ins().await;
    home.add_phone("android", Phone::Android).await;
    home.add_phone("apple", Phone::Apple).await;

    one_speaker_says_each_language_once_in_turn(&home).await;
    replacements_and_revisions_are_silent(&home).await;
    missing_targets_are_reported(&home).await;
    home.server.assert_no_complaints(&[]);
}

async fn one_speaker_says_each_language_once_in_turn(home: &Home) {
    let narrator = home
        .narrator()
        .person("parent", &format!("locale: uk\n{KITCHEN}"))
        .person("grandparent", &format!("locale: uk\n{KITCHEN}"))
        .person("child", &format!("locale: es\n{KITCHEN}"))
        .connect()
        .await;
    narrator.announce(door("back_door")).await;
    narrator.announce(door("Shed")).await;

    for name in ["back door", "Shed"] {
        let mut heard = [home.receiver.next("speaker").await, home.receiver.next("speaker").await];
        heard.sort_by_key(|clip| clip["language"].to_string());
        let spanish = format!("Se ha detectado una apertura: {name}.");
        let expected = [
            json!({ "language": "es-ES", "message": spanish, "cut_off": false }),
            json!({ "language": "uk_UA", "message": format!("Відчинено: {name}."), "cut_off": false }),
        ];
        assert_eq!(heard, expected);
    }
}

async fn replacements_and_revisions_are_silent(home: &Home) {
    let provider = Provider::start().await;
    let person =
        format!("locale: uk\nnotify: [notify.mobile_app_android, notify.mobile_app_apple]\n{KITCHEN}");
    let narrator = home.adopt(provider.service()).person("parent", &person).connect().await;

    narrator.announce(door("Shed")).await;
    let replaced = announced(home, "Відчинено: Shed.").await;
    let mut update = door("Barn");
    update["replaces"] = "Shed".into();
    narrator.announce(update).await;
    updated_silently(home, "Відчинено: Barn.", &replaced).await;
    assert_eq!(narrator.wait_for_delivery("Barn", PLAYER, "suppressed").await["reason"], "update");

    let prose = "Dinner is on the table";
    provider.allow(0);
    narrator.announce(plain("dinner", prose)).await;
    let revised = announced(home, prose).await;
    provider.allow(usize::MAX);
    updated_silently(home, &pseudo(prose), &revised).await;
    assert_ne!(replaced, revised);

    narrator.announce(door("Loft")).await;
    announced(home, "Відчинено: Loft.").await;
}

/// Asserts that `text` is what the speaker and both phones get next, with a sound. Gives the phones' tags.
async fn announced(home: &Home, text: &str) -> [String; 2] {
    let clip = home.receiver.next("speaker").await;
    assert!(clip["message"].as_str().unwrap().starts_with(text), "{clip}");
    let pushes = [home.receiver.next("android").await, home.receiver.next("apple").await];
    assert_ne!(pushes[1]["data"]["push"]["sound"], "none");
    pushes.map(|push| {
        assert_eq!(push["message"], text);
        push["data"]["tag"].as_str().unwrap().to_owned()
    })
}

async fn updated_silently(home: &Home, text: &str, tags: &[String; 2]) {
    let [android, apple] = [home.receiver.next("android").await, home.receiver.next("apple").await];
    assert_eq!([&android["message"], &apple["message"]], [text, text]);
    assert_eq!([&android["data"]["tag"], &apple["data"]["tag"]], [tags[0].as_str(), tags[1].as_str()]);
    assert_eq!(android["data"]["alert_once"], true);
    assert_eq!(apple["data"]["push"], json!({ "sound": "none", "interruption-level": "passive" }));
}

/// Home Assistant itself answers a call for a missing entity with success.
async fn missing_targets_are_reported(home: &Home) {
    let targets = "\
notify: [notify.no_entity, notify.mobile_app_no_phone, notify.mobile_app_android]
speak:
  - { tts: tts.no_voice, player: media_player.kitchen }
  - { tts: tts.voice, player: media_player.no_player }";
    let narrator = home.narrator().person("parent", targets).connect().await;
    narrator.announce(door("Shed")).await;
    assert_eq!(home.receiver.next("android").await["message"], "Shed is open.");

    for (target, missing) in [
        ("notify.no_entity", "notify.no_entity"),
        ("notify.mobile_app_no_phone", "notify.mobile_app_no_phone"),
        (PLAYER, "tts.no_voice"),
        ("media_player.no_player", "media_player.no_player"),
    ] {
        let record = narrator.wait_for_delivery("Shed", target, "failed").await;
        assert_eq!(record["reason"], "missing_target", "{record}");
        assert!(record["detail"].to_string().contains(missing), "{record}");
    }
    let people = narrator.get("/api/v1/people").await.expect_status(200).json();
    let targets = people["people"][0]["targets"].as_array().unwrap();
    let well: Vec<_> = targets.iter().filter(|target| target["trouble"].is_null()).collect();
    assert_eq!((targets.len(), well.len()), (5, 1), "{people}");
    assert_eq!(well[0]["target"], "notify.mobile_app_android");
    home.api.wait_for_state("binary_sensor.iris_problem", "on").await;
}
