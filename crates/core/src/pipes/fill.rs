//! Plans in which every empty cell takes a block.
//!
//! Deduction decides what it can, which for a published puzzle is usually everything, and so proves
//! that there is no other completion. The cells that remain go to the search for covers.

use gridmend_messages::{Diagnostic, message};

use super::audit::{completes, failed_check};
use super::deduce::{Conflict, Ending, Reasoner};
use super::network::Network;
use super::pipe_ends::incurable_faults;
use super::repair::{Covers, random_cover};
use super::{Answer, Cell, Certainty, FaultKind, Faults, Level, Outcome, Placement, Plan, Repair};
use crate::search::{Budget, Stop};
use crate::{Random, Size};

/// The blocks that deduction places, and the cells that it leaves.
struct Remainder {
    forced: Vec<Placement>,
    network: Network,
    size: Size,
}

impl Remainder {
    fn of(plan: &Plan, level: Level, budget: &Budget) -> Result<Result<Self, Faults>, Stop> {
        let faults = incurable_faults(plan);
        if !faults.is_empty() {
            return Ok(Err(faults));
        }
        let mut reasoner = Reasoner::new(plan, budget);
        let network = match reasoner.reason(level)? {
            Ending::Complete => Network { nodes: Vec::new() },
            Ending::Stuck => reasoner.sketch().undecided_network(),
            Ending::Conflict(conflict) => {
                let (cell, kind) = match conflict {
                    Conflict::NoBlock(cell) => (cell, FaultKind::DeadEnd),
                    Conflict::Ring(cell) => (cell, FaultKind::ForcedShortCircuit),
                    Conflict::OddArea(cell) => (cell, FaultKind::UnpairedEnd),
                };
                return Ok(Err(fault_at(plan.size(), cell, kind)));
            }
        };
        let is_added = |placed: &Placement| plan.get(placed.position) == Cell::Empty;
        let forced = reasoner.sketch().blocks().filter(is_added).collect();
        Ok(Ok(Self {
            forced,
            network,
            size: plan.size(),
        }))
    }

    fn blocks(&self, filling: &[u8]) -> Vec<Placement> {
        let mut blocks = self.network.placements(filling, self.size);
        blocks.extend(&self.forced);
        blocks.sort_unstable();
        blocks
    }
}

fn fault_at(size: Size, cell: u32, kind: FaultKind) -> Faults {
    let mut faults = Faults::default();
    faults.add(size.position(cell as usize), kind);
    faults
}

/// Adds up to `most` completions to `found`, or gives the reasons why there is none.
fn find_completions(
    plan: &Plan,
    most: usize,
    found: &mut Vec<Vec<Placement>>,
    budget: &Budget,
) -> Result<Option<Faults>, Stop> {
    let remainder = match Remainder::of(plan, Level::Hard, budget)? {
        Ok(remainder) => remainder,
        Err(faults) => return Ok(Some(faults)),
    };
    let Some(first) = remainder.network.nodes.first() else {
        found.push(remainder.forced);
        return Ok(None);
    };
    let mut covers = Covers::new(&remainder.network, budget);
    while found.len() < most
        && let Some(filling) = covers.find()?
    {
        covers.exclude((0..).zip(filling.iter().copied()).collect());
        found.push(remainder.blocks(&filling));
    }
    let unfillable = || fault_at(plan.size(), first.cell, FaultKind::Unfillable);
    Ok(found.is_empty().then(unfillable))
}

/// Every completion has a block for each empty cell, so it is a smallest one.
fn audited(plan: &Plan, blocks: &[Placement]) -> Result<Repair, Diagnostic> {
    let added: u64 = blocks.iter().map(|added| added.block.strands()).sum();
    let repair = Repair {
        blocks: blocks.to_vec(),
        lower_bound: blocks.len() as u64,
        flow_length: plan.strands() + added,
    };
    completes(plan, &repair)
        .then_some(repair)
        .ok_or_else(failed_check)
}

/// Finds a completion, and lists up to `most` of them if that is given.
pub(super) fn solve(
    plan: &Plan,
    most: Option<usize>,
    budget: &Budget,
) -> Result<Answer, Diagnostic> {
    let mut found = Vec::new();
    // One more than is listed shows whether the list is complete.
    let wanted = most.unwrap_or(0).saturating_add(1);
    let searched = find_completions(plan, wanted, &mut found, budget);
    let stop = searched.as_ref().err().copied();
    let outcome = match (found.first(), searched) {
        (Some(first), _) => Outcome::Repaired(audited(plan, first)?),
        (None, Ok(Some(faults))) => Outcome::Impossible(faults),
        (None, _) => {
            let empty = plan.cells().iter().filter(|&&cell| cell == Cell::Empty);
            let lower_bound = empty.count() as u64;
            Outcome::Stopped { lower_bound }
        }
    };
    let mut answer = Answer::new(outcome, stop);
    if let Some(most) = most {
        answer.all_listed = Some(stop.is_none() && found.len() <= most);
        for blocks in found.iter().skip(1) {
            audited(plan, blocks)?;
        }
        found.truncate(most);
        found.sort();
        answer.repairs = Some(found);
    }
    Ok(answer)
}

/// Whether every completion has each block of `repair`.
pub(super) fn classify(
    plan: &Plan,
    repair: &Repair,
    budget: &Budget,
) -> Result<Vec<Certainty>, Diagnostic> {
    if !repair.blocks.is_sorted() || !completes(plan, repair) {
        return Err(message!("not-a-repair").into());
    }
    let Ok(Ok(Remainder { network, size, .. })) = Remainder::of(plan, Level::Hard, budget) else {
        return Ok(vec![Certainty::Undecided; repair.blocks.len()]);
    };
    let mut marks = vec![Certainty::Forced; repair.blocks.len()];
    let rank = |node: u32| {
        let position = size.position(network.node(node).cell as usize);
        repair
            .blocks
            .binary_search_by_key(&position, |added| added.position)
            .ok()
    };
    let mut doubtful: Vec<(u32, usize)> = network
        .numbers()
        .filter_map(|node| Some((node, rank(node)?)))
        .collect();
    let ours = |rank: usize| repair.blocks[rank].block as u8;
    let mut covers = Covers::new(&network, budget);
    while !doubtful.is_empty() {
        covers.exclude(
            doubtful
                .iter()
                .map(|&(node, rank)| (node, ours(rank)))
                .collect(),
        );
        let (mark, other) = match covers.find() {
            Ok(None) => break,
            Ok(Some(other)) => (Certainty::Chosen, other),
            Err(_) => (Certainty::Undecided, Vec::new()),
        };
        let differs =
            |&mut (node, rank): &mut (u32, usize)| other.get(node as usize) != Some(&ours(rank));
        doubtful
            .extract_if(.., differs)
            .for_each(|(_, rank)| marks[rank] = mark);
    }
    Ok(marks)
}

/// A random flow or closed loop through every cell, if there is one.
pub(super) fn random_completion(
    blank: &Plan,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Vec<Placement>>, Stop> {
    const ROUNDS: usize = 400;
    let Ok(remainder) = Remainder::of(blank, Level::Easy, budget)? else {
        return Ok(None);
    };
    if remainder.network.nodes.is_empty() {
        return Ok(Some(remainder.forced));
    }
    let filling = match random_cover(&remainder.network, ROUNDS, random, budget)? {
        None => Covers::new(&remainder.network, budget).find()?,
        found => found,
    };
    Ok(filling.map(|filling| remainder.blocks(&filling)))
}
