//! How work on a game ends early.

use gridmend_messages::{Diagnostic, Message, message};

use crate::algebra::Halt;
use crate::search::{Budget, Stop};

/// A stop leaves a partial answer for the caller to report. A refusal leaves none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Abort {
    Stopped(Stop),
    Refused(Diagnostic),
}

impl Abort {
    pub(super) fn of_halt(halt: Halt, budget: &Budget) -> Self {
        match halt {
            Halt::Stopped(stop) => Self::Stopped(stop),
            Halt::Memory(needed) => Self::from(message!(
                "memory",
                needed = needed.div_ceil(1_000_000),
                allowed = budget.memory() / 1_000_000
            )),
        }
    }

    /// Refuses work whose tables do not fit the budget.
    pub(super) fn check_memory(needed: u64, budget: &Budget) -> Result<(), Self> {
        budget
            .check_memory(needed)
            .map_err(|_| Self::of_halt(Halt::Memory(needed), budget))
    }

    /// An answer failed its final check, which is a fault in this library.
    pub(super) fn internal() -> Self {
        message!("internal-check").into()
    }
}

impl From<Stop> for Abort {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Diagnostic> for Abort {
    fn from(refusal: Diagnostic) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Message> for Abort {
    fn from(refusal: Message) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<Abort> for Diagnostic {
    fn from(abort: Abort) -> Self {
        match abort {
            Abort::Stopped(stop) => stop.into(),
            Abort::Refused(refusal) => refusal,
        }
    }
}
