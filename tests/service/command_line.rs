//! Help, refused settings, and the commands that do not serve.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::Value;

use crate::support::{Service, command, run};

#[tokio::test]
async fn help_names_variables_but_not_their_values() {
    for args in [&["--help"][..], &["health", "--help"]] {
        let variables = [("IRIS_TOKEN", "hunter2"), ("IRIS_MQTT_URL", "mqtt://iris:hunter2@127.0.0.1")];
        let help = run(command().args(args).envs(variables)).await;
        assert_eq!(help.code, Some(0));
        assert!(help.stdout.contains("IRIS_MQTT_URL") && !help.stdout.contains("hunter2"), "{help:?}");
    }
}

#[tokio::test]
async fn an_unusable_value_is_refused_with_what_would_work() {
    for (flag, value, advice) in [
        ("--listen", "8099", "127.0.0.1:8099"),
        ("--language", "not a tag", "language tag"),
        ("--languages", "en;uk", "language tag"),
        ("--time-zone", "Mars/Olympus", "IANA time zone"),
        ("--units", "imperial", "us_customary"),
        ("--allow-origin", "*", "no path or wildcard"),
        ("--log-level", "loud", "debug"),
    ] {
        let refused = Service::builder().arg(flag, value).run_to_exit().await;
        assert_eq!(refused.code, Some(2));
        assert!([flag, value, advice].iter().all(|part| refused.stderr.contains(part)), "{refused:?}");
    }
}

#[tokio::test]
async fn an_unusable_secret_is_refused_without_being_shown() {
    for (flag, value, named) in [
        ("--token", "hunter2 and more", "--token"),
        ("--token", "", "--token"),
        ("--mqtt-url", "http://iris:hunter2@127.0.0.1", "MQTT"),
        ("--mqtt-url", "iris:hunter2", "MQTT"),
    ] {
        let refused = Service::builder().arg(flag, value).run_to_exit().await;
        assert_eq!(refused.code, Some(1));
        assert!(refused.stderr.contains(named) && !refused.stderr.contains("hunter2"), "{refused:?}");
    }
}

#[tokio::test]
async fn a_misplaced_secret_is_not_shown_but_a_misspelt_name_is() {
    for (args, shown) in [
        (&["mqtt://iris:hunter2@127.0.0.1"][..], "not shown"),
        (&["openapi", "--token", "two", "hunter2"], "not shown"),
        (&["openapi", "--token", "--hunter2"], "not shown"),
        (&["openapi", "--tokn=hunter2"], "'--tokn'"),
        (&["helth"], "'helth'"),
    ] {
        let refused = run(command().args(args)).await;
        assert_eq!(refused.code, Some(2));
        assert!(refused.stderr.contains(shown) && !refused.stderr.contains("hunter2"), "{refused:?}");
    }
}

#[tokio::test]
async fn health_follows_the_service_and_needs_no_token_or_proxy() {
    let mut service = Service::builder().arg("--token", "hunter2").start().await;
    let silent_proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let proxy = format!("http://{}", silent_proxy.local_addr().unwrap());
    let mut health = command();
    health.arg("health").env("IRIS_LISTEN", service.address().to_string());
    health.envs([("http_proxy", &proxy), ("ALL_PROXY", &proxy)]);
    assert_eq!(run(&mut health).await.code, Some(0));

    service.kill().await;
    let failed = run(&mut health).await;
    assert_eq!(failed.code, Some(1));
    assert!(failed.stderr.contains(&service.url("/healthz")), "{failed:?}");
}

#[tokio::test]
async fn health_fails_on_an_unhealthy_answer() {
    let unhealthy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = unhealthy.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let (mut socket, _) = unhealthy.accept().unwrap();
        BufReader::new(&socket).lines().map_while(Result::ok).find(String::is_empty);
        socket.write_all(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n").unwrap();
    });

    let failed = run(command().args(["health", "--listen", &address])).await;
    assert_eq!(failed.code, Some(1));
    assert!(failed.stderr.contains("answered 503"), "{failed:?}");
}

#[tokio::test]
async fn openapi_prints_the_document_that_is_served() {
    let printed = run(command().arg("openapi")).await;
    let served = Service::start().await.get("/openapi.json").await.expect_status(200);
    assert_eq!(serde_json::from_str::<Value>(&printed.stdout).unwrap(), served.json());
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for argument in ["openapi", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let finished = command().arg(argument).stdout(writer).output().unwrap();
        assert!(finished.status.success() && finished.stderr.is_empty(), "{finished:?}");
    }
}
