//! The `iris` preset against a real Redis.

use axum::{Router, routing::get};
use redis::cmd;
use serde_json::{Value, json};
use tokio_util::task::AbortOnDropHandle;

use crate::redis_server::{PASSWORD, RedisServer};
use crate::support::{Service, ServiceBuilder, eventually};

const READING: &str = "rules are reading from Redis";

fn narrator(redis: &RedisServer) -> ServiceBuilder {
    Service::builder().arg("--iris-redis-url", redis.url()).config_file("rules/iris.yaml", "preset: iris")
}

fn signal(coin: u32, number: u32) -> (&'static str, u32, Value) {
    ("signal_created", coin, json!({ "signal_type": "golden_cross", "number": number }))
}

#[tokio::test]
async fn kills_in_mid_stream_lose_and_repeat_nothing_and_the_past_is_not_replayed() {
    const ROUNDS: u32 = 6;
    const EACH: u32 = 500;
    let redis = RedisServer::start().await;
    redis.add([signal(1, u32::MAX)]).await;
    let mut service = narrator(&redis).start().await;
    let mut kills_with_pending = 0;
    for round in 0..ROUNDS {
        service.wait_for_log(READING).await;
        let entries = |number: u32| {
            let balance =
                json!({ "symbol": format!("C{}", number % 3), "balance": number, "number": number });
            match number % 2 {
                0 => vec![signal(1, number), ("candle_closed", 1, json!({}))],
                _ => vec![
                    ("portfolio_balance_updated", 1, balance.clone()),
                    ("portfolio_position_changed", 1, balance),
                ],
            }
        };
        redis.add((round * EACH..(round + 1) * EACH).flat_map(entries)).await;
        eventually("some to be stored", async || {
            (service.metric("iris_log_head").await > i64::from(round * EACH)).then_some(())
        })
        .await;
        service.kill().await;
        let groups: Vec<Vec<Vec<redis::Value>>> =
            redis.ask([cmd("XINFO").arg("GROUPS").arg("iris_events").clone()]).await;
        kills_with_pending += u32::from(groups[0][0][5] != redis::Value::Int(0));
        service.restart().await;
    }
    redis.wait_until_read().await;
    assert!(kills_with_pending > 0, "no kill came in mid-stream");
    assert_eq!(service.metric("iris_log_head").await, i64::from(ROUNDS * EACH));
    let mut stream = service.stream("/api/v1/stream?after=0").await;
    for number in 0..ROUNDS * EACH {
        assert_eq!(stream.next().await.json()["data"]["number"], number);
    }
}

#[tokio::test]
async fn symbols_outlive_their_api_and_a_redis_that_lost_our_group_is_read_on() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let coins =
        Router::new().route("/api/v1/coins", get(async || r#"[{"id":1,"symbol":"BTC","name":"Bitcoin"}]"#));
    let api = AbortOnDropHandle::new(tokio::spawn(axum::serve(listener, coins).into_future()));
    let mut redis = RedisServer::start().await;
    let mut service = narrator(&redis).arg("--iris-url", url).start().await;
    service.wait_for_log(READING).await;
    redis.add([signal(1, 0)]).await;
    redis.wait_until_read().await;

    drop(api);
    service.restart().await;
    service.wait_for_log(READING).await;
    redis.restart().await;
    redis.add([signal(1, 1), signal(2, 2)]).await;
    let mut stream = service.stream("/api/v1/stream?after=0").await;
    for symbol in ["BTC", "BTC", "#2"] {
        let text = format!("New signal for {symbol} on a timeframe of 1 hour: golden cross.");
        assert_eq!(stream.next().await.json()["narration"]["text"], text);
    }
    service.wait_for_log("--iris-url gives no symbols").await;
    assert!(!service.logs().contains(PASSWORD));
}

#[tokio::test]
async fn a_backlog_is_told_in_the_order_of_its_times_across_streams() {
    let redis = RedisServer::start().await;
    let rule = "stream: [iris_events, quiet]\nwhen: '{{ fields.word is defined }}'\nmessage_key: a\ndata: '{{ fields }}'";
    let mut service = narrator(&redis).config_file("rules/words.yaml", rule).start().await;
    service.wait_for_log(READING).await;
    service.kill().await;
    let entry = |stream, time: u32, field| cmd("XADD").arg(stream).arg(time).arg(field).arg(time).clone();
    let entries = (1..=1000).map(|time| match time % 250 {
        1 => entry("iris_events", time, "word"),
        2 => entry("quiet", time, "word"),
        _ => entry("iris_events", time, "candle"),
    });
    redis.ask::<String>(entries).await;
    service.restart().await;
    let mut stream = service.stream("/api/v1/stream?after=0").await;
    for time in [1, 2, 251, 252, 501, 502, 751, 752] {
        assert_eq!(stream.next().await.json()["data"]["word"], time.to_string());
    }
}
