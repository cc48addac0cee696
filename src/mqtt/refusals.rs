//! Tells a message that the broker will never take from a broker that takes nothing for now.
//!
//! After a refusal, messages go one at a time, and our status goes before each new try. Only a message
//! that keeps failing alone while the status is taken is to blame.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::Instant;

use super::broker::PACKET_IDS;
use super::message::Message;

/// A broker's limit can be raised while it runs, and learning it again costs three connections.
const SIZE_MEMORY: Duration = Duration::from_secs(3600);

const REMEMBERED_TOPICS: usize = 1024;

/// What the broker objected to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Topic,
    /// Any payload as large would be refused too.
    PayloadSize,
    Message,
    Unexplained,
}

#[derive(Default)]
pub struct Refusals {
    /// How many more messages the broker must take before several go at once.
    caution: u16,
    status_is_taken: bool,
    /// Against the oldest message that is not done.
    strikes: u8,
    forbidden_topics: HashSet<String>,
    refused_bytes: Option<(usize, Instant)>,
}

impl Refusals {
    pub fn is_cautious(&self) -> bool {
        self.caution > 0
    }

    /// Lasts for as many messages as can have been in flight.
    pub fn take_caution(&mut self) {
        self.caution = PACKET_IDS;
    }

    pub fn status_is_taken(&self) -> bool {
        self.status_is_taken
    }

    pub fn note_status(&mut self, is_taken: bool) {
        self.status_is_taken = is_taken;
        if !is_taken {
            self.strikes = 0;
        }
    }

    pub fn note_taken(&mut self, message: &Message) {
        (self.caution, self.strikes) = (self.caution.saturating_sub(1), 0);
        self.forbidden_topics.remove(&message.topic);
    }

    /// Whether to skip the message.
    pub fn condemns(&mut self, message: &Message, refusal: Refusal, went_alone: bool) -> bool {
        if refusal == Refusal::Topic && self.forbidden_topics.contains(&message.topic) {
            self.strikes = 0;
            return true;
        }
        self.take_caution();
        self.strikes += u8::from(went_alone && self.status_is_taken);
        if self.strikes < if refusal == Refusal::Unexplained { 5 } else { 2 } {
            return false;
        }
        self.strikes = 0;
        match refusal {
            Refusal::Topic if self.forbidden_topics.len() < REMEMBERED_TOPICS => {
                self.forbidden_topics.insert(message.topic.clone());
            }
            Refusal::PayloadSize => self.refused_bytes = Some((message.payload.len(), Instant::now())),
            _ => {}
        }
        true
    }

    pub fn is_too_large(&self, message: &Message) -> bool {
        self.refused_bytes
            .is_some_and(|(bytes, since)| message.payload.len() >= bytes && since.elapsed() < SIZE_MEMORY)
    }

    /// The broker may come back with other settings.
    pub fn forget_size(&mut self) {
        self.refused_bytes = None;
    }
}
