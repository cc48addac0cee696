//! Home Assistant's entities: their states for the rules, and their names for the catalog.

use std::sync::Arc;

use foldhash::HashMap;
use serde_json::{Map, Value, json};

use super::{
    HomeAssistant,
    changes::{Changes, Difference, State},
    session::{Failure, Session},
};
use crate::{
    catalog::FriendlyNames,
    model::parse_instant,
    narrate::Narrator,
    retry::Retry,
    rules::{EntityState, Input, Kind, Rulebook, Rules, Sighting},
};

const KEPT_NAMES: &str = "home-assistant-names";
/// The changes of a burst share a commit.
const BATCH: usize = 256;
/// Those of ours that have no narration in their attributes.
const OWN_ENTITIES: [&str; 3] =
    ["binary_sensor.iris_problem", "sensor.iris_config_faults", "sensor.iris_held"];

impl HomeAssistant {
    /// Never ends. Each subscription starts with every state, which is how a change that we missed is noticed.
    pub async fn follow_entities(self, rules: Arc<Rules>, narrator: Arc<Narrator>) {
        if let Ok(Some(names)) = narrator.store().kept(KEPT_NAMES).await {
            narrator.set_friendly_names(names);
        }
        let (mut books, mut retry) = (rules.watch_book(), Retry::default());
        loop {
            let session = self.next_session().await;
            retry.note_connection();
            let book = books.borrow_and_update().clone();
            let mut mirror = Mirror {
                book,
                wanted: HashMap::default(),
                names: FriendlyNames::default(),
                has_new_names: true,
            };
            tokio::select! {
                ended = mirror.follow(&session, &rules, &narrator) => match ended {
                    Err(failure) if session.is_open() => retry.after(format!("cannot follow Home Assistant's entities: {failure}")).await,
                    _ => {}
                },
                _ = books.changed() => {}
            }
        }
    }
}

struct Mirror {
    book: Arc<Rulebook>,
    /// The state and attributes of each entity that a rule wants.
    wanted: HashMap<String, (String, Map<String, Value>)>,
    names: FriendlyNames,
    has_new_names: bool,
}

impl Mirror {
    /// Ends well when an entity has become wanted, whose attributes only a new subscription can give.
    async fn follow(&mut self, session: &Session, rules: &Rules, narrator: &Narrator) -> Result<(), Failure> {
        let mut subscription = session.subscribe(json!({ "type": "subscribe_entities" })).await?;
        let (mut presence, mut inputs) = (None, Vec::new());
        loop {
            let Changes { added, changed, removed } = subscription.next().await?;
            let is_first = presence.is_none();
            if is_first {
                self.report_missing(&added);
            }
            removed.iter().for_each(|id| drop(self.wanted.remove(id)));
            inputs.extend(added.into_iter().filter_map(|(id, state)| self.add(id, &state, is_first)));
            let mut is_outdated = false;
            for (id, difference) in changed {
                let class = self.note_name(&id, &difference.new);
                is_outdated |= class.is_some()
                    && !self.wanted.contains_key(&id)
                    && self.book.wants(Kind::Entity, &id, class.as_deref());
                inputs.extend(self.change(&id, difference));
            }
            if subscription.has_more() && inputs.len() < BATCH && !is_first && !is_outdated {
                continue;
            }
            if std::mem::take(&mut self.has_new_names) {
                narrator.set_friendly_names(self.names.clone());
            }
            rules.take_all(std::mem::take(&mut inputs)).await;
            if is_first {
                presence = Some(rules.presence(Kind::Entity));
                tracing::info!(entities = self.wanted.len(), "rules are following Home Assistant");
                // Only now, since some entities rename themselves all day. The store logs its own faults.
                let _ = narrator.store().keep(KEPT_NAMES, &self.names).await;
            }
            if is_outdated {
                return Ok(());
            }
        }
    }

    fn report_missing(&self, all: &HashMap<String, State>) {
        let named = self
            .book
            .of_kind(Kind::Entity)
            .flat_map(|rule| rule.source.addresses().into_iter().map(|id| (&rule.path, id)));
        let missing: std::collections::BTreeSet<_> =
            named.filter(|(_, id)| !id.contains('*') && !all.contains_key(id)).collect();
        for (path, id) in missing {
            tracing::warn!("{}: Home Assistant has no entity {id}", path.display());
        }
    }

    /// Gives the device class, if `state` has one.
    fn note_name(&mut self, id: &str, state: &State) -> Option<String> {
        let labels = state.labels();
        if let Some(name) = labels.friendly_name.filter(|name| self.names.get(id) != Some(name)) {
            self.names.insert(id.into(), name);
            self.has_new_names = true;
        }
        labels.device_class
    }

    fn add(&mut self, id: String, state: &State, is_catching_up: bool) -> Option<Input> {
        let class = self.note_name(&id, state);
        if !self.book.wants(Kind::Entity, &id, class.as_deref()) {
            return None;
        }
        let (value, attributes) =
            self.wanted.entry(id.clone()).insert_entry((state.value.clone()?, state.attributes())).into_mut();
        // Otherwise our own clock, which need not agree with Home Assistant's.
        let at = state
            .last_changed
            .filter(|_| is_catching_up)
            .and_then(|seconds| parse_instant(&seconds.to_string()));
        input(EntityState { id: &id, state: value, attributes, sighting: Sighting::Live, at })
    }

    fn change(&mut self, id: &str, Difference { new, gone }: Difference) -> Option<Input> {
        let (state, attributes) = self.wanted.get_mut(id)?;
        let sighting = if state == "unknown" { Sighting::FirstValue } else { Sighting::Live };
        attributes.retain(|name, _| !gone.attributes.contains(name));
        attributes.extend(new.attributes());
        if let Some(value) = new.value {
            *state = value;
        }
        input(EntityState { id, state, attributes, sighting, at: None })
    }
}

/// A rule on one of our own entities would feed itself. They may have been renamed.
fn input(entity: EntityState<'_>) -> Option<Input> {
    let is_narration = ["message_key", "seq"].iter().all(|name| entity.attributes.contains_key(*name));
    (!is_narration && !OWN_ENTITIES.contains(&entity.id)).then(|| Input::entity(entity))
}
