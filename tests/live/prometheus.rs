//! The alert rules, under Prometheus's own promtool.

use std::{path::Path, process::Command};

use serde_json::json;

use crate::support::{Provider, run};

#[tokio::test]
async fn each_alert_fires_just_past_its_threshold() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for arguments in
        [["check", "rules", "monitoring/alerts.yml"], ["test", "rules", "tests/live/alerts_test.yml"]]
    {
        let finished =
            run(Command::new(root.join("target/tools/promtool")).current_dir(root).args(arguments)).await;
        assert_eq!(finished.code, Some(0), "{finished:?}");
    }
}

#[tokio::test]
async fn the_service_exports_every_metric_that_the_alerts_read() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    service.localize_title("Hello there").await;
    service.post("/api/v1/prime/doc", json!({ "documents": [] })).await.expect_status(202);
    let exposition = service.get("/metrics").await.text;
    let words =
        include_str!("../../monitoring/alerts.yml").split(|c: char| !c.is_ascii_lowercase() && c != '_');
    let read: Vec<_> = words.filter(|word| word.starts_with("iris_")).collect();
    assert!(!read.is_empty());
    for name in read {
        assert!(
            exposition.contains(&format!("{name}{{locale=\"uk\",policy=\"doc\",result=")),
            "no {name} in {exposition}"
        );
    }
}
