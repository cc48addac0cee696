//! A message's params and their types, derived from how its source uses them.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

/// What a param is taken for. Where uses differ, the later kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ParamKind)]
pub enum Kind {
    Text,
    /// Looked up in `names.yaml`.
    Name,
    Number,
    /// A number, of seconds unless the message says otherwise.
    Duration,
    Time,
    List,
}

impl Kind {
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::Duration)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Signature(pub BTreeMap<String, Kind>);

impl Signature {
    pub fn add(&mut self, name: &str, kind: Kind) {
        match self.0.get_mut(name) {
            Some(known) => *known = kind.max(*known),
            None => drop(self.0.insert(name.into(), kind)),
        }
    }
}
