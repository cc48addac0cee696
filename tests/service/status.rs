//! What the service says of itself and its connections, which is never a credential.

use serde_json::{Value, json};

use crate::files::{put, version};
use crate::support::{HA_TOKEN, Provider, ReservedPort, Scripted, ScriptedHome, Service, eventually};

async fn status(service: &Service) -> Value {
    service.get("/api/v1/status").await.expect_status(200).json()
}

/// Waits for a link to be in this state, and past its first try. Gives its detail.
async fn reaches(service: &Service, link: &str, state: &str) -> Value {
    eventually(&format!("{link} to be {state}"), async || {
        let mut link = status(service).await["links"][link].take();
        (link["state"] == state && link["detail"] != "connecting").then(|| link["detail"].take())
    })
    .await
}

#[tokio::test]
async fn what_is_not_set_up_is_off() {
    let service = Service::builder().arg("--languages", "uk,es").arg("--language", "uk").start().await;
    service.post("/api/v1/events", json!({ "message_key": "home.test" })).await.expect_status(202);
    let (status, off) = (status(&service).await, json!({ "state": "off", "detail": null }));
    let store = json!({ "state": "ok", "detail": null });
    assert_eq!(
        status["links"],
        json!({ "store": store, "mqtt": off, "home_assistant": off, "redis": off, "llm": off })
    );
    assert_eq!(
        json!(
            ["head", "oldest", "language", "languages", "llm", "address", "faults"].map(|name| &status[name])
        ),
        json!([1, 0, "uk", ["uk", "es"], null, null, []])
    );
    assert!(status["package"].as_str().unwrap().contains("!secret iris_render_url"));
}

#[tokio::test]
async fn a_fault_is_listed_with_its_place_until_it_is_mended() {
    let path = "people/a.yaml";
    let service = Service::builder().config_file(path, "locale: uk\nnotfy: a").start().await;
    let fault = status(&service).await["faults"][0].take();
    assert_eq!(json!([fault["path"], fault["line"], fault["column"]]), json!([path, 2, 1]));
    put(&service, path, "locale: uk", &version(&service, path).await).await.expect_status(200);
    assert_eq!(status(&service).await["faults"], json!([]));
}

#[tokio::test]
async fn a_link_that_is_down_gives_its_cause_and_no_password() {
    let closed = ReservedPort::default();
    let url = |scheme| format!("{scheme}://user:hunter2@{}", closed.address());
    let setup = Service::builder().arg("--mqtt-url", url("mqtt")).arg("--iris-redis-url", url("redis"));
    let service = setup.config_file("rules/iris.yaml", "preset: iris").start().await;
    for link in ["mqtt", "redis"] {
        let detail = reaches(&service, link, "down").await;
        assert!(detail.as_str().unwrap().contains("refused"), "{detail}");
    }
    assert!(!status(&service).await.to_string().contains("hunter2"));
}

#[tokio::test]
async fn home_assistant_is_down_unless_it_takes_the_token() {
    let home = ScriptedHome::new().await;
    let service = home.service().start().await;
    let _refusing = home.greet("auth_invalid").await;
    let detail = reaches(&service, "home_assistant", "down").await.to_string();
    assert!(detail.contains("token") && !detail.contains(HA_TOKEN), "{detail}");

    drop(service);
    let service = home.service().start().await;
    let mut link = home.accept().await;
    link.next_of("get_config").await;
    assert_eq!(reaches(&service, "home_assistant", "ok").await, Value::Null);
}

#[tokio::test]
async fn the_llm_shows_its_budget_and_its_trouble_but_not_its_key() {
    let provider = Provider::start().await;
    let setup = provider.service().arg("--llm-key", "sk-secret").arg("--llm-daily-tokens", "50000");
    let service = setup.start().await;
    assert_eq!(
        status(&service).await["llm"],
        json!({ "daily_tokens": 50000, "tokens_left": 50000, "queue": 0 })
    );
    provider.script(|call| {
        Scripted::error(403, json!({ "message": format!("No access for {:?}", call.authorization) }))
    });
    service.localize_title("All is well").await;
    let detail = reaches(&service, "llm", "down").await.to_string();
    assert!(detail.contains("No access for") && !detail.contains("sk-secret"), "{detail}");
}
