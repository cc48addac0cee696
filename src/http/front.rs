//! What every request passes through: its language, the guard, the route, and the wording of a refusal.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Router,
    body::Body,
    http::{HeaderValue, Method, Request, StatusCode, header},
    response::{IntoResponse, Response},
};
use hyper::body::Incoming;
use tower_service::Service;

use super::{
    Api,
    caller::Caller,
    guard::{Admission, Guard},
    language, reply, routes,
};
use crate::{catalog::Reader, model::Problem};

pub(super) struct Front {
    api: Arc<Api>,
    guard: Guard,
    router: Router,
}

/// Handlers give a bare problem, and [`Front`] puts it into the caller's language.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = Response::default();
        response.extensions_mut().insert(self);
        response
    }
}

impl Front {
    pub fn new(api: Api, guard: Guard) -> Self {
        let router = Router::from(routes::table())
            .fallback(async || Problem::NotFound)
            .method_not_allowed_fallback(async || Problem::MethodNotAllowed)
            // Builds each route once, instead of on every request.
            .with_state(());
        Self { api: Arc::new(api), guard, router }
    }

    pub async fn respond(&self, request: Request<Incoming>, peer: Option<IpAddr>) -> Response {
        let admission = self.guard.admit(&request, peer);
        let is_trusted = matches!(admission, Ok(Admission::Route));
        let reader = language::reader(&self.api, request.uri(), request.headers(), is_trusted);
        let shared_with = self.guard.allowed_origin(request.headers()).cloned();
        let mut response = match admission {
            Ok(Admission::Route | Admission::Open) => {
                let caller = Caller { api: Arc::clone(&self.api), reader: Arc::clone(&reader) };
                self.route(caller, request).await
            }
            Ok(Admission::Preflight) => Guard::preflight(),
            Err(problem) => problem.into_response(),
        };
        if let Some(problem) = response.extensions_mut().remove::<Problem>() {
            response = self.explain(&problem, &reader, &response);
        }
        self.guard.share(response.headers_mut(), shared_with);
        response
    }

    async fn route(&self, caller: Caller, mut request: Request<Incoming>) -> Response {
        // The router costs as much as parsing a descriptor, so the busiest call goes straight to its handler.
        if request.method() == Method::POST && request.uri().path() == routes::RENDER_PATH {
            return routes::render(caller, Body::new(request.into_body())).await.into_response();
        }
        request.extensions_mut().insert(caller);
        let Ok(response) = self.router.clone().call(request).await;
        response
    }

    fn explain(&self, problem: &Problem, reader: &Reader, bare: &Response) -> Response {
        self.api.metrics.http_problems.inc();
        tracing::debug!(code = problem.code(), "refused an HTTP request");
        let details = self.api.narrator.explain(problem, reader);
        let status = StatusCode::from_u16(details.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response =
            reply::Reply::of(&details).in_language(details.locale.as_str()).with_status(status);
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if let Some(methods) = bare.headers().get(header::ALLOW) {
            headers.insert(header::ALLOW, methods.clone());
        }
        let advice = match problem {
            Problem::Unauthorized => Some((header::WWW_AUTHENTICATE, "Bearer realm=\"iris-narrator\"")),
            // The rest of the body is unread, so this connection cannot carry another request.
            Problem::BodyTooLarge { .. } | Problem::RequestTimeout => Some((header::CONNECTION, "close")),
            _ if status == StatusCode::SERVICE_UNAVAILABLE => Some((header::RETRY_AFTER, "5")),
            _ => None,
        };
        headers.extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}
