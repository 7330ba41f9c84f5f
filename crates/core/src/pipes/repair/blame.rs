//! Naming the places that make a plan impossible.

use super::draft::Draft;
use super::encoding::{Encoding, Satisfiability};
use super::halt::Halt;
use super::meter::Work;
use crate::Budget;
use crate::pipes::network::Network;
use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Cell, City, FaultKind, Faults, Side};

/// The work spent on making a conflict small. A larger one is just as true.
const EFFORT: Work = 2_000_000;

/// What can be seen without a search: a city with no room, or cities that are joined too soon.
pub(super) fn at_cities(pipes: &PipeEnds) -> Faults {
    let plan = pipes.plan;
    let mut faults = Faults::default();
    for city in City::BOTH {
        let position = plan.city(city);
        let can_join = |side: Side| {
            let beside = plan.beside(position, side);
            beside.is_some_and(|(_, cell)| cell == Cell::Empty || cell.opens(side.opposite()))
        };
        if !Side::ALL.into_iter().any(can_join) {
            faults.add(position, FaultKind::CityWalledIn(city));
        }
    }
    let at_source = pipes.end_at(plan.source());
    if at_source.is_some_and(|end| pipes.position(pipes.far_end(end)) == plan.sink()) {
        let mut gaps: Vec<_> = pipes.gaps().collect();
        gaps.sort_unstable();
        gaps.dedup();
        gaps.into_iter()
            .for_each(|gap| faults.add(gap, FaultKind::Bypassed));
    }
    faults.sorted()
}

/// Blames the ends in each closed area, given by one node, that has an odd number of them.
pub(super) fn odd_areas(network: &Network, areas: &[u32]) -> Halt {
    let mut seen = vec![false; network.len()];
    let mut places = Vec::new();
    for &start in areas {
        let area = network.spread(start, |node| {
            !std::mem::replace(&mut seen[node as usize], true)
        });
        let kind = match area[..] {
            [only] if !network.node(only).is_city => FaultKind::NoBlockFits,
            _ => FaultKind::UnpairedEnd,
        };
        let nodes = area.iter().map(|&node| network.node(node));
        places.extend(
            nodes
                .filter(|node| node.ends() % 2 == 1)
                .map(|node| (node.cell, kind)),
        );
    }
    Halt::Impossible(places)
}

/// Blames those of `nodes` that a strand must enter.
pub(super) fn at_ends(network: &Network, nodes: &[u32], kind: FaultKind) -> Halt {
    let nodes = nodes.iter().map(|&node| network.node(node));
    let ends = nodes.filter(|node| !node.is_optional());
    Halt::Impossible(ends.map(|node| (node.cell, kind)).collect())
}

/// Shrinks a set of nodes that has no filling, even if the nodes outside it obey no rule at all.
pub(super) fn conflict(draft: &Draft, members: &[u32], budget: &Budget) -> Halt {
    let mut work_left = EFFORT;
    let mut is_impossible = |members: &[u32]| {
        work_left = work_left.checked_sub(10 * members.len() as Work)?;
        let mut encoding = Encoding::new(draft.carve(members), &[], budget).ok()?;
        let answer = encoding.solve(&[], EFFORT / 20).ok()?;
        work_left = work_left.saturating_sub(encoding.work());
        Some(matches!(answer, Satisfiability::Refuted(_)))
    };
    let mut members = members.to_vec();
    let (mut stride, mut start) = (members.len() / 2, 0);
    while stride > 0 {
        let end = members.len().min(start + stride);
        let rest = [&members[..start], &members[end..]].concat();
        match (!rest.is_empty()).then(|| is_impossible(&rest)) {
            Some(None) => break,
            Some(Some(true)) => members = rest,
            _ => start = end,
        }
        if start >= members.len() {
            (stride, start) = (stride / 2, 0);
        }
    }
    at_ends(draft.network, &members, FaultKind::Conflict)
}
