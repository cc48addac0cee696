//! Resolves the settings, Home Assistant's configuration and the user's files into how we speak and to whom,
//! at the start and whenever one of them changes.

use std::sync::Arc;

use jiff::tz::TimeZone;
use tokio::sync::watch;

use super::{
    peers::report_idle_rules,
    reload::{Loader, Triggers},
};
use crate::{
    catalog::Catalog,
    editor::Files,
    home_assistant::Defaults,
    model::Locale,
    narrate::{Instance, Narrator},
    people::{Household, People, Roster},
    rules::Rules,
    settings::Settings,
    store::{Store, StoreError},
};

const KEPT_DEFAULTS: &str = "home-assistant-defaults";

/// A setting wins over Home Assistant's default.
pub fn instance(settings: &Settings, defaults: &Defaults, roster: &Roster) -> Instance {
    let language = settings.language.clone().or(defaults.language.clone()).unwrap_or_else(Locale::english);
    let spoken =
        [language.clone()].into_iter().chain(roster.values().filter_map(|person| person.locale.clone()));
    let time_zone = settings.time_zone.clone().or_else(|| defaults.time_zone());
    Instance {
        languages: settings.languages_or(spoken),
        language,
        fallback_language: settings.fallback_language.clone(),
        time_zone: time_zone.map_or_else(TimeZone::try_system, Ok).unwrap_or_else(|error| {
            tracing::warn!("times are told in UTC until Home Assistant or --time-zone names a zone: {error}");
            TimeZone::UTC
        }),
        units: settings.units.or(defaults.units).unwrap_or_default(),
    }
}

pub async fn kept_defaults(store: &Store) -> Result<Defaults, StoreError> {
    Ok(store.kept(KEPT_DEFAULTS).await?.unwrap_or_default())
}

pub struct Sources {
    pub settings: Settings,
    pub defaults: watch::Receiver<Defaults>,
    pub catalog: Catalog,
    pub roster: Roster,
}

impl Sources {
    pub fn resolve(&mut self, store: &Store) -> (Instance, Household) {
        let instance = instance(&self.settings, &self.defaults.borrow_and_update(), &self.roster);
        let people = self.roster.values().filter_map(|person| person.locale.as_ref());
        let wanted: std::collections::BTreeSet<_> =
            instance.languages.iter().chain([&instance.language]).chain(people).collect();
        for language in wanted.into_iter().filter(|language| !self.catalog.serves(language)) {
            tracing::warn!("there is no catalog for {language}, so its readers get another language");
        }
        let household = Household::new(&self.roster, &instance, store.head());
        (instance, household)
    }

    /// Never ends.
    pub async fn follow(
        mut self,
        loader: Loader,
        mut triggers: Triggers,
        narrator: Arc<Narrator>,
        people: Arc<People>,
        rules: Arc<Rules>,
    ) {
        loop {
            // Dropping the waiter tells it that the reload is in force.
            let (is_reload, _waiter) = tokio::select! {
                waiter = triggers.next() => (true, waiter),
                Ok(()) = self.defaults.changed() => (false, None),
            };
            let mut new_book = None;
            if is_reload {
                let Some(Files { catalog, guidance, roster, book }) = loader.reload().await else { continue };
                narrator.translator().set_guidance(guidance);
                (self.catalog, self.roster, new_book) = (catalog, roster, Some(book));
            }
            let (instance, household) = self.resolve(narrator.store());
            narrator.set_edition(self.catalog.clone(), instance);
            people.set_household(household);
            // Last, so that a new rule's first event has its message and its people.
            if let Some(book) = new_book {
                report_idle_rules(&book, &self.settings);
                rules.set_book(book);
            }
            let defaults = self.defaults.borrow().clone();
            if defaults != Defaults::default()
                && let Err(error) = narrator.store().keep(KEPT_DEFAULTS, &defaults).await
            {
                tracing::warn!("cannot keep Home Assistant's settings for the next start: {error}");
            }
            if is_reload {
                tracing::info!(catalog_version = self.catalog.version(), "reloaded the config folder");
            } else {
                tracing::info!("Home Assistant's language, time zone and units are now the defaults");
            }
        }
    }
}
