//! One connection, from the broker's greeting to its end. Nothing of rumqttc's outlives it.

use std::time::Duration;

use bytes::Bytes;
use rumqttc::v5::mqttbytes::QoS;
use rumqttc::v5::mqttbytes::v5::{ConnAck, Filter, Packet, RetainForwardRule};
use rumqttc::v5::{AsyncClient, Event, EventLoop, MqttOptions};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::Bridge;
use super::backlog::Backlog;
use super::broker::PACKET_IDS;
use super::failure::Failure;
use super::inbox::Inbox;
use super::intake::Intake;
use super::message::Limits;
use super::outflow::Outflow;
use super::pump::Pump;
use super::refusals::Refusals;
use super::unacknowledged::Unacknowledged;
use crate::model::limits;

/// Room for an acknowledgement of every packet id beside a full window, so that sending a request
/// never waits. The channel allocates only what it holds.
const REQUESTS: usize = u16::MAX as usize + 2 * PACKET_IDS as usize;

/// How long a clean stop waits for the broker.
const FAREWELL: Duration = Duration::from_secs(2);

/// What one connection leaves to the next.
pub struct Leftovers<'a> {
    unacknowledged: Unacknowledged,
    rejections: (mpsc::Sender<Bytes>, mpsc::Receiver<Bytes>),
    backlog: Backlog<'a>,
    refusals: Refusals,
}

impl<'a> Leftovers<'a> {
    pub fn new(bridge: &'a Bridge) -> Self {
        Self {
            unacknowledged: Unacknowledged::default(),
            rejections: mpsc::channel(2 * limits::ITEMS),
            backlog: Backlog::new(bridge),
            refusals: Refusals::default(),
        }
    }

    /// Then the broker is well, and there is no cause to back off.
    pub fn is_one_message_to_blame(&self, failure: &Failure) -> bool {
        matches!(failure, Failure::Refused(..)) && self.refusals.status_is_taken()
    }
}

pub struct Connection {
    pub client: AsyncClient,
    pub event_loop: EventLoop,
    greeting: ConnAck,
}

impl Connection {
    pub async fn open(options: &MqttOptions) -> Result<Self, Failure> {
        let (client, mut event_loop) = AsyncClient::new(options.clone(), REQUESTS);
        match event_loop.poll().await? {
            Event::Incoming(Packet::ConnAck(greeting)) => Ok(Self { client, event_loop, greeting }),
            _ => Err(Failure::Protocol),
        }
    }

    /// Ends well only at shutdown.
    pub async fn run(
        self,
        bridge: &Bridge,
        leftovers: &mut Leftovers<'_>,
        shutdown: &CancellationToken,
    ) -> Result<(), Failure> {
        let Self { client, event_loop, greeting } = self;
        let Leftovers { unacknowledged, rejections: (rejections, to_publish), backlog, refusals } = leftovers;
        if !greeting.session_present {
            *unacknowledged = Unacknowledged::default();
        }
        let unacknowledged = &*unacknowledged;
        client.try_subscribe_many(bridge.topics.inputs().iter().map(|topic| subscription(topic)))?;
        bridge.metrics.mqtt_connected.set(1);

        let (inbox, arrivals) = Inbox::new();
        let (receipt_sender, receipts) = mpsc::unbounded_channel();
        let (ending, intake_ended) = (shutdown.child_token(), CancellationToken::new());
        let mut outflow = Outflow::new(bridge, &client, receipts, Limits::new(&greeting), backlog, refusals);

        let intake = async {
            Intake { bridge, client: &client, rejections, unacknowledged, ending: &ending }
                .run(arrivals)
                .await;
            intake_ended.cancel();
        };
        let traffic = async {
            let _end_intake = ending.clone().drop_guard();
            let output = async {
                // `offline` follows the last acknowledgement of input, so a clean stop repeats nothing.
                outflow.run(greeting.session_present, to_publish, &intake_ended).await?;
                Ok(client.try_disconnect()?)
            };
            let ended = tokio::select! {
                biased;
                Err(failure) = output => Err(failure),
                ended = Pump::new(inbox, unacknowledged, receipt_sender).run(event_loop) => ended,
                () = async { intake_ended.cancelled().await; tokio::time::sleep(FAREWELL).await } => Ok(()),
            };
            // Now, since the intake may still be waiting for the disk.
            bridge.metrics.mqtt_connected.set(0);
            ended
        };
        // Intake is never dropped midway: it would lose track of what it has stored.
        let ((), ended) = tokio::join!(intake, traffic);
        let ended = if shutdown.is_cancelled() { Ok(()) } else { ended.and(Err(Failure::Overflowed)) };
        outflow.end(ended.as_ref().err());
        ended
    }
}

/// A retained message keeps its flag even when it comes live, and is sent once per session, not
/// at each reconnection.
fn subscription(topic: &str) -> Filter {
    Filter {
        preserve_retain: true,
        retain_forward_rule: RetainForwardRule::OnNewSubscribe,
        ..Filter::new(topic, QoS::AtLeastOnce)
    }
}
