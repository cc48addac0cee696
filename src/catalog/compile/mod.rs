//! Turns one Fluent file into a resource that renders correctly, and notes what each message needs.

mod rewrite;
mod syntax;

use std::{
    ops::Range,
    sync::{Arc, LazyLock},
};

use fluent_bundle::FluentResource;
use fluent_syntax::{ast, parser, serializer};

use self::rewrite::Rewriter;
pub use self::rewrite::advice;
use super::{call::Call, lint::Doubt, signature::Kind, source::Source};
use crate::{
    config::{Diagnostic, File},
    format::PluralCategory,
};

/// The parser recurses, so a file could otherwise overflow the stack.
const DEEPEST_NESTING: usize = 32;

/// Parsed on first use: the tree takes many times its text, and a host seldom speaks every bundled language.
pub type Resource = LazyLock<Parsed, Box<dyn FnOnce() -> Parsed + Send>>;
type Parsed = Result<Arc<FluentResource>, Arc<FluentResource>>;

pub struct Sheet<'a> {
    pub source: &'a Source<'a>,
    pub resource: Arc<Resource>,
    pub entries: Vec<Outline<'a>>,
}

/// What a message or a term declares and uses.
#[derive(Debug, Default)]
pub struct Outline<'a> {
    /// A slice of the source. A term's starts with `-`.
    pub id: &'a str,
    pub has_value: bool,
    pub attributes: Vec<&'a str>,
    pub params: Vec<ParamUse<'a>>,
    pub plurals: Vec<PluralUse<'a>>,
    pub vocabulary: Vec<VocabularyUse<'a>>,
    pub references: Vec<Reference<'a>>,
    pub doubts: Vec<Doubt<'a>>,
}

/// The labels or phrases that a function draws on.
#[derive(Debug)]
pub struct VocabularyUse<'a> {
    pub function: &'a str,
    pub message: String,
    /// The attribute that it cannot do without.
    pub phrase: Option<&'a str>,
}

/// A message or term that an entry includes.
#[derive(Debug)]
pub struct Reference<'a> {
    /// The attribute that includes it, or nothing for the value.
    pub within: Option<&'a str>,
    pub id: &'a str,
    pub attribute: Option<&'a str>,
}

#[derive(Debug)]
pub struct ParamUse<'a> {
    /// The attribute that uses it, or nothing for the value.
    pub within: Option<&'a str>,
    pub name: &'a str,
    pub kind: Kind,
    pub is_printed: bool,
}

/// A selector that makes words agree with a number.
#[derive(Debug)]
pub struct PluralUse<'a> {
    pub first_key: &'a str,
    pub is_ordinal: bool,
    pub categories: Vec<PluralCategory>,
    pub exact: Vec<&'a str>,
}

impl<'a> Sheet<'a> {
    pub fn compile(source: &'a Source<'a>, calls: &mut Vec<Call>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let file = source.file;
        let mut report = |span, message| diagnostics.push(file.diagnostic(span, message));
        let (mut body, mut entries) = (Vec::new(), Vec::new());
        for entry in parse(file, &mut report) {
            let mut rewriter = Rewriter::new(file, calls);
            match rewriter.entry(&entry) {
                Ok(Some(rewritten)) => {
                    body.push(rewritten);
                    entries.push(rewriter.outline);
                }
                Ok(None) => {}
                Err((part, message)) => report(file.span_of(part), message),
            }
        }
        // fluent-bundle takes only text, not a tree.
        let mut text = serializer::serialize(&ast::Resource { body });
        text.shrink_to_fit();
        let resource = Arc::new(Resource::new(Box::new(|| {
            FluentResource::try_new(text).map(Arc::new).map_err(|(partial, _)| Arc::new(partial))
        })));
        if !source.is_bundled && resource.is_err() {
            report(0..0, "some messages of this file could not be prepared".into());
        }
        Self { source, resource, entries }
    }

    pub fn diagnostic(&self, part: &str, message: String) -> Diagnostic {
        self.source.file.diagnostic(self.source.file.span_of(part), message)
    }

    /// As `file:line`.
    pub fn place(&self, part: &str) -> String {
        let file = self.source.file;
        format!("{}:{}", file.path.display(), file.line_of(file.span_of(part).start))
    }
}

fn parse<'a>(file: &'a File, report: &mut impl FnMut(Range<usize>, String)) -> Vec<ast::Entry<&'a str>> {
    let text = &*file.text;
    if let Some(at) = too_deep_at(text) {
        report(at..at + 1, format!("braces and brackets are nested more than {DEEPEST_NESTING} deep"));
        return Vec::new();
    }
    let (resource, errors) =
        parser::parse_runtime(text).map_or_else(|failed| failed, |whole| (whole, Vec::new()));
    for error in errors {
        let entry = error.slice.unwrap_or_else(|| error.pos.clone());
        let (span, message) = syntax::explain(text, entry, error.pos, &error.kind);
        report(span, message);
    }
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
