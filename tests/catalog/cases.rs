//! Each line of `cases/*.jsonl` is a pattern, its params, and what it must give.
//!
//! `intl` holds what Node's `Intl` prints (but for two Spanish hours, which CLDR 49 pads), and
//! `reports` the faults that people met in similar products.

use std::collections::BTreeMap;

use iris_narrator::model::Units;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{ZONE, catalog, reader, render};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    locale: String,
    /// A message's value, which other entries may follow.
    ftl: String,
    params: Value,
    #[serde(default)]
    units: Units,
    zone: Option<String>,
    #[serde(default)]
    names: String,
    expected: Option<String>,
    speech: Option<String>,
    /// A problem's code.
    error: Option<String>,
    #[serde(default)]
    report: String,
}

/// CLDR's versions differ on the kind of space.
fn plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{202f}'], " ")
}

fn run(lines: &str) {
    let cases: Vec<Case> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    // Cases share a catalog where they can, since loading one takes far longer than a render.
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for case in &cases {
        groups
            .entry((&case.names, case.ftl.contains("\nlabel-").then_some(&case.ftl)))
            .or_default()
            .push(case);
    }
    let mut failures = Vec::new();
    for ((names, shared), cases) in groups {
        let id = |index| if shared.is_some() { "case".to_owned() } else { format!("case{index}") };
        let mut files: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (index, case) in cases.iter().enumerate() {
            let messages = files.entry(format!("locales/{}/cases.ftl", case.locale)).or_default();
            messages.insert(id(index), format!("{} = {}\n", id(index), case.ftl));
        }
        let files: Vec<(_, String)> =
            files.iter().map(|(path, ftl)| (path, ftl.values().cloned().collect())).collect();
        let files = files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
        let catalog = catalog(&files.chain([("names.yaml", names.as_str())]).collect::<Vec<_>>());

        for (index, case) in cases.iter().enumerate() {
            let reader = reader(&case.locale, case.zone.as_deref().unwrap_or(ZONE), case.units);
            let wanted = case.expected.as_ref().or(case.error.as_ref()).expect("a case says what it gives");
            for (surface, wanted) in
                [("api", wanted)].into_iter().chain(case.speech.iter().map(|s| ("speech", s)))
            {
                let descriptor =
                    json!({ "message_key": id(index), "params": case.params, "surface": surface });
                let given =
                    render(&catalog, &reader, &descriptor).map_or_else(|p| p.code().into(), |n| n.text);
                if plain_spaces(&given) != plain_spaces(wanted) {
                    let Case { report, locale, ftl, params, .. } = case;
                    failures.push(format!("{report} {locale} {ftl:?} {params}: {given:?}, not {wanted:?}"));
                }
            }
        }
    }
    assert!(!cases.is_empty() && failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn standard_formats_agree_with_intl() {
    run(include_str!("cases/intl.jsonl"));
}

#[test]
fn numbers_money_and_units() {
    run(include_str!("cases/numbers.jsonl"));
}

#[test]
fn dates_times_and_durations() {
    run(include_str!("cases/times.jsonl"));
}

#[test]
fn lists_labels_and_names() {
    run(include_str!("cases/words.jsonl"));
}

#[test]
fn reported_faults_stay_fixed() {
    run(include_str!("cases/reports.jsonl"));
}

#[test]
fn every_set_of_date_fields_keeps_its_clock_time() {
    let mut sets = Vec::new();
    for weekday in ["", "weekday: \"long\", ", "weekday: \"short\", "] {
        for month in ["", "month: \"long\", ", "month: \"short\", ", "month: \"numeric\", "] {
            for rest in ["", "day: \"numeric\", ", "year: \"numeric\", "] {
                for clock in ["timeStyle: \"short\"", "timeStyle: \"medium\"", "minute: \"2-digit\""] {
                    sets.push([weekday, month, rest, clock].concat());
                }
            }
        }
    }
    let ftl: Vec<_> =
        sets.iter().enumerate().map(|(index, set)| format!("t{index} = {{ DATETIME($v, {set}) }}")).collect();
    for (locale, spoken) in [
        ("en", "9 oh 5 AM"),
        ("es", "9 y 5 de la mañana"),
        ("ja", "9時5分"),
        ("ru", "9 часов 5 минут"),
        ("uk", " нуль 5"),
        ("de", "9 05"),
    ] {
        let catalog = catalog(&[(&format!("locales/{locale}/t.ftl"), &ftl.join("\n"))]);
        let reader = reader(locale, ZONE, Units::Metric);
        for (index, set) in sets.iter().enumerate() {
            for (surface, clock) in [("api", "9:05"), ("speech", spoken)] {
                let params = json!({ "v": "2027-01-06T09:05:00+02:00" });
                let descriptor =
                    json!({ "message_key": format!("t{index}"), "params": params, "surface": surface });
                let text = render(&catalog, &reader, &descriptor).unwrap().text;
                assert!(text.contains(clock), "{locale} {set}: {text}");
            }
        }
    }
}
