//! A Mosquitto of the test's own, on a loopback port that it keeps across restarts.

use std::fs::{self, Permissions};
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use crate::daemon::Daemon;
use crate::support::ReservedPort;

/// Killed on drop. A failing test prints its log.
pub struct Mosquitto {
    daemon: Daemon,
    folder: TempDir,
    port: ReservedPort,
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
        let broker = Self { daemon: Daemon::new("Mosquitto"), folder, port: ReservedPort::default() };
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
        self.daemon.end_with("TERM").await;
    }

    /// `kill -9`: whatever came since the last clean stop is forgotten.
    pub async fn kill(&mut self) {
        self.daemon.end_with("KILL").await;
    }

    /// Stops it cleanly if it runs, and returns once it listens again.
    pub async fn restart(&mut self) {
        self.stop().await;
        self.daemon.spawn(Command::new("mosquitto").arg("-c").arg(self.folder.path().join("mosquitto.conf")));
        self.port.wait_for_listener().await;
    }

    pub fn log(&self) -> String {
        self.daemon.log()
    }

    pub fn signal(&self, name: &str) {
        self.daemon.signal(name);
    }
}
