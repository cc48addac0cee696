//! Home Assistant's language, time zone and units.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::model::{Locale, Units};

/// The answer to `get_config`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Config {
    pub version: String,
    state: Option<String>,
    language: String,
    time_zone: String,
    unit_system: UnitSystem,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct UnitSystem {
    temperature: String,
}

impl Config {
    /// Until then, its actions and entities are still appearing.
    pub fn is_running(&self) -> bool {
        self.state.as_ref().is_none_or(|state| state == "RUNNING")
    }
}

/// Kept in the store, as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Defaults {
    pub language: Option<Locale>,
    time_zone: Option<String>,
    pub units: Option<Units>,
}

impl Defaults {
    pub(super) fn of(config: &Config) -> Self {
        let is_us = config.unit_system.temperature == "°F";
        Self {
            language: Locale::parse(&config.language),
            time_zone: Some(config.time_zone.clone()),
            units: Some(if is_us { Units::UsCustomary } else { Units::Metric }),
        }
    }

    pub fn time_zone(&self) -> Option<TimeZone> {
        crate::settings::values::time_zone(self.time_zone.as_ref()?).ok()
    }
}
