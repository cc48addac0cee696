//! The Redis streams that rules name, such as the IRIS backend's, read through a consumer group of our own.

mod coins;
mod group;

use std::{collections::BTreeSet, sync::Arc};

use redis::{Client, RedisResult};
use tokio_util::sync::CancellationToken;

use self::{coins::Coins, group::Group};
use crate::{
    metrics::Metrics,
    retry::Retry,
    rules::{Input, Kind, Rules},
    settings::Secret,
    store::Store,
};

/// Never quotes a URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("--iris-redis-url must be written as redis://:password@host:6379/0, or rediss://… for TLS")]
    RedisUrl,
    #[error("--iris-url must be an http or https address")]
    ApiUrl,
    #[error("cannot set up the client for --iris-url")]
    Client(#[from] reqwest::Error),
}

pub struct Streams {
    client: Client,
    coins: Coins,
    /// The last entry read of each stream, for a Redis that comes back without our group.
    positions: group::Positions,
}

impl Streams {
    /// Uses no network.
    pub fn new(redis_url: &Secret, api_url: Option<&Secret>) -> Result<Self, SetupError> {
        let client = Client::open(redis_url.expose().trim()).map_err(|_| SetupError::RedisUrl)?;
        Ok(Self { client, coins: Coins::new(api_url)?, positions: Default::default() })
    }

    /// What is cut off at any point is read again, and its events are then repeats.
    pub async fn run(
        mut self,
        rules: Arc<Rules>,
        store: Store,
        metrics: Arc<Metrics>,
        shutdown: CancellationToken,
    ) {
        self.coins.load(&store).await;
        let (mut books, mut retry) = (rules.watch_book(), Retry::default().reporting(&metrics.links.redis));
        while !shutdown.is_cancelled() {
            let book = books.borrow_and_update().clone();
            let streams: BTreeSet<_> =
                book.of_kind(Kind::Stream).flat_map(|rule| rule.source.addresses()).collect();
            let has_streams = !streams.is_empty();
            if !has_streams {
                metrics.links.redis.set(Err("no rule names a stream".into()));
            }
            let failure = tokio::select! {
                Err(error) = self.read(streams, &rules, &store, &metrics, &mut retry), if has_streams => Some(error),
                _ = books.changed() => None,
                () = shutdown.cancelled() => None,
            };
            metrics.redis_connected.set(0);
            if let Some(error) = failure {
                shutdown.run_until_cancelled(retry.after(format!("cannot read from Redis: {error}"))).await;
            }
        }
    }

    async fn read(
        &mut self,
        streams: BTreeSet<String>,
        rules: &Rules,
        store: &Store,
        metrics: &Metrics,
        retry: &mut Retry,
    ) -> RedisResult<std::convert::Infallible> {
        let mut group = Group::join(&self.client, store.id(), streams, &mut self.positions).await?;
        retry.note_connection();
        metrics.redis_connected.set(1);
        tracing::info!("rules are reading from Redis");
        loop {
            let entries = group.next().await?;
            if entries.is_empty() {
                continue;
            }
            let coins = self
                .coins
                .knowing(entries.iter().filter_map(|entry| entry.fields.get("coin_id")?.as_str()), store)
                .await;
            // An entry that was trimmed while it was pending has no fields.
            let whole = entries.iter().filter(|entry| !entry.fields.is_empty());
            let inputs = whole
                .map(|entry| Input::entry(&entry.stream, &entry.id, entry.fields.clone(), coins.clone()));
            rules.take_all(inputs.collect()).await;
            group.acknowledge(&entries).await?;
        }
    }
}
