//! What became of an event at a target, and why.

use crate::model::{Descriptor, Problem, codes};

codes! {
    /// `status.reason` is what the store keeps, and ends the key of its message.
    pub enum Fate {
        Sent = "delivered.sent",
        Updated = "delivered.updated",
        Digested = "delivered.digest",
        Queued = "pending.queued",
        Unreachable = "pending.unreachable",
        HeldForQuiet = "held.quiet_hours",
        HeldAsLate = "held.late",
        HeldInFlood = "held.flood",
        OtherKey = "suppressed.key",
        TooMild = "suppressed.severity",
        Unwanted = "suppressed.condition",
        Superseded = "suppressed.superseded",
        MereUpdate = "suppressed.update",
        Hushed = "suppressed.quiet_hours",
        TooLate = "suppressed.late",
        OnlyCounted = "suppressed.counted",
        BeforeTarget = "suppressed.before_target",
        TargetRemoved = "suppressed.target_removed",
        NoCourier = "failed.no_home_assistant",
        Missing = "failed.missing_target",
        Refused = "failed.refused",
        Unanswered = "failed.unanswered",
        Impossible = "failed.impossible",
    }
}

impl Fate {
    pub fn of_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|fate| fate.code() == code)
    }

    pub fn status_and_reason(self) -> (&'static str, &'static str) {
        self.code().split_once('.').unwrap_or_default()
    }

    pub fn descriptor(self) -> Result<Descriptor, Problem> {
        Descriptor::new(&format!("delivery.{}", self.code()), &())
    }

    /// Promises no further try.
    pub fn descriptor_for_test(self) -> Result<Descriptor, Problem> {
        match self {
            Self::NoCourier | Self::Missing | Self::Refused => {
                Descriptor::new(&format!("delivery.test.{}", self.status_and_reason().1), &())
            }
            _ => self.descriptor(),
        }
    }

    /// Whether the person has heard of the event, or will.
    pub(super) fn informs(self) -> bool {
        !matches!(
            self,
            Self::Hushed | Self::TooLate | Self::OnlyCounted | Self::Impossible | Self::TargetRemoved
        )
    }

    /// Whether the event is still in an outbox.
    pub(super) fn is_open(self) -> bool {
        matches!(self.status_and_reason().0, "pending" | "held")
            || matches!(self, Self::Missing | Self::Refused)
    }
}
