//! What the service counts, for `/metrics`.

use prometheus_client::encoding::text;
use prometheus_client::metrics::{counter::Counter, gauge::Gauge};
use prometheus_client::registry::Registry;

/// Declares each metric once: its field, its exported name and its help text.
macro_rules! metrics {
    ($($name:ident: $kind:ty = $help:literal,)*) => {
        /// Each field is one atomic, so counting on a hot path costs no label lookup.
        #[derive(Debug)]
        pub struct Metrics {
            $(#[doc = $help] pub $name: $kind,)*
            registry: Registry,
        }

        impl Default for Metrics {
            fn default() -> Self {
                let mut registry = Registry::with_prefix("iris");
                $(
                    let $name = <$kind>::default();
                    registry.register(stringify!($name), $help, $name.clone());
                )*
                Self { $($name,)* registry }
            }
        }
    };
}

metrics! {
    renders: Counter = "Descriptors rendered on request",
    render_failures: Counter = "Render requests refused for an unknown key or a bad param",
    events_accepted: Counter = "New events synced to the log",
    events_repeated: Counter = "Events whose id and content were already in the log",
    events_conflicting: Counter = "Events refused because their id is in the log with other content",
    event_fallbacks: Counter = "Accepted events whose narration is a fallback",
    store_failures: Counter = "Reads and commits that the store failed",
    config_faults: Gauge = "Faults in the files of the config folder",
    log_head: Gauge = "The seq of the newest event in the log",
    http_problems: Counter = "HTTP requests answered with a problem",
    sse_readers: Gauge = "Open event streams",
    mqtt_connected: Gauge = "1 while the broker is connected, else 0",
    mqtt_received: Counter = "MQTT messages received",
    mqtt_rejected: Counter = "MQTT inputs that were not events",
    mqtt_foreign: Counter = "MQTT messages dropped because their topic is not an input",
    mqtt_published: Counter = "Narrations published to the broker",
    mqtt_skipped: Counter = "Narrations skipped because they can never be published",
    mqtt_gaps: Counter = "Times that retention overtook the MQTT cursor",
    mqtt_lag: Gauge = "Events in the log that the broker has yet to acknowledge",
}

impl Metrics {
    /// The media type of [`Metrics::encode`]'s output.
    pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

    /// Every metric in the OpenMetrics text format.
    pub fn encode(&self) -> String {
        let mut exposition = String::new();
        // Writing to a `String` cannot fail.
        let _ = text::encode(&mut exposition, &self.registry);
        exposition
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_exported_under_their_own_names() {
        let metrics = Metrics::default();
        metrics.renders.inc_by(3);
        metrics.log_head.set(7);

        let exposition = metrics.encode();
        for line in ["iris_renders_total 3", "iris_log_head 7", "iris_mqtt_gaps_total 0", "# EOF"] {
            assert!(exposition.lines().any(|found| found == line), "no {line:?} in {exposition}");
        }
    }
}
