//! Each preset on its source's payloads, and each recipe of the cookbook. The payloads' values are invented.

use std::{fmt::Write, fs, path::Path};

use serde_json::{Value, json};

use crate::support::{Service, command, run};

const TASMOTA: &str = "
- { mqtt: tele/washer/SENSOR, armed_by: '{{ payload.ENERGY.Power > 50 }}', when: '{{ payload.ENERGY.Power < 5 }}', for: 2m,
    message_key: home.appliance.finished, params: { name: washer } }
- { mqtt: tele/attic/SENSOR, message_key: home.frost.detected,
    params: { name: attic, value: '{{ payload.DS18B20.Temperature }}', unit: '°{{ payload.TempUnit }}' } }
- { mqtt: tele/+/LWT, when: \"{{ payload == 'Offline' }}\", message_key: home.device.offline }";

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// Each sample's expectation, and then what was told of it or went wrong.
async fn transcript(service: &Service, rule: &str, source: &str) -> String {
    let samples: Vec<Value> = read(&format!("tests/fixtures/sources/{source}.jsonl"))
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let reply = service.post("/api/v1/rules/dry-run", json!({ "rule": rule, "samples": samples })).await;
    let mut lines = String::new();
    for trial in reply.expect_status(200).json()["trials"].as_array().unwrap() {
        let expected =
            trial["sample"].as_u64().and_then(|number| samples[number as usize - 1]["expect"].as_str());
        writeln!(
            lines,
            "{}{}",
            trial["sample"],
            expected.map(|text| format!(" ({text})")).unwrap_or_default()
        )
        .unwrap();
        for outcome in trial["outcomes"].as_array().unwrap() {
            let (event, narration) = (&outcome["event"], &outcome["narration"]);
            if outcome["reason"] == "fired" {
                assert_eq!(
                    (&narration["fallback"], &outcome["detail"]),
                    (&Value::Null, &Value::Null),
                    "{outcome}"
                );
                let more = ["image", "replaces"]
                    .iter()
                    .filter_map(|field| Some(format!(" {field}={}", event[field].as_str()?)));
                writeln!(
                    lines,
                    "    {} {}{}",
                    event["severity"].as_str().unwrap(),
                    narration["text"],
                    more.collect::<String>()
                )
                .unwrap();
            } else if outcome["reason"] == "fault" {
                writeln!(lines, "    fault {}", outcome["detail"]).unwrap();
            }
        }
    }
    lines
}

#[tokio::test]
async fn each_sample_gives_its_result() {
    let service = Service::builder().arg("--time-zone", "Europe/Kyiv").start().await;
    for source in [
        "alertmanager",
        "grafana",
        "uptime_kuma",
        "zigbee2mqtt",
        "frigate",
        "iris",
        "home_assistant",
        "tasmota",
    ] {
        let rule = match source {
            "tasmota" => TASMOTA.into(),
            "home_assistant" => "preset: home_assistant\nentities: ['*', light.hall]".into(),
            _ => format!("preset: {source}"),
        };
        // How the day of the outage is told depends on today's date.
        let mut transcript = transcript(&service, &rule, source).await;
        if let Some((from, to)) = transcript.find("went down").zip(transcript.find(" at 12:30")) {
            transcript.replace_range(from..to, "went down [day]");
        }
        insta::assert_snapshot!(source, transcript);
    }
}

#[tokio::test]
async fn each_recipe_says_what_the_cookbook_shows() {
    let (folder, cookbook) = (tempfile::tempdir().unwrap(), read("docs/cookbook.md"));
    let recipes: Vec<_> = cookbook.split("\n## ").skip(1).collect();
    assert!(recipes.len() > 8);
    for recipe in recipes {
        let [rule, samples] = ["yaml", "json"].map(|kind| {
            let path = folder.path().join(format!("recipe.{kind}"));
            fs::write(
                &path,
                recipe.split(&format!("```{kind}\n")).nth(1).unwrap().split("```").next().unwrap(),
            )
            .unwrap();
            path
        });
        let ended = run(command().env("TZ", "UTC").arg("dry-run").arg(rule).arg(samples)).await;
        let said: Vec<_> =
            ended.stdout.lines().filter_map(|line| Some(line.split_once(": fired: ")?.1)).collect();
        let shown: Vec<_> = recipe.lines().filter_map(|line| line.strip_prefix("> ")).collect();
        assert_eq!(said, shown, "{ended:?}");
    }
}
