//! The running adapters: each has the same lifecycle, and one failing does not stop the rest.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

#[derive(Default)]
pub struct Adapters {
    tasks: JoinSet<&'static str>,
    shutdown: CancellationToken,
}

impl Adapters {
    /// Starts an adapter, which should run until its token is cancelled.
    pub fn start<F>(&mut self, name: &'static str, adapter: impl FnOnce(CancellationToken) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let shutdown = self.shutdown.clone();
        // A child token, so that an adapter that cancels its own stops no other.
        let task = AbortOnDropHandle::new(tokio::spawn(adapter(shutdown.child_token())));
        self.tasks.spawn(async move {
            match task.await {
                Err(error) => tracing::error!("{name} has failed, and is off until a restart: {error}"),
                Ok(()) if shutdown.is_cancelled() => tracing::debug!("{name} has stopped"),
                Ok(()) => tracing::error!("{name} has ended, and is off until a restart"),
            }
            name
        });
    }

    /// Starts work that can be dropped at any point.
    pub fn start_endless(&mut self, name: &'static str, work: impl Future<Output = ()> + Send + 'static) {
        self.start(name, async |shutdown| shutdown.run_until_cancelled(work).await.unwrap_or_default());
    }

    /// Resolves once the adapter of this name is not running. Cancel-safe.
    pub async fn ended(&mut self, name: &str) {
        while self.tasks.join_next().await.is_some_and(|ended| !ended.is_ok_and(|ended| ended == name)) {}
    }

    /// Asks every adapter to finish, and drops those that take longer than `grace`.
    pub async fn stop(mut self, grace: Duration) {
        self.shutdown.cancel();
        let all_ended = async { while self.tasks.join_next().await.is_some() {} };
        if tokio::time::timeout(grace, all_ended).await.is_err() {
            tracing::warn!("dropping the connections that are still busy after {grace:?}");
            self.tasks.shutdown().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_panic_in_one_adapter_leaves_the_other_running_until_it_is_stopped() {
        let mut adapters = Adapters::default();
        let (finish, mut finished) = oneshot::channel();
        adapters.start("faulty", async |_| panic!("a bug"));
        adapters.start("sound", async |shutdown| {
            shutdown.cancelled().await;
            finish.send(()).unwrap();
        });

        adapters.ended("faulty").await;
        assert!(adapters.ended("sound").now_or_never().is_none());
        assert_eq!(finished.try_recv(), Err(oneshot::error::TryRecvError::Empty));

        adapters.stop(Duration::from_secs(60)).await;
        assert_eq!(finished.try_recv(), Ok(()));
    }

    #[tokio::test]
    async fn an_adapter_that_ignores_the_shutdown_is_dropped() {
        let mut adapters = Adapters::default();
        let (held, dropped) = oneshot::channel::<()>();
        adapters.start("stuck", async |_| {
            let _held = held;
            std::future::pending().await
        });

        adapters.stop(Duration::ZERO).await;
        assert!(dropped.await.is_err());
    }
}
