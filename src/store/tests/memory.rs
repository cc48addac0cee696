use super::*;

const BY_MODEL: bool = false;

fn entry(id: u8, is_correction: bool) -> (TranslationId, Remembered) {
    let text = "x".repeat(5000);
    let original =
        Original { text: text.clone(), source_locale: "en".into(), locale: "uk".into(), numbers: vec![] };
    let knowledge = match is_correction {
        true => Knowledge::Corrected { text },
        false => Knowledge::Translated { text, key: [0; 32], model: "m".into() },
    };
    ([id; 32], Remembered { original, knowledge, updated_at: 0 })
}

#[tokio::test]
async fn the_oldest_of_a_models_entries_make_room_and_corrections_never_do() {
    let dir = tempfile::tempdir().unwrap();
    let store = open(dir.path());
    let size = entry(0, true).1.approximate_bytes() as u64;
    let limits = MemoryLimits { model_bytes: 2 * size, correction_bytes: size };
    store.remember(vec![entry(1, BY_MODEL), entry(2, BY_MODEL)], limits).await.unwrap();
    store.remember(vec![entry(1, true)], limits).await.unwrap().unwrap();
    for id in [1, 9, 3, 4] {
        let held = store.remember(vec![entry(id, BY_MODEL)], limits).await.unwrap().unwrap();
        assert_eq!(held[0].is_correction(), id == 1);
    }
    assert_eq!(
        store.translations(None).await.unwrap(),
        [entry(1, true), entry(3, BY_MODEL), entry(4, BY_MODEL)]
    );
    assert_eq!(store.newest_translations(9).await.unwrap(), [[4; 32], [3; 32]]);

    assert_eq!(store.remember(vec![entry(5, true)], limits).await.unwrap(), None);
    assert!(store.forget([1; 32]).await.unwrap());
    assert!(store.remember(vec![entry(5, true)], limits).await.unwrap().is_some());
}
