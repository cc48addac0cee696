//! Every bundled message in every language, for its examples and for each count. Read the snapshots aloud.

use std::{collections::BTreeSet, fmt::Write};

use iris_narrator::{
    catalog::{Catalog, Reader},
    model::{Problem, Units},
};
use serde_json::{Map, Value, json};

use crate::{
    LOCALES, ZONE,
    examples::{self, Message},
    named_catalog, reader, render,
};

/// The usual params, then each other example and count in turn, then without the optional ones.
fn param_sets(message: &Message, is_counted: impl Fn(&str) -> bool) -> Vec<Map<String, Value>> {
    let (usual, counts) = (message.usual_params(), json!([0, 1, 2, 5, 11, 21, 1.5]));
    let mut sets = vec![usual.clone()];
    let mut required = usual.clone();
    for param in &message.params {
        let counts = counts
            .as_array()
            .unwrap()
            .iter()
            .filter(|_| param.examples[0].is_u64() && is_counted(&param.name));
        for value in param.examples.iter().chain(counts) {
            sets.push(usual.clone().into_iter().chain([(param.name.clone(), value.clone())]).collect());
        }
        if param.is_optional {
            sets.push(usual.clone().into_iter().filter(|(name, _)| *name != param.name).collect());
            required.remove(&param.name);
        }
    }
    sets.push(required);
    sets
}

/// Each distinct title and text once. Speech follows its text where the two differ.
fn transcript(catalog: &Catalog, reader: &Reader, message: &Message, sets: &[Map<String, Value>]) -> String {
    let (mut lines, mut seen) = (format!("{}\n", message.key), BTreeSet::new());
    for variant in ["normal", "short", "extended"] {
        for params in sets {
            let [text, speech] = ["api", "speech"].map(|surface| {
                let descriptor = json!({ "message_key": message.key, "params": params, "surface": surface, "variant": variant });
                let narration = render(catalog, reader, &descriptor);
                let narration = narration.unwrap_or_else(|problem| panic!("{} {descriptor}: {problem}", reader.locale()));
                assert_eq!(narration.fallback, None, "{} {descriptor}", reader.locale());
                narration
            });
            assert_eq!(
                text.title.is_none(),
                ["text.plain", "error.expected", "digest.more", "digest.line.", "entity.", "rule."]
                    .iter()
                    .any(|start| message.key.starts_with(start)),
                "{}",
                message.key
            );
            let said = text.title.map(|title| ("title", title)).into_iter();
            for (kind, line) in said.chain([(variant, text.text), ("speech", speech.text)]) {
                if seen.insert((kind == "title", line.clone())) {
                    writeln!(lines, "  {kind:8} {}", line.replace('\n', " ⏎ ")).unwrap();
                }
            }
        }
    }
    lines
}

#[test]
fn every_message_reads_as_it_did() {
    let (catalog, sources) = (named_catalog(), LOCALES.map(examples::sources));
    for (file, messages) in examples::messages() {
        let selectors: Vec<_> = sources
            .iter()
            .flat_map(|files| files[&file].lines())
            .filter(|line| line.ends_with("->"))
            .collect();
        let is_counted = |name: &str| {
            let selects = |line: &&str| {
                line.ends_with(&format!("${name} ->")) || line.contains(&format!("NUMBER(${name}"))
            };
            selectors.iter().any(selects)
        };
        for locale in LOCALES {
            let reader = reader(locale, ZONE, Units::Metric);
            let transcripts =
                messages.iter().map(|m| transcript(&catalog, &reader, m, &param_sets(m, is_counted)));
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(format!("{locale}-{file}"), transcripts.collect::<String>());
            });
        }
    }
}

#[test]
fn every_label_reads_as_it_did() {
    let paths = LOCALES.map(|locale| format!("locales/{locale}/t.ftl"));
    let catalog =
        crate::catalog(&paths.each_ref().map(|path| (path.as_str(), "t = { LABEL($kind, $code) }")));
    let readers = LOCALES.map(|locale| reader(locale, ZONE, Units::Metric));
    let mut lines = String::new();
    for (kind, codes) in examples::labels() {
        for code in codes {
            let descriptor = json!({ "message_key": "t", "params": { "kind": kind, "code": code } });
            let words = readers.each_ref().map(|reader| render(&catalog, reader, &descriptor).unwrap().text);
            writeln!(lines, "{kind}.{code}: {}", words.join(" | ")).unwrap();
        }
    }
    insta::assert_snapshot!(lines);
}

#[test]
fn comments_describe_exactly_the_params_that_are_used() {
    let mut keys = named_catalog().overview().keys;
    for message in examples::messages().into_values().flatten() {
        let used: BTreeSet<_> = keys.remove(&message.key).unwrap().params.into_keys().collect();
        assert_eq!(used, message.params.into_iter().map(|param| param.name).collect(), "{}", message.key);
    }
    assert_eq!(keys.into_keys().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_unusable_number_or_time_is_named_or_left_unsaid() {
    let (catalog, readers) = (named_catalog(), LOCALES.map(|locale| reader(locale, ZONE, Units::Metric)));
    let keys = serde_json::to_value(catalog.overview().keys).unwrap();
    for message in examples::messages().into_values().flatten() {
        let is_typed = |name: &str| {
            matches!(keys[&message.key]["params"][name].as_str(), Some("number" | "duration" | "time"))
        };
        for param in message.params.iter().filter(|param| is_typed(&param.name)) {
            for (bad, reader) in [json!("unavailable"), json!(null), json!({})]
                .iter()
                .flat_map(|bad| readers.iter().map(move |r| (bad, r)))
            {
                let mut descriptor = json!({ "message_key": message.key, "params": message.usual_params() });
                descriptor["params"][&param.name] = bad.clone();
                match render(&catalog, reader, &descriptor) {
                    Err(Problem::InvalidParam { param: named, .. }) => {
                        assert_eq!(named, param.name, "{descriptor}")
                    }
                    outcome => {
                        descriptor["params"].as_object_mut().unwrap().remove(&param.name);
                        assert!(
                            outcome.is_ok() && outcome == render(&catalog, reader, &descriptor),
                            "{bad} in {descriptor}: {outcome:?}"
                        );
                    }
                }
            }
        }
    }
}
