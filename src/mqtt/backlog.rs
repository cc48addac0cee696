//! Turns the log into messages, and moves the cursor as they are done. It outlives each connection, so
//! that a new one sends only what is still unanswered.

use std::time::Duration;

use bytes::Bytes;
use tokio::time::Instant;

use super::Bridge;
use super::message::{Kind, Message, record_skip};
use super::showcase::Showcase;
use super::window::Window;
use crate::model::{MessageKey, Problem};
use crate::narrate::{Feed, Filter};
use crate::store::{Entry, Page};

/// The `last` topics are written at most this often.
const SETTLE_INTERVAL: Duration = Duration::from_millis(100);

pub struct Backlog<'a> {
    bridge: &'a Bridge,
    /// Marked with each `seq`.
    pub window: Window<Message, u64>,
    /// The log is in the window, or past it, through here.
    queued: u64,
    /// What the `last` topics should hold.
    latest: Option<Entry>,
    latest_is_queued: bool,
    settled_at: Instant,
    settle_due: bool,
    has_connected: bool,
    showcase: Showcase<'a>,
    showcase_due: bool,
}

impl<'a> Backlog<'a> {
    pub fn new(bridge: &'a Bridge) -> Self {
        Self {
            bridge,
            window: Window::new(1),
            queued: bridge.cursor.published(),
            latest: None,
            latest_is_queued: true,
            settled_at: Instant::now(),
            settle_due: false,
            has_connected: false,
            showcase: Showcase::new(bridge),
            showcase_due: false,
        }
    }

    /// Starts a connection's output, and gives the log from where the window ends.
    pub async fn resume(&mut self, session_present: bool) -> Result<Feed, Problem> {
        // A new process may follow a crash or have new languages, and a broker that lost the session
        // lost `last` too.
        let is_first = !self.has_connected;
        if is_first {
            self.latest = self.latest_published().await?;
            self.has_connected = true;
        }
        self.review_showcase(!session_present);
        if is_first || !session_present {
            (self.latest_is_queued, self.settle_due) = (false, true);
            if self.window.has_room() {
                self.settle();
            }
        }
        Ok(self.bridge.narrator.feed(Some(self.queued), Filter::default()))
    }

    /// The newest revision of the newest event at or before the cursor.
    async fn latest_published(&self) -> Result<Option<Entry>, Problem> {
        let narrator = &self.bridge.narrator;
        for after in (narrator.store().oldest()..self.queued.min(narrator.store().head())).rev() {
            let page = narrator.history(Some(after), 1, &Filter::default()).await?;
            if let Some(entry) =
                page.entries.first().filter(|entry| page.gap.is_none() && entry.record.revision == 0)
            {
                return Ok(Some(narrator.event(&entry.record.id).await?));
            }
        }
        Ok(None)
    }

    pub fn queue_page(&mut self, page: Page) {
        let Bridge { narrator, people, topics, metrics, .. } = self.bridge;
        if let Some(gap) = page.gap {
            metrics.mqtt_gaps.inc();
            tracing::warn!(
                gap.after,
                gap.resumes_after,
                "the log no longer holds what MQTT was to publish next"
            );
        }
        let (readers, household) = (narrator.languages(), people.household());
        for entry in page.entries {
            let (seq, record) = (entry.seq, &entry.record);
            match MessageKey::parse(&record.key) {
                Ok(key) => readers.iter().for_each(|reader| {
                    let topic = topics.narration(reader.locale(), &key, record.revision);
                    self.push(Kind::Narration { seq }, topic, narrator.envelope(&entry, reader).json.into());
                }),
                Err(problem) => {
                    record_skip(&self.bridge.metrics, Kind::Narration { seq }, "", &problem.to_string())
                }
            }
            for member in household
                .members
                .values()
                .filter(|member| record.revision == 0 && member.wants(record).is_ok())
            {
                let envelope = narrator.envelope(&entry, &member.reader);
                self.push(Kind::Narration { seq }, topics.person(member.id()), envelope.json.into());
            }
            self.window.mark(seq);
            if record.revision == 0
                || self.latest.as_ref().is_some_and(|latest| latest.record.id == record.id)
            {
                (self.latest, self.latest_is_queued) = (Some(entry), false);
            }
        }
        self.window.mark(page.through);
        (self.queued, self.settle_due) = (page.through, true);
        if self.settled_at.elapsed() >= SETTLE_INTERVAL {
            self.settle();
        }
    }

    /// Queues what has changed among the topics that describe us, or `anew` all of them, once there is room.
    pub fn review_showcase(&mut self, anew: bool) {
        if anew {
            self.showcase.forget();
        }
        self.showcase_due = true;
        self.show();
    }

    pub fn greet_home_assistant(&mut self) {
        self.showcase.note_birth();
        self.review_showcase(true);
    }

    pub fn show(&mut self) {
        if self.window.has_room() && std::mem::take(&mut self.showcase_due) {
            self.showcase.changes().into_iter().for_each(|message| self.window.push(message));
        }
    }

    pub fn settle(&mut self) {
        let Bridge { narrator, topics, .. } = self.bridge;
        if let Some(latest) = self.latest.clone().filter(|_| !self.latest_is_queued) {
            for reader in narrator.languages() {
                self.push(
                    Kind::Retained,
                    topics.last(reader.locale()),
                    narrator.envelope(&latest, &reader).json.into(),
                );
            }
        }
        (self.latest_is_queued, self.settle_due, self.settled_at) = (true, false, Instant::now());
    }

    /// None while the window is full, which would otherwise grow with each connection that gets nowhere.
    pub fn settle_deadline(&self) -> Option<Instant> {
        (self.settle_due && self.window.has_room()).then(|| self.settled_at + SETTLE_INTERVAL)
    }

    pub fn push(&mut self, kind: Kind, topic: String, payload: Bytes) {
        self.window.push(Message { kind, topic, payload });
    }

    pub fn move_cursor(&mut self) {
        while let Some(seq) = self.window.reached() {
            self.bridge.cursor.advance(seq);
        }
    }
}
