//! Our device in Home Assistant, and its entities. They read the topics that we publish anyway.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::topics::Topics;
use crate::{
    model::{Descriptor, Locale, Severity},
    narrate::Narrator,
    people::Household,
};

const MOST_RETIRED: usize = 200;
/// A longer state becomes `unknown`.
const STATE_TEMPLATE: &str = "{{ value_json.narration.text | truncate(255, true, '…', 0) }}";
/// Output is at least once, and an empty render fires nothing. The time lets a new log's low `seq` through.
const IS_REPEAT: &str = "this.attributes.seq is defined and value_json.seq <= this.attributes.seq \
    and as_datetime(value_json.occurred_at) <= as_datetime(this.attributes.occurred_at)";
const ATTRIBUTES: &str = "'text': told.text, 'title': told.title, 'speech': told.speech, 'locale': told.locale, \
    'message_key': event.message_key, 'params': event.get('params') or {}, 'severity': event.severity, \
    'subject': event.get('subject'), 'image': event.get('image'), 'replaces': event.get('replaces'), \
    'id': event.id, 'seq': event.seq, 'occurred_at': event.occurred_at";

/// What Home Assistant has been told. It is kept in the store, as JSON.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Announced {
    /// Each entity's platform, by its key.
    entities: BTreeMap<String, String>,
    /// Removed again until Home Assistant's next birth, since it may have been away for the first time.
    retired: Vec<(String, String)>,
}

impl Announced {
    pub fn forget_retired(&mut self) {
        self.retired.clear();
    }
}

struct Entity {
    platform: &'static str,
    /// Also its entity id, after `iris_`.
    key: String,
    name: String,
    fields: Value,
}

pub struct Device<'a> {
    pub topics: &'a Topics,
    pub narrator: &'a Narrator,
    pub household: &'a Household,
}

impl Device<'_> {
    /// The discovery message, and what it announces.
    pub fn describe(&self, earlier: &Announced) -> (String, Announced) {
        let entities = self.entities();
        let present: BTreeMap<_, _> =
            entities.iter().map(|entity| (entity.key.clone(), entity.platform.into())).collect();
        let known = earlier.retired.iter().cloned().chain(earlier.entities.clone());
        let mut retired: Vec<_> = known.filter(|(key, _)| !present.contains_key(key)).collect();
        retired.drain(..retired.len().saturating_sub(MOST_RETIRED));

        let removals = retired.iter().map(|(key, platform)| (key.clone(), json!({ "platform": platform })));
        (self.message(entities, removals.collect()), Announced { entities: present, retired })
    }

    /// A message that brings the retired entities back. Home Assistant removes only what it has discovered since
    /// its start, so this goes just before their removal.
    pub fn revive(&self, announced: &Announced) -> Option<String> {
        let topic = format!("{}/retired", self.topics.status);
        let retired = announced.retired.iter().filter_map(|(key, platform)| {
            let (platform, fields) = match platform.as_str() {
                "event" => ("event", json!({ "state_topic": topic, "event_types": Severity::ALL })),
                "sensor" => ("sensor", json!({ "state_topic": topic })),
                "select" => ("select", json!({ "command_topic": topic, "options": [] })),
                _ => return None,
            };
            Some(Entity { platform, key: key.clone(), name: key.clone(), fields })
        });
        let entities = self.entities().into_iter().chain(retired);
        (!announced.retired.is_empty()).then(|| self.message(entities.collect(), BTreeMap::new()))
    }

    fn message(&self, entities: Vec<Entity>, mut components: BTreeMap<String, Value>) -> String {
        let id = &self.topics.device_id;
        for Entity { platform, key, name, mut fields } in entities {
            fields["platform"] = platform.into();
            fields["name"] = name.into();
            fields["unique_id"] = format!("{id}_{key}").into();
            fields["default_entity_id"] = format!("{platform}.iris_{}", key.replace(['-', ' '], "_")).into();
            components.insert(key, fields);
        }
        let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
        let message = json!({
            "device": { "identifiers": [id], "name": "IRIS Narrator", "model": name, "sw_version": version },
            "origin": { "name": name, "sw_version": version },
            "availability_topic": self.topics.status,
            "qos": 1,
            "components": components,
        });
        message.to_string()
    }

    fn entities(&self) -> Vec<Entity> {
        let languages = self.narrator.languages();
        let of_languages = languages.iter().flat_map(|reader| self.of_language(reader.locale()));
        of_languages.chain(self.selects()).chain([self.say()]).chain(self.diagnostics()).collect()
    }

    fn entity(&self, platform: &'static str, kind: &str, of: Option<(&str, &str)>, fields: Value) -> Entity {
        let key = of.map_or_else(|| kind.into(), |(id, _)| format!("{kind}_{}", id.to_lowercase()));
        let name = Descriptor::new(&format!("entity.{kind}"), &json!({ "name": of.map(|(_, name)| name) }))
            .and_then(|descriptor| self.narrator.say(&descriptor, &self.narrator.reader([])));
        Entity { platform, name: name.map_or_else(|_| key.clone(), |name| name.text), key, fields }
    }

    fn of_language(&self, locale: &Locale) -> [Entity; 2] {
        let template = |more| {
            format!(
                "{{% set event = value_json %}}{{% set told = event.narration %}}{{{{ {{ {more}{ATTRIBUTES} }} | to_json }}}}"
            )
        };
        let narration = json!({
            "state_topic": self.topics.narrations(locale),
            "event_types": Severity::ALL,
            "value_template": format!("{{% if not ({IS_REPEAT}) %}}{}{{% endif %}}", template("'event_type': event.severity, ")),
            "icon": "mdi:bullhorn",
        });
        let last = json!({
            "state_topic": self.topics.last(locale),
            "value_template": STATE_TEMPLATE,
            "json_attributes_topic": self.topics.last(locale),
            "json_attributes_template": template(""),
            "icon": "mdi:message-text",
        });
        let of = Some((locale.as_str(), locale.as_str()));
        [self.entity("event", "narration", of, narration), self.entity("sensor", "last", of, last)]
    }

    fn selects(&self) -> impl Iterator<Item = Entity> {
        self.household.members.iter().map(|(id, member)| {
            let mut options = self.narrator.locales();
            options.insert(member.reader.locale().clone());
            let fields = json!({
                "state_topic": self.topics.language(id),
                "command_topic": self.topics.language_command(id),
                "options": options,
                "entity_category": "config",
                "icon": "mdi:translate",
            });
            self.entity("select", "language", Some((id, member.person.name.as_ref().unwrap_or(id))), fields)
        })
    }

    /// What is typed in Home Assistant is in the instance's language, which `iris/say` has no way to state.
    fn say(&self) -> Entity {
        let language = self.narrator.language();
        let event = format!(
            "{{ 'message_key': 'text.plain', 'free_text': {{ 'text': value }}, 'source_locale': '{language}' }}"
        );
        let fields = json!({ "command_topic": self.topics.events, "command_template": format!("{{{{ {event} | to_json }}}}") });
        self.entity("notify", "say", None, fields)
    }

    fn diagnostics(&self) -> [Entity; 3] {
        let reading = |platform, kind, value: &str, mut fields: Value| {
            fields["state_topic"] = self.topics.diagnostics.as_str().into();
            fields["value_template"] = format!("{{{{ {value} }}}}").into();
            fields["entity_category"] = "diagnostic".into();
            self.entity(platform, kind, None, fields)
        };
        let problem = json!({ "device_class": "problem", "json_attributes_topic": self.topics.diagnostics });
        [
            reading(
                "binary_sensor",
                "problem",
                "'ON' if value_json.config_faults or value_json.troubles else 'OFF'",
                problem,
            ),
            reading(
                "sensor",
                "config_faults",
                "value_json.config_faults",
                json!({ "icon": "mdi:file-alert" }),
            ),
            reading("sensor", "held", "value_json.held", json!({ "icon": "mdi:tray-full" })),
        ]
    }
}
