//! What an incoming message means.

use jiff::Timestamp;
use rumqttc::v5::mqttbytes::v5::Publish;

use super::topics::Topics;
use crate::model::{Event, Json, Problem, limits};

/// An event or a fault, with its position if it came in an array.
pub type Item = (Option<usize>, Result<Event, Problem>);

/// For a message on one of our input topics.
pub fn items(publish: &Publish, topics: &Topics, now: Timestamp) -> Vec<Item> {
    let clears_retained = publish.retain && publish.payload.is_empty();
    let read = if clears_retained {
        Ok(Vec::new())
    } else if publish.payload.len() > limits::BODY_BYTES {
        Err(Problem::BodyTooLarge { limit: limits::BODY_BYTES })
    } else if publish.retain && !is_own_output(&publish.payload, now) {
        Err(Problem::RetainedInput)
    } else if publish.topic == topics.events {
        events(&publish.payload, now)
    } else if is_own_output(&publish.payload, now) {
        Err(Problem::OwnOutput)
    } else {
        Ok(vec![(None, Event::plain_text(&publish.payload, now))])
    };
    let mut items = read.unwrap_or_else(|problem| vec![(None, Err(problem))]);
    // Even a rejection would feed the loop that brought our output back.
    items.retain(|(_, item)| !matches!(item, Err(Problem::OwnOutput)));
    items
}

fn events(payload: &[u8], now: Timestamp) -> Result<Vec<Item>, Problem> {
    let json = Json::parse(payload)?;
    if !json.is_array() {
        return Ok(vec![(None, Event::parse(json.raw(), now))]);
    }
    Ok(json
        .items()?
        .into_iter()
        .enumerate()
        .map(|(index, raw)| (Some(index), Event::parse(raw, now)))
        .collect())
}

fn is_own_output(payload: &[u8], now: Timestamp) -> bool {
    matches!(Json::parse(payload).and_then(|json| Event::parse(json.raw(), now)), Err(Problem::OwnOutput))
}
