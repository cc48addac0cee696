//! Makes a text fit for a voice: no markup, emoji or addresses, and every real letter kept.

use icu_properties::{
    CodePointSetData,
    props::{BidiControl, EmojiComponent, ExtendedPictographic},
};
use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// Other words in angle brackets, such as `<unknown>`, are somebody's text.
const INLINE_TAGS: &str =
    "a abbr b big code del em font i img ins kbd mark s small span speak strike strong sub sup tt u";
const BLOCK_TAGS: &str =
    "blockquote body br center div h1 h2 h3 h4 h5 h6 hr html li ol p pre table tbody td th thead tr ul";

pub fn speakable(text: String) -> String {
    if is_plain(&text) {
        return text;
    }
    let text = without_addresses(&without_tags(&without_markdown(&text)));
    let mut spoken = String::with_capacity(text.len());
    for line in text.lines() {
        let words = words_of(line);
        if !words.contains(char::is_alphanumeric) {
            continue;
        }
        // A voice makes no pause at a line break.
        match spoken.chars().next_back() {
            Some(last) if last.is_alphanumeric() => spoken.push_str(". "),
            Some(_) => spoken.push(' '),
            None => {}
        }
        spoken.push_str(&words);
    }
    spoken
}

/// Nearly every sentence is, so it is told without being parsed.
fn is_plain(text: &str) -> bool {
    let is_suspect = |letter: char| matches!(letter, '[' | '<' | '>' | '&' | '#' | '/') || is_mute(letter);
    text.starts_with(char::is_alphanumeric) && !text.contains(is_suspect) && !text.contains("www.")
}

fn is_mute(letter: char) -> bool {
    match letter {
        '*' | '_' | '`' | '~' | '|' | '\\' | '\u{200b}' | '\u{feff}' | '•' => true,
        _ if letter.is_control() => true,
        // Persian and Indic words are spelled with the joiners.
        _ if letter.is_ascii() || letter.is_alphanumeric() || letter == '\u{200d}' => false,
        _ => {
            CodePointSetData::new::<ExtendedPictographic>().contains(letter)
                || CodePointSetData::new::<EmojiComponent>().contains(letter)
                || CodePointSetData::new::<BidiControl>().contains(letter)
                || ('\u{fe00}'..='\u{fe0f}').contains(&letter)
        }
    }
}

fn without_markdown(text: &str) -> String {
    let (mut plain, mut item_numbers) = (String::with_capacity(text.len()), Vec::new());
    // Markdown would take all of "[Hall]: open" for a link's definition, and drop it.
    let text = text.replace("]:", "]\\:");
    for event in Parser::new_ext(&text, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS) {
        match event {
            Event::Text(part) | Event::Code(part) | Event::Html(part) | Event::InlineHtml(part) => {
                plain.push_str(&part)
            }
            // After a fence comes the name of a programming language, or else somebody's words.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words)))
                if !words.bytes().all(|b| b.is_ascii_lowercase()) =>
            {
                plain.extend([&words, "\n"]);
            }
            Event::Start(Tag::List(first)) => item_numbers.push(first),
            Event::End(TagEnd::List(_)) => drop(item_numbers.pop()),
            // What Markdown takes for an item's number may be a date, as in "6. Januar".
            Event::Start(Tag::Item) => {
                plain.push('\n');
                if let Some(Some(number)) = item_numbers.last_mut() {
                    plain.push_str(&format!("{number}. "));
                    *number += 1;
                }
            }
            Event::SoftBreak | Event::HardBreak | Event::Rule => plain.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock) => plain.push('\n'),
            _ => {}
        }
    }
    plain
}

fn without_tags(text: &str) -> String {
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let Some((tag, rest)) = part.split_once('>') else {
            plain.extend(["<", part]);
            continue;
        };
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default();
        let is_among = |tags: &str| tags.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        match () {
            () if is_among(INLINE_TAGS) || tag.starts_with("!--") => plain.push_str(rest),
            () if is_among(BLOCK_TAGS) => plain.extend(["\n", rest]),
            () if name.starts_with(char::is_alphabetic) => plain.extend([" ", tag, " ", rest]),
            () => plain.extend(["<", part]),
        }
    }
    plain
}

fn without_addresses(text: &str) -> String {
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false);
    // Without a scheme, "light.kitchen" looks like an address too.
    let is_address = |link: &str| link.contains("://") || link.starts_with("www.");
    let kept = finder.spans(text).map(|span| match span.as_str() {
        // Japanese and Chinese go on with no space after an address.
        link if span.kind().is_some() && is_address(link) => {
            link.find(|c| c >= '\u{2e80}').map_or(" ", |end| &link[end..])
        }
        prose => prose,
    });
    kept.collect()
}

/// The line without what is mute, and without the spaces and punctuation that this leaves stranded.
fn words_of(line: &str) -> String {
    let (mut words, mut gap) = (String::with_capacity(line.len()), false);
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_stray_joiner = letter == '\u{200d}' && (gap || words.is_empty());
        let is_hashtag =
            letter == '#' && (gap || words.is_empty()) && !letters.peek().is_some_and(char::is_ascii_digit);
        if CodePointSetData::new::<BidiControl>().contains(letter) {
            continue;
        }
        if letter == ' ' || is_mute(letter) || is_stray_joiner || is_hashtag {
            gap = true;
            continue;
        }
        let is_closing = matches!(letter, '.' | ',' | ':' | ';' | '!' | '?' | ')' | '。' | '、');
        let stands_alone = is_closing && !letters.peek().is_some_and(char::is_ascii_digit);
        if gap && stands_alone && words.ends_with([':', ',', '.', '(']) {
            words.pop();
            if letter == ')' {
                words.truncate(words.trim_end().len());
                continue;
            }
        } else if gap && !stands_alone && !words.is_empty() {
            words.push(' ');
        }
        if !(words.is_empty() && stands_alone) {
            words.push(letter);
        }
        gap = false;
    }
    words
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn what_a_voice_would_stumble_on_is_dropped() {
        for (written, spoken) in [
            ("**Parcel** at the _gate_", "Parcel at the gate"),
            (
                "# Summary\n\n- `pump` is ~~on~~ off\n- see [the log](https://example.com/a_b)",
                "Summary. pump is on off. see the log",
            ),
            ("🧺 Прання завершено ✅", "Прання завершено"),
            ("👨‍👩‍👧 Home 🇺🇦👍🏽, room 1️⃣ ⚠️!", "Home, room 1!"),
            ("<b>Shed</b> is open<br>Tom &amp; Ann", "Shed is open. Tom & Ann"),
            ("back_door is open (https://example.com/x?y=1).", "back door is open."),
            ("Details: www.example.com/a.", "Details."),
            ("詳細はhttps://example.com/aをご覧ください", "詳細はをご覧ください"),
            ("\u{2068}סלון\u{2069} is cold #alert", "סלון is cold alert"),
            ("https://example.com 🎉", ""),
        ] {
            assert_eq!(speakable(written.into()), spoken);
        }
    }

    #[test]
    fn what_only_looks_like_markup_is_kept() {
        for text in [
            "Pump draws <3W, check the fuse",
            "a < b and c > d",
            "-5 degrees in room #2, 3 km/h, .5 left",
            "6. Januar: R&D/C#",
            "п’ять, м'яч, ґанок, ё, ñ, ¿qué?, 々ー・, №5/6, °, ½, ²",
            "light.kitchen at ann@example.com / Node.js",
            "می\u{200c}خواهم / क्\u{200d}ष",
        ] {
            assert_eq!(speakable(text.into()), text);
        }
        assert_eq!(speakable("State is <unknown>.".into()), "State is unknown.");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 3000, ..ProptestConfig::default() })]

        #[test]
        fn every_letter_survives_any_markers(text in r"[жїñ語 *_`~#<>\[\]!.:\n🎉\u{200d}-]{0,24}") {
            let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
            let spoken = speakable(text.clone());
            prop_assert_eq!(letters(&spoken), letters(&text), "{:?}", text);
            prop_assert!(!spoken.contains(['*', '_', '`', '🎉', '\n']), "{spoken:?}");
        }
    }
}
