//! Our consumer group, on one connection.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use redis::{AsyncConnectionConfig, Client, ErrorKind, RedisResult, Value, aio::MultiplexedConnection, cmd};
use serde_json::Map;

use crate::rules::entry_id;

/// Only this store reads through its group, so one consumer will do, and its pending entries are all ours.
const CONSUMER: &str = "narrator";
const BATCH: usize = 200;
const BLOCK: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(10);

/// An entry's id, by stream.
pub type Positions = BTreeMap<String, String>;

pub struct Entry {
    pub stream: String,
    pub id: String,
    pub fields: Map<String, serde_json::Value>,
    /// It was read before, and never acknowledged.
    pub was_pending: bool,
}

pub struct Group<'a> {
    connection: MultiplexedConnection,
    name: String,
    streams: Vec<String>,
    positions: &'a mut Positions,
    /// The streams that may have entries which were read and never acknowledged. Those come first.
    with_pending: BTreeSet<String>,
    /// Read, but later than what another stream may have yet to give.
    held: Vec<Entry>,
    is_caught_up: bool,
}

impl<'a> Group<'a> {
    pub async fn join(
        client: &Client,
        store_id: &str,
        streams: BTreeSet<String>,
        positions: &'a mut Positions,
    ) -> RedisResult<Self> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(PATIENCE))
            .set_response_timeout(Some(BLOCK + PATIENCE));
        let connection = client.get_multiplexed_async_connection_with_config(&config).await?;
        // With the store's id, so that two instances each get every entry.
        let name = format!("iris-narrator-{}", store_id.get(..8).unwrap_or(store_id));
        let mut group = Self {
            connection,
            name,
            streams: Vec::new(),
            positions,
            with_pending: streams.clone(),
            held: Vec::new(),
            is_caught_up: false,
        };
        for stream in streams {
            match group.enter(&stream).await {
                Ok(()) => group.streams.push(stream),
                Err(error) if error.code() == Some("WRONGTYPE") => {
                    tracing::error!("{stream} is not a stream in Redis, so its rules are idle")
                }
                Err(error) => return Err(error),
            }
        }
        if group.streams.is_empty() {
            Err((ErrorKind::Client, "none of the rules' streams can be read").into())
        } else {
            Ok(group)
        }
    }

    /// A new group starts at the end, unless it takes the place of one that Redis has lost.
    async fn enter(&mut self, stream: &str) -> RedisResult<()> {
        let start = self.positions.get(stream).map_or("$", String::as_str);
        let create =
            cmd("XGROUP").arg("CREATE").arg(stream).arg(&self.name).arg(start).arg("MKSTREAM").clone();
        match create.exec_async(&mut self.connection).await {
            Err(error) if error.code() != Some("BUSYGROUP") => return Err(error),
            _ => {}
        }
        if !self.positions.contains_key(stream) {
            let (seconds, microseconds): (u64, u64) = cmd("TIME").query_async(&mut self.connection).await?;
            self.positions.insert(stream.into(), format!("{}-0", seconds * 1000 + microseconds / 1000));
        }
        Ok(())
    }

    /// In the order of their times, across streams. Empty when there are no more for now.
    pub async fn next(&mut self) -> RedisResult<Vec<Entry>> {
        while self.read_more().await? {}
        let time = |entry: &Entry| entry_id(&entry.id).map(|(time, _)| time);
        self.held.sort_by_cached_key(time);
        let last_of = |stream: &String| self.held.iter().rposition(|entry| entry.stream == *stream);
        let ready = self.streams.iter().filter_map(last_of).min().map_or(0, |last| last + 1);
        self.is_caught_up = self.held.is_empty();
        Ok(self.held.drain(..ready).collect())
    }

    /// Of the streams that have none held. Gives whether one of them must be read again.
    async fn read_more(&mut self) -> RedisResult<bool> {
        let is_held = |held: &[Entry], stream: &str| held.iter().any(|entry| entry.stream == stream);
        let streams: Vec<_> = self.streams.iter().filter(|stream| !is_held(&self.held, stream)).collect();
        if streams.is_empty() {
            return Ok(false);
        }
        let starts: Vec<_> = streams
            .iter()
            .map(|stream| if self.with_pending.contains(*stream) { "0" } else { ">" })
            .collect();
        let mut read = cmd("XREADGROUP");
        read.arg("GROUP").arg(&self.name).arg(CONSUMER).arg("COUNT").arg(BATCH);
        if self.is_caught_up {
            read.arg("BLOCK").arg(BLOCK.as_millis() as u64);
        }
        read.arg("STREAMS").arg(&streams).arg(starts);
        for (stream, of_stream) in pairs(read.query_async(&mut self.connection).await?) {
            for (id, fields) in pairs(of_stream) {
                let fields = items(fields);
                let fields =
                    fields.chunks_exact(2).map(|pair| (text(&pair[0]), text(&pair[1]).into())).collect();
                self.held.push(Entry {
                    stream: stream.clone(),
                    id,
                    fields,
                    was_pending: self.with_pending.contains(&stream),
                });
            }
        }
        let before = self.with_pending.len();
        self.with_pending.retain(|stream| is_held(&self.held, stream));
        Ok(self.with_pending.len() < before)
    }

    pub async fn acknowledge(&mut self, entries: &[Entry]) -> RedisResult<()> {
        for stream in &self.streams {
            let ids: Vec<_> =
                entries.iter().filter(|entry| entry.stream == *stream).map(|entry| &entry.id).collect();
            let Some(last) = ids.last() else { continue };
            self.positions.insert(stream.clone(), (*last).clone());
            cmd("XACK").arg(stream).arg(&self.name).arg(ids).exec_async(&mut self.connection).await?;
        }
        Ok(())
    }
}

fn items(list: Value) -> Vec<Value> {
    list.into_sequence().unwrap_or_default()
}

/// Of a list of lists of two, or of the map that RESP3 has for one.
fn pairs(list: Value) -> Vec<(String, Value)> {
    let pairs = match list {
        Value::Map(pairs) => pairs,
        list => items(list)
            .into_iter()
            .filter_map(|pair| <[Value; 2]>::try_from(items(pair)).ok().map(Into::into))
            .collect(),
    };
    pairs.into_iter().map(|(name, value)| (text(&name), value)).collect()
}

fn text(value: &Value) -> String {
    match value {
        Value::BulkString(bytes) => String::from_utf8_lossy(bytes).into_owned(),
        _ => String::new(),
    }
}
