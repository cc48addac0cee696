//! What the scenarios send to the narrator, and ask of it.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{Service, ServiceBuilder, eventually};

/// "`id` is open.", with `id` capitalized.
pub fn door(id: &str) -> Value {
    json!({ "id": id, "message_key": "home.door.opened", "params": { "name": id } })
}

pub fn plain(id: &str, text: &str) -> Value {
    json!({ "id": id, "message_key": "text.plain", "free_text": { "text": text } })
}

fn person_path(id: &str) -> String {
    format!("people/{id}.yaml")
}

impl ServiceBuilder {
    pub fn person(self, id: &str, yaml: &str) -> Self {
        self.config_file(&person_path(id), yaml)
    }

    pub async fn connect(self) -> Service {
        let narrator = self.start().await;
        narrator.wait_until_connected().await;
        narrator
    }
}

impl Service {
    pub fn person_file(&self, id: &str) -> PathBuf {
        self.config_dir().join(person_path(id))
    }

    pub async fn wait_until_connected(&self) {
        self.wait_for_log("connected to Home Assistant").await;
    }

    pub async fn announce(&self, event: Value) {
        self.post("/api/v1/events", event).await.expect_status(202);
    }

    /// The record of event `id` at `target`, once it has `status`.
    pub async fn wait_for_delivery(&self, id: &str, target: &str, status: &str) -> Value {
        eventually(&format!("{id} to be {status} at {target}"), async || {
            let mut reply =
                self.get(&format!("/api/v1/events/{id}/deliveries")).await.expect_status(200).json();
            let records = reply["deliveries"].as_array_mut().unwrap();
            records.drain(..).rfind(|record| record["target"] == target && record["status"] == status)
        })
        .await
    }
}
