//! The names of our topics.

use super::SetupError;
use crate::model::{Locale, MessageKey};

pub const ONLINE: &str = "online";
pub const OFFLINE: &str = "offline";

const PREFIX_BYTES: usize = 256;

pub struct Topics {
    pub prefix: String,
    pub events: String,
    pub say: String,
    pub rejected: String,
    pub status: String,
}

impl Topics {
    pub fn new(given: &str) -> Result<Self, SetupError> {
        let prefix = given.trim().trim_end_matches('/');
        if let Some(cause) = fault_in(prefix) {
            return Err(SetupError::Prefix { prefix: given.into(), cause });
        }
        let [events, say, rejected, status] =
            ["in", "say", "rejected", "status"].map(|leaf| format!("{prefix}/{leaf}"));
        Ok(Self { prefix: prefix.into(), events, say, rejected, status })
    }

    pub fn is_input(&self, topic: &[u8]) -> bool {
        topic == self.events.as_bytes() || topic == self.say.as_bytes()
    }

    pub fn narration(&self, locale: &Locale, key: &MessageKey, revision: u32) -> String {
        let kind = if revision == 0 { "narration" } else { "revision" };
        [self.prefix.as_str(), kind, locale.as_str()]
            .into_iter()
            .chain(key.segments())
            .collect::<Vec<_>>()
            .join("/")
    }

    pub fn last(&self, locale: &Locale) -> String {
        format!("{}/last/{locale}", self.prefix)
    }
}

fn fault_in(prefix: &str) -> Option<&'static str> {
    [
        (prefix.is_empty(), "it is empty"),
        (prefix.len() > PREFIX_BYTES, "it is longer than 256 bytes"),
        (prefix.contains(['+', '#']), "+ and # are wildcards"),
        (prefix.starts_with('$'), "topics that start with $ are the broker's own"),
        (prefix.contains(char::is_control), "it holds a control character"),
    ]
    .into_iter()
    .find_map(|(found, cause)| found.then_some(cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_spelling_of_a_key_gives_one_topic_and_revisions_stay_apart() {
        let (topics, locale) = (Topics::new("house/iris/").unwrap(), Locale::parse("es-MX").unwrap());
        let topic = |key, revision| topics.narration(&locale, &MessageKey::parse(key).unwrap(), revision);
        assert_eq!(topic("home.battery.low", 0), "house/iris/narration/es-MX/home/battery/low");
        assert_eq!(topic("home-battery-low", 0), "house/iris/narration/es-MX/home/battery/low");
        assert_eq!(topic("home.battery.low", 1), "house/iris/revision/es-MX/home/battery/low");
    }

    #[test]
    fn prefixes_that_a_broker_would_refuse_are_refused_first() {
        for prefix in ["", "/", "iris/#", "+/iris", "$SYS", "ir\nis", &"a".repeat(257)] {
            assert!(Topics::new(prefix).is_err(), "{prefix:?}");
        }
    }
}
