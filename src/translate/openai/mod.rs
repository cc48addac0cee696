//! An engine for any API that speaks OpenAI's chat completions.

mod dialect;
mod reply;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use reqwest::{Client, Url, header};

use self::{dialect::Dialect, reply::Reply};
use super::{
    Prompt,
    engine::{Answer, Engine, Trouble, Usage},
};
use crate::{
    model::excerpt,
    settings::{Secret, client_for, describe_failure, read_body},
};

pub struct OpenAi {
    client: Client,
    url: Url,
    model: String,
    key: Option<Secret>,
    dialect: Mutex<Dialect>,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("--llm-url must be an http or https address, such as http://localhost:11434/v1")]
    Url,
    #[error("--llm-key must be one word of visible ASCII characters")]
    Key,
    #[error("cannot set up the client for --llm-url")]
    Client(#[source] reqwest::Error),
}

impl OpenAi {
    pub fn new(base_url: &Secret, model: &str, key: Option<&Secret>) -> Result<Self, SetupError> {
        let mut url = base_url.http_url().ok_or(SetupError::Url)?;
        let base = url.path().trim_end_matches('/').trim_end_matches("/chat/completions");
        url.set_path(&format!("{}/chat/completions", if base.is_empty() { "/v1" } else { base }));
        let key = key.map(|key| key.word().ok_or(SetupError::Key)).transpose()?;
        let client = client_for(&url).build().map_err(SetupError::Client)?;
        Ok(Self { client, url, model: model.trim().into(), key, dialect: Mutex::default() })
    }

    /// Asks again for as long as a refusal teaches something about this provider's dialect.
    async fn converse(&self, prompt: &Prompt) -> Answer {
        let mut usage: Option<Usage> = None;
        loop {
            let dialect = *self.dialect.lock();
            let reply = match self.post(dialect.request(&self.model, prompt)).await {
                Ok(reply) => reply,
                Err(trouble) => return Answer { usage, ..trouble.into() },
            };
            if let Some(Usage { input, output }) = reply.usage() {
                let total = usage.get_or_insert_default();
                (total.input, total.output) =
                    (total.input.saturating_add(input), total.output.saturating_add(output));
            }
            match dialect.corrected(&reply) {
                Some(corrected) => self.dialect.lock().adopt(corrected),
                None => return Answer { content: reply.content(|text| self.scrub(text, prompt)), usage },
            }
        }
    }

    async fn post(&self, body: String) -> Result<Reply, Trouble> {
        let failed = |error| Trouble::Unavailable(describe_failure(error));
        let mut request =
            self.client.post(self.url.clone()).header(header::CONTENT_TYPE, "application/json").body(body);
        if let Some(key) = &self.key {
            request = request.bearer_auth(key.expose());
        }
        let mut response = request.send().await.map_err(failed)?;
        let body = read_body(&mut response).await.map_err(Trouble::Unavailable)?;
        Ok(Reply::new(response.status().as_u16(), response.headers(), &body))
    }

    /// Providers quote the key, the address or the prose that they refuse.
    fn scrub(&self, text: &str, prompt: &Prompt) -> String {
        const QUOTED_LETTERS: usize = 8;
        let letters: Vec<_> = excerpt(text).chars().collect();
        if letters.windows(QUOTED_LETTERS).any(|run| prompt.input.contains(&String::from_iter(run))) {
            return "[not shown: it quotes the request]".into();
        }
        let in_url =
            self.url.query_pairs().map(|(_, value)| value).chain(self.url.password().map(Into::into));
        let secrets =
            in_url.chain(self.key.iter().map(|key| key.expose().into())).filter(|secret| !secret.is_empty());
        secrets.fold(text.into(), |text, secret| text.replace(&*secret, "[redacted]"))
    }
}

impl Engine for OpenAi {
    fn model(&self) -> &str {
        &self.model
    }

    fn ask<'a>(&'a self, prompt: &'a Prompt) -> BoxFuture<'a, Answer> {
        Box::pin(self.converse(prompt))
    }
}
