use std::{fs, os::unix::fs::PermissionsExt};

use super::*;

#[tokio::test]
async fn a_new_folder_is_private_and_its_id_lasts() {
    let parent = tempfile::tempdir().unwrap();
    let dir = parent.path().join("new/data");
    let id = open(&dir).id().to_owned();
    assert_eq!(open(&dir).id(), id);
    assert_ne!(open(&parent.path().join("other")).id(), id);
    for folder in [dir.join("sled"), dir] {
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[tokio::test]
async fn a_store_has_one_owner_until_it_is_closed() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let second = Store::open(dir.path(), Retention::default()).err();
    assert_eq!(second, Some(StoreError::Locked { dir: dir.path().into() }));

    store.clone().close().await;
    assert!(!store.is_writable());
    assert_eq!(append(&store, vec![record("a", 0)]).await, Err(StoreError::Closed));
    assert_eq!(store.latest("a").await, Err(StoreError::Closed));
    assert_eq!(open(dir.path()).head(), 0);
}

/// What the fixture was given, in order. It kept four.
fn format_1_records() -> Vec<Record> {
    vec![
        record("trimmed", 0),
        record("revised", 0),
        Record { severity: Severity::Info, subject: None, said: vec![], ..record(&"long id ".repeat(20), 0) },
        Record { severity: Severity::Critical, ..sized("in two parts", 5000) },
        record("revised", 1),
    ]
}

/// The fixture is a data folder as format 1 wrote it. Never make it anew: add one for each later format.
#[tokio::test]
async fn a_format_1_store_opens_whole() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store-v1");
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("sled")).unwrap();
    for file in ["format-version", "sled/conf", "sled/db"] {
        fs::copy(fixture.join(file), dir.path().join(file)).unwrap();
    }
    let store = open(dir.path());
    assert_eq!(store.id(), "15c8a2cc35f536f80030321694a71f0a");
    let kept: Vec<_> =
        (1..).zip(format_1_records()).skip(1).map(|(seq, record)| Entry { seq, record }).collect();
    assert_eq!(everything(&store).await, kept);
    for entry in &kept[1..] {
        assert_eq!(store.latest(&entry.record.id).await.unwrap().as_ref(), Some(entry));
    }
    assert_eq!(store.cursor("mqtt").await, Ok(Some(3)));
    let appended = append(&store, vec![record("trimmed", 0)]).await.unwrap();
    assert_eq!(appended, [Appended::New(Entry { seq: 6, record: record("trimmed", 0) })]);
}
