//! One target's cursor over the log: reads on, sends what is due, and saves where it stands.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;

use super::{
    Courier, Fate, People, Silence, Standing, Undelivered, admission,
    household::Target,
    outbox::{Item, Outbox},
    parcel::Parcel,
    wording::Wording,
};
use crate::{
    model::Problem,
    narrate::{Filter, Now},
};

const PAGE: usize = 256;
const STORE_RETRY: Duration = Duration::from_secs(1);
/// A send is saved at once. What was only read can be read again, so it waits to share a sync.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
const MOST_UNSAVED: usize = 2000;
/// As long as a file may be away, in an editor or on a late mount, without its targets starting anew.
const ABSENCE_SECONDS: i64 = 600;

/// Field names are the stored format.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub key: String,
    cursor: u64,
    items: Vec<Item>,
    /// When the target was found to be in no file, in epoch seconds.
    pub absent_since: Option<i64>,
}

impl Saved {
    pub fn is_abandoned(&self) -> bool {
        self.absent_since.is_some_and(|since| Now::read().date.as_second() - since > ABSENCE_SECONDS)
    }
}

pub struct Round {
    people: Arc<People>,
    courier: Arc<dyn Courier>,
    targets: watch::Receiver<Arc<Target>>,
    target: Arc<Target>,
    cursor: u64,
    outbox: Outbox,
    saved_cursor: Option<u64>,
    saved_at: Instant,
    trouble: Option<(Fate, String)>,
}

impl Round {
    /// A target with nothing saved starts after `since`. A send under way is finished and saved before this ends.
    pub async fn run(
        people: Arc<People>,
        courier: Arc<dyn Courier>,
        targets: watch::Receiver<Arc<Target>>,
        since: u64,
        stop: CancellationToken,
    ) {
        let target = targets.borrow().clone();
        let saved = loop {
            match people.narrator.store().outbox::<Saved>(&target.key).await {
                Ok(saved) => break saved.filter(|saved| !saved.is_abandoned()),
                Err(_) if stop.run_until_cancelled(sleep(STORE_RETRY)).await.is_some() => {}
                Err(_) => return,
            }
        };
        let mut outbox = Outbox::default();
        let (cursor, items) = saved.map_or((since, Vec::new()), |saved| (saved.cursor, saved.items));
        (outbox.items, outbox.notes.target) = (items, target.address.clone());
        let saved_at = Instant::now();
        let mut round = Self {
            people,
            courier,
            targets,
            target,
            cursor,
            outbox,
            saved_cursor: None,
            saved_at,
            trouble: None,
        };
        round.save().await;
        while !stop.is_cancelled() {
            if round.step(&stop).await.is_err() {
                stop.run_until_cancelled(sleep(STORE_RETRY)).await;
            }
        }
        round.save().await;
    }

    async fn step(&mut self, stop: &CancellationToken) -> Result<(), Problem> {
        self.target = self.targets.borrow_and_update().clone();
        let mut head = self.people.narrator.store().watch_head();
        let through = *head.borrow_and_update();
        self.read_through(through).await?;
        let now = Now::read();
        self.outbox.settle(&self.target, now);
        let due = self.outbox.due(&self.target, now);
        if let Some(places) = due.as_ref().filter(|_| self.courier.is_ready()) {
            let silence = self.send(places).await?;
            self.save().await;
            if let Some(silence) = silence {
                stop.run_until_cancelled(silence).await;
            }
            return Ok(());
        }
        if now.tick >= self.saved_at + SAVE_INTERVAL {
            self.save().await;
        }
        // The date can jump, so the end of quiet hours is looked for at each minute, and not timed.
        let next_minute =
            now.tick + Duration::from_millis(60_000 - now.date.as_millisecond().rem_euclid(60_000) as u64);
        let deadlines = [
            self.outbox.next_deadline(now),
            (!self.outbox.items.is_empty()).then_some(next_minute),
            self.has_unsaved().then_some(self.saved_at + SAVE_INTERVAL),
        ];
        let deadline = deadlines.into_iter().flatten().min();
        self.report();
        tokio::select! {
            Ok(()) = head.changed() => {}
            Ok(()) = self.targets.changed() => {}
            () = self.courier.ready(), if due.is_some() => {}
            () = sleep_until(deadline.unwrap_or(now.tick)), if deadline.is_some() => {}
            () = stop.cancelled() => {}
        }
        Ok(())
    }

    /// All that there is comes before any send, so that an outage makes one digest, and an alarm goes first.
    async fn read_through(&mut self, head: u64) -> Result<(), Problem> {
        let narrator = self.people.narrator.clone();
        while self.cursor != head {
            let page = narrator.history(Some(self.cursor), PAGE, &Filter::default()).await?;
            if let Some(gap) = page.gap {
                let target = &self.target.address;
                tracing::warn!(
                    gap.after,
                    gap.resumes_after,
                    "the log no longer holds what {target} was to get next"
                );
            }
            for entry in &page.entries {
                admission::admit(entry, &self.target, &mut self.outbox, &narrator).await?;
                self.cursor = entry.seq;
                tokio::task::coop::consume_budget().await;
            }
            self.cursor = page.through;
            self.outbox.settle(&self.target, Now::read());
            if self.outbox.notes.deliveries.len() > MOST_UNSAVED {
                self.save().await;
            }
            if self.cursor >= head {
                break;
            }
        }
        Ok(())
    }

    async fn send(&mut self, places: &[usize]) -> Result<Option<Silence>, Problem> {
        let (narrator, target) = (&self.people.narrator, self.target.clone());
        let person = places.first().map_or("", |&at| self.outbox.items[at].person()).to_owned();
        let member = target.member(&person).ok_or(Problem::Internal)?;
        let (mut contents, mut seat) = (Vec::new(), None);
        for &at in places {
            let item = &self.outbox.items[at];
            let entry = match narrator.event(&item.id).await {
                Err(Problem::EventNotFound { .. }) => {
                    tracing::warn!(
                        id = item.id,
                        "an event has left the log before {} got it",
                        target.address
                    );
                    self.outbox.items.remove(at);
                    return Ok(None);
                }
                found => found?,
            };
            seat = seat.or_else(|| target.seat_for(&person, &entry.record.key));
            contents.push((item, Wording::of(&entry, member, narrator)));
        }
        let parcel = Parcel { contents, member, narrator, now: Now::read().date };
        let (outcome, fates) = match seat {
            None => (Ok(None), vec![Fate::OtherKey; places.len()]),
            Some(seat) if target.is_speaker() => {
                let (utterance, fates) = parcel.utterance(seat)?;
                (self.courier.speak(&target.address, &utterance).await.map(Some), fates)
            }
            Some(_) => {
                let (notification, fates) = parcel.notification()?;
                (self.courier.notify(&target.address, &notification).await.map(|()| None), fates)
            }
        };
        Ok(self.conclude(places, fates, outcome))
    }

    fn conclude(
        &mut self,
        places: &[usize],
        fates: Vec<Fate>,
        outcome: Result<Option<Silence>, Undelivered>,
    ) -> Option<Silence> {
        let (now, address) = (Now::read(), &self.target.address);
        let all = |fate| places.iter().map(|&at| (at, fate)).collect::<Vec<_>>();
        let (fate, cause) = match outcome {
            Ok(silence) => {
                self.outbox.finish(&places.iter().copied().zip(fates).collect::<Vec<_>>(), None, now);
                if self.trouble.take().is_some() {
                    tracing::info!("{address} works again");
                }
                return silence;
            }
            Err(undelivered) => match undelivered.into_fate() {
                (fate, Some(cause)) => (fate, cause),
                (Fate::Unreachable, None) => return None,
                (fate, None) => {
                    self.outbox.finish(&all(fate), None, now);
                    return None;
                }
            },
        };
        // A target that sends but never says so would repeat it for ever.
        let is_second_silence =
            fate == Fate::Unanswered && places.iter().all(|&at| self.outbox.items[at].went_unanswered);
        if fate == Fate::Impossible || is_second_silence {
            self.outbox.finish(&all(fate), Some(&cause), now);
        } else {
            self.outbox.fail(places, fate, &cause, now);
        }
        let trouble = (fate, cause);
        if self.trouble.as_ref() != Some(&trouble) {
            tracing::warn!("cannot deliver to {address}: {}", trouble.1);
        }
        self.trouble = Some(trouble);
        None
    }

    fn has_unsaved(&self) -> bool {
        self.saved_cursor != Some(self.cursor) || !self.outbox.notes.deliveries.is_empty()
    }

    /// While the store cannot write, alerts still go out. A restart would then repeat them.
    async fn save(&mut self) {
        if self.has_unsaved() {
            // Deliveries can be read before their commit returns, and the count must not lag behind them.
            self.report();
            let (key, items) = (self.target.key.clone(), self.outbox.items.clone());
            let saved = Saved { key, cursor: self.cursor, items, absent_since: None };
            let notes = &mut self.outbox.notes.deliveries;
            let deliveries =
                notes.iter().map(|((id, ..), delivery)| (id.clone(), delivery.clone())).collect();
            if self.people.narrator.store().save_outbox(&saved.key, &saved, deliveries).await.is_ok() {
                for delivery in std::mem::take(notes).values() {
                    let (status, reason) = delivery.fate.split_once('.').unwrap_or_default();
                    self.people.metrics.deliveries.with([status, reason]).inc();
                }
                self.saved_cursor = Some(self.cursor);
            } else if notes.len() > MOST_UNSAVED {
                notes.clear();
            }
            self.saved_at = Instant::now();
        }
        self.report();
    }

    fn report(&self) {
        let held =
            self.outbox.items.iter().filter(|item| item.hold.is_some()).map(|item| 1 + item.others).sum();
        let standing =
            Standing { saved_through: self.saved_cursor.unwrap_or(0), held, trouble: self.trouble.clone() };
        self.people.standings.send_if_modified(|all| {
            let old = all.insert(self.target.key.clone(), standing.clone()).unwrap_or_default();
            (old.held, old.trouble) != (standing.held, standing.trouble)
        });
    }
}
