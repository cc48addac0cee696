//! The Supervisor, which runs add-ons: its way to Home Assistant, and its MQTT broker.

use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::{Client, StatusCode, Url};
use serde::Deserialize;

use super::{HomeAssistant, SetupError};
use crate::settings::{Secret, client_for, describe_failure};

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Supervisor {
    client: Client,
    url: Url,
    token: Secret,
}

#[derive(Deserialize)]
struct Answer {
    data: Broker,
}

#[derive(Deserialize)]
struct Broker {
    host: String,
    port: u16,
    #[serde(default)]
    ssl: bool,
    username: Option<String>,
    password: Option<String>,
}

impl Supervisor {
    pub fn new(url: &Secret, token: &Secret) -> Result<Self, SetupError> {
        let url = url.http_url().ok_or(SetupError::Url("--supervisor-url"))?;
        let token = token.word().ok_or(SetupError::Token("SUPERVISOR_TOKEN"))?;
        Ok(Self { client: client_for(&url).timeout(PATIENCE).build()?, url, token })
    }

    pub fn home_assistant(&self) -> Result<HomeAssistant, SetupError> {
        HomeAssistant::at(self.url_of("core/websocket"), self.token.clone())
    }

    /// As `--mqtt-url` would name it. The error is fit for the log.
    pub async fn broker(&self) -> Result<Secret, String> {
        let unreachable = |error| format!("the Supervisor cannot be asked: {}", describe_failure(error));
        let request = self.client.get(self.url_of("services/mqtt")).bearer_auth(self.token.expose());
        let response = request.send().await.map_err(unreachable)?;
        let status = response.status();
        let Ok(Answer { data }) = serde_json::from_slice(&response.bytes().await.map_err(unreachable)?)
        else {
            return Err(match status {
                StatusCode::BAD_REQUEST => {
                    "the Supervisor knows none: start the Mosquitto add-on, or set mqtt_url".into()
                }
                _ => format!("the Supervisor answered {status}"),
            });
        };
        let Broker { host, port, ssl, username, password } = data;
        let [user, password] = [username, password]
            .map(|word| utf8_percent_encode(&word.unwrap_or_default(), NON_ALPHANUMERIC).to_string());
        Ok(format!("{}://{user}:{password}@{host}:{port}", if ssl { "mqtts" } else { "mqtt" }).into())
    }

    fn url_of(&self, path: &str) -> Url {
        let mut url = self.url.clone();
        url.set_path(&format!("{}/{path}", self.url.path().trim_end_matches('/')));
        url
    }
}
