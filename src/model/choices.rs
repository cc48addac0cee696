//! Fields that take one of a few words.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Expected, Problem};

/// Declares an enum of words, read in any letter case. The first word is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident in $field:literal { $first:ident = $first_word:literal $(, $rest:ident = $word:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            #[default]
            $first,
            $($rest),*
        }

        impl $name {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$rest),*];

            pub fn as_str(self) -> &'static str {
                match self {
                    Self::$first => $first_word,
                    $(Self::$rest => $word),*
                }
            }
        }

        impl FromStr for $name {
            type Err = Problem;

            fn from_str(word: &str) -> Result<Self, Problem> {
                let found = Self::ALL.iter().find(|choice| choice.as_str().eq_ignore_ascii_case(word.trim()));
                found.copied().ok_or_else(|| Problem::invalid_field($field, Expected::$name))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }
    };
}

choice! {
    /// Where a text is going.
    Surface in "surface" { Api = "api", Ha = "ha", Notification = "notification", Speech = "speech", Operation = "operation" }
}

choice! {
    /// How much a text says.
    Variant in "variant" { Normal = "normal", Short = "short", Extended = "extended" }
}

choice! {
    /// How much an event matters, in rising order.
    Severity in "severity" { Info = "info", Warning = "warning", Critical = "critical" }
}

choice! {
    /// The system of measurement that a reader thinks in.
    Units in "units" { Metric = "metric", UsCustomary = "us_customary" }
}
