//! The panel's files and words are open to all, and open nothing else.

use reqwest::Method;
use serde_json::json;

use crate::render::problem;
use crate::support::Service;

const TOKEN: &str = "s3cret-token";
/// Each call that the panel changes something with.
const WRITES: [(Method, &str); 6] = [
    (Method::PUT, "/api/v1/file?path=people/a.yaml"),
    (Method::PATCH, "/api/v1/file?path=people/a.yaml"),
    (Method::DELETE, "/api/v1/file?path=people/a.yaml"),
    (Method::PUT, "/api/v1/catalog/home.test"),
    (Method::DELETE, "/api/v1/catalog/home.test"),
    (Method::POST, "/api/v1/people/a/test"),
];

#[tokio::test]
async fn its_files_need_no_token_and_come_under_a_strict_policy() {
    let service = Service::builder().arg("--token", TOKEN).start().await;
    for (path, kind) in [
        ("/", "text/html"),
        ("/panel/app.js", "text/javascript"),
        ("/panel/style.css", "text/css"),
        ("/panel/icon.svg", "image/svg+xml"),
    ] {
        let file = service.get(path).await.expect_status(200);
        assert!(file.header("content-type").unwrap().starts_with(kind), "{path}");
        assert_eq!(file.headers.get_all("content-type").iter().count(), 1);
        let policy = file.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe"));
        assert_eq!(file.header("x-content-type-options"), Some("nosniff"));
        service.get(path).header("if-none-match", file.header("etag").unwrap()).await.expect_status(304);
    }
    for path in ["/panel/", "/panel/none.js", "/panel/..%2FCargo.toml", "/panel/..%2Fapi/v1/files"] {
        problem(service.get(path).await, 404, "not_found");
    }
    problem(service.post("/", "").await, 405, "method_not_allowed");
}

#[tokio::test]
async fn each_of_its_calls_needs_the_token() {
    let service = Service::builder().arg("--token", TOKEN).start().await;
    for call in ["status", "activity", "operations", "home-assistant", "file?path=names.yaml", "catalog/a.b"]
    {
        problem(service.get(&format!("/api/v1/{call}")).await, 401, "unauthorized");
    }
    for (method, path) in WRITES {
        problem(service.request(method, path).await, 401, "unauthorized");
    }
    assert!(!service.get("/api/v1/status").bearer(TOKEN).await.expect_status(200).text.contains(TOKEN));
}

#[tokio::test]
async fn another_site_cannot_make_a_change() {
    let service = Service::start().await;
    for (method, path) in WRITES {
        let request = service.request(method, path).header("origin", "https://other.example");
        problem(request.await, 403, "origin_not_allowed");
    }
}

#[tokio::test]
async fn its_words_are_in_the_language_asked_for_and_gaps_are_filled() {
    let setup = Service::builder().arg("--token", TOKEN).arg("--language", "uk");
    let service = setup.config_file("locales/de/own.ftl", "panel-nav =\n    .feed = Verlauf").start().await;
    let words = async |query| {
        let reply = service.get(&format!("/panel/words.json{query}")).await.expect_status(200);
        let body = reply.json();
        assert_eq!(reply.header("content-language"), body["locale"].as_str());
        json!([body["locale"], body["words"]["nav.feed"], body["words"]["nav.people"]])
    };
    assert_eq!(words("").await, json!(["uk", "Стрічка", "Люди"]));
    assert_eq!(words("?locale=tlh").await, words("").await);
    assert_eq!(words("?locale=de").await, json!(["de", "Verlauf", "People"]));
}

#[tokio::test]
async fn a_stranger_cannot_learn_who_lives_here() {
    let service =
        Service::builder().arg("--token", TOKEN).config_file("people/a.yaml", "locale: ja").start().await;
    for path in ["/panel/words.json", "/panel/none.js", "/api/v1/people"] {
        assert_eq!(service.get(&format!("{path}?person=a")).await.json()["locale"], "en", "{path}");
    }
    assert_eq!(service.get("/none?person=a").bearer(TOKEN).await.json()["locale"], "ja");
}
