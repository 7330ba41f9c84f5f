//! Why a search for a repair ends without one.

use crate::pipes::FaultKind;
use crate::search::{Budget, Stop};

/// A generous estimate of the memory for one node in a SAT solver.
const ENCODED_NODE_BYTES: u64 = 10_000;

#[derive(Debug)]
pub(super) enum Halt {
    Stopped(Stop),
    /// The answer may use cells outside the network.
    NetworkTooSmall,
    /// There is no repair, because of these cells.
    Impossible(Vec<(u32, FaultKind)>),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Halt {
    /// The reason to give a caller who has no answer.
    pub(super) fn stop(&self) -> Stop {
        match self {
            Self::Stopped(stop) => *stop,
            // A larger network is tried whenever there is room for one.
            Self::NetworkTooSmall => Stop::Memory,
            Self::Impossible(_) => Stop::GaveUp,
        }
    }
}

/// Whether a SAT solver may take on this many nodes.
pub(super) fn check_room(nodes: usize, budget: &Budget) -> Result<(), Stop> {
    budget.check_memory(nodes as u64 * ENCODED_NODE_BYTES)
}
