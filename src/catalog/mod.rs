//! Loads, checks and renders Fluent. Rendering is pure: it reaches neither the store nor the network.
//!
//! fluent-bundle neither localizes numbers nor selects on the digits shown. So each file is rewritten as it
//! loads (`compile`): every variable, function and selector becomes one `call`, which ICU4X answers for the
//! reader in the current `scope`.

mod book;
mod call;
mod compile;
mod diagnostic;
mod function;
mod overview;
mod reader;
mod render;
mod scope;
mod selector;
mod signature;
mod source;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, path::Path, sync::Arc};

use sha2::{Digest, Sha256};

pub use diagnostic::Diagnostic;
pub use overview::Overview;
pub use reader::Reader;
pub use render::Occasion;
pub use source::Source;

use self::{book::Language, compile::Sheet};
use crate::model::Locale;

/// Every message in every language: the bundled ones, and the user's over them.
pub struct Catalog {
    languages: BTreeMap<Locale, Language>,
    version: Arc<str>,
}

impl Catalog {
    /// The bundled catalogs, with those under `custom_dir/<tag>/` over them.
    pub fn load(custom_dir: Option<&Path>) -> (Self, Vec<Diagnostic>) {
        let (custom, mut diagnostics) = custom_dir.map(Source::in_folder).unwrap_or_default();
        let (catalog, faults) = Self::new(custom);
        diagnostics.extend(faults);
        (catalog, diagnostics)
    }

    /// A faulty message is reported and left out, and the rest of its file is used.
    pub fn new(custom: Vec<Source>) -> (Self, Vec<Diagnostic>) {
        Self::of(Source::bundled().chain(custom).collect())
    }

    fn of(sources: Vec<Source>) -> (Self, Vec<Diagnostic>) {
        let version = version_of(&sources);
        let (mut calls, mut diagnostics) = (Vec::new(), Vec::new());
        let sheets: Vec<_> =
            sources.iter().map(|source| Sheet::compile(source, &mut calls, &mut diagnostics)).collect();
        let languages = book::bind(&sheets, calls.into(), &mut diagnostics);
        (Self { languages, version }, diagnostics)
    }

    pub fn version(&self) -> &str {
        &self.version
    }

    pub fn locales(&self) -> impl Iterator<Item = &Locale> {
        self.languages.keys()
    }
}

fn version_of(sources: &[Source]) -> Arc<str> {
    let mut hash = Sha256::new();
    for source in sources {
        hash.update(source.locale.as_str());
        // By line, so that line endings do not make a new version.
        source
            .text
            .lines()
            .for_each(|line| [b"\n", line.as_bytes()].iter().for_each(|part| hash.update(part)));
        hash.update([0]);
    }
    hex::encode(&hash.finalize()[..6]).into()
}
