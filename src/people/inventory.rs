//! What a home has, for choosing from.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Default, Serialize, ToSchema)]
pub struct Inventory {
    pub persons: Vec<Resident>,
    /// Actions and entities.
    pub notify: Vec<Named>,
    pub players: Vec<Named>,
    pub voices: Vec<SpeechEngine>,
    pub entities: Vec<Thing>,
}

#[derive(Serialize, ToSchema)]
pub struct Named {
    pub id: String,
    pub name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Resident {
    /// Without `person.`.
    pub id: String,
    pub name: String,
    /// The actions of the phones that track them.
    pub notify: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct SpeechEngine {
    pub id: String,
    pub name: String,
    pub languages: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Thing {
    pub id: String,
    pub name: String,
    pub device_class: Option<String>,
    pub icon: Option<String>,
    pub area: Option<String>,
}
