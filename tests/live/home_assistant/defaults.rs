//! Home Assistant's language, time zone and units as the narrator's defaults.

use serde_json::json;

use super::rig::Home;
use crate::support::{Service, eventually};

/// The language of a reply, and what shows the zone and the units in it.
async fn defaults(narrator: &Service) -> (String, String) {
    let descriptors = json!([
        { "message_key": "home.service.down", "params": { "name": "NAS", "onset": "2027-01-02T11:05:00Z" } },
        { "message_key": "home.frost.detected", "params": { "name": "Shed", "value": -5, "unit": "°C" } },
    ]);
    let reply = narrator.post("/api/v1/render/batch", descriptors).await.expect_status(200);
    let texts =
        reply.json().as_array().unwrap().iter().map(|item| item["narration"]["text"].to_string()).collect();
    (reply.header("content-language").unwrap().into(), texts)
}

async fn has_defaults(narrator: &Service, language: &str, time: &str, temperature: &str) -> bool {
    let (found, texts) = defaults(narrator).await;
    found == language && texts.contains(time) && texts.contains(temperature)
}

#[tokio::test]
async fn its_settings_become_the_defaults_follow_a_change_and_outlast_it() {
    let mut home = Home::start().await;
    home.api.configure(json!({ "language": "es" })).await;
    let mut narrator = home.narrator().connect().await;
    eventually("Spanish, in Madrid", async || {
        has_defaults(&narrator, "es", "12:05", "°C").await.then_some(())
    })
    .await;

    home.api
        .configure(json!({ "language": "uk", "time_zone": "Asia/Tokyo", "unit_system": "us_customary" }))
        .await;
    eventually("Ukrainian, in Tokyo", async || {
        has_defaults(&narrator, "uk", "20:05", "°F").await.then_some(())
    })
    .await;
    home.api.wait_until_available("event.iris_narration_uk").await;
    home.server.assert_no_complaints(&[]);

    home.server.kill().await;
    narrator.terminate().await;
    narrator.restart().await;
    assert!(has_defaults(&narrator, "uk", "20:05", "°F").await, "{:?}", defaults(&narrator).await);

    let flags = narrator.into_builder().await.arg("--language", "ja").arg("--units", "metric");
    let narrator = flags.start().await;
    assert!(has_defaults(&narrator, "ja", "20:05", "°C").await, "{:?}", defaults(&narrator).await);
}
