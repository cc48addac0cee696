//! What was acknowledged is stored once and delivered, whenever the process dies.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use futures_util::future::{join, join_all};
use serde_json::{Value, json};

use crate::mosquitto::Mosquitto;
use crate::support::{MqttClient, Service, eventually};

const KILLS: usize = 12;
const POSTERS: usize = 4;
const MESSAGES_PER_KILL: usize = 100;

/// The broker is down for these kills, and stops while the service is at work in the one before.
const OUTAGE: std::ops::Range<usize> = 5..8;

/// Some are long enough to be stored in several parts.
fn event(id: &str, number: usize) -> Value {
    let data = "x".repeat(if number.is_multiple_of(10) { 20_000 } else { 10 });
    json!({ "id": id, "message_key": "home.battery.low", "params": { "name": id, "level": 0.07 },
            "data": { "padding": data } })
}

#[derive(Default)]
struct Load {
    sent: Cell<usize>,
    /// Ids that got a 202 or 200, or the broker's PubAck.
    acknowledged: RefCell<BTreeSet<String>>,
    /// Posts whose reply was lost to a kill. They are sent again, as a careful client would.
    in_doubt: RefCell<Vec<usize>>,
}

impl Load {
    fn next_number(&self) -> usize {
        self.sent.replace(self.sent.get() + 1)
    }

    async fn post_until_killed(&self, url: &str) {
        let client = crate::support::client();
        loop {
            let number = self.in_doubt.borrow_mut().pop().unwrap_or_else(|| self.next_number());
            let id = format!("http-{number}");
            let Ok(reply) = client.post(url).body(event(&id, number).to_string()).send().await else {
                return self.in_doubt.borrow_mut().push(number);
            };
            assert!([200, 202].contains(&reply.status().as_u16()), "{reply:?}");
            self.acknowledged.borrow_mut().insert(id);
        }
    }

    async fn publish(&self, publisher: &mut MqttClient) {
        let numbers = (0..MESSAGES_PER_KILL).map(|_| self.next_number());
        let ids: Vec<_> = numbers.map(|number| (format!("mqtt-{number}"), number)).collect();
        let payloads = ids.iter().map(|(id, number)| event(id, *number).to_string());
        publisher.publish_all("iris/in", payloads, false).await;
        self.acknowledged.borrow_mut().extend(ids.into_iter().map(|(id, _)| id));
    }

    async fn wait_for_more(&self, count: usize) {
        let goal = self.acknowledged.borrow().len() + count;
        eventually("more events", async || (self.acknowledged.borrow().len() >= goal).then_some(())).await;
    }
}

/// Each entry's `seq` and `id`.
async fn whole_log(service: &Service) -> Vec<(u64, String)> {
    let (mut log, mut next) = (Vec::new(), Some(0));
    while let Some(after) = next {
        let page = service.get(&format!("/api/v1/events?after={after}&limit=1000")).await.json();
        log.extend(page["events"].as_array().unwrap().iter().map(place));
        next = page["next"].as_u64();
    }
    log
}

fn place(envelope: &Value) -> (u64, String) {
    (envelope["seq"].as_u64().unwrap(), envelope["id"].as_str().unwrap().to_owned())
}

#[tokio::test]
async fn acknowledged_events_outlive_kills_and_a_broker_outage() {
    // Past its default of 1,000 for a client that is away, Mosquitto drops what it has acknowledged.
    let mut broker = Mosquitto::start_with("max_queued_messages 0").await;
    let mut subscriber = MqttClient::subscribed(broker.address(), "iris/narration/en/#").await;
    let mut publisher = MqttClient::connect(broker.address());
    let mut service = Service::builder().arg("--mqtt-url", broker.url()).start().await;
    MqttClient::wait_for_status(broker.address(), "online").await;

    let load = Load::default();
    for kill in 0..KILLS {
        if kill == OUTAGE.end {
            broker.restart().await;
        }
        let url = service.url("/api/v1/events");
        let posting = join_all((0..POSTERS).map(|_| load.post_until_killed(&url)));
        let killing = async {
            load.wait_for_more(10 + kill * 7).await;
            if !OUTAGE.contains(&kill) {
                load.publish(&mut publisher).await;
            }
            if kill + 1 == OUTAGE.start {
                broker.stop().await;
            }
            service.kill().await;
        };
        join(posting, killing).await;
        service.restart().await;
    }

    // Input is taken in order, so once this is stored, all that the broker held has been dealt with.
    publisher.publish("iris/in", event("last", 1)).await;
    let stored = async || (service.get("/api/v1/events/last").await.status == 200).then_some(());
    eventually("the broker's backlog to be stored", stored).await;

    let log = whole_log(&service).await;
    assert!(log.iter().map(|(seq, _)| *seq).eq(1..=log.len() as u64), "seq has a hole or a repeat");
    let ids: BTreeSet<_> = log.iter().map(|(_, id)| id.clone()).collect();
    assert_eq!(ids.len(), log.len(), "an id is in the log twice");
    let acknowledged = load.acknowledged.take();
    assert_eq!(acknowledged.difference(&ids).collect::<Vec<_>>(), [""; 0], "acknowledged, then lost");

    // At least once, and each for the first time in the log's order.
    let (mut heard, mut repeats) = (0, 0);
    while heard < log.len() {
        let (seq, id) = place(&subscriber.next().await.json());
        assert!(seq as usize <= heard + 1, "{seq} came before {}", heard + 1);
        assert_eq!(id, log[seq as usize - 1].1, "{seq} was given to two events");
        if seq as usize > heard { heard += 1 } else { repeats += 1 }
    }
    println!("{KILLS} kills: {} acknowledged, {heard} delivered, {repeats} repeats", acknowledged.len());
}
