//! An OpenAI-compatible provider that answers as a test scripts it.

use std::sync::Arc;

use axum::{
    Router,
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
    routing::post,
};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::watch};
use tokio_util::task::AbortOnDropHandle;

use super::{Request, Service, ServiceBuilder, within};

/// A request as the provider got it.
#[derive(Clone, Debug)]
pub struct Call {
    pub body: Value,
    pub authorization: Option<String>,
    pub at: std::time::Instant,
}

pub struct Scripted {
    pub status: u16,
    pub retry_after: Option<&'static str>,
    pub body: Value,
}

impl Scripted {
    pub fn content(content: &str) -> Self {
        Self::choice(json!({ "message": { "content": content }, "finish_reason": "stop" }))
    }

    pub fn choice(choice: Value) -> Self {
        let body = json!({ "choices": [choice], "usage": { "prompt_tokens": 70, "completion_tokens": 30 } });
        Self { status: 200, retry_after: None, body }
    }

    pub fn error(status: u16, error: Value) -> Self {
        Self { status, retry_after: None, body: json!({ "error": error }) }
    }
}

impl Call {
    pub fn input(&self) -> Value {
        let last = self.body["messages"].as_array().unwrap().last().unwrap();
        serde_json::from_str(last["content"].as_str().unwrap()).unwrap()
    }

    pub fn texts(&self) -> Vec<String> {
        self.input()["segments"]
            .as_array()
            .unwrap()
            .iter()
            .map(|segment| segment["text"].as_str().unwrap().into())
            .collect()
    }

    /// In reverse order, which ids make harmless.
    pub fn answer_with(&self, translate: impl Fn(&str) -> String) -> Scripted {
        let input = self.input();
        let item = |segment: &Value| json!({ "id": segment["id"], "text": translate(segment["text"].as_str().unwrap()) });
        let items: Vec<_> = input["segments"].as_array().unwrap().iter().rev().map(item).collect();
        Scripted::content(&json!({ "translations": items }).to_string())
    }

    pub fn answer(&self) -> Scripted {
        self.answer_with(pseudo)
    }
}

/// Letter for letter into Cyrillic that could be Ukrainian or Russian. Digits and braces stay.
pub fn pseudo(text: &str) -> String {
    let letters: Vec<_> = "абцдафгхушфлмнюпчрштюввщяз".chars().collect();
    text.chars()
        .map(|c| {
            if c.is_ascii_alphabetic() { letters[(c.to_ascii_lowercase() as u8 - b'a') as usize] } else { c }
        })
        .collect()
}

type Script = Box<dyn Fn(&Call) -> Scripted + Send>;

pub struct Provider {
    pub url: String,
    script: Arc<Mutex<Script>>,
    calls: watch::Sender<Vec<Call>>,
    /// How many calls may be answered. Later ones hang.
    allowed: watch::Sender<usize>,
    _server: AbortOnDropHandle<()>,
}

impl Provider {
    /// Answers well until it is told otherwise.
    pub async fn start() -> Self {
        let script: Arc<Mutex<Script>> = Arc::new(Mutex::new(Box::new(Call::answer)));
        let (calls, allowed) = (watch::Sender::new(Vec::new()), watch::Sender::new(usize::MAX));
        let shared = (script.clone(), calls.clone(), allowed.clone());
        let handle = async move |headers: HeaderMap, body: String| {
            let (script, calls, allowed) = shared;
            let authorization = headers.get("authorization").map(|value| value.to_str().unwrap().into());
            let call = Call {
                body: serde_json::from_str(&body).unwrap(),
                authorization,
                at: std::time::Instant::now(),
            };
            let mut number = 0;
            calls.send_modify(|calls| {
                calls.push(call.clone());
                number = calls.len();
            });
            allowed.subscribe().wait_for(|allowed| *allowed >= number).await.unwrap();
            let Scripted { status, retry_after, body } = script.lock()(&call);
            let headers = retry_after.map(|wait| [("retry-after", wait)]);
            (StatusCode::from_u16(status).unwrap(), headers, body.to_string()).into_response()
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let router = Router::new().route("/v1/chat/completions", post(handle));
        let server = tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        Self { url, script, calls, allowed, _server: AbortOnDropHandle::new(server) }
    }

    /// A service for English and Ukrainian that asks this provider, with the policy `doc`.
    pub fn service(&self) -> ServiceBuilder {
        Service::with_policy().arg("--llm-url", &self.url).arg("--llm-model", "scripted")
    }

    pub fn script(&self, script: impl Fn(&Call) -> Scripted + Send + 'static) {
        *self.script.lock() = Box::new(script);
    }

    /// Calls beyond the first `count` hang, until this is raised.
    pub fn allow(&self, count: usize) {
        self.allowed.send_replace(count);
    }

    pub fn calls(&self) -> Vec<Call> {
        self.calls.borrow().clone()
    }

    pub async fn wait_for_calls(&self, count: usize) -> Vec<Call> {
        within("a call to the LLM", self.calls.subscribe().wait_for(|calls| calls.len() >= count))
            .await
            .unwrap()
            .clone()
    }
}

impl Service {
    pub fn with_policy() -> ServiceBuilder {
        let policy = "translate: ['$.title', '$.items[*]']";
        Self::builder().arg("--languages", "en,uk").config_file("policies/doc.yaml", policy)
    }

    /// Into Ukrainian, by the policy `doc`.
    pub fn localize(&self, document: impl std::fmt::Display) -> Request {
        self.post("/api/v1/localize/doc?locale=uk", document)
    }

    /// The status, and what became of the title.
    pub async fn localize_title(&self, title: &str) -> (String, String) {
        let reply = self.localize(json!({ "title": title })).await;
        (reply.localization().into(), reply.json()["title"].as_str().unwrap().into())
    }
}

impl super::Reply {
    #[track_caller]
    pub fn localization(&self) -> &str {
        assert_eq!(self.status, 200, "{}", self.text);
        self.header("x-localization-status").unwrap()
    }
}
