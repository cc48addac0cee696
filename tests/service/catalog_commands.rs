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
    let sound = ukrainian.replace("tnit", "tint");
    let lenient = narrator(&[files[0], (files[1].0, &sound)], &["check", "locales", "--require", "en"]).await;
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
    let finished = narrator(&[], &["check", "--config-dir", "typo"]).await;
    assert_eq!(
        (finished.code, &*finished.stderr),
        (Some(1), "error: the config folder typo does not exist\n")
    );
}

#[tokio::test]
async fn the_bundled_catalogs_are_complete() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
    let finished = narrator(&[], &["check", folder, "--require", "en,es,ja,ru,uk"]).await;
    assert_eq!(finished.code, Some(0), "{}", finished.stderr);
}

/// The first line of each error.
async fn causes(files: &[(&str, &str)], arguments: &[&str]) -> Vec<String> {
    let stderr = narrator(files, arguments).await.stderr;
    let causes = stderr.lines().filter_map(|line| line.strip_prefix("error: "));
    causes.filter(|cause| !cause.contains(" among ")).map(Into::into).collect()
}

#[tokio::test]
async fn check_finds_messages_that_load_but_cannot_work() {
    let ftl = "a = { WHEN($t, \"onn\") }\nb = { b }\nc = { -d }\n-d = { c }\ne = { NUMBER(\"x\") }\n\
        f = { HAS($x) ->\n [true] y\n *[other] n\n}\ng = { GENDER($x) ->\n [femenine] f\n *[other] o\n}\n\
        h = { $n ->\n [2] a\n [2.0] b\n *[other] c\n}\ni = I\n .titel = T\n .speach = S\n\
        j = { LABEL(\"tint\", $x) }\nsound = { sound.sort }\n .sort = S\n .title = { sound }\n .tooltip = T\n\
        floor = { $n ->\n [1] first\n [2] second\n *[other] upper\n}";
    let files = [("locales/uk/a.ftl", ftl)];
    assert_eq!(
        causes(&files, &["check", "--require", "uk"]).await,
        [
            "format-when has no .onn in uk; did you mean on?",
            "b includes itself",
            "c includes itself",
            "-d includes itself",
            "\"x\" is not a number",
            "HAS never gives true; there are yes, no",
            "GENDER never gives femenine; did you mean feminine?",
            "this selector has [2.0] twice",
            ".titel is never used; did you mean .title?",
            ".speach is never used; did you mean .speech?",
            "LABEL needs the message label-tint, which is missing in uk",
        ]
    );
    let rendered = narrator(&files, &["render", "j", "x=DARK_RED"]).await;
    assert_eq!((&*rendered.stdout, rendered.code), ("dark red\n", Some(0)));
}

#[tokio::test]
async fn faults_in_names_are_told_plainly() {
    for (yaml, cause) in [
        ("a: { en: x }\na: { en: w }", "a is defined twice"),
        ("a: { en: { name: } }", "a value is missing here"),
        ("a: door", "expected `key: value` pairs here"),
        ("a: { en: { name: [x] } }", "expected a single value here"),
        ("a: { en: x }\n---\nb: { en: w }", "a second document starts here: remove the --- line"),
        ("A: { en: x }\na: { es: w }", "a is also defined as A in ./names.yaml"),
        ("gate: { es: w }", "gate is also defined as gate in ./names.yaml"),
        ("a: { es: x, ES: w }", "a has two names in es"),
        ("a: { jp: x, la: w, tlh: z }", "a has a name in jp, which is not a language's code"),
    ] {
        assert_eq!(
            causes(&[("names.yaml", yaml), ("names.yml", "gate: { en: x }")], &["check"]).await,
            [cause]
        );
    }
    assert_eq!(
        causes(&[("locales/jp/a.ftl", "a = A")], &["check"]).await,
        ["the folder is named jp, which is not a language's code"]
    );
}

#[tokio::test]
async fn lines_may_end_in_a_carriage_return_alone() {
    let finished = narrator(&[("locales/en/a.ftl", "# Mine\ra = A\rb = B\r")], &["render", "b"]).await;
    assert_eq!(finished.stdout, "B\n", "{}", finished.stderr);
}
