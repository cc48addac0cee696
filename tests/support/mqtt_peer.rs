//! A scripted broker, for answers that a real one gives only by accident.

use bytes::BytesMut;
use rumqttc::v5::mqttbytes::v5::{Packet, PubAck, PubAckReason, Publish};
use rumqttc::v5::mqttbytes::{Error, QoS};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::within;

/// The broker's end of one connection.
pub struct Peer {
    socket: TcpStream,
    unread: BytesMut,
}

impl Peer {
    pub async fn accept(listener: &TcpListener) -> Self {
        let (socket, _) = within("a connection", listener.accept()).await.unwrap();
        Self { socket, unread: BytesMut::new() }
    }

    /// Greets the service, and reads on until it has said `online`.
    pub async fn greet(listener: &TcpListener) -> Self {
        Self::greet_with(listener, &[]).await
    }

    pub async fn greet_with(listener: &TcpListener, properties: &[u8]) -> Self {
        let mut peer = Self::connect(listener, properties).await;
        let Packet::Publish(online) = peer.read().await else { panic!("no status") };
        peer.answer(&online, PubAckReason::Success).await;
        peer
    }

    /// Stops short of `online`. `properties` are the greeting's, as on the wire.
    pub async fn connect(listener: &TcpListener, properties: &[u8]) -> Self {
        let mut peer = Self::accept(listener).await;
        assert!(matches!(peer.read().await, Packet::Connect(..)));
        let length = properties.len() as u8;
        peer.write_bytes(&[&[0x20, 3 + length, 1, 0, length], properties].concat()).await;
        assert!(matches!(peer.read().await, Packet::Subscribe(_)));
        peer
    }

    pub async fn read(&mut self) -> Packet {
        self.try_read().await.expect("the connection is open")
    }

    /// `None` once the service has hung up.
    pub async fn try_read(&mut self) -> Option<Packet> {
        loop {
            match Packet::read(&mut self.unread, None) {
                Err(Error::InsufficientBytes(_)) => {}
                packet => return Some(packet.unwrap()),
            }
            within("a packet", self.socket.read_buf(&mut self.unread)).await.ok().filter(|read| *read > 0)?;
        }
    }

    pub async fn write(&mut self, packets: impl IntoIterator<Item = Packet>) {
        let mut bytes = BytesMut::new();
        for packet in packets {
            packet.write(&mut bytes, None).unwrap();
        }
        self.write_bytes(&bytes).await;
    }

    pub async fn write_bytes(&mut self, bytes: &[u8]) {
        self.socket.write_all(bytes).await.unwrap();
    }

    /// Reads to the end, since closing with unread input would reset away what was last written.
    pub async fn hang_up(&mut self) {
        let _ = self.socket.shutdown().await;
        while self.try_read().await.is_some() {}
    }

    pub async fn answer(&mut self, publish: &Publish, reason: PubAckReason) {
        self.write([Packet::PubAck(PubAck { pkid: publish.pkid, reason, properties: None })]).await;
    }

    /// Takes whatever else is published meanwhile.
    pub async fn next_narration(&mut self) -> (Publish, Value) {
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

    pub async fn expect_narration(&mut self, id: &str, reason: PubAckReason) {
        let (publish, envelope) = self.next_narration().await;
        assert_eq!(envelope["id"], id);
        self.answer(&publish, reason).await;
    }

    pub async fn next_acknowledgement(&mut self) -> u16 {
        loop {
            if let Packet::PubAck(answer) = self.read().await {
                return answer.pkid;
            }
        }
    }
}
