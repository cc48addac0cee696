//! What the checks know of English, which most sources are in: its ordinary words and its names for numbers.

use std::sync::LazyLock;

use foldhash::HashMap;

/// Whether other languages share each word. The file has those after a blank line.
static WORDS: LazyLock<HashMap<&str, bool>> = LazyLock::new(|| {
    let mut is_shared = false;
    let mut words = HashMap::default();
    for line in include_str!("../../data/english.txt").lines().filter(|line| !line.starts_with('#')) {
        is_shared |= line.is_empty();
        words.extend(line.split_whitespace().map(|word| (word, is_shared)));
    }
    words
});

/// In any letter case, and with a regular ending.
pub fn is_ordinary(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_listed = |stem: &str| WORDS.contains_key(stem);
    // "opened", "closing", "denied" and "stopped".
    let is_stem = |stem: &str| {
        is_listed(stem)
            || is_listed(&format!("{stem}e"))
            || stem.strip_suffix('i').is_some_and(|stem| is_listed(&format!("{stem}y")))
            || matches!(stem.as_bytes(), [.., a, b] if a == b && a.is_ascii() && is_listed(&stem[..stem.len() - 1]))
    };
    let stems = ["s", "es", "ed", "er", "ers", "ing", "ings"].iter().filter_map(|end| word.strip_suffix(end));
    is_listed(&word) || stems.filter(|stem| stem.len() > 2).any(is_stem)
}

/// Whether German or Spanish, say, may write the word just so.
pub fn is_shared(word: &str) -> bool {
    WORDS.get(word.to_lowercase().as_str()) == Some(&true)
}

/// From one upwards.
const COUNTS: [&str; 3] = [
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen \
        eighteen nineteen",
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "once twice",
];
const MONTHS: &str = "January February March April May June July August September October November December";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// The numbers that the words name, such as 3 for "three", "third" or "March".
pub fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Vec<u32> {
    let (mut numbers, mut tens) = (Vec::new(), None);
    for word in words {
        let lowercase = word.to_lowercase();
        let place =
            |names: &str| (1..).zip(names.split(' ')).find(|(_, name)| *name == lowercase).map(|at| at.0);
        let count = COUNTS.into_iter().find_map(place);
        let month = (1..).zip(MONTHS.split(' ')).find(|(_, name)| word.len() > 2 && name.starts_with(word));
        let other = match lowercase.as_str() {
            "zero" | "midnight" => Some(0),
            "a" | "an" | "single" => Some(1),
            "both" | "couple" | "pair" | "double" | "doubled" => Some(2),
            "triple" | "tripled" => Some(3),
            "dozen" | "noon" => Some(12),
            "half" => Some(30),
            "hundred" => Some(100),
            "thousand" => Some(1000),
            _ => None,
        };
        let compound = tens.zip(count).map(|(tens, count)| tens + count);
        tens = place(TENS).map(|place| place * 10 + 10);
        numbers.extend([count, month.map(|at| at.0), other, compound, tens].into_iter().flatten());
    }
    numbers
}
