use serde_json::{Value as Json, json};

use super::*;

fn scope(definitions: &Json) -> Arc<Scope> {
    let payload = json!({ "decision": "BUY", "n": 0, "level": "0.07", "zone": "1", "gone": null, "state": "unavailable" });
    let definitions = definitions.as_object().into_iter().flatten();
    let definitions = definitions.map(|(name, json)| (name.clone(), Tree::parse(json).unwrap())).collect();
    Scope::new(vec![("p", to_value(payload))], Arc::new(definitions))
}

fn evaluate(source: &str, absence: Absence) -> Result<Value, Fault> {
    Template::parse(source, absence)?.evaluate(&scope(&Json::Null))
}

#[test]
fn conditions_read_as_people_mean_them() {
    for (source, expected) in [
        ("{{ p.decision != 'HOLD' }}", true),
        ("{{ p.decision.lower() in ['sell'] }}", false),
        ("{{ p.get('decision') }}", true),
        ("{{ p.absent.deeper == 1 }}", false),
        ("{{ p.n }}", false),
        ("{% if p.n < 1 %}\n yes\n{% endif %}", true),
        ("{% if p.n < 1 %}False{% endif %}", false),
        ("{{ p.level < 0.1 }}", true),
        ("{{ p.level > 0.5 }}", false),
        ("{{ p.zone == '1' and p.level | float < 1 }}", true),
        ("{{ p.gone is none }}", true),
        ("{{ p.level > 30 and p.zone == '1' }}", false),
        ("{{ p.n == '0' and p.zone == 1 and p.zone != '01' and p.absent != 1 }}", true),
        ("{{ p.decision > 5 or p.absent > 5 or p.absent < 5 }}", false),
        ("{{-0<p.level<=0.07-}}", true),
        ("{{ not(p.zone*2>3)and 2 * p.zone - -1 == 3 }}", true),
        ("{{ 'a' < 'b' and [p.zone > 0][0] and {'a': p.zone >= 1}.a and p.gone is not defined }}", true),
        ("{% for x in [1, 9] if x > p.zone %}{% set y = x > 8 %}{{ y }}{% endfor %}", true),
    ] {
        assert_eq!(evaluate(source, Absence::IsFalse).map(|value| is_true(&value)), Ok(expected), "{source}");
    }
}

#[test]
fn what_a_machine_does_not_know_is_neither_true_nor_false() {
    for source in [
        "{{ p.decision > 5 }}",
        "{{ '' < 5 }}",
        "{{ 'nan' | float > 5 }}",
        "{{ p.gone != 0 }}",
        "{{ p.gone == false }}",
        "{{ not p.absent }}",
        "{{ p.state != 'on' }}",
        "{{ p.gone | float < 5 }}",
    ] {
        assert!(matches!(evaluate(source, Absence::IsUnknown), Err(Fault::Unknown(_))), "{source}");
    }
}

#[test]
fn a_lone_expression_keeps_its_type_and_a_payload_its_nulls() {
    let tree = json!({
        "sum": " {{ p.n + 1 }} ", "text": "{{ p.n }} {{ p.n }}", "braces": "{{ {'a': {'b': '}} |x'}} }}", "twice": "{{ double }}",
        "rest": "{{ p | omit('decision', 'n', 'level', 'zone') }}", "left_out": "{{ p.gone / 100 }}", "cycle": ["{{ a }}", 1],
        "room": "{{ p.zone if p.level > 0 }}",
    });
    let scope = scope(&json!({ "double": "{{ half * 2 }}", "half": 21, "a": "{{ b }}", "b": "{{ a }}" }));
    let expected = json!({
        "sum": 1, "text": "0 0", "braces": { "a": { "b": "}} |x" } }, "twice": 42,
        "rest": { "gone": null, "state": "unavailable" }, "cycle": [1], "room": "1",
    });
    assert_eq!(to_json(&Tree::parse(&tree).unwrap().evaluate(&scope).unwrap()), Some(expected));
}

#[test]
fn each_fault_is_named_and_time_and_output_are_bounded() {
    for (source, cause) in [
        ("{{ p. }}", "syntax error"),
        ("{{ p is not match('a') }}", "there is no test match"),
        ("a | b {{ p.n | flot }}", "there is no filter flot"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "fuel"),
        (
            "{% set s = namespace(t='xxxx') %}{% for a in range(40) %}{% set s.t = s.t ~ s.t %}{% endfor %}",
            "fuel",
        ),
        ("a {{ 'x' * 70000 }}", "write"),
        ("{{ fail('no ' ~ p.n) }}", "no 0"),
    ] {
        let error = evaluate(source, Absence::IsUnknown).unwrap_err().to_string();
        assert!(error.contains(cause), "{source}: {error}");
    }
    let vast = evaluate("{{ [[range(999)] * 999] * 999 }}", Absence::IsUnknown);
    assert_eq!(vast.ok().and_then(|value| to_json(&value)), None);
}
