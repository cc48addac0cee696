use std::{sync::Arc, time::Duration};

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value as Json, json};

use super::{engine::Engine, *};
use crate::{config::File, store::RuleState};

fn book(yaml: &str) -> Rulebook {
    let (book, faults) = Rulebook::parse(&[File::new("r.yaml", yaml.to_owned())]);
    assert_eq!(faults, []);
    book
}

fn outcomes(yaml: &str, samples: Json) -> Vec<Outcome> {
    let trials = dry_run(book(yaml), serde_json::from_value(samples).unwrap()).unwrap();
    trials.into_iter().flat_map(|trial| trial.outcomes).collect()
}

fn reasons(yaml: &str, samples: Json) -> String {
    outcomes(&format!("message_key: a\n{yaml}"), samples)
        .iter()
        .map(|outcome| outcome.reason.code())
        .collect::<Vec<_>>()
        .join(" ")
}

fn each(field: &str, values: Json) -> Json {
    values.as_array().unwrap().iter().map(|value| json!({ field: value })).collect()
}

fn event(outcome: &Outcome) -> Json {
    serde_json::from_str(outcome.event.as_ref().unwrap().descriptor().json()).unwrap()
}

#[test]
fn what_is_not_known_changes_nothing() {
    let states = each("state", json!(["on", "unavailable", "on", "off", "unknown", "on"]));
    assert_eq!(
        reasons("entity: a.b\nwhen: \"{{ state == 'on' }}\"", states),
        "first_sighting unknown unchanged not_met unknown fired"
    );
    let payloads = each(
        "payload",
        json!([{ "a": 0 }, { "a": 9 }, { "a": null }, {}, { "a": [] }, "{\"a\":", { "a": 9.5 }]),
    );
    assert_eq!(
        reasons("mqtt: a\nwhen: '{{ payload.a + 0 > 5 }}'", payloads),
        "not_met fired unknown unknown fault fault unchanged"
    );
}

#[test]
fn a_retained_message_is_news_only_if_the_rule_says_that_the_danger_is_still_there() {
    let retained = |payload| json!({ "payload": payload, "retain": true });
    let samples = json!([{ "payload": "dry" }, retained("wet"), retained("wet"), { "payload": "wet" }]);
    let rule = "mqtt: a\nwhen: \"{{ payload == 'wet' }}\"";
    assert_eq!(reasons(rule, samples.clone()), "not_met retained unchanged unchanged");
    assert_eq!(
        reasons(&format!("{rule}\nat_first_sight: true"), samples.clone()),
        "not_met fired retained unchanged"
    );
    assert_eq!(reasons("mqtt: a", samples), "fired retained retained fired");
}

#[test]
fn a_stale_retained_message_is_told_once_and_starts_no_wait() {
    let (live, retained) =
        (|payload| json!({ "payload": payload }), |payload| json!({ "payload": payload, "retain": true }));
    let rule = "mqtt: a\nwhen: \"{{ payload == 'wet' }}\"";
    let samples = json!([retained("wet"), live("dry"), retained("wet"), retained("dry"), retained("wet")]);
    assert_eq!(
        reasons(&format!("{rule}\nat_first_sight: true"), samples),
        "fired not_met retained not_met fired"
    );
    assert_eq!(
        reasons(&format!("{rule}\nfor: 5m"), json!([live("dry"), retained("wet"), live("wet")])),
        "not_met retained waiting fired"
    );
}

#[test]
fn a_cooldown_outlasts_a_change_of_state() {
    let states = each("state", json!(["off", "on", "off", "on"]));
    assert_eq!(
        reasons("entity: a.b\nfire: every\ncooldown: 1m", states.clone()),
        "first_sighting fired cooling_down cooling_down"
    );
    let rule = "entity: a.b\ncooldown: 1m\nwhen: \"{{ state == 'on' }}\"\nwatch: '{{ state }}'";
    assert_eq!(reasons(rule, states), "not_met fired not_met cooling_down");
}

#[test]
fn a_button_that_is_back_from_being_unavailable_has_not_been_pressed() {
    let states = each("state", json!(["10:00", "unavailable", "10:00", "10:05"]));
    assert_eq!(reasons("entity: event.bell\nfire: every", states), "first_sighting unknown unchanged fired");
}

#[test]
fn a_cooldown_is_for_one_subject_and_starts_only_with_an_event() {
    let sample = |camera, kind, after| json!({ "topic": camera, "payload": kind, "after": after });
    let samples = json!([
        sample("a", "cat", 0),
        sample("a", "person", 5),
        sample("b", "person", 3),
        sample("a", "person", 26),
        sample("a", "person", 1)
    ]);
    let rule = "mqtt: +\nfire: every\ncooldown: 30\nwhen: \"{{ payload == 'person' }}\"";
    assert_eq!(reasons(rule, samples), "not_met fired fired cooling_down fired");
}

#[test]
fn previous_is_an_entitys_last_other_state() {
    let states = each("state", json!(["cleaning", "docked", "docked", "idle", "docked"]));
    let rule = "entity: a.b\nwhen: \"{{ previous == 'cleaning' and state == 'docked' }}\"";
    assert_eq!(reasons(rule, states), "unknown fired unchanged not_met not_met");
}

#[test]
fn a_wait_ends_with_the_latest_values_and_the_times_of_its_start() {
    let rule = "mqtt: a\nmessage_key: a\nwhen: '{{ payload > 5 }}'\nfor: { minutes: 1, seconds: 30 }\nparams: { all: '{{ [payload, elapsed, waited] }}', lit: on }";
    let all = outcomes(
        rule,
        json!([{ "payload": 1 }, { "payload": 6, "after": 10 }, { "payload": 7, "after": 89 }]),
    );
    assert_eq!(event(&all[3])["params"], json!({ "all": [7, 10.0, 90], "lit": "on" }));
}

#[test]
fn an_unusable_field_is_named_and_loses_no_event() {
    let rule = "hook: yes\nmessage_key: a\nseverity: '{{ payload.s }}'\nparams: { a: '{{ payload.s / 2 }}', b: '{{ payload.b }}', c: 1 }\ndata: '{{ payload }}'";
    for (payload, cause) in [
        (json!({ "s": "high" }), "a: invalid operation"),
        (json!({ "s": 1, "x": "x".repeat(70_000) }), "must be"),
    ] {
        let all = outcomes(rule, json!([{ "payload": payload }]));
        assert!(all[0].detail.as_ref().unwrap().contains(cause), "{:?}", all[0].detail);
        assert_eq!(
            (&event(&all[0])["severity"], &event(&all[0])["params"]["c"]),
            (&json!("info"), &json!(1))
        );
    }
}

#[test]
fn each_fault_in_a_file_is_named_at_its_line() {
    for (line, cause) in [
        ("wen: a", "did you mean when?"),
        ("when: payload > 1", "in braces"),
        ("when: {{ payload }}", "in quotes"),
        ("when: '{{ state }}'", "there is no variable state"),
        ("params: { a: ['{{ paylod }}'] }", "did you mean payload?"),
        ("watch: '{{ payload | flot }}'", "there is no filter flot"),
        ("watch: payload.state", "in braces"),
        ("when: '{{ payload.a }} and {{ payload.b }}'", "one pair of braces"),
        ("if: '{{ previous }}'", "previous is not known yet"),
        ("for: soon", "not a duration"),
        ("for: -5m", "not a duration"),
        ("fire: always", "not change or every"),
        ("severity: high", "info, warning or critical"),
        ("id: x", "only once"),
        ("variables: { topic: 1 }", "a variable topic already"),
        ("entity: Kitchen window", "not an entity id"),
        ("max_subjects: 0", "from 1 to"),
    ] {
        let text = format!("- {{ mqtt: good, message_key: a }}\n- mqtt: a\n  message_key: a\n  {line}");
        let (book, faults) = Rulebook::parse(&[File::new("r.yaml", text)]);
        let fault = faults[0].to_string();
        assert!(fault.starts_with("r.yaml:4:") && fault.contains(cause), "{line}: {fault}");
        assert_eq!(book.rules.len(), usize::from(cause != "in quotes"), "{line}");
    }
    for (text, cause) in [
        ("mqtt: a/#/b\nmessage_key: a", "not a topic"),
        ("mqtt: a\nhook: true\nmessage_key: a", "one source"),
        ("mqtt: a", "needs a message_key"),
        ("preset: zigbee", "there are alertmanager, frigate"),
        ("preset: home_assistant\nentites: []", "did you mean entities?"),
        ("preset: home_assistant\ndevice_classes: leak", "not one of moisture"),
        ("preset: home_assistant\nlow_battery: low", "must be a number"),
    ] {
        let fault = Rulebook::parse(&[File::new("r.yaml", text)]).1[0].to_string();
        assert!(fault.contains(cause), "{text}: {fault}");
    }
}

/// An engine and what it has stored.
struct Process {
    engine: Engine,
    book: Arc<Rulebook>,
    stored: Vec<RuleState>,
    now: Now,
    told: Vec<String>,
    writes: usize,
}

impl Process {
    fn new(yaml: &str) -> Self {
        let (book, now) =
            (Arc::new(book(yaml)), Now { date: "2027-01-06T12:00:00Z".parse().unwrap(), ..Now::read() });
        Self {
            engine: Engine::new(book.clone(), Vec::new(), now),
            book,
            stored: Vec::new(),
            now,
            told: Vec::new(),
            writes: 0,
        }
    }

    fn save(&mut self) {
        let Some((events, states)) = self.engine.unsaved() else { return };
        self.told.extend(events.iter().map(|event| {
            format!("{} {:?}", event.word("occurred_at").unwrap(), event.descriptor().params())
        }));
        for state in states {
            self.stored.retain(|old| (&old.rule, &old.subject) != (&state.rule, &state.subject));
            self.stored.extend(Some(state).filter(|state| state.json.is_some()));
            self.writes += 1;
        }
        self.engine.mark_saved();
    }

    fn take(&mut self, topic: &str, payload: u32) {
        self.engine.take(
            &Input::message(topic, payload.to_string().as_bytes(), false).unwrap(),
            self.now,
            &mut drop,
        );
        self.save();
    }

    fn pass(&mut self, seconds: u64, absent: &[Kind]) {
        let time = Duration::from_secs(seconds);
        self.now = Now { date: self.now.date + time, tick: self.now.tick + time };
        self.engine.fire_timers(self.now, absent, &mut drop);
        self.save();
    }

    fn restart(&mut self) {
        self.engine = Engine::new(self.book.clone(), self.stored.clone(), self.now);
    }
}

const WASHER: &str = "mqtt: +\nmessage_key: a\narmed_by: '{{ payload > 50 }}'\nwhen: '{{ payload < 5 }}'\nfor: 2m\ncooldown: 5m\n\
                      params: { all: '{{ [topic, elapsed, waited] }}' }";

#[test]
fn telemetry_writes_nothing_and_a_wait_ends_only_while_its_source_is_there() {
    let mut process = Process::new(WASHER);
    (60..900).for_each(|power| process.take("a", power));
    (0..5).for_each(|power| process.take("a", power));
    assert_eq!(process.writes, 2);
    process.pass(600, &[Kind::Mqtt]);
    assert_eq!(process.told.len(), 0);
    process.pass(0, &[]);
    assert!(process.told[0].contains(r#"["a",0.0,600]"#), "{:?}", process.told);
}

#[test]
fn a_full_rule_forgets_the_longest_silent_and_an_edited_one_all() {
    let mut process = Process::new("mqtt: +\nmessage_key: a\nwatch: '{{ payload }}'\nmax_subjects: 10");
    for subject in 0..100 {
        process.take("steady", 0);
        process.take(&subject.to_string(), 0);
    }
    assert_eq!(process.stored.len(), 10);
    process.take("steady", 1);
    assert_eq!(process.told.len(), 1);

    process.engine.set_book(Arc::new(book("mqtt: +\nmessage_key: a\nwatch: '{{ -payload }}'")));
    process.take("steady", 1);
    assert_eq!((process.stored.len(), process.told.len()), (1, 1));
}

#[test]
fn a_wait_ends_with_its_rule_or_its_entity_and_passes_to_no_other() {
    let rule = |topic| format!("- {{ mqtt: {topic}, message_key: a, when: '{{{{ payload }}}}', for: 1m }}\n");
    let mut process = Process::new(&(rule("door") + &rule("cellar")));
    [0, 1].into_iter().for_each(|payload| process.take("door", payload));
    process.engine.set_book(Arc::new(book(&rule("cellar"))));
    process.pass(3600, &[]);
    assert_eq!(process.told, [""; 0]);

    let preset = |entities| format!("preset: home_assistant\nfor: 1m\nentities: [{entities}]");
    let mut process = Process::new(&preset("cover.a, cover.b"));
    let attributes = json!({ "device_class": "door" });
    for (id, state) in
        [("cover.a", "closed"), ("cover.b", "closed"), ("cover.a", "open"), ("cover.b", "open")]
    {
        let entity = EntityState {
            id,
            state,
            attributes: attributes.as_object().unwrap(),
            sighting: Sighting::Live,
            at: None,
        };
        process.engine.take(&Input::entity(entity), process.now, &mut drop);
    }
    process.engine.set_book(Arc::new(book(&preset("cover.b"))));
    process.pass(3600, &[]);
    assert!(matches!(&process.told[..], [told] if told.contains("cover.b")), "{:?}", process.told);
}

#[test]
fn entries_that_a_crash_left_unacknowledged_are_not_taken_twice() {
    let mut process = Process::new("stream: s\nmessage_key: a\nwatch: '{{ fields.a }}'\ncooldown: 1m");
    for (is_read_again, words, told) in
        [(false, &["hold", "hold", "sell"][..], 2), (true, &["hold", "hold", "sell", "buy"], 3)]
    {
        for (count, word) in words.iter().enumerate() {
            let fields = [("a".to_owned(), json!(word))].into_iter().collect();
            process.engine.take(
                &Input::entry("s", &format!("5-{count}"), is_read_again, fields, ().into()),
                process.now,
                &mut drop,
            );
        }
        process.save();
        assert_eq!(process.told.len(), told);
        process.restart();
    }
}

#[test]
fn a_state_of_format_1_is_read_whole() {
    let stored = r#"{"holds":true,"value":"a","since":1,"armed_at":2,"fired_at":3,"fired_for":"a","retained":"d","waiting":{"topic":"a"},"history":["b","c"]}"#;
    assert_eq!(
        serde_json::to_string(&serde_json::from_str::<state::State>(stored).unwrap()).unwrap(),
        stored
    );
    assert_eq!(&*book(WASHER).rules[0].key, "r afddeac6f7d1");
    assert_eq!(&*book("preset: home_assistant").rules[0].key, "r e6c85a11063d");
}

#[test]
fn each_outcome_is_in_the_manual() {
    for reason in Reason::ALL {
        assert!(include_str!("../../docs/rules.md").contains(&format!("`{}`", reason.code())), "{reason:?}");
        assert!(
            include_str!("../../locales/en/rule.ftl").contains(&format!("rule-{} =", reason.code())),
            "{reason:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 100, failure_persistence: None, ..Default::default() })]

    #[test]
    fn restarts_change_nothing_that_is_told(
        steps in prop::collection::vec(("[ab]", prop::sample::select(&[0, 2, 20, 400][..]), 0..200_u64, any::<bool>()), 0..60),
    ) {
        let (mut steady, mut shaky) = (Process::new(WASHER), Process::new(WASHER));
        for (topic, power, seconds, restarts) in steps {
            if restarts {
                shaky.restart();
            }
            for process in [&mut steady, &mut shaky] {
                process.pass(seconds, &[]);
                process.take(&topic, power);
            }
        }
        prop_assert_eq!((steady.told, steady.stored), (shaky.told, shaky.stored));
    }
}
