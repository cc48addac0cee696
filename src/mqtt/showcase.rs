//! The retained topics that describe us, kept as they should be: discovery, people's languages and diagnostics.

use std::collections::BTreeMap;

use serde_json::json;

use super::{
    Bridge,
    discovery::{Announced, Device},
    message::{Kind, Message},
};
use crate::store::{Store, StoreError};

const KEPT: &str = "mqtt-showcase";

/// What is on the broker, or was meant to be. Kept in the store, so that a later run can clear it.
#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Shown {
    announced: Announced,
    topics: Vec<String>,
}

impl Shown {
    pub async fn load(store: &Store) -> Result<Self, StoreError> {
        Ok(store.kept(KEPT).await?.unwrap_or_default())
    }
}

pub struct Showcase<'a> {
    bridge: &'a Bridge,
    /// As queued for the broker, by topic.
    payloads: BTreeMap<String, String>,
    follows_birth: bool,
}

impl<'a> Showcase<'a> {
    pub fn new(bridge: &'a Bridge) -> Self {
        Self { bridge, payloads: BTreeMap::new(), follows_birth: false }
    }

    /// For a broker or a Home Assistant that has started anew.
    pub fn forget(&mut self) {
        self.payloads.clear();
    }

    /// Home Assistant listens now, so it can be made to drop what was retired while it did not.
    pub fn note_birth(&mut self) {
        self.follows_birth = true;
    }

    /// What differs from what was last queued.
    pub fn changes(&mut self) -> Vec<Message> {
        let Bridge { topics, narrator, people, metrics, shown, .. } = self.bridge;
        let (household, earlier) = (people.household(), shown.borrow().clone());
        let (mut wanted, mut announced) = (BTreeMap::new(), Announced::default());
        let mut revival = None;
        if let Some(topic) = &topics.discovery {
            let device = Device { topics, narrator, household: &household };
            let description;
            (description, announced) = device.describe(&earlier.announced);
            if std::mem::take(&mut self.follows_birth) {
                revival = device.revive(&announced).map(|message| (topic.clone(), message));
                announced.forget_retired();
            }
            let languages = household
                .members
                .iter()
                .map(|(id, member)| (topics.language(id), member.reader.locale().to_string()));
            let targets = people.targets(&household, None);
            let troubles: BTreeMap<_, _> = targets
                .iter()
                .filter_map(|account| Some((&account.target, account.trouble.as_ref()?)))
                .map(|(target, (fate, detail))| {
                    (target, detail.as_deref().unwrap_or(fate.status_and_reason().1))
                })
                .collect();
            let held: u64 = targets.iter().map(|account| account.held).sum();
            let diagnostics =
                json!({ "config_faults": metrics.config_faults.get(), "held": held, "troubles": troubles });
            wanted.extend(languages.chain([
                (topics.diagnostics.clone(), diagnostics.to_string()),
                (topic.clone(), description),
            ]));
        }
        let latest = Shown { announced, topics: wanted.keys().cloned().collect() };
        let cleared = earlier.topics.iter().filter(|topic| !latest.topics.contains(topic));
        // An empty payload clears a topic. That comes first, so that an old device frees its entity ids for the new one.
        let all = cleared.map(|topic| (topic.clone(), String::new())).chain(wanted.clone());
        let changed: Vec<_> =
            all.filter(|(topic, payload)| self.payloads.get(topic) != Some(payload)).collect();
        self.payloads = wanted;
        shown.send_if_modified(|shown| std::mem::replace(shown, latest) != *shown);
        revival
            .into_iter()
            .chain(changed)
            .map(|(topic, payload)| Message { kind: Kind::Retained, topic, payload: payload.into() })
            .collect()
    }
}

/// Never ends.
pub async fn keep_saved(bridge: &Bridge) {
    let mut shown = bridge.shown.subscribe();
    while shown.changed().await.is_ok() {
        let latest = shown.borrow_and_update().clone();
        if let Err(error) = bridge.narrator.store().keep(KEPT, &latest).await {
            tracing::warn!(
                "cannot keep what Home Assistant was told, so stale entities may stay there: {error}"
            );
        }
    }
}
