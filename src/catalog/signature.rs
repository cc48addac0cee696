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
    Number,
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

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, kind)| self.add(name, *kind));
    }
}
