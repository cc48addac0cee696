//! Whether a text is in the language that was asked for. Short texts say little, so only evidence refuses one.

use std::sync::LazyLock;

use foldhash::HashMap;
use whatlang::{Detector, Lang};

use crate::{
    format::{Lineage, Script},
    model::Locale,
};

/// What a language never writes, though its neighbour does. Statistics tell the two apart only in long texts.
struct Foreign {
    language: &'static str,
    letters: &'static str,
    words: &'static str,
    endings: &'static str,
}

const FOREIGN: [Foreign; 2] = [
    Foreign {
        language: "uk",
        letters: "ыэъё",
        words: "и или что как с со из к ко от нет его ее их она они оно еще если когда только сейчас сегодня очень \
            почти больше слишком после время дверь окно минут минуту часов",
        endings: "ии ие ия ию ией иях иям иями ое ая ется ится ются ятся ает яет еет ует ают яют ский ская ские \
            ского ность ности ностью",
    },
    Foreign {
        language: "ru",
        letters: "іїєґ",
        words: "що це як або був була було вже дуже з хвилин хвилини годин",
        endings: "ння ття ський ська ують ають",
    },
];

static BY_CODE: LazyLock<HashMap<String, Lang>> = LazyLock::new(|| {
    Lang::all()
        .iter()
        .filter_map(|lang| Some((Locale::parse(lang.code())?.language().into(), *lang)))
        .collect()
});

/// "Ukrainian (uk)": a small model does not know every tag.
pub fn describe(locale: &Locale) -> String {
    match BY_CODE.get(locale.language()) {
        Some(lang) if locale.language() != "zh" => format!("{} ({locale})", lang.eng_name()),
        _ => format!("the language with the BCP 47 tag {locale}"),
    }
}

/// `words` are the translator's own, in lower case: not the names that were copied from the source.
pub fn is_in(words: &[String], source: &Locale, target: &Locale) -> bool {
    let script = Script::of(&Lineage::of(target));
    let letters = || words.iter().flat_map(|word| word.chars());
    let (all, native) = (letters().count(), letters().filter(|letter| script.has(*letter)).count());
    // A Latin letter may be a unit's or a name's. One of a third script is a slip.
    let is_stray = |letter: char| !script.has(letter) && !Script::LATIN.has(letter);
    if native * 2 < all || letters().any(is_stray) {
        return false;
    }
    if target.language() == "ja" {
        return all < 16 || letters().any(|letter| ('\u{3040}'..='\u{30ff}').contains(&letter));
    }
    !has_foreign_marks(words, target) && !is_surely_another(&words.join(" "), source, target)
}

fn has_foreign_marks(words: &[String], target: &Locale) -> bool {
    let Some(foreign) = FOREIGN.iter().find(|foreign| foreign.language == target.language()) else {
        return false;
    };
    let uses = |letters: &str| words.iter().any(|word| word.contains(|letter| letters.contains(letter)));
    let is_foreign = |word: &&String| {
        // A lone letter among few words may be a unit.
        foreign.words.split(' ').any(|known| known == *word && (words.len() > 2 || word.chars().count() > 1))
            || foreign
                .endings
                .split(' ')
                .any(|ending| word.len() > ending.len() + 4 && word.ends_with(ending))
    };
    // What is foreign to the neighbour speaks for this language, and outweighs one word, which may be a name.
    let has_own_letters =
        FOREIGN.iter().any(|other| other.language != foreign.language && uses(other.letters));
    uses(foreign.letters) || words.iter().filter(is_foreign).count() > usize::from(has_own_letters)
}

/// Asks only whether the text is more like the source language, or English, than like the target.
fn is_surely_another(text: &str, source: &Locale, target: &Locale) -> bool {
    const FEWEST_LETTERS: usize = 20;
    let Some(wanted) = BY_CODE.get(target.language()).copied().filter(|_| text.len() >= FEWEST_LETTERS)
    else {
        return false;
    };
    let rivals = BY_CODE.get(source.language()).copied().into_iter().chain([Lang::Eng, wanted]);
    let found = Detector::with_allowlist(rivals.collect()).detect(text);
    found.is_some_and(|found| {
        found.lang() != wanted && found.is_reliable() && found.script().langs().contains(&wanted)
    })
}
