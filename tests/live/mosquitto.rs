//! A Mosquitto of the test's own, on a loopback port that it keeps across restarts.

use std::fs::{self, File, Permissions};
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::support::{ReservedPort, eventually};

/// Killed on drop. A failing test prints its log.
pub struct Mosquitto {
    folder: TempDir,
    port: ReservedPort,
    child: Option<Child>,
}

impl Mosquitto {
    /// Mosquitto's defaults, with persistence and anonymous clients.
    pub async fn start() -> Self {
        Self::start_with("").await
    }

    /// `settings` are further lines of `mosquitto.conf`, such as `max_queued_messages 0`.
    pub async fn start_with(settings: &str) -> Self {
        let mut broker = Self::stopped();
        broker.configure(settings);
        broker.restart().await;
        broker
    }

    /// Has an address, where nothing listens until [`Self::restart`].
    pub fn stopped() -> Self {
        let folder = TempDir::new().unwrap();
        // Started by root, Mosquitto becomes another user.
        fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
        let broker = Self { folder, port: ReservedPort::default(), child: None };
        broker.configure("");
        broker
    }

    /// Takes effect at the next start.
    pub fn configure(&self, settings: &str) {
        let (port, folder) = (self.address().port(), self.folder.path().display());
        let config = format!(
            "persistence true\npersistence_location {folder}/\nset_tcp_nodelay true\n\
             listener {port} 127.0.0.1\nallow_anonymous true\n{settings}\n"
        );
        self.write("mosquitto.conf", config);
    }

    /// Writes a file that the broker can read, and gives its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.folder.path().join(name);
        fs::write(&path, content).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
        path.display().to_string()
    }

    pub fn address(&self) -> SocketAddr {
        self.port.address()
    }

    pub fn url(&self) -> String {
        format!("mqtt://{}", self.address())
    }

    /// A clean stop, which saves sessions, their queues and retained messages.
    pub async fn stop(&mut self) {
        self.end_with("TERM").await;
    }

    /// `kill -9`: whatever came since the last clean stop is forgotten.
    pub async fn kill(&mut self) {
        self.end_with("KILL").await;
    }

    /// Stops it cleanly if it runs, and returns once it listens again.
    pub async fn restart(&mut self) {
        self.stop().await;
        let folder = self.folder.path();
        let log = File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let child =
            Command::new("mosquitto").arg("-c").arg(folder.join("mosquitto.conf")).stderr(log).spawn();
        self.child = Some(child.expect("Mosquitto is on the PATH: use tests/live/run"));
        self.port.wait_for_listener().await;
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    pub fn signal(&self, name: &str) {
        let id = self.child.as_ref().expect("the broker runs").id();
        assert!(Command::new("sh").arg("-c").arg(format!("kill -s {name} {id}")).status().unwrap().success());
    }

    async fn end_with(&mut self, signal: &str) {
        if self.child.is_some() {
            self.signal(signal);
            eventually("Mosquitto to exit", async || self.child.as_mut()?.try_wait().unwrap()).await;
            self.child = None;
        }
    }
}

impl Drop for Mosquitto {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill();
            let _ = child.wait();
        }
        if std::thread::panicking() {
            eprintln!("--- log of Mosquitto ---\n{}", self.log());
        }
    }
}
