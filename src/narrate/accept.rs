//! Events into the log, and entries out of it as envelopes.

use jiff::Timestamp;
use serde_json::json;

use super::{Narrator, edition::Edition};
use crate::{
    catalog::{Occasion, Reader},
    model::{Descriptor, Event, Fallback, Locale, Narration, Problem, Severity, Translation},
    store::{Appended, Entry, Record, Said},
};

pub struct Accepted {
    pub entry: Entry,
    /// The log had this event already.
    pub repeat: bool,
}

/// An event with its `seq`, `revision` and narration: the same on every surface.
pub struct Envelope {
    pub json: String,
    /// The language that the text is really in.
    pub locale: Locale,
}

impl Narrator {
    /// Stores the events in one synced commit, in order.
    pub async fn accept(&self, events: Vec<Event>) -> Result<Vec<Result<Accepted, Problem>>, Problem> {
        let (edition, now) = (self.edition(), Timestamp::now());
        let (mut records, mut fell_back) =
            (Vec::with_capacity(events.len()), Vec::with_capacity(events.len()));
        for event in &events {
            let (record, is_generic) = edition.record(event, now);
            records.push(record);
            fell_back.push(is_generic);
            tokio::task::coop::consume_budget().await;
        }
        let ids: Vec<String> = events.iter().map(|event| event.id().into()).collect();
        let repeats = move |index: usize, stored: &Record| {
            // Null fields are not content, so without a bound a tiny repeat could fetch a huge record.
            // Escapes can make the same text six times as long.
            let event = &events[index];
            stored.event.len() <= 6 * event.descriptor().json().len() + 1024 && event.repeats(&stored.event)
        };
        let appended = self.store.append(records, repeats).await.map_err(|_| {
            self.metrics.store_failures.inc();
            Problem::StoreUnavailable
        })?;
        self.metrics.log_head.set(self.store.head().cast_signed());
        let outcomes = appended.into_iter().zip(ids.into_iter().zip(fell_back));
        Ok(outcomes.map(|(appended, (id, fell_back))| self.outcome(appended, id, fell_back)).collect())
    }

    fn outcome(&self, appended: Appended, id: String, fell_back: bool) -> Result<Accepted, Problem> {
        match appended {
            Appended::New(entry) => {
                self.metrics.events_accepted.inc();
                self.metrics.event_fallbacks.inc_by(fell_back.into());
                Ok(Accepted { entry, repeat: false })
            }
            Appended::Repeat(entry) => {
                self.metrics.events_repeated.inc();
                Ok(Accepted { entry, repeat: true })
            }
            Appended::Conflict => {
                self.metrics.events_conflicting.inc();
                Err(Problem::Conflict { id })
            }
        }
    }

    /// The entry as it was said to this reader or, for any other, rendered afresh.
    pub fn envelope(&self, entry: &Entry, reader: &Reader) -> Envelope {
        let Entry { seq, record: Record { event, revision, said, accepted_at, .. } } = entry;
        let wrap = |narration: &str, locale| {
            let fields = event.strip_suffix('}').unwrap_or_default();
            Envelope {
                json: format!(r#"{fields},"seq":{seq},"revision":{revision},"narration":{narration}}}"#),
                locale,
            }
        };
        if let Some(said) = said.iter().find(|said| said.reader == reader.identity()) {
            let is_own = said.locale == reader.locale().as_str();
            let other = if is_own { None } else { Locale::parse(&said.locale) };
            return wrap(&said.narration, other.unwrap_or_else(|| reader.locale().clone()));
        }
        // As of its acceptance, so that "5 minutes ago" agrees with what the others were told.
        let edition = self.edition();
        let narration = match Event::restore(event) {
            Ok(event) => edition.narrate(&event, reader, *accepted_at),
            Err(_) => edition.generic(Fallback::InvalidParams, None, reader, *accepted_at),
        };
        wrap(&narration.to_json(), narration.locale)
    }
}

impl Edition {
    /// The record, and whether any language had to fall back.
    fn record(&self, event: &Event, now: Timestamp) -> (Record, bool) {
        let mut fell_back = false;
        let said = self.languages.iter().map(|reader| {
            let narration = self.narrate(event, reader, now);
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
            accepted_at: now,
            event: event.descriptor().json().into(),
            said: said.collect(),
        };
        (record, fell_back)
    }

    /// An event always gets a sentence, whatever is wrong with its key or params.
    fn narrate(&self, event: &Event, reader: &Reader, now: Timestamp) -> Narration {
        let descriptor = event.descriptor();
        let params = descriptor.params();
        let occasion = Occasion::of(descriptor, &params, reader, now);
        let mut narration = self.catalog.render_with_speech(occasion).unwrap_or_else(|problem| {
            tracing::debug!(id = event.id(), %problem, "the event gets a generic sentence");
            let is_unknown = matches!(problem, Problem::UnknownKey { .. });
            let fallback = if is_unknown { Fallback::UnknownKey } else { Fallback::InvalidParams };
            self.generic(fallback, Some((event, self.catalog.title(occasion))), reader, now)
        });
        if narration.speech.is_none() {
            // The text is only emoji or an address.
            narration.speech = self.notice(event.severity(), &[], reader, now).speech;
        }
        let is_foreign = event.source_locale().language() != narration.locale.language();
        let needs_translation = is_foreign && !descriptor.free_text().is_empty();
        narration.translation = Some(if needs_translation { Translation::Off } else { Translation::None });
        narration
    }

    /// Says as much as is sure: how much it matters, the message's title, and the sender's own prose.
    fn generic(
        &self,
        fallback: Fallback,
        about: Option<(&Event, Option<String>)>,
        reader: &Reader,
        now: Timestamp,
    ) -> Narration {
        let (event, title) = about.unzip();
        let prose = event
            .map(|event| event.descriptor().free_text())
            .unwrap_or_default()
            .into_iter()
            .map(|(_, text)| text);
        let details: Vec<_> = title.flatten().into_iter().chain(prose).collect();
        let narration = self.notice(event.map(Event::severity).unwrap_or_default(), &details, reader, now);
        Narration { fallback: Some(fallback), translation: Some(Translation::None), ..narration }
    }

    fn notice(&self, severity: Severity, details: &[String], reader: &Reader, now: Timestamp) -> Narration {
        let key = if details.is_empty() { "event.generic" } else { "event.generic_with_details" };
        let params = json!({ "severity": severity, "details": details.join(" — ") });
        let rendered = Descriptor::new(key, &params).and_then(|descriptor| {
            self.catalog.render_with_speech(Occasion::of(&descriptor, &descriptor.params(), reader, now))
        });
        rendered.unwrap_or_else(|problem| Narration::of_problem(&problem, self.catalog.version()))
    }
}
