//! Searching ever more of a plan's empty cells, so that a huge plan costs only what is near its gaps.

use super::halt::{Halt, check_room};
use super::tuning::Tuning;
use super::{blame, build, moats};
use crate::pipes::network::Network;
use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Placement, bridges};
use crate::search::{Budget, Stop};

/// A generous estimate of the memory for one node of a network.
const NODE_BYTES: u64 = 150;

/// Runs `search` on ever larger networks around the ends and `extra`, until one is large enough.
///
/// It is also given a lower bound, and whether a larger network is sure to be needed.
pub(super) fn widening<T>(
    pipes: &PipeEnds,
    extra: &[Placement],
    budget: &Budget,
    mut search: impl FnMut(&Network, u64, bool) -> Result<T, Halt>,
) -> Result<T, Halt> {
    let most = usize::try_from(budget.memory() / NODE_BYTES).unwrap_or(usize::MAX);
    let seeds = pipes.ends.len() + extra.len();
    if seeds > most {
        return Err(Stop::Memory.into());
    }
    let first_room = Tuning::current().first_room;
    let mut room = first_room.max(seeds * (first_room / 256));
    loop {
        let mut network = build::network_around(pipes, extra, room.min(most), budget)?;
        let odd = bridges::decide_bridges(&mut network, budget)?;
        if !odd.is_empty() {
            return Err(blame::odd_areas(&network, &odd));
        }
        let moats = moats::moats(&network, budget)?;
        let bound = network.paid() + moats.layers.len() as u64;
        let can_widen = room < most;
        let is_worth_it = check_room(room / 4, budget).is_ok();
        match search(
            &network,
            bound,
            moats.reaches_rim && can_widen && is_worth_it,
        ) {
            Err(Halt::NetworkTooSmall) if can_widen => room = room.saturating_mul(4),
            result => return result,
        }
    }
}
