//! Who hears what, where and when. It has no transport: a [`Courier`] carries what is due.
//!
//! Each target has a `round`, a cursor over the log. `admission` puts what its people want into its `outbox`,
//! which says what may go now, and `parcel` puts that into words.

mod account;
mod admission;
mod condition;
mod courier;
mod fate;
mod household;
mod inventory;
mod outbox;
mod parcel;
mod person;
mod quiet_hours;
mod round;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

use std::{collections::BTreeMap, fs, io, sync::Arc};

use serde_json::Map;
use tokio::{sync::watch, task::JoinHandle};
use tokio_util::sync::CancellationToken;

pub use self::{
    account::{Account, TargetAccount},
    courier::{Courier, Notification, Silence, Undelivered, Urgency, Utterance},
    fate::Fate,
    household::{Household, Member},
    inventory::{Inventory, Named, Resident, SpeechEngine, Thing},
    person::{Person, Roster},
};
use self::{
    household::Target,
    round::{Round, Saved},
};
use crate::{
    config::{self, Part},
    metrics::Metrics,
    model::{Locale, Problem},
    narrate::{Narrator, Now},
    store::StoreError,
};

pub const PEOPLE: Part = Part { name: "people", endings: &["yaml", "yml"] };

pub const OWN_TARGET: &str = "this is our own entity, so each notification would become a new event";

#[derive(Clone, Default)]
struct Standing {
    /// The store has a delivery for each entry up to here that came after the target did.
    saved_through: u64,
    held: u64,
    /// Why the last send failed.
    trouble: Option<(Fate, String)>,
}

pub struct People {
    household: watch::Sender<Arc<Household>>,
    /// By the target's key. Watchers are woken only for what they show: `held` and `trouble`.
    standings: watch::Sender<BTreeMap<String, Standing>>,
    courier: Option<Arc<dyn Courier>>,
    narrator: Arc<Narrator>,
    metrics: Arc<Metrics>,
}

/// Of the household, or of how its targets stand.
pub struct Changes {
    household: watch::Receiver<Arc<Household>>,
    standings: watch::Receiver<BTreeMap<String, Standing>>,
}

impl Changes {
    /// Cancel-safe.
    pub async fn next(&mut self) {
        tokio::select! {
            Ok(()) = self.household.changed() => {}
            Ok(()) = self.standings.changed() => {}
            else => std::future::pending().await,
        }
    }
}

struct Running {
    target: watch::Sender<Arc<Target>>,
    stop: CancellationToken,
    task: JoinHandle<()>,
}

impl People {
    pub fn new(
        household: Household,
        courier: Option<Arc<dyn Courier>>,
        narrator: Arc<Narrator>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let household = watch::Sender::new(Arc::new(household));
        Self { household, standings: watch::Sender::default(), courier, narrator, metrics }
    }

    pub fn household(&self) -> Arc<Household> {
        self.household.borrow().clone()
    }

    pub fn set_household(&self, household: Household) {
        self.household.send_replace(Arc::new(household));
    }

    pub fn changes(&self) -> Changes {
        Changes { household: self.household.subscribe(), standings: self.standings.subscribe() }
    }

    /// Edits the person's file, which takes effect as any other edit does.
    pub async fn set_language(&self, id: &str, locale: Locale) -> io::Result<()> {
        let member = self
            .household()
            .member(id)
            .cloned()
            .ok_or_else(|| io::Error::other("there is no such person"))?;
        let edit = move || {
            let (path, change) =
                (&member.person.path, Map::from_iter([("locale".into(), locale.as_str().into())]));
            let edited = config::patch(path, &fs::read_to_string(path)?, &change);
            config::save(path, &edited.map_err(|fault| io::Error::other(fault.to_string()))?)
        };
        tokio::task::spawn_blocking(edit).await?
    }

    pub async fn inventory(&self) -> Result<Inventory, Problem> {
        let inventory = self.courier.as_ref().ok_or(Problem::HomeAssistantUnavailable)?.inventory().await;
        inventory.ok_or(Problem::HomeAssistantUnavailable)
    }

    /// Keeps a round going for each target, until `shutdown`.
    pub async fn deliver(self: Arc<Self>, shutdown: CancellationToken) {
        let (mut households, mut rounds) = (self.household.subscribe(), BTreeMap::<String, Running>::new());
        loop {
            let household = households.borrow_and_update().clone();
            match &self.courier {
                Some(courier) => self.start_rounds(&household, courier, &mut rounds, &shutdown),
                None if household.targets.is_empty() => {}
                None => tracing::warn!(
                    "people get no notifications or speech until --ha-url and --ha-token are set"
                ),
            }
            for (key, round) in
                rounds.extract_if(.., |key, _| !household.targets.contains_key(key)).collect::<Vec<_>>()
            {
                round.stop.cancel();
                let _ = round.task.await;
                self.standings.send_if_modified(|all| all.remove(&key).is_some());
            }
            if let Err(error) = self.retire_outboxes(|key| rounds.contains_key(key)).await {
                tracing::warn!("cannot clear up after targets that are gone: {error}");
            }
            if shutdown.run_until_cancelled(households.changed()).await.is_none() {
                break;
            }
        }
        futures_util::future::join_all(rounds.into_values().map(|round| round.task)).await;
    }

    fn start_rounds(
        self: &Arc<Self>,
        household: &Household,
        courier: &Arc<dyn Courier>,
        rounds: &mut BTreeMap<String, Running>,
        shutdown: &CancellationToken,
    ) {
        for (key, target) in &household.targets {
            let start = || {
                let ((target, targets), stop) = (watch::channel(target.clone()), shutdown.child_token());
                let round = Round::run(self.clone(), courier.clone(), targets, household.since, stop.clone());
                Running { target, stop, task: tokio::spawn(round) }
            };
            rounds.entry(key.clone()).or_insert_with(start).target.send_replace(target.clone());
        }
    }

    async fn retire_outboxes(&self, is_in_use: impl Fn(&str) -> bool) -> Result<(), StoreError> {
        let store = self.narrator.store();
        for mut saved in store.outboxes::<Saved>().await?.into_iter().filter(|saved| !is_in_use(&saved.key)) {
            if saved.is_abandoned() {
                store.remove_outbox(&saved.key).await?;
            } else if saved.absent_since.is_none() {
                saved.absent_since = Some(Now::read().date.as_second());
                store.save_outbox(&saved.key, &saved, Vec::new()).await?;
            }
        }
        Ok(())
    }
}
