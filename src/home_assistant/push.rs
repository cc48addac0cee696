//! Sends a notification by the action that keeps the most of it, as text, on its target.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    companion,
    session::{Failure, Session},
};
use crate::people::{Notification, OWN_TARGET, Undelivered, Urgency};

const PATIENCE: Duration = Duration::from_secs(30);
const PHONE_PREFIX: &str = "notify.mobile_app_";
const PERSISTENT: &str = "notify.persistent_notification";

/// An entity in Home Assistant's registry.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Registered {
    platform: String,
    unique_id: Value,
    device_id: Option<String>,
}

#[derive(Deserialize)]
pub struct Device {
    pub id: String,
    pub area_id: Option<String>,
    /// As the app registered it, whatever the user has called it since.
    pub name: Option<String>,
    manufacturer: Option<String>,
    identifiers: Vec<Vec<Value>>,
}

impl Device {
    pub fn is_phone(&self) -> bool {
        self.identifiers.iter().any(|id| id.first().is_some_and(|by| by == "mobile_app"))
    }
}

pub async fn send(session: &Session, target: &str, notification: &Notification) -> Result<(), Undelivered> {
    let entity = session.watch(target).await?;
    if entity.state.is_none() {
        return by_action(session, target, notification).await;
    }
    entity.if_available(target)?;
    let registered =
        match session.ask(json!({ "type": "config/entity_registry/get", "entity_id": target })).await {
            Err(failure) if failure.has_code("not_found") => Registered::default(),
            answer => answer?,
        };
    if registered.unique_id.as_str().is_some_and(|id| id.starts_with("iris_narrator_")) {
        return Err(Undelivered::Impossible(OWN_TARGET.into()));
    }
    // A phone's entity takes no `data`, so it could not carry a critical alert, an image or a tag.
    if registered.platform == "mobile_app"
        && let Some(phone) =
            phones(session).await?.iter().find(|phone| Some(&phone.id) == registered.device_id.as_ref())
    {
        return by_action(session, &action_of(session, phone).await?, notification).await;
    }
    let mut data = plain(notification)?;
    data["entity_id"] = target.into();
    let action = if registered.platform == "telegram_bot" {
        // Its entity parses Markdown, and Telegram refuses a message with a stray `_`.
        data["parse_mode"] = "plain_text".into();
        "telegram_bot.send_message"
    } else {
        "notify.send_message"
    };
    Ok(session.act(action, data, PATIENCE).await?)
}

async fn by_action(session: &Session, action: &str, notification: &Notification) -> Result<(), Undelivered> {
    let data = if action.starts_with(PHONE_PREFIX) {
        let is_html = companion::differs_in_html(notification) && !is_apple(session, action).await?;
        companion::data(notification, is_html)
    } else if action == PERSISTENT {
        let mut data = words(notification.title.as_deref(), &as_markdown(&notification.text));
        data["data"] = json!({ "notification_id": notification.tag });
        data
    } else {
        plain(notification)?
    };
    Ok(session.act(action, data, PATIENCE).await?)
}

/// For a target of which we know nothing. It may be a group that holds a phone.
fn plain(notification: &Notification) -> Result<Value, Undelivered> {
    if notification.urgency == Urgency::Silent {
        return Err(Undelivered::NoUpdates);
    }
    Ok(words(notification.title.as_deref(), &companion::never_a_command(&notification.text)))
}

pub(super) fn words(title: Option<&str>, message: &str) -> Value {
    title.map_or_else(|| json!({ "message": message }), |title| json!({ "title": title, "message": message }))
}

/// Markdown that shows as this text.
fn as_markdown(text: &str) -> String {
    let mut markdown = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\n' => markdown.push_str("  \n"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '&' | '~' | '|' => {
                markdown.extend(['\\', letter])
            }
            _ => markdown.push(letter),
        }
    }
    markdown
}

async fn phones(session: &Session) -> Result<Vec<Device>, Failure> {
    let mut devices: Vec<Device> = session.ask(json!({ "type": "config/device_registry/list" })).await?;
    devices.retain(Device::is_phone);
    Ok(devices)
}

/// Home Assistant spells the name in Latin letters by rules of its own, so it is asked.
pub async fn action_of(session: &Session, phone: &Device) -> Result<String, Failure> {
    let name = format!("mobile_app_{}", phone.name.as_deref().unwrap_or_default());
    let answer: Value = session.ask(json!({ "type": "slugify", "text": name })).await?;
    Ok(format!("notify.{}", answer["slug"].as_str().ok_or(Failure::Unreadable)?))
}

/// In doubt it is not: a visible `&lt;` does less harm than a message cut short.
async fn is_apple(session: &Session, action: &str) -> Result<bool, Failure> {
    let search = async {
        for phone in
            phones(session).await?.iter().filter(|phone| phone.manufacturer.as_deref() == Some("Apple"))
        {
            if action_of(session, phone).await? == action {
                return Ok(true);
            }
        }
        Ok(false)
    };
    match search.await {
        Err(Failure::Refused(_) | Failure::Unreadable) => Ok(false),
        found => found,
    }
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser};

    use super::*;

    #[test]
    fn markdown_shows_every_character_and_no_markup() {
        let text = "# back_door_2 **open** <b>Shed</b> &amp; ![x](http://a/b) `c` ~~d~~ \\n\n> 2 | 3";
        let mut shown = String::new();
        for event in Parser::new_ext(&as_markdown(text), Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
            match event {
                Event::Text(part) => shown.push_str(&part),
                Event::HardBreak => shown.push('\n'),
                _ => {}
            }
        }
        assert_eq!(shown, text);
    }
}
