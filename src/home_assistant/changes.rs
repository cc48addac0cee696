//! The events of `subscribe_entities`: first every state, and then what changes.

use foldhash::HashMap;
use serde::Deserialize;
use serde_json::{Map, Value, value::RawValue};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Changes {
    #[serde(rename = "a")]
    pub added: HashMap<String, State>,
    #[serde(rename = "c")]
    pub changed: HashMap<String, Difference>,
    #[serde(rename = "r")]
    pub removed: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Difference {
    #[serde(rename = "+")]
    pub new: State,
    #[serde(rename = "-")]
    pub gone: Gone,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Gone {
    #[serde(rename = "a")]
    pub attributes: Vec<String>,
}

#[derive(Default, Deserialize)]
pub struct State {
    #[serde(rename = "s")]
    pub value: Option<String>,
    /// Unread, since most entities are of no interest and some have many.
    #[serde(rename = "a")]
    attributes: Option<Box<RawValue>>,
    /// Epoch seconds.
    #[serde(rename = "lc")]
    pub last_changed: Option<f64>,
}

/// The attributes that are read of every entity.
#[derive(Default, Deserialize)]
pub struct Labels {
    pub friendly_name: Option<String>,
    pub device_class: Option<String>,
}

impl State {
    pub fn labels(&self) -> Labels {
        self.read()
    }

    pub fn attributes(&self) -> Map<String, Value> {
        self.read()
    }

    fn read<T: serde::de::DeserializeOwned + Default>(&self) -> T {
        self.attributes.as_ref().and_then(|json| serde_json::from_str(json.get()).ok()).unwrap_or_default()
    }
}
