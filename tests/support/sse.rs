//! A reader of server-sent events.

use reqwest::header::HeaderMap;
use serde_json::Value;

use super::within;

/// One block of the stream. A keep-alive has only a `comment`.
#[derive(Debug, Default)]
pub struct SseEvent {
    pub id: Option<String>,
    pub event: String,
    pub data: String,
    pub comment: Option<String>,
}

impl SseEvent {
    fn parse(block: &str) -> Self {
        let mut parsed = Self::default();
        let mut data = Vec::new();
        for line in block.lines().filter(|line| !line.is_empty()) {
            let (field, value) = line.split_once(':').unwrap_or((line, ""));
            let value = value.strip_prefix(' ').unwrap_or(value);
            match field {
                "" => parsed.comment = Some(value.to_owned()),
                "id" => parsed.id = Some(value.to_owned()),
                "event" => parsed.event = value.to_owned(),
                "data" => data.push(value),
                "retry" => {}
                _ => panic!("{line:?} is not a field of an event stream"),
            }
        }
        Self { data: data.join("\n"), ..parsed }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.data).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

pub struct SseStream {
    response: reqwest::Response,
    unread: Vec<u8>,
}

impl SseStream {
    pub(super) fn new(response: reqwest::Response) -> Self {
        Self { response, unread: Vec::new() }
    }

    pub fn headers(&self) -> &HeaderMap {
        self.response.headers()
    }

    /// The next event that has data.
    pub async fn next(&mut self) -> SseEvent {
        self.next_or_end().await.expect("the stream stays open")
    }

    /// The next event that has data, or `None` once the stream is closed or broken.
    pub async fn next_or_end(&mut self) -> Option<SseEvent> {
        within("a server-sent event", async {
            loop {
                let block = self.next_block().await?;
                if !block.data.is_empty() {
                    return Some(block);
                }
            }
        })
        .await
    }

    /// The next block of any kind, keep-alives included.
    pub async fn next_block(&mut self) -> Option<SseEvent> {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let block = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
                return Some(SseEvent::parse(&block));
            }
            self.unread.extend(within("bytes on the stream", self.response.chunk()).await.ok()??);
        }
    }
}
