//! A database that has lost its newest commits.

use std::{fs, ops::RangeInclusive};

use super::*;

async fn append_numbered(store: &Store, numbers: RangeInclusive<u64>) {
    append(store, numbers.map(|number| record(&number.to_string(), 0)).collect()).await.unwrap();
}

/// Leaves a closed store that had `lost` events after `kept`.
async fn roll_back(dir: &Path, kept: u64, lost: u64) {
    let (store, file) = (open(dir), dir.join("sled/db"));
    append_numbered(&store, 1..=kept).await;
    let early = fs::read(&file).unwrap();
    append_numbered(&store, kept + 1..=kept + lost).await;
    store.close().await;
    fs::write(file, early).unwrap();
}

async fn page(store: &Store, after: u64) -> (Option<u64>, Vec<u64>, bool) {
    let page = store.read(after, 100, |_| true).await.unwrap();
    (page.gap.map(|gap| gap.resumes_after), page.entries.iter().map(|entry| entry.seq).collect(), page.more)
}

#[tokio::test]
async fn what_is_left_is_kept_and_the_rest_is_a_gap_until_retention_passes_it() {
    let dir = tempfile::tempdir().unwrap();
    roll_back(dir.path(), 2, 3).await;
    let store = open(dir.path());
    assert_eq!(page(&store, 2).await, (Some(5), vec![], false));
    append_numbered(&store, 6..=6).await;
    store.close().await;

    let store = Store::open(dir.path(), Retention { events: 6, ..Retention::default() }).unwrap();
    assert_eq!(page(&store, 0).await, (None, vec![1, 2], true));
    assert_eq!(page(&store, 4).await, (Some(5), vec![6], false));
    assert_eq!(page(&store, 5).await, (None, vec![6], false));
    append_numbered(&store, 7..=8).await;
    assert_eq!(page(&store, 0).await, (Some(5), vec![6, 7, 8], false));
}

#[tokio::test]
async fn a_log_that_lost_everything_goes_on() {
    let dir = tempfile::tempdir().unwrap();
    roll_back(dir.path(), 0, 3).await;
    let store = open(dir.path());
    append_numbered(&store, 4..=4).await;
    assert_eq!(page(&store, 0).await, (Some(3), vec![4], false));
}

#[tokio::test]
async fn after_a_crash_the_log_resumes_above_all_that_was_reserved() {
    let dir = tempfile::tempdir().unwrap();
    let [database, mark] = ["sled/db", "high-water"].map(|name| dir.path().join(name));
    let store = open(dir.path());
    append_numbered(&store, 1..=1).await;
    let (early, first_block) = (fs::read(&database).unwrap(), fs::read(&mark).unwrap());
    append_numbered(&store, 2..=1000).await;
    assert_eq!(fs::read(&mark).unwrap(), first_block, "a commit within the block wrote the mark");
    append_numbered(&store, 1001..=1100).await;
    let unclosed = fs::read(&mark).unwrap();
    store.close().await;
    fs::write(database, early).unwrap();
    fs::write(mark, unclosed).unwrap();
    assert_eq!(page(&open(dir.path()), 1100).await, (Some(1100 + 1024), vec![], false));
}

#[tokio::test]
async fn a_damaged_mark_is_not_believed() {
    let dir = tempfile::tempdir().unwrap();
    roll_back(dir.path(), 2, 0).await;
    let mark = dir.path().join("high-water");
    fs::write(&mark, fs::read_to_string(&mark).unwrap().replace("002 ", "802 ")).unwrap();
    assert_eq!(open(dir.path()).head(), 2);
}
