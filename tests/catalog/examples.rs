//! Reads the comment above each English message: what it reports, and `$param: meaning. Example: a | b`.

use std::{collections::BTreeMap, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};
use serde_json::{Map, Value};

pub struct Message {
    pub key: String,
    pub summary: String,
    pub params: Vec<Param>,
}

pub struct Param {
    pub name: String,
    pub is_optional: bool,
    pub meaning: String,
    pub examples: Vec<Value>,
}

impl Message {
    /// Each param with its first example.
    pub fn usual_params(&self) -> Map<String, Value> {
        self.params.iter().map(|param| (param.name.clone(), param.examples[0].clone())).collect()
    }
}

/// The text of one locale's files, by name.
pub fn sources(locale: &str) -> BTreeMap<String, String> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(locale)).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    paths
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// The messages that are keys, by file.
pub fn messages() -> BTreeMap<String, Vec<Message>> {
    let files = sources("en").into_iter().map(|(name, text)| {
        let entries = parser::parse(text.as_str()).unwrap().body;
        (name, entries.iter().filter_map(message).collect::<Vec<_>>())
    });
    files.filter(|(_, messages)| !messages.is_empty()).collect()
}

fn message(entry: &Entry<&str>) -> Option<Message> {
    let Entry::Message(message) = entry else { return None };
    message.value.as_ref()?;
    let lines = message.comment.iter().flat_map(|comment| comment.content.iter().copied());
    let (params, summary): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('$'));
    let param =
        |line| param(line).unwrap_or_else(|| panic!("cannot read {line:?}, above {}", message.id.name));
    Some(Message {
        key: message.id.name.replace('-', "."),
        summary: summary.join(" "),
        params: params.into_iter().map(param).collect(),
    })
}

fn param(line: &str) -> Option<Param> {
    let (name, rest) = line[1..].split_once(": ")?;
    let (meaning, examples) = rest.split_once(" Example: ")?;
    Some(Param {
        name: name.trim_end_matches(" (optional)").into(),
        is_optional: name.ends_with(" (optional)"),
        meaning: meaning.trim_end_matches('.').into(),
        examples: examples.split(" | ").map(|json| serde_json::from_str(json).ok()).collect::<Option<_>>()?,
    })
}

/// Each kind of label, with its codes.
pub fn labels() -> Vec<(String, Vec<String>)> {
    let mut labels = Vec::new();
    for text in sources("en").values() {
        for entry in parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let Some(kind) = message.id.name.strip_prefix("label-") else { continue };
            let codes = message
                .attributes
                .iter()
                .map(|attribute| attribute.id.name)
                .filter(|code| !code.contains('-'));
            labels.push((kind.into(), codes.map(Into::into).collect()));
        }
    }
    labels
}
