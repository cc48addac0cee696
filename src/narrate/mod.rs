//! Accepts an event, renders it, appends it, and feeds readers from the log.

mod accept;
mod edition;
mod feed;
mod inbox;
mod localize;
mod lookback;
mod now;
mod telling;

use std::{collections::BTreeSet, sync::Arc};

use parking_lot::RwLock;

pub use accept::{Accepted, Envelope};
pub use edition::{Edition, Instance};
pub use feed::{Feed, Filter};
pub use localize::{Draft, Localized};
pub use now::Now;

use crate::{
    catalog::{Catalog, FriendlyNames, Overview, Reader},
    metrics::Metrics,
    model::{Descriptor, Locale, Narration, Problem, ProblemDetails},
    store::Store,
    translate::Translator,
};

/// What every protocol adapter talks to.
pub struct Narrator {
    edition: RwLock<Arc<Edition>>,
    translator: Arc<Translator>,
    store: Store,
    metrics: Arc<Metrics>,
}

impl Narrator {
    pub fn new(
        catalog: Catalog,
        instance: Instance,
        translator: Arc<Translator>,
        store: Store,
        metrics: Arc<Metrics>,
    ) -> Self {
        metrics.log_head.set(store.head().cast_signed());
        Self { edition: RwLock::new(Arc::new(Edition::new(catalog, instance))), translator, store, metrics }
    }

    /// Takes effect from the next render on. What the log holds stays as it was said.
    pub fn set_edition(&self, catalog: Catalog, instance: Instance) {
        let edition = Arc::new(Edition::new(catalog, instance));
        let mut current = self.edition.write();
        edition.catalog.set_friendly_names(current.catalog.friendly_names());
        let _freed_outside_the_lock = std::mem::replace(&mut *current, edition);
        drop(current);
    }

    pub fn set_friendly_names(&self, names: FriendlyNames) {
        self.edition.read().catalog.set_friendly_names(Arc::new(names));
    }

    pub fn edition(&self) -> Arc<Edition> {
        self.edition.read().clone()
    }

    /// The reader for the first of these tags that is usable and supported, or else the instance's own.
    pub fn reader<'a>(&self, wishes: impl IntoIterator<Item = &'a str>) -> Arc<Reader> {
        self.edition.read().reader(wishes)
    }

    /// The reader for this tag, if it is usable and supported.
    pub fn reader_of(&self, tag: &str) -> Option<Arc<Reader>> {
        self.edition.read().reader_of(tag)
    }

    /// The instance's own.
    pub fn language(&self) -> Locale {
        self.edition.read().instance.language.clone()
    }

    /// Those that have a catalog or are published.
    pub fn locales(&self) -> BTreeSet<Locale> {
        let edition = self.edition();
        edition.catalog.locales().chain(&edition.instance.languages).cloned().collect()
    }

    /// The readers for whom every event is kept and published.
    pub fn languages(&self) -> Vec<Arc<Reader>> {
        self.edition().languages.clone()
    }

    /// On request, which is counted.
    pub fn render(&self, descriptor: &Descriptor, reader: &Reader) -> Result<Narration, Problem> {
        let rendered = self.say(descriptor, reader);
        if rendered.is_ok() { &self.metrics.renders } else { &self.metrics.render_failures }.inc();
        rendered
    }

    pub fn say(&self, descriptor: &Descriptor, reader: &Reader) -> Result<Narration, Problem> {
        self.edition.read().say(descriptor, reader)
    }

    /// A problem in the reader's language.
    pub fn explain(&self, problem: &Problem, reader: &Reader) -> ProblemDetails {
        ProblemDetails::new(
            problem,
            problem.descriptor().and_then(|descriptor| self.say(&descriptor, reader)).ok(),
        )
    }

    pub fn overview(&self) -> Overview {
        self.edition().catalog.overview()
    }

    pub fn translator(&self) -> &Arc<Translator> {
        &self.translator
    }

    pub fn store(&self) -> &Store {
        &self.store
    }
}
