//! Parsers for the values of settings. clap names the flag and the value; these say what would work.

use std::{net::SocketAddr, time::Duration};

use jiff::tz::TimeZone;
use tracing::Level;
use url::{Position, Url};

use crate::model::{Locale, Units};

type Parsed<T> = Result<T, &'static str>;

pub fn address(text: &str) -> Parsed<SocketAddr> {
    let text = text.trim().to_ascii_lowercase();
    let numeric = text.strip_prefix("localhost:").map(|port| format!("127.0.0.1:{port}")).unwrap_or(text);
    numeric.parse().or(Err("expected an IP address and a port, such as 127.0.0.1:8099 or [::1]:8099"))
}

/// Gives the origin as a browser spells it in the `Origin` header.
pub fn origin(text: &str) -> Parsed<String> {
    let is_origin = |url: &Url| {
        url.host_str().is_some_and(|host| !host.contains('*'))
            && url[Position::BeforeUsername..Position::BeforeHost].is_empty()
            && matches!(&url[Position::BeforePath..], "" | "/")
    };
    let url = Url::parse(text).ok().filter(is_origin);
    url.map(|url| url[..Position::BeforePath].to_owned())
        .ok_or("expected a scheme and a host with no path or wildcard, such as https://example.com:8123")
}

pub fn locale(text: &str) -> Parsed<Locale> {
    Locale::parse(text.trim()).ok_or("expected a language tag, such as uk or es-MX")
}

pub fn time_zone(text: &str) -> Parsed<TimeZone> {
    let known = TimeZone::get(text.trim()).ok().filter(|zone| !zone.is_unknown());
    known.ok_or("expected an IANA time zone, such as Europe/Kyiv or UTC")
}

pub fn units(text: &str) -> Parsed<Units> {
    match text.trim().to_ascii_lowercase().as_str() {
        "metric" => Ok(Units::Metric),
        "us_customary" | "us-customary" => Ok(Units::UsCustomary),
        _ => Err("expected metric or us_customary"),
    }
}

pub fn ai_task(text: &str) -> Parsed<String> {
    let entity = text.trim().to_ascii_lowercase();
    let is_usable =
        entity == "default" || entity.strip_prefix("ai_task.").is_some_and(|name| !name.is_empty());
    is_usable.then_some(entity).ok_or("expected an entity id that starts with ai_task., or default")
}

pub fn seconds(text: &str) -> Parsed<Duration> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to 3600")
}

pub fn log_level(text: &str) -> Parsed<Level> {
    match text.trim() {
        // Home Assistant's spelling.
        name if name.eq_ignore_ascii_case("warning") => Ok(Level::WARN),
        name => name.parse().or(Err("expected error, warn, info, debug or trace")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_numeric_or_localhost() {
        assert_eq!(address("LocalHost:80").unwrap().to_string(), "127.0.0.1:80");
        assert_eq!(address("[::1]:0").unwrap().to_string(), "[::1]:0");
        for unusable in ["8099", "127.0.0.1", "example.com:80", "127.0.0.1:65536"] {
            assert!(address(unusable).is_err(), "{unusable}");
        }
    }

    #[test]
    fn origins_are_spelled_as_browsers_send_them() {
        for (given, sent) in [
            (" HTTPS://Example.com:443/", "https://example.com"),
            ("http://example.com:8123", "http://example.com:8123"),
            ("capacitor://localhost", "capacitor://localhost"),
        ] {
            assert_eq!(origin(given).as_deref(), Ok(sent));
        }
    }

    #[test]
    fn what_no_browser_would_send_is_not_an_origin() {
        for unusable in [
            "*",
            "null",
            "example.com",
            "example.com:8123",
            "https://*.example.com",
            "https://example.com/panel",
            "https://me@example.com",
        ] {
            assert!(origin(unusable).is_err(), "{unusable}");
        }
    }

    #[test]
    fn names_ignore_letter_case() {
        assert_eq!(time_zone("europe/kyiv").unwrap().iana_name(), Some("Europe/Kyiv"));
        assert_eq!(units("US_Customary"), Ok(Units::UsCustomary));
        assert_eq!(log_level("WARNING"), Ok(Level::WARN));
    }

    #[test]
    fn time_zones_are_bundled_for_hosts_without_zoneinfo() {
        assert!(jiff::tz::TimeZoneDatabase::bundled().get("Europe/Kyiv").is_ok());
    }
}
