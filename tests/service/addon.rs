//! The add-on's files agree with the binary. `tests/packaging` runs its image.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::{Service, command, run};

#[derive(Deserialize)]
struct Addon {
    version: String,
    ports: BTreeMap<String, Option<u16>>,
    options: BTreeMap<String, Value>,
    schema: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct Translation {
    configuration: BTreeMap<String, Label>,
    network: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Label {
    name: String,
    description: String,
}

fn read<T: DeserializeOwned>(file: &str) -> T {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("ha_addon").join(file);
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("ha_addon/{file}: {error}"));
    serde_saphyr::from_str(&text).unwrap_or_else(|error| panic!("ha_addon/{file}: {error}"))
}

fn addon() -> Addon {
    read("config.yaml")
}

fn options_file(options: &Value) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, options.to_string()).unwrap();
    file
}

/// Asks a command that ends by itself, since a service with a quiet log never says that it started.
async fn is_accepted(option: &str, value: &Value) -> bool {
    let file = options_file(&json!({ option: value }));
    let render = ["render", "home.windows.open", "count=3"];
    run(command().env("IRIS_OPTIONS_FILE", file.path()).args(render)).await.code == Some(0)
}

/// The choices of a `list(a|b)?`, or the stated bounds of an `int(1,9)?`.
fn offered_values(kind: &str) -> Vec<Value> {
    match kind.trim_end_matches([')', '?']).split_once('(') {
        Some(("list", choices)) => choices.split('|').map(Value::from).collect(),
        Some(("int", bounds)) => {
            bounds.split_terminator(',').map(|bound| bound.parse::<u64>().unwrap().into()).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn its_version_is_the_crates() {
    assert_eq!(addon().version, env!("CARGO_PKG_VERSION"));
}

#[tokio::test]
async fn every_option_is_a_setting() {
    let help = run(command().arg("--help")).await.stdout;
    for option in addon().schema.keys() {
        let flag = format!("--{} <", option.replace('_', "-"));
        assert!(help.contains(&flag), "the option {option} is not a setting");
    }
}

#[test]
fn every_option_is_in_the_guide() {
    let guide = include_str!("../../ha_addon/DOCS.md");
    for option in addon().schema.keys() {
        assert!(guide.contains(&format!("`{option}`")), "ha_addon/DOCS.md lacks {option}");
    }
}

#[test]
fn every_option_and_port_has_a_label_in_each_bundled_language() {
    let addon = addon();
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap() {
        let file = format!("translations/{}.yaml", folder.unwrap().file_name().display());
        let Translation { configuration, network } = read(&file);
        assert_eq!(Vec::from_iter(configuration.keys()), Vec::from_iter(addon.schema.keys()), "{file}");
        assert_eq!(Vec::from_iter(network.keys()), Vec::from_iter(addon.ports.keys()), "{file}");
        for (option, label) in configuration {
            assert!(!label.name.is_empty() && !label.description.is_empty(), "{file}: {option}");
        }
    }
}

#[tokio::test]
async fn the_default_options_start_the_service() {
    let file = options_file(&json!(addon().options));
    let service = Service::builder().env("IRIS_OPTIONS_FILE", file.path()).start().await;
    service.get("/api/v1/messages/home.windows.open?count=3").await.expect_status(200);
}

#[tokio::test]
async fn the_binary_takes_each_choice_and_bound_that_the_form_offers() {
    let mut tried = 0;
    for (option, kind) in addon().schema {
        for value in kind.as_str().map(offered_values).unwrap_or_default() {
            assert!(is_accepted(&option, &value).await, "{option}: {value}");
            tried += 1;
        }
    }
    assert_ne!(tried, 0);
    assert!(!is_accepted("units", &json!("cubits")).await);
}
