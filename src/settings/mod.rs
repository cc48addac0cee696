//! Every setting, defined once as a flag, an `IRIS_*` variable and an option of the add-on.

mod client;
mod options;
mod secret;
mod token;
pub mod values;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use directories::ProjectDirs;
use jiff::tz::TimeZone;
use tracing::Level;

pub use client::{client_for, describe_failure, read_body};
pub use options::read_from_options;
pub use secret::Secret;
pub use token::TokenError;

use crate::model::{Locale, Units};

/// Where the Supervisor's proxy calls an add-on from.
const SUPERVISOR_INGRESS: IpAddr = IpAddr::V4(Ipv4Addr::new(172, 30, 32, 2));

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Settings", about = None, long_about = None)]
pub struct Settings {
    /// HTTP address. Beyond loopback, requests need a token
    #[arg(long, env = "IRIS_LISTEN", value_name = "IP:PORT", value_parser = values::address)]
    #[arg(default_value = "127.0.0.1:8099")]
    pub listen: SocketAddr,

    /// Folder for the event log [default: the platform's user data folder]
    #[arg(long, env = "IRIS_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Folder for your files, such as locales/uk/home.ftl [default: the platform's user config folder]
    #[arg(long, env = "IRIS_CONFIG_DIR", value_name = "DIR")]
    config_dir: Option<PathBuf>,

    /// Bearer token for the API [default: none on loopback, else generated and kept in the data folder]
    #[arg(long, env = "IRIS_TOKEN")]
    token: Option<Secret>,

    /// Web origins that may call the API from a browser, comma-separated
    #[arg(long, env = "IRIS_ALLOW_ORIGIN", value_name = "ORIGINS", value_parser = values::origin)]
    #[arg(value_delimiter = ',')]
    pub allow_origin: Vec<String>,

    /// Language for readers who ask for none [default: Home Assistant's, else en]
    #[arg(long, env = "IRIS_LANGUAGE", value_name = "TAG", value_parser = values::locale)]
    pub language: Option<Locale>,

    /// Language for a message that the reader's language lacks
    #[arg(long, env = "IRIS_FALLBACK_LANGUAGE", value_name = "TAG", value_parser = values::locale)]
    #[arg(default_value = "en")]
    pub fallback_language: Locale,

    /// Languages published on MQTT and kept in the log, comma-separated [default: --language and each person's]
    #[arg(long, env = "IRIS_LANGUAGES", value_name = "TAGS", value_parser = values::locale)]
    #[arg(value_delimiter = ',')]
    languages: Vec<Locale>,

    /// IANA time zone for the times in messages, such as Europe/Kyiv [default: Home Assistant's, else the system's]
    #[arg(long, env = "IRIS_TIME_ZONE", value_name = "ZONE", value_parser = values::time_zone)]
    pub time_zone: Option<TimeZone>,

    /// Unit system for quantities: metric or us_customary [default: Home Assistant's, else metric]
    #[arg(long, env = "IRIS_UNITS", value_name = "SYSTEM", value_parser = values::units)]
    pub units: Option<Units>,

    /// Broker, as mqtt://user:password@host:port or mqtts://... [default: the Supervisor's, else MQTT is off]
    #[arg(long, env = "IRIS_MQTT_URL", value_name = "URL")]
    pub mqtt_url: Option<Secret>,

    /// What every MQTT topic starts with
    #[arg(long, env = "IRIS_MQTT_PREFIX", value_name = "PREFIX", default_value = "iris")]
    pub mqtt_prefix: String,

    /// PEM certificates to trust for an mqtts:// broker [default: the system's]
    #[arg(long, env = "IRIS_MQTT_CA_FILE", value_name = "FILE")]
    pub mqtt_ca_file: Option<PathBuf>,

    /// What Home Assistant's MQTT discovery topics start with, or off
    #[arg(long, env = "IRIS_DISCOVERY_PREFIX", value_name = "PREFIX", default_value = "homeassistant")]
    pub discovery_prefix: String,

    /// Home Assistant, such as http://homeassistant.local:8123 [default: the Supervisor's, else none]
    #[arg(long, env = "IRIS_HA_URL", value_name = "URL")]
    pub ha_url: Option<Secret>,

    /// A long-lived access token for --ha-url
    #[arg(long, env = "IRIS_HA_TOKEN", value_name = "TOKEN")]
    pub ha_token: Option<Secret>,

    /// Translate free text with this AI task entity of Home Assistant's, or `default` for its preferred one
    #[arg(long, env = "IRIS_AI_TASK", value_name = "ENTITY", value_parser = values::ai_task)]
    pub ai_task: Option<String>,

    /// Base URL of an OpenAI-compatible API for free text, such as http://localhost:11434/v1 [default: no text leaves the host]
    #[arg(long, env = "IRIS_LLM_URL", value_name = "URL")]
    pub llm_url: Option<Secret>,

    /// The model's name at --llm-url
    #[arg(long, env = "IRIS_LLM_MODEL", value_name = "NAME")]
    pub llm_model: Option<String>,

    /// API key for --llm-url
    #[arg(long, env = "IRIS_LLM_KEY", value_name = "KEY")]
    pub llm_key: Option<Secret>,

    /// How long one call to the LLM may take
    #[arg(long, env = "IRIS_LLM_TIMEOUT", value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(default_value = "30")]
    pub llm_timeout: Duration,

    /// Calls to the LLM at once
    #[arg(long, env = "IRIS_LLM_CONCURRENCY", value_name = "CALLS", value_parser = clap::value_parser!(u16).range(1..=64))]
    #[arg(default_value = "2")]
    pub llm_concurrency: u16,

    /// Tokens that the LLM may use in a day, which ends at midnight UTC
    #[arg(long, env = "IRIS_LLM_DAILY_TOKENS", value_name = "TOKENS", default_value = "200000")]
    pub llm_daily_tokens: u64,

    /// Redis, for rules on streams: redis://:password@host:6379/0 or rediss://... [default: none]
    #[arg(long, env = "IRIS_IRIS_REDIS_URL", value_name = "URL")]
    pub iris_redis_url: Option<Secret>,

    /// The IRIS backend's API, which has its coins' symbols [default: none]
    #[arg(long, env = "IRIS_IRIS_URL", value_name = "URL")]
    pub iris_url: Option<Secret>,

    /// How much to log: error, warn, info, debug or trace
    #[arg(long, env = "IRIS_LOG_LEVEL", value_name = "LEVEL", value_parser = values::log_level)]
    #[arg(default_value = "info")]
    pub log_level: Level,

    /// A JSON object of settings, named as the flags are with underscores. Flags and variables win over it
    #[arg(long, env = "IRIS_OPTIONS_FILE", value_name = "FILE")]
    pub options_file: Option<PathBuf>,

    /// Set for an add-on by the Supervisor, which then supplies Home Assistant and the broker
    #[arg(long, env = "SUPERVISOR_TOKEN", value_name = "TOKEN")]
    pub supervisor_token: Option<Secret>,

    /// The Supervisor's address
    #[arg(long, env = "IRIS_SUPERVISOR_URL", value_name = "URL", default_value = "http://supervisor")]
    pub supervisor_url: Secret,

    /// A proxy that signs users in, so that its requests need no token [default: the Supervisor's, else none]
    #[arg(long, env = "IRIS_INGRESS_FROM", value_name = "IP")]
    ingress_from: Option<IpAddr>,
}

#[derive(Debug, thiserror::Error)]
#[error("this user has no home folder to keep data in: set --data-dir or IRIS_DATA_DIR")]
pub struct NoDataDir;

impl Settings {
    pub fn data_dir(&self) -> Result<PathBuf, NoDataDir> {
        self.data_dir.clone().or_else(|| Some(user_folders()?.data_local_dir().into())).ok_or(NoDataDir)
    }

    /// The folder need not exist. With no home folder, it is `config` in the working directory.
    pub fn config_dir(&self) -> PathBuf {
        self.config_dir
            .clone()
            .or_else(|| Some(user_folders()?.config_dir().into()))
            .unwrap_or_else(|| "config".into())
    }

    /// `--languages`, or else these, in order and without repeats.
    pub fn languages_or(&self, spoken: impl Iterator<Item = Locale>) -> Vec<Locale> {
        let mut languages = if self.languages.is_empty() { spoken.collect() } else { self.languages.clone() };
        let mut seen = std::collections::BTreeSet::new();
        languages.retain(|locale| seen.insert(locale.clone()));
        languages
    }

    pub fn ingress_from(&self) -> Option<IpAddr> {
        self.ingress_from.or(self.supervisor_token.as_ref().map(|_| SUPERVISOR_INGRESS))
    }
}

fn user_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))
}

/// Adjusts one setting's definition to the environment. A variable's value stays out of `--help`,
/// and an empty variable counts as unset, since Compose files and service units pass those.
pub fn read_from_environment(setting: clap::Arg) -> clap::Arg {
    let is_empty = setting.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { setting.env(None) } else { setting.hide_env_values(true) }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    fn definition() -> Command {
        Settings::augment_args(Command::new("test").no_binary_name(true))
    }

    /// Reads flags alone, whatever the developer's own environment holds.
    pub(super) fn settings(flags: &[&str]) -> Settings {
        let matches = definition().mut_args(|setting| setting.env(None)).try_get_matches_from(flags);
        Settings::from_arg_matches(&matches.unwrap()).unwrap()
    }

    #[test]
    fn each_flag_has_its_variable_and_is_documented() {
        let manual = include_str!("../../docs/settings.md");
        for setting in definition().get_arguments() {
            let flag = setting.get_long().unwrap();
            let prefix = if flag == "supervisor-token" { "" } else { "IRIS_" };
            let variable = format!("{prefix}{}", flag.replace('-', "_").to_uppercase());
            assert_eq!(setting.get_env(), Some(variable.as_ref()));
            assert!(manual.contains(&format!("| `--{flag}` |")), "docs/settings.md lacks --{flag}");
        }
    }

    #[test]
    fn by_default_nothing_leaves_the_host() {
        let defaults = settings(&[]);
        assert_eq!(defaults.listen.to_string(), "127.0.0.1:8099");
        assert!(defaults.allow_origin.is_empty());
        assert!(defaults.mqtt_url.is_none() && defaults.llm_url.is_none());
        assert!(defaults.ha_url.is_none() && defaults.ai_task.is_none() && defaults.ingress_from().is_none());
    }

    #[test]
    fn languages_default_to_those_spoken_and_never_repeat() {
        let spoken = || ["ja", "uk", "ja"].into_iter().filter_map(Locale::parse);
        let tags =
            |flags| settings(flags).languages_or(spoken()).iter().map(Locale::to_string).collect::<Vec<_>>();
        assert_eq!(tags(&[]), ["ja", "uk"]);
        assert_eq!(tags(&["--languages", "UK, es_mx,ua", "--languages", "en"]), ["uk", "es-MX", "en"]);
    }

    #[test]
    fn debug_output_holds_no_secret() {
        let settings = settings(&["--token", "hunter2", "--mqtt-url", "mqtt://iris:hunter2@127.0.0.1"]);
        assert!(!format!("{settings:?}").contains("hunter2"));
    }
}
