//! The route table, which also yields the OpenAPI document.

mod events;
mod files;
mod history;
mod localize;
mod operations;
mod panel;
mod people;
mod render;
mod rules;
mod status;
mod stream;
mod translations;
mod wording;

use axum::routing::get;
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

pub(super) use self::{
    history::Gap,
    panel::is_panel,
    render::{RENDER_PATH, render},
    status::HEALTH_PATH,
    stream::STREAMS,
};

#[derive(OpenApi)]
#[openapi(security(("token" = []), ()))]
struct Document;

pub(super) fn table() -> OpenApiRouter {
    let mut document = Document::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    OpenApiRouter::with_openapi(document)
        .routes(routes!(render::render))
        .routes(routes!(render::render_batch))
        .routes(routes!(render::get_message))
        .routes(routes!(render::get_catalog))
        .routes(routes!(events::add_event, history::list_events))
        .routes(routes!(events::add_events))
        .routes(routes!(history::get_event))
        // The batch route would otherwise hide an event whose id is "batch".
        .route("/api/v1/events/batch", get(history::get_event))
        .routes(routes!(stream::stream_events))
        .routes(routes!(people::list_people))
        .routes(routes!(people::list_deliveries))
        .routes(routes!(rules::take_hook))
        .routes(routes!(rules::list_rules))
        .routes(routes!(rules::dry_run))
        .routes(routes!(localize::localize))
        .routes(routes!(operations::prime))
        .routes(routes!(operations::backfill))
        .routes(routes!(operations::get_operation, operations::cancel_operation))
        .routes(routes!(translations::list_translations, translations::add_translation))
        .routes(routes!(translations::export_translations, translations::import_translations))
        .routes(routes!(
            translations::get_translation,
            translations::correct_translation,
            translations::delete_translation
        ))
        .routes(routes!(history::get_activity))
        .routes(routes!(operations::list_operations))
        .routes(routes!(people::test_person))
        .routes(routes!(people::get_inventory))
        .routes(routes!(files::list_files))
        .routes(routes!(files::read_file, files::replace_file, files::patch_file, files::delete_file))
        .routes(routes!(wording::get_wording, wording::set_wording, wording::reset_wording))
        .routes(routes!(wording::preview_wording))
        .routes(routes!(status::get_status))
        .routes(routes!(status::get_health))
        .routes(routes!(status::get_metrics))
        .routes(routes!(status::get_openapi))
        .route("/", get(panel::get_file))
        .route("/panel/words.json", get(panel::get_words))
        .route("/panel/{*file}", get(panel::get_file))
}
