//! Binds compiled files into books: for each language, the user's messages over the bundled ones.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use fluent::concurrent::FluentBundle;
use fluent_bundle::FluentResource;
use foldhash::HashMap;
use unic_langid::LanguageIdentifier;

use super::{
    call::{CALL, Call},
    layer::Layer,
    names::Names,
    scope::Scope,
    signature::Signature,
};
use crate::{format::Lineage, model::Locale};

pub struct Language {
    pub locale: Locale,
    pub family: String,
    /// The user's book, if there is one, and then the bundled one that it yields to.
    pub books: Vec<Book>,
    pub names: Arc<Names>,
}

impl Language {
    pub fn has(&self, id: &str) -> bool {
        self.books.iter().any(|book| book.messages.contains_key(id))
    }
}

type Bundle = FluentBundle<Arc<FluentResource>>;

pub struct Book {
    bundle: LazyLock<Bundle, Box<dyn FnOnce() -> Bundle + Send>>,
    /// By Fluent id.
    pub messages: HashMap<Box<str>, Arc<Signature>>,
}

pub fn bind(
    layers: &[Layer<'_, '_>],
    calls: Arc<[Call]>,
    names: &Arc<Names>,
) -> BTreeMap<Locale, Arc<Language>> {
    // A param is a number in Japanese because English counts with it. The user's files cannot change
    // what the bundled messages take, since those must stay as the thing to yield to.
    let bundled = signatures(layers.iter().filter(|layer| layer.is_bundled));
    let has_own = layers.iter().any(|layer| !layer.is_bundled);
    let all = signatures(layers.iter().filter(|_| has_own));

    let book = |layer: &Layer<'_, '_>| {
        Book::new(layer, if layer.is_bundled { &bundled } else { &all }, calls.clone())
    };
    let language = |layers: &[Layer<'_, '_>]| {
        let locale = layers[0].locale.clone();
        let (family, books) = (Lineage::of(&locale).family, layers.iter().map(book).collect());
        (locale.clone(), Arc::new(Language { locale, family, books, names: names.clone() }))
    };
    layers.chunk_by(|a, b| a.locale == b.locale).map(language).collect()
}

fn signatures<'s, 'a: 's>(
    layers: impl Iterator<Item = &'s Layer<'s, 'a>>,
) -> HashMap<&'a str, Arc<Signature>> {
    let mut signatures: HashMap<_, Signature> = HashMap::default();
    for layer in layers {
        for message in layer.messages() {
            let signature = signatures.entry(message.id).or_default();
            layer.params_of(message).iter().for_each(|param| signature.add(param.name, param.kind));
        }
    }
    signatures.into_iter().map(|(id, signature)| (id, Arc::new(signature))).collect()
}

impl Book {
    fn new(layer: &Layer<'_, '_>, signatures: &HashMap<&str, Arc<Signature>>, calls: Arc<[Call]>) -> Self {
        let id: LanguageIdentifier = layer.locale.as_str().parse().unwrap_or_default();
        let resources: Vec<_> = layer.sheets.iter().map(|sheet| sheet.resource.clone()).collect();
        let bundle = move || {
            let mut bundle = FluentBundle::new_concurrent(vec![id]);
            // Calls isolate what they print, and only where directions mix.
            bundle.set_use_isolating(false);
            // It fails only for a name that is taken, and the bundle is empty.
            bundle.add_function(CALL, move |arguments, _| Scope::answer(&calls, arguments)).ok();
            for resource in resources {
                let (Ok(parsed) | Err(parsed)) = &**resource;
                bundle.add_resource_overriding(parsed.clone());
            }
            bundle
        };
        let messages = layer
            .messages()
            .filter_map(|message| Some((message.id.into(), signatures.get(message.id)?.clone())));
        Self { bundle: LazyLock::new(Box::new(bundle)), messages: messages.collect() }
    }

    pub fn bundle(&self) -> &Bundle {
        &self.bundle
    }
}
