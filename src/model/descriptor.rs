//! What happened, as a machine says it.

use std::{collections::BTreeMap, ops::Range, str::FromStr};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{
    Expected, Json, MessageKey, Narration, Params, Problem, Surface, Value, Variant, is_blank, json::Fields,
};

/// A message key and its params, with every other field that came with them.
#[derive(Clone, Debug)]
pub struct Descriptor {
    key: MessageKey,
    surface: Surface,
    variant: Variant,
    /// Where these objects lie in `json`. Empty if they are absent.
    params: Range<usize>,
    free_text: Range<usize>,
    /// All fields as an object, in the caller's order and spelling.
    json: String,
}

impl Descriptor {
    pub fn parse(raw: &RawValue) -> Result<Self, Problem> {
        Self::for_rendering(Fields::parse(raw.get())?)
    }

    pub fn of_body(bytes: &[u8]) -> Result<Self, Problem> {
        Fields::of_compact(bytes).map_or_else(|| Self::parse(Json::parse(bytes)?.raw()), Self::for_rendering)
    }

    fn for_rendering(mut fields: Fields<'_>) -> Result<Self, Problem> {
        // An envelope may come back to be rendered for another reader.
        fields.remove("narration");
        Self::from_fields(fields)
    }

    pub fn new(key: &str, params: &impl Serialize) -> Result<Self, Problem> {
        let (key, params) = (to_raw_value(key)?, to_raw_value(params)?);
        Self::from_fields(Fields(vec![("message_key".into(), &key), ("params".into(), &params)]))
    }

    /// The descriptor in an object of some other program's, whose further fields may mean anything.
    pub fn within(object: &Fields<'_>) -> Option<Self> {
        let is_ours = |name: &str, value: &RawValue| {
            let word = || Value::of(value).into_word().unwrap_or_default();
            match name {
                "surface" => word().parse::<Surface>().is_ok(),
                "variant" => word().parse::<Variant>().is_ok(),
                _ => matches!(name, "message_key" | "params" | "message_params" | "free_text"),
            }
        };
        Self::from_fields(Fields(
            object.0.iter().filter(|(name, value)| is_ours(name, value)).cloned().collect(),
        ))
        .ok()
    }

    /// For query strings and command lines, where every value is text and a repeated name makes a list.
    pub fn from_texts(
        key: &str,
        params: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
        surface: Surface,
        variant: Variant,
    ) -> Result<Self, Problem> {
        let given: Vec<_> = params.into_iter().collect();
        let mut values: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (name, value) in &given {
            values.entry(name.as_ref()).or_default().push(value.as_ref());
        }
        let mut in_order = Vec::new();
        for (name, _) in &given {
            match values.remove(name.as_ref()).as_deref() {
                Some([value]) => in_order.push((name.as_ref(), to_raw_value(value)?)),
                Some(list) => in_order.push((name.as_ref(), to_raw_value(list)?)),
                None => {}
            }
        }
        let params = Fields(in_order.iter().map(|(name, value)| ((*name).into(), &**value)).collect());
        Ok(Self { surface, variant, ..Self::new(key, &params)? })
    }

    pub(super) fn from_fields(mut fields: Fields<'_>) -> Result<Self, Problem> {
        if fields.0.iter().any(|(name, _)| name == "message_params") {
            fields
                .0
                .retain(|(name, raw)| raw.get() != "null" || !matches!(&**name, "params" | "message_params"));
            fields
                .0
                .iter_mut()
                .filter(|(name, _)| name == "message_params")
                .for_each(|f| f.0 = "params".into());
        }
        let key = fields.text("message_key")?;
        let free_text = object(&fields, "free_text")?;
        if let Some(texts) = free_text
            && !Fields::parse(texts.get())?
                .0
                .iter()
                .all(|(_, text)| matches!(Value::of(text), Value::Text(_) | Value::Null))
        {
            return Err(Problem::invalid_field("free_text", Expected::Texts));
        }
        let (json, [params, free_text]) = fields.write([object(&fields, "params")?, free_text])?;
        Ok(Self {
            key: MessageKey::parse(&key)?,
            surface: choice(&fields, "surface")?,
            variant: choice(&fields, "variant")?,
            params,
            free_text,
            json,
        })
    }

    /// For this surface, unless the sender chose one.
    pub fn on(mut self, surface: Surface) -> Self {
        if self.surface == Surface::default() {
            self.surface = surface;
        }
        self
    }

    pub fn key(&self) -> &MessageKey {
        &self.key
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The params, and the free text, which a message uses in the same way.
    pub fn params(&self) -> Params<'_> {
        let mut all = self.fields_at(&self.params);
        if !self.free_text.is_empty() {
            all.0.extend(self.fields_at(&self.free_text).0);
        }
        Params(all)
    }

    /// Each piece of prose that holds something, by name.
    pub fn free_text(&self) -> Vec<(String, String)> {
        let fields = self.fields_at(&self.free_text).0.into_iter();
        let texts = fields
            .filter_map(|(name, raw)| Some((name.into_owned(), Value::of(raw).into_word()?.into_owned())));
        texts.filter(|(_, text)| !is_blank(text)).collect()
    }

    pub fn json(&self) -> &str {
        &self.json
    }

    /// The fields as they came, and the narration beside them.
    pub fn with_narration(&self, narration: &Narration) -> Vec<u8> {
        let fields = self.json.strip_suffix('}').unwrap_or_default();
        narration.json_between(&[fields, ",\"narration\":"], "}")
    }

    fn fields_at(&self, object: &Range<usize>) -> Fields<'_> {
        Fields::parse(&self.json[object.clone()]).unwrap_or_default()
    }
}

fn object<'a>(fields: &Fields<'a>, name: &str) -> Result<Option<&'a RawValue>, Problem> {
    match fields.single(name)? {
        // PHP and Lua cannot tell an empty object from an empty array.
        Some(raw) if raw.get() == "[]" => Ok(None),
        Some(raw) if !raw.get().starts_with('{') => Err(Problem::invalid_field(name, Expected::Object)),
        given => Ok(given),
    }
}

pub(super) fn choice<T: FromStr<Err = Problem> + Default>(
    fields: &Fields<'_>,
    name: &str,
) -> Result<T, Problem> {
    let parse = |raw| Value::of(raw).into_word().unwrap_or_default().parse();
    // Templates give an empty string for nothing.
    fields.single(name)?.filter(|raw| raw.get() != "\"\"").map_or_else(|| Ok(T::default()), parse)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(json: &str) -> Result<Descriptor, Problem> {
        Descriptor::of_body(json.as_bytes())
    }

    #[test]
    fn fields_pass_through_in_order() {
        let descriptor = parse(r#"{"z":1.0,"message_params":{"b":2.50,"a":1},"message_key":"a.b"}"#).unwrap();
        assert_eq!(descriptor.json(), r#"{"z":1.0,"params":{"b":2.50,"a":1},"message_key":"a.b"}"#);
        assert_eq!(descriptor.params().get("b").unwrap().get(), "2.50");
    }

    #[test]
    fn each_fault_is_named() {
        for (json, message) in [
            ("[]", "a JSON object is expected"),
            (r#"{"message_key":"a"}}"#, "the JSON is malformed at line 1, column 20: trailing characters"),
            ("{}", "the field message_key is missing"),
            (r#"{"message_key":7}"#, "message_key must be text"),
            (r#"{"message_key":"a","params":"x"}"#, "params must be an object"),
            (r#"{"message_key":"a","params":{},"message_params":{}}"#, "the field params is given twice"),
            (r#"{"message_key":"a","variant":"long"}"#, "variant must be short, normal or extended"),
            (
                r#"{"message_key":"a","free_text":{"a":1}}"#,
                "free_text must be an object whose values are text",
            ),
        ] {
            assert_eq!(parse(json).unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn a_repeated_text_param_is_a_list() {
        let params = [("room", "hall"), ("count", "3"), ("room", "attic")];
        let descriptor = Descriptor::from_texts("a", params, Surface::Api, Variant::Short).unwrap();
        assert_eq!(
            descriptor.json(),
            r#"{"message_key":"a","params":{"room":["hall","attic"],"count":"3"}}"#
        );
    }
}
