//! Syntax errors, told where the fault is and not where the parser gave up.

use std::ops::Range;

use fluent_syntax::parser::ErrorKind;

pub fn explain(
    text: &str,
    entry: Range<usize>,
    at: Range<usize>,
    kind: &ErrorKind,
) -> (Range<usize>, String) {
    let before = text.get(entry.start..text.floor_char_boundary(at.start)).unwrap_or_default();
    let rest = text.get(entry.start + before.len()..).unwrap_or_default();
    let this_line = before.rsplit('\n').next().unwrap_or_default();
    // Past the entry's indented lines, the parser is reading the next one as part of this.
    let has_run_on = rest.trim().is_empty()
        || before.contains('\n') && ![this_line, rest].concat().starts_with([' ', '\t', '}', '[', '*']);
    // The parser drops a broken attribute, and then stumbles on its indent.
    let whole = text.get(entry.clone()).unwrap_or_default();
    let suspect =
        if whole.trim_start().starts_with('.') { Some(whole) } else { has_run_on.then_some(before) };
    if let Some(brace) = suspect.and_then(unclosed_brace) {
        return (entry.start + brace..entry.start + brace + 1, "this { is never closed".into());
    }
    let hint = match kind {
        _ if rest.starts_with('\t') => "; Fluent indents with spaces, not tabs",
        ErrorKind::ExpectedToken('=') if rest.starts_with('.') => "; an id has - where its key has a dot",
        ErrorKind::MissingDefaultVariant => "; mark one with *, as in *[other]",
        ErrorKind::UnbalancedClosingBrace => r#"; to print one, write { "}" }"#,
        _ => "",
    };
    let (mut message, at) = (kind.to_string(), if has_run_on { entry.start..entry.start + 1 } else { at });
    message.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    (at, message + hint)
}

fn unclosed_brace(text: &str) -> Option<usize> {
    let mut open = Vec::new();
    for (at, brace) in text.match_indices(['{', '}']) {
        if brace == "{" {
            open.push(at);
        } else {
            open.pop();
        }
    }
    open.pop()
}
