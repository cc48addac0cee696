//! A fault in a catalog, and where it is.

use std::{
    fmt,
    ops::Range,
    path::{Path, PathBuf},
};

use super::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub path: PathBuf,
    /// Line and column, from 1. A file that cannot be read has none.
    pub place: Option<(usize, usize)>,
    pub message: String,
}

impl Diagnostic {
    pub(super) fn of_file(path: &Path, message: impl fmt::Display) -> Self {
        Self { path: path.into(), place: None, message: message.to_string() }
    }

    pub(super) fn at(source: &Source, span: Range<usize>, message: impl fmt::Display) -> Self {
        let before = &source.text[..source.text.floor_char_boundary(span.start)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let place = (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1);
        Self { place: Some(place), ..Self::of_file(&source.path, message) }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some((line, column)) = self.place {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.message)
    }
}
