//! The outbox's timing, on a clock that the test moves.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use jiff::{Timestamp, tz::TimeZone};
use proptest::{prelude::*, test_runner::RngSeed};
use tokio::time::Instant;

use super::{
    Fate, Household, Person,
    household::Target,
    outbox::{CEILING, Item, LATECOMERS, MOST_HELD, Outbox, WINDOW},
    round::Saved,
};
use crate::{
    catalog::{Catalog, Occasion},
    config::{File, Folder},
    model::{Locale, Severity, Severity::*},
    narrate::{Instance, Now},
    store::Told,
};

const PHONE: &str = "notify: notify.phone\nquiet_hours: 22:00-07:00\ntime_zone: Europe/Kyiv";
const SPEAKER: &str = "speak: { tts: a, player: b }\nquiet_hours: 22:00-07:00\ntime_zone: Europe/Kyiv";
const NOON: &str = "2027-01-06T12:00+02:00";
const HOUR: Duration = Duration::from_secs(3600);

fn instance() -> Instance {
    let language = Locale::english();
    let (fallback_language, languages) = (language.clone(), Vec::new());
    Instance { language, fallback_language, languages, time_zone: TimeZone::UTC, units: Default::default() }
}

struct Scene {
    outbox: Outbox,
    target: Arc<Target>,
    now: Now,
    count: u64,
}

impl Scene {
    fn new(file: &'static str, time: &str) -> Self {
        let roster = Person::parse_all(&[File::new("a.yaml", file)]).0;
        let target = Household::new(&roster, &instance(), 0).targets.pop_first().unwrap().1;
        let now = Now { date: time.parse().unwrap(), tick: Instant::now() };
        Self { outbox: Outbox::default(), target, now, count: 0 }
    }

    /// Ids count from 1. Each has its own topic and tag, unless `change` says otherwise.
    fn add_with(&mut self, severity: Severity, change: impl FnOnce(&mut Item)) {
        self.count += 1;
        let mut item = Item {
            id: self.count.to_string(),
            revision: 0,
            people: vec!["a".into()],
            at: self.now.date.as_second(),
            topic: self.count,
            told: Told { tag: self.count, severity, wording: 0 },
            is_update: false,
            hold: None,
            others: 0,
            failures: 0,
            went_unanswered: false,
        };
        change(&mut item);
        self.outbox.add(item, self.now);
    }

    fn add(&mut self, severity: Severity, count: usize) {
        (0..count).for_each(|_| self.add_with(severity, |_| {}));
    }

    fn pass(&mut self, time: Duration) {
        self.now = Now { date: self.now.date + time, tick: self.now.tick + time };
    }

    fn due(&mut self) -> Option<Vec<usize>> {
        self.outbox.settle(&self.target, self.now);
        self.outbox.due(&self.target, self.now)
    }

    fn send(&mut self) -> Option<Vec<Item>> {
        let places = self.due()?;
        let items = places.iter().map(|&at| self.outbox.items[at].clone()).collect();
        self.outbox.finish(
            &places.into_iter().map(|at| (at, Fate::Sent)).collect::<Vec<_>>(),
            None,
            self.now,
        );
        Some(items)
    }

    /// All that is due, with `+` between the ids of one parcel.
    fn sent(&mut self) -> String {
        let ids = |items: Vec<Item>| items.into_iter().map(|item| item.id).collect::<Vec<_>>().join("+");
        std::iter::from_fn(|| self.send().map(ids)).collect::<Vec<_>>().join(" ")
    }

    fn fail(&mut self) -> bool {
        self.due().map(|places| self.outbox.fail(&places, Fate::Refused, "", self.now)).is_some()
    }

    fn fate(&self, id: u64) -> Fate {
        Fate::of_code(&self.outbox.notes.deliveries[&(id.to_string(), 0, "a".into())].fate).unwrap()
    }
}

#[test]
fn quiet_hours_keep_the_latest_of_each_topic_for_their_end_in_the_persons_zone() {
    let mut scene = Scene::new(PHONE, "2027-01-06T22:00+02:00");
    scene.add(Warning, 2);
    scene.add_with(Warning, |item| item.topic = 1);
    scene.add(Critical, 1);
    assert_eq!(scene.sent(), "4");
    assert_eq!([1, 2].map(|id| scene.fate(id)), [Fate::Superseded, Fate::HeldForQuiet]);
    scene.pass(9 * HOUR - Duration::from_secs(1));
    assert_eq!(scene.sent(), "");
    scene.pass(Duration::from_secs(1));
    assert_eq!(scene.sent(), "2+3");
}

#[test]
fn a_flood_becomes_one_notice_and_hides_no_alarm() {
    let mut scene = Scene::new(PHONE, NOON);
    scene.add(Info, 13);
    scene.add(Critical, 1);
    assert_eq!(scene.sent(), "14 1 2 3 4 5 6 7 8 9 10");
    assert_eq!(scene.outbox.next_deadline(scene.now), Some(scene.now.tick + WINDOW));
    scene.pass(WINDOW / 2);
    scene.add(Info, 1);
    assert_eq!(scene.sent(), "");
    scene.pass(WINDOW / 2);
    assert_eq!(scene.sent(), "11+12+13+15");
    assert_eq!(scene.outbox.next_deadline(scene.now), None);
}

#[test]
fn after_an_outage_alarms_go_singly_and_the_rest_as_one() {
    let mut scene = Scene::new(PHONE, NOON);
    scene.add(Info, 2);
    scene.add(Critical, 2);
    scene.pass(HOUR);
    scene.add(Info, 1);
    assert_eq!(scene.sent(), "3 4 5");
    scene.pass(LATECOMERS);
    assert_eq!(scene.sent(), "1+2");
}

#[test]
fn a_speaker_drops_what_is_old_or_would_wake_someone() {
    let mut scene = Scene::new(SPEAKER, "2027-01-06T21:54+02:00");
    scene.add(Critical, 1);
    scene.pass(Duration::from_secs(350));
    scene.add(Info, 1);
    scene.add(Critical, 1);
    scene.pass(Duration::from_secs(10));
    assert_eq!(scene.sent(), "3");
    assert_eq!([1, 2].map(|id| scene.fate(id)), [Fate::TooLate, Fate::Hushed]);
}

#[test]
fn an_update_follows_its_original_or_takes_its_place_in_a_digest() {
    let update = |item: &mut Item| (item.is_update, item.told.tag) = (true, 1);
    let mut scene = Scene::new(PHONE, NOON);
    scene.add(Info, 1);
    scene.add_with(Info, update);
    scene.add_with(Info, update);
    assert!(scene.fail());
    assert_eq!(scene.sent(), "");
    scene.pass(Duration::from_secs(1));
    assert_eq!(scene.sent(), "1 3");

    let mut scene = Scene::new(PHONE, "2027-01-06T06:00+02:00");
    scene.add(Info, 1);
    scene.add_with(Info, update);
    assert_eq!(scene.sent(), "");
    scene.pass(HOUR);
    assert!(matches!(&scene.send().unwrap()[..], [Item { id, is_update: false, .. }] if id == "2"));
}

#[test]
fn what_replaces_a_held_event_is_the_latest_and_is_never_overwritten_by_it() {
    let mut scene = Scene::new(PHONE, "2027-01-06T06:00+02:00");
    scene.add(Warning, 3);
    assert_eq!(scene.sent(), "");
    scene.add_with(Critical, |item| item.told.tag = 3);
    scene.add_with(Warning, |item| (item.is_update, item.told.tag, item.topic) = (true, 1, 2));
    assert_eq!(scene.sent(), "4");
    assert_eq!(scene.outbox.notes.deliveries[&("2".into(), 0, "a".into())].told, None);
    scene.pass(HOUR);
    assert_eq!(scene.sent(), "5");
}

#[test]
fn updates_are_capped_and_a_failure_stays_the_reason() {
    let mut scene = Scene::new(PHONE, NOON);
    scene.add(Info, 1);
    assert!(scene.fail());
    scene.pass(HOUR);
    (0..2 * MOST_HELD).for_each(|_| scene.add_with(Info, |item| item.is_update = true));
    scene.due();
    assert_eq!((scene.fate(1), scene.outbox.items.len()), (Fate::Refused, 1 + MOST_HELD));
}

#[test]
fn retries_back_off_and_hold_up_no_news() {
    let mut scene = Scene::new(PHONE, NOON);
    scene.add(Critical, 1);
    let mut waits = Vec::new();
    while waits.len() < 8 && scene.fail() {
        assert_eq!(scene.due(), None);
        let wait = scene.outbox.next_deadline(scene.now).unwrap() - scene.now.tick;
        waits.push(wait.as_secs());
        scene.pass(wait);
    }
    assert_eq!(waits, [1, 2, 4, 8, 16, 32, 60, 60]);
    assert!(scene.fail());
    scene.add(Info, 1);
    assert_eq!(scene.sent(), "2 1");
}

#[test]
fn each_fate_has_its_message() {
    let catalog = Catalog::load(&Folder::at("/nonexistent")).0;
    let reader = instance().reader(&"uk".parse().unwrap());
    for fate in Fate::ALL {
        let descriptor = fate.descriptor().unwrap();
        let narration =
            catalog.render(Occasion::of(&descriptor, &descriptor.params(), &reader, Timestamp::now()));
        assert_eq!(narration.unwrap().fallback, None, "{fate:?}");
        assert!(
            include_str!("../../docs/people.md").contains(&format!("`{}`", fate.status_and_reason().1)),
            "{fate:?}"
        );
    }
}

#[test]
fn an_outbox_of_format_1_is_read_whole() {
    let stored = r#"{"key":"notify.phone a","cursor":7,"items":[{"id":"x","revision":0,"people":["a"],"at":1799000000,"topic":1,"told":{"tag":18446744073709551615,"severity":"Warning","wording":3},"is_update":false,"hold":"held.quiet_hours","others":2}],"absent_since":null}"#;
    assert_eq!(serde_json::to_string(&serde_json::from_str::<Saved>(stored).unwrap()).unwrap(), stored);
}

#[derive(Clone, Debug)]
enum Step {
    Add(Severity, usize),
    AddOld(usize),
    Pass(u64),
    Send,
    Fail,
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 60, failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_happens_each_event_is_told_or_counted_once_within_the_bounds(steps in prop::collection::vec(prop_oneof![
        (prop::sample::select(Severity::ALL), 1..60_usize).prop_map(|(severity, count)| Step::Add(severity, count)),
        (1..4_usize).prop_map(Step::AddOld),
        prop::sample::select(&[1, 20, 400, 20_000][..]).prop_map(Step::Pass),
        Just(Step::Send),
        Just(Step::Fail),
    ], 0..40)) {
        let mut scene = Scene::new(PHONE, NOON);
        let (mut told, mut parcels) = (0, BTreeMap::<bool, Vec<Instant>>::new());
        let ending = std::iter::repeat_n([Step::Pass(3600), Step::Send], 12).flatten();
        for step in steps.into_iter().chain(ending) {
            match step {
                Step::Add(severity, count) => scene.add(severity, count),
                Step::AddOld(count) => (0..count).for_each(|_| scene.add_with(Info, |item| item.at -= 1000)),
                Step::Pass(seconds) => scene.pass(Duration::from_secs(seconds)),
                Step::Fail => while scene.fail() {},
                Step::Send => while let Some(items) = scene.send() {
                    let is_critical = items[0].is_critical();
                    prop_assert!(items.iter().all(|item| item.is_critical() == is_critical));
                    prop_assert!(is_critical || !scene.target.seats[0].member.is_quiet(scene.now.date));
                    told += items.iter().map(|item| 1 + item.others).sum::<u64>();
                    let times = parcels.entry(is_critical).or_default();
                    times.push(scene.now.tick);
                    prop_assert!(times.iter().filter(|time| scene.now.tick < **time + WINDOW).count() <= CEILING);
                },
            }
            scene.due();
            prop_assert!(scene.outbox.items.len() <= 2 * (MOST_HELD + 2 * CEILING));
        }
        prop_assert_eq!(told, scene.count);
    }
}
