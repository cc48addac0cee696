//! A home: Home Assistant, its broker, and a receiver in place of everything beyond them.

mod api;
mod devices;
mod narrator;
mod receiver;
mod server;

use serde_json::{Value, json};

use crate::mosquitto::Mosquitto;
use crate::support::{ReservedPort, Service, ServiceBuilder, eventually};

pub use api::Api;
pub use devices::Phone;
pub use narrator::{door, plain};
pub use receiver::Receiver;
pub use server::Server;

pub const TIME_ZONE: &str = "Europe/Madrid";
const NARRATOR_TOKEN: &str = "live-narrator-token";

pub struct Home {
    pub server: Server,
    pub api: Api,
    pub broker: Mosquitto,
    pub receiver: Receiver,
    mqtt_entry: Value,
    /// Home Assistant reads this address from its secrets, before the narrator starts.
    narrator_port: ReservedPort,
    /// How much of the broker's log [`Self::wait_until_listening`] has seen.
    seen: usize,
}

impl Home {
    /// Onboarded and connected to the broker: English, metric, in Madrid.
    pub async fn start() -> Self {
        let broker = Mosquitto::start_with("log_type error\nlog_type notice\nlog_type subscribe").await;
        let (receiver, narrator_port) = (Receiver::start().await, ReservedPort::default());
        let mut server = Server::new(&json!({
            "report_url": receiver.url() + "/{{ channel }}",
            "iris_render_url": format!("http://{}/api/v1/render", narrator_port.address()),
            "iris_authorization": format!("Bearer {NARRATOR_TOKEN}"),
        }));
        server.start().await;
        let api = Api::onboard(server.address()).await;
        api.configure(json!({ "language": "en", "time_zone": TIME_ZONE, "unit_system": "metric" })).await;
        let transport = json!({ "set_client_cert": false, "set_ca_cert": "off", "transport": "tcp" });
        let mqtt =
            json!({ "broker": "127.0.0.1", "port": broker.address().port(), "other_settings": transport });
        let mqtt_entry = api.add_integration("mqtt", mqtt).await;
        Self { server, api, broker, receiver, mqtt_entry, narrator_port, seen: 0 }
    }

    pub fn narrator(&self) -> ServiceBuilder {
        self.adopt(Service::builder())
    }

    /// Tells a narrator of Home Assistant and the broker.
    pub fn adopt(&self, narrator: ServiceBuilder) -> ServiceBuilder {
        narrator
            .arg("--mqtt-url", self.broker.url())
            .arg("--ha-url", format!("http://{}", self.server.address()))
            .arg("--ha-token", self.api.token())
    }

    /// A narrator with the address and token that Home Assistant's secrets name.
    pub fn narrator_for_the_package(&self) -> ServiceBuilder {
        Service::builder()
            .arg("--listen", self.narrator_port.address().to_string())
            .arg("--token", NARRATOR_TOKEN)
    }

    /// Starts Home Assistant on the same port and folder, after a clean stop if it runs.
    pub async fn restart(&mut self) {
        self.server.start().await;
        self.api.wait_until_running().await;
    }

    pub async fn reload_mqtt(&self) {
        self.api.call("homeassistant.reload_config_entry", json!({ "entry_id": self.mqtt_entry })).await;
    }

    /// Returns once the event entities of `locales` have subscribed anew, and are available. Home Assistant
    /// keeps no session at the broker, so they miss whatever is published sooner.
    pub async fn wait_until_listening(&mut self, locales: &[&str]) {
        for locale in locales {
            let filter = format!("iris/narration/{locale}/#");
            eventually(&filter, async || self.broker.log()[self.seen..].contains(&filter).then_some(()))
                .await;
            self.api.wait_until_available(&format!("event.iris_narration_{locale}")).await;
        }
        self.seen = self.broker.log().len();
    }
}
