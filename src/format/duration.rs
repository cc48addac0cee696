//! A length of time in words, in its two largest units.

use super::{
    Case, Formats, Medium, Number, NumberOptions,
    options::{OptionError, Options, case, one_of},
};

const WEEK: i64 = 7 * 86_400;
const UNITS: [(&str, i64); 4] = [("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1)];
/// Beyond this, a double no longer holds whole seconds.
const LONGEST_SECONDS: f64 = 1e15;

#[derive(Clone, Debug)]
pub struct DurationOptions {
    case: Case,
    /// What the number counts.
    unit: (&'static str, i64),
}

impl Default for DurationOptions {
    fn default() -> Self {
        Self { case: None, unit: ("second", 1) }
    }
}

impl Options for DurationOptions {
    fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        match name {
            "case" => self.case = case(value)?,
            "unit" => self.unit = one_of(value, &UNITS.map(|unit| (unit.0, unit)))?,
            _ => return Err(OptionError::Unknown(&["case", "unit"])),
        }
        Ok(())
    }
}

/// Counts of the largest unit that fits and of the next, rounded to that. A count of zero is left out.
fn split(seconds: i64) -> Vec<(&'static str, i64)> {
    let largest = |seconds| UNITS.iter().position(|(_, size)| seconds >= *size).unwrap_or(UNITS.len() - 1);
    let step = UNITS.get(largest(seconds) + 1).map_or(1, |(_, size)| *size);
    let mut left = (seconds + step / 2) / step * step;
    if left % WEEK == 0 && left <= 4 * WEEK {
        return vec![("week", left / WEEK)];
    }
    let counts = UNITS.map(|(unit, size)| {
        let count = left / size;
        left %= size;
        (unit, count)
    });
    counts.into_iter().filter(|(_, count)| *count > 0).collect()
}

impl Formats {
    /// One or two parts, such as "1 hour" and "21 minutes". Nothing for a value that is no length of time.
    pub fn duration(&self, value: &Number, options: &DurationOptions, medium: Medium) -> Option<Vec<String>> {
        let seconds = value.to_f64() * options.unit.1 as f64;
        let mut number_options = NumberOptions::default();
        number_options.case = options.case;
        let part = |unit: &str, count: &Number| {
            let shown = self.numbers.shown(count, &number_options);
            // Durations are words in text too.
            self.with_unit(&shown, unit, &number_options, Medium::Speech, medium)
                .unwrap_or_else(|| format!("{} {unit}", self.digits(&shown, &number_options, medium)))
        };
        match seconds {
            0.0 => Some(vec![part(options.unit.0, value)]),
            0.0..1.0 => Some(vec![part("second", &Number::from_f64(seconds.max(0.001))?)]),
            1.0..LONGEST_SECONDS => Some(
                split(seconds.round() as i64)
                    .into_iter()
                    .map(|(unit, count)| part(unit, &count.into()))
                    .collect(),
            ),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn rounding_carries_into_the_larger_unit() {
        assert_eq!(split(7199), [("hour", 2)]);
        assert_eq!(split(86_399), [("day", 1)]);
        assert_eq!(split(WEEK), [("week", 1)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

        #[test]
        fn at_most_two_parts_come_within_three_percent(seconds in prop_oneof![1..9000_i64, 1..9_000_000_i64]) {
            let size = |unit| UNITS.iter().find(|(name, _)| *name == unit).map_or(WEEK, |(_, size)| *size);
            let parts = split(seconds);
            let said: i64 = parts.iter().map(|(unit, count)| size(*unit) * count).sum();
            prop_assert!(matches!(parts.len(), 1 | 2) && (said - seconds).abs() * 100 <= seconds * 3, "{parts:?}");
        }
    }
}
