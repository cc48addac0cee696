//! Sees events through that await a translation: releases the held ones, and revises those that went out.

use std::{
    collections::{BTreeMap, hash_map::Entry},
    sync::Arc,
    time::Duration,
};

use foldhash::HashMap;
use jiff::Timestamp;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, timeout, timeout_at},
};

use super::{
    Narrator,
    edition::Edition,
    telling::{Rendition, Renditions},
};
use crate::{
    model::{Event, Locale, Translation},
    store::StoreError,
    translate::{Lack, Order, PATIENCE, Priority, State, Translator},
};

const LONGEST_HOLD: Duration = Duration::from_secs(5);
const STORE_RETRY: Duration = Duration::from_secs(1);

/// The translations that one event needs, for all the instance's languages.
#[derive(Default)]
pub(super) struct Errand {
    order: Order,
    /// Each name's number in the order.
    strings: BTreeMap<Locale, Vec<(String, usize)>>,
}

impl Errand {
    /// With what the memory has already.
    pub async fn new(event: &Event, edition: &Edition, translator: &Translator, now: Timestamp) -> Self {
        let mut errand = Self::default();
        if event.descriptor().free_text().is_empty() {
            return errand;
        }
        for reader in &edition.languages {
            let plain = edition.with_prose(event, &BTreeMap::new(), reader, now);
            let Some((target, prose)) = edition.foreign_prose(event, &plain, reader) else { continue };
            let Some(direction) = translator.direction(event.source_locale(), &target) else { continue };
            let strings =
                prose.into_iter().map(|(name, prose)| (name, errand.order.add(Arc::new(prose), &direction)));
            errand.strings.insert(target, strings.collect());
        }
        errand.order.recall(translator).await;
        errand
    }

    pub fn is_finished(&self) -> bool {
        self.order.segments().all(|(_, state)| state.is_final())
    }

    pub fn hits_and_misses(&self) -> impl Iterator<Item = (&Locale, bool)> {
        let strings = self
            .strings
            .iter()
            .flat_map(|(target, strings)| strings.iter().map(move |(_, string)| (target, *string)));
        strings.map(|(target, string)| (target, matches!(self.order.state(string), State::Done(_))))
    }

    /// `unfinished` is the state of a language that is still being worked on.
    pub fn renditions(&self, unfinished: Translation) -> Renditions {
        let rendition = |strings: &[(String, usize)]| {
            let mut rendition = Rendition { state: Translation::Done, texts: BTreeMap::new() };
            for (name, string) in strings {
                match self.order.state(*string) {
                    State::Done(text) => drop(rendition.texts.insert(name.clone(), text.to_string())),
                    State::Failed(Lack::Off) => rendition.state = Translation::Off,
                    State::Failed(_) | State::Delayed(Lack::Rejected) => {
                        rendition.state = Translation::Failed
                    }
                    _ => return Rendition { state: unfinished, texts: BTreeMap::new() },
                }
            }
            rendition
        };
        let all = self.strings.iter().map(|(target, strings)| (target.clone(), rendition(strings)));
        // That is what a language with no entry means.
        all.filter(|(_, rendition)| rendition.state != Translation::Off || !rendition.texts.is_empty())
            .collect()
    }
}

struct Awaited {
    event: Event,
    accepted_at: Timestamp,
    is_held: bool,
    errand: Errand,
}

impl Narrator {
    /// Never ends. The store says what awaits, so a restart takes up what this leaves.
    pub async fn run_inbox(self: Arc<Self>) {
        let (mut admitted, mut followers, mut followed) =
            (self.store.watch_inbox(), JoinSet::new(), HashMap::default());
        loop {
            let Ok(awaiting) = self.store.awaiting().await else {
                sleep(STORE_RETRY).await;
                continue;
            };
            // One after another, so that events that are translated together go out in their order.
            for id in awaiting {
                if let Entry::Vacant(place) = followed.entry(id) {
                    let id = place.key().clone();
                    let errand = self.begin(&id).await;
                    place.insert(followers.spawn(self.clone().follow(id, errand)));
                }
            }
            if admitted.changed().await.is_err() {
                return;
            }
            while followers.try_join_next().is_some() {}
            followed.retain(|_, follower| !follower.is_finished());
        }
    }

    /// Nothing if the event has left the log.
    async fn begin(&self, id: &str) -> Result<Option<Awaited>, StoreError> {
        let Some(entry) = self.store.latest(id).await? else { return Ok(None) };
        let Ok(event) = Event::restore(&entry.record.event) else { return Ok(None) };
        let accepted_at = entry.record.accepted_at;
        let mut errand = Errand::new(&event, &self.edition(), &self.translator, accepted_at).await;
        errand.order.submit(&self.translator, Priority::Event);
        Ok(Some(Awaited { event, accepted_at, is_held: entry.is_held(), errand }))
    }

    async fn follow(self: Arc<Self>, id: String, mut begun: Result<Option<Awaited>, StoreError>) {
        loop {
            let outcome = match begun {
                Ok(Some(awaited)) => self.see_through(awaited).await,
                Ok(None) => self.store.stop_awaiting(id.clone()).await,
                Err(error) => Err(error),
            };
            if outcome.is_ok() {
                return;
            }
            sleep(STORE_RETRY).await;
            begun = self.begin(&id).await;
        }
    }

    async fn see_through(&self, awaited: Awaited) -> Result<(), StoreError> {
        let Awaited { event, accepted_at, is_held, mut errand } = awaited;
        let deadline = Instant::now() + PATIENCE;
        let mut told = None;
        loop {
            let patience = if is_held && told.is_none() { LONGEST_HOLD } else { deadline - Instant::now() };
            let _ = timeout(patience, errand.order.wait(State::is_settled)).await;
            let is_final = errand.is_finished() || Instant::now() >= deadline;
            let renditions =
                errand.renditions(if is_final { Translation::Failed } else { Translation::Pending });
            if is_final || told.as_ref() != Some(&renditions) {
                self.store
                    .retell(self.edition().record(&event, &renditions, accepted_at).0, is_final)
                    .await?;
                self.metrics.log_head.set(self.store.head().cast_signed());
                told = Some(renditions);
            }
            if is_final {
                return Ok(());
            }
            let _ = timeout_at(deadline, errand.order.changed()).await;
        }
    }
}
