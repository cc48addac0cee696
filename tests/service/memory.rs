//! The translation memory, for people.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Provider, Reply, Service, pseudo};

async fn search(service: &Service, query: &str) -> Value {
    service.get(&format!("/api/v1/translations?{query}")).await.expect_status(200).json()
}

async fn change(service: &Service, method: Method, entry: &Value, text: &str) -> Reply {
    let path = format!("/api/v1/translations/{}", entry["id"].as_str().unwrap());
    service.request(method, &path).body(json!({ "text": text }).to_string()).await
}

#[tokio::test]
async fn a_correction_outlives_restarts_and_glossaries_until_it_is_deleted() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    service.localize(json!({ "items": ["Open for 5 minutes", "All is well"] })).await;
    let found = search(&service, "q=OPEN+for+7&locale=ua").await;
    let [entry] = &found["translations"].as_array().unwrap()[..] else { panic!("{found}") };
    assert_eq!(
        (&entry["source"], &entry["plurals"], &entry["origin"]),
        (&json!("Open for {0} minutes"), &json!(["many"]), &json!("model"))
    );

    assert_eq!(
        change(&service, Method::PUT, entry, "Відчинено довго").await.json()["code"],
        "placeholders_differ"
    );
    assert_eq!(change(&service, Method::PUT, entry, "Відчинено {0} хвилин").await.json()["origin"], "person");
    assert_eq!(
        service.localize_title("Open for 11 minutes").await,
        ("hit".into(), "Відчинено 11 хвилин".into())
    );
    let service = service
        .into_builder()
        .await
        .config_file("glossary.yaml", "terms: { open: { uk: юпан } }")
        .start()
        .await;
    assert_eq!(
        service.localize_title("Open for 6 minutes").await,
        ("hit".into(), "Відчинено 6 хвилин".into())
    );

    change(&service, Method::DELETE, entry, "").await.expect_status(204);
    change(&service, Method::DELETE, entry, "").await.expect_status(404);
    assert_eq!(
        service.localize_title("Open for 6 minutes").await,
        ("translated".into(), pseudo("Open for 6 minutes"))
    );
}

#[tokio::test]
async fn a_correction_wins_over_a_call_that_was_under_way() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    provider.allow(0);
    let correct = async {
        provider.wait_for_calls(1).await;
        let pair = json!({ "source": "From 1.5 to 21", "text": "До 21 від 1,5", "locale": "uk" });
        assert_eq!(service.post("/api/v1/translations", pair).await.json()["text"], "До {1} від {0}");
        provider.allow(usize::MAX);
    };
    assert_eq!(tokio::join!(service.localize_title("From 2.5 to 31"), correct).0.1, "До 31 від 2.5");
}

#[tokio::test]
async fn pages_cover_the_memory_and_tmx_carries_it_whole_to_a_host_with_no_llm() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    let document =
        json!({ "items": ["Tom & \"Ann\" <3\r\nagain", "Code 4721 at back_door", "Open for 2 minutes"] });
    service.localize(&document).await;
    let first = search(&service, "limit=2").await;
    let rest = search(&service, &format!("limit=2&after={}", first["next"].as_str().unwrap())).await;
    assert_eq!((rest["translations"].as_array().unwrap().len(), &rest["next"]), (1, &Value::Null));
    let entry = &search(&service, "q=open").await["translations"][0];
    change(&service, Method::PUT, entry, "Відчинено {0} хвилини").await.expect_status(200);

    let tmx = service.get("/api/v1/translations/tmx").await.expect_status(200).text;
    assert!(!tmx.contains(">4721"), "{tmx}");
    let other = Service::with_policy().start().await;
    assert_eq!(
        other.post("/api/v1/translations/tmx", &tmx).await.json(),
        json!({ "imported": 3, "skipped": 0, "problems": [] })
    );
    let (here, there) = (service.localize(&document).await, other.localize(&document).await);
    assert_eq!((there.localization(), &there.text), ("hit", &here.text));
    assert_eq!(other.get("/api/v1/translations/tmx").await.text, tmx);
}

#[tokio::test]
async fn tmx_from_another_tool_is_imported_as_far_as_it_is_sound() {
    let service = Service::with_policy().start().await;
    let tmx = "\u{feff}<?xml version=\"1.0\"?>\r\n<!DOCTYPE tmx SYSTEM \"tmx14.dtd\">\r\n<tmx><header srclang=\"EN-US\"/><body>\r\n\
        <tu><tuv xml:lang=\"uk-UA\"><seg>Іде <ph>&lt;b&gt;</ph>5 хвилин</seg></tuv><tuv lang=\"en-us\"><seg><![CDATA[Runs <b>5 minutes]]></seg></tuv></tu>\r\n\
        <tu><tuv xml:lang=\"en\"><seg>Room 7</seg></tuv><tuv xml:lang=\"uk\"><seg>Кімната</seg></tuv></tu>\r\n\
        <tu><tuv xml:lang=\"en\"><seg>Alone</seg></tuv></tu></body></tmx>";
    let report = service.post("/api/v1/translations/tmx", tmx).await.json();
    assert_eq!(
        (&report["imported"], &report["skipped"], &report["problems"][0]["unit"]),
        (&json!(1), &json!(2), &json!(2)),
        "{report}"
    );
    assert_eq!(service.localize_title("Runs <b>6 minutes").await, ("hit".into(), "Іде <b>6 хвилин".into()));

    for broken in [&tmx[..tmx.len() - 13], "{}", "<tmx>\n<tu></seg></tmx>"] {
        assert_eq!(service.post("/api/v1/translations/tmx", broken).await.json()["code"], "malformed_tmx");
    }
}

#[tokio::test]
async fn a_pair_that_would_be_wrong_or_never_used_is_refused() {
    let service = Service::with_policy().start().await;
    let add = async |source: &str, locale: &str, text: &str| {
        let pair = json!({ "source": source, "locale": locale, "text": text });
        service.post("/api/v1/translations", pair).await.json()
    };
    assert_eq!(add("Due on March 3", "ja", "期限は3月3日").await["code"], "placeholders_differ");
    assert_eq!(add("Due on March 5", "ja", "期限は3月5日").await["text"], "期限は3月{0}日");
    assert_eq!(add("Paid 1,234.50", "uk", "Сплачено 1 234,50").await["text"], "Сплачено {0}");
    assert_eq!(add("HOLD", "uk", "Тримати").await["code"], "invalid_field");

    for (from, into) in [("en", "!"), ("!", "uk")] {
        let tmx = format!(
            "<tmx><tu srclang='en'><tuv xml:lang='{from}'><seg>Yes</seg></tuv><tuv xml:lang='{into}'><seg>Так</seg></tuv></tu></tmx>"
        );
        let report = service.post("/api/v1/translations/tmx", &tmx).await.json();
        let problem = &report["problems"][0]["problem"];
        assert!(problem["code"] == "invalid_field" && problem.to_string().contains("xml:lang"), "{report}");
    }
}
