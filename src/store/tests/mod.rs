//! The store through its interface, on real files.

mod damage;
mod deliveries;
mod inbox;
mod log;
mod memory;
mod model;
mod opening;

use std::path::Path;

use super::*;
use crate::model::Severity;

fn record(id: &str, revision: u32) -> Record {
    Record {
        id: id.into(),
        revision,
        key: "home.door.opened".into(),
        severity: Severity::Warning,
        subject: Some("вхідні двері".into()),
        accepted_at: "2026-05-04T03:02:01.123456789Z".parse().unwrap(),
        event: format!(r#"{{"id":"{id}","params":{{"level":0.070}}}}"#),
        said: vec![Said {
            reader: "uk|UTC".into(),
            locale: "uk".into(),
            narration: r#"{"text":"Так"}"#.into(),
        }],
        prose: None,
    }
}

fn sized(id: &str, bytes: usize) -> Record {
    Record { event: "x".repeat(bytes), ..record(id, 0) }
}

fn open(dir: &Path) -> Store {
    Store::open(dir, Retention::default()).unwrap()
}

/// Takes any known id for a repeat.
async fn append(store: &Store, records: Vec<Record>) -> Result<Vec<Appended>, StoreError> {
    store.append(records, |_, _| true).await
}

/// Follows `more` to the head, and gives the first page's gap.
async fn read_to_head(
    store: &Store,
    mut after: u64,
    limit: usize,
    keep: impl Fn(Heading<'_>) -> bool + Send + Copy + 'static,
) -> (Option<Gap>, Vec<Entry>) {
    let (mut gap, mut entries) = (None, Vec::new());
    loop {
        let page = store.read(after, limit, keep).await.unwrap();
        assert!(page.entries.len() <= limit);
        gap = gap.or(page.gap);
        entries.extend(page.entries);
        after = page.through;
        if !page.more {
            assert_eq!(after, store.head());
            return (gap, entries);
        }
    }
}

async fn everything(store: &Store) -> Vec<Entry> {
    read_to_head(store, 0, 1000, |_| true).await.1
}
