//! One rule, and what its templates say of an input.

use std::{path::PathBuf, sync::Arc};

use serde_json::{Map, Value as Json};

use super::{Input, Outcome, Reason, source::Source, state::Timing};
use crate::{
    model::{Event, excerpt, limits},
    narrate::Now,
    template::{Definitions, Fault, Scope, Tree, Value, is_true, is_unknown, to_json, to_value},
};

/// The variables that every rule has, beside its source's.
pub const VARIABLES: [&str; 7] =
    ["item", "received_at", "previous", "previous_value", "value", "elapsed", "waited"];

#[derive(Debug)]
pub struct Rule {
    /// Names its states. It changes with what they mean, so that an edit announces nothing.
    pub(super) key: Arc<str>,
    /// Its file's, and then its own or its place if the file has several.
    pub name: String,
    pub path: PathBuf,
    pub is_preset: bool,
    pub source: Source,
    pub(super) variables: Definitions,
    pub(super) each: Option<Tree>,
    pub(super) only_if: Option<Tree>,
    pub(super) subject: Option<Tree>,
    pub(super) armed_by: Option<Tree>,
    pub(super) when: Option<Tree>,
    pub(super) watch: Option<Tree>,
    pub(super) at_first_sight: Option<Tree>,
    pub(super) timing: Timing,
    /// An entity's very first value is news, as a button's first press is.
    pub(super) takes_first_values: bool,
    pub(super) reads_previous: bool,
    pub(super) most_subjects: usize,
    /// The event's fields, `message_key` first.
    pub(super) event: Vec<(&'static str, Tree)>,
}

/// Why a rule goes no further, and any cause.
pub struct Halt(pub Reason, pub Option<String>);

impl Halt {
    pub fn fault(cause: impl Into<String>) -> Self {
        Self(Reason::Fault, Some(cause.into()))
    }

    pub fn outcome(self, rule: &Arc<Rule>, event: Option<Event>) -> Outcome {
        Outcome { rule: rule.clone(), subject: None, reason: self.0, detail: self.1, event }
    }
}

/// A value that is known.
pub fn evaluate(field: &str, tree: &Tree, scope: &Arc<Scope>) -> Result<Value, Halt> {
    let halt = |reason, cause: &str| Halt(reason, Some(format!("{field}: {}", excerpt(cause))));
    match tree.evaluate(scope) {
        Ok(value) if is_unknown(&value) => Err(halt(Reason::Unknown, "its value is missing or unknown")),
        Ok(value) => Ok(value),
        Err(Fault::Unknown(cause)) => Err(halt(Reason::Unknown, &cause)),
        Err(Fault::Error(cause)) => Err(halt(Reason::Fault, &cause)),
    }
}

/// What is not known is false.
fn is_so(field: &str, tree: &Tree, scope: &Arc<Scope>) -> Result<bool, Halt> {
    match evaluate(field, tree, scope) {
        Err(Halt(Reason::Unknown, _)) => Ok(false),
        known => Ok(is_true(&known?)),
    }
}

impl Rule {
    pub(super) fn scope(&self, given: Vec<(&'static str, Value)>) -> Arc<Scope> {
        Scope::new(given, self.variables.clone())
    }

    pub(super) fn given_from(&self, stored: &Map<String, Json>) -> Vec<(&'static str, Value)> {
        let names = self.source.kind().variables().iter().chain(&VARIABLES);
        names.filter_map(|name| Some((*name, to_value(stored.get(*name)?.clone())))).collect()
    }

    /// One for the input, or for each of its items.
    pub(super) fn scopes(&self, input: &Input, now: Now) -> Result<Vec<Arc<Scope>>, Halt> {
        let values = input.values.as_ref().map_err(Halt::fault)?;
        if values.first().is_some_and(is_unknown) {
            return Err(Halt(Reason::Unknown, None));
        }
        let mut given = Vec::with_capacity(values.len() + VARIABLES.len());
        given.extend(input.kind.variables().iter().copied().zip(values.iter().cloned()));
        given.push(("received_at", (now.date.as_millisecond() as f64 / 1e3).into()));
        let whole = self.scope(given);
        let Some(each) = &self.each else { return Ok(vec![whole]) };
        let list = evaluate("each", each, &whole)
            .map_err(|Halt(_, cause)| Halt(Reason::Fault, whole.take_fault().or(cause)))?;
        let items = list.try_iter().ok().filter(|_| list.as_str().is_none());
        let items: Vec<_> =
            items.ok_or_else(|| Halt::fault("each: this is not a list"))?.take(limits::ITEMS + 1).collect();
        if items.len() > limits::ITEMS {
            return Err(Halt::fault(format!("each: there are more than {} items", limits::ITEMS)));
        }
        let with_item = |item| self.scope(whole.given().into_iter().chain([("item", item)]).collect());
        Some(items.into_iter().map(with_item).collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .ok_or(Halt(Reason::Ignored, None))
    }

    pub(super) fn subject_of(&self, input: &Input, scope: &Arc<Scope>) -> Result<String, Halt> {
        if let Some(condition) = &self.only_if
            && !is_so("if", condition, scope)?
        {
            return Err(Halt(Reason::Ignored, None));
        }
        let subject = match &self.subject {
            Some(subject) => evaluate("subject", subject, scope)?.to_string(),
            None => input.address.clone(),
        };
        Some(subject)
            .filter(|subject| subject.len() <= limits::NAME_BYTES)
            .ok_or_else(|| Halt::fault("the subject is over 256 bytes"))
    }

    /// Whether `when` holds, and if so the value of `watch`.
    pub(super) fn condition(&self, scope: &Arc<Scope>) -> Result<(bool, Json), Halt> {
        let holds = self
            .when
            .as_ref()
            .map_or(Ok(true), |when| evaluate("when", when, scope).map(|value| is_true(&value)))?;
        let Some(watch) = self.watch.as_ref().filter(|_| holds) else { return Ok((holds, Json::Null)) };
        let value = evaluate("watch", watch, scope)?;
        scope.give("value", value.clone());
        Ok((true, to_json(&value).ok_or_else(|| Halt::fault("watch: its value is too large"))?))
    }

    pub(super) fn arms(&self, scope: &Arc<Scope>) -> Result<bool, Halt> {
        self.armed_by.as_ref().map_or(Ok(false), |condition| is_so("armed_by", condition, scope))
    }

    /// Whether it is news even at a first sighting, or from a retained message.
    pub(super) fn is_urgent(&self, scope: &Arc<Scope>) -> Result<bool, Halt> {
        self.at_first_sight.as_ref().map_or(Ok(false), |condition| is_so("at_first_sight", condition, scope))
    }

    /// If it is no template.
    pub(super) fn constant_key(&self) -> Option<&str> {
        self.event
            .first()
            .and_then(|(_, tree)| if let Tree::Constant(key) = tree { key.as_str() } else { None })
    }
}
