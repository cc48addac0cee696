//! `glossary.yaml`: terms that must be kept as they are, or translated one way.

use std::collections::BTreeMap;

use aho_corasick::{AhoCorasick, MatchKind};
use serde::Deserialize;

use super::mask::Masked;
use crate::{
    config::{Diagnostic, File},
    model::Locale,
};

#[derive(Default)]
pub struct Glossary {
    entries: Vec<(String, Option<BTreeMap<Locale, String>>)>,
    /// Finds the terms, in lower case.
    finder: Option<AhoCorasick>,
}

/// A term that a text holds. One that is kept is its own translation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    pub source: String,
    pub translation: String,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    keep: Option<Vec<String>>,
    terms: Option<BTreeMap<String, BTreeMap<Locale, String>>>,
}

impl Glossary {
    pub fn parse(files: &[File]) -> (Self, Vec<Diagnostic>) {
        let (mut entries, mut diagnostics) = (Vec::new(), Vec::new());
        for file in files {
            match file.yaml::<Written>().map(Option::unwrap_or_default) {
                Ok(Written { keep, terms }) => {
                    let kept = keep.into_iter().flatten().map(|term| (term, None));
                    for (term, ways) in
                        kept.chain(terms.into_iter().flatten().map(|(term, ways)| (term, Some(ways))))
                    {
                        // Terms are sought in masked text. One that is masked whole is kept anyway.
                        let masked = Masked::new(&term);
                        match masked.values.first() {
                            None => entries.push((term.trim().to_owned(), ways)),
                            Some(_) if ways.is_none() && !masked.has_words() => {}
                            Some(value) => diagnostics.push(Diagnostic::of_file(
                                &file.path,
                                format!("the term {term:?} can never match, since {value:?} is taken out of prose as a number or an id"),
                            )),
                        }
                    }
                }
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        entries.retain(|(term, _)| !term.is_empty());
        let terms = entries.iter().map(|(term, _)| term.to_lowercase());
        let finder = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(terms).ok();
        (Self { finder: finder.filter(|_| !entries.is_empty()), entries }, diagnostics)
    }

    /// Those that start a word of `text`, with at most a short ending after them.
    pub fn terms(&self, text: &str, target: &Locale) -> Vec<Term> {
        let Some(finder) = &self.finder else { return Vec::new() };
        let lowercase = text.to_lowercase();
        // Scripts from here on put no space between words.
        let continues_word = |letter: char| letter.is_alphabetic() && letter < '\u{e00}';
        let terms = finder.find_iter(&lowercase).filter_map(|found| {
            let (source, translations) = &self.entries[found.pattern()];
            let rest = &lowercase[found.end()..];
            let ending = &rest[..rest.find(|letter| !continues_word(letter)).unwrap_or(rest.len())];
            let is_inflection = if ending.is_ascii() {
                matches!(ending, "" | "s" | "es")
            } else {
                ending.chars().count() <= 3
            };
            if lowercase[..found.start()].ends_with(continues_word) || !is_inflection {
                return None;
            }
            let translation = match translations {
                // The name "Rose" is not the "rose" of "prices rose".
                None => Some(source).filter(|name| text.contains(*name))?,
                Some(ways) => {
                    let in_language =
                        || ways.iter().find(|(locale, _)| locale.language() == target.language());
                    ways.get_key_value(target).or_else(in_language)?.1
                }
            };
            Some(Term { source: source.clone(), translation: translation.trim().into() })
        });
        let mut terms: Vec<_> = terms.collect();
        terms.sort();
        terms.dedup();
        terms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_that_masking_would_hide_is_reported() {
        let yaml = "keep: [Zigbee2MQTT]\nterms: { 200-day average: { uk: середня }, Q3: { uk: квартал } }";
        let diagnostics = Glossary::parse(&[File::new("glossary.yaml", yaml)]).1;
        let [average, quarter] = &diagnostics[..] else { panic!("{diagnostics:?}") };
        assert!(average.message.contains("\"200-day average\"") && quarter.message.contains("\"Q3\""));
    }

    #[test]
    fn only_the_terms_that_apply_are_found() {
        let yaml = "keep: [Rose, IRIS]\nterms:\n  drawdown: { UK: просадка }\n  cat: { uk: кіт }\n  stop: { es: stop }";
        let (glossary, diagnostics) = Glossary::parse(&[File::new("glossary.yaml", yaml)]);
        assert_eq!(diagnostics, []);
        let terms = glossary
            .terms("IRIS: Drawdowns rose in each category, so stop the bobcat", &"uk-UA".parse().unwrap());
        assert_eq!(terms.iter().map(|term| &term.translation).collect::<Vec<_>>(), ["IRIS", "просадка"]);
    }
}
