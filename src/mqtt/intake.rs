//! Stores what arrives, and only then acknowledges it.

use std::time::Duration;

use bytes::Bytes;
use jiff::Timestamp;
use rumqttc::v5::AsyncClient;
use rumqttc::v5::mqttbytes::v5::Publish;
use serde::Serialize;
use tokio::sync::mpsc::{Sender, UnboundedReceiver};
use tokio_util::sync::CancellationToken;

use super::inbox::Arrival;
use super::topics::ONLINE;
use super::unacknowledged::Unacknowledged;
use super::{Bridge, input};
use crate::model::{Event, Problem, ProblemDetails, excerpt, limits, text_of};
use crate::narrate::Accepted;

const STORE_RETRY: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct Rejection<'a> {
    #[serde(flatten)]
    problem: ProblemDetails,
    topic: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
}

/// Where an item came from.
struct Origin {
    topic: Bytes,
    index: Option<usize>,
}

/// What goes into one commit.
#[derive(Default)]
struct Batch {
    arrivals: Vec<Arrival>,
    bytes: usize,
    events: Vec<Event>,
    origins: Vec<Origin>,
}

impl Batch {
    fn is_full(&self) -> bool {
        self.events.len().max(self.arrivals.len()) >= limits::ITEMS || self.bytes >= limits::BODY_BYTES
    }
}

pub struct Intake<'a> {
    pub bridge: &'a Bridge,
    pub client: &'a AsyncClient,
    pub rejections: &'a Sender<Bytes>,
    pub unacknowledged: &'a Unacknowledged,
    /// The connection or the service is ending: store what has arrived, and take no more.
    pub ending: &'a CancellationToken,
}

impl Intake<'_> {
    pub async fn run(self, mut arrivals: UnboundedReceiver<Arrival>) {
        while let Some(Some(first)) = self.ending.run_until_cancelled(arrivals.recv()).await {
            if self.take_batch(first, &mut arrivals).await.is_none() {
                return;
            }
        }
        arrivals.close();
        while let Ok(first) = arrivals.try_recv()
            && self.take_batch(first, &mut arrivals).await.is_some()
        {}
    }

    /// `None` if it could not be stored before the end.
    async fn take_batch(&self, first: Arrival, waiting: &mut UnboundedReceiver<Arrival>) -> Option<()> {
        let (mut batch, now) = (Batch::default(), Timestamp::now());
        self.add(first, &mut batch, now);
        while !batch.is_full()
            && let Ok(arrival) = waiting.try_recv()
        {
            self.add(arrival, &mut batch, now);
        }
        for (origin, outcome) in batch.origins.iter().zip(self.store(&batch.events).await?) {
            if let Err(conflict) = outcome {
                self.reject(origin, &conflict);
            }
        }
        for Arrival { publish, .. } in &batch.arrivals {
            if !self.bridge.topics.is_input(&publish.topic) {
                self.obey(publish).await;
            }
            self.unacknowledged.remember(publish);
            // Fails only once the pump has ended, and the pump knows why.
            let _ = self.client.try_ack(publish);
        }
        Some(())
    }

    fn add(&self, arrival: Arrival, batch: &mut Batch, now: Timestamp) {
        let publish = &arrival.publish;
        self.bridge.metrics.mqtt_received.inc();
        if self.bridge.topics.is_input(&publish.topic) && !self.unacknowledged.holds(publish) {
            for (index, item) in input::items(publish, &self.bridge.topics, now) {
                let origin = Origin { topic: publish.topic.clone(), index };
                match item {
                    Ok(event) => {
                        batch.events.push(event);
                        batch.origins.push(origin);
                    }
                    Err(problem) => self.reject(&origin, &problem),
                }
            }
        }
        batch.bytes += publish.payload.len();
        batch.arrivals.push(arrival);
    }

    /// For a message that is no event.
    async fn obey(&self, publish: &Publish) {
        let Bridge { topics, birth, narrator, people, metrics, .. } = self.bridge;
        let (topic, payload) =
            (String::from_utf8_lossy(&publish.topic), text_of(&publish.payload).unwrap_or_default());
        if topics.birth.as_deref() == Some(&topic) {
            if payload == ONLINE {
                birth.notify_one();
            }
        } else if let Some(person) = topics.person_commanded(&topic) {
            let outcome = match narrator.reader_of(payload) {
                // It would undo every later choice, at each new session.
                _ if publish.retain => Err("the command is retained".into()),
                Some(reader) => people
                    .set_language(person, reader.locale().clone())
                    .await
                    .map_err(|error| error.to_string()),
                None => Err(format!("{:?} is not a supported language", excerpt(payload))),
            };
            outcome.unwrap_or_else(|cause| tracing::warn!(%topic, "the language is not changed: {cause}"));
        } else {
            metrics.mqtt_foreign.inc();
            tracing::warn!(%topic, "dropped an MQTT message on a topic that is not our input");
        }
    }

    async fn store(&self, events: &[Event]) -> Option<Vec<Result<Accepted, Problem>>> {
        if events.is_empty() {
            return Some(Vec::new());
        }
        let mut logged = false;
        loop {
            match self.bridge.narrator.accept(events.to_vec()).await {
                Ok(outcomes) => return Some(outcomes),
                Err(problem) if !logged => tracing::warn!("MQTT input waits unacknowledged: {problem}"),
                Err(_) => {}
            }
            logged = true;
            self.ending.run_until_cancelled(tokio::time::sleep(STORE_RETRY)).await?;
        }
    }

    fn reject(&self, origin: &Origin, problem: &Problem) {
        let Bridge { narrator, metrics, .. } = self.bridge;
        let topic = String::from_utf8_lossy(&origin.topic);
        metrics.mqtt_rejected.inc();
        tracing::warn!(%topic, index = origin.index, "rejected MQTT input: {problem}");
        // Waiting for room would let a flood of bad input hold up good input. The log has it anyway.
        let Ok(room) = self.rejections.try_reserve() else { return };
        let problem = narrator.explain(problem, &narrator.reader([]));
        if let Ok(json) = serde_json::to_vec(&Rejection { problem, topic: &topic, index: origin.index }) {
            room.send(json.into());
        }
    }
}
