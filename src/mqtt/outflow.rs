//! Publishes the log, rejections and our status, and moves the cursor as the broker acknowledges them.

use std::pin::pin;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use rumqttc::v5::AsyncClient;
use rumqttc::v5::mqttbytes::QoS;
use rumqttc::v5::mqttbytes::v5::PubAckReason;
use tokio::sync::mpsc::{Receiver, UnboundedReceiver};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::Bridge;
use super::connection::Failure;
use super::message::{Kind, Limits, Message, record_skip};
use super::pump::Receipt;
use super::topics::{OFFLINE, ONLINE};
use super::window::Window;
use crate::model::{MessageKey, Problem};
use crate::narrate::Filter;
use crate::store::{Entry, Page};

/// The `last` topics, and with them the saved cursor, are written at most this often.
const SETTLE_INTERVAL: Duration = Duration::from_millis(100);

const BUSY_PAUSE: Duration = Duration::from_secs(1);
const RECEIPT_PATIENCE: Duration = Duration::from_secs(30);

enum Mark {
    Published(u64),
    Settled(u64),
}

pub struct Outflow<'a> {
    bridge: &'a Bridge,
    client: &'a AsyncClient,
    receipts: UnboundedReceiver<Receipt>,
    limits: Limits,
    window: Window<Message, Mark>,
    /// The log is in the window, or past it, through here.
    queued: u64,
    /// What the `last` topics should hold.
    latest: Option<Entry>,
    latest_is_queued: bool,
    settled_at: Instant,
    settle_due: bool,
    /// When the broker last answered, or was given something to answer.
    heard_at: Instant,
    paused_until: Option<Instant>,
    /// The broker has turned a message away for now, and taken none since.
    busy: bool,
}

impl<'a> Outflow<'a> {
    pub fn new(
        bridge: &'a Bridge,
        client: &'a AsyncClient,
        receipts: UnboundedReceiver<Receipt>,
        limits: Limits,
    ) -> Self {
        Self {
            bridge,
            client,
            receipts,
            window: Window::new(limits.in_flight),
            limits,
            queued: bridge.cursor.published(),
            latest: None,
            latest_is_queued: true,
            settled_at: Instant::now(),
            settle_due: false,
            heard_at: Instant::now(),
            paused_until: None,
            busy: false,
        }
    }

    /// Publishes until `stop`, and returns once the broker has everything, then `offline`.
    pub async fn run(
        &mut self,
        session_present: bool,
        rejections: &mut Receiver<Bytes>,
        stop: &CancellationToken,
    ) -> Result<(), Failure> {
        let Bridge { narrator, topics, cursor, .. } = self.bridge;
        self.push(Kind::Retained, topics.status.clone(), ONLINE.into());
        self.latest = self.latest_published().await?;
        if !session_present || !cursor.is_settled() {
            self.latest_is_queued = false;
            self.settle();
        }
        // As a stream, a read of the log goes on from where it was when a receipt interrupts it.
        let feed = narrator.feed(Some(self.queued), Filter::default());
        let mut pages = pin!(stream::unfold(feed, |mut feed| async { Some((feed.next().await, feed)) }));
        let (mut stop, mut stopping) = (pin!(stop.cancelled()), false);
        let mut alarm = pin!(sleep_until(Instant::now()));
        while !(stopping && self.window.is_empty()) {
            self.send();
            let deadline = self.next_deadline();
            // An alarm that is too early costs one wasted turn, and resetting it costs every turn.
            if let Some(deadline) =
                deadline.filter(|deadline| alarm.is_elapsed() || *deadline < alarm.deadline())
            {
                alarm.as_mut().reset(deadline);
            }
            let takes_more = !stopping && self.window.has_room();
            tokio::select! {
                Some(receipt) = self.receipts.recv() => {
                    self.note(receipt);
                    self.read_receipts();
                }
                Some(page) = pages.next(), if takes_more => self.queue_page(page?),
                Some(json) = rejections.recv(), if takes_more => self.push(Kind::Rejection, topics.rejected.clone(), json),
                () = &mut alarm, if deadline.is_some() => self.check_deadlines()?,
                () = &mut stop, if !stopping => {
                    stopping = true;
                    while let Ok(json) = rejections.try_recv() {
                        self.push(Kind::Rejection, topics.rejected.clone(), json);
                    }
                    self.settle();
                    self.push(Kind::Retained, topics.status.clone(), OFFLINE.into());
                }
                else => return Err(Failure::Closed),
            }
            self.move_cursor();
        }
        Ok(())
    }

    pub fn read_receipts(&mut self) {
        while let Ok(receipt) = self.receipts.try_recv() {
            self.note(receipt);
        }
        self.heard_at = Instant::now();
        self.move_cursor();
    }

    /// Brokers answer in order, so this is the message that an unreadable answer was about.
    pub fn oldest_unanswered_bytes(&self) -> Option<usize> {
        self.window.in_flight().min_by_key(|(ticket, _)| *ticket).map(|(_, message)| message.payload.len())
    }

    /// The newest revision of the newest event at or before the cursor.
    async fn latest_published(&self) -> Result<Option<Entry>, Problem> {
        let narrator = &self.bridge.narrator;
        for after in (narrator.store().oldest()..self.queued.min(narrator.store().head())).rev() {
            let page = narrator.history(Some(after), 1, &Filter::default()).await?;
            if let Some(entry) = page.entries.first().filter(|entry| entry.record.revision == 0) {
                return Ok(Some(narrator.event(&entry.record.id).await?));
            }
        }
        Ok(None)
    }

    fn queue_page(&mut self, page: Page) {
        let Bridge { narrator, topics, metrics, .. } = self.bridge;
        if let Some(gap) = page.gap {
            metrics.mqtt_gaps.inc();
            tracing::warn!(
                gap.after,
                gap.resumes_after,
                "the log no longer holds what MQTT was to publish next"
            );
        }
        let readers = narrator.languages();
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
            self.window.mark(Mark::Published(seq));
            if record.revision == 0
                || self.latest.as_ref().is_some_and(|latest| latest.record.id == record.id)
            {
                (self.latest, self.latest_is_queued) = (Some(entry), false);
            }
        }
        self.window.mark(Mark::Published(page.through));
        (self.queued, self.settle_due) = (page.through, true);
        if self.settled_at.elapsed() >= SETTLE_INTERVAL {
            self.settle();
        }
    }

    fn settle(&mut self) {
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
        self.window.mark(Mark::Settled(self.queued));
        (self.latest_is_queued, self.settle_due, self.settled_at) = (true, false, Instant::now());
    }

    fn push(&mut self, kind: Kind, topic: String, payload: Bytes) {
        let message = Message { kind, topic, payload };
        if !self.limits.allow(&message) {
            return record_skip(&self.bridge.metrics, kind, &message.topic, "it is too large for the broker");
        }
        if self.window.is_empty() {
            self.heard_at = Instant::now();
        }
        self.window.push(message);
    }

    fn send(&mut self) {
        while self.paused_until.is_none()
            && let Some(Message { kind, topic, payload }) = self.window.take_unsent()
        {
            // Fails only once the pump has ended, and the pump knows why.
            let _ =
                self.client.try_publish(topic, QoS::AtLeastOnce, *kind == Kind::Retained, payload.clone());
        }
    }

    fn note(&mut self, (ticket, reason): Receipt) {
        use PubAckReason::{
            NoMatchingSubscribers, NotAuthorized, PayloadFormatInvalid, Success, TopicNameInvalid,
        };
        match reason {
            Success | NoMatchingSubscribers => {
                self.busy = false;
                if let Some(Message { kind: Kind::Narration { .. }, .. }) = self.window.finish(ticket) {
                    self.bridge.metrics.mqtt_published.inc();
                }
            }
            NotAuthorized | TopicNameInvalid | PayloadFormatInvalid => {
                if let Some(message) = self.window.finish(ticket) {
                    record_skip(
                        &self.bridge.metrics,
                        message.kind,
                        &message.topic,
                        &format!("the broker answered {reason:?}"),
                    );
                }
            }
            _ => {
                self.window.send_again(ticket);
                self.paused_until = Some(Instant::now() + BUSY_PAUSE);
                if !std::mem::replace(&mut self.busy, true) {
                    tracing::warn!(?reason, "the MQTT broker cannot take a message now; trying again");
                }
            }
        }
    }

    fn move_cursor(&mut self) {
        while let Some(mark) = self.window.reached() {
            match mark {
                Mark::Published(seq) => self.bridge.cursor.set_published(seq),
                Mark::Settled(seq) => self.bridge.cursor.set_settled(seq),
            }
        }
    }

    fn settle_deadline(&self) -> Option<Instant> {
        self.settle_due.then(|| self.settled_at + SETTLE_INTERVAL)
    }

    fn receipt_deadline(&self) -> Option<Instant> {
        (!self.window.is_empty()).then(|| self.heard_at + RECEIPT_PATIENCE)
    }

    fn next_deadline(&self) -> Option<Instant> {
        [self.paused_until, self.settle_deadline(), self.receipt_deadline()].into_iter().flatten().min()
    }

    fn check_deadlines(&mut self) -> Result<(), Failure> {
        let passed = |deadline: Option<Instant>| deadline.is_some_and(|deadline| deadline <= Instant::now());
        if passed(self.paused_until) {
            self.paused_until = None;
        }
        if passed(self.settle_deadline()) {
            self.settle();
        }
        if passed(self.receipt_deadline()) { Err(Failure::Stalled) } else { Ok(()) }
    }
}
