//! JSON replies, and the headers that let caches keep them safely.

use axum::{
    body::Body,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use sha2::{Digest, Sha256};

pub(super) struct Reply {
    json: Vec<u8>,
    headers: HeaderMap,
}

impl Reply {
    pub fn json(json: impl Into<Vec<u8>>) -> Self {
        Self { json: json.into(), headers: HeaderMap::with_capacity(6) }
    }

    pub fn of(value: &impl Serialize) -> Self {
        Self::json(to_json(value))
    }

    pub fn in_language(mut self, languages: &str) -> Self {
        mark_language(&mut self.headers, languages);
        self
    }

    pub fn with_status(mut self, status: StatusCode) -> Response {
        self.headers.insert(header::CONTENT_TYPE, const { HeaderValue::from_static("application/json") });
        response(status, self.headers, Body::from(self.json))
    }

    /// Tags the reply with a hash of its bytes, and leaves them out if the request holds them already.
    pub fn unless_held(mut self, request: &HeaderMap) -> Response {
        let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&self.json)[..16]));
        let mut held = request.get_all(header::IF_NONE_MATCH).iter().filter_map(|tags| tags.to_str().ok());
        let is_held = held.any(|tags| lists_tag(tags, &tag));
        self.headers.extend(HeaderValue::try_from(tag).ok().map(|tag| (header::ETAG, tag)));
        // Catalogs and the log change at any time, so a cache may keep a reply but must ask first.
        self.headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        if !is_held {
            return self.into_response();
        }
        // Left alone, axum would state a length of zero, which is not that of the reply held.
        self.headers.insert(header::CONTENT_LENGTH, self.json.len().into());
        response(StatusCode::NOT_MODIFIED, self.headers, Body::empty())
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        self.with_status(StatusCode::OK)
    }
}

pub(super) fn mark_language(headers: &mut HeaderMap, languages: &str) {
    if let Ok(languages) = HeaderValue::from_str(languages) {
        headers.insert(header::CONTENT_LANGUAGE, languages);
    }
    headers.insert(header::VARY, const { HeaderValue::from_static("X-IRIS-Locale, Accept-Language") });
}

/// For our own types, whose keys are all strings, so that serializing them cannot fail.
pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn response(status: StatusCode, headers: HeaderMap, body: Body) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    *response.headers_mut() = headers;
    response
}

/// `If-None-Match` compares weakly, and proxies that compress a reply do weaken its tag.
fn lists_tag(tags: &str, tag: &str) -> bool {
    tags.trim() == "*" || tags.split(',').any(|listed| listed.trim().trim_start_matches("W/") == tag)
}
