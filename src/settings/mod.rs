//! Every setting, defined once as a flag and an `IRIS_*` variable.

mod secret;
mod token;
mod values;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use directories::ProjectDirs;
use jiff::tz::TimeZone;
use tracing::Level;

pub use secret::Secret;
pub use token::TokenError;

use crate::model::{Locale, Units};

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

    /// Language for readers who ask for none
    #[arg(long, env = "IRIS_LANGUAGE", value_name = "TAG", value_parser = values::locale)]
    #[arg(default_value = "en")]
    pub language: Locale,

    /// Language for a message that the reader's language lacks
    #[arg(long, env = "IRIS_FALLBACK_LANGUAGE", value_name = "TAG", value_parser = values::locale)]
    #[arg(default_value = "en")]
    pub fallback_language: Locale,

    /// Languages published on MQTT and kept in the log, comma-separated [default: --language]
    #[arg(long, env = "IRIS_LANGUAGES", value_name = "TAGS", value_parser = values::locale)]
    #[arg(value_delimiter = ',')]
    languages: Vec<Locale>,

    /// IANA time zone for the times in messages, such as Europe/Kyiv [default: the system's]
    #[arg(long, env = "IRIS_TIME_ZONE", value_name = "ZONE", value_parser = values::time_zone)]
    time_zone: Option<TimeZone>,

    /// Unit system for quantities: metric or us_customary
    #[arg(long, env = "IRIS_UNITS", value_name = "SYSTEM", value_parser = values::units)]
    #[arg(default_value = "metric")]
    pub units: Units,

    /// Broker, as mqtt://user:password@host:port or mqtts://... [default: MQTT is off]
    #[arg(long, env = "IRIS_MQTT_URL", value_name = "URL")]
    pub mqtt_url: Option<Secret>,

    /// What every MQTT topic starts with
    #[arg(long, env = "IRIS_MQTT_PREFIX", value_name = "PREFIX", default_value = "iris")]
    pub mqtt_prefix: String,

    /// PEM certificates to trust for an mqtts:// broker [default: the system's]
    #[arg(long, env = "IRIS_MQTT_CA_FILE", value_name = "FILE")]
    pub mqtt_ca_file: Option<PathBuf>,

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

    /// How much to log: error, warn, info, debug or trace
    #[arg(long, env = "IRIS_LOG_LEVEL", value_name = "LEVEL", value_parser = values::log_level)]
    #[arg(default_value = "info")]
    pub log_level: Level,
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

    /// `--languages` without repeats, in order; else `--language`.
    pub fn languages(&self) -> Vec<Locale> {
        let mut languages = Vec::new();
        for locale in &self.languages {
            if !languages.contains(locale) {
                languages.push(locale.clone());
            }
        }
        if languages.is_empty() {
            languages.push(self.language.clone());
        }
        languages
    }

    /// `--time-zone`, else the system's, else UTC.
    pub fn time_zone(&self) -> TimeZone {
        self.time_zone.clone().map_or_else(TimeZone::try_system, Ok).unwrap_or_else(|error| {
            tracing::warn!("times are told in UTC until --time-zone is set: {error}");
            TimeZone::UTC
        })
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
            let variable = format!("IRIS_{}", flag.replace('-', "_").to_uppercase());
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
    }

    #[test]
    fn languages_default_to_the_language_and_never_repeat() {
        let tags = |flags| settings(flags).languages().iter().map(Locale::to_string).collect::<Vec<_>>();
        assert_eq!(tags(&["--language", "ja"]), ["ja"]);
        assert_eq!(tags(&["--languages", "UK, es_mx,ua", "--languages", "en"]), ["uk", "es-MX", "en"]);
    }

    #[test]
    fn debug_output_holds_no_secret() {
        let settings = settings(&["--token", "hunter2", "--mqtt-url", "mqtt://iris:hunter2@127.0.0.1"]);
        assert!(!format!("{settings:?}").contains("hunter2"));
    }
}
