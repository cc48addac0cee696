//! Whole documents, localized by a policy.

use std::time::Duration;

use axum::{
    body::Body,
    http::{HeaderMap, HeaderName, HeaderValue, Uri},
    response::{IntoResponse, Response},
};
use tokio::time::{Instant, sleep_until};

use crate::{
    http::{
        body,
        caller::Caller,
        query,
        reply::Reply,
        schema::{LocaleHeader, LocaleQuery, Refusal},
    },
    model::Problem,
};

const STATUS: HeaderName = HeaderName::from_static("x-localization-status");
const USUAL_WAIT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// The reply must also be made and sent within the wait.
const MARGIN: Duration = Duration::from_millis(150);

/// Localize a JSON document
///
/// Descriptors get their `message` and `locale`, and the strings that the policy allows are translated.
/// Source text stays wherever a translation is missing.
#[utoipa::path(
    post, path = "/api/v1/localize/{policy}", tag = "translate",
    params(
        ("policy" = String, Path, example = "analysis_detail"),
        ("Prefer" = Option<String>, Header, nullable = false, description = "`wait=N`: seconds, 10 if absent."),
        LocaleQuery, LocaleHeader,
    ),
    request_body = serde_json::Value,
    responses(
        (status = 200, description = "The same document", body = serde_json::Value, headers((
            "X-Localization-Status" = String,
            description = "source, hit, translated, partial, skip_busy, timeout, error, off or unknown_policy"
        ))),
        Refusal,
    ),
)]
pub async fn localize(caller: Caller, uri: Uri, headers: HeaderMap, body: Body) -> Result<Response, Problem> {
    let (began, api, policy) = (Instant::now(), &caller.api, query::last_segment(&uri)?.into_owned());
    let (bytes, turn) = body::read(&api.large_bodies, body).await?;
    // The last turn for a large body is never spent waiting, so that no request waits on others' translations.
    let is_crowded = turn.is_some() && api.large_bodies.available_permits() == 0;
    let wait = if is_crowded { Duration::ZERO } else { preferred_wait(&headers).unwrap_or(USUAL_WAIT) };
    let give_up = async {
        api.shutdown
            .run_until_cancelled(sleep_until(began + wait.min(LONGEST_WAIT).saturating_sub(MARGIN)))
            .await;
    };

    let draft = caller
        .parse(bytes, move |caller, json| Ok(caller.narrator().draft(&policy, json, &caller.reader)))
        .await?;
    let localized = caller.narrator().localize(draft, began, give_up).await;
    let mut response = Reply::json(localized.json).in_language(localized.locale.as_str()).into_response();
    response.headers_mut().insert(STATUS, HeaderValue::from_static(localized.status));
    Ok(response)
}

/// RFC 7240: a preference that cannot be read is ignored.
fn preferred_wait(headers: &HeaderMap) -> Option<Duration> {
    let lines = headers.get_all("prefer").iter().filter_map(|line| line.to_str().ok());
    let mut preferences =
        lines.flat_map(|line| line.split([',', ';'])).filter_map(|preference| preference.split_once('='));
    let (_, seconds) = preferences.find(|(name, _)| name.trim().eq_ignore_ascii_case("wait"))?;
    Duration::try_from_secs_f64(seconds.trim().trim_matches('"').parse().ok()?).ok()
}
