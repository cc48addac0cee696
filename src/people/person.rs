//! `people/<id>.yaml`: who hears what, where, and in which language.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer, de::Error};

use super::{condition::Condition, quiet_hours::QuietHours};
use crate::{
    config::{Diagnostic, File, one_or_many},
    format::{is_entity_id, names_a_language},
    model::{KeyPattern, Locale, Severity, Units, is_blank},
    settings::values,
};

const MOST_PEOPLE: usize = 100;
const MOST_TARGETS: usize = 20;
const LONGEST_ID_BYTES: usize = 64;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    /// The file's name, in lower case.
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    pub(super) path: PathBuf,
    pub name: Option<String>,
    #[serde(default, deserialize_with = "locale")]
    pub locale: Option<Locale>,
    #[serde(default, deserialize_with = "units")]
    pub(super) units: Option<Units>,
    #[serde(default, deserialize_with = "time_zone")]
    pub(super) time_zone: Option<TimeZone>,
    #[serde(default, deserialize_with = "one_or_many")]
    pub(super) notify: Vec<NotifyTarget>,
    #[serde(default, deserialize_with = "one_or_many")]
    pub(super) speak: Vec<Voice>,
    #[serde(default, deserialize_with = "one_or_many")]
    pub(super) keys: Vec<KeyPattern>,
    #[serde(default, deserialize_with = "condition")]
    pub(super) when: Option<Condition>,
    #[serde(default, deserialize_with = "severity")]
    pub(super) min_severity: Option<Severity>,
    #[serde(default, deserialize_with = "quiet_hours")]
    pub(super) quiet_hours: Option<QuietHours>,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct NotifyTarget(pub String);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Voice {
    #[serde(deserialize_with = "tts")]
    pub tts: String,
    #[serde(deserialize_with = "player")]
    pub player: String,
    /// As the engine spells the person's language.
    pub language: Option<String>,
    #[serde(default, deserialize_with = "one_or_many")]
    pub keys: Vec<KeyPattern>,
}

/// By id.
pub type Roster = BTreeMap<String, Arc<Person>>;

impl Person {
    pub fn parse_all(files: &[File]) -> (Roster, Vec<Diagnostic>) {
        let (mut roster, mut diagnostics) = (Roster::new(), Vec::new());
        for file in files {
            match Self::parse(file, &roster) {
                Ok(person) => roster.extend(person.map(|person| (person.id.clone(), Arc::new(person)))),
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        (roster, diagnostics)
    }

    /// A slip in a pattern would lose every event, silently.
    pub fn check_keys(&self, known: &[String]) -> impl Iterator<Item = Diagnostic> {
        let patterns = self.keys.iter().chain(self.speak.iter().flat_map(|voice| &voice.keys));
        let idle = patterns.filter(|pattern| !known.iter().any(|key| pattern.matches(key)));
        idle.map(|pattern| Diagnostic::of_file(&self.path, format!("no message has a key like {pattern}")))
    }

    fn parse(file: &File, others: &Roster) -> Result<Option<Self>, Diagnostic> {
        let id = file.stem();
        let fault = |message: &str| Err(Diagnostic::of_file(&file.path, message));
        if id == super::PEOPLE.name {
            return fault("each person has a file of their own, such as people/parent.yaml");
        }
        // It becomes part of topics and entity ids.
        if id.len() > LONGEST_ID_BYTES || !id.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c)) {
            return fault("a person's file is named with up to 64 bytes of letters, digits, spaces, - and _");
        }
        match file.yaml::<Self>()? {
            Some(_) if others.contains_key(&id) => fault(&format!("another file defines the person {id}")),
            Some(_) if others.len() == MOST_PEOPLE => fault("there are more than 100 people"),
            Some(person) if person.notify.len() + person.speak.len() > MOST_TARGETS => {
                fault("a person has at most 20 targets")
            }
            person => Ok(person.map(|person| Self { id, path: file.path.clone(), ..person })),
        }
    }
}

impl TryFrom<String> for NotifyTarget {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match id_in("notify", &text)? {
            id if id == "notify.send_message" => {
                Err("name the notify entity itself, not notify.send_message".into())
            }
            id if id == "notify.iris_say" => Err(super::OWN_TARGET.into()),
            id => Ok(Self(id)),
        }
    }
}

/// The domain may be left out.
fn id_in(domain: &str, text: &str) -> Result<String, String> {
    let text = text.trim().to_lowercase();
    let id = format!("{domain}.{}", text.strip_prefix(&format!("{domain}.")).unwrap_or(&text));
    if is_entity_id(&id) { Ok(id) } else { Err(format!("{text:?} is not an id such as {domain}.kitchen")) }
}

fn tts<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    id_in("tts", &String::deserialize(from)?).map_err(D::Error::custom)
}

fn player<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    id_in("media_player", &String::deserialize(from)?).map_err(D::Error::custom)
}

/// A field that is left empty is unset.
fn optional<'de, D: Deserializer<'de>, T, E: std::fmt::Display>(
    from: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let text = Option::<String>::deserialize(from)?.filter(|text| !is_blank(text));
    text.as_deref().map(parse).transpose().map_err(D::Error::custom)
}

fn locale<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Locale>, D::Error> {
    optional(from, |tag| {
        Locale::parse(tag)
            .filter(names_a_language)
            .ok_or(format!("{tag:?} is not a language tag, such as uk or es-MX"))
    })
}

fn units<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Units>, D::Error> {
    optional(from, values::units)
}

fn time_zone<'de, D: Deserializer<'de>>(from: D) -> Result<Option<TimeZone>, D::Error> {
    optional(from, values::time_zone)
}

fn severity<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Severity>, D::Error> {
    optional(from, str::parse)
}

fn quiet_hours<'de, D: Deserializer<'de>>(from: D) -> Result<Option<QuietHours>, D::Error> {
    optional(from, str::parse)
}

fn condition<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Condition>, D::Error> {
    optional(from, Condition::parse)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(name: &str, text: &'static str) -> Result<Arc<Person>, String> {
        let (mut roster, faults) = Person::parse_all(&[File::new(name, text)]);
        roster.pop_first().map(|(_, person)| person).ok_or_else(|| faults[0].to_string())
    }

    #[test]
    fn a_file_as_people_write_it_is_understood() {
        let text = "\u{feff}locale: no\r\nunits: US_Customary\r\nnotify: Mobile_App_Phone\r\n\r\nkeys:\r\nwhen: ''\r\n\
                    min_severity: Warning\r\nquiet_hours: 22:00-07:00\r\nspeak: { tts: piper, player: media_player.hall }\r\n";
        let person = parse("Мама.YML", text).unwrap();
        assert_eq!((&*person.id, person.locale.as_ref().unwrap().as_str()), ("мама", "no"));
        assert_eq!((person.units, person.min_severity), (Some(Units::UsCustomary), Some(Severity::Warning)));
        assert_eq!((&*person.notify[0].0, &*person.speak[0].tts), ("notify.mobile_app_phone", "tts.piper"));
        assert_eq!(person.quiet_hours, "22-7".parse().ok());
        assert!(person.keys.is_empty() && person.when.is_none());
    }

    #[test]
    fn each_fault_is_named_at_its_line() {
        for (text, cause) in [
            ("name: A\nlocale: jp", "\"jp\" is not a language tag"),
            ("name: A\nnotfy: [notify.a]", "notfy"),
            ("name: A\nnotify: [light.hall]", "\"light.hall\" is not an id such as notify.kitchen"),
            ("name: A\nspeak: [{ tts: tts.a }]", "player"),
            ("name: A\nkeys: [home/door]", "\"home/door\" is not a message key"),
            ("name: A\nwhen: params.n > 1", "in braces"),
            ("name: A\nwhen: '{{ parms.n }}'", "there is no variable parms"),
            ("name: A\nwhen: {{ params.n }}", "in quotes"),
            ("name: A\nnotify: iris_say", "our own"),
            ("name: A\nquiet_hours: night", "22:00-07:00"),
            ("name: A\ntime_zone: Mars", "IANA"),
        ] {
            let fault = parse("a.yaml", text).unwrap_err();
            assert!(fault.starts_with("a.yaml:2:") && fault.contains(cause), "{text}: {fault}");
        }
        assert!(parse("a+b.yaml", "locale: uk").unwrap_err().contains("is named with"));
        assert!(parse("people.yaml", "mum: { locale: uk }").unwrap_err().contains("a file of their own"));
    }
}
