//! Who is let in, and how the rest are told.

use insta::assert_snapshot;
use reqwest::Method;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::render::{parcels, problem, transcript, with_parcels};
use crate::support::{Service, within};

const TOKEN: &str = "s3cret-token";
const ALLOWED: &str = "https://panel.example";
const EVENTS: &str = "/api/v1/events";

/// Sends everything before reading anything, as simple clients do, then reads until the service closes.
async fn exchange(service: &Service, request: &str) -> String {
    let mut socket = TcpStream::connect(service.address()).await.unwrap();
    let mut reply = String::new();
    within("a raw exchange", async {
        socket.write_all(request.as_bytes()).await.unwrap();
        socket.read_to_string(&mut reply).await.unwrap();
    })
    .await;
    reply
}

#[tokio::test]
async fn the_token_guards_all_but_health() {
    let service = Service::builder().arg("--token", TOKEN).start().await;
    for path in [
        "/api/v1/files",
        "/metrics",
        "/openapi.json",
        "/api/v1/catalog",
        EVENTS,
        "/api/v1/stream",
        "/missing",
    ] {
        problem(service.get(path).await, 401, "unauthorized");
    }
    for wrong in ["Bearer", "Bearer s3cret", "Bearer s3cret-token2", "Basic s3cret-token", TOKEN] {
        problem(service.post(EVENTS, parcels(1)).header("authorization", wrong).await, 401, "unauthorized");
    }
    let in_url = service.get(&format!("/api/v1/stream?locale=uk&access_token={TOKEN}")).await;
    assert_snapshot!(transcript(&in_url));

    let log = service.get(EVENTS).header("authorization", &format!("bearer  {TOKEN}"));
    assert_eq!(log.header("host", "pi.example").await.text, r#"{"events":[],"next":null}"#);
    assert_snapshot!("health", transcript(&service.get("/healthz").await));
    assert!(!service.logs().contains(TOKEN));
}

#[tokio::test]
async fn without_a_token_the_host_must_be_loopback() {
    let service = Service::start().await;
    for host in ["localhost", "LOCALHOST.:8099", "127.0.0.1:1", "127.8.9.1", "[::1]:8099"] {
        service.get(EVENTS).header("host", host).await.expect_status(200);
    }
    for host in ["other.example", "localhost.other.example", "127.0.0.1.example:8099", "0.0.0.0", "[::2]", ""]
    {
        assert_eq!(
            problem(service.get(EVENTS).header("host", host).await, 403, "host_not_allowed")["host"],
            host
        );
    }
    service.get("/healthz").header("host", "other.example").await.expect_status(200);
}

#[tokio::test]
async fn only_our_own_pages_and_allowed_ones_may_write() {
    let service = with_parcels().arg("--allow-origin", ALLOWED).start().await;
    let own = service.url("");
    let cases = [
        (Some(own.as_str()), None, true),
        (Some("https://proxy.example"), Some("same-origin"), true),
        (Some(ALLOWED), Some("cross-site"), true),
        (Some("https://other.example"), None, false),
        (Some("https://panel.example.other.example"), Some("cross-site"), false),
        (Some("http://127.0.0.1:1"), None, false),
        (Some("null"), None, false),
        (None, Some("cross-site"), false),
        (None, Some("same-site"), false),
    ];
    for (origin, site, is_allowed) in cases {
        let mut request = service.post(EVENTS, parcels(1)).header("sec-fetch-dest", "document");
        for (name, value) in [("origin", origin), ("sec-fetch-site", site)] {
            request = value.into_iter().fold(request, |request, value| request.header(name, value));
        }
        let reply = request.await;
        assert_eq!(reply.status, if is_allowed { 202 } else { 403 }, "{origin:?} {site:?}");
        assert_eq!(reply.header("access-control-allow-origin"), origin.filter(|origin| *origin == ALLOWED));
    }
    assert_eq!(service.metric("iris_log_head").await, 3);
}

#[tokio::test]
async fn another_site_may_link_to_us_but_not_embed_us() {
    let service = Service::start().await;
    let load =
        |kind| service.get(EVENTS).header("sec-fetch-site", "cross-site").header("sec-fetch-dest", kind);
    load("document").await.expect_status(200);
    problem(load("script").await, 403, "origin_not_allowed");
}

#[tokio::test]
async fn an_allowed_origin_gets_a_preflight_and_still_needs_the_token() {
    let service = Service::builder().arg("--allow-origin", ALLOWED).arg("--token", TOKEN).start().await;
    let ask = |origin| {
        let request = service.request(Method::OPTIONS, EVENTS).header("origin", origin);
        request.header("access-control-request-method", "POST")
    };
    assert_snapshot!(transcript(&ask(ALLOWED).await));
    problem(ask("https://other.example").await, 403, "origin_not_allowed");
    let refused = service.get(EVENTS).header("origin", ALLOWED).await.expect_status(401);
    assert_eq!(refused.header("access-control-allow-origin"), Some(ALLOWED));
    assert_eq!(
        refused.headers.get_all("vary").iter().collect::<Vec<_>>(),
        ["X-IRIS-Locale, Accept-Language", "Origin"]
    );
}

#[tokio::test]
async fn wrong_paths_and_methods_are_problems_in_the_readers_language() {
    let service = Service::start().await;
    let (english, japanese) = (service.get("/api/v2").await, service.get("/api/v2?locale=ja").await);
    assert_ne!(english.json()["detail"], japanese.json()["detail"]);
    problem(japanese, 404, "not_found");
    assert_snapshot!(transcript(
        &service.request(Method::DELETE, EVENTS).header("accept-language", "es").await
    ));
    assert_eq!(service.metric("iris_http_problems_total").await, 3);
}

#[tokio::test]
async fn an_oversized_body_is_refused_and_its_sender_sees_why() {
    let service = with_parcels().start().await;
    let head = "POST /api/v1/render HTTP/1.1\r\nHost: localhost\r\n";
    let (size, body) = (16 << 20, " ".repeat(16 << 20));
    for request in [
        format!("{head}Content-Length: 1048577\r\n\r\n"),
        format!("{head}Content-Length: {size}\r\nExpect: 100-continue\r\n\r\n"),
        format!("{head}Content-Length: {size}\r\n\r\n{body}"),
        format!("{head}Transfer-Encoding: chunked\r\n\r\n{size:x}\r\n{body}\r\n0\r\n\r\n"),
    ] {
        let reply = exchange(&service, &request).await;
        assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("\"body_too_large\""), "{reply}");
    }
    let at_limit = parcels(1).to_string();
    let at_limit = " ".repeat((1 << 20) - at_limit.len()) + &at_limit;
    service.post("/api/v1/render", at_limit).await.expect_status(200);
}

#[tokio::test]
async fn what_is_not_http_harms_nobody() {
    let service = Service::start().await;
    assert!(exchange(&service, "hello\r\n\r\n").await.starts_with("HTTP/1.1 400"));
    let endless = format!("GET / HTTP/1.1\r\nX-Long: {}\r\n\r\n", "x".repeat(200_000));
    assert!(exchange(&service, &endless).await.starts_with("HTTP/1.1 431"));
    service.get("/healthz").await.expect_status(200);
}
