//! The people as they read now, and the targets that they make up.

use std::{collections::BTreeMap, sync::Arc};

use jiff::{Timestamp, tz::TimeZone};

use super::{Fate, Person, Roster, condition::Condition, person::Voice};
use crate::{
    catalog::Reader,
    model::{KeyPattern, Locale},
    narrate::Instance,
    store::Record,
};

pub struct Household {
    /// By id.
    pub members: BTreeMap<String, Arc<Member>>,
    pub(super) targets: BTreeMap<String, Arc<Target>>,
    /// The head of the log when this took effect, where a new target starts.
    pub(super) since: u64,
}

pub struct Member {
    pub person: Arc<Person>,
    pub reader: Arc<Reader>,
    /// The instance's settings, with the person's own in their place.
    own: Instance,
}

/// A person's notify target, or a speaker with everyone who listens to it.
pub(super) struct Target {
    /// Names its outbox in the store.
    pub key: String,
    /// Home Assistant's name for it.
    pub address: String,
    pub seats: Vec<Seat>,
}

pub(super) struct Seat {
    pub member: Arc<Member>,
    pub voice: Option<Voice>,
}

impl Household {
    pub fn new(roster: &Roster, instance: &Instance, since: u64) -> Self {
        let members: BTreeMap<_, _> =
            roster.iter().map(|(id, person)| (id.clone(), Arc::new(Member::new(person, instance)))).collect();
        let mut targets = BTreeMap::new();
        for (id, member) in &members {
            let phones =
                member.person.notify.iter().map(|target| (format!("{} {id}", target.0), &target.0, None));
            let speakers =
                member.person.speak.iter().map(|voice| (voice.player.clone(), &voice.player, Some(voice)));
            for (key, address, voice) in phones.chain(speakers) {
                let new = Target { key: key.clone(), address: address.clone(), seats: Vec::new() };
                targets
                    .entry(key)
                    .or_insert(new)
                    .seats
                    .push(Seat { member: member.clone(), voice: voice.cloned() });
            }
        }
        let targets = targets.into_iter().map(|(key, target)| (key, Arc::new(target))).collect();
        Self { members, targets, since }
    }

    pub fn member(&self, id: &str) -> Option<&Arc<Member>> {
        self.members.get(&id.trim().to_lowercase())
    }

    pub(super) fn targets_of<'a>(&'a self, person: &'a str) -> impl Iterator<Item = &'a Arc<Target>> {
        self.targets.values().filter(move |target| target.seats_of(person).next().is_some())
    }
}

impl Member {
    fn new(person: &Arc<Person>, instance: &Instance) -> Self {
        let own = Instance {
            time_zone: person.time_zone.clone().unwrap_or_else(|| instance.time_zone.clone()),
            units: person.units.unwrap_or(instance.units),
            ..instance.clone()
        };
        let reader = Arc::new(own.reader(person.locale.as_ref().unwrap_or(&instance.language)));
        Self { person: person.clone(), reader, own }
    }

    pub fn id(&self) -> &str {
        &self.person.id
    }

    /// In another language, with the person's own time zone and units.
    pub fn reader_in(&self, locale: &Locale) -> Reader {
        self.own.reader(locale)
    }

    pub(super) fn time_zone(&self) -> &TimeZone {
        &self.own.time_zone
    }

    pub(super) fn is_quiet(&self, now: Timestamp) -> bool {
        self.person.quiet_hours.is_some_and(|hours| hours.contain(self.time_zone().to_datetime(now).time()))
    }

    /// Whether the person's filters let an event through, or else which one does not.
    pub fn wants(&self, record: &Record) -> Result<(), Fate> {
        let person = &self.person;
        let holds = |condition: &Condition| {
            // A fault in a filter must not lose an alert.
            condition.holds(record).unwrap_or_else(|cause| {
                tracing::warn!(
                    id = record.id,
                    "`when` in {} failed, so the event passes: {cause}",
                    person.path.display()
                );
                true
            })
        };
        if !KeyPattern::any_allows(&person.keys, &record.key) {
            Err(Fate::OtherKey)
        } else if Some(record.severity) < person.min_severity {
            Err(Fate::TooMild)
        } else if !person.when.as_ref().is_none_or(holds) {
            Err(Fate::Unwanted)
        } else {
            Ok(())
        }
    }
}

impl Target {
    pub fn is_speaker(&self) -> bool {
        self.seats.iter().any(|seat| seat.voice.is_some())
    }

    /// A person may have several voices on one speaker, for different keys.
    pub fn seats_of<'a>(&'a self, person: &'a str) -> impl Iterator<Item = &'a Seat> {
        self.seats.iter().filter(move |seat| seat.member.id() == person)
    }

    /// Each once.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.seats.chunk_by(|a, b| a.member.id() == b.member.id()).map(|seats| &*seats[0].member)
    }

    pub fn member(&self, person: &str) -> Option<&Member> {
        self.members().find(|member| member.id() == person)
    }

    pub fn seat_for<'a>(&'a self, person: &'a str, key: &str) -> Option<&'a Seat> {
        self.seats_of(person)
            .find(|seat| seat.voice.as_ref().is_none_or(|voice| KeyPattern::any_allows(&voice.keys, key)))
    }
}
