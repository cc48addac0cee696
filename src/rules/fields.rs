//! The fields of one rule as it is written, each with its place in the file.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use jiff::SignedDuration;
use serde::Deserialize;
use serde_json::Value as Json;
use serde_saphyr::{Location, Spanned};

use crate::{
    config::{Diagnostic, File, closest},
    template::{Scope, Template, Tree, is_true, to_json},
};

const LONGEST_WAIT: Duration = Duration::from_secs(366 * 24 * 3600);

#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Written(pub BTreeMap<String, Spanned<Json>>);

pub struct Fields<'a> {
    pub file: &'a File,
    pub written: Written,
    /// For a preset: where the user's file names it, and the scope that has its options.
    pub preset: Option<(Location, Arc<Scope>)>,
}

impl Fields<'_> {
    /// At the field or, if there is none such, at the rule.
    pub fn fault(&self, name: &str, message: impl std::fmt::Display) -> Diagnostic {
        let places = || self.written.0.values().map(|field| field.referenced);
        let own = self
            .written
            .0
            .get(name)
            .map(|field| field.referenced)
            .or_else(|| places().min_by_key(Location::line));
        match self.preset.as_ref().map(|(place, _)| *place).or(own) {
            Some(place) => self.file.diagnostic_at(place, message),
            None => Diagnostic::of_file(&self.file.path, message),
        }
    }

    pub fn refuse_others(&self, known: &[&str]) -> Result<(), Diagnostic> {
        let Some(name) = self.written.0.keys().find(|name| !known.contains(&name.as_str())) else {
            return Ok(());
        };
        Err(self.fault(
            name,
            match closest(name, known.iter().copied()) {
                Some(meant) => format!("there is no field {name}; did you mean {meant}?"),
                None => format!("there is no field {name}; there are {}", known.join(", ")),
            },
        ))
    }

    /// One that is left empty is unset.
    pub fn json(&self, name: &str) -> Option<&Json> {
        self.written.0.get(name).map(|field| &field.value).filter(|json| !json.is_null() && *json != "")
    }

    pub fn tree(&self, name: &str) -> Result<Option<Tree>, Diagnostic> {
        self.json(name)
            .map(|json| Tree::parse(json).map_err(|fault| self.fault(name, format!("{name}: {fault}"))))
            .transpose()
    }

    pub fn condition(&self, name: &str) -> Result<Option<Tree>, Diagnostic> {
        match self.json(name) {
            Some(Json::String(text)) if Template::is_one(text) => {
                Template::check_condition(text)
                    .map_err(|cause| self.fault(name, format!("{name}: {cause}")))?;
                self.tree(name)
            }
            Some(Json::Bool(_)) | None => self.tree(name),
            Some(_) => Err(self.fault(
                name,
                format!("{name} is a condition in braces, such as \"{{{{ payload.level < 5 }}}}\""),
            )),
        }
    }

    /// A field that is read once, as the rule loads. A preset's may use its options.
    pub fn setting(&self, name: &str) -> Result<Option<Json>, Diagnostic> {
        match (self.tree(name)?, &self.preset) {
            (None, _) => Ok(None),
            (Some(Tree::Constant(_)), _) => Ok(self.json(name).cloned()),
            (Some(tree), Some((_, options))) => {
                Ok(tree.evaluate(options).ok().and_then(|value| to_json(&value)))
            }
            (Some(_), None) => Err(self.fault(name, format!("{name} cannot be a template"))),
        }
    }

    pub fn is_on(&self, name: &str) -> Result<Option<bool>, Diagnostic> {
        Ok(self.setting(name)?.map(|json| is_true(&crate::template::to_value(json))))
    }

    /// One word, or a list of them.
    pub fn words<T>(
        &self,
        name: &str,
        example: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, Diagnostic> {
        let items = match self.setting(name)? {
            Some(Json::Array(items)) => items,
            single => single.into_iter().collect(),
        };
        let word = |item: &Json| {
            let read = item.as_str().and_then(|word| read(word.trim()));
            read.ok_or_else(|| self.fault(name, format!("{name}: {item} is not {example}")))
        };
        items.iter().map(word).collect()
    }

    /// Seconds, `1h 30m`, `00:02:00` or `{ minutes: 2 }`. Zero is unset.
    pub fn duration(&self, name: &str) -> Result<Option<Duration>, Diagnostic> {
        let Some(json) = self.setting(name)? else { return Ok(None) };
        let text = match &json {
            Json::Object(parts) => {
                let part = |unit| parts.get(unit).map(|count| format!("{count} {unit}"));
                let known: Vec<_> = ["hours", "minutes", "seconds"].into_iter().filter_map(part).collect();
                if known.len() == parts.len() { known.join(" ") } else { String::new() }
            }
            Json::String(text) => text.trim().to_lowercase(),
            other => other.to_string(),
        };
        let duration = match text.parse::<f64>() {
            Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
            Err(_) => text.parse::<SignedDuration>().ok().and_then(|signed| signed.try_into().ok()),
        };
        match duration.filter(|duration| *duration <= LONGEST_WAIT) {
            Some(duration) => Ok(Some(duration).filter(|duration| !duration.is_zero())),
            None => Err(self.fault(
                name,
                format!("{name}: {json} is not a duration of up to a year, such as 30s, 5m or 48h"),
            )),
        }
    }
}
