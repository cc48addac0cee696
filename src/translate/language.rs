//! Whether a text is in the language that was asked for. Short texts say little, so only evidence refuses one.

use std::sync::LazyLock;

use foldhash::HashMap;
use whatlang::{Detector, Lang};

use crate::{
    format::{Lineage, Script},
    model::Locale,
};

/// Statistics tell close languages apart only in long texts, so these are told by what one of them never writes:
/// letters, whole words, and endings.
const FOREIGN: [(&str, &str, &str, &str); 2] = [
    (
        "uk",
        "ыэъё",
        "и или что как с со из к ко от нет его ее их она они оно мы уж еще если когда только сейчас сегодня очень почти больше \
         слишком после время дверь окно минут минуты минуту часов",
        "ии ие ия ию ией иях иям иями ое ется ится ются ятся ает яет еет ует ают яют ский ская ские ского ность ности ностью",
    ),
    (
        "ru",
        "іїєґ",
        "що це як або був була було вже дуже з хвилин хвилини годин",
        "ння ття ський ська ують ають",
    ),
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
    let Some((_, letters, whole, endings)) =
        FOREIGN.iter().find(|(language, ..)| *language == target.language())
    else {
        return false;
    };
    words.iter().any(|word| {
        word.contains(|letter| letters.contains(letter))
            || whole.split(' ').any(|foreign| foreign == word && (words.len() > 2 || word.len() > 2))
            || endings.split(' ').any(|ending| word.len() > ending.len() + 4 && word.ends_with(ending))
    })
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
