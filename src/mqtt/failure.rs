//! Why a connection ended, or never began.

use std::io::ErrorKind::{BrokenPipe, ConnectionReset};

use rumqttc::v5::mqttbytes::Error as PacketError;
use rumqttc::v5::mqttbytes::v5::{ConnectReturnCode, DisconnectReasonCode};
use rumqttc::v5::{ClientError, ConnectionError, StateError};

use super::refusals::Refusal;
use crate::model::Problem;

/// Mosquitto puts this code in a PubAck, where the standard and rumqttc do not expect it.
const PACKET_TOO_LARGE: u8 = 0x95;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("it refused the user or password")]
    Credentials,
    #[error("it does not answer in MQTT 5")]
    Protocol,
    #[error("it stopped answering")]
    Stalled,
    #[error("it refused a message as {1}")]
    Refused(Refusal, &'static str),
    #[error("we left, to be sent the input that we had no room for")]
    Overflowed,
    #[error("the connection closed")]
    Closed,
    #[error(transparent)]
    Network(Box<ConnectionError>),
    #[error(transparent)]
    Log(#[from] Problem),
}

impl Failure {
    /// What the broker may have objected to. A reset can swallow its reason, so a bare close counts.
    pub fn refusal(&self) -> Option<Refusal> {
        match self {
            Self::Refused(refusal, _) => Some(*refusal),
            Self::Closed => Some(Refusal::Unexplained),
            _ => None,
        }
    }
}

fn refused(code: DisconnectReasonCode) -> Option<Failure> {
    Some(match code {
        DisconnectReasonCode::NotAuthorized => Failure::Refused(Refusal::Topic, "not authorized"),
        DisconnectReasonCode::TopicNameInvalid => Failure::Refused(Refusal::Topic, "on an invalid topic"),
        DisconnectReasonCode::PacketTooLarge => Failure::Refused(Refusal::Message, "too large"),
        DisconnectReasonCode::PayloadFormatInvalid => Failure::Refused(Refusal::Message, "invalid"),
        _ => return None,
    })
}

impl From<ConnectionError> for Failure {
    fn from(error: ConnectionError) -> Self {
        use ConnectReturnCode::{BadUserNamePassword, NotAuthorized};
        match error {
            ConnectionError::ConnectionRefused(BadUserNamePassword | NotAuthorized) => Self::Credentials,
            // Its text shows the packet, and an echo of our own would hold the password.
            ConnectionError::NotConnAck(_) => Self::Protocol,
            ConnectionError::MqttState(StateError::ConnectionAborted) => Self::Closed,
            ConnectionError::MqttState(StateError::Deserialization(
                PacketError::InvalidConnectReturnCode(code),
            )) => {
                if code == PACKET_TOO_LARGE {
                    Self::Refused(Refusal::PayloadSize, "too large")
                } else {
                    Self::Protocol
                }
            }
            ConnectionError::MqttState(StateError::Deserialization(PacketError::Io(cause)))
                if matches!(cause.kind(), ConnectionReset | BrokenPipe) =>
            {
                Self::Closed
            }
            ConnectionError::MqttState(StateError::ServerDisconnect { reason_code, .. }) => {
                refused(reason_code).unwrap_or_else(|| Self::Network(error.into()))
            }
            other => Self::Network(other.into()),
        }
    }
}

impl From<ClientError> for Failure {
    fn from(_: ClientError) -> Self {
        Self::Closed
    }
}
