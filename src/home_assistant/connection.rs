//! One websocket connection: logging in, matching answers to commands, and noticing silence.

use std::{convert::Infallible, time::Duration};

use foldhash::HashMap;
use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, StatusCode, Upgraded, Url, header};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        self, Message,
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};

use super::session::{Command, Failure, Refusal, Replies, Session};
use crate::settings::{Secret, client_for, describe_failure};

/// For logging in, for a write, and for the answer to a ping.
const PATIENCE: Duration = Duration::from_secs(20);
const SLOW_SUBSCRIBER: Duration = Duration::from_secs(2);
const PING_AFTER: Duration = Duration::from_secs(30);
/// The device registry of a large home is a few megabytes.
const LARGEST_MESSAGE_BYTES: usize = 32 << 20;
const READ_BUFFER_BYTES: usize = 8 << 10;

#[derive(Debug, thiserror::Error)]
pub enum Loss {
    #[error("it refused the token")]
    Token,
    #[error("it answered {0} at its websocket's address")]
    Status(StatusCode),
    #[error("it stopped answering")]
    Silent,
    #[error("the connection closed")]
    Closed,
    #[error("it does not answer as Home Assistant does")]
    Protocol,
    #[error("{0}")]
    Network(String),
}

impl From<reqwest::Error> for Loss {
    fn from(error: reqwest::Error) -> Self {
        Self::Network(describe_failure(error))
    }
}

impl From<tungstenite::Error> for Loss {
    fn from(error: tungstenite::Error) -> Self {
        Self::Network(error.to_string())
    }
}

pub struct Endpoint {
    client: Client,
    url: Url,
    token: Secret,
}

impl Endpoint {
    pub fn new(url: Url, token: Secret) -> reqwest::Result<Self> {
        Ok(Self { client: client_for(&url).build()?, url, token })
    }

    /// Through reqwest, which has the TLS and the resolver that we use elsewhere.
    async fn upgrade(&self) -> Result<WebSocketStream<Upgraded>, Loss> {
        let request = self.client.get(self.url.clone());
        let request = request.header(header::CONNECTION, "Upgrade").header(header::UPGRADE, "websocket");
        let request = request
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(Loss::Status(response.status()));
        }
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(LARGEST_MESSAGE_BYTES))
            .max_frame_size(Some(LARGEST_MESSAGE_BYTES));
        Ok(WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, Some(config)).await)
    }
}

#[derive(Deserialize)]
struct Incoming {
    r#type: String,
    #[serde(default)]
    id: u64,
    result: Option<Box<RawValue>>,
    event: Option<Box<RawValue>>,
    error: Option<Refusal>,
}

pub struct Connection {
    socket: WebSocketStream<Upgraded>,
    commands: mpsc::UnboundedReceiver<Command>,
    /// By id: commands that are unanswered, and subscriptions.
    open: HashMap<u64, (Replies, bool)>,
    last_id: u64,
}

impl Connection {
    pub async fn open(endpoint: &Endpoint) -> Result<(Self, Session), Loss> {
        timeout(PATIENCE, Self::log_in(endpoint)).await.map_err(|_| Loss::Silent)?
    }

    async fn log_in(endpoint: &Endpoint) -> Result<(Self, Session), Loss> {
        let (session, commands) = Session::new();
        let mut connection =
            Self { socket: endpoint.upgrade().await?, commands, open: HashMap::default(), last_id: 0 };
        if receive(&mut connection.socket).await?.r#type != "auth_required" {
            return Err(Loss::Protocol);
        }
        connection.write(&json!({ "type": "auth", "access_token": endpoint.token.expose() })).await?;
        match &*receive(&mut connection.socket).await?.r#type {
            "auth_ok" => Ok((connection, session)),
            "auth_invalid" => Err(Loss::Token),
            _ => Err(Loss::Protocol),
        }
    }

    pub async fn run(mut self) -> Result<Infallible, Loss> {
        let (mut deadline, mut has_pinged) = (Instant::now() + PING_AFTER, false);
        loop {
            tokio::select! {
                biased;
                incoming = receive(&mut self.socket) => {
                    self.hand_on(incoming?).await;
                    (deadline, has_pinged) = (Instant::now() + PING_AFTER, false);
                }
                Some(Command { body, replies, is_subscription }) = self.commands.recv() => {
                    self.close_abandoned().await?;
                    self.send(body).await?;
                    self.open.insert(self.last_id, (replies, is_subscription));
                }
                () = sleep_until(deadline) => {
                    if has_pinged {
                        return Err(Loss::Silent);
                    }
                    self.close_abandoned().await?;
                    // Not the websocket's own ping, which the Supervisor's proxy would answer by itself.
                    self.send(json!({ "type": "ping" })).await?;
                    (deadline, has_pinged) = (Instant::now() + PATIENCE, true);
                }
            }
        }
    }

    async fn hand_on(&mut self, Incoming { id, result, event, error, .. }: Incoming) {
        let Some((replies, is_subscription)) = self.open.get(&id) else { return };
        let is_last = !is_subscription || error.is_some();
        let reply =
            error.map_or_else(|| Ok(result.or(event).unwrap_or_default()), |e| Err(Failure::Refused(e)));
        // A subscriber that stays far behind is cut off, and so knows that it has missed something.
        if replies.send_timeout(reply, SLOW_SUBSCRIBER).await.is_err() && *is_subscription {
            self.open.insert(id, (mpsc::channel(1).0, true));
        } else if is_last {
            self.open.remove(&id);
        }
    }

    async fn close_abandoned(&mut self) -> Result<(), Loss> {
        let abandoned: Vec<_> = self.open.extract_if(|_, (replies, _)| replies.is_closed()).collect();
        for (id, _) in abandoned.into_iter().filter(|(_, (_, is_subscription))| *is_subscription) {
            self.send(json!({ "type": "unsubscribe_events", "subscription": id })).await?;
        }
        Ok(())
    }

    async fn send(&mut self, mut command: Value) -> Result<(), Loss> {
        self.last_id += 1;
        command["id"] = self.last_id.into();
        self.write(&command).await
    }

    async fn write(&mut self, message: &Value) -> Result<(), Loss> {
        Ok(timeout(PATIENCE, self.socket.send(Message::text(message.to_string())))
            .await
            .map_err(|_| Loss::Silent)??)
    }
}

/// Cancel-safe.
async fn receive(socket: &mut WebSocketStream<Upgraded>) -> Result<Incoming, Loss> {
    loop {
        match socket.next().await.ok_or(Loss::Closed)?? {
            Message::Text(text) => return serde_json::from_str(&text).map_err(|_| Loss::Protocol),
            Message::Close(_) => return Err(Loss::Closed),
            _ => {}
        }
    }
}
