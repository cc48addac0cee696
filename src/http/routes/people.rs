//! The people, how their targets stand, and what became of an event at each.

use axum::{
    http::{HeaderMap, Uri},
    response::Response,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    http::{
        caller::Caller,
        query,
        reply::Reply,
        schema::{LocaleHeader, LocaleQuery, Refusal, Unchanged},
    },
    model::{Descriptor, Narration, Problem},
    people::{Account, Fate, Inventory, TargetAccount},
};

#[derive(Serialize, ToSchema)]
struct People {
    people: Vec<Person>,
}

#[derive(Serialize, ToSchema)]
struct Person {
    id: String,
    name: Option<String>,
    locale: String,
    targets: Vec<Target>,
}

#[derive(Serialize, ToSchema)]
struct Target {
    /// A notify action or entity, or a speaker's media player.
    target: String,
    /// How many events wait for a digest.
    held: u64,
    /// Why nothing can be sent now, or why the last try failed.
    trouble: Option<Outcome>,
}

#[derive(Serialize, ToSchema)]
struct Outcome {
    /// `delivered`, `pending`, `held`, `suppressed` or `failed`.
    status: &'static str,
    #[schema(example = "quiet_hours")]
    reason: &'static str,
    /// The cause of a failure, mostly in Home Assistant's words.
    detail: Option<String>,
    narration: Narration,
}

#[derive(Serialize, ToSchema)]
struct Deliveries {
    deliveries: Vec<Delivery>,
}

#[derive(Serialize, ToSchema)]
struct Delivery {
    person: String,
    target: String,
    revision: u32,
    /// When this was recorded, in RFC 3339.
    at: Option<String>,
    #[serde(flatten)]
    outcome: Outcome,
}

type Explain = fn(Fate) -> Result<Descriptor, Problem>;

fn outcome(
    caller: &Caller,
    fate: Fate,
    detail: Option<String>,
    explain: Explain,
) -> Result<Outcome, Problem> {
    let (status, reason) = fate.status_and_reason();
    Ok(Outcome { status, reason, detail, narration: caller.narrator().say(&explain(fate)?, &caller.reader)? })
}

/// List the people, and how their targets stand
#[utoipa::path(
    get, path = "/api/v1/people", tag = "people",
    params(LocaleQuery, LocaleHeader),
    responses((status = 200, description = "Everyone in the config folder", body = People), Unchanged, Refusal),
)]
pub async fn list_people(caller: Caller, headers: HeaderMap) -> Result<Response, Problem> {
    let (all, mut people) = (&caller.api.people, Vec::new());
    let household = all.household();
    let target = |TargetAccount { target, held, trouble }| {
        let trouble = all.courier_trouble().map(|fate| (fate, None)).or(trouble);
        Ok(Target {
            target,
            held,
            trouble: trouble
                .map(|(fate, detail)| outcome(&caller, fate, detail, Fate::descriptor))
                .transpose()?,
        })
    };
    for (id, member) in &household.members {
        let targets =
            all.targets(&household, Some(id)).into_iter().map(target).collect::<Result<_, Problem>>()?;
        let (name, locale) = (member.person.name.clone(), member.reader.locale().to_string());
        people.push(Person { id: id.clone(), name, locale, targets });
    }
    Ok(Reply::of(&People { people }).in_language(caller.reader.locale().as_str()).unless_held(&headers))
}

/// Find out who got an event, and why the others did not
#[utoipa::path(
    get, path = "/api/v1/events/{id}/deliveries", tag = "people",
    params(("id" = String, Path), LocaleQuery, LocaleHeader),
    responses((status = 200, description = "By person, target and revision", body = Deliveries), Unchanged, Refusal),
)]
pub async fn list_deliveries(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let accounts = caller.api.people.accounts_of(&query::segment_from_end(&uri, 1)?).await?;
    Ok(describe(&caller, accounts, Fate::descriptor)?.unless_held(&headers))
}

/// Send a test to one person's phones and speakers, now
#[utoipa::path(
    post, path = "/api/v1/people/{id}/test", tag = "people",
    params(("id" = String, Path), LocaleQuery, LocaleHeader),
    responses((status = 200, description = "What became of it at each. It is not tried again", body = Deliveries), Refusal),
)]
pub async fn test_person(caller: Caller, uri: Uri) -> Result<Reply, Problem> {
    let accounts = caller.api.people.test(&query::segment_from_end(&uri, 1)?).await?;
    describe(&caller, accounts, Fate::descriptor_for_test)
}

/// List Home Assistant's persons, targets, voices and entities
#[utoipa::path(
    get, path = "/api/v1/home-assistant", tag = "people",
    responses((status = 200, description = "As they are now", body = Inventory), Unchanged, Refusal),
)]
pub async fn get_inventory(caller: Caller, headers: HeaderMap) -> Result<Response, Problem> {
    Ok(Reply::of(&caller.api.people.inventory().await?).unless_held(&headers))
}

fn describe(caller: &Caller, accounts: Vec<Account>, explain: Explain) -> Result<Reply, Problem> {
    let delivery = |Account { person, target, revision, fate, detail, at }| {
        let at = at.map(|at| at.to_string());
        Ok(Delivery { person, target, revision, at, outcome: outcome(caller, fate, detail, explain)? })
    };
    let deliveries = accounts.into_iter().map(delivery).collect::<Result<_, Problem>>()?;
    Ok(Reply::of(&Deliveries { deliveries }).in_language(caller.reader.locale().as_str()))
}
