//! Plural categories of numbers as they are written, apart from any reader.

use fixed_decimal::Decimal;
use icu_plurals::{PluralCategory, PluralRules};

use super::tags;
use crate::model::Locale;

/// 21 comes before 1, so that a form for both is not taken for "a single one".
const SAMPLES: [&str; 11] = ["21", "1", "5", "2", "3", "0", "11", "100", "1.5", "1000000", "6"];

pub struct Plurals(Option<PluralRules>);

impl Plurals {
    pub fn new(locale: &Locale) -> Self {
        Self(PluralRules::try_new_cardinal((&tags::identifier(locale)).into()).ok())
    }

    /// `1.0` is not `1`. Nothing for what is not a plain decimal.
    pub fn category(&self, digits: &str) -> Option<PluralCategory> {
        let number = Decimal::try_from_str(digits).ok()?;
        Some(self.0.as_ref().map_or(PluralCategory::Other, |rules| rules.category_for(&number)))
    }

    /// A number in this category.
    pub fn sample(&self, category: PluralCategory) -> Option<&'static str> {
        SAMPLES.into_iter().find(|sample| self.category(sample) == Some(category))
    }

    /// A number in each of the language's categories.
    pub fn samples(&self) -> impl Iterator<Item = &'static str> {
        PluralCategory::all().filter_map(|category| self.sample(category))
    }

    pub fn name(category: PluralCategory) -> &'static str {
        match category {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        }
    }
}
