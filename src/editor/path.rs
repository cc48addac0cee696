//! Which paths a request may name.

use std::path::{Path, PathBuf};

use super::PARTS;
use crate::model::{Problem, excerpt};

const LONGEST_BYTES: usize = 240;

/// Only a file that the service would read, and only within the folder, wherever links lead.
pub fn resolve(root: &Path, given: &str) -> Result<PathBuf, Problem> {
    let is_plain = |name: &str| {
        !name.is_empty() && !name.starts_with('.') && !name.contains(|c: char| c.is_control() || c == '\\')
    };
    let is_read = given.len() <= LONGEST_BYTES
        && given.split('/').all(is_plain)
        && PARTS.iter().any(|part| part.reads(given.as_ref()));
    let path = root.join(given);
    if is_read && stays_within(root, &path) {
        Ok(path)
    } else {
        Err(Problem::InvalidPath { path: excerpt(given) })
    }
}

fn stays_within(root: &Path, path: &Path) -> bool {
    // What does not exist yet is no link. One that leads nowhere exists, and cannot be resolved.
    let deepest =
        path.ancestors().take_while(|above| *above != root).find(|above| above.symlink_metadata().is_ok());
    deepest.is_none_or(|deepest| matches!((deepest.canonicalize(), root.canonicalize()), (Ok(real), Ok(root)) if real.starts_with(&root)))
}
