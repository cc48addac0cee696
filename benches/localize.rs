//! `localize` over HTTP, against a scripted provider: `cargo bench --bench localize`. Panics if it misses a goal.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::{collections::HashSet, time::Instant};

use serde_json::{Value, json};

use crate::support::{Provider, Service};

const SUBJECTS: [&str; 8] = [
    "The price",
    "Trading volume",
    "Open interest",
    "The funding rate",
    "Volatility",
    "The spread",
    "Momentum",
    "Liquidity",
];
const PREDICATES: [&str; 5] = [
    "rose by #% over the last # hours.",
    "has stayed below its #-day average for # sessions.",
    "fell to #, the lowest level since the start of the month.",
    "is within its usual range, and no action is suggested.",
    "diverged from the sector leader after # candles, with a confidence of #%.",
];

/// A seeded generator, so that every run sends the same documents.
struct Reports(u64);

impl Reports {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn sentence(&mut self) -> String {
        let mut sentence =
            format!("{} {}", SUBJECTS[self.below(SUBJECTS.len())], PREDICATES[self.below(PREDICATES.len())]);
        while sentence.contains('#') {
            let number = if self.below(4) == 0 {
                format!("{}.{}", self.below(90), self.below(99))
            } else {
                self.below(200).to_string()
            };
            sentence = sentence.replacen('#', &number, 1);
        }
        sentence
    }

    /// With `is_distinct`, no two sentences share an entry.
    fn document(&mut self, bytes: usize, is_distinct: bool) -> Value {
        let (mut results, mut size) = (Vec::new(), 0);
        while size < bytes {
            let name: String =
                (0..8).filter(|_| is_distinct).map(|_| char::from(b"bdfglmprtv"[self.below(10)])).collect();
            let result = json!({ "id": self.below(1 << 30), "regime": "bull_trend", "score": 0.72, "summary": format!("{name} {}", self.sentence()).trim() });
            size += result.to_string().len() + 1;
            results.push(result);
        }
        json!({ "results": results })
    }
}

async fn start(provider: &Provider) -> Service {
    let service = provider.service().arg("--llm-daily-tokens", "100000000");
    service.config_file("policies/doc.yaml", "translate: ['$.results[*].summary']").start().await
}

/// The median and the 99th percentile, in milliseconds, once the memory has the document.
async fn time_hits(service: &Service, document: &str, requests: usize) -> [f64; 2] {
    service.localize(document).header("prefer", "wait=50").await;
    let mut times = Vec::new();
    for _ in 0..requests {
        let start = Instant::now();
        let reply = service.localize(document).await;
        times.push(start.elapsed().as_secs_f64() * 1e3);
        assert_eq!(reply.localization(), "hit");
    }
    times.sort_by(f64::total_cmp);
    [times[requests / 2], times[requests * 99 / 100]]
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (provider, mut reports) = (Provider::start().await, Reports(1));
    let service = start(&provider).await;
    println!(
        "| cached document | strings, all distinct | p50 | p99 | p50 per KB |\n| --- | --- | --- | --- | --- |"
    );
    let mut rows = Vec::new();
    for (kilobytes, requests) in [(1, 5000), (10, 5000), (100, 500), (1000, 100)] {
        let document = reports.document(kilobytes * 1000, true);
        let [p50, p99] = time_hits(&service, &document.to_string(), requests).await;
        let (strings, per_kilobyte) =
            (document["results"].as_array().unwrap().len(), p50 * 1e3 / kilobytes as f64);
        println!("| {kilobytes} KB | {strings} | {p50:.2} ms | {p99:.2} ms | {per_kilobyte:.0} µs |");
        rows.push((p99, per_kilobyte));
    }

    let provider = Provider::start().await;
    let service = start(&provider).await;
    let (mut seen, mut by_document) = (HashSet::new(), 0);
    for _ in 0..1000 {
        let document = reports.document(1000, false);
        let summaries =
            document["results"].as_array().unwrap().iter().map(|result| result["summary"].as_str().unwrap());
        let prose: String = summaries.collect();
        by_document += if seen.insert(prose.clone()) { prose.len() } else { 0 };
        assert!(matches!(service.localize(&document).await.localization(), "hit" | "translated"));
    }
    let calls = provider.calls();
    let sent: usize = calls.iter().map(|call| call.texts().concat().len()).sum();
    let share = sent as f64 * 100.0 / by_document as f64;
    println!(
        "\n1,000 documents: {sent} characters of prose in {} calls, {share:.1}% of a whole-document cache's {by_document}",
        calls.len()
    );

    assert!(rows[1].0 < 1.0, "the 10 KB document's p99 is over 1 ms");
    assert!(rows[3].1 < rows[1].1 * 2.0, "the cost is not linear");
    assert!(share <= 10.0, "over a tenth of the characters were sent");
}
