//! Rendering over HTTP: replies, the choice of language, and caching.

use insta::assert_snapshot;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Reply, Request, Service, ServiceBuilder};

const ENGLISH: &str = "\
test-parcels = { $count ->
        [one] { $count } parcel
       *[other] { $count } parcels
    }
    .title = Post
    .speech-short = Post is here
test-guests = { LIST($names) } arrived
";
const UKRAINIAN: &str = "\
test-parcels = { $count ->
        [one] { $count } посилка
        [few] { $count } посилки
        [many] { $count } посилок
       *[other] { $count } посилки
    }
    .title = Пошта
";

/// With messages of its own, so that rewording a bundled one changes no snapshot.
pub fn with_parcels() -> ServiceBuilder {
    Service::builder()
        .config_file("locales/en/test.ftl", ENGLISH)
        .config_file("locales/uk/test.ftl", UKRAINIAN)
}

pub fn parcels(count: u64) -> Value {
    json!({ "message_key": "test.parcels", "params": { "count": count } })
}

/// The whole reply as sent, but for the values that follow the clock or the bundled catalogs.
pub fn transcript(reply: &Reply) -> String {
    let mut lines: Vec<_> = (reply.headers.keys().map(|name| name.as_str()))
        .filter(|name| !["date", "content-length"].contains(name))
        .map(|name| format!("{name}: {}\n", if name == "etag" { "…" } else { reply.header(name).unwrap() }))
        .collect();
    lines.sort();
    let mut body = reply.text.clone();
    let worded = if body.contains("\"detail\":") { &["detail"][..] } else { &[] };
    let titled = if reply.status >= 400 { &["title"][..] } else { &[] };
    for field in [&["catalog_version"], worded, titled].concat() {
        let name = format!("\"{field}\":");
        let blank = |rest: &str| {
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<String>();
            assert!(!values.next().unwrap().unwrap().is_empty());
            format!("{name}\"…\"{}", &rest[values.byte_offset()..])
        };
        let mut parts = body.split(&name);
        body = parts.next().unwrap().to_owned() + &parts.map(blank).collect::<String>();
    }
    format!("{}\n{}\n{body}", reply.status, lines.concat())
}

/// Asserts that the reply is this problem, and gives its params.
#[track_caller]
pub fn problem(reply: Reply, status: u16, code: &str) -> Value {
    let details = reply.json();
    assert_eq!((reply.status, details["code"].as_str()), (status, Some(code)), "{}", reply.text);
    assert_eq!(details["status"], status);
    assert_eq!(reply.header("content-type"), Some("application/problem+json"));
    assert_eq!(reply.header("content-language"), details["locale"].as_str());
    details["params"].clone()
}

#[tokio::test]
async fn machine_fields_come_back_as_they_went_in() {
    let service = with_parcels().start().await;
    let body = r#"{"z":1.50,"message_key":"test.parcels","params":{"count":21,"a":12345678901234567890123}}"#;
    assert_snapshot!(transcript(&service.post("/api/v1/render?locale=uk", body).await));
}

#[tokio::test]
async fn a_body_is_json_whatever_its_type_says_and_however_it_was_saved() {
    let service = with_parcels().start().await;
    let saved = format!("\u{feff}{:#}\n\n", parcels(2)).replace('\n', "\r\n");
    for content_type in ["application/x-www-form-urlencoded", "text/plain; charset=latin1"] {
        let reply = service.post("/api/v1/render", &saved).header("content-type", content_type).await;
        assert_eq!(reply.json()["narration"]["text"], "2 parcels");
    }
    let mut large = parcels(3);
    large["padding"] = "x".repeat(900_000).into();
    assert_eq!(service.post("/api/v1/render", large).await.json()["narration"]["text"], "3 parcels");
}

#[tokio::test]
async fn the_language_comes_from_the_first_usable_source() {
    let service = Service::builder().arg("--language", "ja").start().await;
    for (query, header, accepted, expected) in [
        ("uk", "es", "ru", "uk"),
        ("UA", "es", "ru", "uk"),
        ("tlh", "ES", "ru", "es"),
        ("%FF", "not a tag", "ru", "ru"),
        ("", "", "en;q=0.4, tlh, uk;q=0.9", "uk"),
        ("", "", "ru;q=0", "ja"),
        ("", "", "*", "ja"),
    ] {
        let body = json!({ "message_key": "home.battery.low", "params": { "name": "Hall", "level": 0.07 } });
        let request = service.post(&format!("/api/v1/render?locale={query}"), body);
        let reply = request.header("x-iris-locale", header).header("accept-language", accepted).await;
        assert_eq!(reply.json()["narration"]["locale"], expected, "{query} / {header} / {accepted}");
        assert_eq!(reply.header("content-language"), Some(expected));
    }
}

#[tokio::test]
async fn content_language_names_the_language_that_a_fallback_is_in() {
    let service = with_parcels().start().await;
    let reply = service.get("/api/v1/messages/test.guests?names=Ann&names=Bo+B&locale=uk").await;
    assert_snapshot!(transcript(&reply));
}

#[tokio::test]
async fn a_bad_descriptor_is_a_problem_that_names_the_cause() {
    let service = with_parcels().start().await;
    let render = |body: &str| service.post("/api/v1/render?locale=uk", body);
    let unknown = render(r#"{"message_key":"no.such"}"#).await;
    assert!(unknown.json()["detail"].as_str().unwrap().contains("no.such"));
    assert_snapshot!(transcript(&unknown));
    let missing = render(r#"{"message_key":"test.parcels"}"#).await;
    assert_eq!(problem(missing, 422, "missing_param")["param"], "count");
    assert_eq!(problem(render("{\n,").await, 400, "malformed_json")["line"], 2);
    problem(render("").await, 400, "malformed_json");
    problem(render("[]").await, 422, "not_an_object");
    problem(render("").body(b"\xff\xfe{\0}\0".to_vec()).await, 400, "not_text");
    problem(render(&("[".repeat(65) + &"]".repeat(65))).await, 422, "too_deep");
}

#[tokio::test]
async fn a_batch_has_a_result_for_each_item_in_order() {
    let service = with_parcels().start().await;
    let guests = json!({ "message_key": "test.guests", "params": { "names": ["Ann"] } });
    let batch = |items: Value| service.post("/api/v1/render/batch?locale=uk", items);
    let results = batch(json!([parcels(5), 7, guests])).await;
    assert_eq!(results.header("content-language"), Some("uk, en"));
    let results = results.expect_status(200).json();
    assert_eq!(results[0]["narration"]["text"], "5 посилок");
    assert_eq!((&results[1]["status"], &results[1]["code"]), (&json!(422), &json!("not_an_object")));
    assert_eq!(results[2]["narration"]["text"], "Ann arrived");

    assert_eq!(batch(json!([])).await.text, "[]");
    assert_eq!(batch((0..1000).map(parcels).collect()).await.json()[999]["narration"]["text"], "999 посилок");
    problem(batch((0..1001).map(parcels).collect()).await, 413, "too_many_items");
    problem(batch(parcels(1)).await, 422, "not_an_array");
}

#[tokio::test]
async fn reserved_query_names_are_not_params() {
    let service = with_parcels().start().await;
    let get = |rest: &str| service.get(&format!("/api/v1/messages/{rest}"));
    let spoken = get("test-parcels?count=1&surface=speech&variant=short&person=ann&locale=en").await.json();
    assert_eq!(spoken["narration"]["text"], "Post is here");
    assert_eq!(spoken["params"], json!({ "count": "1" }));
    assert_eq!(problem(get("test.parcels?surface=fax").await, 400, "invalid_query")["name"], "surface");
    problem(get("test.guests?names=%FF").await, 400, "not_text");
    problem(get("%FF").await, 400, "not_text");
    problem(get("a%20b").await, 422, "invalid_key");
}

#[tokio::test]
async fn a_304_never_stands_for_another_language() {
    let service = with_parcels().start().await;
    let path = "/api/v1/messages/test.parcels?count=3";
    let get = |locale| service.get(path).header("x-iris-locale", locale);
    let full = get("uk").await.expect_status(200);
    let tag = full.header("etag").unwrap();
    for held in [tag.to_owned(), format!("W/{tag}"), format!("\"other\" , {tag}"), "*".to_owned()] {
        let reply = get("uk").header("if-none-match", &held).await.expect_status(304);
        assert_eq!(reply.text, "");
        for name in ["etag", "vary", "cache-control"] {
            assert_eq!(reply.header(name), full.header(name));
        }
    }
    let english = get("en").header("if-none-match", tag).await.expect_status(200);
    assert_ne!(english.header("etag"), Some(tag));
}

#[tokio::test]
async fn head_gives_the_headers_of_get() {
    let service = with_parcels().start().await;
    let without_date = async |request: Request| {
        let mut reply = request.await;
        reply.headers.remove("date");
        reply
    };
    for path in ["/api/v1/messages/test.parcels?count=3", "/api/v1/catalog", "/api/v1/events", "/missing"] {
        let head = without_date(service.request(Method::HEAD, path)).await;
        let get = without_date(service.get(path)).await;
        assert_eq!((head.status, head.headers, head.text.as_str()), (get.status, get.headers, ""), "{path}");
    }
}

#[tokio::test]
async fn the_catalog_lists_the_users_messages() {
    let service = with_parcels().start().await;
    let catalog = service.get("/api/v1/catalog").await.expect_status(200);
    assert!(catalog.text.contains("\"test.parcels\"") && catalog.text.contains("\"home.battery.low\""));
    let tag = catalog.header("etag").unwrap();
    service.get("/api/v1/catalog").header("if-none-match", tag).await.expect_status(304);
}
