//! Takes numbers, ids, addresses and format specifiers out of prose, and puts them back byte for byte.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};

use crate::format::is_wide;

const LONGEST_SPECIFIER: usize = 200;
/// What may stand between the groups of `1 000 000`.
const GROUP_SPACES: [char; 4] = [' ', '\u{a0}', '\u{2009}', '\u{202f}'];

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
        for block in code_blocks(prose) {
            masked.push_prose(&prose[copied_to..block.start]);
            copied_to = block.end;
            masked.push_value(&prose[block]);
        }
        masked.push_prose(&prose[copied_to..]);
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

    fn push_prose(&mut self, prose: &str) {
        let mut copied_to = 0;
        for address in addresses(prose) {
            self.push_words(&prose[copied_to..address.start]);
            copied_to = address.end;
            self.push_value(&prose[address]);
        }
        self.push_words(&prose[copied_to..]);
    }

    fn push_words(&mut self, prose: &str) {
        let (mut at, mut copied_to) = (0, 0);
        while at < prose.len() {
            let mut take = |value: Range<usize>| {
                self.text.push_str(&prose[copied_to..at + value.start]);
                self.push_value(&prose[at..][value.clone()]);
                copied_to = at + value.end;
            };
            at += match token(&prose[at..], prose.as_bytes()[..at].last().copied()) {
                Token::Text(length) => length,
                Token::Value(length) => {
                    take(0..length);
                    length
                }
                Token::Word(length) => {
                    values_in(&prose.as_bytes()[at..at + length], take);
                    length
                }
            };
        }
        self.text.push_str(&prose[copied_to..]);
    }
}

/// Fenced code, with its fences.
pub fn code_blocks(prose: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    let mut fence = move |shortest: usize| loop {
        let start = at + prose[at..].find('`')?;
        at = prose.len() - prose[start..].trim_start_matches('`').len();
        if at - start >= shortest {
            return Some(start..at);
        }
    };
    let blocks = std::iter::from_fn(move || {
        let opening = fence(3)?;
        Some(opening.start..fence(opening.len())?.end)
    });
    blocks.fuse()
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
        .map(|link| link.start()..link.start() + link.as_str().find(is_wide).unwrap_or(link.as_str().len()))
        .filter(|span| !span.is_empty())
        .collect()
}

/// Each with its length in bytes.
enum Token {
    Text(usize),
    Value(usize),
    /// It may hold values.
    Word(usize),
}

/// The token that `text` starts with.
fn token(text: &str, before: Option<u8>) -> Token {
    let rest = text.as_bytes();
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
        [b'-' | b'+', b'0'..=b'9', ..] if starts_word => return Token::Word(1 + word(&text[1..])),
        [b'/', first, ..] if starts_word && first.is_ascii_alphabetic() => Some(1 + word(&text[1..])),
        [b'@', first, ..] if first.is_ascii_alphabetic() => Some(1 + word(&text[1..])),
        [drive, b':', b'\\', ..] if drive.is_ascii_alphabetic() => {
            let end = text.find(|c: char| c.is_whitespace() || is_wide(c)).unwrap_or(text.len());
            Some(text[..end].trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '"', '\'']).len())
        }
        [first, ..] if first.is_ascii_alphanumeric() => return Token::Word(word(text)),
        [0x80..=0xff, ..] => other_digits(text),
        _ => None,
    };
    value.map_or_else(|| Token::Text(text.ceil_char_boundary(1)), Token::Value)
}

/// The ASCII digit for one that is ASCII, Arabic-Indic, Persian, Devanagari, Bengali, Thai or full-width.
pub fn as_digit(letter: char) -> Option<char> {
    let zeros = ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}', '\u{ff10}'];
    zeros.into_iter().find_map(|zero| char::from_digit(u32::from(letter).wrapping_sub(zero.into()), 10))
}

/// The length of a number that starts with a digit beyond ASCII.
fn other_digits(text: &str) -> Option<usize> {
    let is_digit = |letter| as_digit(letter).is_some();
    let mut rest = text.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    while let Some(more) =
        rest.strip_prefix(['.', ',', '．', '٫', '٬']).filter(|more| more.starts_with(is_digit))
    {
        rest = more.trim_start_matches(is_digit);
    }
    Some(text.len() - rest.len())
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

/// The length of `1 000 000`, or of as many digits as `text` starts with.
fn spaced_number(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    // "5 100-gram bars" has two numbers.
    let is_group = |group: &&str| {
        digits(group) == 3 && !group[3..].starts_with(|next: char| next == '-' || next.is_ascii_alphabetic())
    };
    let mut rest = &text[digits(text)..];
    if (1..=3).contains(&(text.len() - rest.len())) {
        while let Some(group) = rest.strip_prefix(GROUP_SPACES).filter(is_group) {
            rest = &group[3..];
        }
    }
    text.len() - rest.len()
}

/// The length of letters and digits, with the punctuation that joins them into one thing.
fn word(text: &str) -> usize {
    let (rest, mut end) = (text.as_bytes(), spaced_number(text));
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
    end
}

/// Gives `take` the place of each value in a word.
fn values_in(word: &[u8], mut take: impl FnMut(Range<usize>)) {
    if word.iter().all(u8::is_ascii_alphabetic) {
        return;
    }
    if is_id(word) {
        return take(0..word.len());
    }
    // The rest of "3-to-5-day" and "3rd" is language. Parts with digits stay together, as in "2-3" or a date.
    let mut take_run = |run: Range<usize>| {
        let is_ordinal = matches!(word[run.clone()].split_last_chunk(), Some((number, b"st" | b"nd" | b"rd" | b"th"))
            if number.iter().all(|byte| byte.is_ascii_digit() || b".,".contains(byte)));
        take(run.start..run.end - if is_ordinal { 2 } else { 0 });
    };
    let (mut start, mut run) = (0, None::<Range<usize>>);
    for end in (1..=word.len()).filter(|end| word.get(*end).is_none_or(|byte| *byte == b'-')) {
        if word[start..end].iter().any(u8::is_ascii_digit) {
            run = Some(run.map_or(start, |run| run.start)..end);
        } else if let Some(run) = run.take() {
            take_run(run);
        }
        start = end + 1;
    }
    if let Some(run) = run {
        take_run(run);
    }
}

/// Whether the word is one value, even where it has parts of letters alone.
fn is_id(word: &[u8]) -> bool {
    let parts = || word.split(|byte| b"-:".contains(byte));
    // "light.kitchen" and "example.com", but not "e.g." or a sentence that lacks its space.
    let is_dotted = word
        .windows(4)
        .any(|four| four[0] != b'.' && four[1] == b'.' && four[2..].iter().all(u8::is_ascii_lowercase));
    let is_hex = parts().flatten().all(u8::is_ascii_hexdigit);
    let is_mac = is_hex && parts().count() >= 6 && parts().all(|part| part.len() == 2);
    // "3-bed" is too short for a hex id.
    let is_shaped = is_hex && word.len() > 8 || word.iter().any(|byte| b"/:".contains(byte));
    is_dotted
        || is_mac
        || word.iter().any(|byte| b"_=".contains(byte))
        || is_shaped && word.iter().any(u8::is_ascii_digit)
}

/// A value as plural rules read it, if it is a number: `1,234.50` and `1 234,50` are `1234.50`, and `1,5` is `1.5`.
pub fn as_number(value: &str) -> Option<String> {
    let digits = value.strip_prefix(['-', '+']).unwrap_or(value);
    let is_spaced = digits.contains(GROUP_SPACES);
    let plain = digits.chars().filter(|letter| !GROUP_SPACES.contains(letter)).map(|letter| match letter {
        ',' if is_spaced => Some('.'),
        '.' | '．' | '٫' => Some('.'),
        ',' | '٬' => Some(','),
        _ => as_digit(letter),
    });
    let digits = &*plain.collect::<Option<String>>()?;
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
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
mod tests;
