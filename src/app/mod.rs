//! Wiring: builds the parts from the settings, runs them, and stops them in order.

mod adapters;
mod logging;
mod reload;
mod signals;

use std::fs::DirBuilder;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;

pub use logging::{log_has_colour, start_logging};

use self::adapters::Adapters;
use self::reload::Loader;
use crate::metrics::Metrics;
use crate::narrate::{Instance, Narrator};
use crate::settings::Settings;
use crate::store::{Retention, Store};
use crate::{http, mqtt};

// Together these stay under the 10 seconds that Docker allows before it kills.
const ADAPTER_GRACE: Duration = Duration::from_secs(6);
const STORE_GRACE: Duration = Duration::from_secs(3);

/// Serves until SIGTERM or SIGINT.
pub fn run(settings: &Settings) -> anyhow::Result<()> {
    // HTTP, long work and the disk have threads of their own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.context("cannot start the runtime")?;
    let outcome = runtime.block_on(serve(settings));
    // Dropping the runtime would wait without limit for a read from a disk that hangs.
    runtime.shutdown_background();
    outcome
}

async fn serve(settings: &Settings) -> anyhow::Result<()> {
    let stop_request = signals::stop_request().context("cannot catch signals")?;
    let listener = bind(settings.listen).await?;
    let data_dir = settings.data_dir()?;
    let store = open_store(&data_dir)?;

    let outcome = async {
        let mut adapters = start_adapters(settings, &data_dir, listener, store.clone()).await?;
        tokio::select! {
            signal = stop_request => tracing::info!("stopping on {signal}"),
            () = adapters.all_ended() => return Err(anyhow!("every adapter has failed")),
        }
        adapters.stop(ADAPTER_GRACE).await;
        Ok(())
    }
    .await;

    match tokio::time::timeout(STORE_GRACE, store.close()).await {
        Ok(()) => tracing::info!("the store is closed"),
        Err(_) => tracing::warn!("the store did not close in time; accepted events are already on disk"),
    }
    outcome
}

async fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use: stop what listens there, or choose another with --listen")
        }
        _ => anyhow!(error).context(format!("cannot listen on {address} (--listen)")),
    })
}

fn open_store(data_dir: &Path) -> anyhow::Result<Store> {
    let failure = || format!("cannot use the data folder {} (--data-dir)", data_dir.display());
    // The log tells when doors open and who is home, so a new folder is its owner's alone.
    DirBuilder::new().recursive(true).mode(0o700).create(data_dir).with_context(failure)?;
    Store::open(data_dir, Retention::default()).with_context(failure)
}

async fn start_adapters(
    settings: &Settings,
    data_dir: &Path,
    listener: TcpListener,
    store: Store,
) -> anyhow::Result<Adapters> {
    let address = listener.local_addr()?;
    let http_options =
        http::Options { token: settings.token(data_dir)?, allowed_origins: settings.allow_origin.clone() };
    let metrics = Arc::new(Metrics::default());
    let loader = Loader::new(settings, data_dir, metrics.clone());
    // Before the first load, so that no change falls between the two.
    let triggers = loader.watch().context("cannot catch signals")?;
    let narrator = Arc::new(Narrator::new(loader.catalog(), instance(settings), store, metrics.clone()));
    let mut adapters = Adapters::default();
    adapters.start("reloading", |shutdown| loader.run(triggers, narrator.clone(), shutdown));

    // The bridge comes first: its cursor must exist before HTTP can accept an event.
    if let Some(options) = mqtt_options(settings) {
        let bridge = mqtt::Bridge::new(options, narrator.clone(), metrics.clone()).await;
        let bridge = bridge.context("cannot set up MQTT")?;
        adapters.start("MQTT", |shutdown| bridge.run(shutdown));
    }
    adapters.start("HTTP", |shutdown| http::serve(listener, http_options, narrator, metrics, shutdown));

    tracing::info!(version = env!("CARGO_PKG_VERSION"), ?data_dir, "listening on http://{address}");
    Ok(adapters)
}

pub fn instance(settings: &Settings) -> Instance {
    Instance {
        language: settings.language.clone(),
        fallback_language: settings.fallback_language.clone(),
        languages: settings.languages(),
        time_zone: settings.time_zone(),
        units: settings.units,
    }
}

fn mqtt_options(settings: &Settings) -> Option<mqtt::Options> {
    Some(mqtt::Options {
        url: settings.mqtt_url.clone()?,
        prefix: settings.mqtt_prefix.clone(),
        ca_file: settings.mqtt_ca_file.clone(),
    })
}
