//! An entry of the log as one person is to read or hear it.

use jiff::Timestamp;

use super::household::Member;
use crate::{
    format::{Lineage, Script},
    model::{Event, Locale, Narration, Surface, Translation, parse_instant},
    narrate::Narrator,
    store::Entry,
};

pub struct Wording {
    pub narration: Narration,
    pub happened_at: Timestamp,
    /// The language of the voice that should say it.
    pub voice: Locale,
    is_untranslated_prose: bool,
    fields: Vec<(&'static str, String)>,
}

impl Wording {
    pub fn of(entry: &Entry, member: &Member, narrator: &Narrator) -> Self {
        let event = Event::restore(&entry.record.event).ok();
        let field = |name| Some((name, event.as_ref()?.word(name)?));
        let narration = narrator.narration(entry, &member.reader, Surface::Notification);
        let mut wording = Self {
            happened_at: entry.record.accepted_at,
            voice: narration.locale.clone(),
            is_untranslated_prose: event.as_ref().is_some_and(Event::is_plain_text)
                && narration.translation != Some(Translation::Done),
            fields: ["image", "replaces", "occurred_at", "source_locale"]
                .into_iter()
                .filter_map(field)
                .collect(),
            narration,
        };
        if let Some(occurred_at) = wording.field("occurred_at").and_then(parse_instant) {
            wording.happened_at = wording.happened_at.min(occurred_at);
        }
        if wording.is_untranslated_prose {
            // Prose that does not state its language is most likely in the listener's, if its letters are.
            let stated = wording.field("source_locale").and_then(Locale::parse);
            wording.voice = stated.clone().unwrap_or_else(|| member.reader.locale().clone());
            if stated.is_none() && !wording.suits_its_voice() {
                wording.voice = Locale::english();
            }
        }
        wording
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(field, _)| *field == name).map(|(_, value)| value.as_str())
    }

    pub fn speech(&self) -> &str {
        self.narration.speech.as_ref().unwrap_or(&self.narration.text)
    }

    /// Equal for listeners to whom one utterance will do.
    pub fn spoken_identity(&self) -> &str {
        if self.is_untranslated_prose { "" } else { self.voice.language() }
    }

    pub fn suits_its_voice(&self) -> bool {
        let script = Script::of(&Lineage::of(&self.voice));
        let mut letters = self.speech().chars().filter(|letter| letter.is_alphabetic()).peekable();
        letters.peek().is_none() || letters.any(|letter| script.has(letter))
    }
}
