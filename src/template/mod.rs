//! Users' Jinja, bounded in time and output.

mod data;
mod environment;
mod numbers;
mod scope;
mod source;
#[cfg(test)]
mod tests;
mod tree;

use std::{collections::BTreeSet, io, sync::Arc};

pub use minijinja::Value;
use minijinja::{Environment, ErrorKind, Expression};

use self::source::Source;
pub use self::{
    data::{is_unknown, to_json, to_value},
    environment::Absence,
    scope::{Definitions, Scope},
    tree::Tree,
};
use crate::{config::closest, model::limits};

const NAME: &str = "template";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// It used something that is missing, null, `unknown` or `unavailable`.
    #[error("{0}")]
    Unknown(String),
    #[error("{0}")]
    Error(String),
}

impl From<minijinja::Error> for Fault {
    fn from(error: minijinja::Error) -> Self {
        let cause = error
            .detail()
            .map_or_else(|| error.kind().to_string(), |detail| format!("{}: {detail}", error.kind()));
        // Arithmetic and most filters take it for a value of the wrong type.
        let is_of_undefined = matches!(error.kind(), ErrorKind::InvalidOperation | ErrorKind::UnknownMethod)
            && cause.contains("undefined");
        if error.kind() == ErrorKind::UndefinedError || is_of_undefined {
            Self::Unknown(cause)
        } else {
            Self::Error(cause)
        }
    }
}

#[derive(Clone, Debug)]
pub struct Template {
    form: Arc<Form>,
    /// The variables that it reads.
    uses: BTreeSet<String>,
}

#[derive(Debug)]
enum Form {
    /// Keeps its type.
    Lone(Expression<'static, 'static>),
    Text(Environment<'static>),
}

impl Template {
    pub fn is_one(source: &str) -> bool {
        source.contains("{{") || source.contains("{%")
    }

    pub fn parse(source: &str, absence: Absence) -> Result<Self, Fault> {
        let (shared, written) = (environment::shared(absence), Source::read(source.trim())?);
        // As it is written, so that an error names nothing of ours.
        minijinja::machinery::parse(written.text, NAME, Default::default())?;
        let source = numbers::rewrite(&written);
        let (form, uses) = match Source::read(&source)?.lone_expression() {
            Some(lone) => {
                let expression = shared.compile_expression_owned(lone.to_owned())?;
                let uses = expression.undeclared_variables(false);
                (Form::Lone(expression), uses)
            }
            None => {
                let mut own = shared.clone();
                own.add_template_owned(NAME, source.clone())?;
                let uses = own.get_template(NAME)?.undeclared_variables(false);
                (Form::Text(own), uses)
            }
        };
        // Jinja would look for it only once there is an event to lose.
        if let Some((kind, name)) =
            written.filters_and_tests().find(|(kind, name)| !environment::has(kind, name))
        {
            return Err(Fault::Error(format!("there is no {kind} {name}")));
        }
        let uses =
            uses.into_iter().filter(|name| shared.globals().all(|(global, _)| global != name)).collect();
        Ok(Self { form: Arc::new(form), uses })
    }

    /// `{{ a }} and {{ b }}` is text, and so would always be true.
    pub fn check_condition(source: &str) -> Result<(), &'static str> {
        let is_text = |source: Source<'_>| source.lone_expression().is_none() && !source.has_statements();
        if Self::is_one(source) && Source::read(source.trim()).is_ok_and(is_text) {
            Err("put the whole condition in one pair of braces")
        } else {
            Ok(())
        }
    }

    pub fn uses(&self) -> impl Iterator<Item = &str> {
        self.uses.iter().map(String::as_str)
    }

    pub fn evaluate(&self, scope: &Arc<Scope>) -> Result<Value, Fault> {
        let context = Value::from_dyn_object(scope.clone());
        match &*self.form {
            Form::Lone(expression) => Ok(expression.eval(context)?),
            Form::Text(environment) => {
                let mut output = Bounded(Vec::new());
                environment.get_template(NAME)?.render_captured_to(context, &mut output)?;
                Ok(String::from_utf8_lossy(&output.0).trim().into())
            }
        }
    }
}

/// A misspelled name would otherwise be undefined, silently.
pub fn check_names<'a>(mut used: impl Iterator<Item = &'a str>, known: &[&str]) -> Result<(), String> {
    let Some(unknown) = used.find(|name| !known.contains(name)) else { return Ok(()) };
    Err(match closest(unknown, known.iter().copied()) {
        Some(meant) => format!("there is no variable {unknown}; did you mean {meant}?"),
        None => format!("there is no variable {unknown}; there are {}", known.join(", ")),
    })
}

/// As in Jinja, but for text that is a way to say no.
pub fn is_true(value: &Value) -> bool {
    let is_no =
        |text: &str| ["false", "no", "off", "none", "0"].iter().any(|no| text.eq_ignore_ascii_case(no));
    value.is_true() && !value.as_str().is_some_and(is_no)
}

struct Bounded(Vec<u8>);

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > limits::EVENT_BYTES { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
