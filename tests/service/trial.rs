//! Setting a person up: what Home Assistant has to choose from, and a test sent to them alone.

use serde_json::{Value, json};

use crate::render::problem;
use crate::support::{ScriptedHome, Service};

async fn test(service: &Service, person: &str) -> Value {
    service.post(&format!("/api/v1/people/{person}/test"), "").await.expect_status(200).json()["deliveries"]
        .take()
}

#[tokio::test]
async fn without_home_assistant_each_call_says_so() {
    let setup = Service::builder().config_file("people/анна.yaml", "notify: mobile_app_a");
    let service = setup.config_file("people/b.yaml", "locale: es").start().await;
    problem(service.get("/api/v1/home-assistant").await, 503, "home_assistant_unavailable");
    assert_eq!(test(&service, "Анна").await[0]["reason"], "no_home_assistant");
    assert_eq!(test(&service, "b").await, json!([]));
    assert_eq!(problem(service.post("/api/v1/people/c/test", "").await, 404, "unknown_person")["id"], "c");
}

#[tokio::test]
async fn while_home_assistant_is_away_no_call_waits_for_it() {
    let home = ScriptedHome::new().await;
    let service = home.service().config_file("people/a.yaml", "notify: mobile_app_a").start().await;
    problem(service.get("/api/v1/home-assistant").await, 503, "home_assistant_unavailable");
    let delivery = test(&service, "a").await[0].take();
    assert_eq!(
        [&delivery["status"], &delivery["narration"]["text"]],
        ["failed", "Home Assistant is not connected."]
    );
}

#[tokio::test]
async fn a_test_goes_to_one_person_in_their_language_and_a_refusal_comes_back() {
    let home = ScriptedHome::new().await;
    let setup = home.service().config_file("people/a.yaml", "locale: uk\nnotify: mobile_app_a\nkeys: text.*");
    let service = setup.config_file("people/b.yaml", "notify: mobile_app_b").start().await;
    let mut link = home.accept().await;
    // An event's arrival shows that the connection is in use.
    service.post("/api/v1/events", json!({ "message_key": "home.test" })).await.expect_status(202);
    link.take().await;

    let (deliveries, sent) = tokio::join!(test(&service, "a"), link.take());
    assert_eq!(sent["message"], "Це тестове сповіщення.");
    assert_eq!(json!([deliveries[0]["status"], deliveries[1]]), json!(["delivered", null]));

    let refuse = async {
        let action = link.next_action().await;
        link.refuse(&action, "home_assistant_error", "The phone is gone").await;
    };
    let (deliveries, ()) = tokio::join!(test(&service, "a"), refuse);
    assert_eq!(
        json!([deliveries[0]["status"], deliveries[0]["detail"]]),
        json!(["failed", "The phone is gone"])
    );
    assert_eq!(deliveries[0]["narration"]["text"], "Home Assistant could not send it.");
    assert_eq!(service.metric("iris_log_head").await, 1);
}
