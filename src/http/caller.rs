//! The request's reader, and the calls that handlers make on their behalf.

use std::sync::Arc;

use axum::{body::Body, extract::FromRequestParts, http::request::Parts};
use serde::de::DeserializeOwned;

use super::{Api, body, reply::Reply};
use crate::{
    catalog::Reader,
    model::{Json, Locale, Problem, text_of},
    narrate::Narrator,
    store::Entry,
    translate::Translator,
};

/// Up to this size, a body takes less time to handle than to hand to another thread.
const INLINE_BYTES: usize = 32 << 10;

/// JSON with the language of the narration in it.
pub(super) struct Told {
    pub json: Vec<u8>,
    pub locale: Locale,
}

#[derive(Clone)]
pub(super) struct Caller {
    pub api: Arc<Api>,
    pub reader: Arc<Reader>,
}

impl Caller {
    pub fn narrator(&self) -> &Narrator {
        &self.api.narrator
    }

    pub fn translator(&self) -> &Translator {
        self.narrator().translator()
    }

    pub fn envelope(&self, entry: &Entry) -> Told {
        let envelope = self.narrator().envelope(entry, &self.reader);
        Told { json: envelope.json.into(), locale: envelope.locale }
    }

    /// A JSON array of results and problems between `before` and `after`, in each language that they use.
    pub fn list(
        &self,
        before: &str,
        items: impl Iterator<Item = Result<Told, Problem>>,
        after: &str,
    ) -> Reply {
        let mut json = format!("{before}[").into_bytes();
        let mut locales = Vec::new();
        for (index, item) in items.enumerate() {
            let told = item.unwrap_or_else(|problem| self.explain(&problem));
            json.extend((index > 0).then_some(b',').into_iter().chain(told.json));
            if !locales.contains(&told.locale) {
                locales.push(told.locale);
            }
        }
        json.extend(b"]".iter().chain(after.as_bytes()));
        if locales.is_empty() {
            locales.push(self.reader.locale().clone());
        }
        Reply::json(json).in_language(&locales.iter().map(Locale::as_str).collect::<Vec<_>>().join(", "))
    }

    fn explain(&self, problem: &Problem) -> Told {
        let details = self.narrator().explain(problem, &self.reader);
        Told { json: super::reply::to_json(&details).into(), locale: details.locale }
    }

    /// Parses a body and works on it, on another thread if it is large.
    pub async fn parse<T: Send + 'static>(
        &self,
        body: Vec<u8>,
        work: impl FnOnce(&Self, Json) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        self.work_on(body, |caller, body| work(caller, Json::parse(body)?)).await
    }

    /// A body that is one of our own types.
    pub async fn read<T: DeserializeOwned + Send + 'static>(&self, body: Body) -> Result<T, Problem> {
        let (bytes, _turn) = body::read(&self.api.large_bodies, body).await?;
        self.work_on(bytes, |_, bytes| Ok(serde_json::from_str(text_of(bytes)?)?)).await
    }

    pub async fn work_on<T: Send + 'static>(
        &self,
        body: Vec<u8>,
        work: impl FnOnce(&Self, &[u8]) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if body.len() <= INLINE_BYTES {
            work(self, &body)
        } else {
            self.offload(move |caller| work(caller, &body)).await
        }
    }

    /// Runs work that may take milliseconds on a thread where it holds up no other request.
    pub async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let caller = self.clone();
        tokio::task::spawn_blocking(move || work(&caller)).await.map_err(|_| Problem::Internal)?
    }
}

impl From<Told> for Reply {
    fn from(told: Told) -> Self {
        Self::json(told.json).in_language(told.locale.as_str())
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts.extensions.remove().ok_or(Problem::Internal)
    }
}
