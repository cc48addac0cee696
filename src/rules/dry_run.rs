//! Rules on sample input, from a blank state and on a clock of their own. Nothing is stored or announced.

use std::{collections::HashSet, sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::{Map, Value as Json};
use utoipa::ToSchema;

use super::{EntityState, Input, Kind, Outcome, Rulebook, Sighting, engine::Engine};
use crate::{narrate::Now, template::to_value};

/// A dry run is asked for by a person who waits.
const LONGEST_RUN: Duration = Duration::from_secs(5);
const MOST_OUTCOMES: usize = 10_000;

/// One input. Its topic, entity or stream may be left out where the rule names one.
#[derive(Deserialize, ToSchema)]
pub struct Sample {
    topic: Option<String>,
    /// For MQTT and hooks: JSON, or text as it would be sent.
    #[serde(alias = "payload_raw")]
    payload: Option<Json>,
    #[serde(default)]
    retain: bool,
    #[serde(alias = "entity_id")]
    entity: Option<String>,
    state: Option<Json>,
    #[serde(default)]
    #[schema(value_type = Object)]
    attributes: Map<String, Json>,
    stream: Option<String>,
    #[schema(value_type = Option<Object>)]
    fields: Option<Map<String, Json>>,
    /// Symbols by coin id, as `--iris-url` would give them.
    #[serde(default)]
    coins: Json,
    /// Seconds since the sample before.
    #[serde(default)]
    after: u32,
}

/// What happened at one point of a dry run.
pub struct Trial {
    /// From 1. Nothing for the end of a `for`.
    pub sample: Option<usize>,
    /// Since the start.
    pub seconds: u64,
    /// None if no rule has the sample's source.
    pub outcomes: Vec<Outcome>,
}

struct Run {
    engine: Engine,
    start: Now,
    now: Now,
    ids: HashSet<String>,
    trials: Vec<Trial>,
}

/// Every wait that is still running after the last sample is seen to its end.
pub fn dry_run(book: Rulebook, samples: Vec<Sample>) -> Result<Vec<Trial>, String> {
    let (book, start) = (Arc::new(book), Now::read());
    let engine = Engine::new(book.clone(), Vec::new(), start);
    let mut run = Run { engine, start, now: start, ids: HashSet::new(), trials: Vec::new() };
    for (number, sample) in (1..).zip(samples) {
        run.pass(Some(Duration::from_secs(sample.after.into())));
        let input =
            sample.input(&book, number, run.now).map_err(|cause| format!("sample {number}: {cause}"))?;
        let mut outcomes = Vec::new();
        input.inspect(|input| run.engine.take(input, run.now, &mut |outcome| outcomes.push(outcome)));
        run.record(Some(number), outcomes);
        if start.tick.elapsed() > LONGEST_RUN
            || run.trials.iter().map(|trial| trial.outcomes.len()).sum::<usize>() > MOST_OUTCOMES
        {
            return Err(format!("by sample {number}, the run is over 5 seconds or {MOST_OUTCOMES} outcomes"));
        }
    }
    run.pass(None);
    Ok(run.trials)
}

impl Run {
    /// With no `time`, until nothing waits.
    fn pass(&mut self, time: Option<Duration>) {
        let end = time.map(|time| self.now.tick + time);
        loop {
            let mut outcomes = Vec::new();
            let due = self.engine.fire_timers(self.now, &[], &mut |outcome| outcomes.push(outcome));
            if !outcomes.is_empty() {
                self.record(None, outcomes);
            }
            let Some(tick) = due.into_iter().chain(end).min().filter(|tick| *tick > self.now.tick) else {
                return;
            };
            self.now = Now {
                date: self.start.date.saturating_add(tick - self.start.tick).unwrap_or(self.now.date),
                tick,
            };
        }
    }

    fn record(&mut self, sample: Option<usize>, mut outcomes: Vec<Outcome>) {
        outcomes.iter_mut().for_each(|outcome| outcome.mark_if_repeat(|id| !self.ids.insert(id.into())));
        self.engine.mark_saved();
        self.trials.push(Trial { sample, seconds: (self.now.tick - self.start.tick).as_secs(), outcomes });
    }
}

impl Sample {
    fn input(self, book: &Rulebook, number: usize, now: Now) -> Result<Option<Input>, String> {
        let text = |json: Json| if let Json::String(text) = json { text } else { json.to_string() };
        let address = |given: Option<String>, kind: Kind, field: &str| {
            let named = book.of_kind(kind).flat_map(|rule| rule.source.addresses()).next();
            given
                .or(named.filter(|address| !address.contains(['+', '#', '*'])))
                .ok_or(format!("it needs {field}"))
        };
        Ok(match (self.payload.map(text), self.state.map(text), self.fields) {
            (Some(payload), None, None) => {
                match address(None, Kind::Hook, "").ok().filter(|_| self.topic.is_none()) {
                    Some(hook) => {
                        Some(Input::post(&hook, payload.as_bytes()).map_err(|problem| problem.to_string())?)
                    }
                    None => Input::message(
                        &address(self.topic, Kind::Mqtt, "a topic")?,
                        payload.as_bytes(),
                        self.retain,
                    ),
                }
            }
            (None, Some(state), None) => {
                let (id, attributes) = (&address(self.entity, Kind::Entity, "an entity")?, &self.attributes);
                Some(Input::entity(EntityState {
                    id,
                    state: &state,
                    attributes,
                    sighting: Sighting::Live,
                    at: None,
                }))
            }
            (None, None, Some(fields)) => {
                let fields = fields.into_iter().map(|(name, value)| (name, text(value).into())).collect();
                let id = format!("{}-{number}", now.date.as_millisecond());
                Some(Input::entry(
                    &address(self.stream, Kind::Stream, "a stream")?,
                    &id,
                    false,
                    fields,
                    to_value(self.coins),
                ))
            }
            _ => return Err("it needs one of payload, state and fields".into()),
        })
    }
}
