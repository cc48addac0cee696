//! Printing that does not panic when the reader has gone, as `println!` does.

use std::io::{self, ErrorKind, Write};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use anyhow::Context;

use crate::{app, config::Diagnostic};

/// A reader that stops early, such as `head`, is no failure.
pub fn print_line(text: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// The error and its causes, on one line.
pub fn report(error: &anyhow::Error) {
    // With standard error gone too, the exit code is all that is left.
    let _ = writeln!(io::stderr(), "error: {error:#}");
}

pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "note: {text}");
}

/// As a compiler would, each with its line of source.
pub fn print_diagnostics(diagnostics: &[Diagnostic], level: Level<'_>) {
    let renderer = if app::log_has_colour() { Renderer::styled() } else { Renderer::plain() };
    let mut stderr = io::BufWriter::new(io::stderr());
    for Diagnostic { path, place, message } in diagnostics {
        let (title, path) = (level.clone().primary_title(message), path.to_string_lossy());
        let group = match place {
            Some(place) => {
                let snippet = Snippet::source(&place.excerpt).line_start(place.line).path(path);
                title.element(snippet.annotation(AnnotationKind::Primary.span(place.span.clone())))
            }
            None => title.element(Origin::path(path)),
        };
        let _ = writeln!(stderr, "{}\n", renderer.render(&[group]));
    }
}
