//! Checks a translation's form before it is shown or remembered. No check can prove its meaning.

use foldhash::HashSet;
use linkify::LinkFinder;

use super::{
    english,
    glossary::Term,
    language,
    mask::{Part, as_digit, parts, without_placeholders},
    segment::Segment,
};
use crate::{
    format::{Lineage, Script, is_wide, speakable},
    model::Locale,
};

/// Why an answer was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    CutOff,
    Refused,
    Missing,
    Placeholders,
    Digits,
    Link,
    Markup,
    Length,
    Untranslated,
    Language,
    Glossary,
    /// Calls that held this string failed while others went through.
    Provider,
}

impl Flaw {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::CutOff => "cut_off",
            Self::Refused => "refused",
            Self::Missing => "missing",
            Self::Placeholders => "placeholders",
            Self::Digits => "digits",
            Self::Link => "link",
            Self::Markup => "markup",
            Self::Length => "length",
            Self::Untranslated => "untranslated",
            Self::Language => "language",
            Self::Glossary => "glossary",
            Self::Provider => "provider",
        }
    }
}

pub fn verify(segment: &Segment, translation: &str, from: &Locale, into: &Locale) -> Result<(), Flaw> {
    let [source, answer] = [&segment.original.text, translation].map(without_placeholders);
    let require = |holds: bool, flaw| if holds { Ok(()) } else { Err(flaw) };
    require(answer.contains(char::is_alphabetic), Flaw::Missing)?;
    require(has_each_placeholder_once(translation, segment.categories.len()), Flaw::Placeholders)?;
    require(!joins_numbers(segment, translation), Flaw::Placeholders)?;

    let allowed = segment.terms.iter().fold(source.clone(), |text, term| text + " " + &term.translation);
    let adds =
        |is_such: fn(char) -> bool| answer.chars().any(|letter| is_such(letter) && !allowed.contains(letter));
    require(!adds_number(&allowed, &answer, into), Flaw::Digits)?;
    require(!adds_link(&allowed, &answer), Flaw::Link)?;
    require(!adds(is_markup), Flaw::Markup)?;
    require(has_plausible_length(&source, &answer), Flaw::Length)?;
    require(segment.terms.iter().all(|term| follows(term, &answer)), Flaw::Glossary)?;
    check_words(&source, &answer, &segment.terms, from, into)
}

pub fn has_each_placeholder_once(translation: &str, count: usize) -> bool {
    let mut found = Vec::new();
    for part in parts(translation) {
        match part {
            Part::Placeholder(index) => found.push(index),
            Part::Text(text) if text.contains(['{', '}']) => return false,
            Part::Text(_) => {}
        }
    }
    found.sort_unstable();
    found.into_iter().eq(0..count)
}

/// "{0}{1}" and "3{0}" would be read as one number, and a wrong one.
fn joins_numbers(segment: &Segment, translation: &str) -> bool {
    let is_number = |at: usize| !segment.original.numbers[at].is_empty();
    let is_digit = |letter| as_digit(letter).is_some();
    parts(translation).zip(parts(translation).skip(1)).any(|pair| match pair {
        (Part::Placeholder(a), Part::Placeholder(b)) => {
            is_number(a) && is_number(b) && !segment.original.text.contains(&format!("{{{a}}}{{{b}}}"))
        }
        (Part::Text(text), Part::Placeholder(at)) => is_number(at) && text.ends_with(is_digit),
        (Part::Placeholder(at), Part::Text(text)) => is_number(at) && text.starts_with(is_digit),
        (Part::Text(_), Part::Text(_)) => false,
    })
}

fn adds_number(source: &str, answer: &str, into: &Locale) -> bool {
    // "m²" and "CO₂" are words.
    let is_digit = |letter: char| {
        letter.is_numeric() && !letter.is_alphabetic() && !matches!(letter, '²' | '³' | '₀'..='₉')
    };
    let mut added = answer
        .split(|letter| !is_digit(letter))
        .filter(|digits| digits.contains(|digit| !source.contains(digit)))
        .peekable();
    // These write "March", "two" and "third" with digits.
    let writes_digits = added.peek().is_some() && matches!(into.language(), "ja" | "zh" | "ko");
    let named = if writes_digits { english::numbers(words(source)) } else { Vec::new() };
    let value = |digits: &str| digits.chars().map(as_digit).collect::<Option<String>>()?.parse().ok();
    added.any(|digits| !value(digits).is_some_and(|value| named.contains(&value)))
}

fn adds_link(source: &str, answer: &str) -> bool {
    let mut finder = LinkFinder::new();
    // "т.д", "p.ej" and "EE.UU" are no addresses.
    let is_short = |part: &str| part.len() < 2 || matches!(part.as_bytes(), [a @ b'A'..=b'Z', b] if a == b);
    let is_address = |link: &str| link.contains(':') || link.is_ascii() && !link.split('.').any(is_short);
    finder
        .url_must_have_scheme(false)
        .links(answer)
        .any(|link| is_address(link.as_str()) && !source.contains(link.as_str()))
}

/// What a voice would drop is not language: markers, emoji and control characters.
fn is_markup(letter: char) -> bool {
    let is_mute = || !letter.is_alphanumeric() && !speakable(format!("a{letter}a")).contains(letter);
    matches!(letter, '<' | '>' | '[' | ']' | '#') || !matches!(letter, ' ' | '\t') && is_mute()
}

fn has_plausible_length(source: &str, answer: &str) -> bool {
    // A Chinese, Japanese or Korean sign says about as much as three letters.
    let weight = |text: &str| text.chars().map(|letter| if is_wide(letter) { 3 } else { 1 }).sum::<usize>();
    let (given, made) = (weight(source), weight(answer));
    made <= given * 5 / 2 + 30 && made * 3 + 20 >= given
}

/// Endings change, so each word of a term need only start as the glossary has it.
fn follows(term: &Term, answer: &str) -> bool {
    if term.source == term.translation {
        return answer.contains(&term.source);
    }
    // Ukrainian vowels alternate within a stem: "кіт", "кота".
    let fold = |text: &str| text.to_lowercase().replace(['о', 'е'], "і");
    let answer = fold(answer);
    words(&fold(&term.translation)).all(|word| {
        let stem: String = word.chars().take(word.chars().count().div_ceil(2)).collect();
        answer.contains(&stem)
    })
}

/// Runs of letters. A change to or from ASCII ends one only beside scripts that have no spaces.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).flat_map(|mut run| {
        std::iter::from_fn(move || {
            let starts_wide = is_wide(run.chars().next()?);
            let word;
            (word, run) =
                run.split_at(run.find(|letter| is_wide(letter) != starts_wide).unwrap_or(run.len()));
            Some(word)
        })
    })
}

/// Names may be copied, and so may a stray word. A sentence may not.
fn check_words(source: &str, answer: &str, terms: &[Term], from: &Locale, into: &Locale) -> Result<(), Flaw> {
    let kept: HashSet<_> = terms.iter().flat_map(|term| words(&term.translation)).collect();
    let given: HashSet<_> = words(source).map(str::to_lowercase).collect();
    let (copied, own): (Vec<_>, Vec<_>) = words(answer)
        .filter(|word| !kept.contains(word))
        .partition(|word| given.contains(&word.to_lowercase()));
    let is_english = from.language() == "en";
    let is_ordinary = |word: &str| is_english && english::is_ordinary(word);
    let (capitalised, lowercase): (Vec<&str>, Vec<&str>) =
        copied.iter().partition(|word| word.contains(char::is_uppercase));
    // A name may have an ordinary word for each rare one, as "Home Assistant" has. "Smoke Detected" is no name.
    let ordinary = capitalised.iter().filter(|word| is_ordinary(word)).count();
    let rare = capitalised.iter().filter(|word| word.len() > 1).count() - ordinary;
    let plain_copies = lowercase.len() + if ordinary > rare { ordinary } else { 0 };

    let is_echo = if own.is_empty() {
        let is_latin = is_english && Script::of(&Lineage::of(into)).has('a');
        let is_unit = |word: &str| word.len() <= 3 && !is_ordinary(word);
        let is_shared = is_latin
            && copied.len() <= 3
            && copied.iter().all(|word| english::is_shared(word) || is_unit(word));
        // Only in English can a third capitalised word be told from a title's.
        let is_name = plain_copies == 0 && copied.len() <= 2 + usize::from(is_english);
        // "sauna", if the script allows it.
        let is_loan = matches!(copied[..], [word] if !is_ordinary(word));
        !(is_shared || is_name || is_loan) || copied.iter().any(|word| word.chars().count() > 24)
    } else {
        plain_copies > 2 && plain_copies > own.len() * 2
    };
    if is_echo {
        return Err(Flaw::Untranslated);
    }
    let is_acronym = |word: &str| word.len() <= 3 && word.bytes().all(|letter| letter.is_ascii_uppercase());
    // Such as "prometheus", which would outweigh the few words beside it.
    let is_program =
        |word: &str| !own.is_empty() && lowercase.len() <= 2 && word.is_ascii() && !is_ordinary(word);
    let written: Vec<_> = own
        .iter()
        .filter(|word| !is_acronym(word))
        .chain(lowercase.iter().filter(|word| !is_program(word)))
        .map(|word| word.to_lowercase())
        .collect();
    if language::is_in(&written, from, into) { Ok(()) } else { Err(Flaw::Language) }
}

#[cfg(test)]
mod tests;
