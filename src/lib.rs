//! Tells each person what machines report, in their own language and with right grammar.

pub mod app;
pub mod catalog;
pub mod cli;
pub mod config;
pub mod editor;
pub mod format;
pub mod home_assistant;
pub mod http;
pub mod iris;
pub mod metrics;
pub mod model;
pub mod mqtt;
pub mod narrate;
pub mod people;
pub mod retry;
pub mod rules;
pub mod settings;
pub mod store;
pub mod template;
pub mod translate;
