//! Where a rule's input comes from.

use wildmatch::WildMatch;

use super::Input;
use crate::{model::TopicFilter, template::Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Mqtt,
    Entity,
    Hook,
    Stream,
}

impl Kind {
    /// The field that names it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Mqtt => "mqtt",
            Self::Entity => "entity",
            Self::Hook => "hook",
            Self::Stream => "stream",
        }
    }

    /// Its variables. The first is what `previous` follows.
    pub(super) fn variables(self) -> &'static [&'static str] {
        match self {
            Self::Mqtt => &["payload", "topic"],
            Self::Entity => &["state", "attributes", "entity_id", "domain"],
            Self::Hook => &["payload"],
            Self::Stream => &["fields", "stream", "coins"],
        }
    }
}

#[derive(Debug)]
pub enum Source {
    Mqtt(Vec<TopicFilter>),
    /// An entity is wanted for its id, or for its class.
    Entity {
        ids: Vec<WildMatch>,
        classes: Vec<String>,
    },
    /// The name of the rule's file.
    Hook(String),
    Stream(Vec<String>),
}

impl Source {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Mqtt(_) => Kind::Mqtt,
            Self::Entity { .. } => Kind::Entity,
            Self::Hook(_) => Kind::Hook,
            Self::Stream(_) => Kind::Stream,
        }
    }

    pub fn gives(&self, input: &Input) -> bool {
        self.wants(input.kind, &input.address, input.device_class.as_deref())
    }

    /// Whether it would give an input that had these variables.
    pub(super) fn gives_like(&self, variables: &[(&str, Value)]) -> bool {
        let named =
            |names: &[&str]| variables.iter().find(|(name, _)| names.contains(name)).map(|(_, value)| value);
        let class = named(&["attributes"]).and_then(|all| all.get_attr("device_class").ok());
        let address = named(&["topic", "entity_id", "stream"]).and_then(Value::as_str);
        address.is_none_or(|address| self.wants(self.kind(), address, class.as_ref().and_then(Value::as_str)))
    }

    pub fn wants(&self, kind: Kind, address: &str, device_class: Option<&str>) -> bool {
        self.kind() == kind
            && match self {
                Self::Mqtt(filters) => filters.iter().any(|filter| filter.matches(address)),
                Self::Entity { ids, classes } => {
                    ids.iter().any(|id| id.matches(address))
                        || classes.iter().any(|class| Some(&**class) == device_class)
                }
                Self::Hook(name) => name == address,
                Self::Stream(names) => names.iter().any(|name| name == address),
            }
    }

    /// Its topics, entities, hook or streams, as written.
    pub fn addresses(&self) -> Vec<String> {
        match self {
            Self::Mqtt(filters) => filters.iter().map(ToString::to_string).collect(),
            Self::Entity { ids, .. } => ids.iter().map(ToString::to_string).collect(),
            Self::Hook(name) => vec![name.clone()],
            Self::Stream(names) => names.clone(),
        }
    }
}
