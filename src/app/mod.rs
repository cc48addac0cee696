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
use crate::translate::{Llm, OpenAi, Translator};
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
    let (catalog, guidance) = loader.load();
    let translator =
        Arc::new(Translator::new(guidance, llm(settings)?, store.clone(), metrics.clone()).await?);
    let narrator =
        Arc::new(Narrator::new(catalog, instance(settings), translator.clone(), store, metrics.clone()));
    let mut adapters = Adapters::default();
    adapters.start_endless("translating", translator.run());
    adapters.start_endless("the inbox", narrator.clone().run_inbox());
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

fn llm(settings: &Settings) -> anyhow::Result<Option<Llm>> {
    let Some(url) = &settings.llm_url else {
        if settings.llm_model.is_some() || settings.llm_key.is_some() {
            tracing::warn!("free text stays untranslated until --llm-url is set too");
        }
        return Ok(None);
    };
    let model =
        settings.llm_model.as_deref().context("--llm-url needs --llm-model, the name of a model there")?;
    let engine = Box::new(OpenAi::new(url, model, settings.llm_key.as_ref())?);
    let (timeout, concurrency) = (settings.llm_timeout, settings.llm_concurrency.into());
    Ok(Some(Llm { engine, timeout, concurrency, daily_tokens: settings.llm_daily_tokens }))
}

fn mqtt_options(settings: &Settings) -> Option<mqtt::Options> {
    Some(mqtt::Options {
        url: settings.mqtt_url.clone()?,
        prefix: settings.mqtt_prefix.clone(),
        ca_file: settings.mqtt_ca_file.clone(),
    })
}
