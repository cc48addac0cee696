//! Changes the language in a person's file, and no other byte of it.

use std::{fs, io, path::Path};

use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{config, model::Locale};

#[derive(Deserialize)]
struct Written {
    locale: Option<Spanned<String>>,
}

pub fn set(path: &Path, locale: &Locale) -> io::Result<()> {
    let edited = with_locale(&fs::read_to_string(path)?, locale);
    config::save(
        path,
        &edited.ok_or_else(|| io::Error::other("its `locale` cannot be found, or the file has a fault"))?,
    )
}

fn with_locale(text: &str, locale: &Locale) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    let read = |body: &str| serde_saphyr::from_str::<Written>(body).ok().map(|written| written.locale);
    let edited = match read(body)? {
        Some(old) => {
            let span = old.referenced.span();
            let start = usize::try_from(span.byte_offset()?).ok()?;
            let end = start + usize::try_from(span.byte_len()?).ok()?;
            format!("{}{locale}{}", body.get(..start)?, body.get(end..)?)
        }
        None => with_new_line(body, locale),
    };
    // Reading it back shows that the edit has hit its mark.
    (read(&edited)??.value == locale.as_str()).then(|| [&text[..text.len() - body.len()], &edited].concat())
}

/// In place of a `locale:` with no value, or else at the end.
fn with_new_line(body: &str, locale: &Locale) -> String {
    let ending = if body.contains("\r\n") { "\r\n" } else { "\n" };
    let lines = body.lines().filter(|line| !line.starts_with("locale:"));
    lines.chain([&*format!("locale: {locale}")]).flat_map(|line| [line, ending]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_language_changes() {
        for (before, after) in [
            (
                "\u{feff}# Мама\r\nlocale:  en # було\r\nkeys: [a]",
                "\u{feff}# Мама\r\nlocale:  es-MX # було\r\nkeys: [a]",
            ),
            ("{ name: 'locale: é', locale: \"en\" }", "{ name: 'locale: é', locale: es-MX }"),
            ("notify:\r\n  - notify.a", "notify:\r\n  - notify.a\r\nlocale: es-MX\r\n"),
            ("locale:\nname: A\n", "name: A\nlocale: es-MX\n"),
        ] {
            assert_eq!(with_locale(before, &"es-MX".parse().unwrap()).as_deref(), Some(after));
        }
    }

    #[test]
    fn a_file_that_the_edit_would_break_is_left_alone() {
        for text in ["{ name: A }", "locale: [en", "  name: A\n"] {
            assert_eq!(with_locale(text, &Locale::english()), None, "{text}");
        }
    }
}
