//! The published schema, and whether real replies keep to it.

use serde_json::{Value, json};

use crate::events::event;
use crate::render::{parcels, with_parcels};
use crate::support::Service;

#[tokio::test]
async fn the_document_changes_only_on_purpose() {
    let service = Service::start().await;
    let path = "/openapi.json".to_owned();
    let mut document = service.get(&path).await.expect_status(200).json();
    assert_eq!(document["info"]["version"].take(), env!("CARGO_PKG_VERSION"));
    insta::assert_snapshot!("document", format!("{document:#}"));
}

/// The schema's types for requests and envelopes are written apart from the code that handles them.
#[tokio::test]
async fn replies_keep_to_the_document() {
    let service = with_parcels().start().await;
    let document = service.get("/openapi.json").await.json();
    let mut stored = event("a", 1);
    stored["subject"] = "porch".into();
    for (method, path, url, body) in [
        ("post", "/api/v1/render", "", parcels(1)),
        ("post", "/api/v1/render", "", json!(1)),
        ("post", "/api/v1/render/batch", "", json!([parcels(1), 1])),
        ("post", "/api/v1/events", "", stored),
        ("post", "/api/v1/events/batch", "", json!([{ "message_key": "no.such" }, 1])),
        ("get", "/api/v1/messages/{key}", "/api/v1/messages/test.parcels?count=1", Value::Null),
        ("get", "/api/v1/catalog", "", Value::Null),
        ("get", "/api/v1/events", "", Value::Null),
        ("get", "/api/v1/events", "/api/v1/events?after=9", Value::Null),
        ("get", "/api/v1/events/{id}", "/api/v1/events/a", Value::Null),
        ("get", "/healthz", "", Value::Null),
    ] {
        let url = if url.is_empty() { path } else { url };
        let reply = if method == "get" { service.get(url) } else { service.post(url, body) }.await;
        let status = if reply.status < 400 { reply.status.to_string() } else { "default".into() };
        let content = &document["paths"][path][method]["responses"][status]["content"];
        let schema = &content[reply.header("content-type").unwrap()]["schema"];
        assert!(schema.is_object(), "{method} {url} has no schema for {reply:?}");
        assert!(fits(&document, schema, &reply.json()), "{method} {url}: {}", reply.text);
        assert!(!fits(&document, schema, &json!({ "stray": 1 })), "{method} {url} allows anything");
    }
}

/// The part of JSON Schema that the document uses for replies.
fn fits(document: &Value, schema: &Value, value: &Value) -> bool {
    let list = |keyword: &str| schema[keyword].as_array().into_iter().flatten();
    let fits = |schema, value| fits(document, schema, value);
    if let Some(reference) = schema["$ref"].as_str() {
        return fits(document.pointer(&reference[1..]).expect("a reference resolves"), value);
    }
    let is_a = |kind: &Value| match kind.as_str().unwrap() {
        "object" => value.is_object(),
        "array" => value.is_array(),
        "string" => value.is_string(),
        "integer" => value.is_u64(),
        "number" => value.is_number(),
        "boolean" => value.is_boolean(),
        _ => value.is_null(),
    };
    let has_type = match &schema["type"] {
        Value::Null => true,
        Value::Array(kinds) => kinds.iter().any(is_a),
        kind => is_a(kind),
    };
    let field_schema = |name: &str| schema["properties"].get(name).unwrap_or(&schema["additionalProperties"]);
    has_type
        && list("allOf").all(|part| fits(part, value))
        && (schema["oneOf"].is_null() || list("oneOf").filter(|choice| fits(choice, value)).count() == 1)
        && (schema["enum"].is_null() || list("enum").any(|allowed| allowed == value))
        && list("required").all(|name| value.get(name.as_str().unwrap()).is_some())
        && value.as_array().into_iter().flatten().all(|item| fits(&schema["items"], item))
        && value.as_object().into_iter().flatten().all(|(name, field)| fits(field_schema(name), field))
}
