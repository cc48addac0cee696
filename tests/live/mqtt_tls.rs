//! TLS and passwords, against a Mosquitto with a private certificate authority.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::mosquitto::Mosquitto;
use crate::support::{Service, eventually};

const PASSWORD: &str = "hunter2@/#";
const ENCODED_PASSWORD: &str = "hunter2%40%2F%23";

/// A folder with `ca.pem`, a `server.pem` for 127.0.0.1 that it signed, an unrelated `other.pem`,
/// and `passwords`.
fn credentials() -> TempDir {
    let folder = TempDir::new().unwrap();
    let certificate = |name: &str| {
        format!(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
             -subj /CN={name} -keyout {name}.key -out {name}.pem"
        )
    };
    let signed =
        "-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    for line in [
        certificate("ca"),
        certificate("other"),
        format!("{} {signed}", certificate("server")),
        format!("mosquitto_passwd -c -b passwords me {PASSWORD}"),
    ] {
        let mut words = line.split(' ');
        let output = Command::new(words.next().unwrap()).args(words).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
    }
    folder
}

async fn guarded_broker(credentials: &TempDir) -> Mosquitto {
    let mut broker = Mosquitto::stopped();
    let [certificate, key, passwords] = ["server.pem", "server.key", "passwords"]
        .map(|name| broker.write(name, fs::read(credentials.path().join(name)).unwrap()));
    broker.configure(&format!(
        "certfile {certificate}\nkeyfile {key}\npassword_file {passwords}\nallow_anonymous false"
    ));
    broker.restart().await;
    broker
}

#[tokio::test]
async fn an_event_goes_in_and_out_over_tls_with_a_password() {
    let credentials = credentials();
    let broker = guarded_broker(&credentials).await;
    // As a Windows editor saves it.
    let (ca, saved) = (credentials.path().join("ca.pem"), credentials.path().join("saved.pem"));
    fs::write(&saved, format!("\u{feff}{}", fs::read_to_string(&ca).unwrap().replace('\n', "\r\n"))).unwrap();
    let url = format!("mqtts://me:{ENCODED_PASSWORD}@{}", broker.address());
    let service = Service::builder().arg("--mqtt-url", url).arg("--mqtt-ca-file", saved).start().await;

    let run = |program: &str, arguments: &[&str]| {
        let port = broker.address().port().to_string();
        let login = ["-h", "127.0.0.1", "-p", &port, "-q", "1", "-u", "me", "-P", PASSWORD, "--cafile"];
        let output = Command::new(program).args(login).arg(&ca).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let first_on = |topic| run("mosquitto_sub", &["-t", topic, "-C", "1", "-W", "60"]);
    assert_eq!(first_on("iris/status"), "online\n");
    run("mosquitto_pub", &["-t", "iris/say", "-m", "In private."]);
    assert!(first_on("iris/last/en").contains(r#""text":"In private.""#));
    eventually("the lag to clear", async || (service.metric("iris_mqtt_lag").await == 0).then_some(())).await;
    assert!(!service.logs().contains("hunter2"));
}

#[tokio::test]
async fn a_wrong_password_authority_or_name_is_logged_and_stops_nothing_else() {
    let credentials = credentials();
    let broker = guarded_broker(&credentials).await;
    for (password, host, ca, cause) in [
        ("hunter2", "127.0.0.1", "ca.pem", "refused the user or password"),
        (ENCODED_PASSWORD, "127.0.0.1", "other.pem", "UnknownIssuer"),
        (ENCODED_PASSWORD, "localhost", "ca.pem", "not valid for name"),
    ] {
        let url = format!("mqtts://me:{password}@{host}:{}", broker.address().port());
        let setup =
            Service::builder().arg("--mqtt-url", url).arg("--mqtt-ca-file", credentials.path().join(ca));
        let service = setup.start().await;
        let line = service.wait_for_log("cannot connect to the MQTT broker").await;
        assert!(line.contains(cause), "{line}");
        service.post("/api/v1/events", r#"{"message_key": "a"}"#).await.expect_status(202);
        assert_eq!(service.metric("iris_mqtt_connected").await, 0);
        assert!(!service.logs().contains("hunter2"));
    }
}
