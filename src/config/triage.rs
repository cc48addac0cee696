//! Finds the changes to hold back when the files have faults. A fault often shows in another file than the
//! one that caused it, so this tries sets of changes and does not trust where a fault is reported.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use super::{Diagnostic, File, last_good::LastGood};

/// The files whose change is held back: each is at its last good version, or left out if it has none.
type Held<'a> = BTreeSet<&'a Path>;

pub struct Triage<'a, P> {
    /// Of two definitions a parser blames the later, so new files come last, and "a copy" after "a".
    files: Vec<&'a File>,
    last_good: &'a LastGood<'a>,
    parse: P,
    tried: BTreeMap<Held<'a>, Vec<Diagnostic>>,
}

impl<'a, P: Fn(&[File]) -> Vec<Diagnostic>> Triage<'a, P> {
    pub fn new(files: &'a [File], last_good: &'a LastGood<'a>, parse: P) -> Self {
        let mut files: Vec<_> = files.iter().collect();
        files.sort_by_key(|file| (!last_good.texts.contains_key(&file.path), file.path.as_os_str().len()));
        Self { files, last_good, parse, tried: BTreeMap::new() }
    }

    /// Keeps the sound changes. Gives the files to use, and the faults.
    pub fn settle(mut self) -> (Vec<File>, Vec<Diagnostic>) {
        let unsound = self.unsound_changes();
        let faults = self.faults(&unsound);
        for file in self.files.iter().filter(|file| !unsound.contains(&*file.path)) {
            if !faults.iter().any(|fault| fault.path == file.path) {
                self.last_good.keep(file);
            }
        }

        // A file that was never good is used as far as it can be.
        let (mut held, never_good): (Held<'_>, Held<'_>) =
            unsound.into_iter().partition(|path| self.last_good.texts.contains_key(*path));
        let mut diagnostics = Vec::new();
        for path in held.clone() {
            let standing = self.faults(&held);
            let caused = self.faults_beyond(&standing, &without(&held, path));
            if caused.is_empty() {
                held.remove(path);
            } else {
                tracing::warn!("using the last good version of {}", path.display());
                diagnostics.extend(blamed_on(path, caused));
            }
        }
        diagnostics.extend(self.faults(&held));

        // Of two definitions a parser uses the later, which must be the good file's.
        let mut files = self.versions(&held);
        files.sort_by_cached_key(|file| (!never_good.contains(&*file.path), file.path.clone()));
        (files, diagnostics)
    }

    fn unsound_changes(&mut self) -> Held<'a> {
        let changed = self.files.iter().filter(|file| self.last_good.is_news(file));
        let changed: Held<'a> = changed.map(|file| &*file.path).collect();
        // No change is to blame for these: a deleted file or an upgrade left them.
        let standing = self.faults(&changed);

        // The files with faults go first, so that changes which need each other stay together.
        let mut held = Held::new();
        while let faults @ [_, ..] = &self.faults_beyond(&standing, &held)[..] {
            let before = held.len();
            held.extend(faults.iter().filter_map(|fault| changed.get(&*fault.path).copied()));
            if held.len() == before {
                held.clone_from(&changed);
            }
        }
        // Some were faulty only because another was.
        loop {
            let before = held.len();
            for path in held.clone() {
                if self.faults_beyond(&standing, &without(&held, path)).is_empty() {
                    held.remove(path);
                }
            }
            if held.len() == before {
                return held;
            }
        }
    }

    fn versions(&self, held: &Held<'_>) -> Vec<File> {
        let version = |file: &&File| match held.contains(&*file.path) {
            true => Some(File::new(&file.path, self.last_good.texts.get(&file.path)?.clone())),
            false => Some((*file).clone()),
        };
        self.files.iter().filter_map(version).collect()
    }

    fn faults(&mut self, held: &Held<'a>) -> Vec<Diagnostic> {
        if let Some(faults) = self.tried.get(held) {
            return faults.clone();
        }
        let faults = (self.parse)(&self.versions(held));
        self.tried.insert(held.clone(), faults.clone());
        faults
    }

    /// A fault that has only moved to another line is the same fault.
    fn faults_beyond(&mut self, standing: &[Diagnostic], held: &Held<'a>) -> Vec<Diagnostic> {
        let standing: BTreeSet<_> = standing.iter().map(|fault| (&fault.path, &fault.message)).collect();
        let mut faults = self.faults(held);
        faults.retain(|fault| !standing.contains(&(&fault.path, &fault.message)));
        faults
    }
}

fn without<'a>(held: &Held<'a>, path: &Path) -> Held<'a> {
    held.iter().copied().filter(|other| *other != path).collect()
}

/// The file's own faults or, if it has none, what it breaks elsewhere.
fn blamed_on(path: &Path, faults: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let (own, elsewhere): (Vec<_>, Vec<_>) = faults.into_iter().partition(|fault| fault.path == path);
    let blame = |fault| Diagnostic::of_file(path, format_args!("this change breaks {fault}"));
    if own.is_empty() { elsewhere.iter().map(blame).collect() } else { own }
}
