//! Sends the backlog and our status over one connection, and acts on the broker's answers.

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
use super::backlog::Backlog;
use super::failure::Failure;
use super::message::{Kind, Limits, Message, record_skip};
use super::pump::Receipt;
use super::refusals::{Refusal, Refusals};
use super::topics::{OFFLINE, ONLINE};
use super::window::Ticket;

const PAUSE: Duration = Duration::from_secs(1);
const STATUS_RETRY: Duration = Duration::from_secs(10);
const RECEIPT_PATIENCE: Duration = Duration::from_secs(30);

/// What is in flight with nothing beside it.
#[derive(Clone, Copy, PartialEq)]
enum Alone {
    Status,
    Message(Ticket),
}

pub struct Outflow<'a, 'bridge> {
    bridge: &'a Bridge,
    client: &'a AsyncClient,
    receipts: UnboundedReceiver<Receipt>,
    limits: Limits,
    backlog: &'a mut Backlog<'bridge>,
    refusals: &'a mut Refusals,
    alone: Option<Alone>,
    status_due: Option<Instant>,
    /// When the broker last answered, or was given something to answer.
    heard_at: Instant,
    paused_until: Option<Instant>,
    /// The broker has turned something away, and taken no message since.
    has_warned: bool,
}

impl<'a, 'bridge> Outflow<'a, 'bridge> {
    pub fn new(
        bridge: &'a Bridge,
        client: &'a AsyncClient,
        receipts: UnboundedReceiver<Receipt>,
        limits: Limits,
        backlog: &'a mut Backlog<'bridge>,
        refusals: &'a mut Refusals,
    ) -> Self {
        backlog.window.restart(limits.in_flight);
        Self {
            bridge,
            client,
            receipts,
            limits,
            backlog,
            refusals,
            alone: None,
            status_due: Some(Instant::now()),
            heard_at: Instant::now(),
            paused_until: None,
            has_warned: false,
        }
    }

    /// Publishes until `stop`, and returns once the broker has everything, then `offline`.
    pub async fn run(
        &mut self,
        session_present: bool,
        rejections: &mut Receiver<Bytes>,
        stop: &CancellationToken,
    ) -> Result<(), Failure> {
        let rejected = &self.bridge.topics.rejected;
        let (mut changes, birth) = (self.bridge.people.changes(), &self.bridge.birth);
        // As a stream, a read of the log goes on from where it was when a receipt interrupts it.
        let feed = self.backlog.resume(session_present).await?;
        let mut pages = pin!(stream::unfold(feed, |mut feed| async { Some((feed.next().await, feed)) }));
        let (mut stop, mut stopping) = (pin!(stop.cancelled()), false);
        let mut alarm = pin!(sleep_until(Instant::now()));
        loop {
            self.backlog.show();
            self.send();
            self.backlog.move_cursor();
            if stopping && self.backlog.window.is_empty() && !self.awaits_answer() {
                break;
            }
            let deadline = self.next_deadline();
            // An alarm that is too early costs one wasted turn, and resetting it costs every turn.
            if let Some(deadline) =
                deadline.filter(|deadline| alarm.is_elapsed() || *deadline < alarm.deadline())
            {
                alarm.as_mut().reset(deadline);
            }
            let takes_more = !stopping && self.backlog.window.has_room();
            tokio::select! {
                Some(receipt) = self.receipts.recv() => {
                    self.note(receipt);
                    self.read_receipts();
                }
                Some(page) = pages.next(), if takes_more => self.backlog.queue_page(page?),
                Some(json) = rejections.recv(), if takes_more => self.backlog.push(Kind::Rejection, rejected.clone(), json),
                () = changes.next(), if !stopping => self.backlog.review_showcase(false),
                () = birth.notified(), if !stopping => self.backlog.greet_home_assistant(),
                () = &mut alarm, if deadline.is_some() => self.check_deadlines()?,
                () = &mut stop, if !stopping => {
                    stopping = true;
                    while let Ok(json) = rejections.try_recv() {
                        self.backlog.push(Kind::Rejection, rejected.clone(), json);
                    }
                    self.backlog.settle();
                }
                else => return Err(Failure::Closed),
            }
        }
        self.send_status(OFFLINE);
        self.receipts.recv().await.map(drop).ok_or(Failure::Closed)
    }

    /// Takes the last answers, and what the end of the connection says about the unanswered.
    pub fn end(mut self, failure: Option<&Failure>) {
        self.read_receipts();
        let Some(failure) = failure else { return };
        if !matches!(failure, Failure::Refused(..)) {
            self.refusals.forget_size();
        }
        match (failure.refusal(), self.alone) {
            (Some(_), Some(Alone::Status)) => self.refusals.note_status(false),
            (Some(refusal), Some(Alone::Message(ticket))) => {
                self.note_refusal(ticket, refusal, true, &failure.to_string());
            }
            (Some(_), None) if self.awaits_answer() => self.refusals.take_caution(),
            _ => {}
        }
        self.backlog.move_cursor();
    }

    fn awaits_answer(&self) -> bool {
        self.alone.is_some() || self.backlog.window.in_flight().next().is_some()
    }

    fn send(&mut self) {
        if self.paused_until.is_some() || self.alone.is_some() {
            return;
        }
        let now = Instant::now();
        let (status_is_due, is_cautious) =
            (self.status_due.is_some_and(|due| due <= now), self.refusals.is_cautious());
        if !self.awaits_answer() {
            self.heard_at = now;
        } else if status_is_due || is_cautious {
            return;
        }
        if status_is_due {
            return self.send_status(ONLINE);
        }
        loop {
            let unfit =
                |message: &Message| !self.limits.allow(message) || self.refusals.is_too_large(message);
            if let Some(Message { kind, topic, .. }) = self.backlog.window.skip_next_if(unfit) {
                record_skip(&self.bridge.metrics, *kind, topic, "it is too large for the broker");
                self.backlog.move_cursor();
                continue;
            }
            let Some((ticket, Message { kind, topic, payload })) = self.backlog.window.take_unsent() else {
                return;
            };
            // Fails only once the pump has ended, and the pump knows why.
            let _ =
                self.client.try_publish(topic, QoS::AtLeastOnce, *kind == Kind::Retained, payload.clone());
            if is_cautious {
                self.alone = Some(Alone::Message(ticket));
                return;
            }
        }
    }

    fn send_status(&mut self, status: &'static str) {
        self.backlog.window.take_ticket();
        let _ = self.client.try_publish(&self.bridge.topics.status, QoS::AtLeastOnce, true, status);
        (self.alone, self.status_due) = (Some(Alone::Status), None);
    }

    fn read_receipts(&mut self) {
        while let Ok(receipt) = self.receipts.try_recv() {
            self.note(receipt);
        }
        self.heard_at = Instant::now();
        self.backlog.move_cursor();
    }

    fn note(&mut self, (ticket, reason): Receipt) {
        use PubAckReason::*;
        let (alone, is_taken) = (self.alone.take(), matches!(reason, Success | NoMatchingSubscribers));
        if alone == Some(Alone::Status) {
            self.refusals.note_status(is_taken);
            if !is_taken {
                self.status_due = Some(Instant::now() + STATUS_RETRY);
                self.warn_once(&format!("it answered {reason:?} to our status"));
            }
            return;
        }
        let cause = || format!("it answered {reason:?}");
        let refusal = match reason {
            Success | NoMatchingSubscribers => return self.note_taken(ticket),
            QuotaExceeded | PacketIdentifierInUse => return self.send_again(ticket, PAUSE, &cause()),
            NotAuthorized | TopicNameInvalid => Refusal::Topic,
            PayloadFormatInvalid => Refusal::Message,
            UnspecifiedError | ImplementationSpecificError => Refusal::Unexplained,
        };
        if !self.note_refusal(ticket, refusal, alone.is_some(), &cause()) {
            let may_pass = refusal == Refusal::Unexplained || !self.refusals.status_is_taken();
            self.send_again(ticket, if may_pass { PAUSE } else { Duration::ZERO }, &cause());
            self.status_due = Some(Instant::now());
        }
    }

    fn note_taken(&mut self, ticket: Ticket) {
        let Some(message) = self.backlog.window.finish(ticket) else { return };
        self.has_warned = false;
        self.refusals.note_taken(message);
        if let Kind::Narration { .. } = message.kind {
            self.bridge.metrics.mqtt_published.inc();
        }
    }

    /// Whether the message was skipped.
    fn note_refusal(&mut self, ticket: Ticket, refusal: Refusal, went_alone: bool, cause: &str) -> bool {
        let window = &mut self.backlog.window;
        let refused = window.in_flight().find(|(sent, _)| *sent == ticket);
        let is_condemned =
            refused.is_some_and(|(_, message)| self.refusals.condemns(message, refusal, went_alone));
        if is_condemned && let Some(Message { kind, topic, .. }) = window.finish(ticket) {
            record_skip(&self.bridge.metrics, *kind, topic, &format!("the broker will not take it: {cause}"));
        }
        is_condemned
    }

    fn send_again(&mut self, ticket: Ticket, pause: Duration, cause: &str) {
        self.backlog.window.send_again(ticket);
        if !pause.is_zero() {
            self.paused_until = Some(Instant::now() + pause);
            self.warn_once(cause);
        }
    }

    fn warn_once(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.has_warned, true) {
            tracing::warn!("the MQTT broker cannot take a message now: {cause}; trying again");
        }
    }

    fn receipt_deadline(&self) -> Option<Instant> {
        self.awaits_answer().then(|| self.heard_at + RECEIPT_PATIENCE)
    }

    fn next_deadline(&self) -> Option<Instant> {
        // The status waits for any pause and for every answer, and those wake us themselves.
        let send_deadline = self.paused_until.or(self.status_due.filter(|_| !self.awaits_answer()));
        [send_deadline, self.backlog.settle_deadline(), self.receipt_deadline()].into_iter().flatten().min()
    }

    fn check_deadlines(&mut self) -> Result<(), Failure> {
        let passed = |deadline: Option<Instant>| deadline.is_some_and(|deadline| deadline <= Instant::now());
        if passed(self.paused_until) {
            self.paused_until = None;
        }
        if passed(self.backlog.settle_deadline()) {
            self.backlog.settle();
        }
        if passed(self.receipt_deadline()) { Err(Failure::Stalled) } else { Ok(()) }
    }
}
