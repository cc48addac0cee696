//! `check`: the faults in a folder of catalogs.

use std::path::PathBuf;

use anyhow::ensure;

use super::output;
use crate::{catalog, config::Folder, editor, model::Locale, settings::Settings};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds en/, uk/ and so on [default: every file in --config-dir]
    locales_dir: Option<PathBuf>,
    /// Languages that must have every message and plural form, comma-separated
    #[arg(long, value_name = "TAGS", value_delimiter = ',')]
    require: Vec<Locale>,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> anyhow::Result<()> {
    let report = match &arguments.locales_dir {
        Some(folder) => {
            let report = catalog::check(folder, &arguments.require);
            ensure!(
                report.files + report.diagnostics.len() > 0,
                "there is no .ftl file under {}",
                folder.display()
            );
            report
        }
        None => {
            let root = settings.config_dir();
            ensure!(root.exists(), "the config folder {} does not exist", root.display());
            editor::check(&Folder::at(root), &arguments.require)
        }
    };
    output::print_diagnostics(&report.diagnostics, annotate_snippets::Level::ERROR);
    let count = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let checked = format!("{} in {}", count(report.messages, "message"), count(report.files, "file"));
    ensure!(report.diagnostics.is_empty(), "{} among {checked}", count(report.diagnostics.len(), "fault"));
    output::print_line(&format!("ok: {checked}"))
}
