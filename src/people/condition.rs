//! A person's `when`.

use crate::{
    model::Severity,
    store::Record,
    template::{self, Absence, Fault, Scope, Template},
};

/// The fields of an event that it sees.
const VARIABLES: [&str; 11] = [
    "params",
    "message_key",
    "severity",
    "subject",
    "data",
    "free_text",
    "id",
    "occurred_at",
    "image",
    "replaces",
    "source_locale",
];

#[derive(Debug)]
pub struct Condition {
    usual: Template,
    /// A condition on params that an alarm lacks was not written about that alarm.
    for_alarms: Template,
}

impl Condition {
    pub fn parse(source: &str) -> Result<Self, String> {
        let is_constant = ["true", "false"].iter().any(|word| source.trim().eq_ignore_ascii_case(word));
        if !is_constant && !Template::is_one(source) {
            return Err("a condition is written in braces, as in \"{{ params.level < 0.1 }}\"".into());
        }
        Template::check_condition(source)?;
        let parse = |absence| Template::parse(source, absence).map_err(|fault| fault.to_string());
        let usual = parse(Absence::IsFalse)?;
        template::check_names(usual.uses(), &VARIABLES)?;
        Ok(Self { usual, for_alarms: parse(Absence::IsUnknown)? })
    }

    pub fn holds(&self, record: &Record) -> Result<bool, String> {
        let mut event: serde_json::Value =
            serde_json::from_str(&record.event).map_err(|error| error.to_string())?;
        event["message_key"] = record.key.replace('-', ".").into();
        let given = VARIABLES.map(|name| (name, template::to_value(event[name].take())));
        let template = if record.severity == Severity::Critical { &self.for_alarms } else { &self.usual };
        match template.evaluate(&Scope::new(given.into(), Default::default())) {
            Err(Fault::Unknown(_)) => Ok(true),
            outcome => outcome.map(|value| template::is_true(&value)).map_err(|fault| fault.to_string()),
        }
    }
}
