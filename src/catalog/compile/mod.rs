//! Turns one Fluent file into a resource that renders correctly, and notes what each message needs.

mod rewrite;

use std::{ops::Range, sync::Arc};

use fluent_bundle::FluentResource;
use fluent_syntax::{ast, parser, serializer};

use self::rewrite::Rewriter;
use super::{Diagnostic, Source, call::Call, signature::Signature};

/// The parser recurses, so a file could otherwise overflow the stack.
const DEEPEST_NESTING: usize = 32;

pub struct Sheet<'a> {
    pub source: &'a Source,
    pub resource: Arc<FluentResource>,
    pub entries: Vec<Outline<'a>>,
}

/// What a message or a term declares and uses.
#[derive(Debug, Default)]
pub struct Outline<'a> {
    /// A slice of the source. A term's starts with `-`.
    pub id: &'a str,
    pub has_value: bool,
    pub attributes: Vec<&'a str>,
    pub params: Signature,
    /// The messages and terms that it includes, each with the attribute if it names one.
    pub references: Vec<(&'a str, Option<&'a str>)>,
}

impl<'a> Sheet<'a> {
    pub fn compile(source: &'a Source, calls: &mut Vec<Call>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut report = |span, message| diagnostics.push(Diagnostic::at(source, span, message));
        let (mut body, mut entries) = (Vec::new(), Vec::new());
        for entry in parse(&source.text, &mut report) {
            let mut rewriter = Rewriter::new(&source.text, calls);
            match rewriter.entry(&entry) {
                Ok(Some(rewritten)) => {
                    body.push(rewritten);
                    entries.push(rewriter.outline);
                }
                Ok(None) => {}
                Err((part, message)) => report(span_of(&source.text, part), message),
            }
        }
        // fluent-bundle takes only text, not a tree.
        let text = serializer::serialize(&ast::Resource { body });
        let resource = FluentResource::try_new(text).unwrap_or_else(|(partial, _)| {
            report(0..0, "some messages of this file could not be prepared".into());
            partial
        });
        Self { source, resource: Arc::new(resource), entries }
    }

    pub fn diagnostic(&self, part: &str, message: String) -> Diagnostic {
        Diagnostic::at(self.source, span_of(&self.source.text, part), message)
    }
}

fn parse<'a>(text: &'a str, report: &mut impl FnMut(Range<usize>, String)) -> Vec<ast::Entry<&'a str>> {
    if let Some(at) = too_deep_at(text) {
        report(at..at + 1, format!("braces and brackets are nested more than {DEEPEST_NESTING} deep"));
        return Vec::new();
    }
    let (resource, errors) =
        parser::parse_runtime(text).map_or_else(|failed| failed, |whole| (whole, Vec::new()));
    errors.into_iter().for_each(|error| report(error.pos, error.kind.to_string()));
    resource.body
}

/// Brackets count only inside braces, and neither counts in a comment or a string.
fn too_deep_at(text: &str) -> Option<usize> {
    let mut open = Vec::new();
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let mut in_string = false;
        let mut bytes = line.bytes().enumerate().take_while(|_| !line.starts_with('#'));
        while let Some((at, byte)) = bytes.next() {
            match (byte, open.last()) {
                (b'"', Some(b'{' | b'(')) => in_string = !in_string,
                (b'\\', _) if in_string => drop(bytes.next()),
                _ if in_string => {}
                (b'{', _) | (b'(', Some(b'{' | b'(')) => open.push(byte),
                (b')', Some(b'(')) => drop(open.pop()),
                // After the arrow come variants, whose quotes and brackets are text.
                (b'>', Some(b'{')) => drop(open.pop().map(|_| open.push(b'>'))),
                (b'}', _) => while open.pop() == Some(b'(') {},
                _ => {}
            }
            if open.len() > DEEPEST_NESTING {
                return Some(line_start + at);
            }
        }
        line_start += line.len();
    }
    None
}

/// Where a slice of `text` lies in it: the syntax tree has no positions.
pub fn span_of(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(text.as_ptr().addr()).min(text.len());
    start..(start + part.len()).min(text.len())
}
