//! Where Fluent text comes from: the binary, or the user's folder.

use std::{
    borrow::Cow,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use rust_embed::Embed;
use walkdir::{DirEntry, WalkDir};

use super::Diagnostic;
use crate::model::Locale;

const LARGEST_FILE: u64 = 16 << 20;

#[derive(Embed)]
#[folder = "locales"]
struct Bundled;

/// One `.ftl` file.
#[derive(Clone, Debug)]
pub struct Source {
    pub(super) locale: Locale,
    pub(super) path: PathBuf,
    pub(super) text: Cow<'static, str>,
    pub(super) is_bundled: bool,
}

impl Source {
    pub fn new(locale: Locale, path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').to_owned().into();
        Self { locale, path: path.into(), text, is_bundled: false }
    }

    pub(super) fn bundled() -> impl Iterator<Item = Self> {
        Bundled::iter().filter_map(|name| {
            let locale = Locale::parse(name.strip_suffix(".ftl")?.split_once('/')?.0)?;
            let Cow::Borrowed(bytes) = Bundled::get(&name)?.data else { return None };
            Some(Self {
                locale,
                path: name.as_ref().into(),
                text: str::from_utf8(bytes).ok()?.into(),
                is_bundled: true,
            })
        })
    }

    /// Each `<tag>/**/*.ftl` under `folder`, in name order. A folder that is not there holds nothing.
    pub fn in_folder(folder: &Path) -> (Vec<Self>, Vec<Diagnostic>) {
        let (mut sources, mut diagnostics) = (Vec::new(), Vec::new());
        let is_hidden =
            |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            let read = match entry {
                Ok(entry) if is_fluent(&entry) => Self::read(folder, entry.path()),
                Err(error) if folder.exists() => {
                    Err(Diagnostic::of_file(error.path().unwrap_or(folder), &error))
                }
                _ => continue,
            };
            match read {
                Ok(source) => sources.push(source),
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        (sources, diagnostics)
    }

    fn read(folder: &Path, path: &Path) -> Result<Self, Diagnostic> {
        let tag = path.parent().and_then(|parent| parent.strip_prefix(folder).ok()?.iter().next()?.to_str());
        let locale = tag.and_then(Locale::parse).ok_or_else(|| {
            Diagnostic::of_file(
                path,
                "a catalog belongs in a folder named after its language, such as uk/ or es-MX/",
            )
        })?;
        let text = read_text(path).map_err(|error| Diagnostic::of_file(path, error))?;
        Ok(Self::new(locale, path, &text))
    }
}

fn is_fluent(entry: &DirEntry) -> bool {
    entry.file_type().is_file()
        && entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl"))
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut file = fs::File::open(path)?;
    if file.metadata()?.len() > LARGEST_FILE {
        return Err(io::Error::other("the file is larger than 16 MiB"));
    }
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    Ok(text)
}
