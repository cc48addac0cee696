//! The config folder as a whole: what is in it, and changing it on a caller's behalf.

mod files;
mod message;
mod path;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use parking_lot::RwLock;
use serde_json::{Map, Value as Json};
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, mpsc, oneshot};

pub use self::{
    files::{Files, PARTS, check},
    message::{Preview, Wording},
};
use crate::{
    catalog::{self, Catalog},
    config::{self, Diagnostic, File, Folder},
    model::{Problem, excerpt},
};

/// A request to load the folder again, which is answered once that is in force.
pub type Reload = oneshot::Sender<()>;

pub struct Editor {
    root: PathBuf,
    /// One change at a time, so that a version is still current when it is replaced.
    reloads: Mutex<mpsc::Sender<Reload>>,
    /// Of the files in force.
    faults: RwLock<Vec<Diagnostic>>,
}

/// A file as it is on disk.
pub struct Document {
    pub path: PathBuf,
    /// Nothing if it does not exist.
    pub text: Option<String>,
}

pub enum Change {
    Replace(String),
    /// Top-level keys of a YAML mapping. Null removes one.
    Set(Map<String, Json>),
    Delete,
}

fn version_of(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..16])
}

impl Document {
    fn read(path: PathBuf) -> Result<Self, Problem> {
        match File::read_unchanged(&path) {
            Ok(text) => Ok(Self { path, text: Some(text) }),
            Err(_) if !path.exists() => Ok(Self { path, text: None }),
            Err(fault) => Err(invalid(&fault)),
        }
    }

    pub fn version(&self) -> Option<String> {
        self.text.as_deref().map(version_of)
    }

    /// Nothing unless it is YAML that can be read.
    pub fn value(&self) -> Option<Json> {
        let is_fluent = self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl"));
        File::new(&self.path, self.text.clone().filter(|_| !is_fluent)?).yaml().ok()?
    }
}

impl Editor {
    pub fn new(root: PathBuf, reloads: mpsc::Sender<Reload>) -> Self {
        Self { root, reloads: reloads.into(), faults: RwLock::default() }
    }

    pub fn set_faults(&self, faults: Vec<Diagnostic>) {
        *self.faults.write() = faults;
    }

    /// With paths within the folder.
    pub fn faults(&self) -> Vec<Diagnostic> {
        self.faults.read().iter().map(|fault| self.with_short_path(fault)).collect()
    }

    fn with_short_path(&self, fault: &Diagnostic) -> Diagnostic {
        Diagnostic { path: self.within(&fault.path).into(), ..fault.clone() }
    }

    pub fn within<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    /// Blocks.
    pub fn list(&self) -> Vec<PathBuf> {
        let paths = PARTS.iter().flat_map(|part| {
            let (files, unreadable) = part.read_in(&self.root);
            files.into_iter().map(|file| file.path).chain(unreadable.into_iter().map(|fault| fault.path))
        });
        paths.map(|path| self.within(&path).into()).collect()
    }

    /// Blocks.
    pub fn read(&self, path: &str) -> Result<Document, Problem> {
        Document::read(path::resolve(&self.root, path)?)
    }

    /// Blocks until the change is in force. `version` is that of the file as the caller knows it.
    pub fn change(&self, path: &str, version: Option<&str>, change: Change) -> Result<Document, Problem> {
        self.in_turn(|| {
            let old = self.read(path)?;
            if old.version().as_deref() != version {
                return Err(Problem::FileChanged);
            }
            let text = match change {
                Change::Replace(text) => Some(text),
                Change::Set(changes) => Some(
                    config::patch(&old.path, &old.text.unwrap_or_default(), &changes)
                        .map_err(|fault| invalid(&fault))?,
                ),
                Change::Delete => None,
            };
            if let Some(draft) = text.clone().map(|text| File::new(&old.path, text)) {
                self.faults_of(draft.clone()).first().map_or(Ok(()), |fault| Err(invalid(fault)))?;
                self.refuse_if_held_back(draft)?;
            }
            let new = Document { path: old.path, text };
            write(&new).map(|()| new)
        })
    }

    fn in_turn<T>(&self, change: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
        let reloads = self.reloads.blocking_lock();
        let changed = change()?;
        let (reload, done) = oneshot::channel();
        // If the service is stopping, the change is in force at its next start.
        let _ = reloads.blocking_send(reload).map(|()| done.blocking_recv());
        Ok(changed)
    }

    fn folder_with(&self, draft: File) -> Folder {
        Folder { draft: Some(draft), ..Folder::at(&self.root) }
    }

    /// A catalog that breaks another, or is broken elsewhere, would yield to its last good version once saved.
    /// A change that mends some of its faults passes, so that they can be mended one at a time.
    fn refuse_if_held_back(&self, draft: File) -> Result<(), Problem> {
        let path = draft.path.clone();
        if !catalog::LOCALES.reads(self.within(&path)) {
            return Ok(());
        }
        let after = Catalog::load(&self.folder_with(draft)).1;
        if after.is_empty() {
            return Ok(());
        }
        let before = Catalog::load(&Folder::at(&self.root)).1;
        let count = |faults: &[Diagnostic], path: &Path| faults.iter().filter(|one| one.path == path).count();
        let is_in_the_way = |fault: &&Diagnostic| {
            let (was, is) = (count(&before, &fault.path), count(&after, &fault.path));
            is > was || (is == was && fault.path == path)
        };
        let Some(fault) = after.iter().find(is_in_the_way) else { return Ok(()) };
        // Its line is not in the text that the caller sent.
        Err(invalid(&Diagnostic::of_file(&path, self.with_short_path(fault))))
    }

    /// What `check` would say of this file, were it saved.
    fn faults_of(&self, draft: File) -> Vec<Diagnostic> {
        let path = draft.path.clone();
        check(&self.folder_with(draft), &[])
            .diagnostics
            .into_iter()
            .filter(|fault| fault.path == path)
            .collect()
    }
}

fn write(Document { path, text }: &Document) -> Result<(), Problem> {
    let written = match text {
        Some(text) => config::save(path, text),
        None => fs::remove_file(path)
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }),
    };
    written.map_err(|error| Problem::FileUnwritable { cause: error.kind().to_string() })
}

fn invalid(fault: &Diagnostic) -> Problem {
    let (line, column) = fault.place.as_ref().map_or((0, 0), |place| (place.line, place.column));
    // Some list every choice, which is worth its length.
    let cause = if fault.message.len() > 1000 { excerpt(&fault.message) } else { fault.message.clone() };
    Problem::FileInvalid { line, column, cause }
}
