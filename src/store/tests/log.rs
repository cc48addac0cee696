use std::{fs, thread, time::Duration};

use futures_util::future::join_all;

use super::*;

async fn wait_until_empty(store: &Store) {
    let emptied = async {
        while store.oldest() < store.head() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), emptied).await.unwrap();
}

#[tokio::test]
async fn concurrent_appends_of_one_id_store_it_once() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let results = join_all((0..300).map(|n| append(&store, vec![record(&format!("e{}", n % 100), 0)]))).await;
    let new = results.iter().filter(|result| matches!(result.as_deref(), Ok([Appended::New(_)]))).count();
    let known =
        results.iter().filter(|result| matches!(result.as_deref(), Ok([Appended::Repeat(_)]))).count();
    assert_eq!((new, known, store.head()), (100, 200, 100));
}

#[tokio::test]
async fn pages_are_capped_in_bytes_and_an_append_may_exceed_the_queue() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let records: Vec<_> = (0..10).map(|n| sized(&n.to_string(), 300_000)).collect();
    append(&store, records.clone()).await.unwrap();
    let page = store.read(0, 1000, |_| true).await.unwrap();
    assert_eq!((page.entries.len(), page.through, page.more), (4, 4, true));
    assert!(everything(&store).await.into_iter().map(|entry| entry.record).eq(records));
}

#[tokio::test]
async fn a_filter_that_matches_nothing_scans_a_bounded_stretch() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    append(&store, (0..2100).map(|n| record(&n.to_string(), 0)).collect()).await.unwrap();
    let page = store.read(0, 10, |_| false).await.unwrap();
    assert_eq!(page, Page { gap: None, entries: vec![], through: 2048, more: true });
}

#[tokio::test]
async fn only_old_entries_need_the_blocking_pool() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    append(&store, (0..12).map(|n| sized(&n.to_string(), 100_000)).collect()).await.unwrap();
    let here = thread::current().id();
    let kept_here =
        async |after| store.read(after, 1, move |_| thread::current().id() == here).await.unwrap();
    assert_eq!(kept_here(11).await.entries.len(), 1);
    assert_eq!(kept_here(0).await.entries.len(), 0);
}

#[tokio::test]
async fn watchers_wake_for_new_entries_only() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let mut head = store.watch_head();
    append(&store, vec![record("a", 0)]).await.unwrap();
    assert!(head.has_changed().unwrap());
    assert_eq!(*head.borrow_and_update(), 1);
    append(&store, vec![record("a", 0)]).await.unwrap();
    store.set_cursor("mqtt", 1).await.unwrap();
    assert!(!head.has_changed().unwrap());
}

#[tokio::test]
async fn a_repeat_and_an_unmoved_cursor_write_nothing() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let mut files = Vec::new();
    for _ in 0..2 {
        append(&store, vec![record("a", 0)]).await.unwrap();
        store.set_cursor("mqtt", 1).await.unwrap();
        files.push(fs::read(dir.path().join("sled/db")).unwrap());
    }
    assert!(files[0] == files[1]);
}

#[tokio::test]
async fn the_byte_limit_drops_the_oldest() {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::open(dir.path(), Retention { bytes: 35_000, ..Retention::default() }).unwrap();
    for n in 1..=5 {
        append(&store, vec![sized(&n.to_string(), 10_000)]).await.unwrap();
    }
    let (gap, entries) = read_to_head(&store, 1, 10, |_| true).await;
    assert_eq!((gap, entries.len()), (Some(Gap { after: 1, resumes_after: 2 }), 3));
}

#[tokio::test]
async fn an_idle_log_expires_and_seq_goes_on() {
    let dir = tempfile::tempdir().unwrap();
    let retention = Retention { age: Duration::from_millis(50), ..Retention::default() };
    let store = Store::open(dir.path(), retention).unwrap();
    append(&store, (0..1100).map(|n| record(&n.to_string(), 0)).collect()).await.unwrap();
    wait_until_empty(&store).await;
    assert_eq!(store.latest("0").await, Ok(None));
    store.close().await;

    let store = open(dir.path());
    append(&store, vec![record("0", 0)]).await.unwrap();
    let (gap, entries) = read_to_head(&store, 0, 10, |_| true).await;
    assert_eq!(gap, Some(Gap { after: 0, resumes_after: 1100 }));
    assert_eq!(entries, [Entry { seq: 1101, record: record("0", 0) }]);
}

#[tokio::test]
async fn age_adds_up_across_restarts() {
    let dir = tempfile::tempdir().unwrap();
    let age = Duration::from_millis(400);
    let store = open(dir.path());
    append(&store, vec![record("old", 0)]).await.unwrap();
    // The passing of time is what is under test.
    tokio::time::sleep(age).await;
    store.close().await;

    let store = Store::open(dir.path(), Retention { age, ..Retention::default() }).unwrap();
    store.set_cursor("any commit", 0).await.unwrap();
    assert_eq!(store.oldest(), 1);
}

#[tokio::test]
async fn dates_from_a_wrong_clock_expire_nothing() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    for date in ["1970-01-01T00:00:00Z", "2026-01-01T00:00:00Z", "2099-01-01T00:00:00Z"] {
        append(&store, vec![Record { accepted_at: date.parse().unwrap(), ..record(date, 0) }]).await.unwrap();
    }
    store.close().await;
    assert_eq!(everything(&open(dir.path())).await.len(), 3);
}

#[tokio::test]
async fn a_job_too_large_for_the_disk_fails_alone() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let (huge, small) =
        tokio::join!(store.writer.commit(usize::MAX, |_| Ok(())), append(&store, vec![record("a", 0)]));
    assert!(huge.unwrap_err().to_string().contains("no room"));
    assert!(small.is_ok() && store.is_writable());
    append(&store, vec![record("b", 0)]).await.unwrap();
}
