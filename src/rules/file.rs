//! `rules/<name>.yaml`: a rule, a preset, or a list of those.

use std::{collections::BTreeMap, sync::Arc};

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};
use sha2::{Digest, Sha256};
use wildmatch::WildMatch;

use super::{
    Kind, Rule, event,
    fields::{Fields, Written},
    preset,
    rule::VARIABLES,
    source::Source,
    state::Timing,
};
use crate::{
    config::{Diagnostic, File, one_or_many},
    format::is_entity_id,
    model::{Problem, TopicFilter},
    template::{Definitions, Tree, check_names, to_json},
};

const MOST_SUBJECTS: usize = 10_000;
const SETTINGS: [&str; 6] = ["name", "enabled", "fire", "for", "cooldown", "max_subjects"];
const SOURCES: [&str; 5] = ["mqtt", "entity", "device_class", "hook", "stream"];
/// What a subject's state means depends on these.
const STATEFUL: [&str; 7] = ["variables", "each", "if", "subject", "armed_by", "when", "watch"];

#[derive(Deserialize)]
struct Entries(#[serde(deserialize_with = "one_or_many")] Vec<Written>);

/// A faulty rule is reported and left out, and the rest of its file is used.
pub fn parse(file: &File, diagnostics: &mut Vec<Diagnostic>) -> Vec<Rule> {
    let entries = file.yaml::<Entries>().map_err(|fault| diagnostics.push(fault)).ok().flatten();
    let entries = entries.map(|entries| entries.0).unwrap_or_default();
    let (has_several, mut rules) = (entries.len() > 1, Vec::new());
    for (place, written) in (1..).zip(entries) {
        let fields = Fields { file, written, preset: None };
        let all =
            if fields.written.0.contains_key("preset") { preset::expand(&fields) } else { Ok(vec![fields]) };
        let built = all
            .and_then(|all| all.iter().map(|fields| build(fields, has_several.then_some(place))).collect());
        rules.extend(
            built
                .map_err(|fault| diagnostics.push(fault))
                .unwrap_or_else(|()| Vec::new())
                .into_iter()
                .flatten(),
        );
    }
    rules
}

fn build(fields: &Fields<'_>, place: Option<usize>) -> Result<Option<Rule>, Diagnostic> {
    fields
        .refuse_others(&[&SETTINGS[..], &SOURCES, &STATEFUL, &["at_first_sight"], &event::FIELDS].concat())?;
    if fields.is_on("enabled")? == Some(false) {
        return Ok(None);
    }
    let (stem, source) = (fields.file.stem(), source(fields)?);
    let variables = variables(fields, source.kind())?;
    let reads_previous = check_variables(fields, source.kind(), &variables)?;
    let (timing, watch, takes_first_values) = timing(fields, source.kind())?;

    let own_name = fields.json("name").map(|name| name.as_str().map_or_else(|| name.to_string(), Into::into));
    let name = own_name
        .clone()
        .or(place.map(|place| place.to_string()))
        .map_or_else(|| stem.clone(), |own| format!("{stem}/{own}"));
    // A preset's states outlive a change of its other options, and an upgrade.
    let meaning = match fields.preset {
        Some(_) => json!([
            own_name,
            fields.json("subject"),
            (source.kind() == Kind::Mqtt).then(|| source.addresses())
        ]),
        None => json!([
            own_name,
            fields.json("message_key"),
            SOURCES.map(|field| fields.json(field)),
            STATEFUL.map(|field| fields.json(field))
        ]),
    };
    let most_subjects =
        fields.setting("max_subjects")?.map_or(Some(MOST_SUBJECTS), |count| count.as_u64()?.try_into().ok());
    Ok(Some(Rule {
        key: format!("{stem} {}", hex::encode(&Sha256::digest(meaning.to_string())[..6])).into(),
        name,
        path: fields.file.path.clone(),
        is_preset: fields.preset.is_some(),
        source,
        variables,
        each: fields.tree("each")?,
        only_if: fields.condition("if")?,
        subject: fields.tree("subject")?,
        armed_by: fields.condition("armed_by")?,
        when: fields.condition("when")?,
        watch,
        at_first_sight: fields.condition("at_first_sight")?,
        timing,
        takes_first_values,
        reads_previous,
        most_subjects: most_subjects
            .filter(|count| (1..=10 * MOST_SUBJECTS).contains(count))
            .ok_or_else(|| fields.fault("max_subjects", "max_subjects is a whole number from 1 to 100000"))?,
        event: event_fields(fields)?,
    }))
}

fn source(fields: &Fields<'_>) -> Result<Source, Diagnostic> {
    let entity = |id: &str| {
        let id = id.to_lowercase();
        (id == "*" || is_entity_id(&id.replace('*', "a"))).then(|| WildMatch::new(&id))
    };
    let word = |word: &str| Some(word.to_owned()).filter(|word| !word.is_empty());
    let filters = fields.words(
        "mqtt",
        "a topic, in which + and a last # stand for whole levels",
        TopicFilter::parse,
    )?;
    let ids = fields.words("entity", "an entity id, such as binary_sensor.front_door", entity)?;
    let classes = fields.words("device_class", "a device class", |class| word(&class.to_lowercase()))?;
    let streams = fields.words("stream", "a stream's name", word)?;
    let sources = [
        (!filters.is_empty()).then_some(Source::Mqtt(filters)),
        (!ids.is_empty() || !classes.is_empty()).then_some(Source::Entity { ids, classes }),
        (fields.is_on("hook")? == Some(true)).then(|| Source::Hook(fields.file.stem())),
        (!streams.is_empty()).then_some(Source::Stream(streams)),
    ];
    let [source] = <[_; 1]>::try_from(Vec::from_iter(sources.into_iter().flatten())).map_err(|_| {
        fields.fault("", "a rule has one source: mqtt, entity, hook or stream. Or name a preset")
    })?;
    Ok(source)
}

fn variables(fields: &Fields<'_>, kind: Kind) -> Result<Definitions, Diagnostic> {
    let fault = |message: String| fields.fault("variables", format!("variables: {message}"));
    let mut definitions = BTreeMap::new();
    let Some(json) = fields.json("variables") else { return Ok(definitions.into()) };
    for (name, json) in json.as_object().ok_or_else(|| fault("expected `name: value` pairs".into()))? {
        if kind.variables().iter().chain(&VARIABLES).any(|given| given == name) {
            return Err(fault(format!("there is a variable {name} already")));
        }
        // The user's options are data, whatever braces they hold.
        let is_data = fields.preset.is_some() && name == "options";
        let tree = if is_data { Ok(Tree::constant(json.clone())) } else { Tree::parse(json) };
        definitions.insert(name.clone(), tree.map_err(|cause| fault(format!("{name}: {cause}")))?);
    }
    Ok(Arc::new(definitions))
}

/// Gives whether any template reads `previous`.
fn check_variables(fields: &Fields<'_>, kind: Kind, definitions: &Definitions) -> Result<bool, Diagnostic> {
    let given = kind.variables().iter().chain(&VARIABLES).copied();
    let known: Vec<_> = given.chain(definitions.keys().map(String::as_str)).collect();
    let mut reads_previous = false;
    for name in
        fields.written.0.keys().filter(|name| !SETTINGS.iter().chain(&SOURCES).any(|setting| setting == name))
    {
        let trees = if name == "variables" {
            definitions.values().cloned().collect()
        } else {
            Vec::from_iter(fields.tree(name)?)
        };
        check_names(trees.iter().flat_map(Tree::uses), &known)
            .map_err(|cause| fields.fault(name, format!("{name}: {cause}")))?;
        let too_early: &[&str] = match name.as_str() {
            "each" => &["item", "previous", "previous_value", "elapsed", "value", "waited"],
            "if" | "subject" => &["previous", "previous_value", "elapsed", "value", "waited"],
            "when" | "watch" => &["value", "waited"],
            _ => &[],
        };
        if let Some(used) = trees.iter().flat_map(Tree::uses).find(|used| too_early.contains(used)) {
            return Err(fields.fault(name, format!("{name}: {used} is not known yet when `{name}` is read")));
        }
        reads_previous |= trees.iter().flat_map(Tree::uses).any(|used| used == "previous");
    }
    Ok(reads_previous)
}

/// With what the rule watches, and whether an entity's first value is news.
fn timing(fields: &Fields<'_>, kind: Kind) -> Result<(Timing, Option<Tree>, bool), Diagnostic> {
    let fire = |word: &str| ["change", "every"].iter().position(|known| word.eq_ignore_ascii_case(known));
    let (hold, mut watch) = (fields.duration("for")?, fields.tree("watch")?);
    if matches!(watch, Some(Tree::Constant(_))) {
        return Err(fields.fault("watch", "watch is a value in braces, such as \"{{ payload.mode }}\""));
    }
    let has_condition = watch.is_some() || fields.json("when").is_some();
    let is_every = match (fields.words("fire", "change or every", fire)?.first(), kind) {
        (Some(choice), _) => *choice == 1,
        (None, _) if hold.is_some() => false,
        (None, Kind::Mqtt) => !has_condition,
        (None, _) => kind != Kind::Entity,
    };
    if is_every && hold.is_some() {
        return Err(
            fields.fault("for", "`for` waits while something stays true, so it cannot go with `fire: every`")
        );
    }
    // An entity repeats its state when an attribute changes, and when it is back from being unavailable.
    let takes_first_values = is_every && kind == Kind::Entity;
    let is_all_same_news = watch.is_none() && is_every;
    if watch.is_none() && (takes_first_values || !is_every && !has_condition) {
        watch = Tree::parse(&format!("{{{{ {} }}}}", kind.variables()[0]).into()).ok();
    }
    let (needs_arming, cooldown) = (fields.json("armed_by").is_some(), fields.duration("cooldown")?);
    Ok((
        Timing {
            is_every: is_every && !takes_first_values,
            watches: watch.is_some(),
            is_all_same_news,
            needs_arming,
            hold,
            cooldown,
        },
        watch,
        takes_first_values,
    ))
}

/// What is no template is checked now, and not when an alert depends on it.
fn event_fields(fields: &Fields<'_>) -> Result<Vec<(&'static str, Tree)>, Diagnostic> {
    if fields.json("message_key").is_none() {
        return Err(fields.fault("", "a rule needs a message_key"));
    }
    let (mut trees, mut constants) = (Vec::new(), Map::from_iter([("message_key".into(), Json::from("a"))]));
    for name in event::FIELDS {
        let Some(tree) = fields.tree(name)? else { continue };
        if let Tree::Constant(value) = &tree {
            constants.extend(to_json(value).map(|json| (name.into(), json)));
            let fault = |problem: Problem| fields.fault(name, problem);
            event::parse(&constants, Timestamp::UNIX_EPOCH).map_err(fault)?;
            if name == "id" {
                return Err(
                    fields.fault(name, "with an id that is no template, the rule would fire only once")
                );
            }
        }
        trees.push((name, tree));
    }
    Ok(trees)
}
