//! The bundled rules in `presets/`, and their options.

use std::collections::BTreeMap;

use rust_embed::Embed;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::fields::{Fields, Written};
use crate::{
    config::{Diagnostic, File},
    template::{Scope, to_value},
};

#[derive(Embed)]
#[folder = "presets"]
struct Bundled;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Preset {
    /// With their defaults, which also show their types.
    #[serde(default)]
    options: Map<String, Json>,
    /// For a list that takes only some words.
    #[serde(default)]
    choices: BTreeMap<String, Vec<String>>,
    /// Fields of each rule that does not have its own.
    #[serde(default)]
    shared: Written,
    #[serde(default)]
    variables: Map<String, Json>,
    rules: Vec<Written>,
}

/// The rules that an entry with a `preset` stands for.
pub fn expand<'a>(entry: &Fields<'a>) -> Result<Vec<Fields<'a>>, Diagnostic> {
    let Preset { mut options, choices, shared, mut variables, rules } = load(entry)?;
    entry.refuse_others(
        &["preset"].into_iter().chain(options.keys().map(String::as_str)).collect::<Vec<_>>(),
    )?;
    for (name, default) in &mut options {
        let Some(given) = entry.json(name).cloned() else { continue };
        *default = match (&*default, given) {
            (Json::Array(_), _) if choices.contains_key(name) => {
                let choose = |word: &str| {
                    choices[name].iter().find(|choice| word.eq_ignore_ascii_case(choice)).cloned()
                };
                entry.words(name, &format!("one of {}", choices[name].join(", ")), choose)?.into()
            }
            (Json::Array(_), _) => entry.words(name, "text", |word| Some(Json::from(word)))?.into(),
            (Json::Bool(_), _) => entry.is_on(name)?.into(),
            (Json::Number(_), given) if !given.is_number() => {
                return Err(entry.fault(name, format!("{name} must be a number")));
            }
            // Topics and addresses, to which a preset adds its own slash.
            (Json::String(_), Json::String(given)) => given.trim().trim_end_matches('/').into(),
            (Json::String(_), _) => {
                return Err(entry.fault(name, format!("{name} must be text")));
            }
            (Json::Null, given) => entry.duration(name)?.map_or(Json::Null, |_| given),
            (_, given) => given,
        };
    }
    let scope = Scope::new(vec![("options", to_value(options.clone().into()))], Default::default());
    variables.insert("options".into(), options.into());
    let mut naming = entry.written.0["preset"].clone();
    naming.value = variables.into();
    let rule = |own: Written| {
        let all = shared.0.clone().into_iter().chain(own.0).chain([("variables".into(), naming.clone())]);
        Fields {
            file: entry.file,
            written: Written(all.collect()),
            preset: Some((naming.referenced, scope.clone())),
        }
    };
    Ok(rules.into_iter().map(rule).collect())
}

fn load(entry: &Fields<'_>) -> Result<Preset, Diagnostic> {
    let name = entry
        .json("preset")
        .and_then(Json::as_str)
        .unwrap_or_default()
        .trim()
        .to_lowercase()
        .replace(['-', ' '], "_");
    // Grafana sends Alertmanager's payload.
    let path = format!("{}.yaml", if name == "grafana" { "alertmanager" } else { &name });
    let Some(bundled) = Bundled::get(&path) else {
        let names: Vec<_> = Bundled::iter().map(|path| path.trim_end_matches(".yaml").to_owned()).collect();
        return Err(
            entry.fault("preset", format!("there is no preset {name:?}; there are {}", names.join(", ")))
        );
    };
    let file = File::new(path, String::from_utf8_lossy(&bundled.data).into_owned());
    file.yaml()?.ok_or_else(|| Diagnostic::of_file(&file.path, "the preset is empty"))
}
