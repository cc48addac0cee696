//! Makes a text fit for a voice: no markup, emoji or addresses, and every real letter kept.

use icu_properties::{
    CodePointSetData,
    props::{BidiControl, EmojiComponent, ExtendedPictographic},
};
use linkify::{LinkFinder, LinkKind};

use super::{
    is_wide,
    markup::{is_arithmetic, without_markup},
};

/// With no scheme, only these tell "github.com/foo" from "Node.js/Deno".
const TOP_DOMAINS: &str =
    "ai app be co com de dev edu es eu fr gg gl gov info io jp ly me net org ru tv ua uk us";

pub fn speakable(text: String) -> String {
    if is_plain(&text) {
        return text;
    }
    let text = without_addresses(&without_markup(&text));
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
    let has_www = || text.as_bytes().windows(4).any(|four| four.eq_ignore_ascii_case(b"www."));
    text.starts_with(char::is_alphanumeric) && !text.contains(is_suspect) && !has_www()
}

fn is_mute(letter: char) -> bool {
    match letter {
        '*' | '_' | '`' | '~' | '|' | '\\' | '\u{200b}' | '\u{feff}' | '•' => true,
        // The commonest letters, ahead of any table.
        'a'..='z' | ' ' | 'À'..='\u{52f}' | 'ぁ'..='ゖ' | '一'..='鿿' => false,
        // Emoji that Unicode counts as letters.
        'ℹ' | 'Ⓜ' | '\u{1f170}'..='\u{1f189}' => true,
        // Shapes, stars and ticks that are not emoji. The gap holds circled digits.
        '\u{2500}'..='\u{2775}' | '\u{2794}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' => true,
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

/// Without a scheme, "light.kitchen" looks like an address too.
fn is_address(link: &str) -> bool {
    let link = link.to_ascii_lowercase();
    let top_domain = link.split_once('/').and_then(|(host, _)| host.rsplit('.').next()?.split(':').next());
    link.contains("://")
        || link.starts_with("www.")
        || top_domain.is_some_and(|top| TOP_DOMAINS.split(' ').any(|known| known == top))
}

fn without_addresses(text: &str) -> String {
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false);
    let kept = finder.spans(text).map(|span| match span.as_str() {
        // Japanese and Chinese go on with no space after an address.
        link if span.kind().is_some() && is_address(link) => {
            link.find(is_wide).map_or(" ", |end| &link[end..])
        }
        prose => prose,
    });
    kept.collect()
}

/// The line without what is mute, and without the spaces and punctuation that this leaves stranded.
fn words_of(line: &str) -> String {
    let (mut words, mut gap) = (String::with_capacity(line.len()), false);
    let mut letters = line.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        let leads_digit = letters.peek().is_some_and(|(_, next)| next.is_ascii_digit());
        let is_stray_joiner = letter == '\u{200d}' && (gap || words.is_empty());
        let is_hashtag = letter == '#' && (gap || words.is_empty()) && !leads_digit;
        if CodePointSetData::new::<BidiControl>().contains(letter) {
            continue;
        }
        if letter == ' ' || is_mute(letter) && !is_arithmetic(line, at) || is_stray_joiner || is_hashtag {
            gap = true;
            continue;
        }
        let is_closing = matches!(letter, '.' | ',' | ':' | ';' | '!' | '?' | ')' | '。' | '、');
        let stands_alone = is_closing && !leads_digit;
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
            ("5. Mai\n9. Mai", "5. Mai. 9. Mai"),
            ("- 5 eggs\n- 2 pears", "5 eggs. 2 pears"),
            ("> Gate is *5* m off, ~~6~~", "Gate is 5 m off, 6"),
            ("Level <a few> cm", "Level a few cm"),
            ("<div>\n    Tom &amp; Ann &#8470;5\n</div>", "Tom & Ann №5"),
            ("<a href=\"https://example.com\">Gate</a> &lt;b&gt;open&lt;/b&gt;", "Gate open"),
            ("<think>Hm.</think>Open<break time=\"1s\"/>now", "Hm. Open now"),
            ("<style>p { top: 0 }</style>Open<SCRIPT>if (a<b) go()</SCRIPT> now", "Open now"),
            ("ℹ️ Ⓜ️ 🅰️ Done ✓ ★", "Done"),
            ("See github.com/foo/bar_baz?x=1 or <https://example.com>", "See or"),
            ("See WWW.X.COM", "See"),
        ] {
            assert_eq!(speakable(written.into()), spoken);
        }
    }

    #[test]
    fn what_only_looks_like_markup_is_kept() {
        for text in [
            "Pump draws <3W, check the fuse",
            "a < b and c > d",
            "if a<b and c>d then",
            "20~25 °C, 20 ~ 25, ~5 min",
            "2*3=6, 2*3*4, 2 * 3",
            "> 30 °C",
            ">30",
            ">= -5",
            "- 5 degrees outside",
            "Node.js/Deno at example.com",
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
