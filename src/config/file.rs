//! One file's text, and places in it.

use std::{
    borrow::Cow,
    fmt, fs,
    ops::Range,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use serde::de::DeserializeOwned;

use super::{Diagnostic, Place};

const LARGEST_BYTES: u64 = 16 << 20;
/// What a diagnostic quotes on either side of its fault.
const CONTEXT_BYTES: usize = 200;

#[derive(Clone, Debug)]
pub struct File {
    pub path: PathBuf,
    pub text: Cow<'static, str>,
    line_starts: OnceLock<Vec<usize>>,
}

impl File {
    pub fn new(path: impl Into<PathBuf>, text: impl Into<Cow<'static, str>>) -> Self {
        let mut text = text.into();
        if let Some(unmarked) = text.strip_prefix('\u{feff}') {
            text = unmarked.to_owned().into();
        }
        // To Fluent, a file whose lines end in CR alone is one line.
        if text.contains('\r') && !text.trim_end().contains('\n') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        Self { path: path.into(), text, line_starts: OnceLock::new() }
    }

    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::read_unchanged(path).map(|text| Self::new(path, text))
    }

    /// With its byte order mark and line endings, for writing it back.
    pub fn read_unchanged(path: &Path) -> Result<String, Diagnostic> {
        let unreadable = |error| Diagnostic::of_file(path, error);
        if fs::metadata(path).map_err(unreadable)?.len() > LARGEST_BYTES {
            return Err(Diagnostic::of_file(path, "the file is larger than 16 MiB"));
        }
        String::from_utf8(fs::read(path).map_err(unreadable)?).map_err(|error| {
            let at = error.utf8_error().valid_up_to();
            let readable = Self::new(path, String::from_utf8_lossy(&error.as_bytes()[..at]).into_owned());
            readable.diagnostic(at..at, "this is not UTF-8 text: save the file as UTF-8")
        })
    }

    /// Nothing for a file that is empty, or holds only comments.
    pub fn yaml<T: DeserializeOwned>(&self) -> Result<Option<T>, Diagnostic> {
        // So that `on` and `no` stay text.
        let options = serde_saphyr::options! { strict_booleans: true };
        serde_saphyr::from_str_with_options(&self.text, options).map_err(|error| {
            let message = plain_cause(error.without_snippet());
            let Some(location) = error.location() else { return Diagnostic::of_file(&self.path, message) };
            let line = self.text.lines().nth(location.line().saturating_sub(1) as usize).unwrap_or_default();
            if line.contains(": {{") {
                return self
                    .diagnostic_at(location, "put the template in quotes: YAML reads a bare { as a mapping");
            }
            self.diagnostic_at(
                location,
                message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause),
            )
        })
    }

    /// Its name without the ending, in lower case.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn diagnostic_at(&self, location: serde_saphyr::Location, message: impl fmt::Display) -> Diagnostic {
        let line_start = self.line_starts().get(location.line().saturating_sub(1) as usize).copied();
        let line_start = line_start.unwrap_or(self.text.len());
        let before = self.text[line_start..].chars().take(location.column().saturating_sub(1) as usize);
        let at = line_start + before.map(char::len_utf8).sum::<usize>();
        self.diagnostic(at..at, message)
    }

    /// Where a slice of the text lies in it, for parsers that give slices and no positions.
    pub fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).min(self.text.len());
        start..(start + part.len()).min(self.text.len())
    }

    pub fn line_of(&self, at: usize) -> usize {
        self.line_starts().partition_point(|start| *start <= at)
    }

    pub fn diagnostic(&self, span: Range<usize>, message: impl fmt::Display) -> Diagnostic {
        let (text, start) = (&self.text, self.text.floor_char_boundary(span.start));
        let line = self.line_of(start);
        let line_start = self.line_starts()[line - 1];
        let from = text.floor_char_boundary(start.saturating_sub(CONTEXT_BYTES)).max(line_start);
        let after = &text[start..text.floor_char_boundary(start + CONTEXT_BYTES)];
        let after = after.split(['\r', '\n']).next().unwrap_or_default();
        let place = Place {
            line,
            column: text[line_start..start].chars().count() + 1,
            excerpt: [&text[from..start], after].concat(),
            span: start - from..start - from + after.ceil_char_boundary(span.len()),
        };
        Diagnostic { place: Some(place), ..Diagnostic::of_file(&self.path, message) }
    }

    fn line_starts(&self) -> &[usize] {
        let after_newlines = self.text.match_indices('\n').map(|(at, _)| at + 1);
        self.line_starts.get_or_init(|| [0].into_iter().chain(after_newlines).collect())
    }
}

/// The library's own words are for those who program with it.
fn plain_cause(error: &serde_saphyr::Error) -> String {
    use serde_saphyr::{Error, UserMessageFormatter};
    match error {
        Error::DuplicateMappingKey { key: Some(key), .. } => format!("{key} is defined twice"),
        Error::DuplicateMappingKey { .. } => "this is defined twice".into(),
        Error::NullIntoString { .. } => "a value is missing here".into(),
        Error::MultipleDocuments { .. } => "a second document starts here: remove the --- line".into(),
        Error::Unexpected { expected, .. } if expected.starts_with("mapping") => {
            "expected `key: value` pairs here".into()
        }
        Error::Unexpected { expected, .. } if expected.starts_with("sequence") => {
            "expected a list here".into()
        }
        Error::Unexpected { expected, .. } if expected.contains("scalar") => {
            "expected a single value here".into()
        }
        _ => error.render_with_formatter(&UserMessageFormatter),
    }
}
