//! Loads the user's files, and tells when they have changed.

use std::{io, path::Path, sync::Arc};

use tokio::{
    signal::unix::{Signal, SignalKind, signal},
    sync::mpsc,
};

use crate::{
    config::{Changes, Folder},
    editor::{Editor, Files, PARTS, Reload},
    metrics::Metrics,
    settings::Settings,
};

/// A file that is not Fluent at all has a fault on every line.
const LOGGED_FAULTS: usize = 50;

#[derive(Clone)]
pub struct Loader {
    folder: Folder,
    pub editor: Arc<Editor>,
    metrics: Arc<Metrics>,
}

pub struct Triggers {
    changes: Changes,
    hangup: Signal,
    edits: mpsc::Receiver<Reload>,
}

impl Triggers {
    /// Gives whoever waits for the reload. Cancel-safe.
    pub async fn next(&mut self) -> Option<Reload> {
        tokio::select! {
            () = self.changes.next() => None,
            _ = self.hangup.recv() => None,
            Some(waiter) = self.edits.recv() => Some(waiter),
        }
    }
}

impl Loader {
    /// Watches from now on, so that no change falls between this and the first load.
    pub fn new(settings: &Settings, data_dir: &Path, metrics: Arc<Metrics>) -> io::Result<(Self, Triggers)> {
        let folder =
            Folder { last_good: Some(data_dir.join("last-good")), ..Folder::at(settings.config_dir()) };
        tracing::info!("your own files go in {}", folder.root.display());
        let (reloads, edits) = mpsc::channel(1);
        let triggers = Triggers {
            changes: Changes::new(&folder.root, PARTS),
            hangup: signal(SignalKind::hangup())?,
            edits,
        };
        Ok((Self { editor: Arc::new(Editor::new(folder.root.clone(), reloads)), folder, metrics }, triggers))
    }

    pub fn load(&self) -> Files {
        let (files, mut diagnostics) = Files::load(&self.folder);
        diagnostics.iter().take(LOGGED_FAULTS).for_each(|diagnostic| tracing::warn!("{diagnostic}"));
        if diagnostics.len() > LOGGED_FAULTS {
            tracing::warn!("`iris-narrator check` lists all {} faults", diagnostics.len());
        }
        self.metrics.config_faults.set(diagnostics.len() as i64);
        diagnostics.truncate(LOGGED_FAULTS);
        self.editor.set_faults(diagnostics);
        files
    }

    /// On another thread.
    pub async fn reload(&self) -> Option<Files> {
        let loader = self.clone();
        let files = tokio::task::spawn_blocking(move || loader.load()).await;
        files.map_err(|error| tracing::error!("the config folder could not be reloaded: {error}")).ok()
    }
}
