//! A notification for the companion apps. Each ignores the other's fields, so one payload has both.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::push::words;
use crate::people::{Notification, Urgency};

pub fn data(notification: &Notification, is_html: bool) -> Value {
    let Notification { title, text, image, tag, urgency } = notification;
    let mut fields = match urgency {
        // At normal priority, Android holds a push until the phone next wakes.
        Urgency::Usual => json!({ "ttl": 0, "priority": "high" }),
        Urgency::Critical => json!({
            "ttl": 0, "priority": "high", "channel": "alarm_stream", "importance": "max",
            "push": { "interruption-level": "critical", "sound": { "name": "default", "critical": 1, "volume": 1.0 } },
        }),
        // `alert_once` is silent only while the first is still showing, and a channel of low importance always is.
        Urgency::Silent => json!({
            "alert_once": true, "channel": "Updates", "importance": "low",
            "push": { "interruption-level": "passive", "sound": "none" },
        }),
    };
    fields["tag"] = tag.as_str().into();
    if let Some(image) = image {
        fields["image"] = image.as_str().into();
    }
    let shown = |text: &str| if is_html { as_html(text) } else { text.into() };
    let mut data = words(title.as_deref().map(shown).as_deref(), &shown(&never_a_command(text)));
    data["data"] = fields;
    data
}

/// The apps obey a message such as `command_dnd`, `clear_badge`, `TTS` or `kiosk_reload now`, and show nothing.
pub fn never_a_command(text: &str) -> Cow<'_, str> {
    let word = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{200b}');
    let is_identifier =
        word.contains('_') && word.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    let is_kiosk = word.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("kiosk_"));
    if is_identifier || is_kiosk || word == "TTS" { format!("“{word}”").into() } else { text.into() }
}

pub fn differs_in_html(notification: &Notification) -> bool {
    notification.title.iter().chain([&notification.text]).any(|text| as_html(text) != *text)
}

/// Android's app turns a written `\n` into a line break and `:dog:` into an emoji, then parses HTML.
fn as_html(text: &str) -> String {
    let starts_alias = |rest: &str| {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_+-|".contains(c));
        after.len() < rest.len() && after.starts_with(':')
    };
    let mut html = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        match letter {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '\\' => html.push_str("&#92;"),
            ':' if starts_alias(&text[at + 1..]) => html.push_str("&#58;"),
            _ => html.push(letter),
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn android_shows_every_character() {
        assert_eq!(
            as_html("Pump draws <3W & <b>Shed</b>"),
            "Pump draws &lt;3W &amp; &lt;b&gt;Shed&lt;/b&gt;"
        );
        assert_eq!(as_html(r"C:\new :dog: at 16:44: ok"), "C:&#92;new &#58;dog: at 16&#58;44: ok");
        assert_eq!(as_html("Alarm: 16:44 on https://a.example/b"), "Alarm: 16:44 on https://a.example/b");
    }

    #[test]
    fn only_what_an_app_could_obey_is_quoted() {
        for command in ["command_dnd", "TTS", " clear_notification\n", "Kiosk_reload now"] {
            assert_eq!(never_a_command(command), format!("“{}”", command.trim()));
        }
        for text in ["Dinner", "back_door is open", "Двері_2"] {
            assert_eq!(never_a_command(text), text);
        }
    }
}
