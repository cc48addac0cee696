//! JSON kept as text, so that key order and digits come out as they went in.

use std::{borrow::Cow, collections::BTreeMap, fmt, ops::Range};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{Expected, Locale, Problem, Value, limits};

/// A valid document within the limits, on one line: SSE and logs cannot carry line breaks.
#[derive(Clone, Debug)]
pub struct Json(Box<RawValue>);

impl Json {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let raw: &RawValue = serde_json::from_str(text_of(bytes)?)?;
        Ok(Self(match minify(raw.get())? {
            Cow::Borrowed(_) => raw.to_owned(),
            Cow::Owned(minified) => RawValue::from_string(minified)?,
        }))
    }

    pub fn raw(&self) -> &RawValue {
        &self.0
    }

    pub fn is_array(&self) -> bool {
        self.0.get().starts_with('[')
    }

    pub fn items(&self) -> Result<Vec<&RawValue>, Problem> {
        if !self.is_array() {
            return Err(Problem::NotAnArray);
        }
        serde_json::Deserializer::from_str(self.0.get())
            .deserialize_seq(ItemsVisitor)
            .map_err(|_| Problem::TooManyItems { limit: limits::ITEMS })
    }
}

/// The UTF-8 text of a body, without the byte order mark that some editors write.
pub fn text_of(bytes: &[u8]) -> Result<&str, Problem> {
    if bytes.len() > limits::BODY_BYTES {
        return Err(Problem::BodyTooLarge { limit: limits::BODY_BYTES });
    }
    let text = str::from_utf8(bytes).map_err(|_| Problem::NotText)?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// Drops the whitespace between the tokens of JSON, and checks its depth in the same pass.
fn minify(json: &str) -> Result<Cow<'_, str>, Problem> {
    // One pass with no branches finds that most small bodies need no other.
    let (spaces, openings) = json.bytes().fold((false, 0_u32), |(spaces, openings), byte| {
        (spaces | (byte <= b' '), openings + u32::from(byte | 0x20 == b'{'))
    });
    if !spaces && openings as usize <= limits::DEPTH {
        return Ok(Cow::Borrowed(json));
    }
    let mut minified = String::new();
    let (mut copied_to, mut depth, mut in_string) = (0, 0_usize, false);
    let mut bytes = json.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            _ if in_string => {}
            b'[' | b'{' if depth == limits::DEPTH => return Err(Problem::TooDeep { limit: limits::DEPTH }),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b' ' | b'\t' | b'\r' | b'\n' => {
                minified.push_str(&json[copied_to..at]);
                copied_to = at + 1;
            }
            _ => {}
        }
    }
    Ok(if copied_to == 0 { Cow::Borrowed(json) } else { Cow::Owned(minified + &json[copied_to..]) })
}

struct ItemsVisitor;

impl<'a> Visitor<'a> for ItemsVisitor {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        // An item left unread fails the array, which is how one past the limit is refused.
        while items.len() < limits::ITEMS
            && let Some(item) = array.next_element()?
        {
            items.push(item);
        }
        Ok(items)
    }
}

/// A string that is only copied when it holds an escape.
#[derive(Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// The fields of an object, in order.
#[derive(Clone, Debug, Default)]
pub struct Fields<'a>(pub Vec<(Cow<'a, str>, &'a RawValue)>);

impl<'a> Fields<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Problem> {
        if !json.starts_with('{') {
            return Err(Problem::NotAnObject);
        }
        Ok(serde_json::Deserializer::from_str(json).deserialize_map(Self::default())?)
    }

    /// The fields of a body that is an object with nothing to minify, in one pass where [`Json`] takes two more.
    pub(super) fn of_compact(bytes: &'a [u8]) -> Option<Self> {
        let json = text_of(bytes).ok().filter(|json| matches!(minify(json), Ok(Cow::Borrowed(_))))?;
        let mut reader = serde_json::Deserializer::from_str(json);
        let fields = reader.deserialize_map(Self::default()).ok()?;
        reader.end().ok().map(|()| fields)
    }

    /// A field that may be given once. Null counts as absent, as most encoders mean it.
    pub fn single(&self, name: &str) -> Result<Option<&'a RawValue>, Problem> {
        let mut given = self.0.iter().filter(|(field, raw)| field == name && raw.get() != "null");
        match (given.next(), given.next()) {
            (_, Some(_)) => Err(Problem::DuplicateField { field: name.into() }),
            (first, None) => Ok(first.map(|(_, raw)| *raw)),
        }
    }

    /// A field that must be given, as a string.
    pub fn text(&self, name: &str) -> Result<Cow<'a, str>, Problem> {
        match self.single(name)?.map(Value::of) {
            Some(Value::Text(text)) => Ok(text),
            Some(_) => Err(Problem::invalid_field(name, Expected::Text)),
            None => Err(Problem::missing_field(name)),
        }
    }

    /// An optional field that `read` must accept. An empty string counts as absent: templates give it for nothing.
    pub fn optional<T>(
        &self,
        name: &str,
        expected: Expected,
        read: impl FnOnce(Cow<'a, str>) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let given = self.single(name)?.filter(|raw| raw.get() != "\"\"");
        given
            .map(|raw| {
                Value::of(raw)
                    .into_word()
                    .and_then(read)
                    .ok_or_else(|| Problem::invalid_field(name, expected))
            })
            .transpose()
    }

    pub fn locale(&self, name: &str) -> Result<Option<Locale>, Problem> {
        self.optional(name, Expected::Locale, |tag| Locale::parse(&tag))
    }

    /// Replaces a field in place, or adds it at the end.
    pub fn set(&mut self, name: &'a str, value: &'a RawValue) {
        match self.0.iter_mut().rfind(|(field, _)| field == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.into(), value)),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(field, _)| field != name);
    }

    /// The object's text, and where in it each of `marked` lies.
    pub fn write<const N: usize>(
        &self,
        marked: [Option<&RawValue>; N],
    ) -> Result<(String, [Range<usize>; N]), Problem> {
        let length: usize = self.0.iter().map(|(name, value)| name.len() + value.get().len() + 4).sum();
        let (mut json, mut places) = (String::with_capacity(length + 2), [const { 0..0 }; N]);
        json.push('{');
        for (name, value) in &self.0 {
            if json.len() > 1 {
                json.push(',');
            }
            match name {
                plain if plain.bytes().all(|byte| byte >= b' ' && byte != b'"' && byte != b'\\') => {
                    json.push('"');
                    json.push_str(plain);
                    json.push_str("\":");
                }
                _ => json.extend([&serde_json::to_string(name)?, ":"]),
            }
            if let Some(index) =
                marked.iter().position(|raw| raw.is_some_and(|raw| std::ptr::eq(raw, *value)))
            {
                places[index] = json.len()..json.len() + value.get().len();
            }
            json.push_str(value.get());
        }
        Ok((json + "}", places))
    }

    /// Whether two objects say the same, whatever their key order and string escapes.
    pub fn says_same_as(&self, other: &Fields<'_>) -> bool {
        let (ours, theirs) = (self.by_name(), other.by_name());
        ours.len() == theirs.len()
            && ours.iter().zip(&theirs).all(|(a, b)| a.0 == b.0 && same_value(a.1, b.1))
    }

    fn by_name(&self) -> BTreeMap<&str, &RawValue> {
        self.0.iter().map(|(name, raw)| (name.as_ref(), *raw)).collect()
    }
}

fn same_value(a: &RawValue, b: &RawValue) -> bool {
    a.get() == b.get()
        || match (Value::of(a), Value::of(b)) {
            (Value::Text(a), Value::Text(b)) => a == b,
            (Value::List(a), Value::List(b)) => {
                a.len() == b.len() && a.iter().zip(&b).all(|(a, b)| same_value(a, b))
            }
            _ => {
                matches!((Fields::parse(a.get()), Fields::parse(b.get())), (Ok(a), Ok(b)) if a.says_same_as(&b))
            }
        }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((Text(name), value)) = object.next_entry()? {
            self.0.push((name, value));
        }
        Ok(self)
    }
}

impl serde::Serialize for Fields<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn documents() -> impl Strategy<Value = serde_json::Value> {
        let leaf =
            prop_oneof![any::<i64>().prop_map(Into::into), r#"[ a\\"\[{\nї]{0,6}"#.prop_map(Into::into)];
        leaf.prop_recursive(4, 32, 4, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Into::into),
                prop::collection::vec((r#"[ k"]{1,3}"#, inner), 0..4)
                    .prop_map(|fields| serde_json::Value::Object(fields.into_iter().collect())),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_saved_file_reads_as_its_compact_form(document in documents()) {
            let saved = format!("\u{feff}{document:#}\n").replace('\n', "\r\n");
            let json = Json::parse(saved.as_bytes()).unwrap();
            prop_assert_eq!(json.raw().get(), document.to_string());
        }
    }

    #[test]
    fn digits_and_key_order_are_kept() {
        let json = Json::parse(br#"{ "z": 1.50, "a": [12345678901234567890123, 1E3] }"#).unwrap();
        assert_eq!(json.raw().get(), r#"{"z":1.50,"a":[12345678901234567890123,1E3]}"#);
    }

    #[test]
    fn limits_are_exact() {
        let nested = |depth| Json::parse(("[".repeat(depth) + &"]".repeat(depth)).as_bytes());
        assert!(nested(64).is_ok());
        assert_eq!(nested(65).unwrap_err(), Problem::TooDeep { limit: 64 });

        let list = |items| Json::parse(serde_json::to_string(&vec![0; items]).unwrap().as_bytes()).unwrap();
        assert_eq!(list(1000).items().unwrap().len(), 1000);
        assert_eq!(list(1001).items().unwrap_err(), Problem::TooManyItems { limit: 1000 });
    }

    #[test]
    fn a_syntax_error_has_a_place() {
        let problem = Json::parse(b"{\n  \"a\": 1 2}").unwrap_err();
        assert_eq!(
            problem,
            Problem::MalformedJson { line: 2, column: 10, cause: "expected `,` or `}`".into() }
        );
    }
}
