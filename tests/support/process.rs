//! The real binary as a child process, with its log captured.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use tokio::sync::watch;

use super::{eventually, within};

/// The binary, with an empty environment.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_iris-narrator"));
    command.env_clear().stdin(Stdio::null());
    command
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command that is expected to end by itself.
pub async fn run(command: &mut Command) -> Finished {
    let stdout = tempfile::NamedTempFile::new().unwrap();
    let mut process = Process::spawn(command.stdout(stdout.reopen().unwrap()));
    let code = process.wait().await.code();
    Finished { code, stdout: std::fs::read_to_string(&stdout).unwrap(), stderr: process.log() }
}

/// Killed on drop.
pub(super) struct Process {
    child: Child,
    log: watch::Receiver<String>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().expect("the binary starts");
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let (sender, log) = watch::channel(String::new());
        std::thread::spawn(move || {
            for line in stderr.lines().map_while(Result::ok) {
                sender.send_modify(|log| log.extend([&line, "\n"]));
            }
        });
        Self { child, log }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    pub async fn wait_for_line(&self, needle: &str) -> String {
        let mut updates = self.log.clone();
        let logged = updates.wait_for(|log| log.contains(needle));
        let found = within(&format!("{needle:?} in the log"), logged).await.is_ok();
        let log = self.log();
        assert!(found, "the process ended without logging {needle:?}:\n{log}");
        log.lines().find(|line| line.contains(needle)).unwrap().to_owned()
    }

    pub fn signal(&mut self, name: &str) {
        // Once the child is reaped, its id may belong to another process.
        assert!(self.child.try_wait().unwrap().is_none(), "the process has already ended");
        let sent = Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.id())).status();
        assert!(sent.unwrap().success());
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
    }

    /// Waits for the exit and for the last line of the log.
    pub async fn wait(&mut self) -> ExitStatus {
        within("the log to end", async { while self.log.changed().await.is_ok() {} }).await;
        eventually("the process to exit", async || self.child.try_wait().unwrap()).await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("--- log of iris-narrator ---\n{}", self.log());
        }
    }
}
