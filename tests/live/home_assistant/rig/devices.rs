//! Adds the things that people are reached on.

use serde_json::json;

use super::Home;
use super::receiver::TELEGRAM_CHAT;
use crate::support::eventually;

#[derive(Clone, Copy)]
pub enum Phone {
    Android,
    Apple,
}

impl Home {
    /// Registers as the companion app does. Gives the action `notify.mobile_app_{name}` and the entity
    /// `notify.{name}`, whose pushes arrive on the channel `name`.
    pub async fn add_phone(&self, name: &str, phone: Phone) {
        let (app_id, manufacturer, os_name) = match phone {
            Phone::Android => ("io.homeassistant.companion.android", "Google", "Android"),
            Phone::Apple => ("io.robbie.HomeAssistant", "Apple", "iOS"),
        };
        let registration = json!({
            "app_id": app_id, "app_name": "Home Assistant", "app_version": "1",
            "device_id": name, "device_name": name, "manufacturer": manufacturer, "model": "Phone",
            "os_name": os_name, "os_version": "1",
            "app_data": { "push_token": name, "push_url": format!("{}/{name}", self.receiver.url()) },
        });
        self.api.post("/api/mobile_app/registrations", registration).await;
        self.api.wait_until_available(&format!("notify.{name}")).await;
        let action = async || {
            let mut actions = self.api.ask(json!({ "type": "get_services" })).await;
            actions["notify"].take().get(format!("mobile_app_{name}")).cloned()
        };
        eventually("the phone's action", action).await;
    }

    /// A bot with Home Assistant's default options and one chat. Gives the chat's notify entity.
    pub async fn add_telegram(&self) -> String {
        let endpoint = json!({ "api_endpoint": format!("{}/telegram", self.receiver.url()) });
        let bot = json!({ "platform": "broadcast", "api_key": "1:live", "additional_settings": endpoint });
        let entry = self.api.add_integration("telegram_bot", bot).await;
        let chats = json!([entry, "allowed_chat_ids"]);
        self.api.answer_flow("subentries/flow", chats, json!({ "chat_id": TELEGRAM_CHAT })).await;
        let entity = eventually("the chat's entity", async || {
            self.api.entity_ids_of("telegram_bot").await.into_iter().find(|id| id.starts_with("notify."))
        })
        .await;
        self.api.wait_until_available(&entity).await;
        entity
    }

    /// `tts.voice`, and three entities that report on a channel: `media_player.kitchen` on `speaker`,
    /// `notify.display` on `display` and `ai_task.translator` on `ai`.
    pub async fn add_stand_ins(&self) {
        self.api.add_integration("rig", json!({ "receiver": self.receiver.url() })).await;
        for entity in ["tts.voice", "media_player.kitchen", "notify.display", "ai_task.translator"] {
            self.api.wait_until_available(entity).await;
        }
    }
}
