//! Polls rumqttc's event loop, which is not cancel-safe, and hands on what it yields.

use std::time::Duration;

use rumqttc::Outgoing;
use rumqttc::v5::mqttbytes::v5::{Packet, PubAckReason, SubAck, SubscribeReasonCode};
use rumqttc::v5::{Event, EventLoop};
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::timeout;

use super::broker::PACKET_IDS;
use super::connection::Failure;
use super::inbox::Inbox;
use super::unacknowledged::Unacknowledged;
use super::window::Ticket;

/// The broker's answer to one publish. The window bounds how many can be waiting.
pub type Receipt = (Ticket, PubAckReason);

pub struct Pump<'a> {
    unacknowledged: &'a Unacknowledged,
    inbox: Inbox,
    receipts: UnboundedSender<Receipt>,
    /// `publish` gives no packet id, but ids are reported in the order of publishing.
    tickets: [Ticket; PACKET_IDS as usize + 1],
    next_ticket: Ticket,
}

impl<'a> Pump<'a> {
    pub fn new(inbox: Inbox, unacknowledged: &'a Unacknowledged, receipts: UnboundedSender<Receipt>) -> Self {
        Self { unacknowledged, inbox, receipts, tickets: [0; _], next_ticket: 0 }
    }

    /// Ends well only after our own disconnect.
    pub async fn run(mut self, mut event_loop: EventLoop) -> Result<(), Failure> {
        // A poll yields at least at each ping, unless it is stuck in a write, which has no timeout.
        let patience = 2 * event_loop.options.keep_alive().max(Duration::from_secs(1));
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

    async fn hand_on(&mut self, event: Event) {
        match event {
            Event::Incoming(Packet::Publish(publish)) => self.inbox.put(publish).await,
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

/// Output still works without input, so the connection stays.
fn report_refusals(answer: &SubAck) {
    for (input, reason) in ["in", "say"].into_iter().zip(&answer.return_codes) {
        if !matches!(reason, SubscribeReasonCode::Success(_)) {
            tracing::error!(
                ?reason,
                "the MQTT broker refused our subscription, so nothing on …/{input} is heard"
            );
        }
    }
}
