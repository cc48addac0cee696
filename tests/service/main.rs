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
mod free_text;
mod guards;
mod home_assistant;
mod lifecycle;
mod localize;
mod memory;
mod mqtt;
mod mqtt_faults;
mod mqtt_refusals;
mod openapi;
mod operations;
mod people;
mod presets;
mod provider_faults;
mod reload;
mod render;
mod rules;
mod storage;
mod stream;
