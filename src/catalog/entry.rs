//! One message's lines in a Fluent file. By lines and not by parsing, so that a broken one is found too.

use std::ops::Range;

use super::source::Source;
use crate::{format::Lineage, model::Locale};

pub struct Entry<'a> {
    file: &'a str,
    span: Range<usize>,
}

impl Entry<'_> {
    pub fn text(&self) -> String {
        self.file[self.span.clone()].replace("\r\n", "\n")
    }

    pub fn comment(&self) -> String {
        let above = self.file[..self.span.start].lines().rev();
        let mut lines: Vec<_> =
            above.map_while(|line| line.strip_prefix("# ").or((line == "#").then_some(""))).collect();
        lines.reverse();
        lines.join("\n")
    }
}

/// The last one, which is the one in force.
pub fn find<'a>(file: &'a str, id: &str) -> Option<Entry<'a>> {
    let starts_line =
        |at: usize| file[..at].trim_start_matches('\u{feff}').is_empty() || file[..at].ends_with('\n');
    let is_entry =
        |at: &usize| starts_line(*at) && file[at + id.len()..].trim_start_matches(' ').starts_with('=');
    let start = file.rmatch_indices(id).map(|(at, _)| at).find(is_entry)?;
    let mut lines = file[start..].split_inclusive('\n');
    let goes_on =
        |line: &&str| !line.starts_with(|first: char| first.is_ascii_alphabetic() || "#-".contains(first));
    let length = lines.next().into_iter().chain(lines.take_while(goes_on)).map(str::len).sum::<usize>();
    Some(Entry { file, span: start..start + file[start..start + length].trim_end().len() })
}

/// In this locale, or the nearest that it inherits from.
pub fn bundled(id: &str, locale: &Locale) -> Option<Entry<'static>> {
    let sources = Source::all(&[], "".as_ref(), 0, &mut Vec::new());
    let in_locale = |locale| {
        sources.iter().filter(|source| source.locale == locale).find_map(|source| find(&source.file.text, id))
    };
    Lineage::of(locale).chain.into_iter().find_map(in_locale)
}

/// The file with this entry in place of the old one, or at its end, and the line that it starts at.
pub fn replace(file: &str, id: &str, entry: Option<&str>) -> (String, usize) {
    let ending = if file.contains("\r\n") { "\r\n" } else { "\n" };
    let (before, after) = match find(file, id) {
        Some(Entry { span, .. }) => (file[..span.start].to_owned(), &file[span.end..]),
        None if file.trim().is_empty() => (String::new(), ending),
        None => (format!("{}{ending}{ending}", file.trim_end()), ending),
    };
    let entry = entry.map(|entry| entry.lines().collect::<Vec<_>>().join(ending));
    let after = match entry {
        Some(_) => after,
        // A blank line keeps its comment from passing to the next entry.
        None if before
            .trim_start_matches('\u{feff}')
            .lines()
            .last()
            .is_some_and(|line| line.starts_with('#')) =>
        {
            after.strip_prefix(ending).filter(|rest| rest.starts_with(ending)).unwrap_or(after)
        }
        None => after.trim_start_matches(['\r', '\n']),
    };
    ([&before, entry.as_deref().unwrap_or_default(), after].concat(), before.matches('\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str =
        "a-b = 1\r\n\r\n# Why\r\na = { $n ->\r\n\r\n  *[other] a = 2\r\n}\r\n    .title = T\r\n\r\n-term = 3";

    #[test]
    fn an_entry_is_its_own_lines_and_no_others() {
        let entry = find(FILE, "a").unwrap();
        assert_eq!(
            (&*entry.text(), &*entry.comment()),
            ("a = { $n ->\n\n  *[other] a = 2\n}\n    .title = T", "Why")
        );
        assert!(find(FILE, "b").is_none() && find(FILE, "term").is_none());
        assert_eq!(
            replace(FILE, "a", Some("a =\n  x")),
            ("a-b = 1\r\n\r\n# Why\r\na =\r\n  x\r\n\r\n-term = 3".into(), 4)
        );
        assert_eq!(replace("\u{feff}a = 1\nb = 2", "a", None).0, "\u{feff}b = 2");
        assert_eq!(replace(FILE, "a", None).0, "a-b = 1\r\n\r\n# Why\r\n\r\n-term = 3");
        assert_eq!(replace("a = 1", "b", Some("b = 2")), ("a = 1\n\nb = 2\n".into(), 3));
    }
}
