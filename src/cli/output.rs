//! Printing that does not panic when the reader has gone, as `println!` does.

use std::io::{self, ErrorKind, Write};

use anyhow::Context;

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
