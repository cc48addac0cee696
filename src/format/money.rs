//! Amounts of a currency or a ticker.
//!
//! ICU4X's own formatter always rounds to cents, which makes nothing of a small price. So this fills in
//! its patterns with our digits.

use fixed_decimal::Sign;
use icu_experimental::{
    dimension::{
        currency::CurrencyType,
        provider::currency::{
            essentials::CurrencyEssentialsV1, extended::CurrencyExtendedDataV1,
            fractions::CurrencyFractionsV1, patterns::CurrencyPatternsDataV1, symbols::CurrencySymbolsV1,
        },
    },
    provider::Baked,
};
use icu_locale::LanguageIdentifier;
use icu_provider::prelude::*;

use super::{Formats, Medium, Number, NumberOptions, number::Shown};

/// A satoshi.
const TICKER_DECIMALS: i16 = 8;

pub(super) struct Currencies {
    locale: DataLocale,
    symbol_patterns: DataPayload<CurrencyEssentialsV1>,
    name_patterns: DataPayload<CurrencyPatternsDataV1>,
    fractions: DataPayload<CurrencyFractionsV1>,
}

fn load<M: DataMarker>(
    attributes: &DataMarkerAttributes,
    locale: &DataLocale,
) -> Result<DataPayload<M>, DataError>
where
    Baked: DataProvider<M>,
{
    let id = DataIdentifierBorrowed::for_marker_attributes_and_locale(attributes, locale);
    let mut request = DataRequest { id, ..Default::default() };
    // A ticker has no data, and that is no news.
    request.metadata.silent = true;
    Ok(Baked.load(request)?.payload)
}

impl Currencies {
    pub fn new(id: &LanguageIdentifier) -> Result<Self, DataError> {
        let (locale, none) = (id.into(), DataMarkerAttributes::empty());
        Ok(Self {
            symbol_patterns: load(none, &locale)?,
            name_patterns: load(none, &locale)?,
            fractions: load(none, &DataLocale::default())?,
            locale,
        })
    }
}

fn name(currency: CurrencyType, locale: &DataLocale) -> Option<DataPayload<CurrencyExtendedDataV1>> {
    load(DataMarkerAttributes::try_from_str(&currency.iso_code()).ok()?, locale).ok()
}

/// English names every ISO 4217 currency, so what it does not name is a ticker.
fn iso_currency(code: &str) -> Option<CurrencyType> {
    let currency = CurrencyType::try_from_str(code).ok()?;
    name(currency, &icu_locale::data_locale!("en")).map(|_| currency)
}

impl Formats {
    /// The options that round an amount of this currency.
    pub fn money_options(
        &self,
        amount: &Number,
        code: &str,
        options: &NumberOptions,
        medium: Medium,
    ) -> NumberOptions {
        self.rounding(amount, iso_currency(code.trim()), options, medium)
    }

    fn rounding(
        &self,
        amount: &Number,
        currency: Option<CurrencyType>,
        options: &NumberOptions,
        medium: Medium,
    ) -> NumberOptions {
        let cents = currency.map(|currency| self.currencies.fractions.get().resolve(currency).digits.into());
        // Nobody says the zeros of "5.00 dollars".
        let is_whole = amount.0.nonzero_magnitude_end() >= 0;
        let padding = cents.filter(|_| medium == Medium::Text || !is_whole).unwrap_or(0);
        options.or_fraction(padding, cents.unwrap_or(TICKER_DECIMALS)).or_significant(&amount.0, 4)
    }

    pub fn money(&self, amount: &Number, code: &str, options: &NumberOptions, medium: Medium) -> String {
        let (code, currencies) = (code.trim(), &self.currencies);
        let currency = iso_currency(code);
        let options = self.rounding(amount, currency, options, medium);
        let shown = self.numbers.shown(amount, &options);
        let worded = match (currency, medium) {
            (Some(currency), Medium::Text) => return self.with_symbol(shown, currency, &options),
            (Some(currency), Medium::Speech) => name(currency, &currencies.locale),
            (None, _) => None,
        };
        let digits = self.digits(&shown, &options, medium);
        let Some(names) = worded else { return format!("{digits} {code}") };
        let (operands, rules) = (shown.operands(), self.numbers.rules(false));
        let pattern = currencies.name_patterns.get().get(operands, rules);
        pattern.interpolate_to_string((digits, names.get().get(operands, rules)))
    }

    fn with_symbol(&self, mut shown: Shown, currency: CurrencyType, options: &NumberOptions) -> String {
        let Currencies { locale, symbol_patterns, .. } = &self.currencies;
        let (code, mut buffer) = (currency.iso_code(), Default::default());
        let attributes = CurrencySymbolsV1::make_attributes(currency, CurrencySymbolsV1::SHORT, &mut buffer);
        let symbol = load::<CurrencySymbolsV1>(attributes, locale).ok();
        let (symbol, starts_with_letter, ends_with_letter) = match symbol.as_ref().map(DataPayload::get) {
            Some(symbol) => (symbol.as_str(), symbol.starts_with_letter(), symbol.ends_with_letter()),
            None => (code.as_str(), true, true),
        };
        let (patterns, sign) = (symbol_patterns.get(), std::mem::take(&mut shown.significand.sign));
        let (pattern, sign) = match patterns.get_negative(starts_with_letter, ends_with_letter) {
            Some(negative) if sign == Sign::Negative => (negative, Sign::None),
            _ => (patterns.get_positive(starts_with_letter, ends_with_letter), sign),
        };
        let unsigned = pattern.interpolate((self.digits(&shown, options, Medium::Text), symbol));
        self.numbers.signed(sign, unsigned)
    }
}
