//! HTTP requests that can be awaited, and replies that are read whole.

use futures_util::future::BoxFuture;
use reqwest::header::HeaderMap;
use serde_json::Value;

use super::{SseStream, within};

/// A client that ignores any proxy in the environment.
pub fn client() -> reqwest::Client {
    client_from(None)
}

pub fn client_from(address: Option<std::net::IpAddr>) -> reqwest::Client {
    // Fails only when another test has installed it already.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, which loopback HTTP does not need")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().no_proxy().local_address(address).tls_certs_only([]).build().unwrap()
}

/// Await it for a [`Reply`].
#[must_use]
pub struct Request(pub(super) reqwest::RequestBuilder);

impl Request {
    pub fn header(self, name: &str, value: &str) -> Self {
        Self(self.0.header(name, value))
    }

    pub fn bearer(self, token: &str) -> Self {
        Self(self.0.bearer_auth(token))
    }

    pub fn body(self, bytes: impl Into<reqwest::Body>) -> Self {
        Self(self.0.body(bytes))
    }

    /// For tests in which the service may be gone.
    pub async fn try_send(self) -> reqwest::Result<Reply> {
        within("an HTTP reply", async {
            let response = self.0.send().await?;
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            let text = String::from_utf8(response.bytes().await?.into()).expect("the reply is UTF-8");
            Ok(Reply { status, headers, text })
        })
        .await
    }

    /// Opens an event stream, which must be answered with 200.
    pub async fn stream(self) -> SseStream {
        let response = within("an event stream to open", self.0.send()).await.unwrap();
        assert_eq!(response.status(), 200, "the stream was refused");
        SseStream::new(response)
    }
}

impl IntoFuture for Request {
    type Output = Reply;
    type IntoFuture = BoxFuture<'static, Reply>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async { self.try_send().await.expect("the service replies") })
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// Asserts the status, showing the body if it differs.
    #[track_caller]
    pub fn expect_status(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }
}
