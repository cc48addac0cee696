//! Cursors over the log: history, and feeds that wait for what comes next.

use std::sync::Arc;

use tokio::sync::watch;

use super::Narrator;
use crate::{
    model::{KeyPattern, Problem, Severity},
    store::{Entry, Heading, Page, Store, StoreError},
};

pub(super) const PAGE_BYTES: usize = 4 << 20;
const FEED_PAGE: usize = 256;

/// Which entries a reader wants. An empty list allows all.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub keys: Vec<KeyPattern>,
    pub severities: Vec<Severity>,
    pub subjects: Vec<String>,
}

impl Filter {
    fn keeps(&self, heading: Heading<'_>) -> bool {
        fn allows<T>(wanted: &[T], matches: impl Fn(&T) -> bool) -> bool {
            wanted.is_empty() || wanted.iter().any(matches)
        }
        KeyPattern::any_allows(&self.keys, heading.key)
            && allows(&self.severities, |severity| *severity == heading.severity)
            && allows(&self.subjects, |subject| Some(subject.as_str()) == heading.subject)
    }
}

pub(super) async fn read(
    store: &Store,
    after: u64,
    limit: usize,
    filter: Arc<Filter>,
) -> Result<Page, Problem> {
    store.read(after, limit, move |heading| filter.keeps(heading)).await.map_err(unreadable)
}

fn unreadable(error: StoreError) -> Problem {
    tracing::error!(%error, "the event log cannot be read");
    Problem::StoreUnavailable
}

impl Narrator {
    /// Up to `limit` entries after a cursor, or from the oldest kept. A page of large events holds fewer.
    pub async fn history(&self, after: Option<u64>, limit: usize, filter: &Filter) -> Result<Page, Problem> {
        let filter = Arc::new(filter.clone());
        let mut page =
            read(&self.store, after.unwrap_or_else(|| self.store.oldest()), limit, filter.clone()).await?;
        page.gap = page.gap.filter(|_| after.is_some());
        let bytes =
            |entries: &[Entry]| entries.iter().map(|entry| entry.record.approximate_bytes()).sum::<usize>();
        while page.more && page.entries.len() < limit && bytes(&page.entries) < PAGE_BYTES {
            let next = read(&self.store, page.through, limit - page.entries.len(), filter.clone()).await?;
            if next.gap.is_some() {
                // The caller's next read reports it, in its place.
                break;
            }
            page.entries.extend(next.entries);
            (page.through, page.more) = (next.through, next.more);
        }
        Ok(page)
    }

    /// The latest revision of an event.
    pub async fn event(&self, id: &str) -> Result<Entry, Problem> {
        self.store.latest(id).await.map_err(unreadable)?.ok_or_else(|| Problem::event_not_found(id))
    }

    /// Everything after a cursor, or from now on.
    pub fn feed(&self, after: Option<u64>, filter: Filter) -> Feed {
        let store = self.store.clone();
        Feed {
            head: store.watch_head(),
            after: after.unwrap_or_else(|| store.head()),
            filter: Arc::new(filter),
            store,
        }
    }
}

/// A cursor that holds no events, so a slow reader costs nothing and catches up from the log.
pub struct Feed {
    store: Store,
    head: watch::Receiver<u64>,
    after: u64,
    filter: Arc<Filter>,
}

impl Feed {
    /// Waits for entries or a gap. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<Page, Problem> {
        loop {
            let after = self.after;
            self.head.wait_for(|head| *head != after).await.map_err(|_| Problem::StoreUnavailable)?;
            let page = read(&self.store, after, FEED_PAGE, self.filter.clone()).await?;
            self.after = page.through;
            if page.gap.is_some() || !page.entries.is_empty() {
                return Ok(page);
            }
        }
    }

    /// The `seq` that everything so far has been read through.
    pub fn position(&self) -> u64 {
        self.after
    }
}
