//! Home Assistant's REST and websocket APIs, as its owner uses them.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use reqwest::RequestBuilder;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{client_async, tungstenite::Message};

use crate::support::{client, eventually, within};

pub struct Api {
    address: SocketAddr,
    client: reqwest::Client,
    token: String,
}

impl Api {
    /// Does only onboarding's first step, since the later ones set up cloud integrations.
    pub(super) async fn onboard(address: SocketAddr) -> Self {
        let mut api = Self { address, client: client(), token: String::new() };
        eventually("onboarding", async || api.get("/api/onboarding").await).await;
        let client_id = api.url("/");
        let owner = json!({
            "name": "Owner", "username": "owner", "password": uuid::Uuid::now_v7().to_string(),
            "client_id": client_id, "language": "en",
        });
        let code = api.post("/api/onboarding/users", owner).await["auth_code"].take();
        let form = form_urlencoded::Serializer::new(String::new())
            .append_pair("grant_type", "authorization_code")
            .append_pair("code", code.as_str().unwrap())
            .append_pair("client_id", &client_id)
            .finish();
        let request = api.client.post(api.url("/auth/token")).body(form);
        let grant = send(request.header("content-type", "application/x-www-form-urlencoded")).await.unwrap();
        api.token = grant["access_token"].as_str().unwrap().into();
        api.wait_until_running().await;
        let lasting =
            json!({ "type": "auth/long_lived_access_token", "client_name": "narrator", "lifespan": 1 });
        api.token = api.ask(lasting).await.as_str().unwrap().into();
        api
    }

    pub(super) fn token(&self) -> &str {
        &self.token
    }

    pub(super) async fn wait_until_running(&self) {
        let running = async || self.get("/api/config").await.filter(|config| config["state"] == "RUNNING");
        eventually("Home Assistant to run", running).await;
    }

    /// Changes general settings, such as `language`.
    pub async fn configure(&self, mut settings: Value) {
        settings["type"] = "config/core/update".into();
        self.ask(settings).await;
    }

    /// Answers a config flow of one step, and gives the new entry's id.
    pub(super) async fn add_integration(&self, domain: &str, answer: Value) -> Value {
        self.answer_flow("flow", domain.into(), answer).await["result"]["entry_id"].take()
    }

    pub(super) async fn answer_flow(&self, kind: &str, handler: Value, answer: Value) -> Value {
        let flows = format!("/api/config/config_entries/{kind}");
        let flow = self.post(&flows, json!({ "handler": handler })).await;
        let done = self.post(&format!("{flows}/{}", flow["flow_id"].as_str().unwrap()), answer).await;
        assert_eq!(done["type"], "create_entry", "{done}");
        done
    }

    pub async fn call(&self, action: &str, data: Value) {
        self.ask(action_call(action, data)).await;
    }

    /// The action's response, or its error.
    pub async fn call_for_response(&self, action: &str, data: Value) -> Result<Value, Value> {
        let mut command = action_call(action, data);
        command["return_response"] = true.into();
        self.try_ask(command).await.map(|mut result| result["response"].take())
    }

    pub async fn set_state(&self, entity: &str, state: &str, attributes: Value) {
        self.post(&format!("/api/states/{entity}"), json!({ "state": state, "attributes": attributes }))
            .await;
    }

    pub async fn state(&self, entity: &str) -> Option<Value> {
        self.get(&format!("/api/states/{entity}")).await
    }

    pub async fn wait_for(&self, entity: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(&format!("a state of {entity}"), async || self.state(entity).await.filter(&wanted)).await
    }

    pub async fn wait_for_state(&self, entity: &str, state: &str) -> Value {
        self.wait_for(entity, |found| found["state"] == state).await
    }

    pub async fn wait_until_available(&self, entity: &str) -> Value {
        self.wait_for(entity, |found| found["state"] != "unavailable").await
    }

    /// The entity registry's entries of one integration.
    pub async fn entities_of(&self, platform: &str) -> Vec<Value> {
        let all = self.ask(json!({ "type": "config/entity_registry/list" })).await;
        all.as_array().unwrap().iter().filter(|entity| entity["platform"] == platform).cloned().collect()
    }

    pub async fn entity_ids_of(&self, platform: &str) -> BTreeSet<String> {
        let entities = self.entities_of(platform).await;
        entities.iter().map(|entity| entity["entity_id"].as_str().unwrap().into()).collect()
    }

    /// The result of a websocket command.
    pub async fn ask(&self, command: Value) -> Value {
        self.try_ask(command.clone()).await.unwrap_or_else(|error| panic!("{error} for {command}"))
    }

    /// A connection for each command, so that none has to outlive a restart.
    async fn try_ask(&self, mut command: Value) -> Result<Value, Value> {
        command["id"] = 1.into();
        within("Home Assistant's answer", async {
            let stream = TcpStream::connect(self.address).await.unwrap();
            let (mut socket, _) =
                client_async(format!("ws://{}/api/websocket", self.address), stream).await.unwrap();
            loop {
                let Message::Text(text) = socket.next().await.unwrap().unwrap() else { continue };
                let mut message: Value = serde_json::from_str(&text).unwrap();
                let reply = match message["type"].as_str().unwrap() {
                    "auth_required" => json!({ "type": "auth", "access_token": self.token }),
                    "auth_ok" => command.take(),
                    "result" if message["success"] == true => return Ok(message["result"].take()),
                    "result" => return Err(message["error"].take()),
                    _ => panic!("unexpected {message}"),
                };
                socket.send(reply.to_string().into()).await.unwrap();
            }
        })
        .await
    }

    pub(super) async fn post(&self, path: &str, body: Value) -> Value {
        let request = self.client.post(self.url(path)).bearer_auth(&self.token).body(body.to_string());
        send(request).await.unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    async fn get(&self, path: &str) -> Option<Value> {
        send(self.client.get(self.url(path)).bearer_auth(&self.token)).await.ok()
    }

    fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }
}

fn action_call(action: &str, data: Value) -> Value {
    let (domain, service) = action.split_once('.').unwrap();
    json!({ "type": "call_service", "domain": domain, "service": service, "service_data": data })
}

async fn send(request: RequestBuilder) -> anyhow::Result<Value> {
    let response = within("Home Assistant's reply", request.send()).await?;
    let (status, text) = (response.status(), response.text().await?);
    anyhow::ensure!(status.is_success(), "{status} {text}");
    Ok(serde_json::from_str(&text)?)
}
