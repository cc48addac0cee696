//! Puts what is due into a notification or an utterance.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    Fate, Notification, Urgency, Utterance,
    admission::digest,
    household::{Member, Seat},
    outbox::Item,
    person::Voice,
    wording::Wording,
};
use crate::{
    model::{Descriptor, Locale, Narration, Problem, Surface},
    narrate::Narrator,
};

/// Apple's and Google's push services take 4 KB in all.
const TEXT_BYTES: usize = 2000;
const TITLE_BYTES: usize = 200;
const LINE_BYTES: usize = 300;
const IMAGE_BYTES: usize = 1000;

/// Items that are due together, each as their person reads it.
pub struct Parcel<'a> {
    pub contents: Vec<(&'a Item, Wording)>,
    pub member: &'a Member,
    pub narrator: &'a Narrator,
    pub now: Timestamp,
}

impl Parcel<'_> {
    fn count(&self) -> u64 {
        self.contents.iter().map(|(item, _)| 1 + item.others).sum()
    }

    fn single(&self) -> Option<&(&Item, Wording)> {
        self.contents.first().filter(|_| self.count() == 1)
    }

    /// With each item's fate if it arrives.
    pub fn notification(&self) -> Result<(Notification, Vec<Fate>), Problem> {
        let is_critical = self.contents.iter().any(|(item, _)| item.is_critical());
        let urgency = if is_critical { Urgency::Critical } else { Urgency::Usual };
        let Some((item, wording)) = self.single() else { return self.digest(urgency) };
        let is_old = item.hold.is_some() || item.is_late(self.now);
        let text = if is_old {
            self.line(wording, &wording.narration.text)?
        } else {
            wording.narration.text.clone()
        };
        let notification = Notification {
            title: wording.narration.title.as_deref().map(|title| cut(title, TITLE_BYTES)),
            text: cut(&text, TEXT_BYTES),
            image: wording.field("image").filter(|image| image.len() <= IMAGE_BYTES).map(Into::into),
            tag: tag(item.told.tag),
            urgency: if item.is_update { Urgency::Silent } else { urgency },
        };
        Ok((notification, vec![if item.is_update { Fate::Updated } else { Fate::Sent }]))
    }

    /// A line for each of the most severe and latest that fit, in the log's order.
    fn digest(&self, urgency: Urgency) -> Result<(Notification, Vec<Fate>), Problem> {
        let heading = self.heading(Surface::Notification)?;
        let mut by_weight: Vec<usize> = (0..self.contents.len()).rev().collect();
        by_weight.sort_by_key(|&at| std::cmp::Reverse(self.contents[at].0.told.severity));
        let (mut lines, mut bytes) = (vec![None; self.contents.len()], 0);
        for at in by_weight {
            let wording = &self.contents[at].1;
            let one_line = wording.narration.text.lines().collect::<Vec<_>>().join(" ");
            let line = self.line(wording, &cut(&one_line, LINE_BYTES))?;
            bytes += line.chars().chain(['\n']).map(size).sum::<usize>();
            if bytes > TEXT_BYTES {
                break;
            }
            lines[at] = Some(line);
        }
        let fates =
            lines.iter().map(|line| line.as_ref().map_or(Fate::OnlyCounted, |_| Fate::Digested)).collect();
        let mut lines: Vec<String> = lines.into_iter().flatten().collect();
        let unlisted = self.count() - lines.len() as u64;
        if unlisted > 0 {
            lines.push(self.say("digest.more", json!({ "count": unlisted }), Surface::Notification)?.text);
        }
        // From its first item, so that sending it again replaces it.
        let first = self.contents.first().map_or("", |(item, _)| &item.id);
        let tag = tag(digest(&["digest", self.member.id(), first]));
        let text = format!("{}\n{}", heading.text, lines.join("\n"));
        Ok((Notification { title: heading.title, text, image: None, tag, urgency }, fates))
    }

    pub fn utterance(&self, seat: &Seat) -> Result<(Utterance, Vec<Fate>), Problem> {
        let (text, language, fate) = match self.single() {
            Some((_, wording)) => (cut(wording.speech(), TEXT_BYTES), wording.voice.clone(), Fate::Sent),
            None => {
                let Narration { text, locale, .. } = self.heading(Surface::Speech)?;
                (text, locale, Fate::OnlyCounted)
            }
        };
        let voice = seat.voice.as_ref().ok_or(Problem::Internal)?;
        Ok((utterance(text, &language, self.member, voice), vec![fate; self.contents.len()]))
    }

    fn heading(&self, surface: Surface) -> Result<Narration, Problem> {
        let are_all = |hold| self.contents.iter().all(|(item, _)| item.hold == Some(hold));
        let key = if self.contents.iter().any(|(item, _)| item.is_critical()) {
            "digest.critical"
        } else if are_all(Fate::HeldInFlood) {
            "digest.flood"
        } else if are_all(Fate::HeldForQuiet) {
            "digest.quiet_hours"
        } else {
            "digest.late"
        };
        self.say(key, json!({ "count": self.count() }), surface)
    }

    fn line(&self, wording: &Wording, text: &str) -> Result<String, Problem> {
        let day = |time| self.member.time_zone().to_datetime(time).date();
        let key = match (day(self.now) - day(wording.happened_at)).get_days() {
            0 => "digest.line.today",
            1..7 => "digest.line.this_week",
            _ => "digest.line.earlier",
        };
        let params = json!({ "time": wording.happened_at.as_second(), "text": text });
        // A sender's time may be one that no calendar shows.
        Ok(self.say(key, params, Surface::Notification).map_or_else(|_| text.into(), |line| line.text))
    }

    fn say(&self, key: &str, params: Value, surface: Surface) -> Result<Narration, Problem> {
        self.narrator.say(&Descriptor::new(key, &params)?.on(surface), &self.member.reader)
    }
}

/// In a voice for the text's language, or else for the person's own.
pub fn utterance(text: String, language: &Locale, member: &Member, voice: &Voice) -> Utterance {
    let own = member.reader.locale();
    let is_of = |tag: &&String, locale: &Locale| {
        Locale::parse(tag).is_none_or(|given| given.language() == locale.language())
    };
    // The file's spelling is of no use once the person has chosen another language.
    let spelling = |locale: &Locale| voice.language.iter().find(|tag| is_of(tag, locale)).cloned();
    let mut languages: Vec<_> = [if language.language() == own.language() { own } else { language }, own]
        .into_iter()
        .map(|locale| spelling(locale).unwrap_or_else(|| locale.to_string()))
        .collect();
    languages.dedup();
    Utterance { text, tts: voice.tts.clone(), languages }
}

/// Short, since iOS refuses a push whose tag is over 64 bytes.
fn tag(number: u64) -> String {
    format!("iris-{number:016x}")
}

/// What a letter may take on its way, as `&amp;` or `\u0007`.
fn size(letter: char) -> usize {
    if letter.is_control() || "<>&\\:\"".contains(letter) { 6 } else { letter.len_utf8() }
}

fn cut(text: &str, bytes: usize) -> String {
    let mut used = 0;
    let excess = text.find(|letter| {
        used += size(letter);
        used > bytes
    });
    excess.map_or_else(|| text.into(), |end| format!("{}…", &text[..end]))
}
