//! REST and server-sent events. Translates HTTP to calls on the narrator, and decides nothing else.

mod body;
mod caller;
mod front;
mod guard;
mod language;
mod query;
mod reply;
mod routes;
mod schema;
mod server;
mod workers;

use std::{net::IpAddr, sync::Arc};

use tokio::{net::TcpListener, sync::Semaphore};
use tokio_util::sync::CancellationToken;

use crate::{
    editor::Editor, metrics::Metrics, narrate::Narrator, people::People, rules::Rules, settings::Secret,
};

/// Who may call the API.
#[derive(Debug, Default)]
pub struct Options {
    /// Without one, only requests addressed to a loopback name are served.
    pub token: Option<Secret>,
    /// Spelled as browsers send them, such as `https://example.com`.
    pub allowed_origins: Vec<String>,
    /// A proxy that has signed its users in.
    pub ingress_from: Option<IpAddr>,
    /// Where Home Assistant can reach us, if that is known.
    pub own_address: Option<String>,
}

/// What the API stands in front of.
pub struct Parts {
    pub narrator: Arc<Narrator>,
    pub people: Arc<People>,
    pub rules: Arc<Rules>,
    pub editor: Arc<Editor>,
    pub metrics: Arc<Metrics>,
}

/// What every handler shares.
struct Api {
    narrator: Arc<Narrator>,
    people: Arc<People>,
    rules: Arc<Rules>,
    editor: Arc<Editor>,
    metrics: Arc<Metrics>,
    own_address: Option<String>,
    large_bodies: Semaphore,
    streams: Arc<Semaphore>,
    shutdown: CancellationToken,
}

/// Serves until `shutdown`, then gives the requests in flight a few seconds to finish.
pub async fn serve(listener: TcpListener, options: Options, parts: Parts, shutdown: CancellationToken) {
    let Parts { narrator, people, rules, editor, metrics } = parts;
    let api = Api {
        narrator,
        people,
        rules,
        editor,
        metrics,
        own_address: options.own_address.clone(),
        large_bodies: Semaphore::new(body::LARGE_BODIES),
        streams: Arc::new(Semaphore::new(routes::STREAMS)),
        shutdown: shutdown.clone(),
    };
    server::run(listener, front::Front::new(api, guard::Guard::new(options)), shutdown).await;
}

/// The API's schema, from the same table that routes its requests.
pub fn openapi() -> utoipa::openapi::OpenApi {
    routes::table().into_openapi()
}
