//! Input that has arrived and is not stored yet, capped in bytes.

use std::sync::Arc;

use bytes::Bytes;
use rumqttc::v5::mqttbytes::v5::Publish;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::model::limits;

const BYTES: u32 = 8 << 20;

/// What a message costs beside its topic and payload, rounded up.
const OVERHEAD_BYTES: usize = 512;

pub struct Arrival {
    pub publish: Publish,
    _room: OwnedSemaphorePermit,
}

pub struct Inbox {
    room: Arc<Semaphore>,
    arrivals: UnboundedSender<Arrival>,
}

impl Inbox {
    pub fn new() -> (Self, UnboundedReceiver<Arrival>) {
        let (arrivals, receiver) = unbounded_channel();
        (Self { room: Arc::new(Semaphore::new(BYTES as usize)), arrivals }, receiver)
    }

    /// Waits for room, which holds the broker back through TCP.
    pub async fn put(&self, received: Publish) {
        // One byte past the limit is enough to refuse it. Copies let the socket's buffer go.
        let kept = received.payload.len().min(limits::BODY_BYTES + 1);
        let (topic, payload) =
            (Bytes::copy_from_slice(&received.topic), Bytes::copy_from_slice(&received.payload[..kept]));
        let cost = u32::try_from(OVERHEAD_BYTES + topic.len() + kept).unwrap_or(BYTES);
        let publish = Publish { topic, payload, properties: None, ..received };
        if let Ok(room) = self.room.clone().acquire_many_owned(cost).await {
            // Refused only while stopping. It is then not acknowledged, so the broker keeps it.
            let _ = self.arrivals.send(Arrival { publish, _room: room });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_inbox_takes_nothing_until_an_arrival_is_dealt_with() {
        let (inbox, mut arrivals) = Inbox::new();
        let oversized = Publish { payload: vec![0; 3 * limits::BODY_BYTES].into(), ..Default::default() };
        let put = || inbox.put(oversized.clone()).now_or_never();
        assert_eq!(std::iter::from_fn(put).take(100).count(), 7);
        assert_eq!(arrivals.try_recv().unwrap().publish.payload.len(), limits::BODY_BYTES + 1);
        assert!(put().is_some());
    }
}
