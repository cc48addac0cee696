//! A scripted Home Assistant, for the faults and the timing that a real one gives only by accident.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::{WebSocketStream, accept_async, tungstenite::Message};

use super::{Service, ServiceBuilder, within};

pub const HA_TOKEN: &str = "hunter2-for-ha";

pub struct ScriptedHome(TcpListener);

impl ScriptedHome {
    pub async fn new() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").await.unwrap())
    }

    pub fn service(&self) -> ServiceBuilder {
        let url = format!("http://{}", self.0.local_addr().unwrap());
        Service::builder().arg("--ha-url", url).arg("--ha-token", HA_TOKEN)
    }

    /// Until this is called, the service's connection hangs. One that it has given up is passed over.
    pub async fn greet(&self, verdict: &str) -> HomeLink {
        loop {
            let (socket, _) = within("a connection", self.0.accept()).await.unwrap();
            socket.set_nodelay(true).unwrap();
            let Ok(socket) = accept_async(socket).await else { continue };
            let config = json!({ "state": "RUNNING", "language": "en", "time_zone": "UTC" });
            let mut link = HomeLink { socket, config, config_subscription: Value::Null };
            link.write(json!({ "type": "auth_required" })).await;
            let Some(login) = link.read().await else { continue };
            assert_eq!(login, json!({ "type": "auth", "access_token": HA_TOKEN }));
            link.write(json!({ "type": verdict })).await;
            return link;
        }
    }

    pub async fn accept(&self) -> HomeLink {
        self.greet("auth_ok").await
    }
}

/// It has no notify entities, and every TTS entity and player.
pub struct HomeLink {
    socket: WebSocketStream<TcpStream>,
    pub config: Value,
    config_subscription: Value,
}

impl HomeLink {
    async fn read(&mut self) -> Option<Value> {
        let message = within("a command", self.socket.next()).await?.ok()?;
        serde_json::from_str(message.to_text().ok()?).ok()
    }

    async fn write(&mut self, message: Value) {
        let _ = self.socket.send(Message::text(message.to_string())).await;
    }

    pub async fn answer(&mut self, command: &Value, result: Value) {
        self.write(json!({ "id": command["id"], "type": "result", "success": true, "result": result })).await;
    }

    pub async fn refuse(&mut self, command: &Value, code: &str, message: &str) {
        let error = json!({ "code": code, "message": message });
        self.write(json!({ "id": command["id"], "type": "result", "success": false, "error": error })).await;
    }

    pub async fn send_event(&mut self, subscription: &Value, event: Value) {
        self.write(json!({ "id": subscription["id"], "type": "event", "event": event })).await;
    }

    pub async fn announce_config(&mut self) {
        self.send_event(&self.config_subscription.clone(), json!({})).await;
    }

    /// Answers other commands until one of this type comes, which is answered too unless it is an action.
    pub async fn next_of(&mut self, kind: &str) -> Value {
        loop {
            let command = self.read().await.expect("the connection is open");
            match command["type"].as_str().unwrap() {
                "call_service" => assert_eq!(kind, "call_service", "an unexpected action: {command}"),
                "get_config" => self.answer(&command, self.config.clone()).await,
                "tts/engine/get" => {
                    let languages = ["en-US", "es_ES", "uk_UA"];
                    self.answer(&command, json!({ "provider": { "supported_languages": languages } })).await;
                }
                "subscribe_events" => {
                    self.config_subscription = command.clone();
                    self.answer(&command, Value::Null).await;
                }
                "subscribe_entities" => self.show_entity(&command).await,
                _ => self.answer(&command, Value::Null).await,
            }
            if command["type"] == kind {
                return command;
            }
        }
    }

    /// A player has played and stopped as soon as it is asked to.
    async fn show_entity(&mut self, command: &Value) {
        self.answer(command, Value::Null).await;
        let Some(id) = command["entity_ids"][0].as_str() else { return };
        let first = if id.starts_with("notify.") { json!({}) } else { json!({ id: { "s": "idle" } }) };
        let changes = ["playing", "idle"].map(|state| json!({ "c": { id: { "+": { "s": state } } } }));
        for event in [json!({ "a": first })].into_iter().chain(changes) {
            self.send_event(command, event).await;
        }
    }

    pub async fn next_action(&mut self) -> Value {
        self.next_of("call_service").await
    }

    /// Lets the next action succeed, and gives its data.
    pub async fn take(&mut self) -> Value {
        let mut action = self.next_action().await;
        self.answer(&action, json!({})).await;
        action["service_data"].take()
    }
}
