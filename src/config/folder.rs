//! The config folder, in which a bad file stands aside for its last good version.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use super::{Diagnostic, File};

/// The files that one owner reads.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// A folder, or a file without its ending, in the config folder. Its letter case does not matter.
    pub name: &'static str,
    pub endings: &'static [&'static str],
}

impl Part {
    /// Whether `path`, which is relative to the config folder, is this part or lies in it.
    pub(super) fn holds(&self, path: &Path) -> bool {
        let top = path.iter().next().map(Path::new).and_then(Path::file_stem);
        top.is_some_and(|top| top.eq_ignore_ascii_case(self.name))
    }

    /// Each file with one of this part's endings under `path`, in name order. Hidden ones are editors' drafts.
    pub fn read_under(&self, path: &Path) -> (Vec<File>, Vec<Diagnostic>) {
        let is_hidden =
            |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_wanted = |entry: &DirEntry| {
            let ending = entry.path().extension().unwrap_or_default();
            entry.file_type().is_file()
                && self.endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted))
        };
        let (mut files, mut diagnostics) = (Vec::new(), Vec::new());
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            match entry {
                Ok(entry) if is_wanted(&entry) => match File::read(entry.path()) {
                    Ok(file) => files.push(file),
                    Err(diagnostic) => diagnostics.push(diagnostic),
                },
                Ok(_) => {}
                Err(error) => {
                    let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    diagnostics.push(Diagnostic::of_file(error.path().unwrap_or(path), cause));
                }
            }
        }
        (files, diagnostics)
    }

    /// This part's files in a config folder, which need not exist.
    pub fn read_in(&self, root: &Path) -> (Vec<File>, Vec<Diagnostic>) {
        let mut tops: Vec<_> = match fs::read_dir(root) {
            Ok(entries) => entries.flatten().map(|entry| PathBuf::from(entry.file_name())).collect(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return (Vec::new(), vec![Diagnostic::of_file(root, error)]),
        };
        // A folder such as `locales.old` is a backup.
        tops.retain(|top| self.holds(top) && (top.extension().is_none() || !root.join(top).is_dir()));
        tops.sort();
        let (files, diagnostics): (Vec<_>, Vec<_>) =
            tops.iter().map(|top| self.read_under(&root.join(top))).unzip();
        (files.into_iter().flatten().collect(), diagnostics.concat())
    }
}

#[derive(Clone, Debug)]
pub struct Folder {
    pub root: PathBuf,
    /// Where good versions are kept. Without it, a bad file is used as far as it can be.
    pub last_good: Option<PathBuf>,
}

impl Folder {
    /// Parses a part's files. If `parse` faults some, it is called again with their last good versions.
    pub fn load<T>(
        &self,
        part: Part,
        parse: impl Fn(&[File]) -> (T, Vec<Diagnostic>),
    ) -> (T, Vec<Diagnostic>) {
        let (files, mut diagnostics) = part.read_in(&self.root);
        let (parsed, faults) = parse(&files);
        diagnostics.extend(faults);
        let Some(store) = &self.last_good else { return (parsed, diagnostics) };

        let faulty: HashSet<&Path> = diagnostics.iter().map(|diagnostic| &*diagnostic.path).collect();
        let is_bad = |path: &Path| path.ancestors().any(|path| faulty.contains(path));
        let mut kept: BTreeMap<_, _> = part
            .read_in(store)
            .0
            .into_iter()
            .map(|file| (moved(&file.path, store, &self.root), file.text))
            .collect();
        for file in files.iter().filter(|file| !is_bad(&file.path)) {
            if kept.remove(&file.path).is_none_or(|text| text != file.text) {
                report(&file.path, save(&moved(&file.path, &self.root, store), &file.text));
            }
        }
        for (deleted, _) in kept.extract_if(.., |path, _| !is_bad(path)) {
            report(&deleted, fs::remove_file(moved(&deleted, &self.root, store)));
        }
        if kept.is_empty() {
            return (parsed, diagnostics);
        }

        drop(parsed);
        kept.keys().for_each(|path| tracing::warn!("using the last good version of {}", path.display()));
        for file in files {
            kept.entry(file.path).or_insert(file.text);
        }
        let files: Vec<_> = kept.into_iter().map(|(path, text)| File::new(path, text)).collect();
        (parse(&files).0, diagnostics)
    }
}

fn moved(path: &Path, from: &Path, to: &Path) -> PathBuf {
    to.join(path.strip_prefix(from).unwrap_or(path))
}

/// Through a synced temporary file, so that a power cut leaves the old version or the new.
fn save(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

fn report(path: &Path, outcome: io::Result<()>) {
    if let Err(error) = outcome {
        tracing::warn!("cannot update the last good version of {}: {error}", path.display());
    }
}
