//! A test for one person, sent at once and apart from the log, so that nobody else hears it.

use jiff::Timestamp;

use super::{
    Account, Courier, Fate, Member, Notification, People, Undelivered, Urgency, household::Target, parcel,
};
use crate::model::{Descriptor, Problem, Surface, excerpt};

const TEST_KEY: &str = "home.test";

impl People {
    pub async fn test(&self, id: &str) -> Result<Vec<Account>, Problem> {
        let household = self.household();
        let member = household.member(id).ok_or_else(|| Problem::UnknownPerson { id: excerpt(id) })?;
        let tests = household.targets_of(member.id()).map(async |target| {
            let (fate, detail) = match &self.courier {
                None => (Fate::NoCourier, None),
                Some(courier) => match self.send_test(&**courier, member, target).await? {
                    Ok(()) => (Fate::Sent, None),
                    // An event would wait for the connection, and a test does not.
                    Err(Undelivered::Unreachable) => (Fate::NoCourier, None),
                    Err(undelivered) => undelivered.into_fate(),
                },
            };
            let (person, target) = (member.id().into(), target.address.clone());
            Ok(Account { person, target, revision: 0, fate, detail, at: Some(Timestamp::now()) })
        });
        futures_util::future::try_join_all(tests.collect::<Vec<_>>()).await
    }

    async fn send_test(
        &self,
        courier: &dyn Courier,
        member: &Member,
        target: &Target,
    ) -> Result<Result<(), Undelivered>, Problem> {
        let voice = target.seats_of(member.id()).find_map(|seat| seat.voice.as_ref());
        let surface = if voice.is_some() { Surface::Speech } else { Surface::Notification };
        let said = self.narrator.say(&Descriptor::new(TEST_KEY, &())?.on(surface), &member.reader)?;
        Ok(match voice {
            Some(voice) => courier
                .speak(&target.address, &parcel::utterance(said.text, &said.locale, member, voice))
                .await
                .map(drop),
            None => {
                let test = Notification {
                    title: said.title,
                    text: said.text,
                    image: None,
                    tag: "iris-test".into(),
                    urgency: Urgency::Usual,
                };
                courier.notify(&target.address, &test).await
            }
        })
    }
}
