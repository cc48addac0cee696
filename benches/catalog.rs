//! How long a large catalog takes to load, and each function to render: `cargo bench --bench catalog`.
//! Exits with 1 if either misses its goal.

use std::{fmt::Write, fs, hint::black_box, time::Instant};

use anyhow::ensure;
use iris_narrator::{
    catalog::{Catalog, Occasion, Reader},
    config::Folder,
    model::{Descriptor, Json, Units},
};
use jiff::{Timestamp, tz::TimeZone};
use serde_json::json;

const MESSAGES: usize = 10_000;
const LOAD_GOAL_SECONDS: f64 = 1.0;
const RENDER_GOAL_MICROSECONDS: f64 = 10.0;
const LOCALES: [&str; 5] = ["en", "es", "ja", "ru", "uk"];
const CALLS: [&str; 13] = [
    "NUMBER($n, maximumFractionDigits: 1)",
    "PERCENT($n)",
    "MONEY($n, \"USD\")",
    "MONEY($n, \"BTC\")",
    "QUANTITY($n, \"°F\")",
    "DATETIME($from, dateStyle: \"long\", timeStyle: \"short\")",
    "WHEN($from, \"on\")",
    "SPAN($from, $to)",
    "DURATION($n)",
    "RELATIVE($from)",
    "LIST($things)",
    "LABEL(\"regime\", $code)",
    "CAPITALIZE(NAME($thing))",
];

/// The median of seven rounds.
fn seconds(repeats: u32, mut work: impl FnMut()) -> f64 {
    let mut rounds = [0.0; 7].map(|_| {
        let start = Instant::now();
        (0..repeats).for_each(|_| work());
        start.elapsed().as_secs_f64() / f64::from(repeats)
    });
    rounds.sort_by(f64::total_cmp);
    rounds[3]
}

fn load(folder: &Folder) -> anyhow::Result<Catalog> {
    let (catalog, diagnostics) = Catalog::load(folder);
    ensure!(diagnostics.is_empty(), "{}", diagnostics[0]);
    Ok(catalog)
}

/// Copies of the bundled Ukrainian sentences, with their selectors, functions and attributes, under new ids.
fn time_loading(folder: &Folder) -> anyhow::Result<f64> {
    let mut original = String::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/uk"))? {
        original += &fs::read_to_string(file?.path())?;
    }
    let (mut text, mut count) = (String::new(), 0);
    for line in original.lines().cycle() {
        if line.starts_with(|first: char| first.is_ascii_lowercase() || first == '-') {
            if count == MESSAGES {
                break;
            }
            count += 1;
            write!(text, "copy{count}")?;
        }
        writeln!(text, "{line}")?;
    }
    fs::create_dir_all(folder.root.join("locales/uk"))?;
    fs::write(folder.root.join("locales/uk/large.ftl"), &text)?;
    load(folder)?;
    let time = seconds(1, || drop(black_box(Catalog::load(folder))));
    println!("{MESSAGES} messages ({} KiB) load in {:.0} ms\n", text.len() >> 10, time * 1e3);
    Ok(time)
}

fn time_functions(folder: &Folder) -> anyhow::Result<f64> {
    let messages: String = CALLS
        .iter()
        .enumerate()
        .map(|(index, call)| format!("call{index} = It is {{ {call} }}.\n"))
        .collect();
    for locale in LOCALES {
        fs::create_dir_all(folder.root.join("locales").join(locale))?;
        fs::write(folder.root.join("locales").join(locale).join("calls.ftl"), &messages)?;
    }
    fs::write(
        folder.root.join("names.yaml"),
        "gate: { en: gate, es: portón, ja: 門, ru: ворота, uk: ворота }",
    )?;
    let (catalog, zone, now) = (load(folder)?, TimeZone::get("Europe/Kyiv")?, Timestamp::now());
    let params = json!({
        "n": 4861.25, "from": "2027-01-04T09:05:00Z", "to": "2027-01-05T16:44:00Z",
        "things": ["Ann", "Bo", "Cy"], "code": "sideways_range", "thing": "gate",
    });
    println!("| function | text | speech |\n| --- | --- | --- |");
    let mut slowest = 0.0;
    for (index, call) in CALLS.iter().enumerate() {
        let mut times = [0.0_f64; 2];
        for (surface, time) in ["api", "speech"].into_iter().zip(&mut times) {
            let body = json!({ "message_key": format!("call{index}"), "params": params, "surface": surface });
            let descriptor = Descriptor::parse(Json::parse(body.to_string().as_bytes())?.raw())?;
            for locale in LOCALES {
                let reader = Reader::new(locale.parse()?, &[], zone.clone(), Units::Metric);
                let render = || catalog.render(Occasion::of(&descriptor, &descriptor.params(), &reader, now));
                render()?;
                *time = time.max(seconds(2000, || drop(black_box(render()))) * 1e6);
            }
        }
        println!("| `{call}` | {:.1} µs | {:.1} µs |", times[0], times[1]);
        slowest = times.into_iter().fold(slowest, f64::max);
    }
    Ok(slowest)
}

fn main() -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = |name| Folder::at(scratch.path().join(name));
    let (loading, slowest) = (time_loading(&folder("large"))?, time_functions(&folder("calls"))?);
    ensure!(loading < LOAD_GOAL_SECONDS, "loading took over {LOAD_GOAL_SECONDS} s");
    ensure!(slowest < RENDER_GOAL_MICROSECONDS, "a function took over {RENDER_GOAL_MICROSECONDS} µs");
    Ok(())
}
