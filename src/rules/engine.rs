//! Runs the rules on each input, and keeps their subjects' states and timers. No I/O.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use foldhash::HashMap;
use tokio::time::Instant;

use super::{
    Input, Kind, Outcome, Reason, Rule, Rulebook,
    input::EntryId,
    rule::Halt,
    state::State,
    subject::{Subject, due},
};
use crate::{
    model::Event,
    narrate::Now,
    store::RuleState,
    template::{Scope, to_value},
};

/// In the place of a rule's key, for a stream's position.
const POSITIONS: &str = "";

/// A rule's key, and a subject.
type Place = (Arc<str>, String);
pub type Report<'a> = &'a mut dyn FnMut(Outcome);

#[derive(Default)]
pub struct Engine {
    book: Arc<Rulebook>,
    subjects: HashMap<Arc<str>, HashMap<String, Subject>>,
    timers: BTreeSet<(Instant, Place)>,
    sightings: u64,
    /// The last entry taken of each stream, and whether that is stored. It is stored along with any other change.
    positions: HashMap<String, (EntryId, bool)>,
    unsaved_events: Vec<Event>,
    unsaved_places: BTreeSet<Place>,
}

impl Engine {
    pub fn new(book: Arc<Rulebook>, stored: Vec<RuleState>, now: Now) -> Self {
        let mut engine = Self::default();
        for RuleState { rule: key, subject: name, json } in stored {
            if key == POSITIONS {
                let position = json.and_then(|json| serde_json::from_str(&json).ok());
                engine.positions.extend(position.map(|id| (name, (id, true))));
                continue;
            }
            let state: State = json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
            let history =
                state.history.clone().map(|(latest, previous)| (to_value(latest), to_value(previous)));
            let timer = state
                .waiting
                .as_ref()
                .zip(book.rule(&key))
                .map(|(variables, rule)| (due(rule, &state, now), rule.given_from(variables)));
            let subject = Subject { history: history.unwrap_or_default(), timer, state, seen: 0 };
            engine.subjects.entry(key.into()).or_default().insert(name, subject);
        }
        engine.set_book_at(book, now);
        engine
    }

    pub fn set_book(&mut self, book: Arc<Rulebook>) {
        if !Arc::ptr_eq(&self.book, &book) {
            self.set_book_at(book, Now::read());
        }
    }

    /// Forgets the rules that are gone, and times each wait by its rule as that is now.
    fn set_book_at(&mut self, book: Arc<Rulebook>, now: Now) {
        self.timers.clear();
        self.subjects.retain(|key, subjects| {
            let Some(rule) = book.rule(key) else {
                self.unsaved_places.extend(subjects.keys().map(|name| (key.clone(), name.clone())));
                return false;
            };
            for (name, Subject { state, timer, .. }) in subjects {
                // Nothing would end its wait.
                if timer.take_if(|(_, variables)| !rule.source.gives_like(variables)).is_some() {
                    *state = State::default();
                    self.unsaved_places.insert((key.clone(), name.clone()));
                }
                if let Some((at, _)) = timer {
                    *at = due(rule, state, now);
                    self.timers.insert((*at, (key.clone(), name.clone())));
                }
            }
            true
        });
        self.book = book;
    }

    pub fn take(&mut self, input: &Input, now: Now, report: Report<'_>) {
        if let Some((id, is_read_again)) = input.position {
            // The states have moved on, so it would be told out of turn.
            if is_read_again && self.positions.get(&input.address).is_some_and(|(last, _)| id <= *last) {
                return;
            }
            self.positions.insert(input.address.clone(), (id, false));
        }
        let book = self.book.clone();
        for rule in book.rules.iter().filter(|rule| rule.source.gives(input)) {
            let scopes = rule.scopes(input, now).unwrap_or_else(|halt| {
                report(halt.outcome(rule, None));
                Vec::new()
            });
            for (index, scope) in scopes.iter().enumerate() {
                let outcome = match rule.subject_of(input, scope) {
                    Ok(name) => self.take_subject(rule, name, input, (index, scope), now),
                    Err(halt) => halt.outcome(rule, None),
                };
                self.conclude(outcome, scope, report);
            }
        }
    }

    fn take_subject(
        &mut self,
        rule: &Arc<Rule>,
        name: String,
        input: &Input,
        item: (usize, &Arc<Scope>),
        now: Now,
    ) -> Outcome {
        let ((index, scope), at) = (item, input.at.map_or(now.date, |at| at.min(now.date)));
        let mut passing = Subject::default();
        let subject = if rule.timing.keeps_state() || rule.reads_previous {
            self.sightings += 1;
            self.make_room(rule, &name);
            self.subjects.entry(rule.key.clone()).or_default().entry(name.clone()).or_default()
        } else {
            &mut passing
        };
        subject.seen = self.sightings;
        let (before, was_due) = (subject.state.clone(), subject.timer.as_ref().map(|(due, _)| *due));
        let mut outcome = match subject.read(rule, input, scope, at.as_millisecond(), now) {
            Ok(Reason::Fired) => {
                let id = input.id.as_ref().map(|id| format!("{}:{id}:{index}", rule.name));
                subject.fire(rule, &name, scope, id, at)
            }
            Ok(reason) => Halt(reason, None).outcome(rule, None),
            Err(halt) => halt.outcome(rule, None),
        };
        let is_due = subject.timer.as_ref().map(|(due, _)| *due);
        if subject.state != before && rule.timing.keeps_state() {
            let place = (rule.key.clone(), name.clone());
            was_due.map(|due| self.timers.remove(&(due, place.clone())));
            self.timers.extend(is_due.map(|due| (due, place.clone())));
            self.unsaved_places.insert(place);
        }
        outcome.subject = Some(name);
        outcome
    }

    fn conclude(&mut self, mut outcome: Outcome, scope: &Scope, report: Report<'_>) {
        // An error in a variable shows first as that variable being unknown.
        if let Some(fault) = scope.take_fault() {
            outcome.detail = Some(fault);
            outcome.reason = if matches!(outcome.reason, Reason::Unknown | Reason::Ignored) {
                Reason::Fault
            } else {
                outcome.reason
            };
        }
        self.unsaved_events.extend(outcome.event.clone());
        report(outcome);
    }

    /// A tenth at a time, so that a flood of new subjects does not sort them all for each one.
    fn make_room(&mut self, rule: &Rule, name: &str) {
        let is_full = |all: &&mut HashMap<_, _>| all.len() >= rule.most_subjects && !all.contains_key(name);
        let Some(subjects) = self.subjects.get_mut(&rule.key).filter(is_full) else { return };
        let mut by_age: Vec<_> =
            subjects.iter().map(|(name, subject)| (subject.seen, name.clone())).collect();
        by_age.sort();
        for (_, name) in by_age.into_iter().take(subjects.len() - rule.most_subjects * 9 / 10) {
            let timer = subjects.remove(&name).and_then(|subject| subject.timer);
            let place = (rule.key.clone(), name);
            timer.map(|(due, _)| self.timers.remove(&(due, place.clone())));
            self.unsaved_places.insert(place);
        }
    }

    /// Gives when the next is due. Those of an `absent` source wait for it, since things may have changed.
    pub fn fire_timers(&mut self, now: Now, absent: &[Kind], report: Report<'_>) -> Option<Instant> {
        let book = self.book.clone();
        let present_rule = |key: &str| book.rule(key).filter(|rule| !absent.contains(&rule.source.kind()));
        loop {
            let (rule, timer) =
                self.timers.iter().find_map(|timer| Some((present_rule(&timer.1.0)?, timer.clone())))?;
            if timer.0 > now.tick {
                return Some(timer.0);
            }
            self.timers.remove(&timer);
            let (_, (key, name)) = timer;
            let Some(subject) = self.subjects.get_mut(&key).and_then(|all| all.get_mut(&name)) else {
                continue;
            };
            let scope = rule.scope(subject.timer.take().map(|(_, given)| given).unwrap_or_default());
            let waited =
                Duration::from_millis((now.date.as_millisecond() - subject.state.since).max(0) as u64);
            scope.give("waited", waited.max(rule.timing.hold.unwrap_or_default()).as_secs().into());
            let outcome = match subject.state.ready(rule.timing, now.date.as_millisecond()) {
                Reason::Fired => subject.fire(rule, &name, &scope, None, now.date),
                reason => Halt(reason, None).outcome(rule, None),
            };
            self.conclude(Outcome { subject: Some(name.clone()), ..outcome }, &scope, report);
            self.unsaved_places.insert((key, name));
        }
    }

    pub fn unsaved(&self) -> Option<(Vec<Event>, Vec<RuleState>)> {
        let state = |(rule, name): &Place| {
            let subject = self.subjects.get(rule).and_then(|all| all.get(name));
            let json = subject.and_then(|subject| serde_json::to_string(&subject.state).ok());
            RuleState { rule: rule.to_string(), subject: name.clone(), json }
        };
        let has_any = !self.unsaved_events.is_empty() || !self.unsaved_places.is_empty();
        let positions =
            self.positions.iter().filter(|(_, (_, is_stored))| !is_stored).map(|(stream, (id, _))| {
                RuleState {
                    rule: POSITIONS.into(),
                    subject: stream.clone(),
                    json: serde_json::to_string(id).ok(),
                }
            });
        has_any.then(|| {
            (self.unsaved_events.clone(), self.unsaved_places.iter().map(state).chain(positions).collect())
        })
    }

    pub fn mark_saved(&mut self) {
        self.positions.values_mut().for_each(|(_, is_stored)| *is_stored = true);
        (self.unsaved_events, self.unsaved_places) = Default::default();
    }
}
