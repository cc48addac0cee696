//! The files of the config folder.

use axum::{
    body::Body,
    http::{HeaderMap, Uri},
    response::Response,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use crate::{
    config::Diagnostic,
    editor::{Change, Document},
    http::{
        caller::Caller,
        query,
        reply::Reply,
        schema::{Refusal, Unchanged},
    },
    model::{Problem, limits},
};

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[allow(dead_code, reason = "it is described, never built")]
struct PathQuery {
    /// Within the config folder.
    #[param(example = "people/olena.yaml")]
    path: String,
}

#[derive(Serialize, ToSchema)]
struct FileList {
    files: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct ConfigFile {
    path: String,
    /// Null if it does not exist.
    text: Option<String>,
    /// Its YAML as JSON, if that can be read.
    value: Option<Value>,
    /// Send it back with a change.
    version: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewText {
    text: String,
    /// Null for a new file.
    version: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewKeys {
    /// Top-level keys. Null removes one.
    #[schema(value_type = Object)]
    set: Map<String, Value>,
    /// Null for a new file.
    version: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Fault {
    path: String,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

impl From<Diagnostic> for Fault {
    fn from(Diagnostic { path, place, message }: Diagnostic) -> Self {
        let (line, column) = place.map(|place| (place.line, place.column)).unzip();
        Self { path: path.to_string_lossy().into(), line, column, message }
    }
}

fn path_in(uri: &Uri) -> Result<String, Problem> {
    query::value(uri, "path")?.ok_or_else(|| Problem::missing_field("path"))
}

fn describe(path: String, document: Document) -> Reply {
    Reply::of(&ConfigFile { path, value: document.value(), version: document.version(), text: document.text })
}

async fn change(
    caller: &Caller,
    uri: &Uri,
    version: Option<String>,
    change: Change,
) -> Result<Reply, Problem> {
    let path = path_in(uri)?;
    caller
        .offload(move |caller| {
            Ok(describe(path.clone(), caller.api.editor.change(&path, version.as_deref(), change)?))
        })
        .await
}

/// List the files of the config folder
#[utoipa::path(
    get, path = "/api/v1/files", tag = "files",
    responses((status = 200, description = "Those that the service reads", body = FileList), Unchanged, Refusal),
)]
pub async fn list_files(caller: Caller, headers: HeaderMap) -> Result<Response, Problem> {
    let paths = caller.offload(|caller| Ok(caller.api.editor.list())).await?;
    Ok(Reply::of(&FileList { files: paths.iter().map(|path| path.to_string_lossy().into()).collect() })
        .unless_held(&headers))
}

/// Read a file
#[utoipa::path(
    get, path = "/api/v1/file", tag = "files", params(PathQuery),
    responses((status = 200, description = "The file, whether it exists or not", body = ConfigFile), Unchanged, Refusal),
)]
pub async fn read_file(caller: Caller, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let path = path_in(&uri)?;
    caller
        .offload(move |caller| {
            Ok(describe(path.clone(), caller.api.editor.read(&path)?).unless_held(&headers))
        })
        .await
}

/// Replace or create a file, unless it has changed meanwhile or would have a fault
#[utoipa::path(
    put, path = "/api/v1/file", tag = "files", params(PathQuery), request_body = NewText,
    responses((status = 200, description = "Saved, and in force", body = ConfigFile), Refusal),
)]
pub async fn replace_file(caller: Caller, uri: Uri, body: Body) -> Result<Reply, Problem> {
    let NewText { text, version } = caller.read(body).await?;
    change(&caller, &uri, version, Change::Replace(text)).await
}

/// Set or remove top-level keys of a YAML file, and keep the rest of its text
#[utoipa::path(
    patch, path = "/api/v1/file", tag = "files", params(PathQuery), request_body = NewKeys,
    responses((status = 200, description = "Saved, and in force", body = ConfigFile), Refusal),
)]
pub async fn patch_file(caller: Caller, uri: Uri, body: Body) -> Result<Reply, Problem> {
    const MOST_KEYS: usize = limits::ITEMS / 10;
    match caller.read(body).await? {
        NewKeys { set, .. } if set.len() > MOST_KEYS => Err(Problem::TooManyItems { limit: MOST_KEYS }),
        NewKeys { set, version } => change(&caller, &uri, version, Change::Set(set)).await,
    }
}

/// Delete a file, unless it has changed meanwhile
#[utoipa::path(
    delete, path = "/api/v1/file", tag = "files", params(PathQuery, ("version" = String, Query)),
    responses((status = 200, description = "Deleted, and no longer in force", body = ConfigFile), Refusal),
)]
pub async fn delete_file(caller: Caller, uri: Uri) -> Result<Reply, Problem> {
    change(&caller, &uri, query::value(&uri, "version")?, Change::Delete).await
}
