//! Tells each person what machines report, in their own language and with right grammar.

pub mod app;
pub mod catalog;
pub mod cli;
pub mod config;
pub mod format;
pub mod http;
pub mod metrics;
pub mod model;
pub mod mqtt;
pub mod narrate;
pub mod settings;
pub mod store;
pub mod translate;
