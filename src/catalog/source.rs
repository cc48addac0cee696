//! Where Fluent text comes from: the binary, or the user's folder.

use std::{borrow::Cow, path::Path, sync::LazyLock};

use rust_embed::Embed;

use crate::{
    config::{Diagnostic, File},
    format::names_a_language,
    model::Locale,
};

#[derive(Embed)]
#[folder = "locales"]
struct Bundled;

static BUNDLED: LazyLock<Vec<File>> = LazyLock::new(|| {
    let read = |name: Cow<'_, str>| {
        let Cow::Borrowed(bytes) = Bundled::get(&name)?.data else { return None };
        Some(File::new(&*name, str::from_utf8(bytes).ok()?))
    };
    Bundled::iter().filter(|name| name.ends_with(".ftl")).filter_map(read).collect()
});

/// One `.ftl` file.
#[derive(Debug)]
pub struct Source<'a> {
    pub locale: Locale,
    pub file: &'a File,
    pub is_bundled: bool,
}

impl<'a> Source<'a> {
    /// The bundled files, and then those of `files` that lie in a language's folder, `depth` levels under `root`.
    pub fn all(files: &'a [File], root: &Path, depth: usize, diagnostics: &mut Vec<Diagnostic>) -> Vec<Self> {
        let locale = |folder: Option<&Path>, depth| Locale::parse(folder?.iter().nth(depth)?.to_str()?);
        let bundled =
            |file: &'a File| Some(Self { locale: locale(file.path.parent(), 0)?, file, is_bundled: true });
        let mut sources: Vec<_> = BUNDLED.iter().filter_map(bundled).collect();
        for file in files {
            match locale(file.path.parent().and_then(|folder| folder.strip_prefix(root).ok()), depth) {
                Some(locale) if !names_a_language(&locale) => diagnostics.push(Diagnostic::of_file(
                    &file.path,
                    format_args!("the folder is named {locale}, which is not a language's code"),
                )),
                Some(locale) => sources.push(Self { locale, file, is_bundled: false }),
                None => diagnostics.push(Diagnostic::of_file(
                    &file.path,
                    "a catalog belongs in a folder named after its language, such as uk/ or es-MX/",
                )),
            }
        }
        sources
    }
}
