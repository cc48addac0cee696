//! Reads a request's body within its limits of size, time and memory.

use std::{pin::pin, time::Duration};

use axum::body::{Body, HttpBody};
use futures_util::future::poll_immediate;
use http_body_util::BodyExt;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::model::{Problem, limits};

/// How many large bodies are in memory at once. The rest wait unread.
pub(super) const LARGE_BODIES: usize = 16;
const LARGE_BYTES: usize = limits::EVENT_BYTES;
const TIMEOUT: Duration = Duration::from_secs(30);
const TOO_LARGE: Problem = Problem::BodyTooLarge { limit: limits::BODY_BYTES };

/// A large body's share of memory. Keep it until the reply is made.
pub(super) type Turn<'a> = Option<SemaphorePermit<'a>>;

pub(super) async fn read(turns: &Semaphore, body: Body) -> Result<(Vec<u8>, Turn<'_>), Problem> {
    if body.size_hint().lower() > limits::BODY_BYTES as u64 {
        return Err(TOO_LARGE);
    }
    collect_within(TIMEOUT, turns, body).await
}

async fn collect_within(
    time: Duration,
    turns: &Semaphore,
    body: Body,
) -> Result<(Vec<u8>, Turn<'_>), Problem> {
    let mut collecting = pin!(collect(turns, body));
    // Most bodies come with their headers, and need no timer.
    match poll_immediate(&mut collecting).await {
        Some(collected) => collected,
        None => tokio::time::timeout(time, collecting).await.map_err(|_| Problem::RequestTimeout)?,
    }
}

async fn collect(turns: &Semaphore, mut body: Body) -> Result<(Vec<u8>, Turn<'_>), Problem> {
    let (mut bytes, mut turn) = (Vec::new(), None);
    // Asking first saves a trip through the scheduler, when the length is known.
    while !body.is_end_stream()
        && let Some(frame) = body.frame().await
    {
        // The rest of a body that broke off will never arrive.
        let frame = frame.map_err(|_| Problem::RequestTimeout)?;
        let Some(data) = frame.data_ref() else { continue };
        let size = bytes.len() + data.len();
        if size > limits::BODY_BYTES {
            return Err(TOO_LARGE);
        }
        if size > LARGE_BYTES && turn.is_none() {
            turn = turns.acquire().await.ok();
        }
        bytes.extend_from_slice(data);
    }
    Ok((bytes, turn))
}

#[cfg(test)]
mod tests {
    use std::io;

    use futures_util::{FutureExt, StreamExt, stream};

    use super::*;

    #[tokio::test]
    async fn a_body_that_stops_arriving_times_out() {
        let stalled = stream::iter([io::Result::Ok("{")]).chain(stream::pending());
        let turns = Semaphore::new(1);
        let outcome = collect_within(Duration::from_millis(1), &turns, Body::from_stream(stalled)).await;
        assert_eq!(outcome.unwrap_err(), Problem::RequestTimeout);
    }

    #[tokio::test]
    async fn large_bodies_take_turns_and_small_ones_pass_them() {
        let turns = Semaphore::new(1);
        let large = || Body::from(vec![b' '; LARGE_BYTES + 1]);
        let first = read(&turns, large()).await.unwrap();
        let mut second = Box::pin(read(&turns, large()));
        assert!(second.as_mut().now_or_never().is_none());
        assert_eq!(read(&turns, Body::from("{}")).await.unwrap().0, b"{}");
        drop(first);
        assert_eq!(second.await.unwrap().0.len(), LARGE_BYTES + 1);
    }
}
