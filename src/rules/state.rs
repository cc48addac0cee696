//! What is known of one subject of one rule, and how a reading changes it. Times are epoch milliseconds.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::Reason;

/// Field names are the stored format. It is stored whenever it changes, so it holds nothing that telemetry would.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// `when`, as last known.
    pub holds: Option<bool>,
    /// `watch`, while `when` holds.
    pub value: Json,
    /// When either last changed.
    pub since: i64,
    pub armed_at: Option<i64>,
    /// Only for a rule with a cooldown.
    pub fired_at: Option<i64>,
    /// `watch`, as it was then.
    pub fired_for: Json,
    /// A digest of the retained message that last fired, until the broker has another.
    pub retained: Option<String>,
    /// The variables as they were when `for` began to run.
    pub waiting: Option<Map<String, Json>>,
    /// An entity's last two states, for a rule that reads `previous`. Not numbers, which never rest.
    pub history: Option<(Json, Json)>,
}

/// The parts of a rule that decide when it fires.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    /// For each input that `when` holds for, and not only for a change.
    pub is_every: bool,
    pub watches: bool,
    /// To a cooldown, whatever the value.
    pub is_all_same_news: bool,
    pub needs_arming: bool,
    pub hold: Option<Duration>,
    pub cooldown: Option<Duration>,
}

pub struct Reading {
    pub holds: bool,
    pub value: Json,
    pub arms: bool,
    /// Why a change is no news: this is a first sighting, or a retained message.
    pub is_old: Option<Reason>,
    pub at: i64,
}

impl Timing {
    pub fn keeps_state(self) -> bool {
        !self.is_every || self.watches || self.needs_arming || self.cooldown.is_some()
    }
}

impl State {
    /// Seconds from arming, or else for which things have been as they were.
    pub fn elapsed(&self, at: i64) -> Option<f64> {
        self.armed_at.or(self.holds.map(|_| self.since)).map(|start| (at - start).max(0) as f64 / 1e3)
    }

    pub fn read(&mut self, timing: Timing, reading: Reading) -> Reason {
        let Reading { holds, value, arms, is_old, at } = reading;
        if arms {
            self.armed_at.get_or_insert(at);
        }
        let is_change = self.holds != Some(holds) || !is_same(&self.value, &value);
        // It may be stale, so the wait is left for the next live report to start.
        if holds && self.holds == Some(false) && timing.hold.is_some() && is_old == Some(Reason::Retained) {
            return Reason::Retained;
        }
        if is_change {
            (self.holds, self.value, self.since, self.waiting) = (Some(holds), value, at, None);
        }
        match is_old {
            _ if !holds => Reason::NotMet,
            _ if !is_change && self.waiting.is_some() => Reason::Waiting,
            _ if !is_change && !timing.is_every => Reason::Unchanged,
            Some(reason) => reason,
            None if timing.needs_arming && self.armed_at.is_none() => Reason::NotArmed,
            None if timing.hold.is_some() => Reason::Waiting,
            None => self.ready(timing, at),
        }
    }

    /// Whether to fire, now that all else allows it.
    pub fn ready(&mut self, timing: Timing, at: i64) -> Reason {
        (self.armed_at, self.waiting) = (None, None);
        // Either way, so that a date that has jumped back silences nothing for long.
        let is_recent =
            |(fired_at, cooldown): (i64, Duration)| u128::from(at.abs_diff(fired_at)) < cooldown.as_millis();
        let is_same_news = timing.is_all_same_news || is_same(&self.fired_for, &self.value);
        if is_same_news && self.fired_at.zip(timing.cooldown).is_some_and(is_recent) {
            Reason::CoolingDown
        } else {
            Reason::Fired
        }
    }
}

fn is_same(one: &Json, other: &Json) -> bool {
    one == other || one.is_number() && one.as_f64() == other.as_f64()
}
