//! Binds compiled files into books: for each language, the user's messages over the bundled ones.

use std::{collections::BTreeMap, sync::Arc};

use fluent::concurrent::FluentBundle;
use fluent_bundle::FluentResource;
use foldhash::{HashMap, HashSet};
use unic_langid::LanguageIdentifier;

use super::{
    Diagnostic,
    call::{CALL, Call},
    compile::{Outline, Sheet},
    scope::Scope,
    signature::Signature,
};
use crate::{format::Lineage, model::Locale};

pub struct Language {
    pub locale: Locale,
    pub family: String,
    /// The user's book, if there is one, and then the bundled one that it yields to.
    pub books: Vec<Book>,
}

pub struct Book {
    pub bundle: FluentBundle<Arc<FluentResource>>,
    /// By Fluent id.
    pub messages: HashMap<Box<str>, Arc<Signature>>,
}

/// One locale's files from one origin, and all that they may refer to.
struct Layer<'s, 'a> {
    locale: &'a Locale,
    is_bundled: bool,
    /// Each overrides those before it.
    sheets: Vec<&'s Sheet<'a>>,
    entries: HashMap<&'a str, &'s Outline<'a>>,
}

pub fn bind(
    sheets: &[Sheet<'_>],
    calls: Arc<[Call]>,
    diagnostics: &mut Vec<Diagnostic>,
) -> BTreeMap<Locale, Language> {
    let mut origins: Vec<_> = sheets.iter().map(origin).collect();
    origins.sort();
    origins.dedup();
    let layers: Vec<_> =
        origins.into_iter().map(|(locale, is_bundled)| Layer::new(locale, is_bundled, sheets)).collect();
    layers.iter().for_each(|layer| layer.check(diagnostics));

    // A param is a number in Japanese because English counts with it. The user's files cannot change
    // what the bundled messages take, since those must stay as the thing to yield to.
    let bundled = signatures(layers.iter().filter(|layer| layer.is_bundled));
    let all = if layers.iter().all(|layer| layer.is_bundled) {
        HashMap::default()
    } else {
        signatures(layers.iter())
    };

    let mut languages = BTreeMap::new();
    for layer in &layers {
        let language = languages.entry(layer.locale.clone()).or_insert_with(|| Language {
            locale: layer.locale.clone(),
            family: Lineage::of(layer.locale).family,
            books: Vec::new(),
        });
        language.books.push(layer.book(if layer.is_bundled { &bundled } else { &all }, calls.clone()));
    }
    languages
}

fn origin<'a>(sheet: &Sheet<'a>) -> (&'a Locale, bool) {
    (&sheet.source.locale, sheet.source.is_bundled)
}

fn signatures<'s, 'a: 's>(
    layers: impl Iterator<Item = &'s Layer<'s, 'a>>,
) -> HashMap<&'a str, Arc<Signature>> {
    let mut signatures: HashMap<_, Signature> = HashMap::default();
    for layer in layers {
        for message in layer.messages() {
            layer.collect_params(message, signatures.entry(message.id).or_default());
        }
    }
    signatures.into_iter().map(|(id, signature)| (id, Arc::new(signature))).collect()
}

impl<'s, 'a> Layer<'s, 'a> {
    fn new(locale: &'a Locale, is_bundled: bool, all: &'s [Sheet<'a>]) -> Self {
        let mut sheets = Vec::new();
        for ancestor in Lineage::of(locale).chain.iter().rev() {
            let visible = |sheet: &&Sheet<'_>| {
                sheet.source.locale == *ancestor && (sheet.source.is_bundled || !is_bundled)
            };
            sheets.extend(all.iter().filter(visible));
        }
        let entries = sheets.iter().flat_map(|sheet| &sheet.entries).map(|entry| (entry.id, entry)).collect();
        Self { locale, is_bundled, sheets, entries }
    }

    fn messages(&self) -> impl Iterator<Item = &'s Outline<'a>> {
        self.entries.values().copied().filter(|entry| !entry.id.starts_with('-'))
    }

    /// The params of `entry` and of all that it includes, as far as Fluent would follow.
    fn collect_params(&self, entry: &Outline<'a>, params: &mut Signature) {
        const MOST_INCLUDED: usize = 1000;
        let (mut seen, mut waiting) = (HashSet::default(), vec![entry]);
        while let Some(entry) = waiting.pop().filter(|_| seen.len() < MOST_INCLUDED) {
            params.merge(&entry.params);
            let unseen = entry.references.iter().filter(|(id, _)| seen.insert(*id));
            waiting.extend(unseen.filter_map(|(id, _)| self.entries.get(id)));
        }
    }

    fn check(&self, diagnostics: &mut Vec<Diagnostic>) {
        let mut defined = HashMap::default();
        for sheet in self.sheets.iter().filter(|sheet| origin(sheet) == (self.locale, self.is_bundled)) {
            for entry in &sheet.entries {
                if let Some(first) = defined.insert(entry.id, &sheet.source.path) {
                    let message = format!("{} is defined twice; it is also in {}", entry.id, first.display());
                    diagnostics.push(sheet.diagnostic(entry.id, message));
                }
                for (id, attribute) in &entry.references {
                    let message = match (self.entries.get(id), attribute) {
                        (None, _) => format!("{id} is not defined in {}", self.locale),
                        (Some(found), Some(name)) if !found.attributes.contains(name) => {
                            format!("{id} has no .{name}")
                        }
                        (Some(found), None) if !found.has_value => {
                            format!("{id} has attributes but no value")
                        }
                        _ => continue,
                    };
                    diagnostics.push(sheet.diagnostic(id, message));
                }
            }
        }
    }

    fn book(&self, signatures: &HashMap<&str, Arc<Signature>>, calls: Arc<[Call]>) -> Book {
        let id: LanguageIdentifier = self.locale.as_str().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // Calls isolate what they print, and only where directions mix.
        bundle.set_use_isolating(false);
        // It fails only for a name that is taken, and the bundle is empty.
        bundle.add_function(CALL, move |arguments, _| Scope::answer(&calls, arguments)).ok();
        self.sheets.iter().for_each(|sheet| bundle.add_resource_overriding(sheet.resource.clone()));
        let messages = self
            .messages()
            .filter_map(|message| Some((message.id.into(), signatures.get(message.id)?.clone())));
        Book { bundle, messages: messages.collect() }
    }
}
