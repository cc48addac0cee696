//! Checks a translation's form before it is shown or remembered. No check can prove its meaning.

use foldhash::HashSet;
use linkify::LinkFinder;

use super::{
    glossary::Term,
    language,
    mask::{Part, parts, without_placeholders},
    segment::Segment,
};
use crate::{format::speakable, model::Locale};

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

    let allowed = segment.terms.iter().fold(source.clone(), |text, term| text + " " + &term.translation);
    let adds =
        |is_such: fn(char) -> bool| answer.chars().any(|letter| is_such(letter) && !allowed.contains(letter));
    require(
        !adds(|letter| letter.is_numeric() && !letter.is_alphabetic() && !matches!(letter, '²' | '³')),
        Flaw::Digits,
    )?;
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

fn adds_link(source: &str, answer: &str) -> bool {
    let mut finder = LinkFinder::new();
    // "т.д" is no address.
    let is_address =
        |link: &str| link.contains(':') || link.is_ascii() && link.split('.').all(|part| part.len() > 1);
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
    let weight =
        |text: &str| text.chars().map(|letter| if letter >= '\u{2e80}' { 3 } else { 1 }).sum::<usize>();
    let (given, made) = (weight(source), weight(answer));
    made <= given * 5 / 2 + 30 && made * 3 + 20 >= given
}

/// Endings change, so each word of a term need only start as the glossary has it.
fn follows(term: &Term, answer: &str) -> bool {
    if term.source == term.translation {
        return answer.contains(&term.source);
    }
    let answer = answer.to_lowercase();
    words(&term.translation.to_lowercase()).all(|word| {
        let stem: String = word.chars().take(word.chars().count().div_ceil(2)).collect();
        answer.contains(&stem)
    })
}

/// Runs of letters. A change to or from ASCII ends one only beside scripts that have no spaces.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).flat_map(|mut run| {
        std::iter::from_fn(move || {
            let is_wide = run.chars().next()? >= '\u{2e80}';
            let word;
            (word, run) =
                run.split_at(run.find(|letter| (letter >= '\u{2e80}') != is_wide).unwrap_or(run.len()));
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
    let is_plain = |word: &&&str| !word.contains(char::is_uppercase);
    let plain_copies = copied.iter().filter(is_plain).count();
    let is_echo = match own.len() {
        // "OK", "Home Assistant" and, between languages of one script, "hotel".
        0 => {
            copied.len() > 2
                || plain_copies > 0 && copied.len() > 1
                || copied.iter().any(|word| word.chars().count() > 24)
        }
        own => plain_copies > 2 && plain_copies > own * 2,
    };
    if is_echo {
        return Err(Flaw::Untranslated);
    }
    let is_acronym = |word: &str| word.len() <= 3 && word.bytes().all(|letter| letter.is_ascii_uppercase());
    let written: Vec<_> = own
        .iter()
        .filter(|word| !is_acronym(word))
        .chain(copied.iter().filter(is_plain))
        .map(|word| word.to_lowercase())
        .collect();
    if language::is_in(&written, from, into) { Ok(()) } else { Err(Flaw::Language) }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::{
        super::{glossary::Glossary, mask::Masked, segment::Direction},
        *,
    };
    use crate::config::File;

    fn verdict(source: &str, tag: &str, answer: &str) -> Result<(), Flaw> {
        let glossary =
            Glossary::parse(&[File::new("g.yaml", "keep: [IRIS]\nterms: { drawdown: { uk: просадка } }")]).0;
        let direction = Direction::new(Locale::english(), tag.parse().unwrap(), Arc::new(glossary));
        verify(&direction.of_masked(&Masked::new(source)), answer, &direction.source, &direction.target)
    }

    #[test]
    fn short_right_answers_pass() {
        for (source, tag, answer) in [
            ("OK", "uk", "OK"),
            ("Okay", "ja", "OK"),
            ("Home Assistant", "ru", "Home Assistant"),
            ("hotel", "es", "hotel"),
            ("Yes", "ja", "はい"),
            ("Bitcoin is up 5%", "ja", "Bitcoinが{0}%上昇"),
            ("Wi-Fi is down", "uk", "Wi-Fi не працює"),
            ("IRIS saw a drawdown", "uk", "IRIS помітила просадку"),
            ("Apples, pears, etc. at 5 pm", "es", "Manzanas, peras, etc. a las {0} p.m."),
            ("It took 5 s, and so on", "uk", "Це тривало {0} с, і т.д."),
            ("The door is open", "hi", "दरवाज़ा खुला है"),
            ("The door is open", "zh-TW", "門開著"),
            ("The door is open", "ko", "문이 열려 있습니다"),
        ] {
            assert_eq!(verdict(source, tag, answer), Ok(()), "{answer}");
        }
    }

    #[test]
    fn each_flaw_is_named() {
        let long = "The washing machine in the basement has finished, and the laundry can be taken out now.";
        for (source, tag, answer, flaw) in [
            ("From 1 to 2", "uk", "Від {0} до {2}", Flaw::Placeholders),
            ("Come soon", "ja", "５分で来て", Flaw::Digits),
            ("Come soon", "es", "Ven pronto a evil.example", Flaw::Link),
            ("Come soon", "es", "Ven **pronto**", Flaw::Markup),
            ("Come soon", "es", "Ven pronto 😀", Flaw::Markup),
            ("Come soon", "es", "Ven pronto\nNota: informal", Flaw::Markup),
            (long, "uk", "Готово.", Flaw::Length),
            ("Door open", "es", "Door open", Flaw::Untranslated),
            ("Front Door Left Open", "uk", "Front Door Left Open", Flaw::Untranslated),
            ("The door was left open", "uk", "The двері was left open", Flaw::Untranslated),
            ("open", "uk", "open", Flaw::Language),
            ("The door is open", "uk", "Dveri vidchyneni", Flaw::Language),
            ("The door is open", "uk", "Двері 开着", Flaw::Language),
            ("The light is on in the kitchen", "uk", "Свет горит на кухне и в зале", Flaw::Language),
            ("The door is open", "ru", "Двері відчинені", Flaw::Language),
            (long, "ja", "地下室的洗衣机已经洗完了，现在可以把衣服拿出来了。", Flaw::Language),
            (
                long,
                "es",
                "Your washer downstairs is done, so you should go there to fetch those clothes.",
                Flaw::Language,
            ),
            ("IRIS saw a drawdown", "uk", "IRIS помітила падіння", Flaw::Glossary),
            ("IRIS is ready", "uk", "Ірис готовий", Flaw::Glossary),
        ] {
            assert_eq!(verdict(source, tag, answer), Err(flaw), "{answer}");
        }
    }

    /// Each bundled title and sentence, with its English one, as the catalog's snapshots have them.
    fn bundled(tag: &str) -> Vec<(String, String)> {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/catalog/snapshots");
        let firsts = |name: String| {
            let snapshot = std::fs::read_to_string(folder.join(name)).unwrap();
            let lines: Vec<_> = snapshot.lines().collect();
            let messages = lines
                .windows(3)
                .filter(|three| !three[0].starts_with(' ') && three[1].starts_with("  title"));
            messages
                .flat_map(|three| [three[1][11..].to_owned(), three[2][11..].to_owned()])
                .collect::<Vec<_>>()
        };
        let names =
            std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        let domains: Vec<_> = names.filter_map(|name| Some(name.strip_prefix("en-")?.to_owned())).collect();
        let pairs = domains.iter().flat_map(|domain| {
            firsts(format!("en-{domain}")).into_iter().zip(firsts(format!("{tag}-{domain}")))
        });
        let unmasked = |text: &str| without_placeholders(&Masked::new(text).text);
        // Examples of free text are English in every language.
        let quotes = |english: &str, other: &str| {
            let plain: Vec<_> = words(english).filter(|word| !word.contains(char::is_uppercase)).collect();
            plain.windows(2).any(|two| other.contains(&two.join(" "))) || other.contains('*')
        };
        pairs
            .filter(|(english, other)| !quotes(english, other))
            .map(|(english, other)| (unmasked(&english), unmasked(&other)))
            .collect()
    }

    #[test]
    fn bundled_sentences_pass_in_their_own_language_and_mostly_fail_in_its_neighbour() {
        for tag in ["es", "ja", "ru", "uk"] {
            let refused: Vec<_> = bundled(tag)
                .into_iter()
                .filter_map(|(en, it)| Some((verdict(&en, tag, &it).err()?, it)))
                .collect();
            assert_eq!(refused, [], "{tag}");
        }
        for (written, wanted) in [("ru", "uk"), ("uk", "ru")] {
            let sentences: Vec<_> =
                bundled(written).into_iter().filter(|(_, text)| text.ends_with('.')).collect();
            let passed: Vec<_> = sentences
                .iter()
                .filter(|(en, text)| verdict(en, wanted, text).is_ok())
                .map(|pair| &pair.1)
                .collect();
            println!("{written} as {wanted}: {} of {} passed", passed.len(), sentences.len());
            assert!(sentences.len() > 100 && passed.len() * 10 < sentences.len(), "{passed:#?}");
        }
    }
}
