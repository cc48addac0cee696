//! Every key in the database. The first byte names its space; a new kind of data takes a new letter.
//! The space `+` belongs to [`super::disk`], for the further parts of long values.

use sha2::{Digest, Sha256};

pub const FORMAT: &[u8] = b"mformat";
pub const STORE_ID: &[u8] = b"mid";
pub const LOG_BOUNDS: &[u8] = b"mlog";
pub const LOG_HOLES: &[u8] = b"mholes";
pub const INBOX_STATE: &[u8] = b"minbox";
pub const MEMORY_TOTALS: &[u8] = b"mmemory";
pub const SPENDING: &[u8] = b"mspending";
pub const JOB_TOTALS: &[u8] = b"mjobs";

/// Spaces that are read in order.
pub const AWAITING: &[u8] = b"p";
pub const TRANSLATIONS: &[u8] = b"t";
pub const TRANSLATION_AGES: &[u8] = b"u";
pub const OPERATIONS: &[u8] = b"o";
pub const JOBS: &[u8] = b"w";
pub const RULE_STATES: &[u8] = b"q";
pub const OUTBOXES: &[u8] = b"b";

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

/// The space of one event's deliveries. No id holds a zero.
pub fn deliveries(id: &str) -> Vec<u8> {
    [named(b"d", id.as_bytes()), vec![0]].concat()
}

pub fn delivery(id: &str, person: &str, target: &str, revision: u32) -> Vec<u8> {
    [&deliveries(id), &Sha256::digest(format!("{person}/{target}/{revision}"))[..8]].concat()
}

pub fn outbox(target: &str) -> Vec<u8> {
    named(OUTBOXES, target.as_bytes())
}

pub fn rule_state(rule: &str, subject: &str) -> Vec<u8> {
    named(RULE_STATES, format!("{rule}\0{subject}").as_bytes())
}

pub fn kept(name: &str) -> Vec<u8> {
    named(b"k", name.as_bytes())
}

pub fn held(id: &str) -> Vec<u8> {
    named(b"h", id.as_bytes())
}

pub fn held_about(subject: &str) -> Vec<u8> {
    named(b"s", subject.as_bytes())
}

pub fn awaiting(id: &str) -> Vec<u8> {
    named(AWAITING, id.as_bytes())
}

pub fn translation(id: &[u8; 32]) -> Vec<u8> {
    named(TRANSLATIONS, id)
}

pub fn translation_age(serial: u64) -> Vec<u8> {
    named(TRANSLATION_AGES, &serial.to_be_bytes())
}

pub fn operation(id: &str) -> Vec<u8> {
    named(OPERATIONS, id.as_bytes())
}

pub fn job(serial: u64) -> Vec<u8> {
    named(JOBS, &serial.to_be_bytes())
}

fn named(space: &[u8], name: &[u8]) -> Vec<u8> {
    if name.len() <= LONGEST_PLAIN_NAME {
        [space, name].concat()
    } else {
        [space, &name[..LONGEST_PLAIN_NAME], &Sha256::digest(name)].concat()
    }
}
