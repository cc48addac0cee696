//! What each rule knows of each subject.

use super::{Store, StoreError, disk::Transaction, keys};

#[derive(Clone, Debug, PartialEq)]
pub struct RuleState {
    pub rule: String,
    pub subject: String,
    /// Which the store does not read. Nothing removes it.
    pub json: Option<String>,
}

impl RuleState {
    pub(super) fn approximate_bytes(&self) -> usize {
        2 * (self.rule.len() + self.subject.len()) + self.json.as_ref().map_or(0, String::len)
    }

    pub(super) fn stage(&self, transaction: &mut Transaction<'_>) -> Result<(), StoreError> {
        let key = keys::rule_state(&self.rule, &self.subject);
        match &self.json {
            Some(json) => transaction.put(key, &(&self.rule, &self.subject, json))?,
            None => transaction.remove(key),
        }
        Ok(())
    }
}

impl Store {
    pub async fn rule_states(&self) -> Result<Vec<RuleState>, StoreError> {
        let all: Vec<(String, String, String)> = self.values_in(keys::RULE_STATES.to_vec()).await?;
        Ok(all
            .into_iter()
            .map(|(rule, subject, json)| RuleState { rule, subject, json: Some(json) })
            .collect())
    }
}
