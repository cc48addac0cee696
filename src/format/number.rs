//! Exact numbers: how they print, and which plural form they take.

use fixed_decimal::{Decimal, Sign};
use icu_decimal::{AbstractFormatter, CompactDecimalFormatter, DecimalFormatter, options::GroupingStrategy};
use icu_experimental::dimension::percent::{formatter::PercentFormatter, options::Display};
use icu_locale::LanguageIdentifier;
pub use icu_plurals::PluralCategory;
use icu_plurals::{PluralOperands, PluralRules};
use icu_provider::DataError;
use writeable::Writeable;

use super::{Formats, Medium, NumberOptions, number_options::Grouping};

/// Every double fits, and a short input cannot ask for thousands of zeros.
const LARGEST_MAGNITUDE: i16 = 330;
const LONGEST_SPELLING: usize = 128;

/// A decimal with all its digits: a double would change large ids and amounts.
#[derive(Clone, Debug, PartialEq)]
pub struct Number(pub(super) Decimal);

impl Number {
    /// Reads a JSON number, or a string that holds one.
    pub fn parse(text: &str) -> Option<Self> {
        if let Ok(whole) = text.parse::<i64>() {
            return Some(whole.into());
        }
        let text = text.trim();
        if text.len() > LONGEST_SPELLING {
            return None;
        }
        // The library reads exponents too loosely: it takes `.e0`, and refuses `1e+3`.
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent =
            exponent.parse().ok().filter(|e| (-LARGEST_MAGNITUDE..=LARGEST_MAGNITUDE).contains(e))?;
        Some(Self::plain(shifted(Decimal::try_from_str(digits).ok()?, exponent)))
    }

    /// The nearest double, for arithmetic whose result is rounded anyway.
    pub(super) fn to_f64(&self) -> f64 {
        written(&self.0).parse().unwrap_or(f64::NAN)
    }

    pub(super) fn from_f64(value: f64) -> Option<Self> {
        Self::parse(&format!("{value:e}"))
    }

    /// One spelling for each value, so that `1.0` equals `1` and `-0` equals `0`.
    pub(super) fn plain(mut value: Decimal) -> Self {
        value.trim_start();
        value.trim_end();
        if value.sign == Sign::Positive || value.is_zero() {
            value.sign = Sign::None;
        }
        Self(value)
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

/// `write_to_string` would format it twice, the first time to count the bytes.
pub(super) fn written(value: impl Writeable) -> String {
    let mut text = String::with_capacity(24);
    let _ = value.write_to(&mut text);
    text
}

fn shifted(mut value: Decimal, places: i16) -> Decimal {
    value.multiply_pow10(places);
    value
}

/// A number as it is shown: 2.5 and 6 for "2.5M".
pub(super) struct Shown {
    pub significand: Decimal,
    exponent: u8,
}

impl Shown {
    pub fn operands(&self) -> PluralOperands {
        PluralOperands::from_significand_and_exponent(&self.significand.absolute, self.exponent)
    }
}

pub(super) struct Numbers {
    /// One for each `Grouping`.
    decimal: [DecimalFormatter; 4],
    compact_short: CompactDecimalFormatter,
    compact_long: CompactDecimalFormatter,
    percent: PercentFormatter<DecimalFormatter>,
    percent_with_plus: PercentFormatter<DecimalFormatter>,
    cardinal: PluralRules,
    ordinal: PluralRules,
}

impl Numbers {
    pub fn new(id: &LanguageIdentifier) -> Result<Self, DataError> {
        use GroupingStrategy::{Always, Auto, Min2, Never};
        let decimal = |grouping: GroupingStrategy| DecimalFormatter::try_new(id.into(), grouping.into());
        Ok(Self {
            decimal: [decimal(Auto)?, decimal(Never)?, decimal(Always)?, decimal(Min2)?],
            compact_short: CompactDecimalFormatter::try_new_short(id.into(), Default::default())?,
            compact_long: CompactDecimalFormatter::try_new_long(id.into(), Default::default())?,
            percent: PercentFormatter::try_new(id.into(), Default::default())?,
            percent_with_plus: PercentFormatter::try_new(id.into(), Display::ExplicitSign.into())?,
            cardinal: PluralRules::try_new_cardinal(id.into())?,
            ordinal: PluralRules::try_new_ordinal(id.into())?,
        })
    }

    fn compact(&self, is_long: bool) -> &CompactDecimalFormatter {
        if is_long { &self.compact_long } else { &self.compact_short }
    }

    fn decimal(&self, grouping: Grouping) -> &DecimalFormatter {
        &self.decimal[grouping as usize]
    }

    pub fn signed(&self, sign: Sign, unsigned: impl Writeable) -> String {
        AbstractFormatter::format_sign(self.decimal(Grouping::Auto), unsigned, sign)
            .write_to_string()
            .into_owned()
    }

    pub fn rules(&self, is_ordinal: bool) -> &PluralRules {
        if is_ordinal { &self.ordinal } else { &self.cardinal }
    }

    pub fn shown(&self, number: &Number, options: &NumberOptions) -> Shown {
        let value = shifted(number.0.clone(), if options.is_percent { 2 } else { 0 });
        if !options.is_compact || options.is_percent {
            return Shown { significand: options.round(value), exponent: 0 };
        }
        let scaled = |magnitude| {
            let exponent = self.compact(options.is_long).compact_exponent_for_magnitude(magnitude);
            Shown { significand: options.round(shifted(value.clone(), -i16::from(exponent))), exponent }
        };
        // Rounding can carry into the next word: 999,950 is 1M, not 1000K.
        let first = scaled(value.nonzero_magnitude_start());
        scaled(first.significand.nonzero_magnitude_start() + i16::from(first.exponent))
    }
}

impl Formats {
    pub fn number(&self, number: &Number, options: &NumberOptions, medium: Medium) -> String {
        if let Some(currency) = options.currency() {
            return self.money(number, currency, options, medium);
        }
        let shown = self.numbers.shown(number, options);
        if options.is_percent {
            self.percent(shown, options, medium)
        } else {
            self.digits(&shown, options, medium)
        }
    }

    pub(super) fn percent(&self, shown: Shown, options: &NumberOptions, medium: Medium) -> String {
        let numbers = &self.numbers;
        if medium == Medium::Speech
            && let Some(spoken) = self.with_unit(&shown, "percent", options, medium, medium)
        {
            return spoken;
        }
        let plus = shown.significand.sign == Sign::Positive;
        let percent = if plus { &numbers.percent_with_plus } else { &numbers.percent };
        let value = shifted(shown.significand, shown.exponent.into());
        let value = if plus { value.with_sign(Sign::None) } else { value };
        percent.format(&value).write_to_string().into_owned()
    }

    /// The number alone, with no percent sign, unit or currency.
    pub(super) fn digits(&self, shown: &Shown, options: &NumberOptions, medium: Medium) -> String {
        let is_speech = medium == Medium::Speech;
        // A voice takes a space between groups for the end of a number.
        let decimal = self.numbers.decimal(if is_speech { Grouping::Never } else { options.grouping });
        let compact = self.numbers.compact(options.is_long || is_speech);
        let write = |value: &Decimal| match shown.exponent {
            0 => written(decimal.format(value)),
            exponent => match compact.format_with_exponent(value, exponent) {
                Ok(compact) => compact.write_to_string().into_owned(),
                Err(_) => decimal.format(&shifted(value.clone(), exponent.into())).to_string(),
            },
        };
        if !is_speech {
            return write(&shown.significand);
        }
        let spoken = self.words.decimal_sign(write(&shown.significand.clone().with_sign(Sign::None)));
        match shown.significand.sign {
            Sign::Negative => self.words.minus(&spoken),
            // CLDR has no word for it, so the catalog supplies one.
            Sign::Positive => format!("+{spoken}"),
            Sign::None => spoken,
        }
    }

    /// The value that the digits shown stand for, and its plural category.
    pub fn classify(&self, number: &Number, options: &NumberOptions) -> (Number, PluralCategory) {
        let shown = self.numbers.shown(number, options);
        let category = self.numbers.rules(options.is_ordinal).category_for(shown.operands());
        (Number::plain(shifted(shown.significand, shown.exponent.into())), category)
    }

    pub fn plural_categories(&self, is_ordinal: bool) -> impl Iterator<Item = PluralCategory> {
        self.numbers.rules(is_ordinal).categories()
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{super::Options, *};

    fn print(tag: &str, number: &str, named: &[(&str, &str)]) -> String {
        let formats = Formats::new(&tag.parse().unwrap(), TimeZone::UTC, Default::default()).unwrap();
        let mut options = NumberOptions::default();
        named.iter().for_each(|(name, value)| options.set(name, value).unwrap());
        formats.number(&Number::parse(number).unwrap(), &options, Medium::Text)
    }

    #[test]
    fn options_follow_intl() {
        assert_eq!(print("en", "12345678901234567891", &[]), "12,345,678,901,234,567,891");
        assert_eq!(print("en", "2.5", &[("maximumFractionDigits", "0")]), "3");
        assert_eq!(print("en", "-0.0001", &[("signDisplay", "exceptZero")]), "0");
        assert_eq!(print("en", "1.5E+3", &[]), "1,500");
        assert_eq!(print("en", "7", &[("minimumIntegerDigits", "2")]), "07");
        assert_eq!(print("en", "0.00012345", &[("maximumSignificantDigits", "2")]), "0.00012");
        assert_eq!(
            print("en", "9.99", &[("minimumSignificantDigits", "2"), ("maximumSignificantDigits", "2")]),
            "10"
        );
        assert_eq!(print("en", "999950", &[("notation", "compact")]), "1M");
        assert_eq!(
            print("uk", "2000000", &[("notation", "compact"), ("compactDisplay", "long")]),
            "2 мільйони"
        );
        assert_eq!(print("en", "0.034", &[("style", "percent"), ("signDisplay", "always")]), "+3%");
    }

    #[test]
    fn what_is_not_a_number_is_refused() {
        for text in ["", "-", "unavailable", "NaN", "inf", "1,5", "0x10", "1e99999", "1e", "e5", "--1"] {
            assert_eq!(Number::parse(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn any_spelling_is_refused_or_printed_near_its_value(text in "[-+]?[0-9.]{0,6}([eE][-+]?[0-9]{0,3})?") {
            if Number::parse(&text).is_some() {
                let (given, printed): (f64, f64) =
                    (text.parse().unwrap(), print("en", &text, &[("useGrouping", "false")]).parse().unwrap());
                prop_assert!(given == printed || (given - printed).abs() <= 0.000_501, "{given} {printed}");
                prop_assert!(printed != 0.0 || printed.is_sign_positive());
            }
        }
    }
}
