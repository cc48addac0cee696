//! Whom a text is for.

use std::sync::Arc;

use foldhash::HashMap;
use jiff::tz::TimeZone;
use parking_lot::RwLock;

use crate::{
    format::{Formats, Lineage},
    model::{Locale, Units},
};

/// A locale, a time zone and a unit system. It outlives any one version of the catalog.
pub struct Reader {
    locale: Locale,
    pub(super) lineage: Lineage,
    /// The languages to try when the reader's own lacks a message, in order.
    pub(super) fallbacks: Vec<Lineage>,
    identity: String,
    time_zone: TimeZone,
    units: Units,
    own_formats: Option<Arc<Formats>>,
    /// For messages that come from another language. There is at most one for each catalog.
    borrowed_formats: RwLock<HashMap<Locale, Arc<Formats>>>,
}

impl Reader {
    pub fn new(locale: Locale, fallbacks: &[Locale], time_zone: TimeZone, units: Units) -> Self {
        let lineage = Lineage::of(&locale);
        let zone = time_zone
            .iana_name()
            .map_or_else(|| format!("{:?}", time_zone.to_offset(jiff::Timestamp::UNIX_EPOCH)), Into::into);
        Self {
            identity: format!("{} {zone} {units}", lineage.full_tag),
            own_formats: Formats::new(&locale, time_zone.clone(), units).ok().map(Arc::new),
            borrowed_formats: RwLock::default(),
            fallbacks: fallbacks.iter().chain([&Locale::english()]).map(Lineage::of).collect(),
            locale,
            lineage,
            time_zone,
            units,
        }
    }

    pub fn locale(&self) -> &Locale {
        &self.locale
    }

    /// Equal for readers who get the same text.
    pub fn identity(&self) -> &str {
        &self.identity
    }

    pub(super) fn own_formats(&self) -> Option<Arc<Formats>> {
        self.own_formats.clone()
    }

    pub(super) fn formats_of(&self, locale: &Locale) -> Option<Arc<Formats>> {
        if let Some(formats) = self.borrowed_formats.read().get(locale) {
            return Some(formats.clone());
        }
        let formats = Arc::new(Formats::new(locale, self.time_zone.clone(), self.units).ok()?);
        self.borrowed_formats.write().insert(locale.clone(), formats.clone());
        Some(formats)
    }
}
