//! The command line: one variant of [`Command`] and one function for each thing it does.

mod check;
mod dry_run;
mod health;
mod output;
mod redact;
mod render;

use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::settings::{self, Settings};
use crate::{app, http};

#[derive(Parser)]
#[command(version, about, after_help = "With no command, serves until SIGTERM or Ctrl-C.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Print one message. Needs no running service
    Render(render::Arguments),
    /// Check Fluent catalogs, and exit with 1 if any has a fault. Needs no running service
    Check(check::Arguments),
    /// Show what a rule makes of sample input. Needs no running service
    DryRun(dry_run::Arguments),
    /// Exit with 0 if the service at --listen is healthy, else with 1
    Health,
    /// Print the API's OpenAPI document
    Openapi,
}

/// Exits with 0 on success, 1 on failure, and 2 for a command line that cannot be parsed.
pub fn main() -> ExitCode {
    parse().and_then(run).map_or_else(
        |error| {
            output::report(&error);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(Cli { command, settings }: Cli) -> anyhow::Result<()> {
    app::start_logging(settings.log_level);
    // reqwest wants a provider even for plain HTTP. This fails only if there is one already.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but cross-compiles without CMake")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    match command {
        None => app::run(&settings),
        Some(Command::Render(arguments)) => render::run(&arguments, &settings),
        Some(Command::Check(arguments)) => check::run(&arguments, &settings),
        Some(Command::DryRun(arguments)) => dry_run::run(&arguments, &settings),
        Some(Command::Health) => health::check(settings.listen),
        Some(Command::Openapi) => print_openapi(),
    }
}

/// Settings are global, so they may come before or after a command.
fn parse() -> anyhow::Result<Cli> {
    let definition = Cli::command().mut_args(|setting| settings::read_from_environment(setting).global(true));
    let parse = |definition: clap::Command| {
        definition.try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches))
    };
    // `--help` ends here, before it could show an option's value as a default.
    let cli = parse(definition.clone()).unwrap_or_else(|error| redact::stray_value(error).exit());
    let Some(path) = &cli.settings.options_file else { return Ok(cli) };
    let with_options = settings::read_from_options(definition, path).and_then(|definition| {
        parse(definition).map_err(|error| {
            let message = error.to_string();
            anyhow!("{}", message.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })
    });
    with_options.with_context(|| format!("cannot use the options in {}", path.display()))
}

fn print_openapi() -> anyhow::Result<()> {
    output::print_line(&http::openapi().to_pretty_json()?)
}
