//! The panel's editors, with no Home Assistant to pick from.

use crate::browser::{Entrance, Scenario};
use crate::support::Service;

async fn play(scenario: &str) {
    let service = Service::start().await;
    Scenario::start(scenario, &service, Entrance::Open).finish().await;
}

#[tokio::test]
async fn a_persons_file_keeps_its_comments_and_a_change_made_meanwhile() {
    play("editing.person").await;
}

#[tokio::test]
async fn typed_entities_and_presets_are_turned_on_and_off() {
    play("editing.entitiesAndPresets").await;
}

#[tokio::test]
async fn a_rule_is_tried_corrected_and_saved() {
    play("editing.rule").await;
}

#[tokio::test]
async fn a_wording_is_previewed_over_counts_and_does_not_overwrite_another() {
    play("messages.previewAndConflict").await;
}
