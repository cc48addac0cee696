//! The connection to Home Assistant under faults, and what an add-on gets: options and ingress.

use std::net::IpAddr;

use serde_json::{Value, json};

use crate::support::{HA_TOKEN, ScriptedHome, Service, client_from, command, run};

async fn default_locale(service: &Service) -> Value {
    service.get("/api/v1/messages/home.windows.open?count=3").await.json()["narration"]["locale"].take()
}

#[tokio::test]
async fn nothing_is_sent_until_it_has_started_and_a_setting_wins_over_its_language() {
    let home = ScriptedHome::new().await;
    let service = home.service().config_file("people/a.yaml", "notify: notify.a").start().await;
    service
        .post("/api/v1/events", json!({ "message_key": "home.windows.open", "params": { "count": 3 } }))
        .await;
    let mut link = home.accept().await;
    link.config = json!({ "state": "STARTING", "language": "uk", "time_zone": "Europe/Kyiv" });
    link.next_of("get_config").await;
    service.wait_for_log("are now the defaults").await;
    assert_eq!(service.metric("iris_home_assistant_connected").await, 0);

    link.config["state"] = "RUNNING".into();
    link.announce_config().await;
    link.next_of("get_config").await;
    assert_eq!(link.take().await["message"], "Відчинено 3 вікна.");

    let service = service.into_builder().await.start().await;
    assert_eq!(default_locale(&service).await, "uk");
    let service = service.into_builder().await.arg("--language", "es").start().await;
    assert_eq!(default_locale(&service).await, "es");
}

#[tokio::test]
async fn a_refused_token_is_named_and_never_shown() {
    let home = ScriptedHome::new().await;
    let service = home.service().arg("--log-level", "trace").start().await;
    let _link = home.greet("auth_invalid").await;
    service.wait_for_log("it refused the token").await;
    assert_eq!(default_locale(&service).await, "en");
    assert!(!service.logs().contains(HA_TOKEN));
}

#[tokio::test]
async fn an_ai_task_that_fails_leaves_the_source_and_its_words_stay_out_of_the_log() {
    let home = ScriptedHome::new().await;
    let setup = home.service().arg("--ai-task", "default").config_file("policies/p.yaml", "translate: [$.a]");
    let service = setup.start().await;
    let document = json!({ "a": "The courier left 3 parcels." });
    let mut link = home.accept().await;
    let (reply, ()) = tokio::join!(service.post("/api/v1/localize/p?locale=uk", &document), async {
        let task = link.next_action().await;
        let data = task["service_data"].to_string();
        assert!(data.contains("left {0} parcels") && !data.contains("entity_id"), "{data}");
        link.refuse(&task, "home_assistant_error", "Cannot translate: The courier left").await;
    });
    assert_eq!((reply.json(), reply.header("X-Localization-Status")), (document, Some("error")));
    service.wait_for_log("ai_task.generate_data failed with home_assistant_error").await;
    assert!(!service.logs().contains("courier"));
}

#[tokio::test]
async fn settings_that_do_not_fit_together_are_refused_with_the_cause() {
    for (flags, cause) in [
        (&[("--ha-url", "http://127.0.0.1:1")][..], "--ha-url needs --ha-token"),
        (&[("--ha-url", "hunter2"), ("--ha-token", "a")], "--ha-url must be an http or https address"),
        (&[("--ai-task", "default")], "--ai-task needs --ha-url"),
        (&[("--ai-task", "default"), ("--llm-url", "http://127.0.0.1:1")], "set only one"),
    ] {
        let setup = flags.iter().fold(Service::builder(), |setup, (flag, value)| setup.arg(flag, value));
        let ended = setup.run_to_exit().await;
        assert!(
            ended.code == Some(1) && ended.stderr.contains(cause) && !ended.stderr.contains("hunter2"),
            "{ended:?}"
        );
    }
}

#[tokio::test]
async fn options_are_settings_that_yield_to_flags_and_variables() {
    let options = "\u{feff}{ \"language\": \"uk\", \"languages\": [\"uk\", \"es\"], \"token\": \"hunter2\",\r\n\"llm_url\": \"\", \"ai_task\": null, \"llm_timeout\": 5 }";
    let setup = Service::builder().config_file("options.json", options);
    let path = setup.config_dir().join("options.json");
    let service = setup.env("IRIS_OPTIONS_FILE", &path).env("IRIS_TOKEN", "mine").start().await;
    let reply = service.get("/api/v1/messages/home.windows.open?count=3").bearer("mine").await;
    assert_eq!(reply.header("Content-Language"), Some("uk"));
    let help = run(command().env("IRIS_OPTIONS_FILE", &path).arg("--help")).await;
    assert!(help.code == Some(0) && !help.stdout.contains("hunter2"), "{help:?}");

    for (options, cause) in [
        (r#"{"tokn": "hunter2"}"#, "tokn is not a setting"),
        (r#"{"token": ["hunter2"]}"#, "token must be text or a number"),
        (r#"{"time_zone": "Mars"}"#, "IANA time zone"),
        (r#"{"token": hunter2}"#, "line 1 column 11"),
        (r#""hunter2""#, "a JSON object is expected"),
    ] {
        std::fs::write(&path, options).unwrap();
        let ended = run(command().env("IRIS_OPTIONS_FILE", &path).arg("openapi")).await;
        assert!(
            ended.code == Some(1)
                && ended.stderr.contains("options.json")
                && ended.stderr.contains(cause)
                && !ended.stderr.contains("hunter2"),
            "{ended:?}"
        );
    }
}

#[tokio::test]
async fn only_the_ingress_address_needs_no_token_and_even_it_serves_no_other_site() {
    let ingress: IpAddr = "127.0.0.2".parse().unwrap();
    let service =
        Service::builder().arg("--token", "mine").arg("--ingress-from", ingress.to_string()).start().await;
    for (from, origin, status) in [
        (ingress, "http://home.example:8123", 200),
        (ingress, "http://other.example", 403),
        (service.address().ip(), &*service.url(""), 401),
    ] {
        let request = client_from(Some(from)).get(service.url("/api/v1/people")).header("Origin", origin);
        let request =
            request.header("X-Forwarded-Host", "home.example:8123").header("X-Forwarded-For", "127.0.0.2");
        assert_eq!(
            request.header("X-Ingress-Path", "/a").send().await.unwrap().status(),
            status,
            "{from} {origin}"
        );
    }
}
