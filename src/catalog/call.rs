//! One variable, function or selector of a catalog, read at load and answered at each render.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use super::{function::Function, scope::Scope, selector::Selector, signature::Kind};
use crate::{
    format::{self, Medium, Moment, Number},
    model::{Expected, Value, is_blank},
};

/// The one function that rewritten catalogs call. No message key can spell it.
pub const CALL: &str = "IRIS--CALL";

#[derive(Debug)]
pub struct Call {
    pub function: Function,
    pub operands: Vec<Operand>,
    pub role: Role,
}

#[derive(Debug)]
pub enum Operand {
    Param(Box<str>),
    /// Something that Fluent evaluates and passes at this position: a literal, a term's argument, a message.
    Passed(usize),
}

#[derive(Debug)]
pub enum Role {
    /// Prints beside other text.
    Embedded,
    /// Is the whole pattern, or another call's argument.
    Alone,
    Selects(Selector),
}

/// Why a pattern gave no sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing(Box<str>),
    Invalid(Box<str>, Expected),
    /// The pattern itself is at fault, or came out empty.
    NoText,
}

impl Call {
    pub fn answer(&self, passed: &[FluentValue<'_>], scope: &Scope) -> Result<FluentValue<'static>, Fault> {
        let arguments = Arguments { operands: &self.operands, passed, scope };
        let voice = &scope.voice;
        let text = match &self.role {
            Role::Selects(selector) => return selector.choose(&self.function, &arguments, voice),
            _ => self.function.apply(&arguments, voice)?,
        };
        let mixes_directions = || voice.formats.is_right_to_left() || format::holds_right_to_left(&text);
        if matches!(self.role, Role::Embedded) && voice.medium == Medium::Text && mixes_directions() {
            return Ok(format!("\u{2068}{text}\u{2069}").into());
        }
        Ok(text.into())
    }
}

/// A call's operands, with this render's values.
pub struct Arguments<'a> {
    operands: &'a [Operand],
    passed: &'a [FluentValue<'a>],
    scope: &'a Scope,
}

impl<'a> Arguments<'a> {
    pub fn value(&self, index: usize) -> Result<Value<'a>, Fault> {
        match self.operands.get(index).ok_or(Fault::NoText)? {
            Operand::Param(name) => match self.scope.param(name) {
                Some((raw, _)) => Ok(Value::of_json(raw)),
                None => Err(Fault::Missing(name.clone())),
            },
            Operand::Passed(position) => match self.passed.get(*position) {
                Some(FluentValue::String(text)) => Ok(Value::Text(Cow::Borrowed(text))),
                Some(FluentValue::Number(number)) => Ok(Value::Text(number.as_string())),
                _ => Err(Fault::NoText),
            },
        }
    }

    /// Whether the value is a number, or the message takes it for one anywhere.
    pub fn is_numeric(&self, index: usize) -> bool {
        match self.operands.get(index) {
            Some(Operand::Param(name)) => self.scope.param(name).is_some_and(|(raw, kind)| {
                kind.is_numeric() || raw.starts_with(|first: char| first == '-' || first.is_ascii_digit())
            }),
            Some(Operand::Passed(position)) => {
                matches!(self.passed.get(*position), Some(FluentValue::Number(_)))
            }
            None => false,
        }
    }

    /// A term's optional argument that its caller left out.
    pub fn is_omitted(&self, index: usize) -> bool {
        matches!(self.operands.get(index), Some(Operand::Passed(_))) && self.value(index).is_err()
    }

    pub fn invalid(&self, index: usize, expected: Expected) -> Fault {
        match self.operands.get(index) {
            Some(Operand::Param(name)) => Fault::Invalid(name.clone(), expected),
            _ => Fault::NoText,
        }
    }

    /// A string, number or truth value that `read` accepts.
    pub fn read<T>(
        &self,
        index: usize,
        expected: Expected,
        read: impl FnOnce(Cow<'a, str>) -> Option<T>,
    ) -> Result<T, Fault> {
        self.value(index)?.into_word().and_then(read).ok_or_else(|| self.invalid(index, expected))
    }

    pub fn word(&self, index: usize) -> Result<Cow<'a, str>, Fault> {
        self.read(index, Expected::Text, Some)
    }

    /// Whether an optional param holds anything.
    pub fn is_given(&self, index: usize) -> bool {
        let is_time = || match self.operands.get(index) {
            Some(Operand::Param(name)) => self.scope.param(name).is_some_and(|(_, kind)| kind == Kind::Time),
            _ => false,
        };
        match self.value(index) {
            Err(_) | Ok(Value::Null) => false,
            Ok(Value::Text(text)) => !(is_blank(&text) || is_time() && Moment::is_unset(&text)),
            Ok(Value::Number(digits)) => !(is_time() && Moment::is_unset(digits)),
            Ok(Value::List(items)) => !items.is_empty(),
            Ok(_) => true,
        }
    }

    /// A word that a sentence cannot do without.
    pub fn visible_word(&self, index: usize) -> Result<Cow<'a, str>, Fault> {
        self.read(index, Expected::Text, |word| Some(word).filter(|word| !is_blank(word)))
    }

    /// The items of a list. Any other value is a list of one, as a query string gives it.
    pub fn items(&self, index: usize) -> Result<Vec<Value<'a>>, Fault> {
        match self.value(index)? {
            Value::List(items) => Ok(items.into_iter().map(Value::of).collect()),
            single => self.visible_word(index).map(|_| vec![single]),
        }
    }

    /// What `say` makes of each item. There must be one, and each must be a word.
    pub fn each(
        &self,
        index: usize,
        say: impl Fn(&str, bool) -> Option<String>,
    ) -> Result<Vec<String>, Fault> {
        let said = self.items(index)?.into_iter().map(|item| {
            let is_number = matches!(item, Value::Number(_));
            say(&item.into_word().filter(|word| !is_blank(word))?, is_number)
        });
        let said: Option<Vec<_>> = said.collect();
        said.filter(|said| !said.is_empty()).ok_or_else(|| self.invalid(index, Expected::List))
    }

    /// The time as it was written, and as the reader has it.
    pub fn moment(&self, index: usize) -> Result<(Cow<'a, str>, Moment), Fault> {
        let zone = self.scope.voice.formats.time_zone();
        self.read(index, Expected::Time, |word| Moment::parse(&word, zone).map(|moment| (word, moment)))
    }

    pub fn number(&self, index: usize) -> Result<Number, Fault> {
        self.read(index, Expected::Number, |word| Number::parse(&word))
    }
}
