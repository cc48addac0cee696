//! What waits for one target, and what may go now: quiet hours, lateness, floods and backoff. No I/O.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{Fate, household::Target};
use crate::{
    model::Severity,
    narrate::Now,
    store::{Delivery, Told},
};

pub const LATE_AFTER_SECONDS: i64 = 300;
/// How many are sent in a [`WINDOW`], in each lane.
pub const CEILING: usize = 10;
pub const WINDOW: Duration = Duration::from_secs(60);
/// For each lane. Further ones are only counted.
pub const MOST_HELD: usize = 100;
/// Old events from a broker or a sender that is back come one after another.
pub const LATECOMERS: Duration = Duration::from_secs(2);
const LONGEST_BACKOFF: Duration = Duration::from_secs(60);

/// An event on its way. Field names are the stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    pub revision: u32,
    /// It is told as the first reads it. Others share a speaker and a language with them.
    pub people: Vec<String>,
    /// Epoch seconds.
    pub at: i64,
    /// Of held items with the same one, the latest is kept.
    pub topic: u64,
    pub told: Told,
    pub is_update: bool,
    /// Why it waits for a digest.
    pub hold: Option<Fate>,
    /// How many that there was no room for are counted with it.
    pub others: u64,
    #[serde(skip)]
    pub failures: u32,
    #[serde(skip)]
    pub went_unanswered: bool,
}

/// Each has its own ceiling, so that no flood of chatter hides an alarm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Critical,
    Usual,
    Update,
}

type Lane = (Class, String);

impl Item {
    pub fn person(&self) -> &str {
        self.people.first().map_or("", String::as_str)
    }

    pub fn is_critical(&self) -> bool {
        self.class() == Class::Critical
    }

    pub fn is_late(&self, now: Timestamp) -> bool {
        now.as_second().saturating_sub(self.at) > LATE_AFTER_SECONDS
    }

    fn class(&self) -> Class {
        match self.told.severity {
            _ if self.is_update => Class::Update,
            Severity::Critical => Class::Critical,
            _ => Class::Usual,
        }
    }

    fn lane(&self) -> Lane {
        (self.class(), self.person().into())
    }
}

/// What has become of events since the last save, by id, revision and person.
#[derive(Default)]
pub struct Notes {
    pub target: String,
    pub deliveries: BTreeMap<(String, u32, String), Delivery>,
}

impl Notes {
    pub fn add(&mut self, id: &str, revision: u32, person: &str, fate: Fate, now: Now) -> &mut Delivery {
        let delivery = Delivery {
            person: person.into(),
            target: self.target.clone(),
            revision,
            fate: fate.code().into(),
            detail: None,
            at: now.date.as_second(),
            told: None,
        };
        self.deliveries.entry((id.into(), revision, person.into())).insert_entry(delivery).into_mut()
    }

    pub fn of_item(&mut self, item: &Item, fate: Fate, detail: Option<&str>, now: Now) {
        for person in &item.people {
            let delivery = self.add(&item.id, item.revision, person, fate, now);
            (delivery.detail, delivery.told) = (detail.map(Into::into), fate.informs().then_some(item.told));
        }
    }
}

#[derive(Default)]
pub struct Outbox {
    /// In the log's order.
    pub items: Vec<Item>,
    pub notes: Notes,
    /// When each of the latest was sent.
    sent: BTreeMap<Lane, VecDeque<Instant>>,
    /// Until when each digest takes more, in a flood or as old events come in.
    gathering: BTreeMap<Lane, Instant>,
    /// Only for what has failed: news is always tried at once.
    retry_at: Option<Instant>,
}

impl Outbox {
    pub fn add(&mut self, mut item: Item, now: Now) {
        // Sent after this one, they would take its place on the phone.
        let (tag, is_update) = (item.told.tag, item.is_update);
        for old in self.items.extract_if(.., |old| old.told.tag == tag && (old.is_update || !is_update)) {
            item.others += old.others;
            self.notes.of_item(&old, Fate::Superseded, None, now);
        }
        let oldest =
            self.items.iter().rev().filter(|old| old.is_update).nth(MOST_HELD - 1).map(|old| old.told.tag);
        self.remove_if(
            |old| is_update && old.is_update && Some(old.told.tag) == oldest,
            Fate::MereUpdate,
            now,
        );
        self.notes.of_item(&item, Fate::Queued, None, now);
        self.items.push(item);
    }

    /// Holds or drops what may not go singly now.
    pub fn settle(&mut self, target: &Target, now: Now) {
        self.sent.retain(|_, times| {
            times.retain(|time| now.tick < *time + WINDOW);
            !times.is_empty()
        });
        self.items.iter_mut().filter(|item| item.people.len() > 1).for_each(|item| {
            item.people.sort_by_key(|person| target.member(person).is_none());
        });
        self.remove_if(|item| target.member(item.person()).is_none(), Fate::TargetRemoved, now);
        if target.is_speaker() {
            self.remove_if(|item| item.is_late(now.date), Fate::TooLate, now);
            self.remove_if(|item| is_quiet(item, target, now), Fate::Hushed, now);
        }
        // How many of each lane are to go singly: for the first time, and again.
        let mut singles: BTreeMap<Lane, [usize; 2]> = BTreeMap::new();
        for item in self.items.iter_mut().filter(|item| item.hold.is_none() && !item.is_update) {
            let sent = self.sent.get(&item.lane()).map_or(0, VecDeque::len);
            let count = &mut singles.entry(item.lane()).or_insert([sent, 0])[usize::from(item.failures > 0)];
            let hold = if is_quiet(item, target, now) {
                Fate::HeldForQuiet
            } else if item.is_late(now.date) && !item.is_critical() {
                self.gathering.entry(item.lane()).or_insert(now.tick + LATECOMERS);
                Fate::HeldAsLate
            } else if *count >= CEILING {
                self.gathering.entry(item.lane()).or_insert(now.tick + WINDOW);
                Fate::HeldInFlood
            } else {
                *count += 1;
                continue;
            };
            item.hold = Some(hold);
            // A failure says more than the lateness that it has caused.
            if item.failures == 0 {
                self.notes.of_item(item, hold, None, now);
            }
        }
        self.fold_updates(now);
        self.keep_latest_held(now);
        let items = &self.items;
        self.gathering.retain(|lane, _| items.iter().any(|item| item.hold.is_some() && item.lane() == *lane));
    }

    /// An update of what is held has nothing to update, and takes its place in the digest.
    fn fold_updates(&mut self, now: Now) {
        let next_pair = |items: &[Item]| {
            let held = |tag| items.iter().position(|item| item.hold.is_some() && item.told.tag == tag);
            let mut updates = items.iter().enumerate().filter(|(_, item)| item.is_update);
            updates.find_map(|(at, update)| Some((held(update.told.tag)?, at)))
        };
        while let Some((original_at, at)) = next_pair(&self.items) {
            let original = self.items[original_at].clone();
            let update = &mut self.items[at];
            if update.id == original.id {
                self.notes.of_item(&self.items.remove(at), Fate::MereUpdate, None, now);
                continue;
            }
            (update.is_update, update.hold, update.others) = (false, original.hold, original.others);
            update.told.severity = original.told.severity;
            self.notes.of_item(update, original.hold.unwrap_or(Fate::Queued), None, now);
            self.notes.of_item(&self.items.remove(original_at), Fate::Superseded, None, now);
        }
    }

    /// The latest of each topic, and of those no more than a lane has room for.
    fn keep_latest_held(&mut self, now: Now) {
        let mut held: Vec<usize> =
            (0..self.items.len()).filter(|&at| self.items[at].hold.is_some()).collect();
        held.sort_by_key(|&at| std::cmp::Reverse((self.items[at].told.severity, at)));
        let (mut lanes, mut is_gone) = (BTreeMap::<Lane, Vec<usize>>::new(), vec![false; self.items.len()]);
        for at in held {
            let (item, kept) = (&self.items[at], lanes.entry(self.items[at].lane()).or_default());
            let is_later = |other: &&usize| **other > at && self.items[**other].topic == item.topic;
            let (fate, heir, count) = match kept.iter().find(is_later) {
                Some(&later) => (Fate::Superseded, later, item.others),
                None if kept.len() == MOST_HELD => (Fate::OnlyCounted, kept[0], item.others + 1),
                None => {
                    kept.push(at);
                    continue;
                }
            };
            // Never shown, so whatever replaces it is news.
            for person in &item.people {
                self.notes.add(&item.id, item.revision, person, fate, now);
            }
            self.items[heir].others += count;
            is_gone[at] = true;
        }
        let mut is_gone = is_gone.into_iter();
        self.items.retain(|_| is_gone.next() == Some(false));
    }

    /// The places of what to send next: one item, or all that are held in a lane.
    pub fn due(&self, target: &Target, now: Now) -> Option<Vec<usize>> {
        let may_retry = self.retry_at.is_none_or(|at| at <= now.tick);
        let has_room = |item: &Item| self.sent.get(&item.lane()).is_none_or(|times| times.len() < CEILING);
        let is_gathering =
            |item: &Item| self.gathering.get(&item.lane()).is_some_and(|until| now.tick < *until);
        let is_early =
            |update: &Item| self.items.iter().any(|item| !item.is_update && item.told.tag == update.told.tag);
        let is_due = |item: &Item| match item.hold {
            _ if !has_room(item) || item.failures > 0 && !may_retry => false,
            Some(_) => !is_quiet(item, target, now) && !is_gathering(item),
            None => !(item.is_update && is_early(item)),
        };
        // What keeps failing goes last, since it may be the item and not the target that is at fault.
        let due = self.items.iter().enumerate().filter(|(_, item)| is_due(item));
        let (at, first) = due.min_by_key(|(_, item)| (item.failures, item.class()))?;
        let goes_along =
            |other: &Item| first.hold.is_some() && other.hold.is_some() && other.lane() == first.lane();
        Some((0..self.items.len()).filter(|&other| other == at || goes_along(&self.items[other])).collect())
    }

    /// When something may become due with no news, apart from the end of quiet hours.
    pub fn next_deadline(&self, now: Now) -> Option<Instant> {
        let room = self.sent.values().filter_map(|times| Some(*times.front()? + WINDOW));
        let deadlines = self.gathering.values().copied().chain(room).chain(self.retry_at);
        deadlines.filter(|at| *at > now.tick && !self.items.is_empty()).min()
    }

    /// Ends the wait of items that were due, each with its own fate.
    pub fn finish(&mut self, fates: &[(usize, Fate)], detail: Option<&str>, now: Now) {
        let reaches = |fate| matches!(fate, Fate::Sent | Fate::Updated | Fate::Digested | Fate::OnlyCounted);
        if let Some(item) = fates.first().filter(|(_, fate)| reaches(*fate)).map(|(at, _)| &self.items[*at]) {
            self.sent.entry(item.lane()).or_default().push_back(now.tick);
            self.retry_at = None;
        }
        for &(at, fate) in fates.iter().rev() {
            self.notes.of_item(&self.items.remove(at), fate, detail, now);
        }
    }

    pub fn fail(&mut self, places: &[usize], fate: Fate, detail: &str, now: Now) {
        let mut fewest = u32::MAX;
        for &at in places {
            let item = &mut self.items[at];
            // Once, so that a target that is gone for good does not keep the disk busy.
            if item.failures == 0 {
                self.notes.of_item(item, fate, Some(detail), now);
            }
            item.went_unanswered |= fate == Fate::Unanswered;
            fewest = fewest.min(item.failures);
            item.failures = item.failures.saturating_add(1);
        }
        self.retry_at =
            Some(now.tick + Duration::from_secs(2_u64.saturating_pow(fewest)).min(LONGEST_BACKOFF));
    }

    fn remove_if(&mut self, mut is_gone: impl FnMut(&Item) -> bool, fate: Fate, now: Now) {
        for item in self.items.extract_if(.., |item| is_gone(item)) {
            self.notes.of_item(&item, fate, None, now);
        }
    }
}

fn is_quiet(item: &Item, target: &Target, now: Now) -> bool {
    let is_asleep = |person: &String| target.member(person).is_none_or(|member| member.is_quiet(now.date));
    item.class() == Class::Usual && item.people.iter().all(is_asleep)
}
