//! How an address that a setting names is reached.

use std::time::Duration;

use reqwest::{ClientBuilder, Url, redirect::Policy};

use super::Secret;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

impl Secret {
    pub fn http_url(&self) -> Option<Url> {
        Url::parse(self.expose()).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
    }
}

pub fn client_for(url: &Url) -> ClientBuilder {
    // A redirect would send text or a token somewhere that the user did not name.
    let client = ClientBuilder::new()
        .redirect(Policy::none())
        .connect_timeout(CONNECT_TIMEOUT)
        .user_agent(concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION")));
    // A server at home needs no root certificates, and what it is sent should pass no proxy in the clear.
    if url.scheme() == "http" { client.tls_certs_only([]).no_proxy() } else { client }
}

/// With its causes, and without the URL, which may hold a password.
pub fn describe_failure(error: reqwest::Error) -> String {
    format!("{:#}", anyhow::Error::new(error.without_url()))
}
