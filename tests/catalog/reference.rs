//! docs/messages.md is made from the catalogs. `INSTA_UPDATE=always` rewrites it, as it does the snapshots.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path};

use iris_narrator::model::Units;
use serde_json::json;

use crate::{ZONE, examples, named_catalog, reader, render};

const INTRODUCTION: &str = "# Messages

```sh
iris-narrator render home.battery.low name=\"Hall sensor\" level=0.07 --locale uk
```

These keys are bundled in every language. This page is generated from the catalogs; `GET /api/v1/catalog` also lists
your own keys. A param with `?` is optional. The errors of the API are keys too: `error.` and the problem's `code`.
So are [the reasons for a delivery](people.md#why-didnt-i-get-this), under `delivery.`, a rule's outcomes, under `rule.`,
and entities' names, under `entity.`.
";

fn page() -> String {
    let (catalog, english) = (named_catalog(), reader("en", ZONE, Units::Metric));
    let mut domains: BTreeMap<String, String> = BTreeMap::new();
    for message in examples::messages().into_values().flatten().filter(|message| {
        !["error.", "delivery.", "entity.", "rule."].iter().any(|own| message.key.starts_with(own))
    }) {
        let params = message.params.iter().map(|param| {
            format!(
                "`{}{}`: {} (`{}`)",
                param.name,
                if param.is_optional { "?" } else { "" },
                param.meaning,
                param.examples[0]
            )
        });
        let descriptor = json!({ "message_key": message.key, "params": message.usual_params() });
        let text = render(&catalog, &english, &descriptor).unwrap().text.replace('\n', "<br>");
        let domain = match message.key.split('.').next().unwrap() {
            "home" => "Home",
            "text" | "event" | "operation" | "digest" => "General",
            _ => "IRIS",
        };
        let row = format!(
            "| `{}`<br>{} | {} | {text} |\n",
            message.key,
            message.summary,
            params.collect::<Vec<_>>().join("<br>")
        );
        domains.entry(domain.into()).or_default().push_str(&row);
    }
    let mut page = INTRODUCTION.to_owned();
    for (domain, rows) in domains {
        write!(page, "\n## {domain}\n\n| key | params | in English |\n| --- | --- | --- |\n{rows}").unwrap();
    }
    page + "\n## Labels\n\nAny other code is shown with spaces for its underscores.\n\n| kind | codes |\n| --- | --- |\n"
        + &labels()
}

fn labels() -> String {
    examples::labels().iter().map(|(kind, codes)| format!("| `{kind}` | {} |\n", codes.join(", "))).collect()
}

#[test]
fn the_message_reference_is_up_to_date() {
    let (path, page) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/messages.md"), page());
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&path, &page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "run: INSTA_UPDATE=always cargo test --test catalog");
}
