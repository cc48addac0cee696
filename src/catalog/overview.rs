//! What the catalog holds, for those who write descriptors.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::{Catalog, signature::Kind, vocabulary};
use crate::model::MessageKey;

#[derive(Debug, Serialize, ToSchema)]
pub struct Overview {
    pub catalog_version: String,
    /// The locales that have a catalog.
    pub locales: Vec<String>,
    /// For each locale, the share of all keys that it has, from 0 to 1.
    pub coverage: BTreeMap<String, f64>,
    pub keys: BTreeMap<String, KeyOverview>,
}

#[derive(Debug, Default, Serialize, ToSchema)]
pub struct KeyOverview {
    /// Every param that some form of the message uses. A render needs only those of its own form.
    pub params: BTreeMap<String, Kind>,
    /// The message's title, surfaces and variants.
    pub attributes: BTreeSet<String>,
    pub locales: BTreeSet<String>,
}

impl Catalog {
    /// Whether any form of a message, in any language, uses a param.
    pub fn uses(&self, key: &MessageKey, param: &str) -> bool {
        let (id, mut books) = (key.fluent_id(), self.languages.values().flat_map(|language| &language.books));
        books.any(|book| book.messages.get(id).is_some_and(|signature| signature.position(param).is_some()))
    }

    /// Every message's key, in any language.
    pub fn keys(&self) -> Vec<String> {
        let books = self.languages.values().flat_map(|language| &language.books);
        let ids: BTreeSet<_> = books.flat_map(|book| book.messages.keys()).collect();
        ids.into_iter().map(|id| id.replace('-', ".")).collect()
    }

    pub fn overview(&self) -> Overview {
        let mut keys: BTreeMap<String, KeyOverview> = BTreeMap::new();
        for (locale, language) in &self.languages {
            for book in &language.books {
                for (id, signature) in &book.messages {
                    let message = book.bundle().get_message(id);
                    if vocabulary::is_vocabulary(id, message.as_ref().is_some_and(|m| m.value().is_some())) {
                        continue;
                    }
                    let key = keys.entry(id.replace('-', ".")).or_default();
                    key.params.extend(signature.0.iter().map(|(name, kind)| (name.to_string(), *kind)));
                    key.locales.insert(locale.to_string());
                    key.attributes
                        .extend(message.iter().flat_map(|m| m.attributes()).map(|a| a.id().to_owned()));
                }
            }
        }
        let locales: Vec<_> = self.locales().map(ToString::to_string).collect();
        let share = |locale| {
            keys.values().filter(|key| key.locales.contains(locale)).count() as f64 / keys.len() as f64
        };
        let coverage = locales.iter().map(|locale| (locale.clone(), share(locale))).collect();
        Overview { catalog_version: self.version().into(), locales, coverage, keys }
    }
}
