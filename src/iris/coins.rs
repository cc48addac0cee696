//! The symbols of the IRIS backend's coins, which its events name only by id.

use std::{collections::BTreeMap, time::Duration};

use reqwest::{Client, Url};
use serde::Deserialize;
use tokio::time::Instant;

use super::SetupError;
use crate::{
    settings::{Secret, client_for, describe_failure, read_body},
    store::Store,
    template::{Value, to_value},
};

const KEPT: &str = "iris-coins";
/// Entries wait this long for it, at most once in [`SOONEST_AGAIN`].
const PATIENCE: Duration = Duration::from_secs(3);
const SOONEST_AGAIN: Duration = Duration::from_secs(30);
const STALE_AFTER: Duration = Duration::from_secs(3600);

#[derive(Deserialize)]
struct Coin {
    id: u64,
    symbol: String,
}

pub struct Coins {
    api: Option<(Client, Url)>,
    /// By id.
    symbols: BTreeMap<String, String>,
    /// The same, for templates.
    value: Value,
    asked_at: Option<Instant>,
    is_failing: bool,
}

impl Coins {
    pub fn new(api_url: Option<&Secret>) -> Result<Self, SetupError> {
        let api = |url: &Secret| {
            let mut url = url.http_url().ok_or(SetupError::ApiUrl)?;
            url.set_path(&format!(
                "{}/api/v1/coins",
                url.path().trim_end_matches('/').trim_end_matches("/api/v1")
            ));
            Ok::<_, SetupError>((client_for(&url).timeout(PATIENCE).build()?, url))
        };
        let api = api_url.map(api).transpose()?;
        Ok(Self { api, symbols: BTreeMap::new(), value: Value::UNDEFINED, asked_at: None, is_failing: false })
    }

    pub async fn load(&mut self, store: &Store) {
        self.set(store.kept(KEPT).await.ok().flatten().unwrap_or_default());
    }

    fn set(&mut self, symbols: BTreeMap<String, String>) {
        self.value = to_value(symbols.clone().into_iter().collect());
        self.symbols = symbols;
    }

    /// The symbols by id, with those of `ids` if they can be had.
    pub async fn knowing(&mut self, mut ids: impl Iterator<Item = &str>, store: &Store) -> Value {
        let lacks_one = ids.any(|id| id != "0" && !self.symbols.contains_key(id));
        let pause = if lacks_one || self.is_failing { SOONEST_AGAIN } else { STALE_AFTER };
        if let Some((client, url)) =
            self.api.as_ref().filter(|_| self.asked_at.is_none_or(|at| at.elapsed() >= pause))
        {
            let answer = ask(client, url).await;
            self.asked_at = Some(Instant::now());
            let was_failing = std::mem::replace(&mut self.is_failing, answer.is_err());
            match answer {
                Ok(coins) => {
                    self.set(coins.into_iter().map(|coin| (coin.id.to_string(), coin.symbol)).collect());
                    // The store logs its own faults.
                    let _ = store.keep(KEPT, &self.symbols).await;
                }
                Err(_) if was_failing => {}
                Err(cause) => tracing::warn!("--iris-url gives no symbols, so new coins go unnamed: {cause}"),
            }
        }
        self.value.clone()
    }
}

async fn ask(client: &Client, url: &Url) -> Result<Vec<Coin>, String> {
    let response = client.get(url.clone()).send().await.and_then(reqwest::Response::error_for_status);
    let body = read_body(&mut response.map_err(describe_failure)?).await?;
    serde_json::from_slice(&body).map_err(|_| "its reply is not a list of coins".into())
}
