//! The panel's Translations page, in Chromium.

use crate::browser::{Entrance, Scenario};
use crate::support::{Provider, Service};

#[tokio::test]
async fn a_correction_is_used_by_the_next_event() {
    let provider = Provider::start().await;
    let service = provider.service().start().await;
    for title in ["The door was open for 5 minutes", "A parcel is waiting outside"] {
        assert_eq!(service.localize_title(title).await.0, "translated");
    }
    Scenario::start("translations.correctAndDelete", &service, Entrance::Open).finish().await;
}

#[tokio::test]
async fn a_translation_is_added_with_no_llm() {
    let service = Service::with_policy().start().await;
    Scenario::start("translations.add", &service, Entrance::Open).finish().await;
    assert_eq!(service.localize_title("Open for 6 minutes").await.1, "Відчинено 6 хвилин");
}

#[tokio::test]
async fn a_backfill_shows_its_progress_and_its_cost() {
    let provider = Provider::start().await;
    let service = provider.service().arg("--llm-daily-tokens", "5000").start().await;
    assert_eq!(service.localize_title("A parcel is waiting outside").await.0, "translated");
    provider.allow(1);
    let mut scenario = Scenario::start("translations.backfill", &service, Entrance::Open);
    scenario.until("under way").await;
    provider.allow(usize::MAX);
    scenario.finish().await;
}
