//! `dry-run`: a rule on sample input.

use std::{io::Read, path::PathBuf};

use anyhow::{Context, anyhow, ensure};
use serde_json::Value;

use super::{output, render};
use crate::{
    config::File,
    model::{Locale, text_of},
    rules::{self, Reason, Rulebook, Sample, Trial},
    settings::Settings,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A rule file, such as rules/washer.yaml
    rule: PathBuf,
    /// JSON: an array of samples, or one after another [default: standard input]
    samples: Option<PathBuf>,
    /// The reader's language [default: --language]
    #[arg(long, value_name = "TAG")]
    locale: Option<Locale>,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> anyhow::Result<()> {
    let (book, faults) = Rulebook::parse(&[File::read(&arguments.rule).map_err(|fault| anyhow!("{fault}"))?]);
    output::print_diagnostics(&faults, annotate_snippets::Level::ERROR);
    ensure!(faults.is_empty(), "{} has a fault", arguments.rule.display());
    let samples = samples(arguments).context("cannot read the samples")?;
    let (edition, reader) = render::edition(settings, arguments.locale.as_ref());
    for Trial { sample, seconds, outcomes } in rules::dry_run(book, samples).map_err(anyhow::Error::msg)? {
        output::print_line(
            &sample.map_or_else(|| format!("after {seconds} s"), |number| format!("sample {number}")),
        )?;
        // A preset has a rule for each kind of news, of which most pass over any one sample.
        let shown: Vec<_> = outcomes
            .iter()
            .filter(|outcome| outcomes.len() == 1 || outcome.reason != Reason::Ignored)
            .collect();
        if shown.is_empty() {
            output::print_line("  no rule takes it")?;
        }
        for outcome in shown {
            let subject = outcome.subject.as_ref().map(|subject| format!(" ({subject})")).unwrap_or_default();
            let text = outcome.narration(&edition, &reader)?.text;
            output::print_line(&format!(
                "  {}{subject}: {}: {text}",
                outcome.rule.name,
                outcome.reason.code()
            ))?;
            let event = outcome
                .event
                .iter()
                .filter(|_| outcome.reason == Reason::Fired)
                .map(|event| event.descriptor().json());
            event
                .chain(outcome.detail.as_deref())
                .try_for_each(|more| output::print_line(&format!("    {more}")))?;
        }
    }
    Ok(())
}

/// An object with `samples`, as the API takes, will do too.
fn samples(arguments: &Arguments) -> anyhow::Result<Vec<Sample>> {
    let mut bytes = Vec::new();
    match &arguments.samples {
        Some(path) => bytes = std::fs::read(path).with_context(|| path.display().to_string())?,
        None => drop(std::io::stdin().read_to_end(&mut bytes)?),
    }
    let mut all = Vec::new();
    for value in serde_json::Deserializer::from_str(text_of(&bytes)?).into_iter::<Value>() {
        let mut value = value?;
        match value.get_mut("samples").map(Value::take).unwrap_or(value) {
            Value::Array(samples) => all.extend(samples),
            sample => all.push(sample),
        }
    }
    (1..)
        .zip(all)
        .map(|(number, json)| serde_json::from_value(json).with_context(|| format!("sample {number}")))
        .collect()
}
