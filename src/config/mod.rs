//! The user's files: reading them, keeping the last good version of each, and noticing changes.
//! What a file means is its owner's business, and so the owner supplies the parser.

mod diagnostic;
mod file;
mod folder;
mod last_good;
mod list;
mod patch;
mod save;
mod triage;
mod watch;

pub use diagnostic::{Diagnostic, Place, closest};
pub use file::File;
pub use folder::{Folder, Part};
pub use list::one_or_many;
pub use patch::patch;
pub use save::save;
pub use watch::Changes;
