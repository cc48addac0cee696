//! Loads the user's files, and tells when they have changed.

use std::{io, path::Path, sync::Arc};

use tokio::signal::unix::{Signal, SignalKind, signal};

use crate::{
    catalog::{self, Catalog},
    config::{Changes, Diagnostic, Folder, Part},
    metrics::Metrics,
    people::{self, Person, Roster},
    rules::{self, Rulebook},
    settings::Settings,
    translate::{self, Guidance},
};

const PARTS: &[Part] = &[
    catalog::LOCALES,
    catalog::NAMES,
    translate::POLICIES,
    translate::GLOSSARY,
    people::PEOPLE,
    rules::RULES,
];
/// A file that is not Fluent at all has a fault on every line.
const LOGGED_FAULTS: usize = 50;

pub struct Files {
    pub catalog: Catalog,
    pub guidance: Guidance,
    pub roster: Roster,
    pub book: Rulebook,
}

impl Files {
    /// The files that are no part of the catalog, and their faults.
    pub fn beside(catalog: Catalog, folder: &Folder) -> (Self, Vec<Diagnostic>) {
        let (guidance, in_guidance) = Guidance::load(folder);
        let (roster, mut diagnostics) = folder.load(people::PEOPLE, Person::parse_all);
        let (book, in_rules) = folder.load(rules::RULES, Rulebook::parse);
        let keys = catalog.keys();
        diagnostics.extend(in_rules.into_iter().chain(book.check_keys(&keys)));
        diagnostics.extend(roster.values().flat_map(|person| person.check_keys(&keys)).chain(in_guidance));
        (Self { catalog, guidance, roster, book }, diagnostics)
    }
}

#[derive(Clone)]
pub struct Loader {
    folder: Folder,
    metrics: Arc<Metrics>,
}

pub struct Triggers {
    changes: Changes,
    hangup: Signal,
}

impl Triggers {
    /// Cancel-safe.
    pub async fn next(&mut self) {
        tokio::select! {
            () = self.changes.next() => {}
            _ = self.hangup.recv() => {}
        }
    }
}

impl Loader {
    pub fn new(settings: &Settings, data_dir: &Path, metrics: Arc<Metrics>) -> Self {
        let folder = Folder { root: settings.config_dir(), last_good: Some(data_dir.join("last-good")) };
        tracing::info!("your own files go in {}", folder.root.display());
        Self { folder, metrics }
    }

    pub fn watch(&self) -> io::Result<Triggers> {
        Ok(Triggers {
            changes: Changes::new(&self.folder.root, PARTS),
            hangup: signal(SignalKind::hangup())?,
        })
    }

    pub fn load(&self) -> Files {
        let (catalog, in_catalog) = Catalog::load(&self.folder);
        let (files, mut diagnostics) = Files::beside(catalog, &self.folder);
        diagnostics.extend(in_catalog);
        diagnostics.iter().take(LOGGED_FAULTS).for_each(|diagnostic| tracing::warn!("{diagnostic}"));
        if diagnostics.len() > LOGGED_FAULTS {
            tracing::warn!("`iris-narrator check` lists all {} faults", diagnostics.len());
        }
        self.metrics.config_faults.set(diagnostics.len() as i64);
        files
    }

    /// On another thread.
    pub async fn reload(&self) -> Option<Files> {
        let loader = self.clone();
        let files = tokio::task::spawn_blocking(move || loader.load()).await;
        files.map_err(|error| tracing::error!("the config folder could not be reloaded: {error}")).ok()
    }
}
