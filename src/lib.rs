//! Tells each person what machines report, in their own language and with right grammar.
pub mod metrics;
pub mod model;
pub mod settings;
pub mod store;
