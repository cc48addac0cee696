//! Where providers differ on a request. It starts as most take it, and learns from each refusal.

use serde_json::json;

use super::reply::Reply;
use crate::translate::Prompt;

/// What a model may spend before its answer: nothing until it runs out, then less if its context is too small.
const REASONING_TOKENS: [u32; 4] = [0, 8192, 2048, 0];

/// Each field only ever moves away from its default, so learning ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// Ollama reads only `max_tokens`, newer OpenAI models refuse it, and both together are an error.
    wants_completion_tokens: bool,
    refuses_temperature: bool,
    refuses_system_role: bool,
    /// A place in `REASONING_TOKENS`.
    reasoning: usize,
    format: Format,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Format {
    #[default]
    Schema,
    AnyJson,
    Unstated,
}

impl Dialect {
    pub fn request(self, model: &str, prompt: &Prompt) -> String {
        let mut messages = vec![
            json!({ "role": if self.refuses_system_role { "user" } else { "system" }, "content": prompt.instructions }),
        ];
        if self.refuses_system_role {
            messages.push(json!({ "role": "assistant", "content": "Understood." }));
        }
        messages.push(json!({ "role": "user", "content": prompt.input }));
        let mut request = json!({ "model": model, "messages": messages });
        let limit = if self.wants_completion_tokens { "max_completion_tokens" } else { "max_tokens" };
        request[limit] = json!(prompt.reply_tokens + REASONING_TOKENS[self.reasoning]);
        if !self.refuses_temperature {
            request["temperature"] = json!(0);
        }
        match self.format {
            Format::Schema => {
                let schema =
                    json!({ "name": "translations", "strict": true, "schema": Prompt::reply_schema() });
                request["response_format"] = json!({ "type": "json_schema", "json_schema": schema });
            }
            Format::AnyJson => request["response_format"] = json!({ "type": "json_object" }),
            Format::Unstated => {}
        }
        request.to_string()
    }

    /// The dialect to try next, if the reply shows this one to be wrong.
    pub fn corrected(self, reply: &Reply) -> Option<Self> {
        let mut next = self;
        let complaint = reply.complaint().unwrap_or_default();
        let names = |words: &[&str]| words.iter().any(|word| complaint.contains(word));
        next.wants_completion_tokens |= names(&["max_completion_tokens"])
            && names(&["support", "instead", "deprecated"])
            || names(&["max_tokens"]) && names(&["support"]);
        next.reasoning += usize::from(match self.reasoning {
            0 => reply.ran_out_while_reasoning(),
            1 | 2 => next == self && names(&["context", "max_tokens", "max_completion_tokens"]),
            _ => false,
        });
        next.refuses_temperature |= names(&["temperature"]);
        next.refuses_system_role |= names(&["system role", "'system'", "developer instruction"]);
        if names(&["response_format", "json_schema", "json_object", "structured output", "json mode"]) {
            next.format = if self.format == Format::Schema { Format::AnyJson } else { Format::Unstated };
        }
        (next != self).then_some(next)
    }

    /// Calls run side by side, and each may have learned something else.
    pub fn adopt(&mut self, other: Self) {
        self.wants_completion_tokens |= other.wants_completion_tokens;
        self.refuses_temperature |= other.refuses_temperature;
        self.refuses_system_role |= other.refuses_system_role;
        self.reasoning = self.reasoning.max(other.reasoning);
        self.format = self.format.max(other.format);
    }
}
