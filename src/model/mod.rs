//! Descriptors, events, locales and narrations: valid by construction, with no I/O.

mod choices;
mod codes;
mod descriptor;
mod event;
mod instant;
mod json;
mod key;
mod locale;
mod narration;
mod params;
mod problem;
mod topic;

pub use choices::{Severity, Surface, Units, Variant};
pub(crate) use codes::codes;
pub use descriptor::Descriptor;
pub use event::Event;
pub use instant::parse_instant;
pub use json::{Fields, Json, text_of};
pub use key::{KeyPattern, MessageKey};
pub use locale::Locale;
pub use narration::{Fallback, Narration, Translation};
pub use params::{Params, Value, is_blank};
pub use problem::{Expected, Problem, ProblemDetails, excerpt};
pub use topic::TopicFilter;

/// What any input may hold, on every surface.
pub mod limits {
    pub const BODY_BYTES: usize = 1 << 20;
    pub const EVENT_BYTES: usize = 64 << 10;
    pub const ITEMS: usize = 1000;
    pub const DEPTH: usize = 64;
    pub const KEY_CHARS: usize = 128;
    /// An id or a subject.
    pub const NAME_BYTES: usize = 256;
}
