//! One version of the catalog and the instance's settings, with the readers that they support.

use std::sync::Arc;

use foldhash::HashMap;
use jiff::{Timestamp, tz::TimeZone};
use parking_lot::RwLock;

use crate::{
    catalog::{Catalog, Occasion, Reader},
    format::Lineage,
    model::{Descriptor, Locale, Narration, Problem, Units},
};

/// Callers choose the tags, so what is remembered about them has a cap.
const REMEMBERED_TAGS: usize = 256;
const LONGEST_TAG: usize = 64;

/// How this instance speaks when a caller does not say.
#[derive(Clone, Debug)]
pub struct Instance {
    pub language: Locale,
    pub fallback_language: Locale,
    /// Published and kept in the log.
    pub languages: Vec<Locale>,
    pub time_zone: TimeZone,
    pub units: Units,
}

impl Instance {
    pub fn reader(&self, locale: &Locale) -> Reader {
        let fallbacks = [self.fallback_language.clone(), self.language.clone()];
        Reader::new(locale.clone(), &fallbacks, self.time_zone.clone(), self.units)
    }

    /// For callers who ask for no language that is supported.
    pub fn default_reader(&self, catalog: &Catalog) -> Reader {
        let is_supported = supports(catalog, self, &self.language);
        self.reader(if is_supported { &self.language } else { &self.fallback_language })
    }
}

pub struct Edition {
    pub catalog: Catalog,
    pub languages: Vec<Arc<Reader>>,
    pub instance: Instance,
    default_reader: Arc<Reader>,
    /// By the tag as callers spell it. Nothing means that it is unusable or unsupported.
    readers: RwLock<HashMap<Box<str>, Option<Arc<Reader>>>>,
}

impl Edition {
    pub fn new(catalog: Catalog, instance: Instance) -> Self {
        let languages = instance.languages.iter().map(|locale| Arc::new(instance.reader(locale))).collect();
        let default_reader = instance.default_reader(&catalog);
        Self {
            catalog,
            languages,
            default_reader: Arc::new(default_reader),
            instance,
            readers: RwLock::default(),
        }
    }

    pub fn reader<'a>(&self, wishes: impl IntoIterator<Item = &'a str>) -> Arc<Reader> {
        wishes.into_iter().find_map(|tag| self.reader_of(tag)).unwrap_or_else(|| self.default_reader.clone())
    }

    pub fn say(&self, descriptor: &Descriptor, reader: &Reader) -> Result<Narration, Problem> {
        self.catalog.render(Occasion::of(descriptor, &descriptor.params(), reader, Timestamp::now()))
    }

    /// The language that free text is put into. Regions share one, or each would be paid for.
    pub fn target(&self, locale: &Locale) -> Locale {
        let lineage = Lineage::of(locale);
        let own = || self.instance.languages.iter();
        let is_relative = |other: &&Locale| {
            other.language() == locale.language() && Lineage::of(other).family == lineage.family
        };
        let closest = lineage.chain.iter().find_map(|ancestor| own().find(|own| *own == ancestor));
        closest.or_else(|| own().chain(self.catalog.locales()).find(is_relative)).unwrap_or(locale).clone()
    }

    pub fn supports(&self, locale: &Locale) -> bool {
        supports(&self.catalog, &self.instance, locale)
    }

    pub fn reader_of(&self, tag: &str) -> Option<Arc<Reader>> {
        if tag.len() > LONGEST_TAG {
            return None;
        }
        if let Some(known) = self.readers.read().get(tag) {
            return known.clone();
        }
        let locale = Locale::parse(tag).filter(|locale| supports(&self.catalog, &self.instance, locale));
        let reader = locale.map(|locale| Arc::new(self.instance.reader(&locale)));
        let mut readers = self.readers.write();
        if readers.len() == REMEMBERED_TAGS {
            readers.clear();
        }
        readers.insert(tag.into(), reader.clone());
        reader
    }
}

fn supports(catalog: &Catalog, instance: &Instance, locale: &Locale) -> bool {
    catalog.serves(locale)
        || instance.languages.iter().any(|language| language.language() == locale.language())
}
