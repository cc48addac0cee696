//! From the user's settings to the options of a connection.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use rumqttc::v5::MqttOptions;
use rumqttc::v5::mqttbytes::{QoS, v5::LastWill};
use rumqttc::{NetworkOptions, TlsConfiguration, Transport};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use rustls::{ClientConfig, RootCertStore};
use url::{Host, Url};

use super::SetupError;
use super::topics::{OFFLINE, Topics, fingerprint};
use crate::settings::Secret;

/// Packet ids run from 1 to this, or to the broker's own limit if that is lower.
pub const PACKET_IDS: u16 = 64;

/// Far above the limit on a body, so that an oversized message arrives and can be rejected aloud.
const PACKET_BYTES: u32 = 8 << 20;

/// Mosquitto drops input once this many are unacknowledged and its queue is full, so this is the
/// burst that we can absorb. The inbox bounds our own memory.
const UNACKNOWLEDGED_INPUTS: u16 = 10_000;

/// As long as the log keeps an event.
const SESSION_SECONDS: u32 = 30 * 24 * 60 * 60;

const KEEP_ALIVE: Duration = Duration::from_secs(20);
const CONNECT_SECONDS: u64 = 10;

/// Long enough for a restart. A message has no time, so a button's press from longer ago would be told as news.
const RULES_SESSION_SECONDS: u32 = 300;

/// Which of our two connections.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Bridge,
    Rules,
}

pub fn options(
    url: &Secret,
    ca_file: Option<&Path>,
    store_id: &str,
    topics: &Topics,
    role: Role,
) -> Result<MqttOptions, SetupError> {
    let url = Url::parse(url.expose()).map_err(|error| SetupError::Url(error.to_string()))?;
    let (transport, default_port) = match (url.scheme(), ca_file) {
        ("mqtts", ca_file) => (tls(ca_file)?, 8883),
        ("mqtt", None) => (Transport::Tcp, 1883),
        ("mqtt", Some(_)) => return Err(bad_url("a CA file is given, but mqtt:// is not encrypted")),
        _ => return Err(bad_url("its scheme is not mqtt or mqtts")),
    };
    let port = url.port().unwrap_or(default_port);
    let (suffix, session_seconds) =
        if role == Role::Rules { ("-rules", RULES_SESSION_SECONDS) } else { ("", SESSION_SECONDS) };
    let mut options = MqttOptions::new(client_id(store_id, topics) + suffix, host(&url)?, port);
    if !url.username().is_empty() || url.password().is_some() {
        options.set_credentials(decoded(url.username())?, decoded(url.password().unwrap_or_default())?);
    }
    let mut network = NetworkOptions::new();
    network.set_tcp_nodelay(true);
    options
        .set_transport(transport)
        .set_network_options(network)
        .set_connection_timeout(CONNECT_SECONDS)
        .set_keep_alive(KEEP_ALIVE)
        .set_clean_start(false)
        .set_session_expiry_interval(Some(session_seconds))
        .set_manual_acks(true)
        .set_receive_maximum(Some(UNACKNOWLEDGED_INPUTS))
        .set_max_packet_size(Some(PACKET_BYTES))
        .set_outgoing_inflight_upper_limit(PACKET_IDS);
    if role == Role::Bridge {
        options.set_last_will(LastWill::new(&topics.status, OFFLINE, QoS::AtLeastOnce, true, None));
    }
    Ok(options)
}

/// With the prefix, so that a copy of the data folder run under another one takes no session over.
fn client_id(store_id: &str, topics: &Topics) -> String {
    format!("iris-narrator-{store_id}-{}", fingerprint(&topics.prefix))
}

fn bad_url(cause: &str) -> SetupError {
    SetupError::Url(cause.into())
}

fn host(url: &Url) -> Result<String, SetupError> {
    // A bare / ? or # in a password ends the host early, and credentials would be logged as the address.
    if !matches!(url.path(), "" | "/") || url.query().is_some() || url.fragment().is_some() {
        return Err(bad_url("it has a path, query or fragment"));
    }
    match url.host() {
        // TLS takes no brackets in a server's name, and the resolver needs none.
        Some(Host::Ipv6(address)) => Ok(address.to_string()),
        Some(host) => Ok(host.to_string()),
        None => Err(bad_url("it has no host")),
    }
}

fn decoded(credential: &str) -> Result<String, SetupError> {
    let text = percent_decode_str(credential).decode_utf8();
    text.map(String::from).map_err(|_| bad_url("its user or password is not UTF-8"))
}

fn tls(ca_file: Option<&Path>) -> Result<Transport, SetupError> {
    let mut roots = RootCertStore::empty();
    if let Some(path) = ca_file {
        trust(path, &mut roots)
            .map_err(|cause| SetupError::CaFile { path: path.into(), cause: cause.to_string() })?;
    }
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if roots.is_empty() {
        return Err(SetupError::Tls(
            "the system trusts no certificate authority, and no CA file is given".into(),
        ));
    }
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but cross-compiles without CMake")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|error| SetupError::Tls(error.to_string()))?
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Transport::Tls(TlsConfiguration::Rustls(Arc::new(config))))
}

fn trust(path: &Path, roots: &mut RootCertStore) -> Result<(), Box<dyn std::error::Error>> {
    let file = std::fs::read(path)?;
    let pem = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&file);
    for certificate in CertificateDer::pem_slice_iter(pem) {
        roots.add(certificate?)?;
    }
    if roots.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(url: &str, ca_file: Option<&Path>) -> Result<MqttOptions, SetupError> {
        options(&url.to_owned().into(), ca_file, "1", &Topics::new("iris", None)?, Role::Bridge)
    }

    #[test]
    fn the_url_gives_the_address_and_decoded_credentials() {
        let options = parse("MQTT://m%C3%A9:p%40ss%2F%23@[::1]:1884/", None).unwrap();
        assert_eq!(options.broker_address(), ("::1".into(), 1884));
        let login = options.credentials().unwrap();
        assert_eq!((login.username.as_str(), login.password.as_str()), ("mé", "p@ss/#"));

        let options = parse("mqtt://localhost", None).unwrap();
        assert_eq!(options.broker_address(), ("localhost".into(), 1883));
        assert!(options.credentials().is_none());
    }

    #[test]
    fn a_bad_url_is_explained_and_never_quoted() {
        for (url, cause) in [
            ("hunter2:x@localhost", "scheme"),
            ("http://me:hunter2@localhost", "scheme"),
            ("mqtt://me:hunter2/x@localhost", "invalid port"),
            ("mqtt://hunter2:12#3@localhost", "fragment"),
            ("mqtt://me:hunter2%ff@localhost", "UTF-8"),
            ("mqtt://", "no host"),
        ] {
            let error = parse(url, None).unwrap_err().to_string();
            assert!(error.contains(cause) && !error.contains("hunter2"), "{url}: {error}");
        }
    }

    #[test]
    fn a_ca_file_needs_tls_and_a_certificate() {
        let empty = tempfile::NamedTempFile::new().unwrap();
        let error = |url| parse(url, Some(empty.path())).unwrap_err().to_string();
        assert!(error("mqtt://localhost").contains("not encrypted"));
        assert!(error("mqtts://localhost").contains("no PEM certificate"));
    }
}
