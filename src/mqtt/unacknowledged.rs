//! Messages that are stored, and whose acknowledgement has not been written to the socket.
//!
//! If the connection ends first, the broker sends them again under the same packet id, and an event
//! with no `id` would be announced twice.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use parking_lot::Mutex;
use rumqttc::v5::mqttbytes::v5::Publish;

/// At most one digest for each packet id.
#[derive(Default)]
pub struct Unacknowledged(Mutex<HashMap<u16, u64>>);

impl Unacknowledged {
    pub fn remember(&self, publish: &Publish) {
        self.0.lock().insert(publish.pkid, digest(publish));
    }

    /// From now on the broker may use the id for a new message with the same words.
    pub fn forget(&self, packet_id: u16) {
        self.0.lock().remove(&packet_id);
    }

    pub fn holds(&self, publish: &Publish) -> bool {
        publish.dup && self.0.lock().get(&publish.pkid) == Some(&digest(publish))
    }
}

fn digest(publish: &Publish) -> u64 {
    let mut hasher = DefaultHasher::new();
    (&publish.topic, &publish.payload).hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_redelivery_of_the_same_message_is_known() {
        let message = |pkid, dup, payload: &'static str| Publish {
            pkid,
            dup,
            payload: payload.into(),
            ..Default::default()
        };
        let unacknowledged = Unacknowledged::default();
        unacknowledged.remember(&message(1, false, "ring"));
        for other in [message(1, false, "ring"), message(1, true, "knock"), message(2, true, "ring")] {
            assert!(!unacknowledged.holds(&other), "{other:?}");
        }
        assert!(unacknowledged.holds(&message(1, true, "ring")));
        unacknowledged.forget(1);
        assert!(!unacknowledged.holds(&message(1, true, "ring")));
    }
}
