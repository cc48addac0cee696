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
    /// Indexed on first use, since most readers never need them.
    rows: OnceLock<HashMap<&'static str, Row>>,
}

struct Row {
    cells: &'static str,
    forms: OnceLock<Vec<Form>>,
}

/// A cell such as `genitive-one={0} хвилини`.
struct Form {
    /// A case, `short` or nothing; or a sign's name.
    kind: &'static str,
    category: Option<PluralCategory>,
    pattern: &'static str,
}

impl Form {
    fn parse(cell: &'static str) -> Option<Self> {
        let (name, pattern) = cell.split_once('=')?;
        let (kind, count) = name.split_once('-').unwrap_or(("", name));
        let category = PluralCategory::get_for_cldr_string(count);
        Some(Self { kind: if category.is_some() { kind } else { name }, category, pattern })
    }
}

impl Words {
    pub fn new(lineage: &Lineage) -> Self {
        let read = |tag| match Files::get(&format!("{tag}.tsv"))?.data {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).ok(),
            Cow::Owned(_) => None,
        };
        Self { files: lineage.chain.iter().rev().filter_map(read).collect(), rows: OnceLock::new() }
    }

    fn forms(&self, name: &str) -> &[Form] {
        let index = || {
            let rows = self.files.iter().flat_map(|file| file.lines()).filter_map(|row| row.split_once('\t'));
            rows.map(|(name, cells)| (name, Row { cells, forms: OnceLock::new() })).collect()
        };
        let row = self.rows.get_or_init(index).get(name);
        row.map_or(&[], |row| {
            row.forms.get_or_init(|| row.cells.split('\t').filter_map(Form::parse).collect())
        })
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
        let forms = self.forms(unit);
        let find =
            |(kind, category)| forms.iter().find(|form| form.category == Some(category) && form.kind == kind);
        [(wanted, category), (plain, category), (plain, PluralCategory::Other)]
            .into_iter()
            .find_map(find)
            .map(|form| form.pattern)
    }

    fn sign(&self, name: &str) -> Option<&'static str> {
        self.forms("signs").iter().find(|form| form.kind == name).map(|form| form.pattern)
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
    // Some languages' forms for one and two hold no number.
    pattern.split_once('{').map_or_else(
        || pattern.into(),
        |(before, rest)| [before, number, rest.trim_start_matches("0}")].concat(),
    )
}
