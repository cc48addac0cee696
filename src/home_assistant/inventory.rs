//! Home Assistant's persons, targets and entities, from its states and registries.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::{
    push::{Device, action_of},
    session::{Failure, Session},
};
use crate::people::{Inventory, Named, Resident, SpeechEngine, Thing};

/// `notify.notify` is whichever action came first, and the others are no targets.
const NO_TARGETS: [&str; 3] = ["notify.send_message", "notify.notify", "notify.iris_say"];

#[derive(Deserialize)]
struct State {
    entity_id: String,
    attributes: Attributes,
}

/// Any integration may put anything in them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Attributes {
    friendly_name: Value,
    device_class: Value,
    icon: Value,
    device_trackers: Value,
}

#[derive(Deserialize)]
struct Registry {
    entities: Vec<Registered>,
}

#[derive(Deserialize)]
struct Registered {
    #[serde(rename = "ei")]
    id: String,
    #[serde(rename = "pl")]
    platform: String,
    #[serde(rename = "ai")]
    area: Option<String>,
    #[serde(rename = "di")]
    device: Option<String>,
}

#[derive(Deserialize)]
struct Area {
    area_id: String,
    name: String,
}

#[derive(Default, Deserialize)]
struct Engines {
    providers: Vec<Engine>,
}

#[derive(Deserialize)]
struct Engine {
    engine_id: String,
    supported_languages: Option<Vec<String>>,
}

pub async fn take(session: &Session) -> Result<Inventory, Failure> {
    let question = |kind: &str| json!({ "type": kind });
    let mut states: Vec<State> = session.ask(question("get_states")).await?;
    let Registry { entities } = session.ask(question("config/entity_registry/list_for_display")).await?;
    let devices: Vec<Device> = session.ask(question("config/device_registry/list")).await?;
    let areas: Vec<Area> = session.ask(question("config/area_registry/list")).await?;
    let mut actions: BTreeMap<String, BTreeMap<String, IgnoredAny>> =
        session.ask(question("get_services")).await?;
    // A home with no speech has no such command.
    let Engines { providers } = session.ask(question("tts/engine/list")).await.unwrap_or_default();

    let registered: BTreeMap<_, _> = entities.iter().map(|entity| (&*entity.id, entity)).collect();
    let devices: BTreeMap<_, _> = devices.iter().map(|device| (&*device.id, device)).collect();
    let device_of = |id: &str| devices.get(registered.get(id)?.device.as_deref()?).copied();
    let mut phones = BTreeMap::new();
    for phone in devices.values().filter(|device| device.is_phone()) {
        phones.insert(
            &*phone.id,
            Named { id: action_of(session, phone).await?, name: phone.name.clone().unwrap_or_default() },
        );
    }

    let mut inventory = Inventory::default();
    for action in actions.remove("notify").unwrap_or_default().into_keys() {
        let id = format!("notify.{action}");
        let name = phones.values().find(|phone| phone.id == id).map_or(action, |phone| phone.name.clone());
        inventory.notify.push(Named { id, name });
    }
    states.sort_by(|a, b| a.entity_id.cmp(&b.entity_id));
    for State { entity_id: id, attributes } in states {
        let (entry, (domain, object)) = (registered.get(&*id), id.split_once('.').unwrap_or_default());
        let name = attributes.friendly_name.as_str().unwrap_or(&id).to_owned();
        let named = || Named { id: id.clone(), name: name.clone() };
        match domain {
            // A phone is listed by its action.
            "notify" if entry.is_none_or(|entry| entry.platform != "mobile_app") => {
                inventory.notify.push(named())
            }
            "media_player" => inventory.players.push(named()),
            "tts" => {
                let languages = providers
                    .iter()
                    .find(|engine| engine.engine_id == id)
                    .and_then(|engine| engine.supported_languages.clone());
                inventory.voices.push(SpeechEngine {
                    id: id.clone(),
                    name: name.clone(),
                    languages: languages.unwrap_or_default(),
                });
            }
            "person" => {
                let trackers =
                    attributes.device_trackers.as_array().into_iter().flatten().filter_map(Value::as_str);
                let notify = trackers
                    .filter_map(|tracker| Some(phones.get(&*device_of(tracker)?.id)?.id.clone()))
                    .collect();
                inventory.persons.push(Resident { id: object.into(), name: name.clone(), notify });
            }
            _ => {}
        }
        let area_id =
            entry.and_then(|entry| entry.area.as_ref()).or_else(|| device_of(&id)?.area_id.as_ref());
        let area = areas.iter().find(|area| Some(&area.area_id) == area_id).map(|area| area.name.clone());
        inventory.entities.push(Thing {
            id,
            name,
            device_class: attributes.device_class.as_str().map(Into::into),
            icon: attributes.icon.as_str().map(Into::into),
            area,
        });
    }
    inventory.notify.retain(|target| !NO_TARGETS.contains(&&*target.id));
    Ok(inventory)
}
