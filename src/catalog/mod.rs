//! Loads, checks and renders Fluent. Rendering is pure: it reaches neither the store nor the network.
//!
//! fluent-bundle neither localizes numbers nor selects on the digits shown. So each file is rewritten as it
//! loads (`compile`): every variable, function and selector becomes one `call`, which ICU4X answers for the
//! reader in the current `scope`.

mod book;
mod call;
mod check;
mod compile;
pub mod entry;
mod function;
mod layer;
mod lint;
mod names;
mod overview;
mod panel;
mod reader;
mod render;
mod scope;
mod selector;
mod signature;
mod source;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::{collections::BTreeMap, sync::Arc};

use sha2::{Digest, Sha256};

pub use check::{Report, check, check_config};
pub use names::FriendlyNames;
pub use overview::Overview;
pub use reader::Reader;
pub use render::Occasion;

use self::{book::Language, compile::Sheet, layer::Layer, names::Names, source::Source};
use crate::{
    config::{Diagnostic, Folder, Part},
    model::Locale,
};

pub const LOCALES: Part = Part { name: "locales", endings: &["ftl"] };
pub const NAMES: Part = Part { name: "names", endings: &["yaml", "yml"] };

/// Every message in every language: the bundled ones, and the user's over them.
#[derive(Clone)]
pub struct Catalog {
    languages: BTreeMap<Locale, Arc<Language>>,
    names: Arc<Names>,
    version: Arc<str>,
}

impl Catalog {
    /// The bundled catalogs, with the folder's own over them, and its names.
    pub fn load(folder: &Folder) -> (Self, Vec<Diagnostic>) {
        let (names, mut diagnostics) = folder.load(NAMES, Names::parse);
        let names = Arc::new(names);
        let (catalog, faults) = folder.load(LOCALES, |files| {
            let mut diagnostics = Vec::new();
            let sources = Source::all(files, &folder.root, 1, &mut diagnostics);
            (Self::new(&sources, &names, &mut diagnostics), diagnostics)
        });
        diagnostics.extend(faults);
        (catalog, diagnostics)
    }

    /// A faulty message is reported and left out, and the rest of its file is used.
    fn new(sources: &[Source<'_>], names: &Arc<Names>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut calls = Vec::new();
        let sheets: Vec<_> =
            sources.iter().map(|source| Sheet::compile(source, &mut calls, diagnostics)).collect();
        let layers = Layer::all(&sheets, diagnostics);
        Self {
            languages: book::bind(&layers, calls.into(), names),
            names: names.clone(),
            version: version_of(sources, names),
        }
    }

    pub fn friendly_names(&self) -> Arc<FriendlyNames> {
        self.names.friendly.read().clone()
    }

    /// For every clone of this catalog.
    pub fn set_friendly_names(&self, names: Arc<FriendlyNames>) {
        *self.names.friendly.write() = names;
    }

    pub fn version(&self) -> &str {
        &self.version
    }

    pub fn locales(&self) -> impl Iterator<Item = &Locale> {
        self.languages.keys()
    }
}

fn version_of(sources: &[Source<'_>], names: &Names) -> Arc<str> {
    let mut hash = Sha256::new_with_prefix(format!("{:?}", names.written));
    for source in sources {
        hash.update(source.locale.as_str());
        // By line, so that line endings do not make a new version.
        source
            .file
            .text
            .lines()
            .for_each(|line| [b"\n", line.as_bytes()].iter().for_each(|part| hash.update(part)));
        hash.update([0]);
    }
    hex::encode(&hash.finalize()[..6]).into()
}
