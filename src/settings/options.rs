//! The add-on's options: a JSON object that names settings as the flags do, with underscores.

use std::path::Path;

use anyhow::{Context, bail};
use serde_json::{Map, Value};

use crate::model::text_of;

/// Makes each option its setting's default, so that it is parsed as a flag would be, and yields to one.
pub fn read_from_options(mut definition: clap::Command, path: &Path) -> anyhow::Result<clap::Command> {
    for (name, value) in read(path)? {
        let texts = texts_of(&definition, &name, value)?;
        if !texts.is_empty() {
            definition = definition.mut_arg(&name, |setting| setting.default_values(texts));
        }
    }
    Ok(definition)
}

fn read(path: &Path) -> anyhow::Result<Map<String, Value>> {
    match serde_json::from_str(text_of(&std::fs::read(path)?)?)? {
        Value::Object(options) => Ok(options),
        _ => bail!("a JSON object is expected"),
    }
}

/// Errors never quote a value, which may be a secret.
fn texts_of(definition: &clap::Command, name: &str, value: Value) -> anyhow::Result<Vec<String>> {
    let setting = definition.get_arguments().find(|setting| setting.get_id() == name);
    let takes_list =
        setting.with_context(|| format!("{name} is not a setting"))?.get_value_delimiter().is_some();
    let mut texts = Vec::new();
    for item in match value {
        Value::Array(items) if takes_list => items,
        single => vec![single],
    } {
        match item {
            Value::Null => {}
            Value::String(text) => texts.extend(Some(text).filter(|text| !text.trim().is_empty())),
            Value::Number(number) => texts.push(number.to_string()),
            _ => bail!("{name} must be text or a number"),
        }
    }
    Ok(texts)
}
