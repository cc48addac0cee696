//! `health`: a probe for images that have no curl.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, ensure};

use crate::settings::client_for;

const TIMEOUT: Duration = Duration::from_secs(5);

pub fn check(listen: SocketAddr) -> anyhow::Result<()> {
    let url = format!("http://{}/healthz", reachable(listen));
    let client = client_for(&url.parse()?).timeout(TIMEOUT).build()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let reply = runtime.block_on(async { client.get(&url).send().await });
    let status =
        reply.map_err(reqwest::Error::without_url).with_context(|| format!("no answer from {url}"))?.status();
    ensure!(status.is_success(), "{url} answered {status}");
    super::output::print_line("ok")
}

/// A service that listens on every interface is asked on loopback.
fn reachable(mut listen: SocketAddr) -> SocketAddr {
    match listen.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => listen.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => listen.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    listen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wildcard_address_is_probed_on_loopback() {
        for (listen, probed) in
            [("0.0.0.0:80", "127.0.0.1:80"), ("[::]:80", "[::1]:80"), ("127.0.0.2:80", "127.0.0.2:80")]
        {
            assert_eq!(reachable(listen.parse().unwrap()).to_string(), probed);
        }
    }
}
