//! The words that ICU4X lacks: units with their cases, and spoken signs. `tools/cldr` generates them.

use std::{borrow::Cow, sync::OnceLock};

use foldhash::HashMap;
use rust_embed::Embed;

use super::{Case, Lineage, Medium, PluralCategory};

#[derive(Embed)]
#[folder = "data/cldr"]
struct Files;

pub(super) struct Words {
    /// The most general first.
    files: Vec<&'static str>,
    /// Each row's `form=pattern` cells. Indexed on first use, since most readers never need them.
    rows: OnceLock<HashMap<&'static str, &'static str>>,
}

impl Words {
    pub fn new(lineage: &Lineage) -> Self {
        let read = |tag| match Files::get(&format!("{tag}.tsv"))?.data {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).ok(),
            Cow::Owned(_) => None,
        };
        Self { files: lineage.chain.iter().rev().filter_map(read).collect(), rows: OnceLock::new() }
    }

    fn cells(&self, row: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
        let index = || {
            self.files.iter().flat_map(|file| file.lines()).filter_map(|row| row.split_once('\t')).collect()
        };
        let cells = self.rows.get_or_init(index).get(row).copied().unwrap_or_default();
        cells.split('\t').filter_map(|cell| cell.split_once('='))
    }

    /// The pattern with `{0}` for the number: a symbol in text, and inflected words in speech.
    pub fn unit(
        &self,
        unit: &str,
        category: PluralCategory,
        case: Case,
        medium: Medium,
    ) -> Option<&'static str> {
        let (wanted, plain) =
            if medium == Medium::Text { ("short", "short") } else { (case.unwrap_or(""), "") };
        let rank = |form: &str| {
            let (kind, count) = form.split_once('-').unwrap_or(("", form));
            let agrees = PluralCategory::get_for_cldr_string(count) == Some(category);
            match (agrees, kind == wanted, kind == plain) {
                (true, true, _) => Some(0),
                (true, _, true) => Some(1),
                (_, _, true) if count == "other" => Some(2),
                _ => None,
            }
        };
        let ranked = self.cells(unit).filter_map(|(form, pattern)| Some((rank(form)?, pattern)));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, pattern)| pattern)
    }

    fn sign(&self, name: &str) -> Option<&'static str> {
        self.cells("signs").find_map(|(sign, pattern)| (sign == name).then_some(pattern))
    }

    pub fn minus(&self, number: &str) -> String {
        fill(self.sign("minus").unwrap_or("-{0}"), number)
    }

    /// Puts a word for the decimal sign of a number that has no other separator.
    pub fn decimal_sign(&self, number: String) -> String {
        let Some((at, sign)) = number.char_indices().find(|(_, sign)| matches!(sign, '.' | ',' | '\u{66b}'))
        else {
            return number;
        };
        let rest = &number[at + sign.len_utf8()..];
        let (fraction, after) = rest.split_at(rest.find(|c: char| !c.is_numeric()).unwrap_or(rest.len()));
        let Some(pattern) =
            self.sign(if sign == ',' { "comma" } else { "point" }).filter(|_| !fraction.is_empty())
        else {
            return number;
        };
        // A voice would drop the zero of "05", and make hundreds of "125". Chinese, Japanese and
        // Korean never say a fraction as a number.
        let by_digit = fraction.starts_with('0')
            || fraction.chars().count() > 2
            || pattern.starts_with(['点', '點', '점']);
        let gap = if by_digit { " " } else { "" };
        let fraction = fraction.chars().map(String::from).collect::<Vec<_>>().join(gap);
        [&number[..at], &fill(pattern, &fraction), after].concat()
    }
}

pub(super) fn fill(pattern: &str, number: &str) -> String {
    pattern.replacen("{0}", number, 1)
}
