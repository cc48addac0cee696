//! A YAML value in which any string may be a template.

use std::sync::Arc;

use minijinja::Value;
use serde_json::Value as Json;

use super::{Absence, Fault, Scope, Template, data::record, to_value};

#[derive(Clone, Debug)]
pub enum Tree {
    Constant(Value),
    Template(Template),
    List(Vec<Self>),
    Mapping(Vec<(String, Self)>),
}

impl Tree {
    pub fn parse(json: &Json) -> Result<Self, Fault> {
        let is_constant = |tree: &Self| matches!(tree, Self::Constant(_));
        let tree = match json {
            Json::String(source) if Template::is_one(source) => {
                Some(Self::Template(Template::parse(source, Absence::IsUnknown)?))
            }
            Json::Array(items) => {
                let items: Vec<_> = items.iter().map(Self::parse).collect::<Result<_, _>>()?;
                (!items.iter().all(is_constant)).then_some(Self::List(items))
            }
            Json::Object(fields) => {
                let field = |(key, value): (&String, _)| Ok((key.clone(), Self::parse(value)?));
                let fields: Vec<_> = fields.iter().map(field).collect::<Result<_, Fault>>()?;
                (!fields.iter().all(|(_, tree)| is_constant(tree))).then_some(Self::Mapping(fields))
            }
            _ => None,
        };
        Ok(tree.unwrap_or_else(|| Self::constant(json.clone())))
    }

    pub fn constant(json: Json) -> Self {
        Self::Constant(to_value(json))
    }

    /// A part of a list or mapping that cannot be worked out is undefined, and the rest stands.
    pub fn evaluate(&self, scope: &Arc<Scope>) -> Result<Value, Fault> {
        Ok(match self {
            Self::Constant(value) => value.clone(),
            Self::Template(template) => template.evaluate(scope)?,
            Self::List(items) => {
                items.iter().map(|item| scope.settle("an item", item.evaluate(scope))).collect()
            }
            Self::Mapping(fields) => record(
                fields.iter().map(|(key, tree)| (key.clone(), scope.settle(key, tree.evaluate(scope)))),
            ),
        })
    }

    pub fn uses(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Constant(_) => Box::new(std::iter::empty()),
            Self::Template(template) => Box::new(template.uses()),
            Self::List(items) => Box::new(items.iter().flat_map(Self::uses)),
            Self::Mapping(fields) => Box::new(fields.iter().flat_map(|(_, tree)| tree.uses())),
        }
    }
}
