//! The tokens that may be spent in a day, which ends at midnight UTC.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use crate::store::Spending;

const DAY_SECONDS: i64 = 86_400;

pub struct Budget {
    limit: u64,
    spending: Spending,
    counted_since: Instant,
    /// What the calls under way are expected to take.
    pub reserved: u64,
}

impl Budget {
    pub fn new(limit: u64, spending: Spending) -> Self {
        Self { limit, spending, counted_since: Instant::now(), reserved: 0 }
    }

    /// A clock that has jumped back gives no new day, and one that was once ahead does not withhold it.
    pub fn turn_day(&mut self, date: Timestamp, now: Instant) {
        let day = date.as_second().div_euclid(DAY_SECONDS);
        if day > self.spending.day || now - self.counted_since >= Duration::from_secs(DAY_SECONDS as u64) {
            (self.spending, self.counted_since) = (Spending { day, tokens: 0 }, now);
        }
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spending.tokens)
    }

    pub fn spend(&mut self, tokens: u64) {
        self.spending.tokens = self.spending.tokens.saturating_add(tokens);
    }

    pub fn spending(&self) -> Spending {
        self.spending
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_later_day_or_a_days_wait_renews_it() {
        let day = |day| Timestamp::from_second(day * DAY_SECONDS + 1).unwrap();
        let (mut budget, now) = (Budget::new(100, Spending { day: 10, tokens: 120 }), Instant::now());
        for (date, hours, left) in [(10, 0, 0), (0, 1, 0), (10, 2, 0), (11, 3, 100), (5, 4, 0), (6, 27, 100)]
        {
            budget.turn_day(day(date), now + Duration::from_secs(hours * 3600));
            assert_eq!(budget.left(), left, "day {date}");
            budget.spend(100);
        }
    }
}
