//! An MQTT 5 client for tests: QoS 1 both ways, and it reconnects by itself.

use std::fmt::Display;
use std::net::SocketAddr;
use std::time::Duration;

use rumqttc::NetworkOptions;
use rumqttc::v5::mqttbytes::QoS;
use rumqttc::v5::mqttbytes::v5::{Packet, PubAckReason, Publish};
use rumqttc::v5::{AsyncClient, Event, EventLoop, MqttOptions};
use serde_json::Value;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_util::task::AbortOnDropHandle;

use super::within;

const RECONNECT_DELAY: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub struct MqttMessage {
    pub topic: String,
    pub text: String,
    pub retained: bool,
}

impl MqttMessage {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

/// Its session outlives a disconnection, so a broker that keeps sessions keeps its messages too.
pub struct MqttClient {
    client: AsyncClient,
    messages: UnboundedReceiver<Publish>,
    answers: UnboundedReceiver<Packet>,
    _connection: AbortOnDropHandle<()>,
}

impl MqttClient {
    pub fn connect(broker: SocketAddr) -> Self {
        let id = format!("test-{}", uuid::Uuid::now_v7().simple());
        let mut options = MqttOptions::new(id, broker.ip().to_string(), broker.port());
        let mut network = NetworkOptions::new();
        network.set_tcp_nodelay(true);
        options
            .set_network_options(network)
            .set_clean_start(false)
            .set_session_expiry_interval(Some(3600))
            .set_receive_maximum(Some(u16::MAX))
            .set_max_packet_size(Some(16 << 20));
        let (client, event_loop) = AsyncClient::new(options, 64);
        let ((message_sender, messages), (answer_sender, answers)) =
            (unbounded_channel(), unbounded_channel());
        let connection = tokio::spawn(pump(event_loop, message_sender, answer_sender));
        Self { client, messages, answers, _connection: AbortOnDropHandle::new(connection) }
    }

    /// Returns once the broker has confirmed the subscription.
    pub async fn subscribed(broker: SocketAddr, filter: &str) -> Self {
        let mut client = Self::connect(broker);
        client.client.subscribe(filter, QoS::AtLeastOnce).await.unwrap();
        let answer = within("a SubAck", client.answers.recv()).await;
        assert!(matches!(answer, Some(Packet::SubAck(_))), "{answer:?}");
        client
    }

    /// Returns once the broker has acknowledged it. `payload` is text or a `json!` value.
    pub async fn publish(&mut self, topic: &str, payload: impl Display) {
        self.publish_all(topic, [payload.to_string()], false).await;
    }

    pub async fn publish_retained(&mut self, topic: &str, payload: impl Display) {
        self.publish_all(topic, [payload.to_string()], true).await;
    }

    /// Sends without pausing, and returns once the broker has acknowledged every payload.
    pub async fn publish_all(
        &mut self,
        topic: &str,
        payloads: impl IntoIterator<Item: Into<Vec<u8>>>,
        retain: bool,
    ) {
        let mut sent = 0;
        for payload in payloads {
            let queued = self.client.publish(topic, QoS::AtLeastOnce, retain, payload.into());
            within("room for a publish", queued).await.unwrap();
            sent += 1;
        }
        for _ in 0..sent {
            let answer = within("a PubAck", self.answers.recv()).await;
            let taken = [PubAckReason::Success, PubAckReason::NoMatchingSubscribers];
            assert!(
                matches!(&answer, Some(Packet::PubAck(ack)) if taken.contains(&ack.reason)),
                "{answer:?}"
            );
        }
    }

    pub async fn next(&mut self) -> MqttMessage {
        let publish = within("an MQTT message", self.messages.recv()).await.unwrap();
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        MqttMessage { topic: text(&publish.topic), text: text(&publish.payload), retained: publish.retain }
    }

    /// Returns once `iris/status` is `status`. After `online`, the service has subscribed to its input.
    pub async fn wait_for_status(broker: SocketAddr, status: &str) {
        let mut statuses = Self::subscribed(broker, "iris/status").await;
        while statuses.next().await.text != status {}
    }
}

async fn pump(
    mut event_loop: EventLoop,
    messages: UnboundedSender<Publish>,
    answers: UnboundedSender<Packet>,
) {
    loop {
        match event_loop.poll().await {
            Ok(Event::Incoming(Packet::Publish(publish))) => drop(messages.send(publish)),
            Ok(Event::Incoming(answer @ (Packet::PubAck(_) | Packet::SubAck(_)))) => {
                drop(answers.send(answer))
            }
            Ok(_) => {}
            Err(_) => tokio::time::sleep(RECONNECT_DELAY).await,
        }
    }
}
