//! Noticing changes to the config folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use notify::{Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::{sync::Notify, time::timeout};

use super::Part;

/// An editor saves in several steps, and the file is empty or absent between them.
const QUIET: Duration = Duration::from_millis(150);
/// Files that never stop changing are read anyway.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub struct Changes {
    root: PathBuf,
    parts: &'static [Part],
    changed: Arc<Notify>,
    watcher: Option<RecommendedWatcher>,
    is_settling: bool,
}

impl Changes {
    /// Watches from this call on. The folder need not exist yet.
    pub fn new(root: &Path, parts: &'static [Part]) -> Self {
        let root = std::path::absolute(root).unwrap_or_else(|_| root.into());
        let mut changes = Self { root, parts, changed: Arc::default(), watcher: None, is_settling: false };
        changes.renew();
        changes
    }

    /// Waits for a change, and for the writer to finish. Read the files after this returns. Cancel-safe.
    pub async fn next(&mut self) {
        if !self.is_settling {
            self.changed.notified().await;
        }
        self.is_settling = true;
        let settled = async { while timeout(QUIET, self.changed.notified()).await.is_ok() {} };
        let _ = timeout(LONGEST_WAIT, settled).await;
        self.is_settling = false;
        self.renew();
    }

    /// A watch follows a folder, not its name, so it is set again whenever one may have been replaced.
    fn renew(&mut self) {
        match self.watch() {
            Ok(watcher) => self.watcher = Some(watcher),
            Err(error) => {
                tracing::warn!("changes in {} need a SIGHUP to apply: {error}", self.root.display())
            }
        }
    }

    fn watch(&self) -> notify::Result<RecommendedWatcher> {
        let (root, parts, changed) = (self.root.clone(), self.parts, self.changed.clone());
        let matters = move |path: &PathBuf| match path.strip_prefix(&root) {
            // Kubernetes swaps a link named `..data`.
            Ok(inside) => inside == "" || inside == "..data" || parts.iter().any(|part| part.holds(inside)),
            Err(_) => root.starts_with(path),
        };
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| event.need_rescan() || event.paths.iter().any(&matters)) {
                changed.notify_one();
            }
        };
        // Without reads, which would include our own.
        let mut watcher = RecommendedWatcher::new(
            on_event,
            notify::Config::default().with_event_kinds(EventKindMask::CORE),
        )?;
        if let Some(above) = self.root.ancestors().skip(1).find(|above| above.is_dir()) {
            // It tells when the folder appears or is replaced, and may not be ours to read.
            let _ = watcher.watch(above, RecursiveMode::NonRecursive);
        }
        let Ok(entries) = self.root.read_dir() else { return Ok(watcher) };
        watcher.watch(&self.root, RecursiveMode::NonRecursive)?;
        for entry in entries.flatten().filter(|entry| entry.path().exists()) {
            if self.parts.iter().any(|part| part.holds(entry.file_name().as_ref())) {
                watcher.watch(&entry.path(), RecursiveMode::Recursive)?;
            }
        }
        Ok(watcher)
    }
}
