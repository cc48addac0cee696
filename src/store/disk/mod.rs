//! Durable keys and values: the folder, its format, and the one commit path. Nothing here knows of events.

mod database;
mod folder;
mod migrate;
mod transaction;
mod writer;

pub use database::{Database, sync_path};
pub use folder::Folder;
pub use migrate::open_current;
pub use transaction::{Transaction, View};
pub use writer::{Shared, Upkeep, Writer};
