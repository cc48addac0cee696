//! The render in progress. Fluent gives a function its arguments and nothing else, and drops its errors.

use std::{
    cell::{OnceCell, RefCell},
    sync::Arc,
};

use fluent_bundle::FluentValue;
use serde_json::value::RawValue;

use super::{
    call::{Call, Fault},
    signature::{Kind, Signature},
};
use crate::{
    format::{Formats, Medium},
    model::Params,
};

thread_local! {
    static CURRENT: RefCell<Option<Scope>> = const { RefCell::new(None) };
}

pub struct Scope {
    pub formats: Arc<Formats>,
    pub medium: Medium,
    signature: Arc<Signature>,
    /// In the signature's order.
    values: Vec<Option<Box<RawValue>>>,
    first_fault: OnceCell<Fault>,
}

impl Scope {
    pub fn new(
        formats: Arc<Formats>,
        medium: Medium,
        signature: Arc<Signature>,
        params: &Params<'_>,
    ) -> Self {
        let values = signature.0.keys().map(|name| params.get(name).map(RawValue::to_owned)).collect();
        Self { formats, medium, signature, values, first_fault: OnceCell::new() }
    }

    pub fn param(&self, wanted: &str) -> Option<(&RawValue, Kind)> {
        let ((_, kind), value) =
            self.signature.0.iter().zip(&self.values).find(|((name, _), _)| *name == wanted)?;
        Some((value.as_deref()?, *kind))
    }

    /// Runs `format` with this as the current scope. Any fault of a call spoils the result.
    pub fn around<T>(self, format: impl FnOnce() -> T) -> Result<T, Fault> {
        CURRENT.set(Some(self));
        let formatted = format();
        CURRENT.take().and_then(|scope| scope.first_fault.into_inner()).map_or(Ok(formatted), Err)
    }

    /// Fluent's way in: the first argument is the call's place in `calls`.
    pub fn answer(calls: &[Call], arguments: &[FluentValue<'_>]) -> FluentValue<'static> {
        CURRENT.with_borrow(|scope| {
            let (Some(scope), Some((FluentValue::Number(index), passed))) = (scope, arguments.split_first())
            else {
                return FluentValue::Error;
            };
            let call = calls.get(index.value as usize).ok_or(Fault::NoText);
            call.and_then(|call| call.answer(passed, scope)).unwrap_or_else(|fault| {
                scope.first_fault.get_or_init(|| fault);
                FluentValue::Error
            })
        })
    }
}
