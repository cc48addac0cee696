//! Events in from an MQTT 5 broker, and narrations out to it.
//!
//! Each connection runs three futures: `pump` moves packets, `intake` stores input and only then
//! acknowledges it, and `outflow` publishes the `backlog`, which outlives it.

mod backlog;
mod broker;
mod connection;
mod cursor;
mod failure;
mod inbox;
mod input;
mod intake;
mod message;
mod outflow;
mod pump;
mod refusals;
mod topics;
mod unacknowledged;
mod window;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use rumqttc::v5::MqttOptions;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use self::connection::{Connection, Leftovers};
use self::cursor::Cursor;
use self::topics::Topics;
use crate::metrics::Metrics;
use crate::narrate::Narrator;
use crate::settings::Secret;
use crate::store::StoreError;

const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_secs(5))
    .with_jitter()
    .without_max_times();

/// A connection that ends sooner than this does not reset the backoff.
const STEADY: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Options {
    /// `mqtt://` or `mqtts://`, with any user and password.
    pub url: Secret,
    pub prefix: String,
    /// Authorities to trust beside the system's.
    pub ca_file: Option<PathBuf>,
}

/// Never quotes the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(
        "the MQTT URL is unusable: {0}. Write mqtt://user:password@host:port or mqtts://…, \
         with the user and password percent-encoded"
    )]
    Url(String),
    #[error("the MQTT prefix {prefix:?} is unusable: {cause}")]
    Prefix { prefix: String, cause: &'static str },
    #[error("the MQTT CA file {} is unusable: {cause}", path.display())]
    CaFile { path: PathBuf, cause: String },
    #[error("cannot set up TLS for MQTT: {0}")]
    Tls(String),
    #[error("cannot keep MQTT's place in the log")]
    Store(#[from] StoreError),
}

pub struct Bridge {
    broker: MqttOptions,
    topics: Topics,
    cursor: Cursor,
    narrator: Arc<Narrator>,
    metrics: Arc<Metrics>,
}

impl Bridge {
    /// Uses no network. Every event accepted from now on will be published, whenever the broker is up.
    pub async fn new(
        options: Options,
        narrator: Arc<Narrator>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, SetupError> {
        let topics = Topics::new(&options.prefix)?;
        let broker = broker::options(&options, narrator.store().id(), &topics)?;
        let cursor = Cursor::open(narrator.store().clone(), metrics.mqtt_lag.clone()).await?;
        Ok(Self { broker, topics, cursor, narrator, metrics })
    }

    pub async fn run(self, shutdown: CancellationToken) {
        tokio::select! {
            () = self.stay_connected(&shutdown) => {}
            () = self.cursor.keep_saved() => {}
            () = self.cursor.report_lag() => {}
        }
        self.cursor.save().await;
    }

    async fn stay_connected(&self, shutdown: &CancellationToken) {
        let (host, port) = self.broker.broker_address();
        let mut leftovers = Leftovers::new(self);
        let mut delays = BACKOFF.build();
        let mut last_logged = String::new();
        while let Some(opened) = shutdown.run_until_cancelled(Connection::open(&self.broker)).await {
            let failure = match opened {
                Ok(connection) => {
                    tracing::info!(%host, port, "connected to the MQTT broker");
                    last_logged.clear();
                    let since = Instant::now();
                    let ended = connection.run(self, &mut leftovers, shutdown).await;
                    let Err(failure) = ended else { return };
                    if since.elapsed() >= STEADY || leftovers.is_one_message_to_blame(&failure) {
                        delays = BACKOFF.build();
                    }
                    format!("lost the MQTT broker: {failure}")
                }
                Err(failure) => format!("cannot connect to the MQTT broker: {failure}"),
            };
            if failure != last_logged {
                tracing::warn!(%host, port, "{failure}; trying again");
                last_logged = failure;
            }
            shutdown.run_until_cancelled(sleep(delays.next().unwrap_or(STEADY))).await;
        }
    }
}
