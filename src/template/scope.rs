//! The variables that templates read: some are given, and the rest are worked out when first read.

use std::{collections::BTreeMap, sync::Arc};

use minijinja::{Value, value::Object};
use parking_lot::Mutex;

use super::{Fault, Tree, data::as_read};

pub type Definitions = Arc<BTreeMap<String, Tree>>;

#[derive(Debug, Default)]
pub struct Scope {
    given: Mutex<Vec<(&'static str, Value)>>,
    definitions: Definitions,
    /// By their place among the definitions. One that is being worked out is undefined, which ends any cycle.
    derived: Mutex<Vec<(usize, Value)>>,
    fault: Mutex<Option<String>>,
}

impl Scope {
    pub fn new(given: Vec<(&'static str, Value)>, definitions: Definitions) -> Arc<Self> {
        Arc::new(Self { given: Mutex::new(given), definitions, ..Self::default() })
    }

    pub fn give(&self, name: &'static str, value: Value) {
        self.given.lock().push((name, value));
        // It may be what they lacked.
        self.derived.lock().retain(|(_, value)| !value.is_undefined());
    }

    pub fn given(&self) -> Vec<(&'static str, Value)> {
        self.given.lock().clone()
    }

    /// The first error that left a variable or a field undefined.
    pub fn take_fault(&self) -> Option<String> {
        self.fault.lock().take()
    }

    /// What could not be worked out is undefined.
    pub fn settle(&self, name: &str, outcome: Result<Value, Fault>) -> Value {
        if let Err(Fault::Error(cause)) = &outcome {
            self.fault.lock().get_or_insert_with(|| format!("{name}: {cause}"));
        }
        outcome.unwrap_or_default()
    }

    fn derive(self: &Arc<Self>, name: &str) -> Option<Value> {
        let (place, (_, definition)) =
            self.definitions.iter().enumerate().find(|(_, (defined, _))| *defined == name)?;
        if let Some((_, known)) = self.derived.lock().iter().rfind(|(of, _)| *of == place) {
            return Some(known.clone());
        }
        self.derived.lock().push((place, Value::UNDEFINED));
        let value = self.settle(name, definition.evaluate(self));
        self.derived.lock().push((place, value.clone()));
        Some(value)
    }
}

impl Object for Scope {
    fn get_value(self: &Arc<Self>, name: &Value) -> Option<Value> {
        self.get_value_by_str(name.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, name: &str) -> Option<Value> {
        let given =
            self.given.lock().iter().rfind(|(given, _)| *given == name).map(|(_, value)| value.clone());
        as_read(&given.or_else(|| self.derive(name))?)
    }
}
