//! One thing that a source has said.

use jiff::Timestamp;
use serde_json::{Map, Value as Json};
use sha2::{Digest, Sha256};

use super::Kind;
use crate::{
    model::{Problem, text_of},
    template::{Value, to_value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    /// It is being said now, or has been kept for us in order.
    Live,
    /// The first value of an entity that had none.
    FirstValue,
    /// The broker's copy of something that may be old.
    Retained,
}

/// Redis's: a time in milliseconds, and a count within it.
pub type EntryId = (i64, u64);

pub fn entry_id(id: &str) -> Option<EntryId> {
    let (time, count) = id.split_once('-')?;
    Some((time.parse().ok()?, count.parse().ok()?))
}

pub struct Input {
    pub(super) kind: Kind,
    /// The topic, entity id, hook or stream.
    pub(super) address: String,
    pub(super) device_class: Option<String>,
    /// In the order of [`Kind::variables`], or why the payload cannot be read.
    pub(super) values: Result<Vec<Value>, String>,
    pub(super) sighting: Sighting,
    /// When it happened, if that may be earlier than now.
    pub(super) at: Option<Timestamp>,
    /// The same if the source sends it again.
    pub(super) id: Option<String>,
    /// Of a retained message.
    pub(super) digest: Option<String>,
    /// A stream entry's id, and whether it may have been taken before.
    pub(super) position: Option<(EntryId, bool)>,
}

pub struct EntityState<'a> {
    pub id: &'a str,
    pub state: &'a str,
    pub attributes: &'a Map<String, Json>,
    pub sighting: Sighting,
    pub at: Option<Timestamp>,
}

impl Input {
    fn new(kind: Kind, address: &str, values: Result<Vec<Value>, String>) -> Self {
        Self {
            kind,
            address: address.into(),
            device_class: None,
            values,
            sighting: Sighting::Live,
            at: None,
            id: None,
            digest: None,
            position: None,
        }
    }

    /// Nothing for an empty message, which clears a retained one, or for one that is not text, such as a picture.
    pub fn message(topic: &str, payload: &[u8], is_retained: bool) -> Option<Self> {
        let digest = is_retained.then(|| hex::encode(&Sha256::digest(payload)[..8]));
        let payload = match text_of(payload) {
            Err(Problem::NotText) => return None,
            Ok(text) if text.trim().is_empty() => return None,
            text => text.and_then(payload_of).map_err(|problem| problem.to_string()),
        };
        let sighting = if is_retained { Sighting::Retained } else { Sighting::Live };
        Some(Self {
            sighting,
            digest,
            ..Self::new(Kind::Mqtt, topic, payload.map(|payload| vec![payload, topic.into()]))
        })
    }

    pub fn entity(EntityState { id, state, attributes, sighting, at }: EntityState<'_>) -> Self {
        let domain = id.split('.').next().unwrap_or_default();
        let values = vec![state.into(), to_value(attributes.clone().into()), id.into(), domain.into()];
        let device_class = attributes.get("device_class").and_then(Json::as_str).map(Into::into);
        Self { device_class, sighting, at, ..Self::new(Kind::Entity, id, Ok(values)) }
    }

    pub fn post(hook: &str, body: &[u8]) -> Result<Self, Problem> {
        Ok(Self::new(Kind::Hook, &hook.to_lowercase(), Ok(vec![payload_of(text_of(body)?)?])))
    }

    pub fn entry(
        stream: &str,
        id: &str,
        is_read_again: bool,
        fields: Map<String, Json>,
        coins: Value,
    ) -> Self {
        let position = entry_id(id).map(|id| (id, is_read_again));
        let at = position.and_then(|((time, _), _)| Timestamp::from_millisecond(time).ok());
        let values = vec![to_value(fields.into()), stream.into(), coins];
        Self {
            at,
            position,
            id: Some(format!("{stream}:{id}")),
            ..Self::new(Kind::Stream, stream, Ok(values))
        }
    }

    pub fn is_plain_text(&self) -> bool {
        self.values.iter().flatten().next().is_some_and(|payload| payload.as_str().is_some())
    }
}

/// JSON, or else the text itself. What starts as an object must be one.
fn payload_of(text: &str) -> Result<Value, Problem> {
    match serde_json::from_str(text) {
        Ok(json) => Ok(to_value(json)),
        Err(error) if text.trim_start().starts_with('{') => Err(error.into()),
        Err(_) => Ok(text.trim().into()),
    }
}
