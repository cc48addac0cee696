//! The log, on standard error.

use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

pub fn start_logging(level: Level) {
    // Libraries stop at warnings: their debug output can hold whole packets, credentials included.
    let filter =
        Targets::new().with_target(env!("CARGO_CRATE_NAME"), level).with_default(level.min(Level::WARN));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(log_has_colour())
        .with_target(false)
        // Reporting a failed write would panic once standard error is closed.
        .log_internal_errors(false);
    // Fails only when a program that embeds this library has its own subscriber.
    let _ = tracing::subscriber::set_global_default(tracing_subscriber::registry().with(filter).with(lines));
}

pub fn log_has_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && io::stderr().is_terminal()
}
