//! Every key in the database. The first byte names its space; a new kind of data takes a new letter.
//! The space `+` belongs to [`super::disk`], for the further parts of long values.

use sha2::{Digest, Sha256};

pub const FORMAT: &[u8] = b"mformat";
pub const STORE_ID: &[u8] = b"mid";
pub const LOG_BOUNDS: &[u8] = b"mlog";
pub const LOG_HOLES: &[u8] = b"mholes";

/// Longer names are cut and hashed, to keep sled's pages small.
const LONGEST_PLAIN_NAME: usize = 128;

pub fn record(seq: u64) -> Vec<u8> {
    [b"r".as_slice(), &seq.to_be_bytes()].concat()
}

pub fn event_id(id: &str) -> Vec<u8> {
    named(b"i", id.as_bytes())
}

pub fn cursor(name: &str) -> Vec<u8> {
    named(b"c", name.as_bytes())
}

fn named(space: &[u8], name: &[u8]) -> Vec<u8> {
    if name.len() <= LONGEST_PLAIN_NAME {
        [space, name].concat()
    } else {
        [space, &name[..LONGEST_PLAIN_NAME], &Sha256::digest(name)].concat()
    }
}
