//! The functions that a catalog may call.

use super::{
    call::{Arguments, Fault},
    scope::Scope,
    signature::Kind,
};
use crate::format::{NumberOptions, Options};

#[derive(Clone, Debug)]
pub enum Function {
    /// A variable on its own.
    Print,
    Number(NumberOptions),
}

impl Function {
    pub const NAMES: &[&str] = &["NUMBER", "PERCENT"];

    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "NUMBER" => Self::Number(NumberOptions::default()),
            "PERCENT" => Self::Number(NumberOptions::percent()),
            _ => return None,
        })
    }

    pub fn options(&mut self) -> Option<&mut dyn Options> {
        match self {
            Self::Print => None,
            Self::Number(options) => Some(options),
        }
    }

    /// What each argument is taken for.
    pub fn takes(&self) -> &'static [Kind] {
        match self {
            Self::Print => &[Kind::Text],
            Self::Number(_) => &[Kind::Number],
        }
    }

    pub fn apply(&self, arguments: &Arguments<'_>, scope: &Scope) -> Result<String, Fault> {
        let Scope { formats, medium, .. } = scope;
        Ok(match self {
            Self::Print if arguments.is_numeric(0) => {
                formats.number(&arguments.number(0)?, &NumberOptions::default(), *medium)
            }
            Self::Print => arguments.word(0)?.into_owned(),
            Self::Number(options) => formats.number(&arguments.number(0)?, options, *medium),
        })
    }
}
