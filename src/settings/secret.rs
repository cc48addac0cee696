//! A credential that cannot be printed by accident.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

/// Has no `Display`, and a redacted `Debug`. Parsing never fails, because clap's errors quote
/// the value that they refuse: whoever uses a secret checks it.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Without what editors and `$(cat file)` leave around it. Nothing unless that fits an `Authorization` header.
    pub fn word(&self) -> Option<Self> {
        let word = self.0.trim_start_matches('\u{feff}').trim();
        (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic())).then(|| Self(word.into()))
    }
}

impl From<String> for Secret {
    fn from(value: String) -> Self {
        Self(value)
    }
}

impl FromStr for Secret {
    type Err = Infallible;

    fn from_str(value: &str) -> Result<Self, Infallible> {
        Ok(Self(value.to_owned()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("[redacted]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debug_output_hides_the_value() {
        let secret = Secret::from("hunter2".to_owned());
        assert_eq!(format!("{secret:?}"), "[redacted]");
        assert_eq!(secret.expose(), "hunter2");
    }
}
