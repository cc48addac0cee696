//! A value with one of Home Assistant's units, in the reader's system. `data/units.tsv` lists the units.

use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;
use icu_experimental::{
    measure::measureunit::MeasureUnit,
    units::{converter::UnitsConverter, converter_factory::ConverterFactory},
};

use super::{Formats, Medium, Number, NumberOptions, number::Shown, words::fill};
use crate::model::Units;

const DECIMALS: i16 = 2;

static UNITS: LazyLock<HashMap<&str, Unit>> = LazyLock::new(|| {
    let rows = include_str!("../../data/units.tsv").lines().skip(1).filter_map(|row| row.split_once('\t'));
    rows.flat_map(|(symbols, rest)| symbols.split(',').map(|symbol| (symbol, Unit::parse(rest)))).collect()
});

struct Unit {
    /// CLDR's name.
    id: &'static str,
    conversion: Option<Conversion>,
}

struct Conversion {
    for_readers_of: Units,
    symbol: &'static str,
    decimals: i16,
    converter: OnceLock<Option<UnitsConverter<f64>>>,
}

impl Unit {
    fn parse(row: &'static str) -> Self {
        let mut cells = row.split('\t');
        let id = cells.next().unwrap_or_default();
        let mut conversion = || {
            Some(Conversion {
                for_readers_of: cells.next()?.parse().ok()?,
                symbol: cells.next()?,
                decimals: cells.next()?.parse().ok()?,
                converter: OnceLock::new(),
            })
        };
        Self { id, conversion: conversion() }
    }

    fn convert(&self, value: &Number, system: Units) -> Option<(Number, &Conversion)> {
        let conversion = self.conversion.as_ref().filter(|conversion| conversion.for_readers_of == system)?;
        let converter = conversion.converter.get_or_init(|| {
            let [from, to] = [self.id, UNITS.get(conversion.symbol)?.id].map(MeasureUnit::try_from_str);
            ConverterFactory::new().converter(&from.ok()?, &to.ok()?).ok()
        });
        Some((Number::from_f64(converter.as_ref()?.convert(value.to_f64()))?, conversion))
    }
}

impl Formats {
    /// The value and unit that this reader is told, and the options that round it.
    pub fn measure<'a>(
        &self,
        value: &Number,
        symbol: &'a str,
        options: &NumberOptions,
    ) -> (Number, &'a str, NumberOptions) {
        let symbol = symbol.trim();
        let (value, symbol, decimals) =
            match UNITS.get(symbol).and_then(|unit| unit.convert(value, self.units)) {
                Some((converted, to)) => (converted, to.symbol, to.decimals),
                None => (value.clone(), symbol, DECIMALS),
            };
        let mut rounding = options.or_fraction(0, decimals);
        // A trace of rain is not none. On a scale of degrees, zero is a point like any other.
        if options.max_fraction.is_none() && !symbol.starts_with('°') {
            rounding = rounding.or_significant(&value.0, 2);
        }
        (value, symbol, rounding)
    }

    pub fn quantity(&self, value: &Number, symbol: &str, options: &NumberOptions, medium: Medium) -> String {
        let (value, symbol, options) = self.measure(value, symbol, options);
        let shown = self.numbers.shown(&value, &options);
        if symbol == "%" {
            return self.percent(shown, &options, medium);
        }
        UNITS
            .get(symbol)
            .and_then(|unit| self.with_unit(&shown, unit.id, &options, medium, medium))
            .unwrap_or_else(|| {
                let digits = self.digits(&shown, &options, medium);
                if symbol.is_empty() { digits } else { format!("{digits} {symbol}") }
            })
    }

    /// Nothing if CLDR has no such words in this language.
    pub(super) fn with_unit(
        &self,
        shown: &Shown,
        unit: &str,
        options: &NumberOptions,
        unit_medium: Medium,
        medium: Medium,
    ) -> Option<String> {
        let category = self.numbers.rules(false).category_for(shown.operands());
        Some(fill(
            self.words.unit(unit, category, options.case, unit_medium)?,
            &self.digits(shown, options, medium),
        ))
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    #[test]
    fn every_conversion_works_and_lands_in_its_readers_system() {
        for (symbol, unit) in UNITS.iter() {
            let Some(conversion) = &unit.conversion else { continue };
            assert!(unit.convert(&7.into(), conversion.for_readers_of).is_some(), "{symbol}");
            assert!(
                UNITS[conversion.symbol].convert(&7.into(), conversion.for_readers_of).is_none(),
                "{symbol}"
            );
        }
    }

    #[test]
    fn every_unit_has_words_in_every_bundled_language() {
        for tag in ["en", "es", "ja", "ru", "uk"] {
            let formats = Formats::new(&tag.parse().unwrap(), TimeZone::UTC, Units::Metric).unwrap();
            for unit in UNITS.values() {
                let words =
                    formats.words.unit(unit.id, super::super::PluralCategory::Other, None, Medium::Speech);
                assert!(words.is_some_and(|words| !words.contains('/')), "{tag} {}: {words:?}", unit.id);
            }
        }
    }
}
