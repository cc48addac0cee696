//! Finds the descriptors and the free text of a JSON document by their place in its text, so that they can be
//! replaced and no other byte changes.

use std::ops::Range;

use foldhash::HashMap;
use serde_json::{Map, Value as Tree, value::RawValue};

use super::{
    Policy, Prose,
    policy::{is_machine_field, is_secret_field},
};
use crate::model::{Descriptor, Fields, Narration, Value};

/// New text for a part of the document.
pub type Edit = (Range<usize>, String);

pub struct Survey {
    /// The `message` and `locale` of each descriptor.
    pub rendered: Vec<Edit>,
    /// The strings that the policy allows, with the places of their JSON.
    pub prose: Vec<(Range<usize>, Prose)>,
}

struct Walk<'a, R> {
    document: &'a str,
    render: R,
    rendered: Vec<Edit>,
    /// The strings that may be prose, by the address of their text in the tree: a path gives no more.
    strings: HashMap<usize, Range<usize>>,
}

impl Survey {
    /// `document` is minified. `render` gives nothing for a descriptor that it does not know.
    pub fn new(
        document: &RawValue,
        policy: Option<&Policy>,
        render: impl Fn(&Descriptor) -> Option<Narration>,
    ) -> Self {
        let mut walk =
            Walk { document: document.get(), render, rendered: Vec::new(), strings: HashMap::default() };
        let tree = walk.visit(document, true);
        let selected =
            policy.iter().flat_map(|policy| &policy.paths).flat_map(|path| path.query(&tree).all());
        let prose = selected
            .filter_map(Tree::as_str)
            .filter_map(|text| Some((walk.strings.remove(&text.as_ptr().addr())?, Prose::new(text.into())?)));
        let mut prose: Vec<_> = prose.collect();
        prose.sort_by_key(|(span, _)| span.start);
        Self { prose, rendered: walk.rendered }
    }
}

impl<R: Fn(&Descriptor) -> Option<Narration>> Walk<'_, R> {
    fn span(&self, raw: &RawValue) -> Range<usize> {
        let start = raw.get().as_ptr().addr() - self.document.as_ptr().addr();
        start..start + raw.get().len()
    }

    /// The value for paths to run on. Nothing under a value that is not `open` is changed.
    fn visit(&mut self, raw: &RawValue, is_open: bool) -> Tree {
        match Value::of(raw) {
            Value::Text(text) => {
                let text = text.into_owned();
                if is_open && !text.is_empty() {
                    self.strings.insert(text.as_ptr().addr(), self.span(raw));
                }
                Tree::String(text)
            }
            Value::List(items) => items.into_iter().map(|item| self.visit(item, is_open)).collect(),
            Value::Number(digits) => digits.parse().map_or(Tree::Null, Tree::Number),
            Value::Bool(truth) => truth.into(),
            Value::Null => Tree::Null,
            Value::Other => {
                Fields::parse(raw.get()).map_or(Tree::Null, |fields| self.visit_object(raw, &fields, is_open))
            }
        }
    }

    fn visit_object(&mut self, raw: &RawValue, fields: &Fields<'_>, is_open: bool) -> Tree {
        let is_descriptor = fields.0.iter().any(|(name, _)| name == "message_key");
        let is_rendered = is_open && is_descriptor && self.render_descriptor(raw, fields).is_some();
        let mut object = Map::new();
        // From the last, which is the one that readers take if a name is repeated.
        for (name, value) in fields.0.iter().rev() {
            if object.contains_key(&**name) {
                continue;
            }
            let is_closed = match &**name {
                "params" | "message_params" => is_descriptor,
                "message" | "locale" if is_rendered => true,
                _ => is_secret_field(name) || !value.get().starts_with('{') && is_machine_field(name),
            };
            object.insert(name.to_string(), self.visit(value, is_open && !is_closed));
        }
        object.into()
    }

    fn render_descriptor(&mut self, raw: &RawValue, fields: &Fields<'_>) -> Option<()> {
        let narration = (self.render)(&Descriptor::within(fields)?)?;
        let end = self.span(raw).end - 1;
        for (name, text) in [("message", narration.text.as_str()), ("locale", narration.locale.as_str())] {
            let json = Tree::from(text).to_string();
            self.rendered.push(match fields.0.iter().rfind(|(field, _)| field == name) {
                Some((_, old)) => (self.span(old), json),
                None => (end..end, format!(",\"{name}\":{json}")),
            });
        }
        Some(())
    }
}

/// `edits` do not overlap.
pub fn splice(document: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    let mut spliced =
        String::with_capacity(document.len() + edits.iter().map(|(_, text)| text.len()).sum::<usize>());
    let mut copied_to = 0;
    for (span, text) in &edits {
        spliced.extend([&document[copied_to..span.start], text]);
        copied_to = span.end;
    }
    spliced + &document[copied_to..]
}

#[cfg(test)]
mod tests {
    use super::{super::Policies, *};
    use crate::{
        config::File,
        model::{Json, Problem},
    };

    /// Shouts what the policy allows, and knows the key `known`.
    fn localized(paths: &str, document: &str) -> String {
        let policy =
            Policies::parse(&[File::new("p.yaml", format!("translate: {paths}"))]).0.get("P").unwrap();
        let render = |descriptor: &Descriptor| {
            (descriptor.key().as_str() == "known").then(|| Narration::of_problem(&Problem::EmptyText, ""))
        };
        let json = Json::parse(document.as_bytes()).unwrap();
        let Survey { mut rendered, prose } = Survey::new(json.raw(), Some(&policy), render);
        rendered.extend(
            prose
                .into_iter()
                .map(|(span, prose)| (span, Tree::from(prose.source().to_uppercase()).to_string())),
        );
        splice(json.raw().get(), rendered)
    }

    #[test]
    fn only_what_a_path_selects_changes() {
        let document = r#"{"z":1.50,"t":"a\u0062 c","n":[1e999,"\ud800",{"t":"d e","on":true},{"t":"f g"}],"u":"h\/i j","t2":["k l"]}"#;
        let expected = document.replace(r"a\u0062 c", "AB C").replace("d e", "D E");
        assert_eq!(
            localized(r#"["$.t", "$['t']", "$.n[?@.on == true].t", "$.z", "$.t2"]"#, document),
            expected
        );
    }

    #[test]
    fn no_policy_opens_ids_secrets_or_a_descriptors_params() {
        let document = r#"{"id":"a b","userId":"a b","api_key":"a b","tag_ids":["a b"],"v":"bull_trend","paid":"x y",
            "d":{"message_key":"other","message_params":{"deep":["a b"]},"message":"x y"},"params":{"p":"x y"}}"#;
        assert_eq!(
            localized("['$..*']", document),
            document.replace("x y", "X Y").replace("\n            ", "")
        );
    }

    #[test]
    fn a_closed_name_is_known_in_any_spelling_and_a_secret_is_closed_all_the_way_down() {
        let is_open = |document: String| localized("['$..*']", &document) != document;
        let secrets = "authorization|secret|APIKey|JWTToken|apikey|api.key|Access Token|passwords|password2";
        for name in secrets.split('|') {
            assert!(!is_open(format!(r#"[{{"{name}":"a b"}},{{"{name}":{{"header":["a b"]}}}}]"#)), "{name}");
        }
        for name in ["userIDs", "BTCId", "image.URL", "Error Codes", "email2"] {
            assert!(!is_open(format!(r#"{{"{name}":"a b"}}"#)), "{name}");
        }
        for name in ["monkey", "bids", "PAID", "key_points", "token_summary", "s", "", "опис"] {
            assert!(is_open(format!(r#"{{"{name}":"a b"}}"#)), "{name}");
        }
        assert!(is_open(r#"{"by_id":{"title":"a b"}}"#.into()));
    }

    #[test]
    fn a_known_descriptor_gets_its_message_and_locale_in_place() {
        let document =
            r#"[{"locale":null,"message":"a b","message_key":"known","variant":7},{"message_key":"known"}]"#;
        let expected = r#"[{"locale":"en","message":"T","message_key":"known","variant":7},{"message_key":"known","message":"T","locale":"en"}]"#;
        assert_eq!(localized("['$..*']", document), expected.replace('T', "there is no text to say"));
    }
}
