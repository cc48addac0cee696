//! Connections: accepting them, bounding them and closing them.

use std::{convert::Infallible, io, pin::pin, sync::Arc, time::Duration};

use futures_util::FutureExt;
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{front::Front, workers::Workers};

/// Leaves the store and the broker some of the 1,024 descriptors that a service usually gets.
const CONNECTIONS: usize = 768;
/// Also how long a connection may sit idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
/// Bounds a request's headers, and what is queued for a reader that has stalled.
const BUFFER_BYTES: usize = 64 << 10;
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);
const LINGER: Duration = Duration::from_secs(5);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

pub(super) async fn run(listener: TcpListener, front: Front, shutdown: CancellationToken) {
    let front = Arc::new(front);
    let (mut workers, mut connections) = (Workers::start(), JoinSet::new());
    loop {
        tokio::select! {
            () = shutdown.cancelled() => break,
            Some(_) = connections.join_next() => {}
            // At the cap, newcomers wait in the kernel's backlog.
            stream = accept(&listener), if connections.len() < CONNECTIONS => {
                // A token of its own, because every wake-up of the task locks the token that it waits on.
                connections.spawn_on(converse(stream.into_std(), Arc::clone(&front), shutdown.child_token()), &workers.next());
            }
        }
    }
    drop(listener);
    let finished = async { while connections.join_next().await.is_some() {} };
    if timeout(SHUTDOWN_GRACE, finished).await.is_err() {
        tracing::info!(connections = connections.len(), "closing HTTP connections that did not finish");
        connections.shutdown().await;
    }
}

async fn accept(listener: &TcpListener) -> TcpStream {
    use io::ErrorKind::{ConnectionAborted, ConnectionReset};
    let mut reported = false;
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            Err(error) if matches!(error.kind(), ConnectionAborted | ConnectionReset) => {}
            // Out of descriptors or memory: trying again at once would spin.
            Err(error) => {
                if !std::mem::replace(&mut reported, true) {
                    tracing::warn!(%error, "cannot accept HTTP connections for now");
                }
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn converse(stream: io::Result<std::net::TcpStream>, front: Arc<Front>, shutdown: CancellationToken) {
    let mut stream = match stream.and_then(adopt) {
        Ok(stream) => stream,
        Err(error) => return tracing::debug!(%error, "cannot set up an HTTP connection"),
    };
    let peer = stream.peer_addr().ok().map(|peer| peer.ip().to_canonical());
    let outcome = {
        let service = service_fn(|request| front.respond(request, peer).map(Ok::<_, Infallible>));
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIMEOUT)
                .max_buf_size(BUFFER_BYTES)
                // Replies are small, and one copy costs less than a vectored write.
                .writev(false)
                .serve_connection(TokioIo::new(&mut stream), service)
        );
        tokio::select! {
            biased;
            outcome = &mut connection => outcome,
            () = shutdown.cancelled() => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%error, "an HTTP connection ended early");
    }
    shutdown.run_until_cancelled(linger(stream)).await;
}

/// Registers the connection with this thread's runtime.
fn adopt(stream: std::net::TcpStream) -> io::Result<TcpStream> {
    stream.set_nodelay(true)?;
    // A peer that takes no bytes for this long would otherwise keep its place for ever.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(300)))?;
    TcpStream::from_std(stream)
}

/// Closing on unread input resets the connection, and a client that is still sending a refused body
/// would never see why. So the rest is discarded first (RFC 9112, section 9.6).
async fn linger(mut stream: TcpStream) {
    // An error means that the peer is gone, which is what we wait for.
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
