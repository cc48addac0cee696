//! Polls rumqttc's event loop, which is not cancel-safe, and hands on what it yields.

use std::time::Duration;

use rumqttc::Outgoing;
use rumqttc::v5::mqttbytes::v5::{Packet, PubAckReason, Publish, SubAck, SubscribeReasonCode};
use rumqttc::v5::{Event, EventLoop};
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::timeout;

use super::broker::PACKET_IDS;
use super::failure::Failure;
use super::inbox::Inbox;
use super::unacknowledged::Unacknowledged;
use super::window::Ticket;

/// The broker's answer to one publish. The window bounds how many can be waiting.
pub type Receipt = (Ticket, PubAckReason);

pub struct Pump<'a> {
    unacknowledged: &'a Unacknowledged,
    /// Dropped if it stays full. The intake then ends when it has caught up, and the connection with it.
    inbox: Option<Inbox>,
    inbox_patience: Duration,
    receipts: UnboundedSender<Receipt>,
    /// `publish` gives no packet id, but ids are reported in the order of publishing.
    tickets: [Ticket; PACKET_IDS as usize + 1],
    next_ticket: Ticket,
}

impl<'a> Pump<'a> {
    pub fn new(inbox: Inbox, unacknowledged: &'a Unacknowledged, receipts: UnboundedSender<Receipt>) -> Self {
        Self {
            unacknowledged,
            inbox: Some(inbox),
            inbox_patience: Duration::ZERO,
            receipts,
            tickets: [0; _],
            next_ticket: 0,
        }
    }

    /// Ends well only after our own disconnect.
    pub async fn run(mut self, mut event_loop: EventLoop) -> Result<(), Failure> {
        let patience = patience(&event_loop);
        // No ping goes out while we wait, and the broker allows one to be half an interval late.
        self.inbox_patience = patience / 8;
        loop {
            match timeout(patience, event_loop.poll()).await.map_err(|_| Failure::Stalled)? {
                Ok(Event::Outgoing(Outgoing::Disconnect)) => return Ok(()),
                // Not in `hand_on`: after an error, rumqttc also reports what it failed to write.
                Ok(Event::Outgoing(Outgoing::PubAck(id))) => self.unacknowledged.forget(id),
                Ok(event) => self.hand_on(event).await,
                Err(error) => {
                    // Packets read just before the error still count.
                    let unseen = std::mem::take(&mut event_loop.state.events);
                    drop(event_loop);
                    for event in unseen {
                        self.hand_on(event).await;
                    }
                    return Err(error.into());
                }
            }
        }
    }

    /// What is not taken is not acknowledged, so the broker sends it again, in order, on the next connection.
    async fn take_in(&mut self, publish: Publish) {
        if let Some(inbox) = &self.inbox
            && timeout(self.inbox_patience, inbox.put(publish)).await.is_err()
        {
            tracing::warn!("further MQTT input is left with the broker until the store has caught up");
            self.inbox = None;
        }
    }

    async fn hand_on(&mut self, event: Event) {
        match event {
            Event::Incoming(Packet::Publish(publish)) => self.take_in(publish).await,
            Event::Incoming(Packet::SubAck(answer)) => report_refusals(&answer),
            Event::Incoming(Packet::PubAck(answer)) => {
                if let Some(&ticket) = self.tickets.get(usize::from(answer.pkid)) {
                    let _ = self.receipts.send((ticket, answer.reason));
                }
            }
            Event::Outgoing(Outgoing::Publish(id)) => {
                if let Some(ticket) = self.tickets.get_mut(usize::from(id)) {
                    *ticket = self.next_ticket;
                }
                self.next_ticket += 1;
            }
            _ => {}
        }
    }
}

/// A poll yields at least at each ping, unless it is stuck in a write, which has no timeout.
pub fn patience(event_loop: &EventLoop) -> Duration {
    2 * event_loop.options.keep_alive().max(Duration::from_secs(1))
}

/// Output still works without input, so the connection stays.
fn report_refusals(answer: &SubAck) {
    for (input, reason) in
        ["in", "say", "status (Home Assistant's)", "language/+/set"].into_iter().zip(&answer.return_codes)
    {
        if !matches!(reason, SubscribeReasonCode::Success(_)) {
            tracing::error!(
                ?reason,
                "the MQTT broker refused our subscription, so nothing on …/{input} is heard"
            );
        }
    }
}
