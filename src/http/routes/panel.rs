//! The panel's static files and words, which are open to all.

use std::borrow::Cow;

use axum::{
    http::{HeaderMap, HeaderValue, Uri, header},
    response::Response,
};
use rust_embed::Embed;
use serde_json::json;

use crate::{
    http::{caller::Caller, query, reply::Reply},
    model::Problem,
};

const PREFIX: &str = "/panel/";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'self'; require-trusted-types-for 'script'";
const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

#[derive(Embed)]
#[folder = "panel"]
struct Panel;

pub fn is_panel(path: &str) -> bool {
    path == "/" || path.starts_with(PREFIX)
}

pub async fn get_file(uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let name = uri.path().strip_prefix(PREFIX).unwrap_or("index.html");
    let (_, media_type) =
        TYPES.into_iter().find(|(ending, _)| name.ends_with(ending)).ok_or(Problem::NotFound)?;
    let bytes = Panel::get(name).map(|file| Cow::into_owned(file.data)).ok_or(Problem::NotFound)?;
    let mut response = Reply::json(bytes).unless_held(&headers);
    let own = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    for (name, value) in own {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}

/// In the instance's language unless the URL names one, whatever the browser's is.
pub async fn get_words(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let tag = query::value(&uri, "locale")?;
    let words = move |caller: &Caller| {
        let reader = caller.narrator().reader(tag.as_deref());
        let words = caller.narrator().edition().catalog.panel_words(&reader);
        let reply = Reply::of(&json!({ "locale": reader.locale(), "words": words }));
        Ok(reply.in_language(reader.locale().as_str()).unless_held(&headers))
    };
    caller.offload(words).await
}
