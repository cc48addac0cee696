//! The panel's Status page, in Chromium.

use crate::browser::{Entrance, Scenario};
use crate::support::{ReservedPort, Service};

#[tokio::test]
async fn each_problem_comes_with_what_to_do() {
    let absent_broker = ReservedPort::default();
    let service = Service::builder()
        .arg("--mqtt-url", format!("mqtt://{}", absent_broker.address()))
        .config_file("people/olena.yaml", "locale: uk\nquiet_hours: at night\n")
        .start()
        .await;
    Scenario::start("status.problems", &service, Entrance::Open).finish().await;
}

#[tokio::test]
async fn the_panels_language_is_remembered() {
    let service = Service::start().await;
    Scenario::start("status.language", &service, Entrance::Open).finish().await;
}
