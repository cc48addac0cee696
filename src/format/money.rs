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

use super::{Formats, Medium, Number, NumberOptions, number::Shown, number_options::CurrencyDisplay};

/// A satoshi.
const TICKER_DECIMALS: i16 = 8;
const SMALL_AMOUNT_DIGITS: i16 = 4;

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
        let decimals = cents.unwrap_or(TICKER_DECIMALS);
        let mut rounding = options.or_fraction(padding, decimals);
        // Rounded up to a cent, 0.0075 would be a third more than it is.
        if amount.0.nonzero_magnitude_start() < -decimals.max(options.max_fraction.unwrap_or(0)) {
            rounding.max_significant.get_or_insert(SMALL_AMOUNT_DIGITS);
        }
        rounding.or_significant(&amount.0, SMALL_AMOUNT_DIGITS)
    }

    pub fn money(&self, amount: &Number, code: &str, options: &NumberOptions, medium: Medium) -> String {
        let (code, currencies) = (code.trim(), &self.currencies);
        let currency = iso_currency(code);
        let options = self.rounding(amount, currency, options, medium);
        let shown = self.numbers.shown(amount, &options);
        let is_worded = medium == Medium::Speech || options.currency_display == CurrencyDisplay::Name;
        let worded = match currency {
            Some(currency) if is_worded => name(currency, &currencies.locale),
            Some(currency) => return self.with_symbol(shown, currency, &options),
            None => None,
        };
        let digits = self.digits(&shown, &options, medium);
        let Some(names) = worded else { return format!("{digits} {code}") };
        let (operands, rules) = (shown.operands(), self.numbers.rules(false));
        let pattern = currencies.name_patterns.get().get(operands, rules);
        pattern.interpolate_to_string((digits, names.get().get(operands, rules)))
    }

    fn with_symbol(&self, mut shown: Shown, currency: CurrencyType, options: &NumberOptions) -> String {
        let Currencies { locale, symbol_patterns, .. } = &self.currencies;
        let code = currency.iso_code();
        let of_width = |width| {
            let mut buffer = Default::default();
            load::<CurrencySymbolsV1>(
                CurrencySymbolsV1::make_attributes(currency, width, &mut buffer),
                locale,
            )
            .ok()
        };
        let symbol = match options.currency_display {
            CurrencyDisplay::Code => None,
            CurrencyDisplay::NarrowSymbol => {
                of_width(CurrencySymbolsV1::NARROW).or_else(|| of_width(CurrencySymbolsV1::SHORT))
            }
            _ => of_width(CurrencySymbolsV1::SHORT),
        };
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
