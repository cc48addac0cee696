//! Webhooks, the rules in force, and dry runs.

use axum::{
    body::Body,
    http::{HeaderMap, StatusCode, Uri},
    response::Response,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::{
    config::File,
    http::{
        body,
        caller::Caller,
        query,
        reply::Reply,
        schema::{LocaleHeader, LocaleQuery, Refusal, Unchanged},
    },
    model::{Narration, Problem, excerpt, limits},
    rules::{self, Input, Kind, Reason, Rulebook, Sample},
};

#[derive(Serialize, ToSchema)]
struct Outcomes {
    outcomes: Vec<RuleOutcome>,
}

#[derive(Serialize, ToSchema)]
struct RuleOutcome {
    rule: String,
    subject: Option<String>,
    /// `fired`, or why not.
    #[schema(value_type = String, example = "first_sighting")]
    reason: Reason,
    /// What was unknown, or went wrong.
    detail: Option<String>,
    #[schema(value_type = Option<Object>)]
    event: Option<Box<RawValue>>,
    /// Of the event if it fired, with any prose untranslated. Else of the reason.
    narration: Narration,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DryRun {
    /// A rule file's YAML, or the same as JSON.
    rule: serde_json::Value,
    /// Up to 1,000, in order.
    samples: Vec<Sample>,
}

#[derive(Serialize, ToSchema)]
struct Trials {
    trials: Vec<Trial>,
}

#[derive(Serialize, ToSchema)]
struct Trial {
    /// From 1. Null for the end of a `for`.
    sample: Option<usize>,
    /// Since the start.
    seconds: u64,
    /// None if no rule has the sample's source.
    outcomes: Vec<RuleOutcome>,
}

#[derive(Serialize, ToSchema)]
struct RuleList {
    rules: Vec<ListedRule>,
}

#[derive(Serialize, ToSchema)]
struct ListedRule {
    name: String,
    /// `mqtt`, `entity`, `hook` or `stream`.
    source: &'static str,
    addresses: Vec<String>,
    last_fault: Option<String>,
}

fn describe(caller: &Caller, outcomes: Vec<rules::Outcome>) -> Result<Vec<RuleOutcome>, Problem> {
    let one = |outcome: rules::Outcome| {
        let narration = outcome.narration(&caller.narrator().edition(), &caller.reader)?;
        let rules::Outcome { rule, subject, reason, detail, event } = outcome;
        let event = event.map(|event| RawValue::from_string(event.descriptor().json().into())).transpose()?;
        Ok(RuleOutcome { rule: rule.name.clone(), subject, reason, detail, event, narration })
    };
    outcomes.into_iter().map(one).collect()
}

/// Take a third party's own webhook payload
#[utoipa::path(
    post, path = "/api/v1/hooks/{rule}", tag = "rules",
    params(("rule" = String, Path, description = "The name of a file in `rules/`."), LocaleQuery, LocaleHeader),
    request_body = Object,
    responses(
        (status = 202, description = "At least one new event is synced to disk", body = Outcomes),
        (status = 200, description = "There was nothing new to tell", body = Outcomes),
        Refusal,
    ),
)]
pub async fn take_hook(caller: Caller, uri: Uri, body: Body) -> Result<Response, Problem> {
    let (hook, rules) = (query::last_segment(&uri)?.to_lowercase(), &caller.api.rules);
    if !rules.book().wants(Kind::Hook, &hook, None) {
        return Err(Problem::UnknownHook { rule: excerpt(&hook) });
    }
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let outcomes =
        rules.take_one(&caller.work_on(bytes, move |_, body| Input::post(&hook, body)).await?).await?;
    let has_fired = outcomes.iter().any(|outcome| outcome.reason == Reason::Fired);
    if let Some(failed) = outcomes.iter().find(|outcome| !has_fired && outcome.reason == Reason::Fault) {
        return Err(Problem::RuleFailed {
            rule: failed.rule.name.clone(),
            cause: failed.detail.clone().unwrap_or_default(),
        });
    }
    let reply = Reply::of(&Outcomes { outcomes: describe(&caller, outcomes)? })
        .in_language(caller.reader.locale().as_str());
    Ok(reply.with_status(if has_fired { StatusCode::ACCEPTED } else { StatusCode::OK }))
}

/// List the rules in force
#[utoipa::path(
    get, path = "/api/v1/rules", tag = "rules",
    responses((status = 200, description = "With each preset's own rules", body = RuleList), Unchanged, Refusal),
)]
pub async fn list_rules(caller: Caller, headers: HeaderMap) -> Response {
    let all = &caller.api.rules;
    let listed = |rule: &std::sync::Arc<rules::Rule>| ListedRule {
        name: rule.name.clone(),
        source: rule.source.kind().as_str(),
        addresses: rule.source.addresses(),
        last_fault: all.last_fault(rule),
    };
    Reply::of(&RuleList { rules: all.book().rules.iter().map(listed).collect() }).unless_held(&headers)
}

/// Try a rule on samples, storing and announcing nothing
#[utoipa::path(
    post, path = "/api/v1/rules/dry-run", tag = "rules",
    params(LocaleQuery, LocaleHeader),
    request_body = DryRun,
    responses((status = 200, description = "The events, or why there were none", body = Trials), Refusal),
)]
pub async fn dry_run(caller: Caller, body: Body) -> Result<Reply, Problem> {
    let DryRun { rule, samples } = caller.read(body).await?;
    let run = move |caller: &Caller| {
        if samples.len() > limits::ITEMS {
            return Err(Problem::TooManyItems { limit: limits::ITEMS });
        }
        let failed = |cause: String| Problem::RuleFailed { rule: "rule".into(), cause };
        let (book, faults) = Rulebook::parse(&[File::new(
            "rule.yaml",
            rule.as_str().map_or_else(|| format!("{rule:#}"), Into::into),
        )]);
        if let Some(fault) = faults.first() {
            return Err(failed(fault.to_string()));
        }
        let trial = |rules::Trial { sample, seconds, outcomes }| {
            Ok(Trial { sample, seconds, outcomes: describe(caller, outcomes)? })
        };
        let trials = rules::dry_run(book, samples)
            .map_err(failed)?
            .into_iter()
            .map(trial)
            .collect::<Result<_, Problem>>()?;
        Ok(Reply::of(&Trials { trials }).in_language(caller.reader.locale().as_str()))
    };
    caller.offload(run).await
}
