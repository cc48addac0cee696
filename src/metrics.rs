//! What the service counts, for `/metrics`.

use std::sync::Arc;

use parking_lot::Mutex;
use prometheus_client::encoding::text;
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram};
use prometheus_client::registry::Registry;

const SECONDS: [f64; 12] = [0.00025, 0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0];

/// A metric for each set of values of its labels. The values are ours or the owner's, never a caller's.
#[derive(Debug)]
pub struct Labelled<M, const N: usize> {
    names: [&'static str; N],
    family: Family<Vec<(&'static str, String)>, M>,
}

impl<M: Clone, const N: usize> Labelled<M, N> {
    pub fn with(&self, values: [&str; N]) -> M {
        // The encoder writes a value as it is.
        let labels = self.names.into_iter().zip(values.map(|value| value.replace(['"', '\\', '\n'], "_")));
        self.family.get_or_create(&labels.collect()).clone()
    }
}

/// How the connection to another program stands: nothing until it is first tried, then any cause of its failure.
#[derive(Clone, Debug, Default)]
pub struct Link(Arc<Mutex<Option<Result<(), String>>>>);

impl Link {
    /// A cause is fit for the log, and so holds no credential.
    pub fn set(&self, state: Result<(), String>) {
        *self.0.lock() = Some(state);
    }

    pub fn get(&self) -> Option<Result<(), String>> {
        self.0.lock().clone()
    }
}

#[derive(Debug, Default)]
pub struct Links {
    pub mqtt: Link,
    pub home_assistant: Link,
    pub redis: Link,
    pub llm: Link,
}

/// Declares each metric once: its field, which is its exported name, its labels and its help text.
macro_rules! metrics {
    (
        $($name:ident: $kind:ty = $help:literal,)*
        ;
        $($family:ident by $labels:tt: $member:ty = $new:expr, $family_help:literal,)*
    ) => {
        /// A field with no labels is one atomic, so counting on a hot path costs no lookup.
        #[derive(Debug)]
        pub struct Metrics {
            $(#[doc = $help] pub $name: $kind,)*
            $(#[doc = $family_help] pub $family: Labelled<$member, { $labels.len() }>,)*
            pub links: Links,
            registry: Registry,
        }

        impl Default for Metrics {
            fn default() -> Self {
                let mut registry = Registry::with_prefix("iris");
                $(
                    let $name = <$kind>::default();
                    registry.register(stringify!($name), $help, $name.clone());
                )*
                $(
                    let $family = Labelled { names: $labels, family: Family::new_with_constructor($new as fn() -> $member) };
                    registry.register(stringify!($family), $family_help, $family.family.clone());
                )*
                Self { $($name,)* $($family,)* links: Links::default(), registry }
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
    home_assistant_connected: Gauge = "1 while Home Assistant is connected and running, else 0",
    redis_connected: Gauge = "1 while rules are reading from Redis, else 0",
    rule_inputs: Counter = "Messages, states, posts and entries given to the rules",
    rule_faults: Counter = "Times that a rule met an error in itself or its input",
    translation_queue: Gauge = "Strings in memory that wait for the LLM",
    llm_daily_tokens: Gauge = "The budget of a day",
    llm_tokens_left: Gauge = "What is left of today's budget",
    ;
    localize_requests by ["locale", "policy", "result"]: Counter = Counter::default,
        "Documents localized, by their X-Localization-Status",
    localize_seconds by ["locale", "policy", "result"]: Histogram = (|| Histogram::new(SECONDS)),
        "How long localizing a document took",
    translation_lookups by ["locale", "policy", "result"]: Counter = Counter::default,
        "Strings that the memory had (hit) or lacked (miss). Events have no policy",
    translations_rejected by ["locale", "reason"]: Counter = Counter::default,
        "A model's answers that failed a check",
    primes by ["locale", "policy", "result"]: Counter = Counter::default,
        "Operations that have ended, for each of their languages. A backfill has no policy",
    deliveries by ["status", "reason"]: Counter = Counter::default,
        "What was recorded of events, for each person and target",
    llm_calls by ["model", "result"]: Counter = Counter::default, "Calls to the LLM",
    llm_tokens by ["model", "kind"]: Counter = Counter::default, "Tokens of input and output",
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
