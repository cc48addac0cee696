//! The `iris-narrator` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    iris_narrator::cli::main()
}
