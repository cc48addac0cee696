//! Commands to Home Assistant over one connection. They fail once that has ended.

use std::time::Duration;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Value, json, value::RawValue};
use tokio::{sync::mpsc, time::timeout};

use super::changes::Changes;

/// For a question. An action takes as long as its caller allows.
const PATIENCE: Duration = Duration::from_secs(30);
const UNREAD_EVENTS: usize = 4096;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Home Assistant is not connected")]
    Unreachable,
    #[error("Home Assistant did not answer in time")]
    Timeout,
    #[error("the action did not end in time")]
    Unanswered,
    #[error("Home Assistant's answer has an unknown form")]
    Unreadable,
    #[error("{}", .0.message)]
    Refused(Refusal),
}

#[derive(Debug, Deserialize)]
pub struct Refusal {
    pub code: String,
    pub message: String,
    pub translation_key: Option<String>,
}

impl Failure {
    pub fn has_code(&self, code: &str) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code == code)
    }
}

type Reply = Result<Box<RawValue>, Failure>;
pub type Replies = mpsc::Sender<Reply>;

pub struct Command {
    pub body: Value,
    /// The result, then each event of a subscription.
    pub replies: Replies,
    pub is_subscription: bool,
}

/// Each caller awaits its command, which bounds how many are queued.
#[derive(Clone)]
pub struct Session(mpsc::UnboundedSender<Command>);

/// Ends when it is dropped.
pub struct Subscription(mpsc::Receiver<Reply>);

impl Subscription {
    pub fn has_more(&self) -> bool {
        !self.0.is_empty()
    }

    /// Cancel-safe.
    pub async fn next<T: DeserializeOwned>(&mut self) -> Result<T, Failure> {
        let json = self.0.recv().await.ok_or(Failure::Unreachable)??;
        serde_json::from_str(json.get()).map_err(|_| Failure::Unreadable)
    }
}

impl Session {
    pub fn new() -> (Self, mpsc::UnboundedReceiver<Command>) {
        let (sender, commands) = mpsc::unbounded_channel();
        (Self(sender), commands)
    }

    pub fn is_open(&self) -> bool {
        !self.0.is_closed()
    }

    fn send(&self, body: Value, is_subscription: bool) -> Subscription {
        let (replies, receiver) = mpsc::channel(UNREAD_EVENTS);
        // If the connection has ended, the receiver says so.
        let _ = self.0.send(Command { body, replies, is_subscription });
        Subscription(receiver)
    }

    pub async fn ask<T: DeserializeOwned>(&self, question: Value) -> Result<T, Failure> {
        in_time(self.send(question, false).next()).await
    }

    pub async fn subscribe(&self, request: Value) -> Result<Subscription, Failure> {
        let mut subscription = self.send(request, true);
        in_time(subscription.next::<IgnoredAny>()).await?;
        Ok(subscription)
    }

    /// Calls `domain.name`. Home Assistant takes no string in `data` for a template.
    pub async fn act(&self, action: &str, data: Value, patience: Duration) -> Result<(), Failure> {
        let mut reply = self.send(call(action, data), false);
        timeout(patience, reply.next::<IgnoredAny>()).await.map_err(|_| Failure::Unanswered)?.map(drop)
    }

    pub async fn act_for_response(&self, action: &str, data: Value) -> Result<Value, Failure> {
        let mut call = call(action, data);
        call["return_response"] = true.into();
        Ok(self.send(call, false).next::<Value>().await?["response"].take())
    }

    pub async fn watch(&self, entity: &str) -> Result<Entity, Failure> {
        let changes = self.subscribe(json!({ "type": "subscribe_entities", "entity_ids": [entity] })).await?;
        let mut entity = Entity { state: None, changes };
        in_time(entity.changed()).await?;
        Ok(entity)
    }
}

fn call(action: &str, data: Value) -> Value {
    let (domain, service) = action.split_once('.').unwrap_or_default();
    json!({ "type": "call_service", "domain": domain, "service": service, "service_data": data })
}

async fn in_time<T>(answer: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    timeout(PATIENCE, answer).await.map_err(|_| Failure::Timeout)?
}

/// One entity's state, as it changes.
pub struct Entity {
    /// Nothing if there is no such entity.
    pub state: Option<String>,
    changes: Subscription,
}

impl Entity {
    /// Cancel-safe.
    pub async fn changed(&mut self) -> Result<(), Failure> {
        let Changes { added, changed, .. } = self.changes.next().await?;
        let mut states = added.into_values().chain(changed.into_values().map(|change| change.new));
        self.state = states.find_map(|state| state.value).or(self.state.take());
        Ok(())
    }
}
