//! A broker that refuses one message, or all of them for a while.

use futures_util::future::join_all;
use rumqttc::v5::mqttbytes::v5::{Packet, Publish};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::support::{Peer, Service, eventually};

#[derive(Clone, Copy, Debug)]
enum Answer {
    PubAck(u8),
    Disconnect(u8),
    HangUp,
}

const TAKEN: Answer = Answer::PubAck(0);
const EVENTS: i64 = 5;

/// Publishes the events 1 to 5 in two languages. Gives each `seq` that was taken, and the count of skips.
async fn publish_to(mut answer: impl FnMut(&Publish) -> Answer) -> (Vec<u64>, i64) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("mqtt://{}", listener.local_addr().unwrap());
    let service = Service::builder().arg("--mqtt-url", url).arg("--languages", "en,uk").start().await;
    let mut broker = Peer::greet(&listener).await;
    let events: Vec<_> = (1..=EVENTS).map(|seq| json!({ "message_key": format!("k{seq}") })).collect();
    service.post("/api/v1/events/batch", json!(events)).await.expect_status(200);

    let mut taken = Vec::new();
    let serving = async {
        loop {
            let Packet::Publish(publish) = broker.read().await else { continue };
            let envelope = publish.topic.starts_with(b"iris/narration/").then_some(&publish.payload);
            let seq =
                envelope.and_then(|json| serde_json::from_slice::<Value>(json).unwrap()["seq"].as_u64());
            match answer(&publish) {
                Answer::PubAck(code) => {
                    let [high, low] = publish.pkid.to_be_bytes();
                    taken.extend(seq.filter(|_| code == 0));
                    broker.write_bytes(&[0x40, 3, high, low, code]).await;
                    continue;
                }
                Answer::Disconnect(code) => broker.write_bytes(&[0xe0, 2, code, 0]).await,
                Answer::HangUp => {}
            }
            broker.hang_up().await;
            broker = Peer::connect(&listener, &[]).await;
        }
    };
    let counted = async || {
        let skipped = service.metric("iris_mqtt_skipped_total").await;
        (service.metric("iris_mqtt_published_total").await + skipped >= 2 * EVENTS).then_some(skipped)
    };
    let skipped = tokio::select! {
        () = serving => unreachable!(),
        skipped = eventually("each message to be taken or skipped", counted) => skipped,
    };
    eventually("the lag to clear", async || (service.metric("iris_mqtt_lag").await == 0).then_some(())).await;
    (taken, skipped)
}

async fn only_the_refused_message_is_skipped(refusal: Answer) {
    let answer = |publish: &Publish| if publish.topic == "iris/narration/uk/k2" { refusal } else { TAKEN };
    assert_eq!(publish_to(answer).await, (vec![1, 1, 2, 3, 3, 4, 4, 5, 5], 1), "{refusal:?}");
}

#[tokio::test]
async fn a_message_that_ends_every_connection_is_skipped() {
    let refusals = [0x95, 0x87, 0x90].map(Answer::Disconnect).into_iter().chain([Answer::HangUp]);
    join_all(refusals.map(only_the_refused_message_is_skipped)).await;
}

#[tokio::test]
async fn a_message_that_is_always_refused_is_skipped() {
    join_all([0x80, 0x83, 0x87, 0x99].map(Answer::PubAck).map(only_the_refused_message_is_skipped)).await;
}

#[tokio::test]
async fn nothing_is_skipped_while_the_broker_refuses_everything() {
    let outages = [
        (Answer::PubAck(0x87), 18),
        (Answer::PubAck(0x80), 22),
        (Answer::PubAck(0x97), 22),
        (Answer::Disconnect(0x87), 4),
    ];
    let outages = outages.map(async |(refusal, publishes)| {
        let mut answers = std::iter::repeat_n(refusal, publishes);
        let (mut taken, skipped) = publish_to(|_| answers.next().unwrap_or(TAKEN)).await;
        taken.sort();
        assert_eq!((taken, skipped), (vec![1, 1, 2, 2, 3, 3, 4, 4, 5, 5], 0), "{refusal:?}");
    });
    join_all(outages).await;
}
