//! Drives the real binary against real components. `tests/live/run` installs them and runs this.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod browser;
mod crash;
mod daemon;
mod failing_disk;
mod feed_page;
mod home_assistant;
mod llama;
mod mosquitto;
mod mqtt;
mod mqtt_tls;
mod panel_editing;
mod prometheus;
mod redis_server;
mod rules_mqtt;
mod rules_redis;
mod status_page;
mod strace;
mod translations_page;
