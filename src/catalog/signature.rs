//! A message's params and their types, derived from how its source uses them.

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

#[derive(Clone, Debug, Default)]
pub struct Signature(pub Vec<(Box<str>, Kind)>);

impl Signature {
    pub fn add(&mut self, name: &str, kind: Kind) {
        match self.0.binary_search_by(|(known, _)| (**known).cmp(name)) {
            Ok(at) => self.0[at].1 = kind.max(self.0[at].1),
            Err(at) => self.0.insert(at, (name.into(), kind)),
        }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| **known == *name)
    }
}
