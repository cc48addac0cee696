//! Random histories, checked against a log kept in a `Vec`.

use std::collections::HashMap;

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::*;

#[derive(Debug, Clone)]
enum Step {
    /// Each record's id, revision and size.
    Append(Vec<(usize, u32, usize)>),
    Read {
        after: u64,
        limit: usize,
        critical_only: bool,
    },
    SetCursor(usize, u64),
    Reopen,
}

const NAMES: usize = 8;

/// The later names differ only past the length that keys keep in plain.
fn name(number: usize) -> String {
    format!("{}{number}", "n".repeat(number * 40))
}

fn step() -> impl Strategy<Value = Step> {
    let size = select(vec![0, 10, 100, 3900, 4096, 9000, 400_000]);
    prop_oneof![
        5 => vec((0..NAMES, 0..3u32, size), 0..6).prop_map(Step::Append),
        4 => (0..30u64, 1..5usize, any::<bool>())
            .prop_map(|(after, limit, critical_only)| Step::Read { after, limit, critical_only }),
        1 => (0..NAMES, 0..3u64).prop_map(|(name, seq)| Step::SetCursor(name, seq)),
        1 => Just(Step::Reopen),
    ]
}

#[derive(Default)]
struct Model {
    kept: Vec<Entry>,
    head: u64,
    cursors: HashMap<usize, u64>,
}

impl Model {
    fn latest(&self, id: &str) -> Option<Entry> {
        self.kept.iter().rfind(|entry| entry.record.id == id).cloned()
    }

    fn append(&mut self, record: Record) -> Appended {
        if let Some(known) = self.latest(&record.id).filter(|known| known.record.revision >= record.revision)
        {
            return Appended::Repeat(known);
        }
        self.head += 1;
        self.kept.push(Entry { seq: self.head, record: record.clone() });
        Appended::New(Entry { seq: self.head, record })
    }

    fn oldest(&self) -> u64 {
        self.head - self.kept.len() as u64
    }
}

async fn check(events: usize, steps: Vec<Step>) {
    let dir = tempfile::tempdir().unwrap();
    let retention = Retention { events: events as u64, ..Retention::default() };
    let mut store = Store::open(dir.path(), retention).unwrap();
    let mut model = Model::default();
    for step in steps {
        match step {
            Step::Append(records) => {
                let records = records.into_iter().map(|(id, revision, size)| {
                    let severity = [Severity::Info, Severity::Warning, Severity::Critical][id % 3];
                    Record { revision, severity, ..sized(&name(id), size) }
                });
                let expected: Vec<_> = records.clone().map(|record| model.append(record)).collect();
                model.kept.drain(..model.kept.len().saturating_sub(events));
                assert!(append(&store, records.collect()).await == Ok(expected));
            }
            Step::Read { after, limit, critical_only } => {
                let wanted = move |severity| !critical_only || severity == Severity::Critical;
                let (gap, entries) = read_to_head(&store, after, limit, move |it| wanted(it.severity)).await;
                let expected = model.kept.iter().filter(|it| it.seq > after && wanted(it.record.severity));
                assert!(entries.iter().eq(expected));
                let overtaken = (after < model.oldest()).then_some(model.oldest());
                let resumes_after = overtaken.or((after > model.head).then_some(model.head));
                assert_eq!(gap, resumes_after.map(|resumes_after| Gap { after, resumes_after }));
            }
            Step::SetCursor(cursor, seq) => {
                model.cursors.insert(cursor, seq);
                store.set_cursor(&name(cursor), seq).await.unwrap();
            }
            Step::Reopen => {
                store.close().await;
                store = Store::open(dir.path(), retention).unwrap();
            }
        }
        assert_eq!((store.oldest(), store.head()), (model.oldest(), model.head));
        for number in 0..NAMES {
            assert!(store.latest(&name(number)).await == Ok(model.latest(&name(number))));
            assert_eq!(store.cursor(&name(number)).await, Ok(model.cursors.get(&number).copied()));
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 24, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn the_store_agrees_with_a_simple_model(events in 1..16usize, steps in vec(step(), 1..30)) {
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(check(events, steps));
    }
}
