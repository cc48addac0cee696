//! Changes top-level keys of a YAML mapping, and leaves the rest of its text as it is.

use std::{fmt, ops::Range};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::{Map, Value as Json};
use serde_saphyr::Spanned;

use super::{Diagnostic, File};

type Entry = (Spanned<String>, Spanned<Json>);

/// In the file's order.
struct Entries(Vec<Entry>);

/// `text` is as it is on disk. Null removes a key.
pub fn patch(path: &std::path::Path, text: &str, changes: &Map<String, Json>) -> Result<String, Diagnostic> {
    let mark = if text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    let mut file = File::new(path, text.to_owned());
    for (key, value) in changes {
        file = set(&file, key, value)?;
    }
    Ok(format!("{mark}{}", file.text))
}

fn set(file: &File, key: &str, value: &Json) -> Result<File, Diagnostic> {
    let entries = file.yaml::<Entries>()?.map(|entries| entries.0).unwrap_or_default();
    let mut wanted: Map<_, _> =
        entries.iter().map(|(key, value)| (key.value.clone(), value.value.clone())).collect();
    if wanted.get(key).unwrap_or(&Json::Null) == value {
        return Ok(file.clone());
    }
    if value.is_null() {
        wanted.remove(key)
    } else {
        wanted.insert(key.into(), value.clone())
    };

    let (text, at) = (&*file.text, entries.iter().position(|(known, _)| known.value == key));
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let block = |fields: &Map<String, Json>| match fields.is_empty() {
        true => Some(String::new()),
        false => Some(serde_saphyr::to_string(fields).ok()?.replace('\n', ending)),
    };
    let own_block = block(&Map::from_iter(wanted.get(key).map(|value| (key.into(), value.clone()))));
    let edits = [
        at.and_then(|at| scalar(&entries[at].1, value)),
        own_block.map(|block| match at {
            Some(at) => (lines_of(text, &entries[at], entries.get(at + 1)), block),
            None if text.is_empty() || text.ends_with('\n') => (text.len()..text.len(), block),
            None => (text.len()..text.len(), format!("{ending}{block}")),
        }),
        // For a mapping in braces, if there is no comment to lose.
        block(&wanted).filter(|_| !text.contains('#')).map(|whole| (0..text.len(), whole)),
    ];
    let apply = |(span, new): (Range<usize>, String)| {
        Some(File::new(&file.path, [text.get(..span.start)?, &new, text.get(span.end..)?].concat()))
    };
    // Reading it back shows that an edit has hit its mark, and nothing else.
    let is_right = |edited: &File| {
        edited.yaml::<Map<String, Json>>().is_ok_and(|read| read.unwrap_or_default() == wanted)
    };
    let edited = edits.into_iter().flatten().filter_map(apply).find(is_right);
    edited.ok_or_else(|| {
        Diagnostic::of_file(
            &file.path,
            format!("{key} cannot be changed without harm to the rest: edit the file itself"),
        )
    })
}

/// One word for another keeps the comment beside it.
fn scalar(old: &Spanned<Json>, new: &Json) -> Option<(Range<usize>, String)> {
    let is_scalar = |json: &Json| !matches!(json, Json::Null | Json::Array(_) | Json::Object(_));
    let span = Some(old.referenced.span()).filter(|_| is_scalar(&old.value) && is_scalar(new))?;
    let (start, length) =
        (usize::try_from(span.byte_offset()?).ok()?, usize::try_from(span.byte_len()?).ok()?);
    Some((start..start + length, serde_saphyr::to_string(new).ok()?.trim_end().into()))
}

/// Without the blank lines and comments before the next key, which are about that one.
fn lines_of(text: &str, entry: &Entry, next: Option<&Entry>) -> Range<usize> {
    let (line, lines) = (
        |entry: &Entry| entry.0.referenced.line().saturating_sub(1) as usize,
        Vec::from_iter(text.split_inclusive('\n')),
    );
    let first = line(entry).min(lines.len());
    let own = &lines[first..next.map_or(lines.len(), line).clamp(first, lines.len())];
    let count = own
        .iter()
        .rposition(|line| !line.trim().is_empty() && !line.starts_with('#'))
        .map_or(0, |last| last + 1);
    let bytes = |lines: &[&str]| lines.iter().map(|line| line.len()).sum::<usize>();
    bytes(&lines[..first])..bytes(&lines[..first + count])
}

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`key: value` pairs")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(entry) = fields.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    fn patched(text: &str, changes: &Json) -> Result<String, Diagnostic> {
        patch("a.yaml".as_ref(), text, changes.as_object().unwrap())
    }

    #[test]
    fn only_the_key_changes() {
        for (before, after) in [
            (
                "\u{feff}# Мама\r\nlocale:  en # було\r\nkeys: [a]",
                "\u{feff}# Мама\r\nlocale:  es-MX # було\r\nkeys: [a]",
            ),
            ("{ name: 'locale: é', locale: \"en\" }", "{ name: 'locale: é', locale: es-MX }"),
            ("notify:\r\n  - notify.a", "notify:\r\n  - notify.a\r\nlocale: es-MX\r\n"),
            ("locale:\n\n# Who\nname: A\n", "locale: es-MX\n\n# Who\nname: A\n"),
            ("# Nobody yet\n", "# Nobody yet\nlocale: es-MX\n"),
            ("{ name: A }", "locale: es-MX\nname: A\n"),
        ] {
            assert_eq!(patched(before, &json!({ "locale": "es-MX" })).unwrap(), after);
        }
        assert_eq!(patched("a:\n- 1\n# in\n- 2\n# out\nb: 1", &json!({ "a": null })).unwrap(), "# out\nb: 1");
    }

    #[test]
    fn a_file_that_the_edit_would_harm_is_left_alone() {
        for text in ["{ name: A } # why", "locale: [en", "- a", "locale: &l [en]\nother: *l # same"] {
            assert!(patched(text, &json!({ "locale": "uk" })).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn any_text_stays_text_and_the_rest_stays_as_it_was(text in "no|null|22:00-07:00|1e3|[ a:#{}\\[\"'\n&*!|>%@я-]{0,8}", is_nested: bool) {
            let value = if is_nested { json!([{ "name": text }]) } else { text.into() };
            let after = patched("# one\na: 1 # two\nb: old\n\n# three\nc: [x]\n", &json!({ "b": value })).unwrap();
            prop_assert!(after.starts_with("# one\na: 1 # two\n") && after.ends_with("# three\nc: [x]\n"), "{after}");
            prop_assert_eq!(&File::new("a", after).yaml::<Json>().unwrap().unwrap()["b"], &value);
        }
    }
}
