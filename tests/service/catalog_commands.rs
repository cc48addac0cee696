//! `render` and `check`, which need no service.

use std::fs;

use insta::assert_snapshot;
use tempfile::TempDir;

use crate::support::{Finished, command, run};

/// Runs in a fresh config folder that holds `files`.
async fn narrator(files: &[(&str, &str)], arguments: &[&str]) -> Finished {
    let folder = TempDir::new().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let finished =
        run(command().current_dir(&folder).env("IRIS_CONFIG_DIR", ".").env("TZ", "UTC").args(arguments))
            .await;
    assert!(fs::read_dir(&folder).unwrap().all(|entry| {
        files.iter().any(|f| f.0.starts_with(entry.as_ref().unwrap().file_name().to_str().unwrap()))
    }));
    finished
}

#[tokio::test]
async fn render_prints_the_text_alone() {
    let files = [
        ("locales/es/t.ftl", "t = { NAME($who) }: { QUANTITY($t, \"°C\") }"),
        ("names.yaml", "a: { es: Ana }"),
    ];
    for (arguments, expected) in [
        ("home.windows.open count=21 --locale ua", "Відчинено 21 вікно.\n"),
        (
            "t who=a who=Inés t=-1.5 --locale es --surface speech",
            "Ana e Inés: menos 1 coma 5 grados Celsius\n",
        ),
        ("t who=[\"a\",\"b\"] t=0 --language es --units us_customary", "Ana y b: 32 °F\n"),
    ] {
        let arguments: Vec<_> = ["render"].into_iter().chain(arguments.split(' ')).collect();
        let Finished { code, stdout, stderr } = narrator(&files, &arguments).await;
        assert_eq!(
            (code, stdout.replace(['\u{a0}', '\u{202f}'], " ").as_str(), stderr.as_str()),
            (Some(0), expected, "")
        );
    }
}

#[tokio::test]
async fn render_names_what_is_wrong() {
    for (arguments, cause) in [
        (
            ["home.window.open", "count=1"],
            "no catalog has the message home.window.open; did you mean home.windows.open?",
        ),
        (["home.windows.open", "count=unavailable"], "the param count of home.windows.open must be a number"),
        (["home.windows.open", "cuont=1"], "home.windows.open needs the param count"),
    ] {
        let finished = narrator(&[], &[&["render"], &arguments[..]].concat()).await;
        assert_eq!(
            (finished.code, finished.stdout, finished.stderr),
            (Some(1), String::new(), format!("error: {cause}\n"))
        );
    }
}

#[tokio::test]
async fn check_points_at_each_fault() {
    let english = "a = { $count } cats\nb = { NUMBR($n) }\nc = { MONEY($n) }\na = Again { $count }\nd = { $n ->\n [one] x\n}\n\
        e.f = Dotted\ng = Open {\nh = { NUMBER($n, maximumFractionDigit: 1) }\ni = { $at } { nowhere }\nj = { DATETIME($at) }\n";
    let ukrainian =
        "a = { $cuont } котів\ni = Без часу\nj = { NUMBER($at) }\nhome-windows-open = { $number }";
    let files = [
        ("locales/en/a.ftl", english),
        ("locales/uk/a.ftl", ukrainian),
        ("locales/stray.ftl", ""),
        ("names.yaml", "a:\n  en: [x]"),
    ];
    let finished = narrator(&files, &["check"]).await;
    assert_eq!(finished.code, Some(1));
    assert_snapshot!(finished.stderr);
}

#[tokio::test]
async fn require_adds_missing_keys_forms_and_plural_categories() {
    let english = "a = { $n ->\n [1] one\n *[other] { $n }\n}\n .title = T\nb = B\nc = { LABEL(\"tint\", $x) }\nlabel-tint =\n .red = red\n .blue = blue";
    let ukrainian = "a = { $n ->\n [1] один\n [few] { $n }\n *[other] { $n }\n}\nc = { LABEL(\"tnit\", $x) }\nlabel-tint =\n .red = червоний\n\
        home-windows-open = Вікна відчинені";
    let files = [("locales/en/a.ftl", english), ("locales/uk/a.ftl", ukrainian)];
    let lenient = narrator(&files, &["check", "locales", "--require", "en"]).await;
    assert_eq!(
        (lenient.code, lenient.stdout.as_str()),
        (Some(0), "ok: 5 messages in 2 files\n"),
        "{}",
        lenient.stderr
    );
    let strict = narrator(&files, &["check", "locales", "--require", "en,uk"]).await;
    assert_eq!(strict.code, Some(1));
    assert_snapshot!(strict.stderr);
}

#[tokio::test]
async fn check_refuses_a_folder_with_nothing_to_check() {
    for folder in [".", "nowhere"] {
        assert_eq!(narrator(&[], &["check", folder]).await.code, Some(1), "{folder}");
    }
}

#[tokio::test]
async fn the_bundled_catalogs_are_complete() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
    let finished = narrator(&[], &["check", folder, "--require", "en,es,ja,ru,uk"]).await;
    assert_eq!(finished.code, Some(0), "{}", finished.stderr);
}
