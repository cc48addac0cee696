//! Plays the scenarios of `tests/panel/scenarios` in Chromium, against a running service.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::json;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::support::{Service, eventually};

/// For `--ingress-from`. It is not the browser's address, so only the proxy is trusted.
pub const INGRESS_FROM: &str = "127.0.0.2";

/// How the browser reaches the panel.
#[derive(Clone, Copy)]
pub enum Entrance {
    Open,
    /// The panel asks for the service's `--token`.
    Token(&'static str),
    /// Under a path prefix, from [`INGRESS_FROM`]. The token is only for the scenario's own calls.
    Ingress(&'static str),
}

/// Fails on a violation of the content security policy, an uncaught error or a request outside the panel.
#[must_use]
pub struct Scenario {
    child: Child,
    cues: UnboundedReceiver<String>,
    is_paused: bool,
}

impl Scenario {
    /// `name` is a file and a function that it exports, as in `setup.fiveMinutes`.
    pub fn start(name: &str, service: &Service, entrance: Entrance) -> Self {
        let (token, ingress_from) = match entrance {
            Entrance::Open => (None, None),
            Entrance::Token(token) => (Some(token), None),
            Entrance::Ingress(token) => (Some(token), Some(INGRESS_FROM)),
        };
        let settings = json!({
            "name": name, "service": service.url(""), "configDir": service.config_dir(),
            "token": token, "ingressFrom": ingress_from,
        });
        let mut child = Command::new("node")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/panel/play.js"))
            .arg(settings.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("tests/live/run installs Node.js");
        let (sender, cues) = unbounded_channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, cues, is_paused: false }
    }

    /// Lets it run until it calls `cue(name)`, where it stays until the next call here.
    pub async fn until(&mut self, name: &str) {
        assert_eq!(self.next_cue().await.as_deref(), Some(name), "the scenario's error is printed above");
    }

    /// Lets it run to its end.
    pub async fn finish(mut self) {
        assert_eq!(self.next_cue().await, None);
        let status = eventually("the scenario to exit", async || self.child.try_wait().unwrap()).await;
        assert!(status.success(), "the scenario's error is printed above");
    }

    /// Needs no deadline, since each of a scenario's steps has one.
    async fn next_cue(&mut self) -> Option<String> {
        if std::mem::replace(&mut self.is_paused, true) {
            writeln!(self.child.stdin.as_ref().unwrap()).unwrap();
        }
        self.cues.recv().await
    }
}

impl Drop for Scenario {
    /// Waiting closes its input, at which it ends Chromium and exits.
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
