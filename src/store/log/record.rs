//! What the log keeps of an event, and its bytes on disk.

use serde::{Deserialize, Serialize};

use crate::{model::Severity, store::StoreError};

/// One revision of an event, with what was said about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub id: String,
    pub revision: u32,
    pub key: String,
    pub severity: Severity,
    pub subject: Option<String>,
    pub accepted_at: jiff::Timestamp,
    /// JSON.
    pub event: String,
    pub said: Vec<Said>,
    /// The free text's translations, as JSON that the store does not read.
    pub prose: Option<String>,
}

/// A narration as it was said to one kind of reader.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Said {
    /// The reader's identity, opaque to the store.
    pub reader: String,
    pub locale: String,
    /// JSON.
    pub narration: String,
}

/// A record and its place in the log. The first `seq` is 1, and an event that is held in the inbox has 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub seq: u64,
    pub record: Record,
}

impl Entry {
    pub(super) fn held(record: Record) -> Self {
        Self { seq: 0, record }
    }

    pub fn is_held(&self) -> bool {
        self.seq == 0
    }
}

/// What a filter sees of a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Heading<'a> {
    pub key: &'a str,
    pub severity: Severity,
    pub subject: Option<&'a str>,
}

/// The start of a stored record: enough to filter or trim it. Field order is the format.
#[derive(Serialize, Deserialize)]
pub struct Front<'a> {
    key: &'a str,
    #[serde(with = "StoredSeverity")]
    severity: Severity,
    subject: Option<&'a str>,
    pub id: &'a str,
    /// The log's own clock, in milliseconds.
    pub stored_at: u64,
}

#[derive(Serialize, Deserialize)]
struct Rest<'a> {
    revision: u32,
    accepted_at_nanoseconds: i128,
    event: &'a str,
    said: Vec<(&'a str, &'a str, &'a str)>,
}

/// Keeps the stored numbers apart from the model's order and spelling.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Severity")]
pub enum StoredSeverity {
    Info,
    Warning,
    Critical,
}

impl<'a> Front<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, StoreError> {
        Ok(postcard::from_bytes(bytes)?)
    }

    pub fn heading(&self) -> Heading<'a> {
        Heading { key: self.key, severity: self.severity, subject: self.subject }
    }
}

impl Record {
    pub(super) fn encode(&self, stored_at: u64) -> Result<Vec<u8>, StoreError> {
        let Self { id, revision, key, severity, subject, accepted_at, event, said, prose } = self;
        let front = Front { key, severity: *severity, subject: subject.as_deref(), id, stored_at };
        let said = said.iter().map(|said| (&*said.reader, &*said.locale, &*said.narration)).collect();
        let rest =
            Rest { revision: *revision, accepted_at_nanoseconds: accepted_at.as_nanosecond(), event, said };
        let mut bytes = postcard::to_extend(&(front, rest), Vec::with_capacity(self.approximate_bytes()))?;
        // Most records have none, and it is all that is left of the rest.
        bytes.extend(prose.iter().flat_map(|prose| prose.bytes()));
        Ok(bytes)
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        let ((front, rest), prose): ((Front<'_>, Rest<'_>), _) = postcard::take_from_bytes(bytes)?;
        let prose = str::from_utf8(prose).map_err(|error| StoreError::Damaged(error.to_string()))?;
        let said = rest.said.into_iter().map(|(reader, locale, narration)| Said {
            reader: reader.into(),
            locale: locale.into(),
            narration: narration.into(),
        });
        Ok(Self {
            id: front.id.into(),
            revision: rest.revision,
            key: front.key.into(),
            severity: front.severity,
            subject: front.subject.map(Into::into),
            accepted_at: jiff::Timestamp::from_nanosecond(rest.accepted_at_nanoseconds)
                .map_err(|error| StoreError::Damaged(error.to_string()))?,
            event: rest.event.into(),
            said: said.collect(),
            prose: (!prose.is_empty()).then(|| prose.into()),
        })
    }

    /// With the narrations, which can be many times the event.
    pub fn approximate_bytes(&self) -> usize {
        let said: usize = self.said.iter().map(|said| said.reader.len() + said.narration.len() + 16).sum();
        self.id.len()
            + self.key.len()
            + self.subject.as_ref().map_or(0, String::len)
            + self.event.len()
            + said
            + self.prose.as_ref().map_or(0, String::len)
            + 32
    }
}
