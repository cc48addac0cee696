//! Home Assistant as the courier of people's notifications and speech.

use futures_util::future::BoxFuture;

use super::{
    HomeAssistant, inventory, push,
    session::{Entity, Failure, Session},
    speak,
};
use crate::{
    model::excerpt,
    people::{Courier, Inventory, Notification, Silence, Undelivered, Utterance},
};

impl Courier for HomeAssistant {
    fn is_ready(&self) -> bool {
        self.session().is_ok()
    }

    fn ready(&self) -> BoxFuture<'_, ()> {
        Box::pin(async { drop(self.next_session().await) })
    }

    fn inventory(&self) -> BoxFuture<'_, Option<Inventory>> {
        Box::pin(async {
            let inventory = inventory::take(&self.session().ok()?).await;
            inventory.map_err(|failure| tracing::warn!("cannot list what Home Assistant has: {failure}")).ok()
        })
    }

    fn notify<'a>(
        &'a self,
        target: &'a str,
        what: &'a Notification,
    ) -> BoxFuture<'a, Result<(), Undelivered>> {
        Box::pin(async move { push::send(&self.session()?, target, what).await })
    }

    fn speak<'a>(
        &'a self,
        player: &'a str,
        what: &'a Utterance,
    ) -> BoxFuture<'a, Result<Silence, Undelivered>> {
        Box::pin(async move { speak::say(&self.session()?, player, what).await })
    }
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Self {
        let cause = excerpt(&failure.to_string());
        match failure {
            Failure::Unreachable => Self::Unreachable,
            Failure::Unanswered => Self::Unanswered(cause),
            _ if failure.has_code("not_found") => Self::Missing(cause),
            _ if failure.has_code("invalid_format") => Self::Impossible(cause),
            _ => Self::Refused(cause),
        }
    }
}

impl Session {
    /// An action on an entity that is missing or unavailable succeeds, and does nothing.
    pub async fn available(&self, id: &str) -> Result<Entity, Undelivered> {
        self.watch(id).await?.if_available(id)
    }
}

impl Entity {
    pub fn if_available(self, id: &str) -> Result<Self, Undelivered> {
        match self.state.as_deref() {
            None => Err(Undelivered::Missing(format!("there is no entity {id}"))),
            Some("unavailable") => Err(Undelivered::Missing(format!("{id} is unavailable"))),
            Some(_) => Ok(self),
        }
    }
}
