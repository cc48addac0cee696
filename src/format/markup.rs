//! Takes Markdown and HTML out of a text, and leaves what only looks like them.

use foldhash::HashSet;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// Other words in angle brackets, such as `<unknown>`, are somebody's text unless they are closed.
const INLINE_TAGS: &str =
    "a abbr b big code del em font i img ins kbd mark s small span speak strike strong sub sup tt u";
const BLOCK_TAGS: &str =
    "blockquote body br center div h1 h2 h3 h4 h5 h6 hr html li ol p pre table tbody td th thead tr ul";
/// Signs, and the noncharacters that hide them from Markdown. A backslash would not work inside code.
const SHIELDS: [(char, char); 6] = [
    ('<', '\u{fdd0}'),
    ('>', '\u{fdd1}'),
    ('*', '\u{fdd2}'),
    ('~', '\u{fdd3}'),
    ('-', '\u{fdd4}'),
    ('+', '\u{fdd5}'),
];

pub fn without_markup(text: &str) -> String {
    // Markdown decodes the entities of what was HTML, and those may spell more tags.
    without_tags(&without_markdown(&without_tags(text)))
}

/// Whether the character at `at` belongs to the numbers around it: "2*3", "20 ~ 25", "~5".
pub fn is_arithmetic(line: &str, at: usize) -> bool {
    let (before, rest) = line.split_at(at);
    let Some(after) = rest.strip_prefix(['*', '~']) else { return false };
    let is_between =
        |before: &str, after: &str| before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    is_between(before, after)
        || before.strip_suffix(' ').zip(after.strip_prefix(' ')).is_some_and(|(a, b)| is_between(a, b))
        || rest.starts_with('~') && !before.ends_with('~') && after.starts_with(char::is_numeric)
}

fn shielded(text: &str) -> String {
    // Indented lines would be code, in which entities are not decoded.
    let lines = || text.lines().map(str::trim_start);
    let is_list = lines().filter(|line| line.starts_with("- ") || line.starts_with("+ ")).count() > 1;
    let mut safe = String::with_capacity(text.len() + 1);
    for line in lines() {
        let leads_number =
            |between: &[char]| line[1..].trim_start_matches(between).starts_with(char::is_numeric);
        for (at, letter) in line.char_indices() {
            let is_sign = match letter {
                '<' => true,
                '>' => at == 0 && leads_number(&[' ', '=', '-', '−', '+', '$', '€', '£']),
                '-' | '+' => at == 0 && !is_list && leads_number(&[' ']),
                _ => is_arithmetic(line, at),
            };
            let shield = SHIELDS.iter().find(|(sign, _)| is_sign && *sign == letter);
            safe.push(shield.map_or(letter, |(_, shield)| *shield));
        }
        safe.push('\n');
    }
    // Markdown would take all of "[Hall]: open" for a link's definition, and drop it.
    safe.replace("]:", "]\\:")
}

fn without_markdown(text: &str) -> String {
    let (mut plain, text) = (String::with_capacity(text.len()), shielded(text));
    let options = Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    for (event, span) in Parser::new_ext(&text, options).into_offset_iter() {
        match event {
            Event::Text(part) | Event::Code(part) => plain.push_str(&part),
            // After a fence comes the name of a programming language, or else somebody's words.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words)))
                if !words.bytes().all(|b| b.is_ascii_lowercase()) =>
            {
                plain.extend([&words, "\n"]);
            }
            // What Markdown takes for an item's number may be a date, as in "6. Januar".
            Event::Start(Tag::Item) => {
                let marker = text.get(span).and_then(|item| item.split_whitespace().next());
                let number = marker.filter(|marker| marker.starts_with(char::is_numeric));
                plain.extend(["\n", number.unwrap_or_default(), " "]);
            }
            Event::SoftBreak | Event::HardBreak | Event::Rule => plain.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock) => plain.push('\n'),
            _ => {}
        }
    }
    let bare =
        |letter| SHIELDS.iter().find(|(_, shield)| *shield == letter).map_or(letter, |(sign, _)| *sign);
    plain.chars().map(bare).collect()
}

/// The name in lower case, if `inside` is a name alone or with name=value attributes.
fn tag_name(inside: &str) -> Option<String> {
    let inside = inside.trim_matches('/').trim_end();
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_:".contains(letter))
    };
    let has_values = attributes.contains("=\"")
        || attributes.split_once('=').is_some_and(|(first, _)| is_name(first.trim_start()));
    (is_name(name) && (attributes.is_empty() || has_values)).then(|| name.to_ascii_lowercase())
}

fn without_tags(text: &str) -> String {
    let closed: HashSet<_> =
        text.split("</").skip(1).filter_map(|part| tag_name(part.split_once('>')?.0)).collect();
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    while let Some(part) = parts.next() {
        let Some((inside, rest)) = part.split_once('>') else {
            plain.extend(["<", part]);
            continue;
        };
        let is_among = |tags: &str, name: &str| tags.split(' ').any(|known| known == name);
        match tag_name(inside) {
            _ if inside.starts_with("!--") => plain.push_str(rest),
            Some(name) if is_among(INLINE_TAGS, &name) => plain.push_str(rest),
            Some(name) if is_among(BLOCK_TAGS, &name) => plain.extend(["\n", rest]),
            Some(name)
                if is_among("script style", &name) && closed.contains(&name) && !inside.starts_with('/') =>
            {
                let after_end = parts.find_map(|part| {
                    let (inside, rest) = part.strip_prefix('/')?.split_once('>')?;
                    (tag_name(inside)? == name).then_some(rest)
                });
                plain.extend([" ", after_end.unwrap_or(rest)]);
            }
            Some(name) if closed.contains(&name) || inside.contains(['=', '/']) => plain.extend([" ", rest]),
            _ if are_brackets(&plain, inside, rest) => plain.extend([" ", inside, " ", rest]),
            _ => plain.extend(["<", part]),
        }
    }
    plain
}

/// As in "Level <a few> cm", and unlike the comparisons of "a<b and c>d".
fn are_brackets(before: &str, inside: &str, after: &str) -> bool {
    let stands_apart = !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
    inside.starts_with(char::is_alphabetic) && (stands_apart || !inside.contains(' '))
}
