//! Flags and environment variables.

mod secret;

pub use secret::Secret;
