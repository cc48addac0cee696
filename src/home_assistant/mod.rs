//! Home Assistant's websocket API and its Supervisor: their settings as our defaults, and their actions.

mod ai_task;
mod changes;
mod companion;
mod connection;
mod courier;
mod defaults;
mod entities;
mod inventory;
mod push;
mod session;
mod speak;
mod supervisor;

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::{sync::watch, time::sleep};

pub use self::{ai_task::AiTask, defaults::Defaults, supervisor::Supervisor};
use self::{
    connection::{Connection, Endpoint},
    defaults::Config,
    session::{Failure, Session},
};
use crate::{metrics::Metrics, retry::Retry, settings::Secret};

/// Home Assistant raises a notification at each failed login, and can ban the address.
const AFTER_A_REFUSED_TOKEN: Duration = Duration::from_secs(300);

/// Never quotes a value, which may hold a credential.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{0} must be an http or https address, such as http://homeassistant.local:8123")]
    Url(&'static str),
    #[error("{0} must be one word of visible ASCII characters")]
    Token(&'static str),
    #[error("cannot set up the client for Home Assistant")]
    Client(#[from] reqwest::Error),
}

/// Clones share one connection, which [`HomeAssistant::stay_connected`] keeps.
#[derive(Clone)]
pub struct HomeAssistant {
    endpoint: Arc<Endpoint>,
    /// There is one while Home Assistant is connected and has finished starting.
    session: watch::Sender<Option<Session>>,
}

impl HomeAssistant {
    pub fn new(url: &Secret, token: &Secret) -> Result<Self, SetupError> {
        let mut url = url.http_url().ok_or(SetupError::Url("--ha-url"))?;
        let base = url.path().trim_end_matches('/').trim_end_matches("/websocket").trim_end_matches("/api");
        url.set_path(&format!("{base}/api/websocket"));
        Self::at(url, token.word().ok_or(SetupError::Token("--ha-token"))?)
    }

    fn at(url: reqwest::Url, token: Secret) -> Result<Self, SetupError> {
        Ok(Self { endpoint: Arc::new(Endpoint::new(url, token)?), session: watch::Sender::default() })
    }

    /// Never ends. `defaults` follows Home Assistant's configuration.
    pub async fn stay_connected(self, defaults: watch::Sender<Defaults>, metrics: Arc<Metrics>) {
        let mut retry = Retry::default().reporting(&metrics.links.home_assistant);
        loop {
            match Connection::open(&self.endpoint).await {
                Ok((connection, session)) => {
                    let cause = tokio::select! {
                        biased;
                        Err(loss) = connection.run() => loss.to_string(),
                        Err(failure) = self.follow(session, &defaults, &metrics, &mut retry) => failure.to_string(),
                    };
                    metrics.home_assistant_connected.set(0);
                    self.session.send_replace(None);
                    retry.after(format!("lost Home Assistant: {cause}")).await;
                }
                Err(loss) => {
                    retry.after(format!("cannot connect to Home Assistant: {loss}")).await;
                    if matches!(loss, connection::Loss::Token) {
                        sleep(AFTER_A_REFUSED_TOKEN).await;
                    }
                }
            }
        }
    }

    /// The end of Home Assistant's start-up is also announced as a change of its configuration.
    async fn follow(
        &self,
        session: Session,
        defaults: &watch::Sender<Defaults>,
        metrics: &Metrics,
        retry: &mut Retry,
    ) -> Result<std::convert::Infallible, Failure> {
        let mut changes = session
            .subscribe(json!({ "type": "subscribe_events", "event_type": "core_config_updated" }))
            .await?;
        loop {
            let config: Config = session.ask(json!({ "type": "get_config" })).await?;
            let latest = Defaults::of(&config);
            defaults.send_if_modified(|known| std::mem::replace(known, latest.clone()) != latest);
            if config.is_running() && self.session.borrow().is_none() {
                self.session.send_replace(Some(session.clone()));
                retry.note_connection();
                metrics.home_assistant_connected.set(1);
                tracing::info!(version = config.version, "connected to Home Assistant");
            }
            changes.next::<serde::de::IgnoredAny>().await?;
        }
    }

    fn session(&self) -> Result<Session, Failure> {
        self.session.borrow().clone().filter(Session::is_open).ok_or(Failure::Unreachable)
    }

    async fn next_session(&self) -> Session {
        let mut sessions = self.session.subscribe();
        loop {
            if let Ok(session) = self.session() {
                return session;
            }
            // We hold the sender, so this only returns on a change.
            let _ = sessions.changed().await;
        }
    }
}
