//! A descriptor that happened, and is to be kept and told.

use jiff::Timestamp;
use serde_json::{
    json,
    value::{RawValue, to_raw_value},
};

use super::{
    Descriptor, Expected, Locale, Problem, Severity, Surface,
    descriptor::choice,
    is_blank,
    json::{Fields, text_of},
    limits, parse_instant,
    problem::PROBLEM_TYPE,
};

/// An event with its `id`, `occurred_at` and `severity` filled in.
#[derive(Clone, Debug)]
pub struct Event {
    descriptor: Descriptor,
    id: String,
    severity: Severity,
    subject: Option<String>,
    replaces: Option<String>,
    source_locale: Locale,
    gave_time: bool,
}

impl Event {
    pub fn parse(raw: &RawValue, now: Timestamp) -> Result<Self, Problem> {
        let fields = Fields::parse(raw.get())?;
        refuse_own_output(&fields)?;
        if raw.get().len() > limits::EVENT_BYTES {
            return Err(Problem::EventTooLarge { limit: limits::EVENT_BYTES });
        }
        fields.optional("image", Expected::Url, |url| is_image_address(&url).then_some(()))?;
        Self::from_fields(fields, now)
    }

    /// An event from the log. It was checked when it was accepted, by the rules of that day.
    pub fn restore(json: &str) -> Result<Self, Problem> {
        Self::from_fields(Fields::parse(json)?, Timestamp::UNIX_EPOCH)
    }

    /// Prose alone, narrated as `text.plain`.
    pub fn plain_text(bytes: &[u8], now: Timestamp) -> Result<Self, Problem> {
        let text = text_of(bytes)?.trim();
        // As in UTF-16 with no byte order mark.
        if text.contains('\0') {
            return Err(Problem::NotText);
        }
        if is_blank(text) {
            return Err(Problem::EmptyText);
        }
        let (key, free_text) = (to_raw_value("text.plain")?, to_raw_value(&json!({ "text": text }))?);
        let fields = Fields(vec![("message_key".into(), &key), ("free_text".into(), &free_text)]);
        Self::parse(&to_raw_value(&fields)?, now)
    }

    fn from_fields(fields: Fields<'_>, now: Timestamp) -> Result<Self, Problem> {
        let given_id = name(&fields, "id")?;
        let subject = name(&fields, "subject")?;
        let replaces = name(&fields, "replaces")?;
        let severity: Severity = choice(&fields, "severity")?;
        let source_locale = fields.locale("source_locale")?;
        let gave_time =
            fields.optional("occurred_at", Expected::Time, |time| parse_instant(&time))?.is_some();

        let gave_id = given_id.is_some();
        let id = given_id.unwrap_or_else(|| uuid::Uuid::now_v7().to_string());
        let (id_json, severity_json) = (to_raw_value(&id)?, to_raw_value(&severity)?);
        let now_json = to_raw_value(&format_args!("{now:.3}"))?;
        let mut fields = fields;
        if !gave_id {
            fields.set("id", &id_json);
        }
        if !gave_time {
            fields.set("occurred_at", &now_json);
        }
        fields.set("severity", &severity_json);
        let source_locale = source_locale.unwrap_or_else(Locale::english);
        let source_json = to_raw_value(&source_locale)?;
        if fields.single("source_locale")?.is_some() {
            fields.set("source_locale", &source_json);
        }
        Ok(Self {
            descriptor: Descriptor::from_fields(fields)?,
            id,
            severity,
            subject,
            replaces,
            source_locale,
            gave_time,
        })
    }

    pub fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    pub fn on(self, surface: Surface) -> Self {
        Self { descriptor: self.descriptor.on(surface), ..self }
    }

    pub fn is_plain_text(&self) -> bool {
        self.descriptor.key().fluent_id() == "text-plain"
    }

    /// A field as it was given, if it is text or a number.
    pub fn word(&self, name: &str) -> Option<String> {
        let fields = Fields::parse(self.descriptor.json()).ok()?;
        fields.optional(name, Expected::Text, |word| Some(word.into_owned())).ok()?
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn severity(&self) -> Severity {
        self.severity
    }

    pub fn subject(&self) -> Option<&str> {
        self.subject.as_deref()
    }

    pub fn replaces(&self) -> Option<&str> {
        self.replaces.as_deref()
    }

    /// The language of the free text.
    pub fn source_locale(&self) -> &Locale {
        &self.source_locale
    }

    /// Whether this is the stored event sent again. A time that we filled in is not content.
    pub fn repeats(&self, stored_json: &str) -> bool {
        let content = |json| {
            let mut fields = Fields::parse(json).unwrap_or_default();
            fields.0.retain(|(name, raw)| raw.get() != "null" && (self.gave_time || name != "occurred_at"));
            fields
        };
        content(self.descriptor.json()).says_same_as(&content(stored_json))
    }
}

/// A bridge or an automation that feeds our output back in would otherwise announce it for ever.
fn refuse_own_output(fields: &Fields<'_>) -> Result<(), Problem> {
    let has = |name: &str| fields.0.iter().any(|(field, _)| field == name);
    let is_problem = fields.0.iter().any(|(name, raw)| name == "type" && raw.get().contains(PROBLEM_TYPE));
    if is_problem || (has("narration") && has("seq")) {
        return Err(Problem::OwnOutput);
    }
    match ["seq", "revision", "narration"].into_iter().find(|reserved| has(reserved)) {
        Some(reserved) => Err(Problem::invalid_field(reserved, Expected::Absent)),
        None => Ok(()),
    }
}

fn name(fields: &Fields<'_>, field: &str) -> Result<Option<String>, Problem> {
    fields.optional(field, Expected::Name, |name| {
        (name.len() <= limits::NAME_BYTES && !name.contains(char::is_control)).then(|| name.into_owned())
    })
}

/// Home Assistant serves camera stills from paths on its own host.
fn is_image_address(address: &str) -> bool {
    address.starts_with('/')
        || url::Url::parse(address).is_ok_and(|url| matches!(url.scheme(), "http" | "https"))
}

#[cfg(test)]
mod tests {
    use super::{super::Json, *};

    fn parse_at(json: &str, second: i64) -> Result<Event, Problem> {
        Event::parse(Json::parse(json.as_bytes())?.raw(), Timestamp::from_second(second).unwrap())
    }

    #[test]
    fn defaults_follow_the_given_fields() {
        let event = parse_at(r#"{"id":7,"message_key":"a","source_locale":"UA"}"#, 0).unwrap();
        assert_eq!(event.id(), "7");
        assert_eq!(
            event.descriptor().json(),
            r#"{"id":7,"message_key":"a","source_locale":"uk","occurred_at":"1970-01-01T00:00:00.000Z","severity":"info"}"#
        );
    }

    #[test]
    fn a_repeat_may_differ_in_spelling_but_not_in_content() {
        let stored = parse_at(r#"{"id":"x","message_key":"a","params":{"n":1,"s":["é"]}}"#, 0).unwrap();
        let repeats = |json| parse_at(json, 60).unwrap().repeats(stored.descriptor().json());
        assert!(repeats(
            r#"{"message_params":{"s":["\u00e9"],"n":1},"message_key":"a","id":"x","subject":null}"#
        ));
        assert!(!repeats(r#"{"id":"x","message_key":"a","params":{"n":2,"s":["é"]}}"#));
        assert!(!repeats(r#"{"id":"x","message_key":"a","params":{"n":1,"s":["é"]},"severity":"critical"}"#));
        assert!(!repeats(r#"{"id":"x","message_key":"a","params":{"n":1,"s":["é"]},"occurred_at":5}"#));
    }

    #[test]
    fn a_templates_empty_string_leaves_a_field_unset() {
        let event = parse_at(r#"{"message_key":"a","severity":"","surface":"","subject":""}"#, 0).unwrap();
        assert_eq!((event.severity(), event.subject()), (Severity::Info, None));
    }

    #[test]
    fn prose_must_have_something_to_see() {
        let refusal = |bytes: &[u8]| Event::plain_text(bytes, Timestamp::UNIX_EPOCH).unwrap_err();
        assert_eq!(refusal(" \u{200b}\n".as_bytes()), Problem::EmptyText);
        assert_eq!(refusal(b"h\0i\0"), Problem::NotText);
    }

    #[test]
    fn each_fault_is_named() {
        for (field, message) in [
            (r#""id":"a\nb""#, "id must be one line of up to 256 bytes"),
            (r#""occurred_at":"yesterday""#, "occurred_at must be an RFC 3339 time or epoch seconds"),
            (r#""occurred_at":1800000000000"#, "occurred_at must be an RFC 3339 time or epoch seconds"),
            (r#""image":"javascript:alert(1)""#, "image must be an http or https address, or a path"),
            (r#""severity":"high""#, "severity must be info, warning or critical"),
            (r#""seq":1"#, "seq must be left out"),
            (r#""seq":1,"narration":{}"#, "this is the narrator's own output, not an event"),
        ] {
            let json = format!(r#"{{"message_key":"a",{field}}}"#);
            assert_eq!(parse_at(&json, 0).unwrap_err().to_string(), message);
        }
    }
}
