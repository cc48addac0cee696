//! `render`: one message, straight from the catalogs.

use anyhow::anyhow;
use jiff::Timestamp;
use serde_json::value::{RawValue, to_raw_value};

use super::output;
use crate::{
    app,
    catalog::{Catalog, Occasion, Reader},
    config::{Folder, closest},
    model::{Descriptor, Fallback, Locale, Problem, Surface, Variant},
    narrate::Edition,
    settings::Settings,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as home.battery.low
    key: String,
    /// Repeat a name, or give a JSON array, for a list
    #[arg(value_name = "NAME=VALUE", value_parser = param)]
    params: Vec<(String, String)>,
    /// The reader's language [default: --language]
    #[arg(long, value_name = "TAG")]
    locale: Option<Locale>,
    /// api, ha, notification, speech or operation
    #[arg(long, default_value = "api")]
    surface: Surface,
    /// short, normal or extended
    #[arg(long, default_value = "normal")]
    variant: Variant,
    /// Print what the API would answer, with the title and any fallback
    #[arg(long)]
    json: bool,
}

fn param(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("expected NAME=VALUE")
}

/// The catalogs and a reader, with no store.
pub fn edition(settings: &Settings, locale: Option<&Locale>) -> (Edition, Reader) {
    let (catalog, diagnostics) = Catalog::load(&Folder::at(settings.config_dir()));
    output::print_diagnostics(&diagnostics, annotate_snippets::Level::WARNING);
    let instance = app::instance(settings, &Default::default(), &Default::default());
    let reader = locale.map_or_else(|| instance.default_reader(&catalog), |locale| instance.reader(locale));
    (Edition::new(catalog, instance), reader)
}

pub fn run(arguments: &Arguments, settings: &Settings) -> anyhow::Result<()> {
    let (Edition { catalog, .. }, reader) = edition(settings, arguments.locale.as_ref());
    let Arguments { key, params, surface, variant, .. } = arguments;
    let descriptor =
        Descriptor::from_texts(key, params.iter().map(|(name, value)| (name, value)), *surface, *variant)?;
    let lists: Vec<_> = params.iter().filter_map(|(name, value)| Some((name, list(value)?))).collect();
    let mut params = descriptor.params();
    lists.iter().for_each(|(name, list)| params.set(name, list));

    let narration =
        catalog.render(Occasion::of(&descriptor, &params, &reader, Timestamp::now())).map_err(|problem| {
            if !matches!(problem, Problem::UnknownKey { .. }) {
                return problem.into();
            }
            let keys = catalog.keys();
            match closest(key, keys.iter().map(String::as_str)) {
                Some(meant) => anyhow!("{problem}; did you mean {meant}?"),
                None => problem.into(),
            }
        })?;
    if narration.fallback == Some(Fallback::Locale) && !arguments.json {
        output::note(&format!("this is in {}, since {} cannot say it", narration.locale, reader.locale()));
    }
    output::print_line(&if arguments.json {
        String::from_utf8(descriptor.with_narration(&narration))?
    } else {
        narration.text
    })
}

fn list(value: &str) -> Option<Box<RawValue>> {
    to_raw_value(&serde_json::from_str::<Vec<&RawValue>>(value).ok()?).ok()
}
