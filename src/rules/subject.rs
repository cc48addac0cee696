//! One subject of one rule as it is in memory: its state, its latest values and its timer.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use serde_json::Value as Json;
use tokio::time::Instant;

use super::{
    Input, Kind, Outcome, Reason, Rule, Sighting, event,
    rule::Halt,
    state::{Reading, State},
};
use crate::{
    model::limits,
    narrate::Now,
    template::{Scope, Value, is_unknown, to_json, to_value},
};

#[derive(Default)]
pub struct Subject {
    pub state: State,
    /// The source's latest value, and the one before it.
    pub history: (Value, Value),
    /// While it waits: when that ends, and the latest variables.
    pub timer: Option<(Instant, Vec<(&'static str, Value)>)>,
    /// A count of the engine's, for forgetting those that have been silent longest.
    pub seen: u64,
}

impl Subject {
    pub fn read(
        &mut self,
        rule: &Rule,
        input: &Input,
        scope: &Arc<Scope>,
        at: i64,
        now: Now,
    ) -> Result<Reason, Halt> {
        if input.digest.is_some() {
            // A device that has stopped retaining leaves its last retained message for ever.
            if self.state.retained == input.digest {
                return Ok(Reason::Retained);
            }
            self.state.retained = None;
        }
        if rule.reads_previous {
            self.remember(input);
            scope.give("previous", self.history.1.clone());
        }
        scope.give("previous_value", to_value(self.state.value.clone()));
        scope.give("elapsed", self.state.elapsed(at).into());
        let (holds, value) = rule.condition(scope)?;
        let is_first = self.state.holds.is_none() && is_unknown(&self.history.1);
        let is_old = match input.sighting {
            Sighting::Retained => Some(Reason::Retained),
            Sighting::FirstValue if rule.takes_first_values => None,
            _ => (is_first && !rule.timing.is_every).then_some(Reason::FirstSighting),
        };
        let is_old = if is_old.is_some() && holds && rule.is_urgent(scope)? { None } else { is_old };
        let reason =
            self.state.read(rule.timing, Reading { holds, value, arms: rule.arms(scope)?, is_old, at });
        if reason == Reason::Fired && input.digest.is_some() {
            self.state.retained.clone_from(&input.digest);
        }
        self.timer = match (reason, self.timer.take()) {
            // What the change itself was stays as it was seen then.
            (Reason::Waiting, Some((due, earlier))) if self.state.waiting.is_some() => {
                let of_change =
                    earlier.into_iter().filter(|(name, _)| matches!(*name, "elapsed" | "previous_value"));
                let latest = scope
                    .given()
                    .into_iter()
                    .filter(|(name, _)| !matches!(*name, "elapsed" | "previous_value"));
                Some((due, latest.chain(of_change).collect()))
            }
            (Reason::Waiting, _) => {
                let variables = scope
                    .given()
                    .into_iter()
                    .filter_map(|(name, value)| Some((name.into(), to_json(&value)?)));
                self.state.waiting = Some(variables.collect());
                Some((due(rule, &self.state, now), scope.given()))
            }
            _ => None,
        };
        Ok(reason)
    }

    fn remember(&mut self, input: &Input) {
        let latest = input.values.iter().flatten().next().cloned().unwrap_or_default();
        if input.kind != Kind::Entity {
            self.history = (latest, std::mem::take(&mut self.history.0));
        } else if latest != self.history.0 {
            // An entity also reports when only its attributes change.
            let is_number = latest.as_str().is_some_and(|state| state.parse::<f64>().is_ok());
            self.history = (latest, std::mem::take(&mut self.history.0));
            let json = |value| to_json(value).unwrap_or(Json::Null);
            self.state.history = (!is_number).then(|| (json(&self.history.0), json(&self.history.1)));
        }
    }

    pub fn fire(
        &mut self,
        rule: &Arc<Rule>,
        name: &str,
        scope: &Arc<Scope>,
        id: Option<String>,
        at: Timestamp,
    ) -> Outcome {
        let id = id.filter(|id| id.len() <= limits::NAME_BYTES);
        match event::build(rule, scope, event::Defaults { id, subject: name, at }) {
            Ok((event, detail)) => {
                if rule.timing.cooldown.is_some() {
                    self.state.fired_at = Some(at.as_millisecond());
                    self.state.fired_for = self.state.value.clone();
                }
                Halt(Reason::Fired, detail).outcome(rule, Some(event))
            }
            Err(halt) => halt.outcome(rule, None),
        }
    }
}

/// By the date, since a wait outlives the process, but never further off than the whole wait.
pub fn due(rule: &Rule, state: &State, now: Now) -> Instant {
    let waited = Duration::from_millis((now.date.as_millisecond() - state.since).max(0) as u64);
    now.tick + rule.timing.hold.unwrap_or_default().saturating_sub(waited)
}
