//! Answers "why didn't I get this?": from what is recorded, and from how each target stands now.

use jiff::Timestamp;

use super::{Fate, Household, People};
use crate::model::Problem;

/// What became of one revision of an event, for one person at one target.
pub struct Account {
    pub person: String,
    pub target: String,
    pub revision: u32,
    pub fate: Fate,
    /// In Home Assistant's words, or ours about it.
    pub detail: Option<String>,
    /// Nothing unless it is recorded.
    pub at: Option<Timestamp>,
}

pub struct TargetAccount {
    pub target: String,
    /// How many events wait for a digest.
    pub held: u64,
    pub trouble: Option<(Fate, Option<String>)>,
}

impl People {
    /// By person and target. Every present target is there, whether it has come to the event or not.
    pub async fn accounts_of(&self, id: &str) -> Result<Vec<Account>, Problem> {
        // First, so that a record cannot arrive between the two and be taken for one that never will.
        let (household, standings) = (self.household(), self.standings.borrow().clone());
        let entry = self.narrator.event(id).await?;
        let recorded = self.narrator.store().deliveries(id).await.map_err(|_| Problem::StoreUnavailable)?;
        let mut accounts = Vec::new();
        for delivery in recorded {
            let is_present =
                household.targets_of(&delivery.person).any(|target| target.address == delivery.target);
            let fate = match Fate::of_code(&delivery.fate).ok_or(Problem::Internal)? {
                fate if fate.is_open() && !is_present => Fate::TargetRemoved,
                Fate::Queued => self.courier_trouble().unwrap_or(Fate::Queued),
                fate => fate,
            };
            let (person, target, at) =
                (delivery.person, delivery.target, Timestamp::from_second(delivery.at).ok());
            accounts.push(Account {
                person,
                target,
                revision: delivery.revision,
                fate,
                detail: delivery.detail,
                at,
            });
        }
        for target in household.targets.values() {
            let has_passed =
                standings.get(&target.key).is_some_and(|standing| standing.saved_through >= entry.seq);
            let fate = if has_passed && !entry.is_held() {
                Fate::BeforeTarget
            } else {
                self.courier_trouble().unwrap_or(Fate::Queued)
            };
            for person in target.members().map(|member| member.id().to_owned()) {
                if !accounts
                    .iter()
                    .any(|account| account.person == person && account.target == target.address)
                {
                    accounts.push(Account {
                        person,
                        target: target.address.clone(),
                        revision: 0,
                        fate,
                        detail: None,
                        at: None,
                    });
                }
            }
        }
        accounts
            .sort_by_cached_key(|account| (account.person.clone(), account.target.clone(), account.revision));
        Ok(accounts)
    }

    /// The targets of one person, or of everyone. A trouble is the target's own, and not the courier's.
    pub fn targets(&self, household: &Household, person: Option<&str>) -> Vec<TargetAccount> {
        let standings = self.standings.borrow();
        let theirs =
            household.targets.values().filter(|target| person.is_none_or(|id| target.member(id).is_some()));
        let account = |target: &std::sync::Arc<super::Target>| {
            let standing = standings.get(&target.key).cloned().unwrap_or_default();
            let trouble = standing.trouble.map(|(fate, cause)| (fate, Some(cause)));
            let trouble = trouble.or(self.courier.is_none().then_some((Fate::NoCourier, None)));
            TargetAccount { target: target.address.clone(), held: standing.held, trouble }
        };
        theirs.map(account).collect()
    }

    /// What keeps every target from being served.
    pub fn courier_trouble(&self) -> Option<Fate> {
        match &self.courier {
            None => Some(Fate::NoCourier),
            Some(courier) => (!courier.is_ready()).then_some(Fate::Unreachable),
        }
    }
}
