//! Deliveries across restarts of Home Assistant, the broker and the narrator.

use jiff::{SignedDuration, Timestamp};

use super::rig::{Home, Phone, door};
use crate::support::{MqttClient, Service};

const PHONE: &str = "notify.mobile_app_apple";
const PLAYER: &str = "media_player.kitchen";

#[tokio::test]
async fn restarts_lose_nothing_and_repeat_nothing() {
    let mut home = Home::start().await;
    home.add_phone("apple", Phone::Apple).await;
    home.add_stand_ins().await;
    let person = format!("notify: [{PHONE}]\nspeak: [{{ tts: tts.voice, player: {PLAYER} }}]");
    let mut narrator = home.narrator().person("parent", &person).connect().await;
    narrator.announce(door("First")).await;
    next_are(&home, &narrator, &["First"]).await;

    home.server.stop().await;
    narrator.announce(door("Second")).await;
    narrator.announce(door("Third")).await;
    home.restart().await;
    next_are(&home, &narrator, &["Second", "Third"]).await;

    home.server.kill().await;
    narrator.announce(door("Fourth")).await;
    narrator.restart().await;
    home.restart().await;
    next_are(&home, &narrator, &["Fourth"]).await;

    narrator.terminate().await;
    narrator.restart().await;
    home.broker.restart().await;
    MqttClient::wait_for_status(home.broker.address(), "online").await;
    MqttClient::connect(home.broker.address()).publish("iris/in", door("Fifth")).await;
    next_are(&home, &narrator, &["Fifth"]).await;

    old_news_is_a_digest_and_is_not_spoken(&home, &narrator).await;
    home.server.assert_no_complaints(&["components.mqtt.client"]);
}

/// Asserts what the phone and the speaker get next, and returns once that is on record.
async fn next_are(home: &Home, narrator: &Service, ids: &[&str]) {
    for id in ids {
        for (channel, target) in [("apple", PHONE), ("speaker", PLAYER)] {
            assert_eq!(home.receiver.next(channel).await["message"], format!("{id} is open."), "{channel}");
            narrator.wait_for_delivery(id, target, "delivered").await;
        }
    }
}

async fn old_news_is_a_digest_and_is_not_spoken(home: &Home, narrator: &Service) {
    let an_hour_ago = (Timestamp::now() - SignedDuration::from_hours(1)).to_string();
    let old = ["Barn", "Loft"].map(|id| {
        let mut event = door(id);
        (event["occurred_at"], event["subject"]) = (an_hour_ago.as_str().into(), id.into());
        event
    });
    narrator.post("/api/v1/events/batch", serde_json::json!(old)).await.expect_status(200);

    let digest = home.receiver.next("apple").await["message"].to_string();
    assert!(digest.contains("Barn is open.") && digest.contains("Loft is open."), "{digest}");
    narrator.announce(door("Sixth")).await;
    next_are(home, narrator, &["Sixth"]).await;
}
