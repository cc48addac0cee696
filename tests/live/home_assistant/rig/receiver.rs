//! Stands in for the push relay and Telegram, and hears from automations and the stand-in entities.

use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use axum::routing::post;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use crate::support::eventually;

pub(super) const TELEGRAM_CHAT: i64 = 7;

type Channels = Arc<Mutex<HashMap<String, VecDeque<Value>>>>;

/// Keeps what is posted to `/{channel}` in order. Telegram's messages are the channel `telegram`.
pub struct Receiver {
    address: SocketAddr,
    channels: Channels,
    _server: AbortOnDropHandle<()>,
}

impl Receiver {
    pub(super) async fn start() -> Self {
        let channels = Channels::default();
        let router = Router::new()
            .route("/{channel}", post(keep))
            .route("/telegram/{bot}/{method}", post(telegram))
            .with_state(channels.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let server = tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        Self { address, channels, _server: AbortOnDropHandle::new(server) }
    }

    pub(super) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub async fn next(&self, channel: &str) -> Value {
        let oldest = async || self.channels.lock().get_mut(channel)?.pop_front();
        eventually(&format!("something on the channel {channel}"), oldest).await
    }
}

async fn keep(
    State(channels): State<Channels>,
    Path(channel): Path<String>,
    body: String,
) -> impl IntoResponse {
    channels.lock().entry(channel).or_default().push_back(serde_json::from_str(&body).unwrap());
    json_reply(json!({}))
}

/// As much of the Bot API as setting up a chat and writing to it takes.
async fn telegram(
    State(channels): State<Channels>,
    Path((_bot, method)): Path<(String, String)>,
    form: String,
) -> impl IntoResponse {
    let gifts = json!({
        "unlimited_gifts": false, "limited_gifts": false, "unique_gifts": false,
        "premium_subscription": false, "gifts_from_channels": false,
    });
    let chat = json!({
        "id": TELEGRAM_CHAT, "type": "private", "first_name": "Chat",
        "accent_color_id": 0, "max_reaction_count": 0, "accepted_gift_types": gifts,
    });
    let result = match method.as_str() {
        "getMe" => json!({ "id": 1, "is_bot": true, "first_name": "Bot", "username": "home_bot" }),
        "getChat" => chat,
        "getUpdates" => json!([]),
        "sendMessage" => {
            let fields = form_urlencoded::parse(form.as_bytes()).into_owned().collect();
            channels.lock().entry("telegram".into()).or_default().push_back(fields);
            json!({ "message_id": 1, "date": 0, "chat": chat })
        }
        _ => panic!("Telegram was asked for {method}"),
    };
    json_reply(json!({ "ok": true, "result": result }))
}

fn json_reply(body: Value) -> impl IntoResponse {
    ([("content-type", "application/json")], body.to_string())
}
