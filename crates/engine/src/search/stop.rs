//! Why a search ended early.

use gridmend_messages::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};

/// Why a search ended before it had proven its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    Time,
    /// The budget's cancel flag was set.
    Cancelled,
    /// Its tables would not fit the budget's memory.
    Memory,
    /// It has no method or no tries left, so more time would not help.
    GaveUp,
}

impl ToMessage for Stop {
    fn to_message(&self) -> Message {
        match self {
            Self::Time => message!("stop-time"),
            Self::Cancelled => message!("stop-cancelled"),
            Self::Memory => message!("stop-memory"),
            Self::GaveUp => message!("stop-gave-up"),
        }
    }
}

/// What a search found, and why it stopped if it did not finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Searched<T> {
    /// The final result, or else the best so far.
    pub outcome: T,
    /// `None` when the search did all that it was asked to.
    pub stop: Option<Stop>,
}

impl<T> Searched<T> {
    /// The result of a search that ran to its end.
    pub fn finished(outcome: T) -> Self {
        Self::new(outcome, None)
    }

    /// The result of a search that may have stopped.
    pub fn new(outcome: T, stop: Option<Stop>) -> Self {
        Self { outcome, stop }
    }

    /// Another view of the outcome, with the same reason to stop.
    pub fn map<U>(self, view: impl FnOnce(T) -> U) -> Searched<U> {
        Searched::new(view(self.outcome), self.stop)
    }
}
