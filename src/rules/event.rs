//! The event of a rule that fires.

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Map, Value as Json, value::to_raw_value};

use super::{
    Kind, Reason, Rule,
    rule::{Halt, evaluate},
};
use crate::{
    model::{Event, Problem},
    template::{Scope, to_json},
};

/// Apart from `subject`, which is read earlier.
pub const FIELDS: [&str; 12] = [
    "message_key",
    "params",
    "severity",
    "data",
    "free_text",
    "source_locale",
    "image",
    "replaces",
    "id",
    "occurred_at",
    "surface",
    "variant",
];

pub struct Defaults<'a> {
    pub id: Option<String>,
    pub subject: &'a str,
    pub at: Timestamp,
}

/// A field that is unusable is left out and named, since losing the event would be worse.
pub fn build(
    rule: &Rule,
    scope: &Arc<Scope>,
    defaults: Defaults<'_>,
) -> Result<(Event, Option<String>), Halt> {
    let (mut fields, mut fault) = (Map::new(), None);
    // Messages that share a topic or a hook need not be about one thing.
    let has_subject = rule.subject.is_some()
        || rule.source.kind() == Kind::Entity
        || rule.source.kind() == Kind::Mqtt && !rule.timing.is_every;
    fields.extend(has_subject.then(|| ("subject".into(), defaults.subject.into())));
    fields.extend(defaults.id.map(|id| ("id".into(), id.into())));
    for (name, tree) in &rule.event {
        match (*name, evaluate(name, tree, scope)) {
            ("message_key", Ok(key)) if !key.is_true() => return Err(Halt(Reason::NoMessage, None)),
            ("message_key", Err(Halt(Reason::Unknown, _))) => return Err(Halt(Reason::NoMessage, None)),
            ("message_key", Err(halt)) => return Err(halt),
            (_, Ok(value)) => fields.extend(to_json(&value).map(|json| ((*name).into(), json))),
            (_, Err(Halt(reason, cause))) => fault = fault.or(cause.filter(|_| reason == Reason::Fault)),
        }
    }
    if let Some(Json::Object(texts)) = fields.get_mut("free_text") {
        texts
            .values_mut()
            .filter(|text| text.is_number())
            .for_each(|number| *number = number.to_string().into());
    }
    loop {
        let problem = match parse(&fields, defaults.at) {
            Ok(event) => return Ok((event, fault)),
            Err(problem) => problem,
        };
        let removed = match &problem {
            Problem::InvalidField { field, .. } if field != "message_key" => fields.remove(field),
            Problem::EventTooLarge { .. } => {
                ["data", "free_text", "params"].iter().find_map(|field| fields.remove(*field))
            }
            _ => None,
        };
        if removed.is_none() {
            return Err(Halt::fault(problem.to_string()));
        }
        fault = Some(problem.to_string());
    }
}

/// Within the limits that any other event has.
pub fn parse(fields: &Map<String, Json>, at: Timestamp) -> Result<Event, Problem> {
    Event::parse(&to_raw_value(fields)?, at)
}
