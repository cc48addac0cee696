//! Home Assistant's process and its config folder.

use std::fs;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::daemon::Daemon;
use crate::support::ReservedPort;

/// Log lines with any of these are about the narrator, what it calls, or what the repository ships.
const OUR_BUSINESS: [&str; 12] = [
    "iris",
    "[loopback]",
    "components.mqtt",
    "components.websocket_api",
    "components.automation",
    "components.script",
    "components.blueprint",
    "components.mobile_app",
    "components.telegram_bot",
    "helpers.service",
    "helpers.template",
    "helpers.entity]",
];

/// Killed on drop. A failing test prints its log.
pub struct Server {
    daemon: Daemon,
    folder: TempDir,
    port: ReservedPort,
}

impl Server {
    /// Not yet started. Its folder has the blueprints and the package that users get.
    pub fn new(secrets: &Value) -> Self {
        let (folder, port) = (TempDir::new().unwrap(), ReservedPort::default());
        copy(&repository().join("home_assistant"), folder.path());
        copy(&repository().join("tests/live/home_assistant/config"), folder.path());
        fs::write(folder.path().join("secrets.yaml"), secrets.to_string()).unwrap();
        fs::create_dir(folder.path().join(".storage")).unwrap();
        fs::write(folder.path().join(".storage/http"), http_settings(port.address()).to_string()).unwrap();
        Self { daemon: Daemon::new("Home Assistant"), folder, port }
    }

    pub fn address(&self) -> SocketAddr {
        self.port.address()
    }

    /// Stops it cleanly if it runs, and returns once it listens again.
    pub(super) async fn start(&mut self) {
        self.stop().await;
        let mut python = Command::new(repository().join("target/tools/home-assistant/venv/bin/python"));
        // Isolated, so that no proxy, Supervisor or Python setting of the caller's applies.
        python.env_clear().arg("-I").arg(repository().join("tests/live/home_assistant/launch.py"));
        self.daemon.spawn(python.arg("-c").arg(self.folder.path()).args(["--skip-pip", "--log-no-color"]));
        self.port.wait_for_listener().await;
    }

    /// A clean stop, which saves its registries and the states to restore.
    pub async fn stop(&mut self) {
        self.daemon.end_with("TERM").await;
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.daemon.end_with("KILL").await;
    }

    /// Warnings and errors that could be our doing. Lines with any of `provoked` are left out.
    #[track_caller]
    pub fn assert_no_complaints(&self, provoked: &[&str]) {
        let has_any = |line: &str, needles: &[&str]| needles.iter().any(|needle| line.contains(needle));
        let log = self.daemon.log();
        let complaints: Vec<_> = log
            .lines()
            .filter(|line| has_any(line, &["WARNING ", "ERROR "]) && !has_any(line, provoked))
            .filter(|line| has_any(&line.to_lowercase(), &OUR_BUSINESS))
            .collect();
        assert!(complaints.is_empty(), "{complaints:#?}");
    }
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn copy(from: &Path, to: &Path) {
    for entry in WalkDir::new(from) {
        let entry = entry.unwrap();
        let target = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(target).unwrap();
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// `http:` in YAML is only a five-minute trial, after which Core restarts on every interface. So the address
/// goes into its store, as the confirmed one.
fn http_settings(address: SocketAddr) -> Value {
    let stable = json!({
        "server_host": [address.ip()], "server_port": address.port(),
        "cors_allowed_origins": [], "login_attempts_threshold": -1,
        "ip_ban_enabled": false, "ssl_profile": "modern", "use_x_frame_options": true,
        "created_at": "2026-01-01T00:00:00+00:00", "error": null, "error_message": null,
    });
    let data = json!({ "stable": stable, "pending": null, "yaml_migration_done": true });
    json!({ "key": "http", "version": 2, "minor_version": 2, "data": data })
}
