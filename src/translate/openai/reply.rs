//! Reads a provider's reply, whose status and shape do not always agree.

use std::time::{Duration, SystemTime};

use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

use crate::{
    model::excerpt,
    translate::engine::{Trouble, Usage},
};

pub struct Reply {
    /// The error's own code where a 200 carries one, as OpenRouter's can.
    status: u16,
    retry_after: Option<Duration>,
    body: Value,
}

impl Reply {
    pub fn new(status: u16, headers: &HeaderMap, body: &[u8]) -> Self {
        let body = match serde_json::from_slice(body).unwrap_or_default() {
            // Gemini wraps an error in an array.
            Value::Array(items) => items.into_iter().next().unwrap_or_default(),
            body => body,
        };
        let retry_after = headers.get(RETRY_AFTER).and_then(|value| wait_of(value.to_str().ok()?.trim()));
        let mut reply = Self { status, retry_after, body };
        if status == 200 && !reply.error().is_null() {
            reply.status = reply.error()["code"]
                .as_u64()
                .and_then(|code| code.try_into().ok())
                .filter(|code| *code >= 400)
                .unwrap_or(502);
        }
        reply
    }

    fn choice(&self) -> &Value {
        &self.body["choices"][0]
    }

    fn error(&self) -> &Value {
        if self.body["error"].is_null() { &self.choice()["error"] } else { &self.body["error"] }
    }

    /// The whole error in lower case, to look for words in.
    fn error_words(&self) -> String {
        if self.error().is_null() { &self.body } else { self.error() }.to_string().to_lowercase()
    }

    /// What the provider has against the request's form.
    pub fn complaint(&self) -> Option<String> {
        matches!(self.status, 400 | 422 | 501).then(|| self.error_words())
    }

    pub fn usage(&self) -> Option<Usage> {
        let count = |name: &str| self.body["usage"][name].as_u64();
        let input = count("prompt_tokens").unwrap_or(0);
        // Some count reasoning only in the total.
        let output =
            count("completion_tokens").max(count("total_tokens").map(|total| total.saturating_sub(input)))?;
        Some(Usage { input, output }).filter(|usage| *usage != Usage::default())
    }

    fn text(&self) -> String {
        match &self.choice()["message"]["content"] {
            Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
            content => content.as_str().unwrap_or_default().into(),
        }
    }

    pub fn ran_out_while_reasoning(&self) -> bool {
        let reasoned = self.body["usage"]["completion_tokens_details"]["reasoning_tokens"].as_u64() > Some(0);
        let text = self.text();
        self.choice()["finish_reason"] == "length"
            && (reasoned || text.trim().is_empty() || text.contains("<think"))
    }

    /// `scrub` takes secrets out of the provider's own words.
    pub fn content(&self, scrub: impl Fn(&str) -> String) -> Result<String, Trouble> {
        let (choice, status) = (self.choice(), self.status);
        if (200..300).contains(&status) && choice.is_object() {
            let refuses = choice["message"]["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty());
            return match choice["finish_reason"].as_str() {
                Some("length") => Err(Trouble::TooLong),
                Some("content_filter") => Err(Trouble::Refused),
                _ if refuses => Err(Trouble::Refused),
                _ => Ok(self.text()),
            };
        }
        let message = [&self.error()["message"], self.error(), &self.body["message"]]
            .into_iter()
            .find_map(Value::as_str);
        let cause =
            format!("it answered {status}: {:?}", excerpt(&scrub(message.unwrap_or("no chat completion"))));
        let words = self.error_words();
        let says = |marks: &[&str]| marks.iter().any(|mark| words.contains(mark));
        Err(match status {
            402 => Trouble::NoQuota(cause),
            _ if says(&["insufficient_quota", "credit balance"]) => Trouble::NoQuota(cause),
            429 => Trouble::RateLimited { retry_after: self.retry_after },
            500.. if self.retry_after.is_some() => Trouble::RateLimited { retry_after: self.retry_after },
            413 => Trouble::TooLong,
            400 | 422 if says(&["context", "too long", "too large", "too many tokens"]) => Trouble::TooLong,
            400 | 403 if says(&["content_filter", "content_policy", "moderation"]) => Trouble::Refused,
            // Even a part of a refused key is more than a log needs.
            401 => Trouble::Misconfigured("it answered 401".into()),
            300..=399 | 403..=405 => Trouble::Misconfigured(cause),
            _ => Trouble::Unavailable(cause),
        })
    }
}

/// Seconds, or an HTTP date.
fn wait_of(retry_after: &str) -> Option<Duration> {
    match retry_after.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => Some(
            httpdate::parse_http_date(retry_after)
                .ok()?
                .duration_since(SystemTime::now())
                .unwrap_or_default(),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(status: u16, body: &str) -> String {
        Reply::new(status, &HeaderMap::new(), body.as_bytes())
            .content(str::to_owned)
            .unwrap_or_else(|t| t.as_str().into())
    }

    #[test]
    fn each_providers_way_to_fail_is_told_apart() {
        for (status, body, expected) in [
            (
                200,
                r#"{"choices":[{"message":{"content":[{"type":"text","text":"a"}],"refusal":null}}],"error":null}"#,
                "a",
            ),
            (200, r#"{"choices":[{"message":{"content":"a"},"finish_reason":"length"}]}"#, "too_long"),
            (200, r#"{"choices":[{"message":{"content":null,"refusal":"No"}}]}"#, "refused"),
            (200, r#"{"choices":[{"finish_reason":"content_filter"}]}"#, "refused"),
            (200, r#"{"error":{"code":429,"message":"Slow down"}}"#, "rate_limited"),
            (200, r#"{"choices":[{"error":{"code":502},"message":{"content":"a"}}]}"#, "unavailable"),
            (200, "<html>", "unavailable"),
            (429, r#"{"error":{"type":"insufficient_quota"}}"#, "no_quota"),
            (402, "", "no_quota"),
            (400, r#"{"error":{"type":"exceed_context_size_error"}}"#, "too_long"),
            (404, r#"[{"error":{"message":"No such model"}}]"#, "misconfigured"),
            (500, r#"{"error":"out of memory"}"#, "unavailable"),
        ] {
            assert_eq!(kind(status, body), expected, "{body}");
        }
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(wait_of("1.5"), Some(Duration::from_millis(1500)));
        assert_eq!(wait_of("Sun, 06 Nov 1994 08:49:37 GMT"), Some(Duration::ZERO));
        assert!(wait_of("Fri, 31 Dec 9999 23:59:59 GMT").unwrap() > Duration::from_secs(3600));
        assert_eq!(wait_of("-1"), None);
    }
}
