//! The copies of good files, which mirror the config folder.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{File, Part, save};

/// How long a copy outlives its file. Editors and deployments take a file away before they write it.
const GRACE: Duration = Duration::from_secs(600);

pub struct LastGood<'a> {
    root: &'a Path,
    store: &'a Path,
    /// By the file's path in the config folder.
    pub texts: BTreeMap<PathBuf, Cow<'static, str>>,
}

impl<'a> LastGood<'a> {
    /// Forgets the files that have been gone for long.
    pub fn read(part: Part, root: &'a Path, store: &'a Path, is_present: impl Fn(&Path) -> bool) -> Self {
        // A folder that is absent or bare may be a mount that is late.
        let is_mounted = fs::read_dir(root).is_ok_and(|mut entries| entries.next().is_some());
        let mut texts = BTreeMap::new();
        for copy in part.read_in(store).0 {
            let path = moved(&copy.path, store, root);
            // Its age is how long the file has been gone.
            let marker = copy.path.with_added_extension("gone");
            let gone_since = fs::metadata(&marker).and_then(|marker| marker.modified()).ok();
            match gone_since {
                Some(since) if since.elapsed().is_ok_and(|age| age > GRACE) => {
                    report(&path, fs::remove_file(&copy.path).and_then(|()| fs::remove_file(marker)));
                    continue;
                }
                Some(_) if is_present(&path) => report(&path, fs::remove_file(marker)),
                None if is_mounted && !is_present(&path) => report(&path, fs::write(marker, "")),
                _ => {}
            }
            texts.insert(path, copy.text);
        }
        Self { root, store, texts }
    }

    /// Whether this is a version worth keeping that is not kept. An empty file is often a save half done.
    pub fn is_news(&self, file: &File) -> bool {
        !file.text.trim().is_empty() && self.texts.get(&file.path) != Some(&file.text)
    }

    pub fn keep(&self, file: &File) {
        if self.is_news(file) {
            report(&file.path, save(&moved(&file.path, self.root, self.store), &file.text));
        }
    }
}

fn moved(path: &Path, from: &Path, to: &Path) -> PathBuf {
    to.join(path.strip_prefix(from).unwrap_or(path))
}

fn report(path: &Path, outcome: io::Result<()>) {
    if let Err(error) = outcome {
        tracing::warn!("cannot update the last good version of {}: {error}", path.display());
    }
}
