//! Events in from an MQTT 5 broker, and narrations out to it.
//!
//! Each connection runs three futures: `pump` moves packets, `intake` stores input and only then
//! acknowledges it, and `outflow` publishes the `backlog`, which outlives it. Rules have a `listener` apart.

mod backlog;
mod broker;
mod connection;
mod cursor;
mod discovery;
mod failure;
mod inbox;
mod input;
mod intake;
mod listener;
mod message;
mod outflow;
mod pump;
mod refusals;
mod showcase;
mod topics;
mod unacknowledged;
mod window;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, join};
use rumqttc::v5::MqttOptions;
use tokio::sync::{Notify, watch};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use self::broker::Role;
use self::connection::{Connection, Leftovers};
use self::cursor::Cursor;
use self::showcase::Shown;
use self::topics::Topics;
use crate::metrics::Metrics;
use crate::narrate::Narrator;
use crate::people::People;
use crate::retry::Retry;
use crate::rules::Rules;
use crate::settings::Secret;
use crate::store::StoreError;

/// For a broker that may never come, since each question that finds none is an error in the Supervisor's log.
const SEARCH_BACKOFF: Duration = Duration::from_secs(30);
/// A first broker that comes later than this was not slow to start but installed since, and gets no history.
const SLOW_START: Duration = Duration::from_secs(600);
const KEPT_FOUND: &str = "mqtt-broker-found";

/// Its URL is `mqtt://` or `mqtts://`, with any user and password.
pub enum Broker {
    Given(Secret),
    /// Before each connection. The error says why there is none.
    Asked(Arc<dyn Fn() -> BoxFuture<'static, Result<Secret, String>> + Send + Sync>),
}

pub struct Options {
    pub broker: Broker,
    pub prefix: String,
    /// Nothing turns Home Assistant's discovery off.
    pub discovery_prefix: Option<String>,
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
    options: Options,
    topics: Topics,
    cursor: Cursor,
    shown: watch::Sender<Shown>,
    /// Home Assistant has started, and wants discovery again.
    birth: Notify,
    narrator: Arc<Narrator>,
    people: Arc<People>,
    rules: Arc<Rules>,
    metrics: Arc<Metrics>,
}

impl Bridge {
    /// Uses no network. Every event accepted from now on will be published, whenever the broker is up.
    pub async fn new(
        options: Options,
        narrator: Arc<Narrator>,
        people: Arc<People>,
        rules: Arc<Rules>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, SetupError> {
        let (topics, store) =
            (Topics::new(&options.prefix, options.discovery_prefix.as_deref())?, narrator.store());
        if let Broker::Given(url) = &options.broker {
            broker::options(url, options.ca_file.as_deref(), store.id(), &topics, Role::Bridge)?;
        }
        let cursor = Cursor::open(store.clone(), metrics.mqtt_lag.clone()).await?;
        if matches!(options.broker, Broker::Given(_)) {
            store.keep(KEPT_FOUND, &true).await?;
        } else if store.kept::<bool>(KEPT_FOUND).await?.is_none() {
            cursor.advance(store.head());
        }
        let shown = watch::Sender::new(Shown::load(store).await?);
        Ok(Self { options, topics, cursor, shown, birth: Notify::new(), narrator, people, rules, metrics })
    }

    pub async fn run(self, shutdown: CancellationToken) {
        tokio::select! {
            biased;
            () = showcase::keep_saved(&self) => {}
            () = self.cursor.keep_saved() => {}
            () = self.cursor.report_lag() => {}
            _ = join(self.stay_connected(&shutdown), listener::listen(&self, &shutdown)) => {}
        }
        self.cursor.save().await;
    }

    async fn ask_for_broker(&self, role: Role) -> Result<MqttOptions, String> {
        let url = match &self.options.broker {
            Broker::Given(url) => url.clone(),
            Broker::Asked(ask) => ask().await?,
        };
        let (ca_file, store_id) = (self.options.ca_file.as_deref(), self.narrator.store().id());
        broker::options(&url, ca_file, store_id, &self.topics, role).map_err(|error| error.to_string())
    }

    /// Waits until there is a broker. The one that we know may be back while the Supervisor is not.
    async fn find_broker(&self, role: Role, known: Option<MqttOptions>) -> MqttOptions {
        let mut retry = Retry::up_to(SEARCH_BACKOFF);
        // Only the bridge reports its recovery, so a fault of the other would stay in the status.
        if role == Role::Bridge {
            retry = retry.reporting(&self.metrics.links.mqtt);
        }
        loop {
            match self.ask_for_broker(role).await.or_else(|cause| known.clone().ok_or(cause)) {
                Ok(broker) => return broker,
                Err(cause) => retry.after(format!("there is no MQTT broker yet: {cause}")).await,
            }
        }
    }

    async fn find_first_broker(&self) -> MqttOptions {
        let (since, store) = (Instant::now(), self.narrator.store());
        let broker = self.find_broker(Role::Bridge, None).await;
        if matches!(store.kept::<bool>(KEPT_FOUND).await, Ok(None)) {
            if since.elapsed() > SLOW_START {
                self.cursor.advance(store.head());
            }
            // The store logs its own faults.
            let _ = store.keep(KEPT_FOUND, &true).await;
        }
        broker
    }

    /// Ends at shutdown.
    async fn stay_connected(&self, shutdown: &CancellationToken) -> Option<()> {
        let mut broker = shutdown.run_until_cancelled(self.find_first_broker()).await?;
        let (mut leftovers, mut retry) =
            (Leftovers::new(self), Retry::default().reporting(&self.metrics.links.mqtt));
        loop {
            let (host, port) = broker.broker_address();
            let failure = match shutdown.run_until_cancelled(Connection::open(&broker)).await? {
                Ok(connection) => {
                    tracing::info!(%host, port, "connected to the MQTT broker");
                    retry.note_connection();
                    let failure = connection.run(self, &mut leftovers, shutdown).await.err()?;
                    if leftovers.is_one_message_to_blame(&failure) {
                        retry.reset();
                    }
                    format!("lost the MQTT broker: {failure}")
                }
                Err(failure) => format!("cannot connect to the MQTT broker: {failure}"),
            };
            shutdown.run_until_cancelled(retry.after(format!("{failure} ({host}:{port})"))).await?;
            broker = shutdown.run_until_cancelled(self.find_broker(Role::Bridge, Some(broker))).await?;
        }
    }
}
