//! What delivering needs of a transport.

use futures_util::future::BoxFuture;

use super::{Fate, Inventory};

pub trait Courier: Send + Sync {
    fn is_ready(&self) -> bool;

    fn ready(&self) -> BoxFuture<'_, ()>;

    fn inventory(&self) -> BoxFuture<'_, Option<Inventory>>;

    fn notify<'a>(
        &'a self,
        target: &'a str,
        what: &'a Notification,
    ) -> BoxFuture<'a, Result<(), Undelivered>>;

    fn speak<'a>(
        &'a self,
        player: &'a str,
        what: &'a Utterance,
    ) -> BoxFuture<'a, Result<Silence, Undelivered>>;
}

/// Ends when the player can take the next text without cutting this one off.
pub type Silence = BoxFuture<'static, ()>;

/// Plain text: the courier keeps it from being taken for anything else.
#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    pub title: Option<String>,
    pub text: String,
    pub image: Option<String>,
    /// A later notification with the same one takes this one's place.
    pub tag: String,
    pub urgency: Urgency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// An update of what has been announced.
    Silent,
    Usual,
    Critical,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    pub text: String,
    pub tts: String,
    /// The best first, in any spelling.
    pub languages: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Undelivered {
    /// The courier is not ready after all.
    Unreachable,
    Missing(String),
    Refused(String),
    /// It may have been sent all the same.
    Unanswered(String),
    /// Trying again cannot help.
    Impossible(String),
    /// The target cannot update a notification silently.
    NoUpdates,
}

impl Undelivered {
    /// With the cause, if it is the target's.
    pub(super) fn into_fate(self) -> (Fate, Option<String>) {
        match self {
            Self::Unreachable => (Fate::Unreachable, None),
            Self::NoUpdates => (Fate::MereUpdate, None),
            Self::Missing(cause) => (Fate::Missing, Some(cause)),
            Self::Refused(cause) => (Fate::Refused, Some(cause)),
            Self::Unanswered(cause) => (Fate::Unanswered, Some(cause)),
            Self::Impossible(cause) => (Fate::Impossible, Some(cause)),
        }
    }
}
