//! How an address that a setting names is reached.

use std::time::Duration;

use reqwest::{ClientBuilder, Response, Url, redirect::Policy};

use super::Secret;

const LARGEST_REPLY_BYTES: usize = 2 << 20;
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

/// The error is fit for the log.
pub async fn read_body(response: &mut Response) -> Result<Vec<u8>, String> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(describe_failure)? {
        if body.len() + chunk.len() > LARGEST_REPLY_BYTES {
            return Err("its reply is larger than 2 MiB".into());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}
