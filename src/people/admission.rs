//! Decides for whom at a target an entry of the log is news, an update, or nothing.

use sha2::{Digest, Sha256};

use super::{
    Fate,
    household::{Member, Target},
    outbox::{Item, Outbox},
    wording::Wording,
};
use crate::{
    model::{Problem, Severity},
    narrate::{Narrator, Now},
    store::{Delivery, Entry, Told},
};

pub async fn admit(
    entry: &Entry,
    target: &Target,
    outbox: &mut Outbox,
    narrator: &Narrator,
) -> Result<(), Problem> {
    let (record, now) = (&entry.record, Now::read());
    // Each with whether its voice can read its letters.
    let mut news: Vec<(Item, bool)> = Vec::new();
    for member in target.members() {
        let person = member.id();
        let is_hushed =
            || target.is_speaker() && record.severity < Severity::Critical && member.is_quiet(now.date);
        let wanted = member.wants(record).and_then(|()| match target.seat_for(person, &record.key) {
            None => Err(Fate::OtherKey),
            Some(_) if is_hushed() => Err(Fate::Hushed),
            Some(_) => Ok(()),
        });
        if let Err(fate) = wanted {
            outbox.notes.add(&record.id, record.revision, person, fate, now);
            continue;
        }
        let wording = Wording::of(entry, member, narrator);
        let followed = if record.revision > 0 { Some(&*record.id) } else { wording.field("replaces") };
        let earlier = match followed {
            Some(id) => last_told(id, person, outbox, narrator).await?,
            None => None,
        };
        let item = item(entry, member, &wording, target, earlier);
        let says_nothing_new = earlier.is_none_or(|earlier| earlier.wording == item.told.wording);
        if record.revision > 0 && says_nothing_new || item.is_update && target.is_speaker() {
            let delivery = outbox.notes.add(&record.id, record.revision, person, Fate::MereUpdate, now);
            delivery.told = earlier.map(|_| item.told);
            continue;
        }
        // A speaker says the same words once, and in a voice that can read them if it has one.
        let is_readable = wording.suits_its_voice();
        match news.iter_mut().find(|(other, _)| other.told.wording == item.told.wording) {
            Some((shared, was_readable)) if is_readable && !*was_readable => {
                shared.people.insert(0, person.into());
                *was_readable = true;
            }
            Some((shared, _)) => shared.people.push(person.into()),
            None => news.push((item, is_readable)),
        }
    }
    news.into_iter().for_each(|(item, _)| outbox.add(item, now));
    Ok(())
}

fn item(entry: &Entry, member: &Member, wording: &Wording, target: &Target, earlier: Option<Told>) -> Item {
    let record = &entry.record;
    let text = &wording.narration.text;
    // Regions and units may word it differently, but a speaker says an event once in each language.
    let said = if target.is_speaker() { wording.spoken_identity() } else { text };
    let told = Told {
        tag: earlier.map_or_else(|| digest(&[member.id(), &record.id]), |earlier| earlier.tag),
        severity: record.severity,
        wording: digest(&[said]),
    };
    // A sender's wrong clock must not silence an alarm.
    let at = if record.severity == Severity::Critical { record.accepted_at } else { wording.happened_at };
    Item {
        id: record.id.clone(),
        revision: record.revision,
        people: vec![member.id().into()],
        at: at.as_second(),
        // With no subject, only the same words are sure to be about the same thing.
        topic: digest(&[&record.key.replace('-', "."), record.subject.as_ref().unwrap_or(text)]),
        told,
        // What has become more severe is announced again.
        is_update: earlier.is_some_and(|earlier| record.severity <= earlier.severity),
        hold: None,
        others: 0,
        failures: 0,
        went_unanswered: false,
    }
}

async fn last_told(
    id: &str,
    person: &str,
    outbox: &Outbox,
    narrator: &Narrator,
) -> Result<Option<Told>, Problem> {
    let notes = &outbox.notes;
    let saved = narrator.store().deliveries(id).await.map_err(|_| Problem::StoreUnavailable)?;
    let unsaved =
        notes.deliveries.range((id.into(), 0, String::new())..).take_while(|((of, ..), _)| of == id);
    let is_theirs = |delivery: &&Delivery| delivery.person == person && delivery.target == notes.target;
    let all = saved.iter().chain(unsaved.map(|(_, delivery)| delivery)).filter(is_theirs);
    // Of equals, this takes the last, which is the unsaved one.
    Ok(all.max_by_key(|delivery| delivery.revision).and_then(|delivery| delivery.told))
}

/// The same in every release, since it is stored.
pub fn digest(parts: &[&str]) -> u64 {
    let hash = parts.iter().fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update([0]));
    hash.finalize().iter().take(8).fold(0, |number, byte| number << 8 | u64::from(*byte))
}
