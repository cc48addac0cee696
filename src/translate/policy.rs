//! `policies/<name>.yaml`: which strings of a JSON document are free text. All others never leave the host.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;
use serde_json_path::JsonPath;

use crate::{
    config::{Diagnostic, File},
    model::Locale,
};

pub struct Policy {
    pub name: String,
    pub source_locale: Locale,
    pub(super) paths: Vec<JsonPath>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    source_locale: Option<Locale>,
    translate: Vec<Path>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Path(JsonPath);

impl TryFrom<String> for Path {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let invalid = |error: serde_json_path::ParseError| {
            format!(
                "{path:?} is not a JSONPath such as \"$.items[*].title\" (see character {})",
                error.position() + 1
            )
        };
        JsonPath::parse(path.trim()).map(Self).map_err(invalid)
    }
}

/// By name, in lower case.
#[derive(Default)]
pub struct Policies(BTreeMap<String, Arc<Policy>>);

impl Policies {
    pub fn parse(files: &[File]) -> (Self, Vec<Diagnostic>) {
        let (mut policies, mut diagnostics) = (BTreeMap::new(), Vec::new());
        for file in files {
            let name = file.stem();
            match file.yaml::<Written>() {
                Ok(Some(_)) if policies.contains_key(&name) => {
                    diagnostics.push(Diagnostic::of_file(
                        &file.path,
                        format!("another file defines the policy {name}"),
                    ));
                }
                Ok(Some(Written { source_locale, translate })) => {
                    let source_locale = source_locale.unwrap_or_else(Locale::english);
                    let paths = translate.into_iter().map(|path| path.0).collect();
                    policies.insert(name.clone(), Arc::new(Policy { name, source_locale, paths }));
                }
                Ok(None) => {}
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        (Self(policies), diagnostics)
    }

    pub fn get(&self, name: &str) -> Option<Arc<Policy>> {
        self.0.get(&name.to_lowercase()).cloned()
    }
}

/// Fields that hold ids, codes or addresses, whatever their value looks like and a policy says.
pub(super) fn is_machine_field(name: &str) -> bool {
    const WORDS: [&str; 11] =
        ["id", "uuid", "key", "code", "slug", "url", "uri", "href", "locale", "timestamp", "email"];
    // The last word of `coin_id`, `coinId`, `coinID` or `BTCId`.
    let name = singular(name);
    let before = match name.trim_end_matches(char::is_lowercase) {
        before if before.len() == name.len() => name.trim_end_matches(char::is_uppercase),
        before => before.strip_suffix(char::is_uppercase).unwrap_or(before),
    };
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(&name[before.len()..]))
}

/// Fields that hold secrets, however deep. No other word ends as these do, so word breaks do not matter.
pub(super) fn is_secret_field(name: &str) -> bool {
    const ENDINGS: [&str; 8] =
        ["token", "password", "secret", "authorization", "apikey", "accesskey", "privatekey", "secretkey"];
    let backwards =
        singular(name).bytes().rev().filter(u8::is_ascii_alphabetic).map(|b| b.to_ascii_lowercase());
    ENDINGS.iter().any(|ending| backwards.clone().take(ending.len()).eq(ending.bytes().rev()))
}

/// Without what `passwords` and `password2` add.
fn singular(name: &str) -> &str {
    let name = name.trim_end_matches(|letter: char| !letter.is_alphabetic());
    name.strip_suffix(['s', 'S']).unwrap_or(name)
}
