//! A Redis of the test's own, which keeps nothing across a restart.

use std::process::Command;

use redis::{Client, Cmd, FromRedisValue, cmd};
use serde_json::Value;

use crate::daemon::Daemon;
use crate::support::{ReservedPort, eventually};

pub const PASSWORD: &str = "hunter2-for-redis";

pub struct RedisServer {
    daemon: Daemon,
    port: ReservedPort,
}

impl RedisServer {
    pub async fn start() -> Self {
        let mut server = Self { daemon: Daemon::new("Redis"), port: ReservedPort::default() };
        server.restart().await;
        server
    }

    pub async fn restart(&mut self) {
        self.daemon.end_with("KILL").await;
        let port = self.port.address().port().to_string();
        self.daemon.spawn(Command::new("redis-server").args([
            "--bind",
            "127.0.0.1",
            "--port",
            &port,
            "--save",
            "",
            "--requirepass",
            PASSWORD,
        ]));
        self.port.wait_for_listener().await;
    }

    pub fn url(&self) -> String {
        format!("redis://:{PASSWORD}@{}", self.port.address())
    }

    pub async fn ask<T: FromRedisValue>(&self, commands: impl IntoIterator<Item = Cmd>) -> Vec<T> {
        let mut connection =
            Client::open(self.url()).unwrap().get_multiplexed_async_connection().await.unwrap();
        connection.set_response_timeout(crate::support::PATIENCE);
        let mut pipeline = redis::pipe();
        for command in commands {
            pipeline.add_command(command);
        }
        pipeline.query_async(&mut connection).await.unwrap()
    }

    /// As the IRIS backend would: each is an event's type, its coin and its payload.
    pub async fn add(&self, events: impl IntoIterator<Item = (&str, u32, Value)>) {
        let add = |(kind, coin, payload): (&str, u32, Value)| {
            let mut add = cmd("XADD");
            add.arg(&["iris_events", "*", "event_type", kind, "timeframe", "60"])
                .arg("coin_id")
                .arg(coin)
                .arg("payload")
                .arg(payload.to_string());
            add
        };
        self.ask::<String>(events.into_iter().map(add)).await;
    }

    /// Until the stream's one group has read and acknowledged everything.
    pub async fn wait_until_read(&self) {
        eventually("every entry to be acknowledged", async || {
            let groups: Vec<Vec<std::collections::HashMap<String, redis::Value>>> =
                self.ask([cmd("XINFO").arg("GROUPS").arg("iris_events").clone()]).await;
            ["pending", "lag"].iter().all(|count| groups[0][0][*count] == redis::Value::Int(0)).then_some(())
        })
        .await;
    }
}
