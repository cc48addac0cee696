//! Drives the real binary over loopback sockets. One test binary keeps linking cheap.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod architecture;
mod catalog_commands;
mod command_line;
mod events;
mod guards;
mod lifecycle;
mod mqtt;
mod mqtt_faults;
mod mqtt_refusals;
mod openapi;
mod reload;
mod render;
mod storage;
mod stream;
