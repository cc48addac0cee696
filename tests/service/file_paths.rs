//! Which files a request may name.

use std::{fs, os::unix::fs::symlink};

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::files::{call, delete, on_disk, put, version};
use crate::render::problem;
use crate::support::Service;

async fn assert_refused(service: &Service, path: &str) {
    let bodies = [
        (Method::GET, ""),
        (Method::PUT, r#"{"text": "locale: es"}"#),
        (Method::PATCH, r#"{"set": {"locale": "es"}}"#),
        (Method::DELETE, ""),
    ];
    for (method, body) in bodies {
        let reply = call(service, method.clone(), path).body(body).await;
        assert_eq!(reply.json()["code"], "invalid_path", "{method} {path}");
    }
}

#[tokio::test]
async fn only_a_file_that_the_service_reads_can_be_named() {
    let service = Service::builder().config_file("secrets.yaml", "a: b").start().await;
    let absolute = service.config_dir().join("people/a.yaml");
    for path in [
        "../names.yaml",
        "people/../../names.yaml",
        "people/../secrets.yaml",
        "people\\..\\a.yaml",
        absolute.to_str().unwrap(),
        "secrets.yaml",
        "people",
        "people/",
        "people//a.yaml",
        "people/.a.yaml",
        "people/a.txt",
        "people/a\0.yaml",
        "people.old/a.yaml",
        "names.yaml/a.yaml",
        &format!("people/{}.yaml", "a".repeat(300)),
    ] {
        assert_refused(&service, path).await;
    }
    assert_eq!(service.get("/api/v1/files").await.json(), json!({ "files": [] }));
    assert_eq!(fs::read_dir(service.config_dir()).unwrap().count(), 1);
}

#[tokio::test]
async fn a_link_is_followed_only_within_the_folder() {
    let service = Service::builder().config_file("people/.shared", "locale: uk").start().await;
    let (root, outside) = (service.config_dir(), TempDir::new().unwrap());
    fs::write(outside.path().join("a.yaml"), "locale: ja").unwrap();
    symlink(outside.path().join("a.yaml"), root.join("people/out.yaml")).unwrap();
    symlink(outside.path().join("none.yaml"), root.join("people/dangling.yaml")).unwrap();
    symlink(outside.path(), root.join("rules")).unwrap();
    symlink(outside.path(), root.join("locales")).unwrap();
    for path in ["people/out.yaml", "people/dangling.yaml", "rules/a.yaml", "rules/new/b.yaml"] {
        assert_refused(&service, path).await;
    }
    let reword = service.request(Method::PUT, "/api/v1/catalog/a.b").body(r#"{"source": "a-b = C"}"#);
    problem(reword.await, 400, "invalid_path");
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 1);

    let link = "people/in.yaml";
    symlink(".shared", root.join(link)).unwrap();
    let saved = put(&service, link, "locale: es", &version(&service, link).await).await.expect_status(200);
    assert!(root.join(link).is_symlink());
    delete(&service, link, &saved.json()["version"]).await.expect_status(200);
    assert_eq!(on_disk(&service, "people/.shared"), "locale: es");
}

#[tokio::test]
async fn a_file_in_odd_letter_case_is_edited_where_it_is_and_gets_no_twin() {
    let odd = "People/Анна K.YML";
    let service = Service::builder().config_file(odd, "locale: uk").start().await;
    assert_eq!(service.get("/api/v1/files").await.json(), json!({ "files": [odd] }));
    put(&service, odd, "locale: es", &version(&service, odd).await).await.expect_status(200);
    assert_eq!(service.get("/api/v1/people").await.json()["people"][0]["locale"], "es");
    let twin = put(&service, "people/анна k.yaml", "locale: ja", &Value::Null).await;
    assert_eq!(problem(twin, 422, "file_invalid")["cause"], "another file defines the person анна k");
}

#[tokio::test]
async fn what_cannot_be_read_or_written_says_why() {
    let setup = Service::builder().config_file("people/a.yaml", b"name: Tr\xe8s");
    let service = setup.config_file("rules", "not a folder").start().await;
    let fault = problem(call(&service, Method::GET, "people/a.yaml").await, 422, "file_invalid");
    assert!(fault["cause"].as_str().unwrap().contains("UTF-8"), "{fault}");
    problem(put(&service, "rules/a.yaml", "# Soon", &Value::Null).await, 507, "file_unwritable");
}
