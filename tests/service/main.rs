//! Drives the real binary over loopback sockets. One test binary keeps linking cheap.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod addon;
mod architecture;
mod catalog_commands;
mod command_line;
mod discovery;
mod events;
mod file_paths;
mod files;
mod free_text;
mod guards;
mod home_assistant;
mod lifecycle;
mod localize;
mod lookback;
mod memory;
mod mqtt;
mod mqtt_faults;
mod mqtt_refusals;
mod openapi;
mod operations;
mod panel;
mod people;
mod presets;
mod provider_faults;
mod reload;
mod render;
mod rules;
mod status;
mod storage;
mod stream;
mod trial;
mod wording;
