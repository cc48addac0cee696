use super::*;

fn arrival(id: &str, subject: Option<&str>, waiting: Waiting) -> Arrival {
    Arrival { record: Record { subject: subject.map(Into::into), ..record(id, 0) }, waiting, replaces: None }
}

fn translated(id: &str, prose: &str) -> Record {
    Record { prose: Some(prose.into()), ..record(id, 0) }
}

async fn told(store: &Store) -> Vec<String> {
    let page = store.read(0, 100, |_| true).await.unwrap();
    page.entries.iter().map(|entry| format!("{}{}", entry.record.id, entry.record.revision)).collect()
}

#[tokio::test]
async fn others_pass_a_held_event_unless_they_are_about_its_subject_or_replace_it() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let arrivals = vec![
        arrival("a", Some("door"), Waiting::Held),
        arrival("b", None, Waiting::Held),
        arrival("c", Some("gate"), Waiting::No),
        arrival("d", Some("door"), Waiting::Held),
        Arrival { replaces: Some("b".into()), ..arrival("e", None, Waiting::Told) },
    ];
    store.append(arrivals, |_, _| true).await.unwrap();
    drop(store);

    let store = open(dir.path());
    assert_eq!(told(&store).await, ["c0", "a0", "b0", "e0"]);
    assert_eq!(store.awaiting().await.unwrap(), ["a", "b", "d", "e"]);
    assert!(store.latest("d").await.unwrap().unwrap().is_held());
    assert_eq!(store.append(vec![record("d", 0)], |_, _| false).await.unwrap(), [Appended::Conflict]);
}

#[tokio::test]
async fn retelling_releases_once_and_then_revises_only_what_changed() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    store.append(vec![arrival("a", Some("door"), Waiting::Held)], |_, _| true).await.unwrap();
    for (prose, is_final) in [("pending", false), ("pending", false), ("done", true)] {
        assert_eq!(store.inbox().awaiting, 1);
        store.retell(translated("a", prose), is_final).await.unwrap();
    }
    store.append(vec![arrival("b", Some("door"), Waiting::No)], |_, _| true).await.unwrap();
    assert_eq!(told(&store).await, ["a0", "a1", "b0"]);
    assert_eq!(store.latest("a").await.unwrap().unwrap().record.prose.unwrap(), "done");
    assert_eq!((store.awaiting().await.unwrap().len(), store.inbox().awaiting), (0, 0));
}
