//! The service against a scripted broker, for answers that a real one gives only by accident.

use bytes::BytesMut;
use rumqttc::v5::mqttbytes::v5::{
    ConnAck, ConnectReturnCode, Packet, PubAck, PubAckReason, Publish, SubAck, SubscribeReasonCode,
};
use rumqttc::v5::mqttbytes::{Error, QoS};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::support::{Service, eventually, within};

/// The broker's end of one connection.
struct Peer {
    socket: TcpStream,
    unread: BytesMut,
}

impl Peer {
    async fn accept(listener: &TcpListener) -> Self {
        let (socket, _) = within("a connection", listener.accept()).await.unwrap();
        Self { socket, unread: BytesMut::new() }
    }

    /// Greets the service, and reads on until it has said `online`.
    async fn greet(listener: &TcpListener) -> Self {
        let mut peer = Self::accept(listener).await;
        assert!(matches!(peer.read().await, Packet::Connect(..)));
        let greeting = ConnAck { session_present: true, code: ConnectReturnCode::Success, properties: None };
        peer.write([Packet::ConnAck(greeting)]).await;
        assert!(matches!(peer.read().await, Packet::Subscribe(_)));
        let Packet::Publish(online) = peer.read().await else { panic!("no status") };
        peer.answer(&online, PubAckReason::Success).await;
        peer
    }

    async fn read(&mut self) -> Packet {
        loop {
            match Packet::read(&mut self.unread, None) {
                Err(Error::InsufficientBytes(_)) => {}
                packet => return packet.unwrap(),
            }
            assert_ne!(within("a packet", self.socket.read_buf(&mut self.unread)).await.unwrap(), 0);
        }
    }

    async fn write(&mut self, packets: impl IntoIterator<Item = Packet>) {
        let mut bytes = BytesMut::new();
        for packet in packets {
            packet.write(&mut bytes, None).unwrap();
        }
        self.socket.write_all(&bytes).await.unwrap();
    }

    async fn answer(&mut self, publish: &Publish, reason: PubAckReason) {
        self.write([Packet::PubAck(PubAck { pkid: publish.pkid, reason, properties: None })]).await;
    }

    /// Takes whatever else is published meanwhile.
    async fn next_narration(&mut self) -> (Publish, Value) {
        loop {
            match self.read().await {
                Packet::Publish(publish) if publish.topic.starts_with(b"iris/narration/") => {
                    assert!(!publish.retain && publish.qos == QoS::AtLeastOnce);
                    let envelope = serde_json::from_slice(&publish.payload).unwrap();
                    return (publish, envelope);
                }
                Packet::Publish(other) => self.answer(&other, PubAckReason::Success).await,
                _ => {}
            }
        }
    }

    async fn expect_narration(&mut self, id: &str, reason: PubAckReason) {
        let (publish, envelope) = self.next_narration().await;
        assert_eq!(envelope["id"], id);
        self.answer(&publish, reason).await;
    }

    async fn next_acknowledgement(&mut self) -> u16 {
        loop {
            if let Packet::PubAck(answer) = self.read().await {
                return answer.pkid;
            }
        }
    }
}

async fn start() -> (TcpListener, Service) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("mqtt://me:hunter2@{}", listener.local_addr().unwrap());
    (listener, Service::builder().arg("--mqtt-url", url).start().await)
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
async fn a_full_quota_is_tried_again_and_a_refusal_is_skipped() {
    let (listener, service) = start().await;
    let mut broker = Peer::greet(&listener).await;
    post(&service, ["busy"]).await;
    broker.expect_narration("busy", PubAckReason::QuotaExceeded).await;
    broker.expect_narration("busy", PubAckReason::Success).await;
    post(&service, ["refused"]).await;
    broker.expect_narration("refused", PubAckReason::NotAuthorized).await;
    assert!(service.wait_for_log("skipped an MQTT message").await.contains("seq=2"));
    post(&service, ["next"]).await;
    broker.expect_narration("next", PubAckReason::Success).await;
    assert_eq!(service.metric("iris_mqtt_skipped_total").await, 1);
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
