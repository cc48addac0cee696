//! What the translator needs of a language model.

use std::time::Duration;

use futures_util::future::BoxFuture;

use super::Prompt;

pub trait Engine: Send + Sync {
    fn model(&self) -> &str;

    /// The caller sets the time limit, by dropping the future.
    fn ask<'a>(&'a self, prompt: &'a Prompt) -> BoxFuture<'a, Answer>;
}

pub struct Answer {
    pub content: Result<String, Trouble>,
    /// Nothing if the provider did not say.
    pub usage: Option<Usage>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub input: u64,
    pub output: u64,
}

/// Why a call gave no content. Each text is fit for the log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("it did not answer within --llm-timeout")]
    Timeout,
    #[error("{0}")]
    Unavailable(String),
    #[error("it asks for fewer calls")]
    RateLimited { retry_after: Option<Duration> },
    #[error("the account has no quota left: {0}")]
    NoQuota(String),
    #[error("check --llm-url, --llm-model and --llm-key: {0}")]
    Misconfigured(String),
    #[error("the request or its reply was too long for the model")]
    TooLong,
    #[error("the model refused")]
    Refused,
}

impl Trouble {
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Unavailable(_) => "unavailable",
            Self::RateLimited { .. } => "rate_limited",
            Self::NoQuota(_) => "no_quota",
            Self::Misconfigured(_) => "misconfigured",
            Self::TooLong => "too_long",
            Self::Refused => "refused",
        }
    }
}

impl From<Trouble> for Answer {
    fn from(trouble: Trouble) -> Self {
        Self { content: Err(trouble), usage: None }
    }
}
