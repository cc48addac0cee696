//! The strings that one caller wants, and how far each has come.

use std::sync::Arc;

use foldhash::HashMap;
use tokio::sync::watch;

use super::{
    Prose, Translator,
    calls::{Lack, Priority, State},
    memory::Recalled,
    segment::{Direction, Segment},
};

#[derive(Default)]
pub struct Order {
    /// Each distinct segment once.
    parts: Vec<Part>,
    places: HashMap<[u8; 32], usize>,
    /// Each string, with the places of its pieces among `parts`.
    strings: Vec<(Arc<Prose>, Vec<usize>)>,
}

struct Part {
    segment: Arc<Segment>,
    progress: Progress,
}

enum Progress {
    Recalled(Recalled),
    Asked(watch::Receiver<State>),
}

impl Part {
    fn state(&self) -> State {
        match &self.progress {
            Progress::Recalled(Recalled::Known(state)) => state.clone(),
            Progress::Recalled(Recalled::Unknown { .. }) => State::Queued,
            Progress::Asked(state) => state.borrow().clone(),
        }
    }
}

impl State {
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Done(_) | Self::Failed(_))
    }

    /// Nothing more is to be expected soon.
    pub fn is_settled(&self) -> bool {
        !matches!(self, Self::Queued | Self::Calling)
    }
}

impl Order {
    /// Gives the number to ask [`Order::state`] with.
    pub fn add(&mut self, prose: Arc<Prose>, direction: &Direction) -> usize {
        let places =
            prose.pieces.iter().map(|(_, masked)| self.add_segment(direction.of_masked(masked))).collect();
        self.strings.push((prose, places));
        self.strings.len() - 1
    }

    pub(super) fn add_segment(&mut self, segment: Segment) -> usize {
        *self.places.entry(segment.id).or_insert_with(|| {
            self.parts.push(Part {
                segment: Arc::new(segment),
                progress: Progress::Recalled(Recalled::Unknown { attempts: 0 }),
            });
            self.parts.len() - 1
        })
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Looks everything up in the memory. With no engine, what it lacks has failed.
    pub async fn recall(&mut self, translator: &Translator) {
        let recalled =
            translator.memory.recall(&self.parts.iter().map(|part| &*part.segment).collect::<Vec<_>>()).await;
        for (part, recalled) in self.parts.iter_mut().zip(recalled) {
            let is_off = translator.calls.is_none() && matches!(recalled, Recalled::Unknown { .. });
            part.progress =
                Progress::Recalled(if is_off { Recalled::Known(State::Failed(Lack::Off)) } else { recalled });
        }
    }

    /// Asks the engine for what the memory lacked.
    pub fn submit(&mut self, translator: &Translator, priority: Priority) {
        for part in &mut self.parts {
            if let (Some(calls), Progress::Recalled(Recalled::Unknown { attempts })) =
                (&translator.calls, &part.progress)
            {
                part.progress = Progress::Asked(calls.submit(&part.segment, *attempts, priority));
            }
        }
    }

    /// Until every segment has been in such a state. Cancel-safe.
    pub async fn wait(&mut self, is_wanted: impl Fn(&State) -> bool) {
        for part in &mut self.parts {
            if let Progress::Asked(state) = &mut part.progress {
                // It fails only when the service stops.
                let _ = state.wait_for(&is_wanted).await;
            }
        }
    }

    /// Until any segment changes. Cancel-safe.
    pub async fn changed(&mut self) {
        let waiting = self.parts.iter_mut().filter_map(|part| match &mut part.progress {
            Progress::Asked(state) => Some(Box::pin(async {
                if state.changed().await.is_err() {
                    std::future::pending().await
                }
            })),
            Progress::Recalled(_) => None,
        });
        let waiting: Vec<_> = waiting.collect();
        if waiting.is_empty() {
            std::future::pending().await
        } else {
            drop(futures_util::future::select_all(waiting).await)
        }
    }

    /// A string is done when all its pieces are. Else it is as far as the one that says most about why not.
    pub fn state(&self, string: usize) -> State {
        let (prose, places) = &self.strings[string];
        let states: Vec<_> = places.iter().map(|place| self.parts[*place].state()).collect();
        let rank = |state: &&State| match state {
            State::Failed(_) => 0,
            State::Delayed(_) => 1,
            State::Calling => 2,
            State::Queued => 3,
            State::Done(_) => 4,
        };
        match states.iter().min_by_key(rank) {
            Some(State::Done(_)) | None => {
                let texts = states
                    .iter()
                    .filter_map(|state| if let State::Done(text) = state { Some(&**text) } else { None });
                State::Done(prose.assemble(texts).into())
            }
            Some(state) => state.clone(),
        }
    }

    pub fn segments(&self) -> impl Iterator<Item = (&Arc<Segment>, State)> {
        self.parts.iter().map(|part| (&part.segment, part.state()))
    }

    /// How many segments the memory had a translation of, and how many not.
    pub fn hits_and_misses(&self) -> (u64, u64) {
        let is_hit =
            |part: &&Part| matches!(part.progress, Progress::Recalled(Recalled::Known(State::Done(_))));
        let hits = self.parts.iter().filter(is_hit).count() as u64;
        (hits, self.parts.len() as u64 - hits)
    }

    /// Whether any segment of this order has been in a call.
    pub fn has_had_a_slot(&self) -> bool {
        self.parts.iter().any(|part| matches!(&part.progress, Progress::Asked(state) if !matches!(*state.borrow(), State::Queued | State::Failed(Lack::Busy))))
    }
}
