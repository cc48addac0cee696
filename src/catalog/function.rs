//! The functions that a catalog may call.

use super::{
    call::{Arguments, Fault},
    scope::Voice,
    signature::Kind,
    vocabulary,
};
use crate::{
    format::{Case, DateTimeOptions, DurationOptions, ListOptions, Number, NumberOptions, Options},
    model::Expected,
};

#[derive(Clone, Debug)]
pub enum Function {
    /// A variable on its own.
    Print,
    Number(NumberOptions),
    Money(NumberOptions),
    Quantity(NumberOptions),
    DateTime(DateTimeOptions),
    When,
    Span,
    Duration(DurationOptions),
    Relative,
    List(ListOptions),
    Count,
    Label(Case),
    Name,
    Gender,
    Capitalize,
    Verbatim,
    Has,
}

/// Declares each function once: its name, what it is with no options, and what its arguments are taken for.
macro_rules! functions {
    ($($name:literal => $variant:ident $(($options:expr))? takes [$($kind:ident),*];)*) => {
        impl Function {
            pub const NAMES: &[&str] = &[$($name),*];

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant $(($options))?),)*
                    _ => None,
                }
            }

            #[allow(unreachable_patterns, reason = "PERCENT is NUMBER with other options")]
            pub fn takes(&self) -> &'static [Kind] {
                match self {
                    Self::Print => &[Kind::Text],
                    $(Self::$variant { .. } => &[$(Kind::$kind),*],)*
                }
            }
        }
    };
}

functions! {
    "NUMBER" => Number(Default::default()) takes [Number];
    "PERCENT" => Number(NumberOptions::percent()) takes [Number];
    "MONEY" => Money(Default::default()) takes [Number, Text];
    "QUANTITY" => Quantity(Default::default()) takes [Number, Text];
    "DATETIME" => DateTime(Default::default()) takes [Time];
    "WHEN" => When takes [Time, Text];
    "SPAN" => Span takes [Time, Time];
    "DURATION" => Duration(Default::default()) takes [Duration];
    "RELATIVE" => Relative takes [Time];
    "LIST" => List(Default::default()) takes [List];
    "COUNT" => Count takes [List];
    "LABEL" => Label(None) takes [Text, Text];
    "NAME" => Name takes [Name];
    "GENDER" => Gender takes [Name];
    "CAPITALIZE" => Capitalize takes [Text];
    "TEXT" => Verbatim takes [Text];
    "HAS" => Has takes [Text];
}

impl Function {
    pub fn options(&mut self) -> Option<&mut dyn Options> {
        match self {
            Self::Number(options) | Self::Money(options) | Self::Quantity(options) => Some(options),
            Self::DateTime(options) => Some(options),
            Self::Duration(options) => Some(options),
            Self::List(options) => Some(options),
            Self::Label(case) => Some(case),
            _ => None,
        }
    }

    /// The message that this takes its words from, given its first argument if that is a literal.
    pub fn vocabulary(&self, literal: Option<&str>) -> Option<String> {
        match self {
            Self::Label(_) => literal.map(vocabulary::label_id),
            Self::When => Some(vocabulary::WHEN.into()),
            Self::Span => Some(vocabulary::SPAN.into()),
            _ => None,
        }
    }

    /// For a selector: the number that this shows, and the options that round it.
    pub fn amount(
        &self,
        arguments: &Arguments<'_>,
        voice: &Voice,
    ) -> Result<Option<(Number, NumberOptions)>, Fault> {
        Ok(Some(match self {
            Self::Number(options) => (arguments.number(0)?, options.clone()),
            Self::Money(options) => {
                let (amount, currency) = (arguments.number(0)?, arguments.visible_word(1)?);
                let options = voice.formats.money_options(&amount, &currency, options, voice.medium);
                (amount, options)
            }
            Self::Quantity(options) => {
                let (value, unit) = (arguments.number(0)?, arguments.word(1)?);
                let (value, _, options) = voice.formats.measure(&value, &unit, options);
                (value, options)
            }
            Self::Count => (count(arguments)?, NumberOptions::default()),
            _ => return Ok(None),
        }))
    }

    pub fn apply(&self, arguments: &Arguments<'_>, voice: &Voice) -> Result<String, Fault> {
        let (formats, medium) = (&voice.formats, voice.medium);
        let plain = |number: &Number| formats.number(number, &NumberOptions::default(), medium);
        let joined = |items: Vec<String>| formats.list(&items, ListOptions::Conjunction);
        let name = |thing: &str| voice.language.names.find(thing, formats.lineage());
        let no_time = || arguments.invalid(0, Expected::Time);
        Ok(match self {
            Self::Print if arguments.is_numeric(0) => plain(&arguments.number(0)?),
            Self::Print => arguments.word(0)?.into_owned(),
            Self::Number(options) => voice.plus(formats.number(&arguments.number(0)?, options, medium)),
            Self::Money(options) => {
                voice.plus(formats.money(&arguments.number(0)?, &arguments.visible_word(1)?, options, medium))
            }
            Self::Quantity(options) => {
                voice.plus(formats.quantity(&arguments.number(0)?, &arguments.word(1)?, options, medium))
            }
            Self::DateTime(options) => {
                voice.datetime(&arguments.moment(0)?.1, options).ok_or_else(no_time)?
            }
            Self::When => blamed(voice.when(&arguments.moment(0)?, &arguments.word(1)?), no_time)?,
            Self::Span => {
                let from = arguments.moment(0)?;
                let to = arguments.is_given(1).then(|| arguments.moment(1)).transpose()?;
                blamed(voice.span(&from, to.as_ref()), no_time)?
            }
            Self::Duration(options) => {
                let parts = |word: std::borrow::Cow<'_, str>| {
                    formats.duration(&Number::parse(&word)?, options, medium)
                };
                voice.duration(arguments.read(0, Expected::Duration, parts)?)
            }
            Self::Relative => formats.relative(&arguments.moment(0)?.1, voice.now),
            Self::List(options) => {
                let print = |item: &str, is_number| {
                    if is_number { Number::parse(item).map(|n| plain(&n)) } else { Some(item.into()) }
                };
                formats.list(&arguments.each(0, print)?, *options)
            }
            Self::Count => plain(&count(arguments)?),
            Self::Label(case) => {
                let kind = arguments.word(0)?;
                joined(arguments.each(1, |code, _| Some(voice.label(&kind, code, *case)))?)
            }
            Self::Name => {
                let stand_in = |thing: &str| voice.language.names.stand_in(thing);
                joined(arguments.each(0, |thing, _| {
                    name(thing)
                        .map(|name| name.text.clone())
                        .or_else(|| stand_in(thing))
                        .or_else(|| Some(thing.into()))
                })?)
            }
            Self::Gender => {
                let gender = |thing: &str, _| Some(name(thing).map_or("other", |name| name.gender).into());
                <[String; 1]>::try_from(arguments.each(0, gender)?)
                    .map_or_else(|_| "plural".into(), |[only]| only)
            }
            Self::Capitalize => formats.capitalize(&arguments.word(0)?),
            Self::Verbatim => arguments.word(0)?.into_owned(),
            Self::Has => if arguments.is_given(0) { "yes" } else { "no" }.into(),
        })
    }
}

fn count(arguments: &Arguments<'_>) -> Result<Number, Fault> {
    Ok((arguments.items(0)?.len() as i64).into())
}

/// A phrase's own params mean nothing to the caller, so a value that it cannot use is the caller's time.
fn blamed(said: Result<String, Fault>, no_time: impl Fn() -> Fault) -> Result<String, Fault> {
    said.map_err(|fault| if fault == Fault::NoText { fault } else { no_time() })
}
