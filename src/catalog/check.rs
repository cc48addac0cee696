//! What `check` finds beyond the faults that loading reports: locales that disagree, and what one lacks.

use std::{collections::BTreeMap, path::Path};

use jiff::tz::TimeZone;

use super::{
    LOCALES, NAMES,
    compile::{Outline, ParamUse, PluralUse, Sheet},
    layer::Layer,
    lint,
    names::Names,
    panel::PANEL_PREFIX,
    signature::Kind,
    source::Source,
    vocabulary::{LABEL_PREFIX, is_vocabulary},
};
use crate::{
    config::{Diagnostic, File, Folder, closest},
    format::{Formats, Lineage, Number, NumberOptions, Options, PluralCategory, Plurals},
    model::{Locale, Units},
};

pub struct Report {
    pub files: usize,
    pub messages: usize,
    /// In the order of files and lines.
    pub diagnostics: Vec<Diagnostic>,
}

/// One locale's version of a message.
#[derive(Clone, Copy)]
struct Version<'l, 's, 'a> {
    layer: &'l Layer<'s, 'a>,
    sheet: &'s Sheet<'a>,
    entry: &'s Outline<'a>,
}

/// Checks the catalogs in `folder` as they would be served, over the bundled ones.
pub fn check(folder: &Path, required: &[Locale]) -> Report {
    let (files, unreadable) = LOCALES.read_under(folder);
    check_files(&files, folder, 0, required, unreadable)
}

/// The same for a config folder's catalogs, and its names.
pub fn check_config(folder: &Folder, required: &[Locale]) -> Report {
    let (files, mut diagnostics) = folder.read(LOCALES);
    diagnostics.extend(folder.load(NAMES, Names::parse).1);
    check_files(&files, &folder.root, 1, required, diagnostics)
}

fn check_files(
    files: &[File],
    root: &Path,
    depth: usize,
    required: &[Locale],
    mut diagnostics: Vec<Diagnostic>,
) -> Report {
    let sources = Source::all(files, root, depth, &mut diagnostics);
    let mut calls = Vec::new();
    let sheets: Vec<_> =
        sources.iter().map(|source| Sheet::compile(source, &mut calls, &mut diagnostics)).collect();
    let layers = Layer::all(&sheets, &mut diagnostics);
    layers.iter().filter(|layer| !layer.is_bundled).for_each(|layer| lint::layer(layer, &mut diagnostics));

    let mut messages: BTreeMap<&str, Vec<Version<'_, '_, '_>>> = BTreeMap::new();
    for layer in &layers {
        for (sheet, entry) in layer.own_entries().filter(|(_, entry)| !entry.id.starts_with('-')) {
            messages.entry(entry.id).or_default().push(Version { layer, sheet, entry });
        }
    }
    messages.retain(|_, versions| versions.iter().any(|version| !version.layer.is_bundled));
    for versions in messages.values_mut() {
        // The first is the one that the others are held to: English if there is one, the user's before ours.
        versions.sort_by_key(|version| (version.layer.locale.as_str() != "en", version.layer.is_bundled));
        compare_params(versions, &mut diagnostics);
    }
    for locale in required {
        let chain = Lineage::of(locale).chain;
        let serving =
            || chain.iter().flat_map(|locale| layers.iter().filter(move |layer| layer.locale == locale));
        for versions in messages.values() {
            find_missing(versions, locale, serving(), &mut diagnostics);
        }
        if let Some(own) = serving().next().filter(|layer| !layer.is_bundled) {
            check_grammar(own, &mut diagnostics);
        }
    }
    diagnostics.sort_by(|a, b| {
        (&a.path, a.place.as_ref().map(|p| p.line)).cmp(&(&b.path, b.place.as_ref().map(|p| p.line)))
    });
    diagnostics.dedup();
    Report { files: files.len(), messages: messages.len(), diagnostics }
}

impl<'s, 'a> Version<'_, 's, 'a> {
    fn params(&self) -> Vec<&'s ParamUse<'a>> {
        self.layer.params_of(self.entry)
    }

    fn describe(&self) -> String {
        let locale = self.layer.locale;
        if self.layer.is_bundled {
            format!("the bundled {locale}")
        } else {
            format!("{locale} ({})", self.sheet.place(self.entry.id))
        }
    }
}

fn compare_params(versions: &[Version<'_, '_, '_>], diagnostics: &mut Vec<Diagnostic>) {
    let [model, others @ ..] = versions else { return };
    // Phrases are given more than any one language needs.
    if is_vocabulary(model.entry.id, model.entry.has_value) {
        return;
    }
    let (id, expected) = (model.entry.id, model.params());
    let uses = |params: &[&ParamUse<'_>], name: &str| params.iter().any(|param| param.name == name);
    let mut report_unknown =
        |version: &Version<'_, '_, '_>, known: &[&ParamUse<'_>], other: &Version<'_, '_, '_>| {
            for param in version.entry.params.iter().filter(|param| !uses(known, param.name)) {
                let meant = closest(param.name, known.iter().map(|known| known.name));
                let advice = meant.map(|meant| format!("; did you mean ${meant}?")).unwrap_or_default();
                let message = format!("{id} has no param ${} in {}{advice}", param.name, other.describe());
                diagnostics.push(version.sheet.diagnostic(param.name, message));
            }
        };
    let own = || others.iter().filter(|version| !version.layer.is_bundled);
    own().for_each(|version| report_unknown(version, &expected, model));
    if let Some(bundled) = others.iter().find(|version| version.layer.is_bundled && !model.layer.is_bundled) {
        report_unknown(model, &others.iter().flat_map(Version::params).collect::<Vec<_>>(), bundled);
    }

    for version in own() {
        let params = version.params();
        // An override may say less than the bundled message, and a slip of the pen is reported once.
        let may_lack = model.layer.is_bundled || params.iter().any(|param| !uses(&expected, param.name));
        for lacking in
            expected.iter().filter(|param| !may_lack && param.is_printed && !uses(&params, param.name))
        {
            let message =
                format!("{id} leaves out ${}, which it shows in {}", lacking.name, model.describe());
            diagnostics.push(version.sheet.diagnostic(version.entry.id, message));
        }
        let family = |kind: Kind| {
            Some(if kind.is_numeric() { Kind::Number } else { kind }).filter(|k| *k > Kind::Name)
        };
        for param in &version.entry.params {
            let mut kinds = expected
                .iter()
                .filter(|other| other.name == param.name)
                .filter_map(|other| family(other.kind));
            if let (Some(ours), Some(theirs)) = (family(param.kind), kinds.next())
                && ours != theirs
            {
                let [ours, theirs] = [ours, theirs].map(|kind| format!("{kind:?}").to_lowercase());
                let message =
                    format!("${} is a {ours} here, but a {theirs} in {}", param.name, model.describe());
                diagnostics.push(version.sheet.diagnostic(param.name, message));
            }
        }
    }
}

/// Reports at the message that needs translating.
fn find_missing<'l, 's: 'l, 'a: 's>(
    versions: &[Version<'_, '_, '_>],
    locale: &Locale,
    serving: impl Iterator<Item = &'l Layer<'s, 'a>>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let Some(Version { sheet, entry, .. }) = versions.iter().find(|version| !version.layer.is_bundled) else {
        return;
    };
    let found: Vec<_> = serving.filter_map(|layer| layer.entries.get(entry.id)).collect();
    if found.is_empty() {
        return diagnostics.push(sheet.diagnostic(entry.id, format!("{} is missing in {locale}", entry.id)));
    }
    // Other attributes, such as a label's cases, are one language's own need.
    let is_shared = |name: &str| match entry.id.starts_with(LABEL_PREFIX) {
        true => !name.contains('-'),
        false => entry.id.starts_with(PANEL_PREFIX) || matches!(name, "title" | "short" | "extended"),
    };
    for name in entry.attributes.iter().filter(|name| is_shared(name)) {
        if !found.iter().any(|entry| entry.attributes.contains(name)) {
            diagnostics.push(sheet.diagnostic(name, format!("{}.{name} is missing in {locale}", entry.id)));
        }
    }
}

fn check_grammar(layer: &Layer<'_, '_>, diagnostics: &mut Vec<Diagnostic>) {
    let Ok(formats) = Formats::new(layer.locale, TimeZone::UTC, Units::default()) else { return };
    for (sheet, entry) in layer.own_entries() {
        for plural in &entry.plurals {
            let missing: Vec<_> =
                missing_categories(plural, &formats).map(|c| format!("[{}]", Plurals::name(c))).collect();
            if !missing.is_empty() {
                let message =
                    format!("{} lacks {}, which {} needs", entry.id, missing.join(" and "), layer.locale);
                diagnostics.push(sheet.diagnostic(plural.first_key, message));
            }
        }
    }
}

/// Exact keys can stand in for a category: `[1]` is all of English `one`, but not of Ukrainian.
fn missing_categories(plural: &PluralUse<'_>, formats: &Formats) -> impl Iterator<Item = PluralCategory> {
    let mut options = NumberOptions::default();
    options.set("type", if plural.is_ordinal { "ordinal" } else { "cardinal" }).ok();
    let is_covered = move |category: &PluralCategory| {
        let mut members =
            (0..=200).map(Number::from).filter(|n| formats.classify(n, &options).1 == *category).peekable();
        members.peek().is_some()
            && members.all(|n| plural.exact.iter().any(|key| Number::parse(key).as_ref() == Some(&n)))
    };
    formats
        .plural_categories(plural.is_ordinal)
        .filter(move |c| !plural.categories.contains(c) && !is_covered(c))
}
