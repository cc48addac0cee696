//! Drives the real binary over loopback sockets. One test binary keeps linking cheap.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod mqtt;
mod mqtt_faults;
