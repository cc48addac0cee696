//! Keeps the import order of docs/development.md true.

use std::collections::BTreeSet;
use std::path::Path;

use walkdir::WalkDir;

/// A module may use the rows above its own, and never a neighbour in its row.
const LAYERS: &[&[&str]] = &[
    &["model"],
    &["config", "metrics"],
    &["settings", "retry"],
    &["format"],
    &["catalog", "template"],
    &["store"],
    &["translate"],
    &["narrate"],
    &["people", "rules"],
    &["editor"],
    &["http", "mqtt", "home_assistant", "iris"],
    &["app"],
    &["cli"],
    &["main", "lib"],
];

/// Libraries, by the start of their name, that stay behind one module.
const SOLE_USERS: &[(&str, &str)] = &[
    ("fluent", "catalog"),
    ("minijinja", "template"),
    ("notify", "config"),
    ("sled", "store"),
    ("axum", "http"),
    ("hyper", "http"),
    ("redis", "iris"),
    ("rumqttc", "mqtt"),
    ("tokio_tungstenite", "home_assistant"),
];

fn layer(module: &str) -> usize {
    let row = LAYERS.iter().position(|row| row.contains(&module));
    row.unwrap_or_else(|| panic!("give the module `{module}` a row in LAYERS"))
}

fn is_identifier(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn first_identifier(text: &str) -> &str {
    text.trim_start().split(|letter| !is_identifier(letter)).next().unwrap()
}

/// The modules named after each `crate::`, groups such as `crate::{a, b::{c, d}}` included.
fn modules_used(code: &str) -> BTreeSet<&str> {
    let mut used = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        used.insert(first_identifier(path));
        let mut depth = 0;
        for (at, letter) in path.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => used.extend([first_identifier(&path[at + 1..])]),
                _ => {}
            }
        }
    }
    used.remove("");
    used
}

fn violations(module: &str, source: &str) -> Vec<String> {
    let code =
        source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let own_layer = layer(module);
    let upward = modules_used(&code).into_iter().filter(|&used| used != module && layer(used) >= own_layer);

    let words = code.split(|letter| !is_identifier(letter) && letter != ':');
    let path_roots: Vec<_> = words.filter_map(|word| Some(word.split_once("::")?.0)).collect();
    let borrowed = SOLE_USERS
        .iter()
        .filter(|(library, owner)| {
            *owner != module && path_roots.iter().any(|root| root.starts_with(library))
        })
        .map(|(library, _)| *library);

    upward.chain(borrowed).map(str::to_owned).collect()
}

#[test]
fn modules_use_only_the_layers_above_them() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut seen = BTreeSet::new();
    let mut faults = Vec::new();
    for entry in WalkDir::new(&src) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let file = path.strip_prefix(&src).unwrap().to_str().unwrap();
            let module = first_identifier(file);
            seen.insert(module.to_owned());
            let found = violations(module, &std::fs::read_to_string(&path).unwrap());
            faults.extend(found.iter().map(|used| format!("src/{file} uses {used}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert_eq!(seen, LAYERS.concat().into_iter().map(str::to_owned).collect());
}

#[test]
fn the_check_sees_neighbours_groups_and_libraries() {
    let source = "// crate::cli\nuse crate::{model::{Json, Locale},\n mqtt, http::X};\nfn f() { crate::app::run(sled::open()) }";
    assert_eq!(violations("http", source), ["app", "mqtt", "sled"]);
}
