//! Wiring: builds the parts from the settings, runs them, and stops them in order.

mod adapters;
mod household;
mod logging;
mod peers;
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
use futures_util::future::OptionFuture;
use tokio::{net::TcpListener, sync::watch};
use tokio_util::sync::CancellationToken;

pub use household::instance;
pub use logging::{log_has_colour, start_logging};

use self::adapters::Adapters;
use self::household::Sources;
use self::peers::Peers;
use self::reload::Loader;
use crate::editor::Files;
use crate::metrics::Metrics;
use crate::narrate::Narrator;
use crate::people::{Courier, People};
use crate::rules::Rules;
use crate::settings::Settings;
use crate::store::{Retention, Store};
use crate::translate::Translator;
use crate::{http, mqtt};

const HTTP: &str = "HTTP";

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
        let outcome = tokio::select! {
            signal = stop_request => {
                tracing::info!("stopping on {signal}");
                Ok(())
            }
            // Without it there is no health check either, so a restart is the only way back.
            () = adapters.ended(HTTP) => Err(anyhow!("the HTTP server has failed")),
        };
        adapters.stop(ADAPTER_GRACE).await;
        outcome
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
    let http_options = http::Options {
        token: settings.token(data_dir)?,
        allowed_origins: settings.allow_origin.clone(),
        ingress_from: settings.ingress_from(),
        // The Supervisor gives an add-on the host name that Home Assistant knows it by.
        own_address: settings.supervisor_token.as_ref().map(|_| {
            format!("http://{}:{}", rustix::system::uname().nodename().to_string_lossy(), address.port())
        }),
    };
    let Peers { home_assistant, llm, mqtt, streams } = Peers::new(settings)?;
    let metrics = Arc::new(Metrics::default());
    let (loader, triggers) =
        Loader::new(settings, data_dir, metrics.clone()).context("cannot catch signals")?;
    let editor = loader.editor.clone();
    let Files { catalog, guidance, roster, book } = loader.load();
    peers::report_idle_rules(&book, settings);
    let (latest_defaults, defaults) = watch::channel(household::kept_defaults(&store).await?);
    let mut sources = Sources { settings: settings.clone(), defaults, catalog: catalog.clone(), roster };
    let (instance, household) = sources.resolve(&store);

    let translator = Arc::new(Translator::new(guidance, llm, store.clone(), metrics.clone()).await?);
    let narrator =
        Arc::new(Narrator::new(catalog, instance, translator.clone(), store.clone(), metrics.clone()));
    let courier = home_assistant.clone().map(|courier| Arc::new(courier) as Arc<dyn Courier>);
    let people = Arc::new(People::new(household, courier, narrator.clone(), metrics.clone()));
    let rules = Arc::new(Rules::new(book, narrator.clone(), metrics.clone()).await?);

    let mut adapters = Adapters::default();
    adapters.start_endless("translating", translator.run());
    adapters.start_endless("the inbox", narrator.clone().run_inbox());
    adapters.start_endless(
        "reloading",
        sources.follow(loader, triggers, narrator.clone(), people.clone(), rules.clone()),
    );
    let connection = home_assistant.clone().map(|peer| peer.stay_connected(latest_defaults, metrics.clone()));
    adapters.start("delivering", |shutdown| deliver(people.clone(), connection, shutdown));
    // The bridge comes first: its cursor must exist before anything can accept an event.
    if let Some(options) = mqtt {
        let bridge =
            mqtt::Bridge::new(options, narrator.clone(), people.clone(), rules.clone(), metrics.clone())
                .await;
        let bridge = bridge.context("cannot set up MQTT")?;
        adapters.start("MQTT", |shutdown| bridge.run(shutdown));
    }
    adapters.start_endless("the rules' timers", rules.clone().run());
    if let Some(home_assistant) = home_assistant {
        adapters.start_endless(
            "following entities",
            home_assistant.follow_entities(rules.clone(), narrator.clone()),
        );
    }
    if let Some(streams) = streams {
        adapters.start("Redis", |shutdown| streams.run(rules.clone(), store, metrics.clone(), shutdown));
    }
    adapters.start(HTTP, |shutdown| {
        http::serve(
            listener,
            http_options,
            http::Parts { narrator, people, rules, editor, metrics },
            shutdown,
        )
    });

    tracing::info!(version = env!("CARGO_PKG_VERSION"), ?data_dir, "listening on http://{address}");
    Ok(adapters)
}

/// The connection outlives the request to stop, so that a send under way gets its answer and is not repeated.
async fn deliver(
    people: Arc<People>,
    connection: Option<impl Future<Output = ()>>,
    shutdown: CancellationToken,
) {
    tokio::select! {
        () = people.deliver(shutdown) => {}
        Some(()) = OptionFuture::from(connection) => {}
    }
}
