//! A server as a child process, with one log across its restarts.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use tempfile::NamedTempFile;

use crate::support::eventually;

/// Killed on drop. A failing test prints its log.
pub struct Daemon {
    name: &'static str,
    log: NamedTempFile,
    child: Option<Child>,
}

impl Daemon {
    pub fn new(name: &'static str) -> Self {
        Self { name, log: NamedTempFile::new().unwrap(), child: None }
    }

    pub fn spawn(&mut self, command: &mut Command) {
        assert!(self.child.is_none(), "{} runs already", self.name);
        let log = || File::options().append(true).open(&self.log).unwrap();
        let child = command.stdin(Stdio::null()).stdout(log()).stderr(log()).spawn();
        let missing = |error| panic!("tests/live/run installs {}: {error}", self.name);
        self.child = Some(child.unwrap_or_else(missing));
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned()
    }

    pub fn signal(&self, name: &str) {
        let id = self.child.as_ref().expect("the server runs").id();
        assert!(Command::new("sh").arg("-c").arg(format!("kill -s {name} {id}")).status().unwrap().success());
    }

    /// Returns once it has exited, or at once if it does not run.
    pub async fn end_with(&mut self, signal: &str) {
        if self.child.is_some() {
            self.signal(signal);
            let exit = format!("{} to exit", self.name);
            eventually(&exit, async || self.child.as_mut()?.try_wait().unwrap()).await;
            self.child = None;
        }
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill();
            let _ = child.wait();
        }
        if std::thread::panicking() {
            eprintln!("--- log of {} ---\n{}", self.name, self.log());
        }
    }
}
