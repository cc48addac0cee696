//! JSON as templates see it, and what they make as JSON.

use std::{collections::BTreeMap, sync::Arc};

use minijinja::{
    Value,
    value::{Enumerator, Object, ValueKind},
};
use serde_json::Value as Json;

use crate::model::limits;

/// How machines say that they do not know.
pub fn is_unknown(value: &Value) -> bool {
    value.is_none() || value.is_undefined() || matches!(value.as_str(), Some("unknown" | "unavailable"))
}

/// What a template gets when it looks this up.
pub fn as_read(value: &Value) -> Option<Value> {
    (!is_unknown(value)).then(|| value.clone())
}

/// A field whose value is unknown reads as missing, so that no comparison takes it for false.
#[derive(Debug)]
struct Record(BTreeMap<String, Value>);

impl Object for Record {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        as_read(self.0.get(key)?)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        let known = self.0.iter().filter(|(_, value)| !is_unknown(value));
        Enumerator::Values(known.map(|(key, _)| key.as_str().into()).collect())
    }
}

pub fn to_value(json: Json) -> Value {
    match json {
        Json::Null => ().into(),
        Json::Bool(truth) => truth.into(),
        Json::Number(number) => {
            let whole = number.as_i64().map(Value::from).or(number.as_u64().map(Value::from));
            whole.unwrap_or_else(|| number.as_f64().into())
        }
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(to_value).collect(),
        Json::Object(fields) => record(fields.into_iter().map(|(key, value)| (key, to_value(value)))),
    }
}

pub fn record(fields: impl Iterator<Item = (String, Value)>) -> Value {
    Value::from_object(Record(fields.collect()))
}

/// Nothing for what is undefined, or larger than any body. Undefined fields and items are left out.
pub fn to_json(value: &Value) -> Option<Json> {
    let mut room = limits::BODY_BYTES;
    convert(value, &mut room, 0).filter(|_| room > 0)
}

/// A short template can make a value that is endless, or that holds itself.
fn convert(value: &Value, room: &mut usize, depth: usize) -> Option<Json> {
    let size = 2 + value.as_str().map_or(0, str::len);
    *room = room.checked_sub(size).filter(|_| depth <= 2 * limits::DEPTH).unwrap_or(0);
    if *room == 0 {
        return None;
    }
    // The outer `None` ends a walk that has run out of room.
    let mut inner = |value: &Value| Some(convert(value, room, depth + 1)).filter(|_| *room > 0);
    let mut field = |key: String, value: &Value| Some(inner(value)?.map(|json| (key, json)));
    Some(match (value.kind(), value.downcast_object_ref::<Record>()) {
        (ValueKind::Undefined, _) => return None,
        (_, Some(Record(fields))) => {
            fields.iter().map_while(|(key, value)| field(key.clone(), value)).flatten().collect()
        }
        (ValueKind::Map, _) => value
            .as_object()?
            .try_iter_pairs()?
            .map_while(|(key, value)| field(key.to_string(), &value))
            .flatten()
            .collect(),
        (ValueKind::Seq | ValueKind::Iterable, _) => {
            value.try_iter().ok()?.map_while(|item| inner(&item)).flatten().collect()
        }
        _ => serde_json::to_value(value).ok()?,
    })
}
