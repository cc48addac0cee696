//! The render in progress. Fluent gives a function its arguments and nothing else, and drops its errors.

use std::{
    cell::{Cell, OnceCell},
    ops::Range,
    sync::Arc,
};

pub use fluent_bundle::FluentMessage as Message;
use fluent_bundle::FluentValue;
use jiff::Timestamp;

use super::{
    book::Language,
    call::{Call, Fault},
    signature::{Kind, Signature},
};
use crate::{
    format::{Formats, Medium},
    model::is_blank,
};

pub type Pattern<'m> = &'m fluent_syntax::ast::Pattern<&'m str>;

/// Phrases may use functions that use phrases, and so could use themselves.
const DEEPEST_PHRASE: u8 = 8;

thread_local! {
    /// Boxed, since each call takes it out and puts it back.
    static CURRENT: Cell<Option<Box<Scope>>> = const { Cell::new(None) };
}

/// One language as it is written or spoken for one reader, at one time.
#[derive(Clone)]
pub struct Voice {
    pub language: Arc<Language>,
    pub formats: Arc<Formats>,
    pub medium: Medium,
    pub now: Timestamp,
    depth: u8,
}

impl Voice {
    pub fn new(language: Arc<Language>, formats: Arc<Formats>, medium: Medium, now: Timestamp) -> Self {
        Self { language, formats, medium, now, depth: 0 }
    }

    /// The chosen pattern of a message, in words. An override that cannot render yields to the book below.
    /// `param` gives JSON. Nothing means that no book has such a pattern.
    pub fn say<J: AsRef<str>>(
        &self,
        id: &str,
        choose: impl for<'m> Fn(&Message<'m>) -> Option<Pattern<'m>>,
        param: impl Fn(&str) -> Option<J>,
    ) -> Option<Result<String, Fault>> {
        if self.depth == DEEPEST_PHRASE {
            return Some(Err(Fault::NoText));
        }
        let mut outcome = None;
        for book in &self.language.books {
            let Some(signature) = book.messages.get(id) else { continue };
            let Some(pattern) = book.bundle().get_message(id).as_ref().and_then(&choose) else { continue };
            let (signature, mut json) = (signature.clone(), String::with_capacity(128));
            let places = signature.0.iter().map(|(name, _)| {
                let start = json.len();
                json.extend(param(name).as_ref().map(J::as_ref));
                start..json.len()
            });
            let places = places.collect();
            let voice = Self { depth: self.depth + 1, ..self.clone() };
            CURRENT.set(Some(Box::new(Scope {
                voice,
                signature,
                json,
                places,
                first_fault: OnceCell::new(),
            })));
            let (mut text, mut errors) = (String::with_capacity(128), Vec::new());
            let is_written = book.bundle().write_pattern(&mut text, pattern, None, &mut errors).is_ok();
            match CURRENT.take().and_then(|scope| scope.first_fault.into_inner()) {
                None if is_written && errors.is_empty() && !is_blank(&text) => return Some(Ok(text)),
                fault => outcome = Some(Err(fault.unwrap_or(Fault::NoText))),
            }
        }
        outcome
    }
}

pub struct Scope {
    pub voice: Voice,
    signature: Arc<Signature>,
    /// The params' values, and where each lies, in the signature's order. An absent one is empty.
    json: String,
    places: Vec<Range<usize>>,
    first_fault: OnceCell<Fault>,
}

impl Scope {
    pub fn param(&self, name: &str) -> Option<(&str, Kind)> {
        let at = self.signature.position(name)?;
        Some((&self.json[self.places[at].clone()], self.signature.0[at].1))
            .filter(|(json, _)| !json.is_empty())
    }

    /// Fluent's way in: the first argument is the call's place in `calls`.
    pub fn answer(calls: &[Call], arguments: &[FluentValue<'_>]) -> FluentValue<'static> {
        // Taken out meanwhile, so that the call can say a phrase in a scope of its own.
        let Some(scope) = CURRENT.take() else { return FluentValue::Error };
        let answer = match arguments {
            [FluentValue::String(index), passed @ ..] if scope.first_fault.get().is_none() => calls
                .get(index.parse().unwrap_or(usize::MAX))
                .ok_or(Fault::NoText)
                .and_then(|call| call.answer(passed, &scope)),
            _ => Err(Fault::NoText),
        };
        let answer = answer.unwrap_or_else(|fault| {
            scope.first_fault.get_or_init(|| fault);
            FluentValue::Error
        });
        CURRENT.set(Some(scope));
        answer
    }
}
