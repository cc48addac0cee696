//! The service against a scripted broker, for answers that a real one gives only by accident.

use rumqttc::v5::mqttbytes::QoS;
use rumqttc::v5::mqttbytes::v5::{Packet, PubAck, PubAckReason, Publish, SubAck, SubscribeReasonCode};
use serde_json::json;
use tokio::net::TcpListener;

use crate::support::{Peer, Service, eventually};

async fn start() -> (TcpListener, Service) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("mqtt://me:hunter2@{}", listener.local_addr().unwrap());
    (listener, Service::builder().arg("--mqtt-url", url).arg("--discovery-prefix", "off").start().await)
}

async fn post(service: &Service, ids: impl IntoIterator<Item: ToString>) {
    let events: Vec<_> =
        ids.into_iter().map(|id| json!({ "id": id.to_string(), "message_key": "a" })).collect();
    service.post("/api/v1/events/batch", json!(events)).await.expect_status(200);
}

async fn logged_events(service: &Service) -> usize {
    service.get("/api/v1/events").await.json()["events"].as_array().unwrap().len()
}

fn say(pkid: u16, dup: bool) -> Packet {
    Packet::Publish(Publish { pkid, dup, ..Publish::new("iris/say", QoS::AtLeastOnce, "Ring.", None) })
}

#[tokio::test]
async fn only_what_was_not_acknowledged_is_sent_again() {
    let (listener, mut service) = start().await;
    let mut broker = Peer::greet(&listener).await;
    post(&service, ["taken", "lost"]).await;
    broker.expect_narration("taken", PubAckReason::Success).await;
    assert_eq!(broker.next_narration().await.1["id"], "lost");
    eventually("the cursor to move", async || (service.metric("iris_mqtt_lag").await == 1).then_some(()))
        .await;
    drop(broker);

    let mut broker = Peer::greet(&listener).await;
    assert_eq!(broker.next_narration().await.1["id"], "lost");
    assert!(service.terminate().await.success(), "a silent broker does not hold up a stop");
    service.restart().await;
    Peer::greet(&listener).await.expect_narration("lost", PubAckReason::Success).await;
}

#[tokio::test]
async fn input_is_stored_and_acknowledged_while_output_is_stuck() {
    let (listener, mut service) = start().await;
    let mut broker = Peer::greet(&listener).await;
    post(&service, 0..90).await;
    broker.next_narration().await;
    broker.write([say(7, false)]).await;
    assert_eq!(broker.next_acknowledgement().await, 7);
    service.restart().await;
    let page = service.get("/api/v1/events?after=90").await.json();
    assert_eq!(page["events"][0]["narration"]["text"], "Ring.");
}

#[tokio::test]
async fn input_whose_acknowledgement_was_cut_off_is_announced_once() {
    let (listener, service) = start().await;
    let mut broker = Peer::greet(&listener).await;
    // An answer to nothing, read along with the input, ends the connection before that is stored.
    broker.write([say(7, false), Packet::PubAck(PubAck::new(999, None))]).await;
    let mut broker = Peer::greet(&listener).await;
    broker.write([say(7, true)]).await;
    assert_eq!(broker.next_acknowledgement().await, 7);
    assert_eq!(logged_events(&service).await, 1);

    broker.write([say(7, false)]).await;
    assert_eq!(broker.next_acknowledgement().await, 7);
    assert_eq!(logged_events(&service).await, 2);
}

#[tokio::test]
async fn input_whose_acknowledgement_was_only_queued_is_announced_once() {
    // With its one packet id in use, rumqttc queues all else that it is given.
    const RECEIVE_MAXIMUM_1: [u8; 3] = [0x21, 0, 1];
    let (listener, service) = start().await;
    let mut broker = Peer::greet_with(&listener, &RECEIVE_MAXIMUM_1).await;
    post(&service, ["unanswered"]).await;
    broker.next_narration().await;
    broker.write([say(7, false)]).await;
    let stored = async || (service.metric("iris_events_accepted_total").await == 2).then_some(());
    eventually("the input to be stored", stored).await;
    drop(broker);

    let mut broker = Peer::greet(&listener).await;
    // The second is a new message under the freed id, whose first sending was lost.
    for events in [2, 3] {
        broker.write([say(7, true)]).await;
        assert_eq!(broker.next_acknowledgement().await, 7);
        assert_eq!(logged_events(&service).await, events);
    }
}

#[tokio::test]
async fn a_refused_subscription_is_logged_and_output_goes_on() {
    let (listener, service) = start().await;
    let mut broker = Peer::greet(&listener).await;
    let return_codes =
        vec![SubscribeReasonCode::Success(QoS::AtLeastOnce), SubscribeReasonCode::NotAuthorized];
    broker.write([Packet::SubAck(SubAck { pkid: 1, return_codes, properties: None })]).await;
    assert!(service.wait_for_log("refused our subscription").await.contains("/say"));
    post(&service, ["a"]).await;
    broker.expect_narration("a", PubAckReason::Success).await;
}

#[tokio::test]
async fn a_server_that_is_no_broker_is_logged_once_and_without_the_password() {
    let (listener, mut service) = start().await;
    for _ in 0..4 {
        let mut echo = Peer::accept(&listener).await;
        let connect = echo.read().await;
        echo.write([connect]).await;
    }
    assert!(service.terminate().await.success());
    assert_eq!(service.logs().matches("cannot connect to the MQTT broker").count(), 1);
    assert!(!service.logs().contains("hunter2"));
}

#[tokio::test]
async fn the_client_id_follows_the_store_and_the_prefix() {
    let (listener, mut service) = start().await;
    let mut ids = Vec::new();
    for prefix in ["iris/", "test", "iris"] {
        let mut broker = Peer::accept(&listener).await;
        let Packet::Connect(connect, ..) = broker.read().await else { panic!("no greeting") };
        ids.push(connect.client_id);
        service = service.into_builder().await.arg("--mqtt-prefix", prefix).start().await;
    }
    assert!(ids[0] == ids[1] && ids[1] != ids[2], "{ids:?}");
}

#[tokio::test]
async fn a_message_on_a_foreign_topic_is_logged_and_counted() {
    let (listener, service) = start().await;
    let mut broker = Peer::greet(&listener).await;
    let foreign = Publish { pkid: 7, ..Publish::new("other/say", QoS::AtLeastOnce, "Ring.", None) };
    broker.write([Packet::Publish(foreign)]).await;
    assert_eq!(broker.next_acknowledgement().await, 7);
    assert!(service.wait_for_log("not our input").await.contains("other/say"));
    assert_eq!((service.metric("iris_mqtt_foreign_total").await, logged_events(&service).await), (1, 0));
}

#[tokio::test]
async fn a_new_language_gets_its_last_topic_without_a_new_event() {
    let (listener, mut service) = start().await;
    let mut broker = Peer::greet(&listener).await;
    post(&service, ["old"]).await;
    broker.expect_narration("old", PubAckReason::Success).await;
    let answering = async {
        loop {
            match broker.read().await {
                Packet::Publish(publish) => {
                    broker.answer(&publish, PubAckReason::Success).await;
                    if publish.payload == "offline" {
                        break;
                    }
                }
                other => panic!("{other:?}"),
            }
        }
    };
    tokio::join!(service.terminate(), answering);

    let _service = service.into_builder().await.arg("--languages", "uk").start().await;
    let Packet::Publish(last) = Peer::greet(&listener).await.read().await else { panic!("no publish") };
    assert!(last.retain && last.topic == "iris/last/uk");
}
