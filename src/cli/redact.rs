//! Keeps secrets out of clap's errors.

use clap::error::{ContextKind, ContextValue, ErrorKind};

/// clap quotes an argument that it cannot place, and that may be a secret whose flag was left out
/// or whose quotes were forgotten. Only flag names and near misses of a command are repeated.
pub fn stray_value(mut error: clap::Error) -> clap::Error {
    let quoted = match error.kind() {
        ErrorKind::UnknownArgument => ContextKind::InvalidArg,
        ErrorKind::InvalidSubcommand => ContextKind::InvalidSubcommand,
        _ => return error,
    };
    let is_flag = error.get(quoted).is_some_and(|argument| is_flag_name(&argument.to_string()));
    if !is_flag && error.get(ContextKind::SuggestedSubcommand).is_none() {
        error.insert(quoted, ContextValue::String("[not shown: it may be a secret]".to_owned()));
        error.remove(ContextKind::Suggested);
    }
    error
}

fn is_flag_name(argument: &str) -> bool {
    argument.starts_with('-') && argument.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'-' | b'_'))
}
