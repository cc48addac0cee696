//! Events into the log, and entries out of it as envelopes.

use jiff::Timestamp;

use super::{Narrator, inbox::Errand};
use crate::{
    catalog::Reader,
    model::{Event, Fallback, Locale, Narration, Problem, Severity, Surface, Translation},
    store::{Appended, Arrival, Entry, Record, RuleState, Waiting},
};

/// Past this many events that await a translation, further ones go out at once with their source prose.
const MOST_AWAITING: u64 = 1000;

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
    /// Stores the events in one synced commit, in order. One whose free text is new is held in the inbox.
    pub async fn accept(&self, events: Vec<Event>) -> Result<Vec<Result<Accepted, Problem>>, Problem> {
        self.store_events(events, Vec::new(), repeats).await
    }

    /// The same, with the rules' states. A rule gives an event a known id to say that it is the same news.
    pub async fn accept_from_rules(
        &self,
        events: Vec<Event>,
        states: Vec<RuleState>,
    ) -> Result<Vec<Result<Accepted, Problem>>, Problem> {
        self.store_events(events, states, |_, _| true).await
    }

    async fn store_events(
        &self,
        events: Vec<Event>,
        states: Vec<RuleState>,
        repeats: fn(&Event, &Record) -> bool,
    ) -> Result<Vec<Result<Accepted, Problem>>, Problem> {
        let (edition, now) = (self.edition(), Timestamp::now());
        let (mut arrivals, mut fell_back) =
            (Vec::with_capacity(events.len()), Vec::with_capacity(events.len()));
        let mut awaiting = self.store.inbox().awaiting;
        for event in &events {
            let errand = Errand::new(event, &edition, &self.translator, now).await;
            for (locale, is_hit) in errand.hits_and_misses() {
                self.metrics
                    .translation_lookups
                    .with([locale.as_str(), "", if is_hit { "hit" } else { "miss" }])
                    .inc();
            }
            let (waiting, unfinished) = match event.severity() {
                _ if errand.is_finished() || awaiting >= MOST_AWAITING => (Waiting::No, Translation::Failed),
                Severity::Critical => (Waiting::Told, Translation::Pending),
                _ => (Waiting::Held, Translation::Pending),
            };
            awaiting += u64::from(waiting != Waiting::No);
            let (record, is_generic) = edition.record(event, &errand.renditions(unfinished), now);
            arrivals.push(Arrival { record, waiting, replaces: event.replaces().map(Into::into) });
            fell_back.push(is_generic);
            tokio::task::coop::consume_budget().await;
        }
        let ids: Vec<String> = events.iter().map(|event| event.id().into()).collect();
        let repeats = move |index: usize, stored: &Record| repeats(&events[index], stored);
        let appended = self.store.append_with(arrivals, repeats, states).await.map_err(|_| {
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
        let Entry { seq, record: Record { event, revision, said, .. } } = entry;
        let seq: &dyn std::fmt::Display = if entry.is_held() { &"null" } else { seq };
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
        let narration = self.narration(entry, reader, Surface::default());
        wrap(&narration.to_json(), narration.locale)
    }

    /// The entry rendered afresh, as of its acceptance, so that "5 minutes ago" agrees with what others were told.
    pub fn narration(&self, entry: &Entry, reader: &Reader, surface: Surface) -> Narration {
        let (edition, Record { event, accepted_at, prose, severity, .. }) = (self.edition(), &entry.record);
        let renditions = prose.as_ref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        match Event::restore(event) {
            Ok(event) => edition.narrate(&event.on(surface), &renditions, reader, *accepted_at),
            Err(_) => Narration {
                fallback: Some(Fallback::InvalidParams),
                translation: Some(Translation::None),
                ..edition.notice(*severity, &[], reader, *accepted_at)
            },
        }
    }
}

fn repeats(event: &Event, stored: &Record) -> bool {
    // Null fields are not content, so without a bound a tiny repeat could fetch a huge record.
    // Escapes can make the same text six times as long.
    stored.event.len() <= 6 * event.descriptor().json().len() + 1024 && event.repeats(&stored.event)
}
