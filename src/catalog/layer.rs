//! One locale's files from one origin, and all that they may refer to.

use foldhash::{HashMap, HashSet};

use super::compile::{Outline, ParamUse, Reference, Sheet};
use crate::{config::Diagnostic, format::Lineage, model::Locale};

pub struct Layer<'s, 'a> {
    pub locale: &'a Locale,
    pub is_bundled: bool,
    /// Each overrides those before it.
    pub sheets: Vec<&'s Sheet<'a>>,
    pub entries: HashMap<&'a str, &'s Outline<'a>>,
}

fn origin<'a>(sheet: &Sheet<'a>) -> (&'a Locale, bool) {
    (&sheet.source.locale, sheet.source.is_bundled)
}

impl<'s, 'a> Layer<'s, 'a> {
    /// By locale, the user's layer before the bundled one. Reports duplicates, and references to nothing.
    pub fn all(sheets: &'s [Sheet<'a>], diagnostics: &mut Vec<Diagnostic>) -> Vec<Self> {
        let mut origins: Vec<_> = sheets.iter().map(origin).collect();
        origins.sort();
        origins.dedup();
        let layers: Vec<_> =
            origins.into_iter().map(|(locale, is_bundled)| Self::new(locale, is_bundled, sheets)).collect();
        layers.iter().for_each(|layer| layer.check(diagnostics));
        layers
    }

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

    /// The entries of this layer's own files, without those that it inherits.
    pub fn own_entries(&self) -> impl Iterator<Item = (&'s Sheet<'a>, &'s Outline<'a>)> {
        let sheets = self.sheets.iter().filter(|sheet| origin(sheet) == (self.locale, self.is_bundled));
        sheets.flat_map(|sheet| sheet.entries.iter().map(move |entry| (*sheet, entry)))
    }

    pub fn messages(&self) -> impl Iterator<Item = &'s Outline<'a>> {
        self.entries.values().copied().filter(|entry| !entry.id.starts_with('-'))
    }

    /// The params of `entry` and of the patterns that it includes, as far as Fluent would follow.
    pub fn params_of(&self, entry: &'s Outline<'a>) -> Vec<&'s ParamUse<'a>> {
        let mut params: Vec<_> = entry.params.iter().collect();
        for (id, attribute) in self.included(&entry.references) {
            let all = self.entries.get(id).into_iter().flat_map(|included| &included.params);
            params.extend(all.filter(|param| param.within == attribute));
        }
        params
    }

    /// The patterns that these references lead to, directly or not: each an id and an attribute.
    pub fn included(
        &self,
        references: impl IntoIterator<Item = &'s Reference<'a>>,
    ) -> Vec<(&'a str, Option<&'a str>)> {
        const MOST_INCLUDED: usize = 1000;
        let (mut found, mut seen, mut waiting) = (Vec::new(), HashSet::default(), Vec::from_iter(references));
        while let Some(&Reference { id, attribute, .. }) =
            waiting.pop().filter(|_| found.len() < MOST_INCLUDED)
        {
            if let Some(included) = self.entries.get(id).filter(|_| seen.insert((id, attribute))) {
                found.push((id, attribute));
                waiting.extend(included.references.iter().filter(|reference| reference.within == attribute));
            }
        }
        found
    }

    fn check(&self, diagnostics: &mut Vec<Diagnostic>) {
        let mut defined = HashMap::default();
        for (sheet, entry) in self.own_entries() {
            if let Some((earlier, id)) = defined.insert(entry.id, (sheet, entry.id)) {
                diagnostics.push(
                    sheet.diagnostic(entry.id, format!("{id} is already defined at {}", earlier.place(id))),
                );
            }
            let mut attributes = HashSet::default();
            for repeated in entry.attributes.iter().filter(|name| !attributes.insert(**name)) {
                diagnostics.push(sheet.diagnostic(repeated, format!("{} has .{repeated} twice", entry.id)));
            }
            for Reference { id, attribute, .. } in &entry.references {
                let message = match (self.entries.get(id), attribute) {
                    (None, _) => format!("{id} is not defined in {}", self.locale),
                    (Some(found), Some(name)) if !found.attributes.contains(name) => {
                        format!("{id} has no .{name}")
                    }
                    (Some(found), None) if !found.has_value => format!("{id} has attributes but no value"),
                    _ => continue,
                };
                diagnostics.push(sheet.diagnostic(id, message));
            }
        }
    }
}
