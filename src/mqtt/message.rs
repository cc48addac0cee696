//! An outgoing message, and what stops one for good.

use bytes::Bytes;
use rumqttc::v5::mqttbytes::v5::ConnAck;

use super::broker::PACKET_IDS;
use crate::metrics::Metrics;

/// The most that a publish adds to its topic and payload.
const HEADER_BYTES: usize = 10;

/// What this broker says that it takes.
pub struct Limits {
    pub in_flight: usize,
    packet_bytes: usize,
}

impl Limits {
    pub fn new(greeting: &ConnAck) -> Self {
        let stated = greeting.properties.as_ref();
        let ids =
            stated.and_then(|stated| stated.receive_max).map_or(PACKET_IDS, |most| most.min(PACKET_IDS));
        Self {
            // With every id in use, rumqttc would send nothing at all, not even our acknowledgements.
            in_flight: usize::from(ids.max(2) - 1),
            packet_bytes: stated
                .and_then(|stated| stated.max_packet_size)
                .map_or(usize::MAX, |most| most as usize),
        }
    }

    pub fn allow(&self, message: &Message) -> bool {
        HEADER_BYTES + message.topic.len() + message.payload.len() <= self.packet_bytes
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Narration { seq: u64 },
    Rejection,
    Retained,
}

pub struct Message {
    pub kind: Kind,
    pub topic: String,
    pub payload: Bytes,
}

pub fn record_skip(metrics: &Metrics, kind: Kind, topic: &str, cause: &str) {
    let seq = if let Kind::Narration { seq } = kind { Some(seq) } else { None };
    metrics.mqtt_skipped.inc_by(seq.is_some().into());
    tracing::warn!(seq, topic, "skipped an MQTT message: {cause}");
}
