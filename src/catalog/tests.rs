use jiff::{Timestamp, tz::TimeZone};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::config::File;
use crate::model::{Descriptor, Expected, Fallback, Json, Narration, Problem};

fn catalog(files: &[(&str, &str)]) -> (Catalog, Vec<String>) {
    let files: Vec<_> =
        files.iter().map(|(tag, text)| File::new(format!("{tag}/test.ftl"), text.to_string())).collect();
    let mut diagnostics = Vec::new();
    let sources = Source::all(&files, "".as_ref(), 0, &mut diagnostics);
    let catalog = Catalog::new(&sources, &Arc::default(), &mut diagnostics);
    (catalog, diagnostics.iter().map(ToString::to_string).collect())
}

fn render(catalog: &Catalog, tag: &str, descriptor: Value) -> Result<Narration, Problem> {
    let descriptor = Descriptor::parse(Json::parse(descriptor.to_string().as_bytes())?.raw())?;
    let reader = Reader::new(tag.parse()?, &[], TimeZone::UTC, Default::default());
    catalog.render(Occasion::of(&descriptor, &descriptor.params(), &reader, Timestamp::UNIX_EPOCH))
}

fn say(catalog: &Catalog, tag: &str, key: &str, params: Value) -> Result<String, Problem> {
    render(catalog, tag, json!({ "message_key": key, "params": params })).map(|narration| narration.text)
}

#[test]
fn bundled_catalogs_are_clean_and_tell_every_problem() {
    let (catalog, diagnostics) = catalog(&[]);
    assert_eq!(diagnostics, [""; 0]);
    let overview = catalog.overview();
    assert!(overview.coverage.values().all(|share| *share == 1.0), "{:?}", overview.coverage);
    for code in Problem::CODES {
        assert!(overview.keys.contains_key(&format!("error.{code}")), "{code}");
    }
}

#[test]
fn variants_are_chosen_on_the_digits_shown() {
    let ftl = "t = { NUMBER($n, maximumFractionDigits: 1) ->\n [0] нуль\n [1.5] півтора\n [one] градус\n [few] градуси\n [many] градусів\n *[other] градуса\n}";
    let (catalog, _) = catalog(&[("uk", ftl)]);
    for (n, word) in [
        (json!(-0.04), "нуль"),
        (json!(1.46), "півтора"),
        (json!(21.04), "градус"),
        (json!("22"), "градуси"),
        (json!(2.5), "градуса"),
    ] {
        assert_eq!(say(&catalog, "uk", "t", json!({ "n": n })).unwrap(), word);
    }
}

#[test]
fn ordinals_use_their_own_rules() {
    let ftl = "t = { NUMBER($n, type: \"ordinal\") ->\n [one] { $n }st\n [two] { $n }nd\n [few] { $n }rd\n *[other] { $n }th\n}";
    let (catalog, _) = catalog(&[("en", ftl)]);
    assert_eq!(
        [1, 12, 23].map(|n| say(&catalog, "en", "t", json!({ "n": n })).unwrap()),
        ["1st", "12th", "23rd"]
    );
}

#[test]
fn a_string_is_a_number_only_where_some_language_counts_with_it() {
    let (catalog, _) = catalog(&[
        ("en", "t = { $n ->\n [one] one\n *[other] { $n } { $code }\n}"),
        ("ja", "t = { $n } { $code }"),
    ]);
    assert_eq!(say(&catalog, "ja", "t", json!({ "n": "1234", "code": "001234" })).unwrap(), "1,234 001234");
    let invalid = Problem::InvalidParam { key: "t".into(), param: "n".into(), expected: Expected::Number };
    for n in [json!("unavailable"), json!(null), json!(true), json!([1]), json!("")] {
        for tag in ["en", "ja"] {
            assert_eq!(
                say(&catalog, tag, "t", json!({ "n": n, "code": "x" })),
                Err(invalid.clone()),
                "{tag} {n}"
            );
        }
    }
}

#[test]
fn only_the_chosen_pattern_needs_its_params() {
    let (catalog, _) = catalog(&[("en", "t = { $on ->\n [true] on\n *[false] off since { $when }\n}")]);
    assert_eq!(say(&catalog, "en", "t", json!({ "on": "True" })).unwrap(), "on");
    let missing = |param: &str| Err(Problem::MissingParam { key: "t".into(), param: param.into() });
    assert_eq!(say(&catalog, "en", "t", json!({ "on": false })), missing("when"));
    assert_eq!(say(&catalog, "en", "t", json!({ "when": "x" })), missing("on"));
}

#[test]
fn terms_take_arguments_and_do_not_collide_with_messages() {
    let ftl = "-hub = { $case ->\n *[nom] хаб\n [gen] хаба\n}\n .gender = masculine\nhub = { -hub } { -hub(case: \"gen\") } { inner }\ninner = { -hub.gender ->\n [masculine] готовий { $n }\n *[other] готове\n}";
    let (catalog, diagnostics) = catalog(&[("uk", ftl)]);
    assert_eq!(diagnostics, [""; 0]);
    assert_eq!(say(&catalog, "uk", "hub", json!({ "n": 1.5 })).unwrap(), "хаб хаба готовий 1,5");
}

#[test]
fn an_included_attribute_brings_only_its_own_params() {
    let (catalog, _) = catalog(&[(
        "en",
        "t = { parts.a }\nparts = { $value }\n .a = { $a }{ parts.b }\n .b = { $b }\n .c = { $c }",
    )]);
    assert_eq!(catalog.overview().keys["t"].params.keys().collect::<Vec<_>>(), ["a", "b"]);
}

#[test]
fn a_phrase_that_uses_itself_gives_no_sentence() {
    let ftl = "t = { WHEN($t, \"loop\") }\nformat-when =\n .loop = { WHEN($time, \"loop\") }{ WHEN($time, \"loop\") }";
    assert_eq!(
        say(&catalog(&[("en", ftl)]).0, "en", "t", json!({ "t": "2027-01-06" })),
        Err(Problem::EmptyMessage { key: "t".into() })
    );
}

#[test]
fn attributes_are_looked_up_in_order() {
    let (catalog, _) =
        catalog(&[("en", "t = value\n .short = short\n .ha = ha\n .ha-extended = both\n .title = Title")]);
    for (surface, variant, text) in [
        ("api", "normal", "value"),
        ("api", "short", "short"),
        ("ha", "short", "ha"),
        ("ha", "extended", "both"),
        ("speech", "extended", "value"),
    ] {
        let narration =
            render(&catalog, "en", json!({ "message_key": "t", "surface": surface, "variant": variant }))
                .unwrap();
        assert_eq!((narration.text.as_str(), narration.title.as_deref()), (text, Some("Title")));
    }
}

#[test]
fn a_message_from_another_language_keeps_that_languages_grammar() {
    let (catalog, _) = catalog(&[
        ("en", "t = { $n ->\n [one] { $n } cat\n *[other] { $n } cats\n}"),
        ("de", "only = Nur { $n }"),
    ]);
    let narration = render(&catalog, "uk", json!({ "message_key": "t", "params": { "n": 1021 } })).unwrap();
    assert_eq!((narration.text.as_str(), narration.locale.as_str()), ("1,021 cats", "en"));
    assert_eq!(narration.fallback, Some(Fallback::Locale));
    assert_eq!(say(&catalog, "ja", "only", json!({ "n": 1.5 })).unwrap(), "Nur 1,5");
}

#[test]
fn a_region_gets_its_parents_words_and_its_own_numbers() {
    let (catalog, _) = catalog(&[
        ("es", "t = { $n } { car }\ncar = coches"),
        ("es-AR", "car = autos"),
        ("sv-SE", "t = hej"),
    ]);
    let narration = render(&catalog, "es-MX", json!({ "message_key": "t", "params": { "n": 1.5 } })).unwrap();
    assert_eq!(
        (narration.text.as_str(), narration.locale.as_str(), narration.fallback),
        ("1.5 coches", "es", None)
    );
    assert_eq!(say(&catalog, "es-AR", "t", json!({ "n": 1.5 })).unwrap(), "1,5 autos");
    assert_eq!(say(&catalog, "sv", "t", json!({})).unwrap(), "hej");
}

#[test]
fn an_override_that_cannot_render_yields_to_the_bundled_message() {
    let (bundled, _) = catalog(&[]);
    let (custom, _) = catalog(&[("en", "home-windows-open = { $count } open in { $room }")]);
    let descriptor = |params| json!({ "message_key": "home.windows.open", "params": params });
    let original = render(&bundled, "en", descriptor(json!({ "count": 2 }))).unwrap();
    let overridden = render(&custom, "en", descriptor(json!({ "count": 2, "room": "the hall" }))).unwrap();
    assert_eq!((overridden.text.as_str(), &overridden.title), ("2 open in the hall", &original.title));
    assert_ne!(overridden.catalog_version, original.catalog_version);
    assert_eq!(render(&custom, "en", descriptor(json!({ "count": 2 }))).unwrap().text, original.text);
}

#[test]
fn direction_marks_appear_only_where_directions_mix() {
    let (catalog, _) = catalog(&[("en", "t = { $room } is cold"), ("he", "t = קר ב{ $room }")]);
    assert_eq!(say(&catalog, "en", "t", json!({ "room": "Горище" })).unwrap(), "Горище is cold");
    assert_eq!(say(&catalog, "en", "t", json!({ "room": "סלון" })).unwrap(), "\u{2068}סלון\u{2069} is cold");
    assert_eq!(say(&catalog, "he", "t", json!({ "room": "Attic" })).unwrap(), "קר ב\u{2068}Attic\u{2069}");
    let spoken = render(
        &catalog,
        "he",
        json!({ "message_key": "t", "params": { "room": "Attic" }, "surface": "speech" }),
    );
    assert_eq!(spoken.unwrap().text, "קר בAttic");
}

#[test]
fn a_faulty_message_is_located_and_the_rest_of_its_file_works() {
    let ftl = "good = fine\nbad = { NUMBR($n) }\nworse = { NUMBER($n, notation: \"tiny\") }\ngood = again\nlost = { nowhere }\nloop = { loop }\nbroken = }";
    let (catalog, diagnostics) = catalog(&[("en", ftl)]);
    let places: Vec<_> = diagnostics.iter().map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!(
        places,
        ["en/test.ftl:7:10", "en/test.ftl:2:9", "en/test.ftl:3:33", "en/test.ftl:4:1", "en/test.ftl:5:10"]
    );
    assert_eq!(say(&catalog, "en", "good", json!({})).unwrap(), "again");
    for key in ["lost", "loop"] {
        assert_eq!(say(&catalog, "en", key, json!({})), Err(Problem::EmptyMessage { key: key.into() }));
    }
}

#[test]
fn deep_nesting_is_refused_and_plain_brackets_are_not() {
    for ftl in [format!("t = {}", "{".repeat(100_000)), format!("t = {{ {}", "NUMBER(".repeat(100_000))] {
        assert!(catalog(&[("en", &ftl)]).1[0].contains("nested more than 32 deep"));
    }
    let smiles = format!("t = {{ $x ->\n *[other] \" {}\n}}", ":( { \"{\" } ".repeat(40));
    assert_eq!(catalog(&[("en", &smiles)]).1, [""; 0]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 3000, ..ProptestConfig::default() })]

    /// Rewriting goes through text, so indentation, blank lines and line endings must survive it.
    #[test]
    fn rewriting_keeps_what_plain_fluent_prints(
        parts in prop::collection::vec(prop::sample::select(&[
            "a", "\"", "\\", " ", ".", "[", "*", "\n ", "\n    ", "\n\n  ", "\r\n  ", "{ $x }", "{ \"\\u00e9 \" }", "{ $x ->\n  *[b] c\n   d\n  }",
        ]), 1..8)
    ) {
        let ftl = format!("t = {}\n", parts.concat());
        let Ok(resource) = fluent::FluentResource::try_new(ftl.clone()) else { return Ok(()) };
        let mut plain = fluent::FluentBundle::new(vec![]);
        plain.set_use_isolating(false);
        plain.add_resource(resource).unwrap();
        let Some(pattern) = plain.get_message("t").and_then(|message| message.value()) else { return Ok(()) };
        let expected = plain.format_pattern(pattern, Some(&fluent::fluent_args!["x" => "X"]), &mut Vec::new()).into_owned();

        let (file, mut diagnostics) = (File::new("t.ftl", ftl.clone()), Vec::new());
        let source = Source { locale: Locale::english(), file: &file, is_bundled: false };
        let catalog = Catalog::new(&[source], &Arc::default(), &mut diagnostics);
        prop_assert_eq!(diagnostics, []);
        let expected = Some(expected).filter(|text| !text.trim().is_empty());
        prop_assert_eq!(say(&catalog, "en", "t", json!({ "x": "X" })).ok(), expected, "{:?}", ftl);
    }
}
