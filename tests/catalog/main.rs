//! What catalogs say, through the library: the functions case by case, and every bundled message.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod bundled;
mod cases;
mod examples;
mod last_good;
mod reference;

use iris_narrator::{
    catalog::{Catalog, Occasion, Reader},
    config::Folder,
    model::{Descriptor, Json, Narration, Problem, Units},
};
use jiff::tz::TimeZone;
use serde_json::Value;

const LOCALES: [&str; 5] = ["en", "es", "ja", "ru", "uk"];
const ZONE: &str = "Europe/Kyiv";
/// A Saturday.
const NOW: &str = "2027-01-02T12:00:00Z";

/// The bundled catalogs under a config folder with these files, which must be free of faults.
fn catalog(files: &[(&str, &str)]) -> Catalog {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = root.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let (catalog, diagnostics) = Catalog::load(&Folder::at(root.path()));
    assert_eq!(diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    catalog
}

fn named_catalog() -> Catalog {
    catalog(&[("names.yaml", include_str!("names.yaml"))])
}

fn reader(tag: &str, zone: &str, units: Units) -> Reader {
    Reader::new(tag.parse().unwrap(), &[], TimeZone::get(zone).unwrap(), units)
}

fn render(catalog: &Catalog, reader: &Reader, descriptor: &Value) -> Result<Narration, Problem> {
    let descriptor = Descriptor::parse(Json::parse(descriptor.to_string().as_bytes())?.raw())?;
    catalog.render(Occasion::of(&descriptor, &descriptor.params(), reader, NOW.parse().unwrap()))
}
