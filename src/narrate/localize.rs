//! A backend's own JSON document, in the reader's language. It fails open: what is missing stays as it came.

use std::{ops::Range, sync::Arc, time::Duration};

use jiff::Timestamp;
use serde_json::value::RawValue;
use tokio::time::{Instant, sleep, timeout};

use super::Narrator;
use crate::{
    catalog::{Catalog, Occasion, Reader},
    model::{Descriptor, Expected, Json, Locale, Narration, Problem},
    translate::{Edit, Lack, Order, Priority, State, Survey, splice},
};

const SLOT_WAIT: Duration = Duration::from_secs(5);
/// Even a caller who waits for nothing gets what the memory has, unless the disk hangs.
const RECALL_WAIT: Duration = Duration::from_secs(2);

/// Strings times languages, in one request.
const MOST_PRIMED: usize = 30_000;

/// A document with its descriptors rendered and its free text found.
pub struct Draft {
    json: Json,
    target: Locale,
    /// Nothing if there is no such policy.
    policy: Option<String>,
    edits: Vec<Edit>,
    /// In the order's order.
    strings: Vec<Range<usize>>,
    order: Order,
}

pub struct Localized {
    pub json: String,
    pub locale: Locale,
    pub status: &'static str,
}

/// Tells the descriptors inside a document. One that cannot be told stays as it came.
fn renderer(
    catalog: &Catalog,
    reader: &Reader,
    now: Timestamp,
) -> impl Fn(&Descriptor) -> Option<Narration> + Copy {
    move |descriptor| catalog.render(Occasion::of(descriptor, &descriptor.params(), reader, now)).ok()
}

impl Narrator {
    /// Takes time in proportion to the document, and waits for nothing.
    pub fn draft(&self, policy: &str, json: Json, reader: &Reader) -> Draft {
        let (edition, policy, now) = (self.edition(), self.translator.policy(policy), Timestamp::now());
        let target = edition.target(reader.locale());
        let direction =
            policy.as_ref().and_then(|policy| self.translator.direction(&policy.source_locale, &target));
        let render = renderer(&edition.catalog, reader, now);
        let survey = Survey::new(json.raw(), policy.as_deref().filter(|_| direction.is_some()), render);
        let (mut order, mut strings) = (Order::default(), Vec::new());
        if let Some(direction) = &direction {
            for (span, prose) in survey.prose {
                order.add(Arc::new(prose), direction);
                strings.push(span);
            }
        }
        Draft {
            json,
            target,
            policy: policy.map(|policy| policy.name.clone()),
            edits: survey.rendered,
            strings,
            order,
        }
    }

    /// Waits for translations until `give_up`. Unfinished work goes on, and is there for the next call.
    pub async fn localize(
        &self,
        draft: Draft,
        began: Instant,
        give_up: impl Future<Output = ()>,
    ) -> Localized {
        let Draft { json, target, policy, mut edits, strings, mut order } = draft;
        let _ = timeout(RECALL_WAIT, order.recall(&self.translator)).await;
        let (hits, misses) = order.hits_and_misses();
        let mut lack = Lack::Timeout;
        if misses > 0 {
            order.submit(&self.translator, Priority::Live);
            tokio::select! {
                biased;
                had_a_slot = wait(&mut order) => if !had_a_slot { lack = Lack::Busy },
                () = give_up => {}
            }
            self.translator.carry_on(&order);
        }

        let (mut translated, mut first_lack) = (0, None::<Lack>);
        for (string, span) in strings.iter().enumerate() {
            let why = match order.state(string) {
                State::Done(text) => {
                    edits.push((span.clone(), serde_json::Value::from(&*text).to_string()));
                    translated += 1;
                    continue;
                }
                State::Delayed(why) | State::Failed(why) => why,
                State::Queued | State::Calling => lack,
            };
            first_lack = Some(first_lack.map_or(why, |first| first.min(why)));
        }
        let status = match first_lack {
            _ if policy.is_none() => "unknown_policy",
            None if strings.is_empty() => "source",
            None if misses == 0 => "hit",
            None => "translated",
            Some(_) if translated > 0 => "partial",
            Some(Lack::Off) => "off",
            Some(Lack::Busy) => "skip_busy",
            Some(Lack::Timeout) => "timeout",
            Some(Lack::Provider | Lack::Rejected) => "error",
        };
        let json = splice(json.raw().get(), edits);

        let labels = |result| [target.as_str(), policy.as_deref().unwrap_or_default(), result];
        self.metrics.localize_requests.with(labels(status)).inc();
        self.metrics.localize_seconds.with(labels(status)).observe(began.elapsed().as_secs_f64());
        for (result, count) in [("hit", hits), ("miss", misses)].into_iter().filter(|_| !strings.is_empty()) {
            self.metrics.translation_lookups.with(labels(result)).inc_by(count);
        }
        Localized { json, locale: target, status }
    }

    /// The language that free text is put into for a locale.
    pub fn target(&self, locale: &Locale) -> Locale {
        self.edition().target(locale)
    }

    /// The languages to translate into ahead of time: these, or for none the instance's.
    pub fn targets(&self, locales: Option<Vec<Locale>>, field: &str) -> Result<Vec<Locale>, Problem> {
        let edition = self.edition();
        let locales = locales.unwrap_or_else(|| edition.instance.languages.clone());
        // No reader could ask for the result.
        if !locales.iter().all(|locale| edition.supports(locale)) {
            return Err(Problem::invalid_field(field, Expected::SupportedLocale));
        }
        let mut targets: Vec<_> = locales.iter().map(|locale| edition.target(locale)).collect();
        targets.sort();
        targets.dedup();
        Ok(targets)
    }

    /// All that `localize` would ask for these documents, and the policy's own name.
    pub fn order_for(
        &self,
        policy: &str,
        documents: &[&RawValue],
        targets: &[Locale],
    ) -> Result<(Order, String), Problem> {
        let (edition, now) = (self.edition(), Timestamp::now());
        let policy = self.translator.policy(policy).ok_or_else(|| Problem::unknown_policy(policy))?;
        let directions: Vec<_> = targets
            .iter()
            .filter_map(|target| self.translator.direction(&policy.source_locale, target))
            .collect();
        let reader = edition.reader([]);
        let render = renderer(&edition.catalog, &reader, now);
        let prose = documents.iter().flat_map(|document| Survey::new(document, Some(&policy), render).prose);
        let prose: Vec<_> = prose.map(|(_, prose)| Arc::new(prose)).collect();
        if prose.len() * directions.len() > MOST_PRIMED {
            return Err(Problem::TooManyItems { limit: MOST_PRIMED });
        }
        let mut order = Order::default();
        for direction in &directions {
            for prose in &prose {
                order.add(prose.clone(), direction);
            }
        }
        Ok((order, policy.name.clone()))
    }
}

/// Until nothing more is to be expected soon. False if it gave up for want of a slot.
async fn wait(order: &mut Order) -> bool {
    tokio::select! {
        biased;
        () = order.wait(State::is_settled) => return true,
        () = sleep(SLOT_WAIT) => {}
    }
    let had_a_slot = order.has_had_a_slot();
    if had_a_slot {
        order.wait(State::is_settled).await;
    }
    had_a_slot
}
