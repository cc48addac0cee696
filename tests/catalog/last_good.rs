//! Which version of each file is used, and which file is blamed, when files depend on each other.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use iris_narrator::{catalog::Catalog, config::Folder, model::Units};
use serde_json::json;
use tempfile::TempDir;

use crate::{ZONE, reader, render};

const TERMS: (&str, &str) = ("terms.ftl", "-brand = Iris");
const USER: (&str, &str) = ("a.ftl", "t = Hi { -brand }");
const BROKEN: (&str, &str) = ("a.ftl", "t = }");

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.expect(&[TERMS, USER], "Hi Iris", &[]);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes the files and loads. `t` must then say `text`, and the faults lie in the `blamed` files.
    #[track_caller]
    fn expect(&self, files: &[(&str, &str)], text: &str, blamed: &[&str]) {
        for (name, text) in files {
            fs::create_dir_all(self.path("config/locales/en")).unwrap();
            fs::write(self.path("config/locales/en").join(name), text).unwrap();
        }
        let (catalog, faults) =
            Catalog::load(&Folder { last_good: Some(self.path("kept")), ..Folder::at(self.path("config")) });
        let said = render(&catalog, &reader("en", ZONE, Units::Metric), &json!({ "message_key": "t" }));
        let names: Vec<_> = faults.iter().map(|f| f.path.file_name().unwrap().to_str().unwrap()).collect();
        assert_eq!((said.as_ref().map_or("", |said| &said.text), &*names), (text, blamed), "{faults:?}");
    }
}

#[test]
fn a_change_that_breaks_another_file_is_blamed_and_not_kept() {
    let home = Home::new();
    home.expect(&[("terms.ftl", "-brnd = Iris")], "Hi Iris", &["terms.ftl"]);
    home.expect(&[("a.ftl", "t = Bye { -brand }")], "Bye Iris", &["terms.ftl"]);
    home.expect(&[("terms.ftl", "}")], "Bye Iris", &["terms.ftl"]);
}

#[test]
fn sound_edits_apply_while_a_file_that_they_use_is_broken() {
    let home = Home::new();
    let edit = ("a.ftl", "t = { -brand } { -brand }");
    home.expect(&[("terms.ftl", "-brand = {"), edit], "Iris Iris", &["terms.ftl"]);
    home.expect(&[TERMS, BROKEN], "Iris Iris", &["a.ftl"]);
}

#[test]
fn changes_that_need_each_other_apply_together() {
    let files = [("terms.ftl", "-name = Ida"), ("a.ftl", "t = Hi { -name }"), ("new.ftl", "}")];
    Home::new().expect(&files, "Hi Ida", &["new.ftl"]);
}

#[test]
fn a_copy_is_blamed_and_yields_to_its_original() {
    for copy in ["a copy.ftl", "z copy.ftl"] {
        let home = Home::new();
        home.expect(&[(copy, USER.1)], "Hi Iris", &[copy]);
        home.expect(&[("a.ftl", "t = Edited")], "Edited", &[copy]);
    }
}

#[test]
fn a_fault_that_a_deletion_leaves_holds_nothing_back() {
    let home = Home::new();
    fs::remove_file(home.path("config/locales/en/terms.ftl")).unwrap();
    home.expect(&[], "", &["a.ftl"]);
    home.expect(&[("a.ftl", "t = Edited\nu = { -brand }")], "Edited", &["a.ftl"]);
}

#[test]
fn a_late_mount_loses_nothing() {
    let home = Home::new();
    fs::remove_dir_all(home.path("config")).unwrap();
    home.expect(&[], "", &[]);
    fs::create_dir(home.path("config")).unwrap();
    home.expect(&[], "", &[]);
    assert!(!home.path("kept/locales/en/a.ftl.gone").exists());
    home.expect(&[TERMS, BROKEN], "Hi Iris", &["a.ftl"]);
}

#[test]
fn a_copy_outlives_an_empty_file_and_for_a_while_a_deleted_one() {
    let home = Home::new();
    home.expect(&[("a.ftl", "")], "", &[]);
    home.expect(&[BROKEN], "Hi Iris", &["a.ftl"]);
    for (minutes, text) in [(1, "Hi Iris"), (11, "")] {
        fs::remove_file(home.path("config/locales/en/a.ftl")).unwrap();
        home.expect(&[], "", &[]);
        let marker = fs::File::open(home.path("kept/locales/en/a.ftl.gone")).unwrap();
        marker.set_modified(SystemTime::now() - Duration::from_secs(minutes * 60)).unwrap();
        home.expect(&[BROKEN], text, &["a.ftl"]);
    }
}
