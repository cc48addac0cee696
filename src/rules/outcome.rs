//! What a rule made of an input, and why.

use std::sync::Arc;

use super::Rule;
use crate::{
    catalog::Reader,
    model::{Descriptor, Event, Narration, Problem, codes},
    narrate::Edition,
};

codes! {
    pub enum Reason {
        Fired = "fired",
        Repeat = "repeat",
        Waiting = "waiting",
        Ignored = "ignored",
        Unknown = "unknown",
        NotMet = "not_met",
        Unchanged = "unchanged",
        FirstSighting = "first_sighting",
        Retained = "retained",
        NotArmed = "not_armed",
        CoolingDown = "cooling_down",
        NoMessage = "no_message",
        Fault = "fault",
    }
}

pub struct Outcome {
    pub rule: Arc<Rule>,
    /// Nothing if the rule did not come as far as that.
    pub subject: Option<String>,
    pub reason: Reason,
    /// What was unknown or went wrong. An event may have fired all the same.
    pub detail: Option<String>,
    pub event: Option<Event>,
}

impl Outcome {
    /// Of the event if it fired, and else of the reason.
    pub fn narration(&self, edition: &Edition, reader: &Reader) -> Result<Narration, Problem> {
        match self.event.as_ref().filter(|_| self.reason == Reason::Fired) {
            Some(event) => Ok(edition.preview(event, reader)),
            None => edition.say(&Descriptor::new(&format!("rule.{}", self.reason.code()), &())?, reader),
        }
    }

    pub(super) fn mark_if_repeat(&mut self, is_known: impl FnOnce(&str) -> bool) {
        if self.event.as_ref().is_some_and(|event| is_known(event.id())) {
            self.reason = Reason::Repeat;
        }
    }
}
