use super::*;

fn delivery(fate: &str) -> Delivery {
    let told = Some(Told { tag: 300, severity: Severity::Critical, wording: 1 });
    Delivery {
        person: "a".into(),
        target: "t".into(),
        revision: 0,
        fate: fate.into(),
        detail: None,
        at: 2,
        told,
    }
}

#[tokio::test]
async fn a_delivery_replaces_its_earlier_state_and_leaves_the_log_with_its_event() {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::open(dir.path(), Retention { events: 2, ..Retention::default() }).unwrap();
    let save = async |fate| store.save_outbox("t", &fate, vec![("x".into(), delivery(fate))]).await.unwrap();
    append(&store, vec![record("x", 0), record("x2", 0)]).await.unwrap();
    store.save_outbox("t", &"", vec![("x2".into(), delivery("other"))]).await.unwrap();
    save("held").await;
    save("sent").await;
    assert_eq!(store.deliveries("x").await.unwrap(), [delivery("sent")]);

    append(&store, vec![record("y", 0)]).await.unwrap();
    save("late").await;
    assert_eq!(store.deliveries("x").await.unwrap(), []);
    assert_eq!(store.deliveries("x2").await.unwrap(), [delivery("other")]);
    assert_eq!(store.outboxes::<String>().await.unwrap(), ["late"]);
}

#[test]
fn a_delivery_of_format_1_is_read_whole() {
    let stored = b"\x01a\x01t\x00\x04sent\x00\x04\x01\xac\x02\x02\x01";
    assert_eq!(postcard::from_bytes::<Delivery>(stored).unwrap(), delivery("sent"));
}
