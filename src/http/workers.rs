//! A thread for each core but one, which is left to the store and MQTT. Each has a runtime of its own, and a
//! connection stays on it: that serves more requests than a pool that hands tasks from thread to thread.

use std::{io, num::NonZero, thread};

use tokio::runtime::{Builder, Handle};
use tokio_util::sync::{CancellationToken, DropGuard};

const MOST_THREADS: usize = 8;

/// The threads end when this is dropped.
pub(super) struct Workers {
    handles: Vec<Handle>,
    turn: usize,
    _stop: DropGuard,
}

impl Workers {
    /// If the system refuses threads, there are fewer, or the caller's own serves.
    pub fn start() -> Self {
        let stop = CancellationToken::new();
        let count = (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, MOST_THREADS);
        let handles = (0..count).map_while(|_| spawn(stop.clone()).ok()).collect();
        Self { handles, turn: 0, _stop: stop.drop_guard() }
    }

    pub fn next(&mut self) -> Handle {
        self.turn = (self.turn + 1).checked_rem(self.handles.len()).unwrap_or(0);
        self.handles.get(self.turn).cloned().unwrap_or_else(Handle::current)
    }
}

fn spawn(stop: CancellationToken) -> io::Result<Handle> {
    let (sender, started) = std::sync::mpsc::channel();
    thread::Builder::new().name("http".into()).spawn(move || {
        let Ok(runtime) = Builder::new_current_thread().enable_all().build() else { return };
        let _ = sender.send(runtime.handle().clone());
        runtime.block_on(stop.cancelled());
        runtime.shutdown_background();
    })?;
    started.recv().map_err(io::Error::other)
}
