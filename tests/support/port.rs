//! A loopback port for a server that cannot report the one it picked, or must come back on the same one.

use std::net::{Ipv4Addr, SocketAddr};

use tokio::net::{TcpSocket, TcpStream};

use super::eventually;

/// Bound but not listening: connections are refused and no other test is given the port, while a
/// server that sets `SO_REUSEADDR` can still listen on it.
pub struct ReservedPort(TcpSocket);

impl Default for ReservedPort {
    fn default() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        Self(socket)
    }
}

impl ReservedPort {
    pub fn address(&self) -> SocketAddr {
        self.0.local_addr().unwrap()
    }

    pub async fn wait_for_listener(&self) {
        eventually("a server to listen", async || TcpStream::connect(self.address()).await.ok()).await;
    }
}
