//! Leaves a failing provider alone, and tries it with one call before trusting it again.

use std::time::Duration;

use tokio::time::Instant;

use crate::translate::engine::Trouble;

const FAILURES_TO_OPEN: u32 = 3;
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct Breaker {
    failures: u32,
    /// How often it has opened since a call went through.
    openings: u32,
    open_until: Option<Instant>,
}

/// `first`, doubled for each earlier try, up to `longest`.
pub fn backoff(first: Duration, longest: Duration, earlier: u32) -> Duration {
    first.saturating_mul(2_u32.saturating_pow(earlier)).min(longest)
}

impl Breaker {
    pub fn paused_until(&self, now: Instant) -> Option<Instant> {
        self.open_until.filter(|until| *until > now)
    }

    pub fn is_probing(&self) -> bool {
        self.openings > 0
    }

    /// A pause stands: it may be the provider's own wish, and this call may have begun before it.
    pub fn succeed(&mut self) {
        (self.failures, self.openings) = (0, 0);
    }

    /// Gives the pause, if this starts one.
    pub fn fail(&mut self, trouble: &Trouble, now: Instant) -> Option<Duration> {
        self.failures += 1;
        let second = Duration::from_secs(1);
        let pause = match trouble {
            Trouble::RateLimited { retry_after: Some(asked) } => (*asked).clamp(second, HOUR),
            Trouble::NoQuota(_) => backoff(MINUTE, HOUR, self.openings),
            Trouble::Misconfigured(_) => backoff(5 * second, 10 * MINUTE, self.openings),
            Trouble::RateLimited { .. } => backoff(2 * second, MINUTE, self.openings),
            _ if self.failures >= FAILURES_TO_OPEN || self.is_probing() => {
                backoff(2 * second, MINUTE, self.openings)
            }
            _ => return None,
        };
        let was_open = self.paused_until(now).is_some();
        self.openings += u32::from(!was_open);
        self.open_until = self.open_until.max(Some(now + pause));
        (!was_open).then_some(pause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_start_at_the_third_failure_and_double_until_a_call_goes_through() {
        let (mut breaker, mut now) = (Breaker::default(), Instant::now());
        let mut fail = |breaker: &mut Breaker| {
            let pause = breaker.fail(&Trouble::Timeout, now).unwrap_or_default();
            now += pause;
            pause.as_secs()
        };
        assert_eq!([(); 9].map(|()| fail(&mut breaker)), [0, 0, 2, 4, 8, 16, 32, 60, 60]);
        breaker.succeed();
        assert_eq!((breaker.is_probing(), fail(&mut breaker)), (false, 0));
    }

    #[test]
    fn a_spent_quota_is_not_retried_soon_whatever_else_comes_back() {
        let (mut breaker, now) = (Breaker::default(), Instant::now());
        breaker.fail(&Trouble::NoQuota(String::new()), now);
        breaker.fail(&Trouble::RateLimited { retry_after: Some(Duration::ZERO) }, now);
        breaker.succeed();
        assert_eq!(breaker.paused_until(now), Some(now + MINUTE));
    }
}
