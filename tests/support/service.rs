//! The one way that tests start the service: the real binary, on a free loopback port.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use reqwest::Method;
use tempfile::TempDir;

use super::process::Process;
use super::{Finished, Request, SseStream, client, command, run};

const LISTENING: &str = "listening on http://";

#[must_use]
pub struct ServiceBuilder {
    home: TempDir,
    args: Vec<(String, OsString)>,
    variables: Vec<(String, OsString)>,
}

impl ServiceBuilder {
    /// Sets a flag, replacing an earlier value.
    pub fn arg(self, flag: &str, value: impl AsRef<OsStr>) -> Self {
        let mut builder = self.without(flag);
        builder.args.push((flag.to_owned(), value.as_ref().to_owned()));
        builder
    }

    pub fn without(mut self, flag: &str) -> Self {
        self.args.retain(|(earlier, _)| earlier != flag);
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name.to_owned(), value.as_ref().to_owned()));
        self
    }

    /// Writes a file at `path` within the config folder.
    pub fn config_file(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.config_dir().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    pub fn data_dir(&self) -> PathBuf {
        self.home.path().join("data")
    }

    pub fn config_dir(&self) -> PathBuf {
        self.home.path().join("config")
    }

    /// Returns once the service accepts connections.
    pub async fn start(self) -> Service {
        let (process, address) = self.launch().await;
        Service { process, address, client: client(), setup: self }
    }

    /// For settings that the service should refuse.
    pub async fn run_to_exit(&self) -> Finished {
        run(&mut self.command()).await
    }

    async fn launch(&self) -> (Process, SocketAddr) {
        let process = Process::spawn(&mut self.command());
        let line = process.wait_for_line(LISTENING).await;
        let address = line.split_once(LISTENING).unwrap().1.split_whitespace().next().unwrap();
        (process, address.parse().unwrap())
    }

    /// The defaults are variables, so that a test can override them either way.
    fn command(&self) -> Command {
        let mut command = command();
        command
            .env("IRIS_LISTEN", "127.0.0.1:0")
            .env("IRIS_DATA_DIR", self.data_dir())
            .env("IRIS_CONFIG_DIR", self.config_dir())
            .env("TZ", "UTC")
            .envs(self.variables.iter().cloned());
        for (flag, value) in &self.args {
            command.arg(flag).arg(value);
        }
        command
    }
}

/// Killed on drop. A failing test prints its log.
pub struct Service {
    process: Process,
    address: SocketAddr,
    client: reqwest::Client,
    setup: ServiceBuilder,
}

impl Service {
    pub fn builder() -> ServiceBuilder {
        ServiceBuilder { home: TempDir::new().unwrap(), args: Vec::new(), variables: Vec::new() }
    }

    /// Starts with the default settings.
    pub async fn start() -> Self {
        Self::builder().start().await
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// The first number after `name` in one of the process's files in `/proc`.
    pub fn figure(&self, file: &str, name: &str) -> f64 {
        let text = std::fs::read_to_string(format!("/proc/{}/{file}", self.pid())).unwrap();
        text.lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
            .unwrap()
    }

    pub fn data_dir(&self) -> PathBuf {
        self.setup.data_dir()
    }

    pub fn config_dir(&self) -> PathBuf {
        self.setup.config_dir()
    }

    pub fn request(&self, method: Method, path: &str) -> Request {
        Request(self.client.request(method, self.url(path)))
    }

    pub fn get(&self, path: &str) -> Request {
        self.request(Method::GET, path)
    }

    /// `body` is text or a `json!` value. For raw bytes, use [`Request::body`].
    pub fn post(&self, path: &str, body: impl Display) -> Request {
        self.request(Method::POST, path).body(body.to_string())
    }

    pub async fn stream(&self, path: &str) -> SseStream {
        self.get(path).stream().await
    }

    /// One sample of `/metrics`, such as `iris_renders_total`.
    pub async fn metric(&self, name: &str) -> i64 {
        let exposition = self.get("/metrics").await.expect_status(200).text;
        let sample = exposition.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        sample.unwrap_or_else(|| panic!("no {name} in {exposition}")).parse().unwrap()
    }

    /// What the current process has logged so far.
    pub fn logs(&self) -> String {
        self.process.log()
    }

    /// The first line of the log that holds `needle`, once there is one.
    pub async fn wait_for_log(&self, needle: &str) -> String {
        self.process.wait_for_line(needle).await
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.process.kill();
        self.process.wait().await;
    }

    pub async fn terminate(&mut self) -> ExitStatus {
        self.stop_with("TERM").await
    }

    pub fn signal(&mut self, name: &str) {
        self.process.signal(name);
    }

    pub async fn stop_with(&mut self, signal: &str) -> ExitStatus {
        self.signal(signal);
        self.process.wait().await
    }

    /// Starts again with the same folders and settings, on a new port. Kills the process if it still runs.
    pub async fn restart(&mut self) {
        self.kill().await;
        (self.process, self.address) = self.setup.launch().await;
    }

    /// Kills the process if it still runs, and keeps its folders for a start with other settings.
    pub async fn into_builder(mut self) -> ServiceBuilder {
        self.kill().await;
        self.setup
    }
}
