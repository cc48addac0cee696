//! Descriptors in, narrations out. Nothing here is stored.

use axum::{
    body::Body,
    http::{HeaderMap, Uri},
    response::Response,
};

use crate::{
    catalog::Overview,
    http::{
        body,
        caller::{Caller, Told},
        query::{self, READER_NAMES},
        reply::Reply,
        schema::{self, LocaleHeader, LocaleQuery, Refusal, RenderResult, Rendered, Unchanged},
    },
    model::{Descriptor, Expected, Json, Problem, Surface, Variant},
};

pub const RENDER_PATH: &str = "/api/v1/render";

/// Render a descriptor
#[utoipa::path(
    post, path = RENDER_PATH, tag = "render",
    params(LocaleQuery, LocaleHeader),
    request_body = schema::Descriptor,
    responses((status = 200, description = "The descriptor and its narration", body = Rendered), Refusal),
)]
pub async fn render(caller: Caller, body: Body) -> Result<Reply, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    Ok(caller.work_on(bytes, |caller, body| tell(caller, &Descriptor::of_body(body)?)).await?.into())
}

/// Render up to 1,000 descriptors
#[utoipa::path(
    post, path = "/api/v1/render/batch", tag = "render",
    params(LocaleQuery, LocaleHeader),
    request_body = Vec<schema::Descriptor>,
    responses((status = 200, description = "A result for each item, in order", body = Vec<RenderResult>), Refusal),
)]
pub async fn render_batch(caller: Caller, body: Body) -> Result<Reply, Problem> {
    let (bytes, _turn) = body::read(&caller.api.large_bodies, body).await?;
    let work = move |caller: &Caller| {
        let batch = Json::parse(&bytes)?;
        let results = batch.items()?.into_iter().map(|item| tell(caller, &Descriptor::parse(item)?));
        Ok(caller.list("", results, ""))
    };
    caller.offload(work).await
}

/// Render a message from a URL
#[utoipa::path(
    get, path = "/api/v1/messages/{key}", tag = "render",
    params(
        ("key" = String, Path, example = "home.battery.low"),
        ("params" = Option<std::collections::HashMap<String, String>>, Query, style = Form, explode,
            description = "Every other query name is a param. A repeated name makes a list."),
        ("surface" = Option<Surface>, Query),
        ("variant" = Option<Variant>, Query),
        LocaleQuery, LocaleHeader,
    ),
    responses(
        (status = 200, description = "The descriptor and its narration", body = Rendered), Unchanged, Refusal,
    ),
)]
pub async fn get_message(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let (mut surface, mut variant, mut params) = (Surface::default(), Variant::default(), Vec::new());
    for (name, value) in query::pairs(&uri)? {
        match &*name {
            "surface" | "variant" if value.is_empty() => {}
            "surface" => surface = value.parse().map_err(|_| query::invalid(&name, Expected::Surface))?,
            "variant" => variant = value.parse().map_err(|_| query::invalid(&name, Expected::Variant))?,
            reserved if READER_NAMES.contains(&reserved) => {}
            _ => params.push((name, value)),
        }
    }
    let descriptor = Descriptor::from_texts(&query::last_segment(&uri)?, params, surface, variant)?;
    Ok(Reply::from(tell(&caller, &descriptor)?).unless_held(&headers))
}

/// List the locales, the keys and their params
#[utoipa::path(
    get, path = "/api/v1/catalog", tag = "render",
    responses((status = 200, description = "What can be rendered", body = Overview), Unchanged, Refusal),
)]
pub async fn get_catalog(caller: Caller, headers: HeaderMap) -> Result<Response, Problem> {
    caller.offload(move |caller| Ok(Reply::of(&caller.narrator().overview()).unless_held(&headers))).await
}

fn tell(caller: &Caller, descriptor: &Descriptor) -> Result<Told, Problem> {
    let narration = caller.narrator().render(descriptor, &caller.reader)?;
    Ok(Told { json: descriptor.with_narration(&narration), locale: narration.locale })
}
