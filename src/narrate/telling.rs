//! An event's narration for one reader. There always is one, whatever is wrong with the key or params.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{json, value::to_raw_value};

use super::edition::Edition;
use crate::{
    catalog::{Occasion, Reader},
    model::{Descriptor, Event, Fallback, Locale, Narration, Problem, Severity, Translation},
    store::{Record, Said},
    translate::Prose,
};

/// An event's free text in each language that it was wanted in. It is stored with the event, as JSON.
pub(super) type Renditions = BTreeMap<Locale, Rendition>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rendition {
    pub state: Translation,
    /// By name.
    pub texts: BTreeMap<String, String>,
}

impl Edition {
    /// The record, and whether any language had to fall back.
    pub(super) fn record(
        &self,
        event: &Event,
        renditions: &Renditions,
        accepted_at: Timestamp,
    ) -> (Record, bool) {
        let mut fell_back = false;
        let said = self.languages.iter().map(|reader| {
            let narration = self.narrate(event, renditions, reader, accepted_at);
            fell_back |= narration.fallback.is_some();
            Said {
                reader: reader.identity().into(),
                locale: narration.locale.to_string(),
                narration: narration.to_json(),
            }
        });
        let record = Record {
            id: event.id().into(),
            revision: 0,
            key: event.descriptor().key().to_string(),
            severity: event.severity(),
            subject: event.subject().map(Into::into),
            accepted_at,
            event: event.descriptor().json().into(),
            said: said.collect(),
            prose: Some(renditions)
                .filter(|all| !all.is_empty())
                .and_then(|all| serde_json::to_string(all).ok()),
        };
        (record, fell_back)
    }

    /// With its prose untranslated.
    pub fn preview(&self, event: &Event, reader: &Reader) -> Narration {
        self.narrate(event, &Renditions::new(), reader, Timestamp::now())
    }

    pub(super) fn narrate(
        &self,
        event: &Event,
        renditions: &Renditions,
        reader: &Reader,
        now: Timestamp,
    ) -> Narration {
        let plain = self.with_prose(event, &BTreeMap::new(), reader, now);
        let Some((target, _)) = self.foreign_prose(event, &plain, reader) else {
            return Narration { translation: Some(Translation::None), ..plain };
        };
        let Some(Rendition { state, texts }) =
            renditions.get(&target).filter(|rendition| !rendition.texts.is_empty())
        else {
            let state = renditions.get(&target).map_or(Translation::Off, |rendition| rendition.state);
            return Narration { translation: Some(state), ..plain };
        };
        let mut narration =
            Narration { translation: Some(*state), ..self.with_prose(event, texts, reader, now) };
        if event.severity() == Severity::Critical {
            // A check proves form, not meaning. A voice would only garble the other language.
            let sources = event.descriptor().free_text().into_iter();
            let beside = sources
                .filter_map(|(name, source)| Some((format!("{} ({source})", texts.get(&name)?), name)));
            narration.text =
                self.with_prose(event, &beside.map(|(both, name)| (name, both)).collect(), reader, now).text;
        }
        if narration.fallback == Some(Fallback::Locale) && event.is_plain_text() {
            (narration.locale, narration.fallback) = (target, None);
        }
        narration
    }

    /// The free text that `narration` shows in another language than its own, and the language to put it in.
    pub(super) fn foreign_prose(
        &self,
        event: &Event,
        narration: &Narration,
        reader: &Reader,
    ) -> Option<(Locale, Vec<(String, Prose)>)> {
        let texts = Some(event.descriptor().free_text()).filter(|texts| !texts.is_empty())?;
        // Prose alone needs no catalog. Other prose goes into the language of the sentence around it.
        let is_own = narration.locale.language() == reader.locale().language() || event.is_plain_text();
        let target = if is_own { self.target(reader.locale()) } else { narration.locale.clone() };
        let is_generic = matches!(narration.fallback, Some(Fallback::UnknownKey | Fallback::InvalidParams));
        let shown = texts
            .into_iter()
            .filter(|(name, _)| is_generic || self.catalog.uses(event.descriptor().key(), name));
        let prose: Vec<_> = shown.filter_map(|(name, text)| Some((name, Prose::new(text)?))).collect();
        (!prose.is_empty() && target.language() != event.source_locale().language())
            .then_some((target, prose))
    }

    /// With `texts` in place of the free text of the same names.
    pub(super) fn with_prose(
        &self,
        event: &Event,
        texts: &BTreeMap<String, String>,
        reader: &Reader,
        now: Timestamp,
    ) -> Narration {
        let descriptor = event.descriptor();
        let values: Vec<_> =
            texts.iter().filter_map(|(name, text)| Some((name, to_raw_value(text).ok()?))).collect();
        let mut params = descriptor.params();
        values.iter().for_each(|(name, value)| params.set(name, value));
        let occasion = Occasion::of(descriptor, &params, reader, now);
        let mut narration = self.catalog.render_with_speech(occasion).unwrap_or_else(|problem| {
            tracing::debug!(id = event.id(), %problem, "the event gets a generic sentence");
            let is_unknown = matches!(problem, Problem::UnknownKey { .. });
            let fallback = if is_unknown { Fallback::UnknownKey } else { Fallback::InvalidParams };
            // As much as is sure: how much it matters, the message's title, and the sender's own prose.
            let prose = descriptor
                .free_text()
                .into_iter()
                .map(|(name, text)| texts.get(&name).cloned().unwrap_or(text));
            let details: Vec<_> = self.catalog.title(occasion).into_iter().chain(prose).collect();
            Narration { fallback: Some(fallback), ..self.notice(event.severity(), &details, reader, now) }
        });
        if narration.speech.is_none() {
            // The text is only emoji or an address.
            narration.speech = self.notice(event.severity(), &[], reader, now).speech;
        }
        narration
    }

    pub(super) fn notice(
        &self,
        severity: Severity,
        details: &[String],
        reader: &Reader,
        now: Timestamp,
    ) -> Narration {
        let key = if details.is_empty() { "event.generic" } else { "event.generic_with_details" };
        let params = json!({ "severity": severity, "details": details.join(" — ") });
        let rendered = Descriptor::new(key, &params).and_then(|descriptor| {
            self.catalog.render_with_speech(Occasion::of(&descriptor, &descriptor.params(), reader, now))
        });
        rendered.unwrap_or_else(|problem| Narration::of_problem(&problem, self.catalog.version()))
    }
}
