//! Loads the user's files at the start, and again when they change.

use std::{io, path::Path, sync::Arc};

use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::{
    catalog::{self, Catalog},
    config::{Changes, Folder, Part},
    metrics::Metrics,
    model::Locale,
    narrate::Narrator,
    settings::Settings,
    translate::{self, Guidance},
};

const PARTS: &[Part] = &[catalog::LOCALES, catalog::NAMES, translate::POLICIES, translate::GLOSSARY];
/// A file that is not Fluent at all has a fault on every line.
const LOGGED_FAULTS: usize = 50;

#[derive(Clone)]
pub struct Loader {
    folder: Folder,
    languages: Vec<Locale>,
    metrics: Arc<Metrics>,
}

pub struct Triggers {
    changes: Changes,
    hangup: Signal,
}

impl Loader {
    pub fn new(settings: &Settings, data_dir: &Path, metrics: Arc<Metrics>) -> Self {
        let folder = Folder { root: settings.config_dir(), last_good: Some(data_dir.join("last-good")) };
        tracing::info!("your own files go in {}", folder.root.display());
        let mut languages = settings.languages();
        languages.extend(Some(settings.language.clone()).filter(|language| !languages.contains(language)));
        Self { folder, languages, metrics }
    }

    pub fn watch(&self) -> io::Result<Triggers> {
        Ok(Triggers {
            changes: Changes::new(&self.folder.root, PARTS),
            hangup: signal(SignalKind::hangup())?,
        })
    }

    pub fn load(&self) -> (Catalog, Guidance) {
        let ((catalog, mut diagnostics), (guidance, faults)) =
            (Catalog::load(&self.folder), Guidance::load(&self.folder));
        diagnostics.extend(faults);
        diagnostics.iter().take(LOGGED_FAULTS).for_each(|diagnostic| tracing::warn!("{diagnostic}"));
        if diagnostics.len() > LOGGED_FAULTS {
            tracing::warn!("`iris-narrator check` lists all {} faults", diagnostics.len());
        }
        self.metrics.config_faults.set(diagnostics.len() as i64);
        for language in self.languages.iter().filter(|language| !catalog.serves(language)) {
            tracing::warn!("there is no catalog for {language}, so its readers get another language");
        }
        (catalog, guidance)
    }

    pub async fn run(self, mut triggers: Triggers, narrator: Arc<Narrator>, shutdown: CancellationToken) {
        loop {
            tokio::select! {
                () = triggers.changes.next() => {}
                _ = triggers.hangup.recv() => {}
                () = shutdown.cancelled() => return,
            }
            let (loader, narrator) = (self.clone(), narrator.clone());
            let reload = tokio::task::spawn_blocking(move || {
                let (catalog, guidance) = loader.load();
                narrator.translator().set_guidance(guidance);
                let version = catalog.version().to_owned();
                narrator.set_catalog(catalog);
                version
            });
            match reload.await {
                Ok(catalog_version) => tracing::info!(catalog_version, "reloaded the config folder"),
                Err(error) => tracing::error!("the config folder could not be reloaded: {error}"),
            }
        }
    }
}
