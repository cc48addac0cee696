//! A string that may be translated, in pieces that each fit a call.

use std::ops::Range;

use super::mask::{Masked, code_blocks};

/// Nearly every string is shorter, and so is one piece.
const PIECE_BYTES: usize = 3000;

#[derive(Debug)]
pub struct Prose {
    source: String,
    /// What lies between them, white space or values alone, is kept as it is.
    pub(super) pieces: Vec<(Range<usize>, Masked)>,
}

impl Prose {
    /// Nothing for an id, code, address, time or number, which no policy can have translated.
    pub fn new(source: String) -> Option<Self> {
        if is_code(source.trim()) {
            return None;
        }
        let (mut pieces, mut at) = (Vec::new(), 0);
        let blocks: Vec<_> = code_blocks(&source).collect();
        while at < source.len() {
            at = source.len() - source[at..].trim_start().len();
            let end = at + piece_length(&source[at..]);
            // A block of code is one value, however long.
            let cut = blocks.get(blocks.partition_point(|block| block.end <= end));
            let end = cut.filter(|block| block.start < end).map_or(end, |block| block.end);
            let piece = source[at..end].trim_end();
            pieces.extend(
                Some((at..at + piece.len(), Masked::new(piece))).filter(|(_, masked)| masked.has_words()),
            );
            at = end;
        }
        (!pieces.is_empty()).then_some(Self { source, pieces })
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// The whole string, given a translation of each piece.
    pub(super) fn assemble<'a>(&self, translations: impl Iterator<Item = &'a str>) -> String {
        let (mut whole, mut copied_to) = (String::new(), 0);
        for ((span, masked), translation) in self.pieces.iter().zip(translations) {
            whole.extend([&self.source[copied_to..span.start], &masked.restore(translation)]);
            copied_to = span.end;
        }
        whole + &self.source[copied_to..]
    }
}

/// One ASCII word, shaped as `BUY`, `BTC/USD`, `bullTrend`, `front-door`, `@ann` or `urn:x` are.
fn is_code(text: &str) -> bool {
    let (word, has_lowercase) =
        (text.trim_end_matches(['.', '!', '?', ':', ',']), text.contains(char::is_lowercase));
    let is_camel =
        word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    let is_kebab = word.contains('-') && !word.contains(char::is_uppercase);
    let is_shaped = !has_lowercase && word == text
        || is_camel
        || is_kebab
        || word.contains(['/', '\\', ':', '@', '#', '=']);
    is_shaped && word.bytes().all(|byte| byte.is_ascii_graphic())
}

/// Up to the last line break that fits, else the last end of a sentence, else the last space.
fn piece_length(rest: &str) -> usize {
    if rest.len() <= PIECE_BYTES {
        return rest.len();
    }
    let window = &rest[..rest.floor_char_boundary(PIECE_BYTES)];
    let after =
        |mark: &&str| window.rfind(mark).map(|at| at + mark.len()).filter(|end| *end > PIECE_BYTES / 4);
    ["\n", ". ", "。", "! ", "? ", " "].iter().find_map(after).unwrap_or(window.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn machine_values_are_not_prose() {
        let values = "|  |42|-1.5e3|2027-01-04T10:00:00Z|https://example.com/a b_c|BUY|BTC/USD|bull_trend|bullTrend|front-door|\
            home.door.opened|123e4567-e89b-12d3-a456-426614174000|#ffeeaa|ann@example.com|%s: {0}|🎉";
        for value in values.split('|') {
            assert!(Prose::new(value.into()).is_none(), "{value}");
        }
        for prose in ["Warning", "open", "FIRE!", "DOOR OPEN", "Follow-up", "Пожежа", "ドア"] {
            assert!(Prose::new(prose.into()).is_some(), "{prose}");
        }
    }

    #[test]
    fn a_long_block_of_code_is_never_cut() {
        let prose =
            Prose::new(format!("Run this:\n```\n{}```\nThen wait.", "make all\n".repeat(900))).unwrap();
        let texts: Vec<_> = prose.pieces.iter().map(|(_, masked)| masked.text.as_str()).collect();
        assert_eq!(texts, ["Run this:\n{0}", "Then wait."]);
    }

    #[test]
    fn long_prose_is_cut_between_sentences_and_comes_back_whole() {
        let source = format!(" \n{}\n", "Ціна зросла на 5 відсотків. ".repeat(400));
        let prose = Prose::new(source.clone()).unwrap();
        assert!(prose.pieces.len() > 1);
        assert!(
            prose.pieces.iter().all(|(span, masked)| span.len() <= PIECE_BYTES && masked.text.ends_with('.'))
        );
        assert_eq!(prose.assemble(prose.pieces.iter().map(|(_, masked)| masked.text.as_str())), source);
    }
}
