//! `Intl.NumberFormat`'s options, and the rounding that they ask for.

use std::sync::Arc;

use fixed_decimal::{Decimal, Sign, SignDisplay, SignedRoundingMode, UnsignedRoundingMode};

use super::options::{Case, OptionError, Options, case, one_of, within};

const NAMES: &[&str] = &[
    "minimumIntegerDigits",
    "minimumFractionDigits",
    "maximumFractionDigits",
    "minimumSignificantDigits",
    "maximumSignificantDigits",
    "useGrouping",
    "signDisplay",
    "roundingMode",
    "notation",
    "compactDisplay",
    "type",
    "style",
    "currency",
    "currencyDisplay",
    "case",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Grouping {
    #[default]
    Auto,
    Never,
    Always,
    Min2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum CurrencyDisplay {
    #[default]
    Symbol,
    NarrowSymbol,
    Code,
    Name,
}

#[derive(Clone, Debug, Default)]
pub struct NumberOptions {
    pub(super) min_integer: Option<i16>,
    pub(super) min_fraction: Option<i16>,
    pub(super) max_fraction: Option<i16>,
    pub(super) min_significant: Option<i16>,
    pub(super) max_significant: Option<i16>,
    pub(super) grouping: Grouping,
    pub(super) sign: Option<SignDisplay>,
    pub(super) is_compact: bool,
    pub(super) is_long: bool,
    pub(super) is_ordinal: bool,
    pub(super) is_percent: bool,
    pub(super) case: Case,
    pub(super) currency_display: CurrencyDisplay,
    rounding: Option<SignedRoundingMode>,
    is_currency: bool,
    currency: Option<Arc<str>>,
}

impl NumberOptions {
    pub fn percent() -> Self {
        Self { is_percent: true, ..Self::default() }
    }

    pub fn is_ordinal(&self) -> bool {
        self.is_ordinal
    }

    pub(super) fn currency(&self) -> Option<&str> {
        self.currency.as_deref().filter(|_| self.is_currency)
    }

    /// These options with a function's own fraction digits, unless the catalog has chosen some.
    pub(super) fn or_fraction(&self, min: i16, max: i16) -> Self {
        if self.is_compact {
            return self.clone();
        }
        let max = self.max_fraction.unwrap_or(max);
        Self {
            min_fraction: self.min_fraction.or(Some(min.min(max))),
            max_fraction: Some(max),
            ..self.clone()
        }
    }

    /// These options or, where they would show `value` as zero, ones that show its first digits.
    pub(super) fn or_significant(self, value: &Decimal, digits: i16) -> Self {
        let vanishes = value.nonzero_magnitude_start() < 0 && self.round(value.clone()).is_zero();
        if vanishes { Self { max_significant: Some(digits), ..self } } else { self }
    }

    fn leaves_whole_numbers(&self) -> bool {
        let digits = [self.min_integer, self.min_fraction, self.min_significant, self.max_significant];
        digits == [None; 4] && self.sign.is_none()
    }

    /// The digits to show. Plural forms are chosen on these, so that 21.04 shown as 21 agrees with 21.
    pub(super) fn round(&self, mut value: Decimal) -> Decimal {
        if self.leaves_whole_numbers()
            && value.magnitude_range() == (0..=value.nonzero_magnitude_start().max(0))
        {
            return value;
        }
        let first_digit = value.nonzero_magnitude_start();
        let by_significance = self.min_significant.is_some() || self.max_significant.is_some();
        let last_digit = match (self.min_fraction, self.max_fraction) {
            _ if by_significance => first_digit + 1 - self.max_significant.unwrap_or(21),
            (None, None) if self.is_compact => (first_digit - 1).min(0),
            (min, max) => -max.unwrap_or(if self.is_percent { 0 } else { 3 }).max(min.unwrap_or(0)),
        };
        value.round_with_mode(
            last_digit,
            self.rounding.unwrap_or(SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand)),
        );
        value.trim_end();
        value.trim_start();

        let padded_to = match self.min_significant {
            Some(digits) => value.nonzero_magnitude_start() + 1 - digits,
            None => -self.min_fraction.unwrap_or(0),
        };
        value.pad_end(padded_to);
        value.pad_start(self.min_integer.unwrap_or(1));
        if value.is_zero() {
            value.sign = Sign::None;
        }
        value.with_sign_display(self.sign.unwrap_or(SignDisplay::Auto))
    }
}

impl Options for NumberOptions {
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        use {Grouping as G, SignDisplay as S};
        match name {
            "minimumIntegerDigits" => self.min_integer = Some(within(value, 1..=21)?),
            "minimumFractionDigits" => self.min_fraction = Some(within(value, 0..=100)?),
            "maximumFractionDigits" => self.max_fraction = Some(within(value, 0..=100)?),
            "minimumSignificantDigits" => self.min_significant = Some(within(value, 1..=21)?),
            "maximumSignificantDigits" => self.max_significant = Some(within(value, 1..=21)?),
            "useGrouping" => {
                let always = G::Always;
                let choices = [
                    ("auto", G::Auto),
                    ("false", G::Never),
                    ("true", always),
                    ("always", always),
                    ("min2", G::Min2),
                ];
                self.grouping = one_of(value, &choices)?;
            }
            "signDisplay" => {
                let choices = [
                    ("auto", S::Auto),
                    ("never", S::Never),
                    ("always", S::Always),
                    ("exceptZero", S::ExceptZero),
                    ("negative", S::Negative),
                ];
                self.sign = Some(one_of(value, &choices)?);
            }
            "roundingMode" => {
                use {SignedRoundingMode::*, UnsignedRoundingMode::*};
                let choices = [
                    ("halfExpand", Unsigned(HalfExpand)),
                    ("halfEven", Unsigned(HalfEven)),
                    ("trunc", Unsigned(Trunc)),
                    ("expand", Unsigned(Expand)),
                    ("floor", Floor),
                    ("ceil", Ceil),
                ];
                self.rounding = Some(one_of(value, &choices)?);
            }
            "notation" => self.is_compact = one_of(value, &[("standard", false), ("compact", true)])?,
            "compactDisplay" => self.is_long = one_of(value, &[("short", false), ("long", true)])?,
            "type" => self.is_ordinal = one_of(value, &[("cardinal", false), ("ordinal", true)])?,
            "style" => {
                let choices =
                    [("decimal", (false, false)), ("percent", (true, false)), ("currency", (false, true))];
                (self.is_percent, self.is_currency) = one_of(value, &choices)?;
            }
            "currency" => self.currency = Some(value.into()),
            "currencyDisplay" => {
                use CurrencyDisplay::*;
                let choices =
                    [("symbol", Symbol), ("narrowSymbol", NarrowSymbol), ("code", Code), ("name", Name)];
                self.currency_display = one_of(value, &choices)?;
            }
            // Standard Fluent has it, and a message is better said without it than not at all.
            "unitDisplay" => {}
            "case" => self.case = case(value)?,
            _ => return Err(OptionError::Unknown(NAMES)),
        }
        Ok(())
    }

    fn fault(&self) -> Option<&'static str> {
        (self.is_currency && self.currency.is_none()).then_some("style: \"currency\" needs a currency option")
    }
}
