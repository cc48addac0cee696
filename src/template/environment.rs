//! The Jinja that templates get: the standard filters, Python's methods, and a few of Home Assistant's.

use std::sync::LazyLock;

use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value, value::Rest};

use super::{to_json, to_value};
use crate::model::parse_instant;

/// Instructions and bytes: far more than a rule needs, and a few milliseconds on a Pi.
const FUEL: u64 = 100_000;

/// What using a missing value does.
#[derive(Clone, Copy)]
pub enum Absence {
    /// It equals nothing, and is false.
    IsFalse,
    IsUnknown,
}

static LENIENT: LazyLock<Environment<'static>> = LazyLock::new(|| new(Absence::IsFalse));
static STRICT: LazyLock<Environment<'static>> = LazyLock::new(|| new(Absence::IsUnknown));

pub fn shared(absence: Absence) -> &'static Environment<'static> {
    match absence {
        Absence::IsFalse => &LENIENT,
        Absence::IsUnknown => &STRICT,
    }
}

/// `kind` is `filter` or `test`.
pub fn has(kind: &str, name: &str) -> bool {
    let answer = LENIENT
        .compile_expression_owned(format!("name is {kind}"))
        .and_then(|test| test.eval(minijinja::context! { name }));
    answer.is_ok_and(|answer| answer.is_true())
}

fn new(absence: Absence) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_fuel(Some(FUEL));
    environment.set_undefined_behavior(match absence {
        Absence::IsFalse => UndefinedBehavior::Chainable,
        Absence::IsUnknown => UndefinedBehavior::Strict,
    });
    super::numbers::add_to(&mut environment, absence);
    environment.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
    environment.remove_global("debug");
    // Null reads as missing, so the test for it must take both.
    environment.add_test("none", |value: &Value| value.is_none() || value.is_undefined());
    environment.add_filter("from_json", from_json);
    environment.add_filter("to_json", |value: &Value| to_json(value).unwrap_or_default().to_string());
    environment.add_filter("omit", omit);
    environment.add_filter("as_timestamp", as_timestamp);
    environment.add_function("as_timestamp", as_timestamp);
    environment.add_function("fail", |cause: String| Err::<(), _>(invalid(cause)));
    environment
}

fn invalid(cause: String) -> Error {
    Error::new(ErrorKind::InvalidOperation, cause)
}

fn from_json(text: &str) -> Result<Value, Error> {
    serde_json::from_str(text).map(to_value).map_err(|error| invalid(format!("this is not JSON: {error}")))
}

/// A mapping without these keys.
fn omit(mapping: &Value, keys: Rest<String>) -> Result<Value, Error> {
    let Some(serde_json::Value::Object(mut fields)) = to_json(mapping) else {
        return Err(invalid("omit needs a mapping".into()));
    };
    fields.retain(|key, _| !keys.contains(key));
    Ok(to_value(fields.into()))
}

/// Epoch seconds. A time with no offset is taken for UTC.
fn as_timestamp(time: String) -> Result<f64, Error> {
    let instant = parse_instant(&time).or_else(|| parse_instant(&format!("{time}Z")));
    instant
        .map(|instant| instant.as_millisecond() as f64 / 1e3)
        .ok_or_else(|| invalid(format!("{time:?} is not a time")))
}
