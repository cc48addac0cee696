//! Every rule in the config folder.

use std::sync::Arc;

use foldhash::HashMap;
use sha2::{Digest, Sha256};

use super::{Kind, Rule, file, source::Source};
use crate::{
    config::{Diagnostic, File, closest},
    model::TopicFilter,
};

const MOST_RULES: usize = 2000;

#[derive(Default)]
pub struct Rulebook {
    pub rules: Vec<Arc<Rule>>,
    by_key: HashMap<Arc<str>, Arc<Rule>>,
    pub(super) version: [u8; 32],
}

impl Rulebook {
    pub fn parse(files: &[File]) -> (Self, Vec<Diagnostic>) {
        let (mut book, mut diagnostics, mut hash) = (Self::default(), Vec::new(), Sha256::new());
        for (at, file) in files.iter().enumerate() {
            if files[..at].iter().any(|other| other.stem() == file.stem()) {
                diagnostics
                    .push(Diagnostic::of_file(&file.path, format!("another file is named {}", file.stem())));
                continue;
            }
            hash.update(format!("{}\0{}\0", file.stem(), file.text));
            let rules = file::parse(file, &mut diagnostics);
            if book.rules.len() + rules.len() > MOST_RULES {
                diagnostics
                    .push(Diagnostic::of_file(&file.path, format!("there are more than {MOST_RULES} rules")));
                continue;
            }
            rules.into_iter().for_each(|rule| book.add(rule));
        }
        book.version = hash.finalize().into();
        (book, diagnostics)
    }

    /// Two rules of a file may differ only in what they say, or in their topic.
    fn add(&mut self, mut rule: Rule) {
        let first = rule.key.clone();
        for count in 2.. {
            if !self.by_key.contains_key(&rule.key) {
                break;
            }
            rule.key = format!("{first} {count}").into();
        }
        let rule = Arc::new(rule);
        self.by_key.insert(rule.key.clone(), rule.clone());
        self.rules.push(rule);
    }

    pub(super) fn rule(&self, key: &str) -> Option<&Arc<Rule>> {
        self.by_key.get(key)
    }

    pub fn wants(&self, kind: Kind, address: &str, device_class: Option<&str>) -> bool {
        self.rules.iter().any(|rule| rule.source.wants(kind, address, device_class))
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Arc<Rule>> {
        self.rules.iter().filter(move |rule| rule.source.kind() == kind)
    }

    /// What to subscribe to.
    pub fn topic_filters(&self) -> Vec<TopicFilter> {
        TopicFilter::disjoint(self.rules.iter().flat_map(|rule| match &rule.source {
            Source::Mqtt(filters) => filters.clone(),
            _ => Vec::new(),
        }))
    }

    /// A slip in a key would make every event a generic sentence.
    pub fn check_keys<'a>(&'a self, known: &'a [String]) -> impl Iterator<Item = Diagnostic> {
        self.rules.iter().filter_map(|rule| {
            let key = Some(rule.constant_key()?.replace('-', ".")).filter(|key| !known.contains(key))?;
            let advice = closest(&key, known.iter().map(String::as_str))
                .map(|meant| format!("; did you mean {meant}?"));
            Some(Diagnostic::of_file(
                &rule.path,
                format!("no catalog has the message {key}{}", advice.unwrap_or_default()),
            ))
        })
    }
}
