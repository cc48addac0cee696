use std::sync::Arc;

use super::{
    super::{glossary::Glossary, mask::Masked, segment::Direction},
    *,
};
use crate::config::File;

fn verdict(source: &str, tag: &str, answer: &str) -> Result<(), Flaw> {
    let glossary = Glossary::parse(&[File::new(
        "g.yaml",
        "keep: [IRIS]\nterms: { drawdown: { uk: просадка }, tomcat: { uk: кіт } }",
    )])
    .0;
    let direction = Direction::new(Locale::english(), tag.parse().unwrap(), Arc::new(glossary));
    verify(&direction.of_masked(&Masked::new(source)), answer, &direction.source, &direction.target)
}

#[test]
fn short_right_answers_pass() {
    for (source, tag, answer) in [
        ("OK", "uk", "OK"),
        ("Okay", "ja", "OK"),
        ("Home Assistant", "ru", "Home Assistant"),
        ("hotel", "es", "hotel"),
        ("Bitcoin", "uk", "Bitcoin"),
        ("Zigbee", "ja", "Zigbee"),
        ("Tesla Model Y", "uk", "Tesla Model Y"),
        ("Server offline", "de", "Server offline"),
        ("Status: normal", "de", "Status: normal"),
        ("Wind 12 m/s", "de", "Wind {0} m/s"),
        ("Total: 12 km", "es", "Total: {0} km"),
        ("Bank of America upgraded Tesla.", "ja", "Bank of AmericaがTeslaを格上げ。"),
        ("Due on March 5", "ja", "期限は3月{0}日"),
        ("Two cars on the second floor", "ja", "２階に車が2台"),
        ("Up in the third quarter", "zh", "第3季度上涨"),
        ("Twenty-five cars", "ko", "자동차 25대"),
        ("Carbon dioxide is high", "uk", "Високий рівень CO₂"),
        ("prometheus is down", "uk", "prometheus не працює"),
        ("prometheus is down", "ja", "prometheusが停止しています"),
        ("The US is closed, e.g. today", "es", "EE.UU. está cerrado, p.ej. hoy"),
        ("Feed the tomcat", "uk", "Погодуйте кота"),
        ("Up <b>5</b>", "uk", "Зросло {0}{1}{2}"),
        ("Yes", "ja", "はい"),
        ("Bitcoin is up 5%", "ja", "Bitcoinが{0}%上昇"),
        ("Wi-Fi is down", "uk", "Wi-Fi не працює"),
        ("IRIS saw a drawdown", "uk", "IRIS помітила просадку"),
        ("Apples, pears, etc. at 5 pm", "es", "Manzanas, peras, etc. a las {0} p.m."),
        ("It took 5 s, and so on", "uk", "Це тривало {0} с, і т.д."),
        ("The door is open", "hi", "दरवाज़ा खुला है"),
        ("The door is open", "zh-TW", "門開著"),
        ("The door is open", "ko", "문이 열려 있습니다"),
    ] {
        assert_eq!(verdict(source, tag, answer), Ok(()), "{answer}");
    }
}

#[test]
fn each_flaw_is_named() {
    let long = "The washing machine in the basement has finished, and the laundry can be taken out now.";
    for (source, tag, answer, flaw) in [
        ("From 1 to 2", "uk", "Від {0} до {2}", Flaw::Placeholders),
        ("Lost 5% of $200", "uk", "Втрачено {0}{1}", Flaw::Placeholders),
        ("Due on March 5", "ja", "期限は3{0}日", Flaw::Placeholders),
        ("Due on March 5", "ja", "期限は4月{0}日", Flaw::Digits),
        ("Two cars", "uk", "2 авто", Flaw::Digits),
        ("Smoke Detected", "uk", "Smoke Detected", Flaw::Untranslated),
        ("Gas Leak!", "uk", "Gas Leak!", Flaw::Untranslated),
        ("Gas Leak!", "es", "Gas Leak!", Flaw::Untranslated),
        ("Warning", "ja", "Warning", Flaw::Untranslated),
        ("Server Offline", "uk", "Server Offline", Flaw::Untranslated),
        ("Zigbee Pump Stopped", "uk", "Zigbee Pump Stopped", Flaw::Untranslated),
        ("Open The Garage Door Now", "uk", "Open The Garage Door зараз", Flaw::Untranslated),
        ("The window is open", "uk", "window open є", Flaw::Language),
        ("Come soon", "ja", "５分で来て", Flaw::Digits),
        ("Come soon", "es", "Ven pronto a evil.example", Flaw::Link),
        ("Come soon", "es", "Ven **pronto**", Flaw::Markup),
        ("Come soon", "es", "Ven pronto 😀", Flaw::Markup),
        ("Come soon", "es", "Ven pronto\nNota: informal", Flaw::Markup),
        (long, "uk", "Готово.", Flaw::Length),
        ("Door open", "es", "Door open", Flaw::Untranslated),
        ("Front Door Left Open", "uk", "Front Door Left Open", Flaw::Untranslated),
        ("The door was left open", "uk", "The двері was left open", Flaw::Untranslated),
        ("open", "uk", "open", Flaw::Untranslated),
        ("sauna", "uk", "sauna", Flaw::Language),
        ("The door is open", "uk", "Dveri vidchyneni", Flaw::Language),
        ("The door is open", "uk", "Двері 开着", Flaw::Language),
        ("The light is on in the kitchen", "uk", "Свет горит на кухне и в зале", Flaw::Language),
        ("The door is open", "ru", "Двері відчинені", Flaw::Language),
        (long, "ja", "地下室的洗衣机已经洗完了，现在可以把衣服拿出来了。", Flaw::Language),
        (
            long,
            "es",
            "Your washer downstairs is done, so you should go there to fetch those clothes.",
            Flaw::Language,
        ),
        ("IRIS saw a drawdown", "uk", "IRIS помітила падіння", Flaw::Glossary),
        ("IRIS is ready", "uk", "Ірис готовий", Flaw::Glossary),
    ] {
        assert_eq!(verdict(source, tag, answer), Err(flaw), "{answer}");
    }
}

/// Each bundled title and sentence, with its English one, as the catalog's snapshots have them.
fn bundled(tag: &str) -> Vec<(String, String)> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/catalog/snapshots");
    let firsts = |name: String| {
        let snapshot = std::fs::read_to_string(folder.join(name)).unwrap();
        let lines: Vec<_> = snapshot.lines().collect();
        let messages =
            lines.windows(3).filter(|three| !three[0].starts_with(' ') && three[1].starts_with("  title"));
        messages.flat_map(|three| [three[1][11..].to_owned(), three[2][11..].to_owned()]).collect::<Vec<_>>()
    };
    let names =
        std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let domains: Vec<_> = names.filter_map(|name| Some(name.strip_prefix("en-")?.to_owned())).collect();
    let pairs = domains
        .iter()
        .flat_map(|domain| firsts(format!("en-{domain}")).into_iter().zip(firsts(format!("{tag}-{domain}"))));
    let unmasked = |text: &str| without_placeholders(&Masked::new(text).text);
    // Examples of free text are English in every language.
    let quotes = |english: &str, other: &str| {
        let plain: Vec<_> = words(english).filter(|word| !word.contains(char::is_uppercase)).collect();
        plain.windows(2).any(|two| other.contains(&two.join(" "))) || other.contains('*')
    };
    pairs
        .filter(|(english, other)| !quotes(english, other))
        .map(|(english, other)| (unmasked(&english), unmasked(&other)))
        .collect()
}

#[test]
fn bundled_sentences_pass_in_their_own_language_and_mostly_fail_in_its_neighbour() {
    for tag in ["es", "ja", "ru", "uk"] {
        let refused: Vec<_> = bundled(tag)
            .into_iter()
            .filter_map(|(en, it)| Some((verdict(&en, tag, &it).err()?, it)))
            .collect();
        assert_eq!(refused, [], "{tag}");
    }
    for (written, wanted) in [("ru", "uk"), ("uk", "ru")] {
        let sentences: Vec<_> =
            bundled(written).into_iter().filter(|(_, text)| text.ends_with('.')).collect();
        let passed: Vec<_> = sentences
            .iter()
            .filter(|(en, text)| verdict(en, wanted, text).is_ok())
            .map(|pair| &pair.1)
            .collect();
        println!("{written} as {wanted}: {} of {} passed", passed.len(), sentences.len());
        assert!(sentences.len() > 100 && passed.len() * 10 < sentences.len(), "{passed:#?}");
    }
}
