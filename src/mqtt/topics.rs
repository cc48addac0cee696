//! The names of our topics.

use sha2::{Digest, Sha256};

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
    pub diagnostics: String,
    /// Follows the prefix, so that two instances on one broker are two devices.
    pub device_id: String,
    /// Our discovery message, and where Home Assistant says that it has started. Nothing if discovery is off.
    pub discovery: Option<String>,
    pub birth: Option<String>,
}

impl Topics {
    pub fn new(prefix: &str, discovery_prefix: Option<&str>) -> Result<Self, SetupError> {
        let (prefix, discovery_prefix) = (checked(prefix)?, discovery_prefix.map(checked).transpose()?);
        let [events, say, rejected, status, diagnostics] =
            ["in", "say", "rejected", "status", "diagnostics"].map(|leaf| format!("{prefix}/{leaf}"));
        let device_id = if prefix == "iris" {
            "iris_narrator".into()
        } else {
            format!("iris_narrator_{}", fingerprint(prefix))
        };
        let discovery = discovery_prefix.map(|start| format!("{start}/device/{device_id}/config"));
        let birth = discovery_prefix.map(|start| format!("{start}/status"));
        Ok(Self {
            prefix: prefix.into(),
            events,
            say,
            rejected,
            status,
            diagnostics,
            device_id,
            discovery,
            birth,
        })
    }

    /// What we subscribe to.
    pub fn inputs(&self) -> Vec<String> {
        let from_home_assistant =
            self.birth.iter().flat_map(|birth| [birth.clone(), self.language_command("+")]);
        [self.events.clone(), self.say.clone()].into_iter().chain(from_home_assistant).collect()
    }

    pub fn is_input(&self, topic: &[u8]) -> bool {
        topic == self.events.as_bytes() || topic == self.say.as_bytes()
    }

    /// Other programs may use our prefix too.
    pub fn is_own(&self, topic: &str) -> bool {
        const BRANCHES: [&str; 10] = [
            "in",
            "say",
            "narration",
            "revision",
            "person",
            "last",
            "language",
            "rejected",
            "status",
            "diagnostics",
        ];
        let branch =
            topic.strip_prefix(&self.prefix).and_then(|rest| rest.strip_prefix('/')?.split('/').next());
        branch.is_some_and(|branch| BRANCHES.contains(&branch)) || self.discovery.as_deref() == Some(topic)
    }

    pub fn person(&self, id: &str) -> String {
        format!("{}/person/{id}", self.prefix)
    }

    pub fn language(&self, person: &str) -> String {
        format!("{}/language/{person}", self.prefix)
    }

    pub fn language_command(&self, person: &str) -> String {
        self.language(person) + "/set"
    }

    /// Whose language a topic sets.
    pub fn person_commanded<'a>(&self, topic: &'a str) -> Option<&'a str> {
        topic.strip_prefix(&self.language(""))?.strip_suffix("/set")
    }

    /// A filter for every key.
    pub fn narrations(&self, locale: &Locale) -> String {
        format!("{}/narration/{locale}/#", self.prefix)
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

pub fn fingerprint(prefix: &str) -> String {
    hex::encode(&Sha256::digest(prefix)[..4])
}

fn checked(given: &str) -> Result<&str, SetupError> {
    let prefix = given.trim().trim_end_matches('/');
    fault_in(prefix).map_or(Ok(prefix), |cause| Err(SetupError::Prefix { prefix: given.into(), cause }))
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
        let (topics, locale) = (Topics::new("house/iris/", None).unwrap(), Locale::parse("es-MX").unwrap());
        let topic = |key, revision| topics.narration(&locale, &MessageKey::parse(key).unwrap(), revision);
        assert_eq!(topic("home.battery.low", 0), "house/iris/narration/es-MX/home/battery/low");
        assert_eq!(topic("home-battery-low", 0), "house/iris/narration/es-MX/home/battery/low");
        assert_eq!(topic("home.battery.low", 1), "house/iris/revision/es-MX/home/battery/low");
    }

    #[test]
    fn prefixes_that_a_broker_would_refuse_are_refused_first() {
        for prefix in ["", "/", "iris/#", "+/iris", "$SYS", "ir\nis", &"a".repeat(257)] {
            assert!(Topics::new(prefix, None).is_err(), "{prefix:?}");
        }
    }
}
