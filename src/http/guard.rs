//! Who may call: the token, the page that a browser calls from, and the name that we are called by.

use std::net::IpAddr;

use axum::{
    http::{HeaderMap, HeaderName, HeaderValue, Method, Request, StatusCode, header, uri::Authority},
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::{
    Options,
    routes::{HEALTH_PATH, is_panel},
};
use crate::model::{Problem, excerpt};

const FETCH_SITE: HeaderName = HeaderName::from_static("sec-fetch-site");
const FETCH_DEST: HeaderName = HeaderName::from_static("sec-fetch-dest");
const FORWARDED_HOST: HeaderName = HeaderName::from_static("x-forwarded-host");

pub(super) struct Guard {
    /// Digests all have one length, so comparing them does not reveal the token's.
    token_digest: Option<[u8; 32]>,
    allowed_origins: Vec<String>,
    ingress_from: Option<IpAddr>,
}

pub(super) enum Admission {
    Route,
    /// To a path that anyone may read, with nothing checked.
    Open,
    /// A browser asks what an allowed origin may send. It never attaches the token to this.
    Preflight,
}

impl Guard {
    pub fn new(options: Options) -> Self {
        let token_digest = options.token.map(|token| Sha256::digest(token.expose()).into());
        Self { token_digest, allowed_origins: options.allowed_origins, ingress_from: options.ingress_from }
    }

    pub fn admit<B>(&self, request: &Request<B>, peer: Option<IpAddr>) -> Result<Admission, Problem> {
        let (method, headers) = (request.method(), request.headers());
        let path = request.uri().path();
        if (path == HEALTH_PATH || is_panel(path)) && method != Method::OPTIONS {
            return Ok(Admission::Open);
        }
        // By the connection's address: anyone can send the proxy's headers.
        let is_ingress = peer.is_some() && peer == self.ingress_from;
        let forwarded = is_ingress.then(|| text(headers, &FORWARDED_HOST)).flatten();
        let host = forwarded.or_else(|| text(headers, &header::HOST)).unwrap_or_default();
        // A page can point its own name at 127.0.0.1, and is then of the same origin as we are.
        if !is_ingress && self.token_digest.is_none() && !is_loopback(host) {
            return Err(Problem::HostNotAllowed { host: excerpt(host) });
        }
        if self.allowed_origin(headers).is_some() {
            if method == Method::OPTIONS && headers.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD) {
                return Ok(Admission::Preflight);
            }
        } else if is_from_another_site(method, headers, host) {
            let origin = excerpt(text(headers, &header::ORIGIN).unwrap_or("null"));
            return Err(Problem::OriginNotAllowed { origin });
        }
        match &self.token_digest {
            Some(digest) if !is_ingress && !bears_token(headers, digest) => Err(Problem::Unauthorized),
            _ => Ok(Admission::Route),
        }
    }

    pub fn allowed_origin<'a>(&self, headers: &'a HeaderMap) -> Option<&'a HeaderValue> {
        self.allowed_origins
            .iter()
            .find_map(|allowed| headers.get(header::ORIGIN).filter(|origin| allowed == *origin))
    }

    pub fn preflight() -> Response {
        let request_headers = "Authorization, Content-Type, X-IRIS-Locale, Accept-Language, \
                               If-None-Match, Last-Event-ID, Cache-Control, Prefer";
        let headers = [
            (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST, PUT, PATCH, DELETE"),
            (header::ACCESS_CONTROL_ALLOW_HEADERS, request_headers),
            (header::ACCESS_CONTROL_MAX_AGE, "600"),
        ];
        (StatusCode::NO_CONTENT, headers).into_response()
    }

    /// Lets a page from an allowed origin read the reply, whether it is a result or a problem.
    pub fn share(&self, reply: &mut HeaderMap, allowed_origin: Option<HeaderValue>) {
        if !self.allowed_origins.is_empty() {
            reply.append(header::VARY, HeaderValue::from_static("Origin"));
        }
        if let Some(origin) = allowed_origin {
            reply.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            reply.insert(
                header::ACCESS_CONTROL_EXPOSE_HEADERS,
                HeaderValue::from_static("ETag, Location, Retry-After, X-Localization-Status"),
            );
        }
    }
}

/// A header that is not ASCII reads as present and empty, so that it fails a check rather than skips it.
fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn is_loopback(host: &str) -> bool {
    let is_usual =
        host.strip_prefix("127.0.0.1:").is_some_and(|port| port.bytes().all(|digit| digit.is_ascii_digit()));
    is_usual
        || host.parse::<Authority>().is_ok_and(|authority| {
            let name = authority.host();
            let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
            address.is_ok_and(|address| address.to_canonical().is_loopback())
                || name.strip_suffix('.').unwrap_or(name).eq_ignore_ascii_case("localhost")
        })
}

/// The browser's own verdict comes first, because a proxy may have rewritten `Host`.
fn is_from_another_site(method: &Method, headers: &HeaderMap, host: &str) -> bool {
    match (text(headers, &FETCH_SITE), text(headers, &header::ORIGIN)) {
        (Some("same-origin"), _) | (Some("none") | None, None) => false,
        // Following a link shows the reply to the person, and nothing to the page that linked.
        (Some(_), None) => !(method == Method::GET && text(headers, &FETCH_DEST) == Some("document")),
        (Some(_), Some(_)) => true,
        (None, Some(origin)) => {
            !origin.split_once("://").is_some_and(|(_, at)| at.eq_ignore_ascii_case(host))
        }
    }
}

fn bears_token(headers: &HeaderMap, digest: &[u8; 32]) -> bool {
    let credentials = text(headers, &header::AUTHORIZATION).and_then(|value| value.split_once(' '));
    credentials.is_some_and(|(scheme, token)| {
        scheme.eq_ignore_ascii_case("bearer") && bool::from(Sha256::digest(token.trim())[..].ct_eq(digest))
    })
}
