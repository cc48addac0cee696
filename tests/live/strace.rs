//! Makes the syncs of a test's own service fail, by attaching strace to it.

use std::fs;
use std::process::{Child, Command};

use tempfile::NamedTempFile;

use crate::support::{Service, eventually};

/// Lets go of the service on drop.
pub struct FailingSyncs {
    strace: Child,
    output: NamedTempFile,
}

impl FailingSyncs {
    /// `when` counts each thread's calls of `fdatasync`: `1` is the first, and `1+` is all.
    pub async fn start(service: &Service, when: &str) -> Self {
        let output = NamedTempFile::new().unwrap();
        let strace = Command::new("strace")
            .args(["-f", "-y", "-p", &service.pid().to_string(), "-e", "trace=fdatasync,/fadvise"])
            .args(["-e", &format!("inject=fdatasync:error=EIO:when={when}")])
            .stderr(output.reopen().unwrap())
            .spawn();
        let mut failing = Self { strace: strace.expect("strace is on the PATH: use tests/live/run"), output };
        let attached = async || {
            assert!(failing.strace.try_wait().unwrap().is_none(), "strace ended: {}", failing.calls());
            failing.calls().contains("attached").then_some(())
        };
        eventually("strace to attach", attached).await;
        failing
    }

    pub fn calls(&self) -> String {
        fs::read_to_string(&self.output).unwrap()
    }
}

impl Drop for FailingSyncs {
    fn drop(&mut self) {
        // Killed outright, it could leave a call half injected.
        if self.strace.try_wait().unwrap().is_none() {
            let _ = Command::new("sh").arg("-c").arg(format!("kill -s TERM {}", self.strace.id())).status();
        }
        let _ = self.strace.wait();
    }
}
