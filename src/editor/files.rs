//! Everything that the config folder holds, read together.

use crate::{
    catalog::{self, Catalog, Report},
    config::{Diagnostic, Folder, Part},
    model::Locale,
    people::{self, Person, Roster},
    rules::{self, Rulebook},
    translate::{self, Guidance},
};

pub const PARTS: &[Part] = &[
    catalog::LOCALES,
    catalog::NAMES,
    translate::POLICIES,
    translate::GLOSSARY,
    people::PEOPLE,
    rules::RULES,
];

pub struct Files {
    pub catalog: Catalog,
    pub guidance: Guidance,
    pub roster: Roster,
    pub book: Rulebook,
}

impl Files {
    pub fn load(folder: &Folder) -> (Self, Vec<Diagnostic>) {
        let (catalog, in_catalog) = Catalog::load(folder);
        let (files, diagnostics) = Self::beside(catalog, folder);
        (files, [diagnostics, in_catalog].concat())
    }

    fn beside(catalog: Catalog, folder: &Folder) -> (Self, Vec<Diagnostic>) {
        let (guidance, in_guidance) = Guidance::load(folder);
        let (roster, mut diagnostics) = folder.load(people::PEOPLE, Person::parse_all);
        let (book, in_rules) = folder.load(rules::RULES, Rulebook::parse);
        let keys = catalog.keys();
        diagnostics.extend(in_rules.into_iter().chain(book.check_keys(&keys)));
        diagnostics.extend(roster.values().flat_map(|person| person.check_keys(&keys)).chain(in_guidance));
        (Self { catalog, guidance, roster, book }, diagnostics)
    }
}

/// Stricter with catalogs than loading them is.
pub fn check(folder: &Folder, required: &[Locale]) -> Report {
    let mut report = catalog::check_config(folder, required);
    report.diagnostics.extend(Files::beside(Catalog::load(folder).0, folder).1);
    report
}
