//! The config folder, in which a bad file stands aside for its last good version.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{Diagnostic, File, last_good::LastGood, triage::Triage};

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

    fn has_ending(&self, path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        self.endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted))
    }

    /// Whether a file at `path`, which is relative to the config folder, would be read as one of this part's.
    pub fn reads(&self, path: &Path) -> bool {
        let is_in_backup = path
            .parent()
            .and_then(|folder| folder.iter().next())
            .is_some_and(|top| !top.eq_ignore_ascii_case(self.name));
        self.holds(path) && self.has_ending(path) && !is_in_backup
    }

    /// Each file with one of this part's endings under `path`, in name order. Hidden ones are editors' drafts.
    pub fn read_under(&self, path: &Path) -> (Vec<File>, Vec<Diagnostic>) {
        let is_hidden =
            |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_wanted = |entry: &DirEntry| entry.file_type().is_file() && self.has_ending(entry.path());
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
    /// Is read as if it were saved.
    pub draft: Option<File>,
}

impl Folder {
    /// For a look that leaves no trace.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), last_good: None, draft: None }
    }

    pub fn read(&self, part: Part) -> (Vec<File>, Vec<Diagnostic>) {
        let (mut files, mut unreadable) = part.read_in(&self.root);
        if let Some(draft) = self
            .draft
            .as_ref()
            .filter(|draft| draft.path.strip_prefix(&self.root).is_ok_and(|path| part.reads(path)))
        {
            // Last, since of two definitions of one thing the later is blamed.
            files.retain(|file| file.path != draft.path);
            unreadable.retain(|fault| fault.path != draft.path);
            files.push(draft.clone());
        }
        (files, unreadable)
    }

    /// Parses a part's files. If `parse` finds faults, it is called again with last good versions in place of
    /// some, and in other orders. Of two definitions of one thing, it should report the later and use it.
    pub fn load<T>(
        &self,
        part: Part,
        parse: impl Fn(&[File]) -> (T, Vec<Diagnostic>),
    ) -> (T, Vec<Diagnostic>) {
        let (mut files, unreadable) = self.read(part);
        let Some(store) = &self.last_good else {
            let (parsed, faults) = parse(&files);
            return (parsed, [unreadable, faults].concat());
        };
        let is_unreadable = |path: &Path| unreadable.iter().any(|fault| path.starts_with(&fault.path));
        let is_present = |path: &Path| is_unreadable(path) || files.iter().any(|file| file.path == path);
        let last_good = LastGood::read(part, &self.root, store, is_present);
        for (path, text) in last_good.texts.iter().filter(|(path, _)| is_unreadable(path)) {
            tracing::warn!("using the last good version of {}", path.display());
            files.push(File::new(path, text.clone()));
        }
        files.sort_by(|a, b| a.path.cmp(&b.path));

        if let (parsed, faults) = parse(&files)
            && faults.is_empty()
        {
            files.iter().for_each(|file| last_good.keep(file));
            return (parsed, unreadable);
        }
        let (files, faults) = Triage::new(&files, &last_good, |files: &[File]| parse(files).1).settle();
        (parse(&files).0, [unreadable, faults].concat())
    }
}
