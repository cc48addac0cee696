//! Rewrites one entry, so that each variable, function and selector in it is a `Call`.

use fluent_syntax::ast::{
    Attribute, CallArguments, Entry, Expression, Identifier, InlineExpression as Inline, Message,
    NamedArgument, Pattern, PatternElement, Term, Variant, VariantKey,
};

use super::{Outline, ParamUse, PluralUse, Reference, VocabularyUse};
use crate::{
    catalog::{
        call::{CALL, Call, Operand, Role},
        function::Function,
        lint,
        selector::Selector,
        signature::Kind,
    },
    config::{File, closest},
    format::OptionError,
};

/// On failure: the slice of source at fault, and what is wrong with it.
type Rewritten<'a, T> = Result<T, (&'a str, String)>;

pub struct Rewriter<'a, 'c> {
    file: &'a File,
    calls: &'c mut Vec<Call>,
    pub outline: Outline<'a>,
}

impl<'a, 'c> Rewriter<'a, 'c> {
    pub fn new(file: &'a File, calls: &'c mut Vec<Call>) -> Self {
        Self { file, calls, outline: Outline::default() }
    }

    pub fn entry(&mut self, entry: &Entry<&'a str>) -> Rewritten<'a, Option<Entry<String>>> {
        Ok(Some(match entry {
            Entry::Message(Message { id, value, attributes, .. }) => {
                (self.outline.id, self.outline.has_value) = (id.name, value.is_some());
                let value = value.as_ref().map(|value| self.pattern(value)).transpose()?;
                Entry::Message(Message {
                    id: same(id),
                    value,
                    attributes: self.attributes(attributes)?,
                    comment: None,
                })
            }
            Entry::Term(Term { id, value, attributes, .. }) => {
                (self.outline.id, self.outline.has_value) = (self.with_hyphen(id), true);
                let value = self.pattern(value)?;
                Entry::Term(Term {
                    id: term_id(id),
                    value,
                    attributes: self.attributes(attributes)?,
                    comment: None,
                })
            }
            _ => return Ok(None),
        }))
    }

    fn with_hyphen(&self, term: &Identifier<&'a str>) -> &'a str {
        let span = self.file.span_of(term.name);
        self.file.text.get(span.start.saturating_sub(1)..span.end).unwrap_or(term.name)
    }

    fn attributes(&mut self, attributes: &[Attribute<&'a str>]) -> Rewritten<'a, Vec<Attribute<String>>> {
        let rewrite = |Attribute { id, value }: &Attribute<&'a str>| {
            self.outline.attributes.push(id.name);
            Ok(Attribute { id: same(id), value: self.pattern(value)? })
        };
        attributes.iter().map(rewrite).collect()
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Rewritten<'a, Pattern<String>> {
        let is_alone = pattern.elements.len() == 1;
        let (mut elements, mut text) = (Vec::new(), String::new());
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text.push_str(value),
                PatternElement::Placeable { expression } => {
                    elements.extend(text_element(std::mem::take(&mut text), elements.is_empty()));
                    let role = if is_alone { Role::Alone } else { Role::Embedded };
                    elements
                        .push(PatternElement::Placeable { expression: self.expression(expression, role)? });
                }
            }
        }
        elements.extend(text_element(text, elements.is_empty()));
        Ok(Pattern { elements })
    }

    fn expression(
        &mut self,
        expression: &Expression<&'a str>,
        role: Role,
    ) -> Rewritten<'a, Expression<String>> {
        let (selector, variants) = match expression {
            Expression::Inline(Inline::Placeable { expression }) => return self.expression(expression, role),
            Expression::Inline(inline) => return self.inline(inline, role).map(Expression::Inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let words = variants.iter().map(|variant| match variant.key {
            VariantKey::Identifier { name: word } | VariantKey::NumberLiteral { value: word } => word,
        });
        let words: Vec<_> = words.collect();
        let selector = self.call(selector, Role::Selects(Selector::new(words.iter().copied())))?;
        self.note_plural(words);
        self.outline
            .doubts
            .extend(self.calls.last().into_iter().flat_map(|call| lint::keys(&call.function, variants)));
        let rewrite = |(index, variant): (usize, &Variant<&'a str>)| {
            let key = VariantKey::Identifier { name: Selector::variant_name(index).into() };
            Ok(Variant { key, value: self.pattern(&variant.value)?, default: variant.default })
        };
        Ok(Expression::Select {
            selector,
            variants: variants.iter().enumerate().map(rewrite).collect::<Result<_, _>>()?,
        })
    }

    /// The attribute that is being rewritten. The value comes before any.
    fn within(&self) -> Option<&'a str> {
        self.outline.attributes.last().copied()
    }

    fn note_reference(&mut self, id: &'a str, attribute: Option<&Identifier<&'a str>>) {
        let attribute = attribute.map(|attribute| attribute.name);
        self.outline.references.push(Reference { within: self.within(), id, attribute });
    }

    /// For `check`, about the selector that was just compiled.
    fn note_plural(&mut self, mut words: Vec<&'a str>) {
        let Some(Call { function, role: Role::Selects(selector), .. }) = self.calls.last() else { return };
        if let (Some(categories), Some(first_key)) = (selector.plural_categories(), words.first().copied()) {
            words.retain(|word| !word.starts_with(char::is_alphabetic));
            let is_ordinal = matches!(function, Function::Number(options) if options.is_ordinal());
            self.outline.plurals.push(PluralUse { first_key, is_ordinal, categories, exact: words });
        }
    }

    fn inline(&mut self, inline: &Inline<&'a str>, role: Role) -> Rewritten<'a, Inline<String>> {
        match inline {
            Inline::VariableReference { .. } | Inline::NumberLiteral { .. } => self.call(inline, role),
            Inline::FunctionReference { .. } => self.call(inline, role),
            _ => self.left_to_fluent(inline),
        }
    }

    /// An expression whose value Fluent finds by itself.
    fn left_to_fluent(&mut self, inline: &Inline<&'a str>) -> Rewritten<'a, Inline<String>> {
        Ok(match inline {
            Inline::StringLiteral { value } => Inline::StringLiteral { value: (*value).into() },
            Inline::NumberLiteral { value } => Inline::NumberLiteral { value: (*value).into() },
            Inline::VariableReference { id } => Inline::VariableReference { id: same(id) },
            Inline::FunctionReference { .. } => self.call(inline, Role::Alone)?,
            Inline::Placeable { expression } => {
                Inline::Placeable { expression: Box::new(self.expression(expression, Role::Alone)?) }
            }
            Inline::MessageReference { id, attribute } => {
                self.note_reference(id.name, attribute.as_ref());
                Inline::MessageReference { id: same(id), attribute: attribute.as_ref().map(same) }
            }
            Inline::TermReference { id, attribute, arguments } => {
                self.note_reference(self.with_hyphen(id), attribute.as_ref());
                let named = arguments.iter().flat_map(|arguments| &arguments.named);
                let named = named.map(|NamedArgument { name, value }| {
                    Ok(NamedArgument { name: same(name), value: self.left_to_fluent(value)? })
                });
                let arguments =
                    CallArguments { positional: Vec::new(), named: named.collect::<Result<_, _>>()? };
                Inline::TermReference {
                    id: term_id(id),
                    attribute: attribute.as_ref().map(same),
                    arguments: Some(arguments),
                }
            }
        })
    }

    fn call(&mut self, inline: &Inline<&'a str>, role: Role) -> Rewritten<'a, Inline<String>> {
        let (function, given) = match inline {
            Inline::FunctionReference { id, arguments } => {
                let function = function(id.name, arguments)?;
                let literal = |index: usize| match arguments.positional.get(index) {
                    Some(Inline::StringLiteral { value }) => Some(*value),
                    _ => None,
                };
                if let Some(message) = function.vocabulary(literal(0)) {
                    let phrase = literal(1).filter(|_| matches!(function, Function::When));
                    self.outline.vocabulary.push(VocabularyUse { function: id.name, message, phrase });
                }
                (function, &arguments.positional[..])
            }
            _ => (Function::Print, std::slice::from_ref(inline)),
        };
        let counts =
            matches!((&function, &role), (Function::Print, Role::Selects(s)) if s.counts() && !s.has_words());
        let (mut operands, mut passed) = (Vec::new(), Vec::new());
        for (argument, kind) in given.iter().zip(function.takes()) {
            operands.push(match argument {
                // A term sees only the arguments that it is given, and Fluent holds those.
                Inline::VariableReference { id } if !self.outline.id.starts_with('-') => {
                    let kind = if counts { Kind::Number } else { *kind };
                    let is_printed = !matches!(role, Role::Selects(_));
                    self.outline.params.push(ParamUse {
                        within: self.within(),
                        name: id.name,
                        kind,
                        is_printed,
                    });
                    Operand::Param(id.name.into())
                }
                _ => {
                    self.outline.doubts.extend(lint::argument(argument, *kind));
                    passed.push(self.left_to_fluent(argument)?);
                    Operand::Passed(passed.len() - 1)
                }
            });
        }
        // As a string, since Fluent would parse a number into a float at each render.
        passed.insert(0, Inline::StringLiteral { value: self.calls.len().to_string() });
        self.calls.push(Call { function, operands, role });
        let arguments = CallArguments { positional: passed, named: Vec::new() };
        Ok(Inline::FunctionReference { id: Identifier { name: CALL.into() }, arguments })
    }
}

fn function<'a>(name: &'a str, arguments: &CallArguments<&'a str>) -> Rewritten<'a, Function> {
    let mut function = Function::named(name)
        .ok_or_else(|| (name, format!("unknown function {name}{}", advice(name, Function::NAMES))))?;
    let (takes, given) = (function.takes().len(), arguments.positional.len());
    if takes != given {
        let noun = if takes == 1 { "argument" } else { "arguments" };
        return Err((name, format!("{name} takes {takes} {noun}, not {given}")));
    }
    for NamedArgument { name: Identifier { name: option }, value } in &arguments.named {
        let (Inline::StringLiteral { value } | Inline::NumberLiteral { value }) = value else {
            return Err((option, format!("{option} must be a literal string or number")));
        };
        match function.options().map_or(Err(OptionError::Unknown(&[])), |options| options.set(option, value))
        {
            Ok(()) => {}
            Err(OptionError::Unknown(known)) => {
                return Err((option, format!("{name} has no option {option}{}", advice(option, known))));
            }
            Err(OptionError::Invalid(expected)) => {
                return Err((value, format!("{option} must be {expected}")));
            }
        }
    }
    match function.options().and_then(|options| options.fault()) {
        Some(fault) => Err((name, fault.into())),
        None => Ok(function),
    }
}

pub fn advice(given: &str, known: &[&str]) -> String {
    match closest(given, known.iter().copied()) {
        Some(meant) => format!("; did you mean {meant}?"),
        None if known.is_empty() => String::new(),
        None => format!("; there are {}", known.join(", ")),
    }
}

/// The serializer indents line breaks, and can put a leading `[` where it starts a variant. A literal is safe.
fn text_element(text: String, is_first: bool) -> Option<PatternElement<String>> {
    if !(text.contains(['\n', '\r']) || is_first && text.starts_with(['[', '*', '.', ' '])) {
        return (!text.is_empty()).then_some(PatternElement::TextElement { value: text });
    }
    let value =
        text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\u000A").replace('\r', r"\u000D");
    Some(PatternElement::Placeable { expression: Expression::Inline(Inline::StringLiteral { value }) })
}

fn same(id: &Identifier<&str>) -> Identifier<String> {
    Identifier { name: id.name.into() }
}

/// fluent-bundle keeps terms and messages in one table, where `-brand` would replace `brand`.
fn term_id(id: &Identifier<&str>) -> Identifier<String> {
    Identifier { name: format!("term--{}", id.name) }
}
