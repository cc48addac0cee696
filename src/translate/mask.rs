//! Takes numbers, ids, addresses and format specifiers out of prose, and puts them back byte for byte.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};

const LONGEST_SPECIFIER: usize = 200;

/// Prose with `{0}`, `{1}` and so on, in order, and no other brace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Masked {
    pub text: String,
    pub values: Vec<String>,
}

impl Masked {
    pub fn new(prose: &str) -> Self {
        let mut masked = Self { text: String::with_capacity(prose.len()), values: Vec::new() };
        let mut copied_to = 0;
        for address in addresses(prose) {
            masked.push_words(&prose[copied_to..address.start]);
            masked.push_value(&prose[address.clone()]);
            copied_to = address.end;
        }
        masked.push_words(&prose[copied_to..]);
        masked
    }

    /// Whether anything is left for a translator.
    pub fn has_words(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }

    /// A translation of `text`, with the values back in.
    pub fn restore(&self, translation: &str) -> String {
        let restored = parts(translation).map(|part| match part {
            Part::Placeholder(index) => self.values.get(index).map_or("", String::as_str),
            Part::Text(text) => text,
        });
        restored.collect()
    }

    fn push_value(&mut self, value: &str) {
        self.text.extend(["{", &self.values.len().to_string(), "}"]);
        self.values.push(value.into());
    }

    fn push_words(&mut self, prose: &str) {
        let (bytes, mut at, mut copied_to) = (prose.as_bytes(), 0, 0);
        while at < bytes.len() {
            let (length, is_value) = token(&bytes[at..], at.checked_sub(1).map(|before| bytes[before]));
            if is_value {
                self.text.push_str(&prose[copied_to..at]);
                self.push_value(&prose[at..at + length]);
                copied_to = at + length;
            }
            at += length;
        }
        self.text.push_str(&prose[copied_to..]);
    }
}

/// Web and mail addresses.
fn addresses(prose: &str) -> Vec<Range<usize>> {
    if !(prose.contains("://") || prose.contains('@')) {
        return Vec::new();
    }
    let mut finder = LinkFinder::new();
    let links = finder.kinds(&[LinkKind::Url, LinkKind::Email]).links(prose);
    // Japanese and Chinese go on with no space after an address.
    links
        .map(|link| {
            link.start()
                ..link.start() + link.as_str().find(|c| c >= '\u{2e80}').unwrap_or(link.as_str().len())
        })
        .filter(|span| !span.is_empty())
        .collect()
}

/// The length of the token that `rest` starts with, and whether it is a value.
fn token(rest: &[u8], before: Option<u8>) -> (usize, bool) {
    let closed_by = |end: u8| {
        let inside =
            rest.iter().take(LONGEST_SPECIFIER).skip(1).position(|byte| *byte == end || *byte == b'\n')?;
        (rest[inside + 1] == end).then_some(inside + 2)
    };
    let starts_word =
        !before.is_some_and(|byte| byte.is_ascii_alphanumeric() || byte >= 0x80 || byte == b'%');
    let value = match rest {
        [b'{', ..] => Some(
            closed_by(b'}')
                .map_or(1, |end| end + usize::from(rest[1] == b'{' && rest.get(end) == Some(&b'}'))),
        ),
        [b'}', ..] => Some(1),
        [b'`', ..] => closed_by(b'`'),
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => {
            closed_by(b'>').filter(|end| rest[..*end].contains(&b'=') || !rest[..*end].contains(&b' '))
        }
        [b'%', ..] if !before.is_some_and(|byte| byte.is_ascii_digit()) => printf(rest),
        [b'-' | b'+', b'0'..=b'9', ..] | [b'/', b'a'..=b'z', ..] if starts_word => {
            Some(1 + word(&rest[1..]).0)
        }
        [first, ..] if first.is_ascii_alphanumeric() => return word(rest),
        _ => None,
    };
    (value.unwrap_or(1), value.is_some())
}

/// `%s`, `%1$d`, `%.2f` or `%(name)s`.
fn printf(rest: &[u8]) -> Option<usize> {
    let name = if rest.get(1) == Some(&b'(') {
        rest.iter().take(LONGEST_SPECIFIER).position(|byte| *byte == b')')?
    } else {
        0
    };
    let end = name
        + 1
        + rest[name + 1..].iter().take_while(|byte| byte.is_ascii_digit() || b"$.-+l".contains(byte)).count();
    let stands_alone = !rest.get(end + 1).is_some_and(u8::is_ascii_alphabetic);
    (b"sdifuxXegv@".contains(rest.get(end)?) && stands_alone).then_some(end + 1)
}

/// Letters and digits, with the punctuation that joins them into one thing.
fn word(rest: &[u8]) -> (usize, bool) {
    let mut end = 0;
    while end < rest.len() {
        let gap = rest[end..].iter().take_while(|byte| **byte == b'_').count().max(1);
        let (previous, next) = (rest[end.saturating_sub(1)], rest.get(end + gap).copied().unwrap_or(b' '));
        let joins = match rest[end] {
            b',' | b'+' => previous.is_ascii_digit() && next.is_ascii_digit(),
            b':' | b'=' | b'_' | b'.' | b'/' | b'-' => next.is_ascii_alphanumeric(),
            byte => byte.is_ascii_alphanumeric(),
        };
        if !joins {
            break;
        }
        end += gap;
    }
    let word = &rest[..end];
    let number = word.iter().take_while(|byte| byte.is_ascii_digit() || b".,".contains(byte)).count();
    match &word[number..] {
        // The rest of "5-minute" and "3rd" is language.
        [b'-', letters @ ..]
            if number > 0 && letters.iter().all(|b| b.is_ascii_lowercase() || *b == b'-') =>
        {
            (number, true)
        }
        b"st" | b"nd" | b"rd" | b"th" if number > 0 => (number, true),
        _ => {
            // "light.kitchen" and "example.com", but not "e.g." or a sentence that lacks its space.
            let is_dotted = word.windows(4).any(|four| {
                four[0] != b'.' && four[1] == b'.' && four[2..].iter().all(u8::is_ascii_lowercase)
            });
            (end, is_dotted || word.iter().any(|byte| byte.is_ascii_digit() || b"_=".contains(byte)))
        }
    }
}

/// A value as plural rules read it, if it is a number: `1,234.50` is `1234.50`, and `1,5` is `1.5`.
pub fn as_number(value: &str) -> Option<String> {
    let digits = value.strip_prefix(['-', '+']).unwrap_or(value);
    if !digits.starts_with(|c: char| c.is_ascii_digit())
        || digits.contains(|c: char| !matches!(c, '0'..='9' | '.' | ','))
    {
        return None;
    }
    let (whole, fraction) = match digits.rsplit_once(['.', ',']) {
        Some((whole, last))
            if digits.as_bytes()[whole.len()] == b'.' && !whole.contains('.') || last.len() != 3 =>
        {
            (whole, Some(last))
        }
        _ => (digits, None),
    };
    // A version or an IP address has separators, but no groups of three.
    let is_grouped = whole.split(['.', ',']).skip(1).all(|group| group.len() == 3);
    let whole = whole.replace(['.', ','], "");
    is_grouped.then(|| fraction.map_or_else(|| whole.clone(), |fraction| format!("{whole}.{fraction}")))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    Text(&'a str),
    Placeholder(usize),
}

pub fn parts(mut text: &str) -> impl Iterator<Item = Part<'_>> {
    std::iter::from_fn(move || {
        let digits =
            text.strip_prefix('{').map_or(0, |rest| rest.bytes().take_while(u8::is_ascii_digit).count());
        if let (Some(b'}'), Some(Ok(index))) =
            (text.as_bytes().get(digits + 1), text.get(1..=digits).map(str::parse))
        {
            text = &text[digits + 2..];
            return Some(Part::Placeholder(index));
        }
        let end =
            text.char_indices().skip(1).find(|(_, letter)| *letter == '{').map_or(text.len(), |(at, _)| at);
        let part;
        (part, text) = text.split_at(end);
        (!part.is_empty()).then_some(Part::Text(part))
    })
}

/// The text with a space for each placeholder.
pub fn without_placeholders(text: &str) -> String {
    parts(text).map(|part| if let Part::Text(text) = part { text } else { " " }).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn values_leave_and_language_stays() {
        for (prose, text, values) in [
            ("Open for 5 minutes.", "Open for {0} minutes.", "5"),
            ("Down -3.5% to $1,234.50, 2-3 times", "Down {0}% to ${1}, {2} times", "-3.5|1,234.50|2-3"),
            ("A 5-minute stop on the 3rd floor", "A {0}-minute stop on the {1}rd floor", "5|3"),
            (
                "See https://example.com/a?b=1, or ann@example.com.",
                "See {0}, or {1}.",
                "https://example.com/a?b=1|ann@example.com",
            ),
            (
                "light.kitchen and back_door at 2027-01-04T10:00:00+02:00",
                "{0} and {1} at {2}",
                "light.kitchen|back_door|2027-01-04T10:00:00+02:00",
            ),
            (
                "Job 9f1c-77ab on 10.0.0.1:80 filled /var/log",
                "Job {0} on {1} filled {2}",
                "9f1c-77ab|10.0.0.1:80|/var/log",
            ),
            (
                "Hi %s, %(n)d of {count} {{ x }} {0} }",
                "Hi {0}, {1} of {2} {3} {4} {5}",
                "%s|%(n)d|{count}|{{ x }}|{0}|}",
            ),
            ("Run `make all` <b>now</b>", "Run {0} {1}now{2}", "`make all`|<b>|</b>"),
            ("ドアが5分間開いていました", "ドアが{0}分間開いていました", "5"),
            (
                "Well-known, e.g. and/or a < b > c.It's % sure",
                "Well-known, e.g. and/or a < b > c.It's % sure",
                "",
            ),
        ] {
            let masked = Masked::new(prose);
            assert_eq!((masked.text.as_str(), masked.values.join("|").as_str()), (text, values));
        }
    }

    #[test]
    fn numbers_are_read_in_either_convention() {
        for (value, number) in [
            ("-21", "21"),
            ("1,234.50", "1234.50"),
            ("1,5", "1.5"),
            ("1,000", "1000"),
            ("1.234.567", "1234567"),
            ("0.125", "0.125"),
        ] {
            assert_eq!(as_number(value).unwrap(), number);
        }
        for value in ["1.2.3", "10.0.0.1", "2-3", "10km", "-"] {
            assert_eq!(as_number(value), None, "{value}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 5000, ..ProptestConfig::default() })]

        #[test]
        fn restoring_gives_every_byte_back_and_no_digit_leaves(prose in r"([as01ї語 {}%()<>`_.,:/=@$+\n-]|http://){0,24}") {
            let masked = Masked::new(&prose);
            prop_assert_eq!(masked.restore(&masked.text), prose);
            prop_assert!(!without_placeholders(&masked.text).contains(['0', '1', '{', '}']), "{masked:?}");
        }
    }
}
