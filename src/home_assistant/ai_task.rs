//! A translation engine that uses the AI already set up in Home Assistant.

use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::{HomeAssistant, session::Failure};
use crate::translate::{Answer, Engine, Prompt, Trouble};

const ACTION: &str = "ai_task.generate_data";

pub struct AiTask {
    pub home_assistant: HomeAssistant,
    /// Nothing for Home Assistant's preferred one.
    pub entity: Option<String>,
}

impl AiTask {
    async fn generate(&self, prompt: &Prompt) -> Result<String, Trouble> {
        // With no `structure`, which some models fail on. The reply is checked like any other.
        let instructions = format!("{}\n\n{}", prompt.instructions, prompt.input);
        let mut task = json!({ "task_name": "iris-narrator translation", "instructions": instructions });
        if let Some(entity) = &self.entity {
            task["entity_id"] = entity.as_str().into();
        }
        let session = self.home_assistant.next_session().await;
        match session.act_for_response(ACTION, task).await.map_err(trouble)?["data"].take() {
            Value::String(text) => Ok(text),
            structured => Ok(structured.to_string()),
        }
    }
}

/// Without Home Assistant's own words, which can quote the prose.
fn trouble(failure: Failure) -> Trouble {
    let Failure::Refused(refusal) = failure else { return Trouble::Unavailable(failure.to_string()) };
    let cause = refusal.translation_key.unwrap_or(refusal.code);
    Trouble::Unavailable(format!("{ACTION} failed with {cause}: check --ai-task, and Home Assistant's log"))
}

impl Engine for AiTask {
    fn model(&self) -> &str {
        self.entity.as_deref().unwrap_or("ai_task")
    }

    fn ask<'a>(&'a self, prompt: &'a Prompt) -> BoxFuture<'a, Answer> {
        Box::pin(async { Answer { content: self.generate(prompt).await, usage: None } })
    }
}
