//! The other repairs of the fewest size, in terms of the plan.

use std::collections::BTreeSet;

use gridmend_messages::Diagnostic;

use super::halt::Halt;
use super::optimal_fillings::Ties;
use super::stretch::Stretch;
use super::widening::widening;
use crate::pipes::audit::Auditor;
use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Certainty, Placement};
use crate::search::{Budget, Stop};

/// A block in a list, with its copies on the way to the caller.
const LISTED_BLOCK_BYTES: u64 = 4 * size_of::<Placement>() as u64;

/// What one repair adds to the plan.
type Blocks = Vec<Placement>;

/// Some smallest repairs, sorted.
pub(in crate::pipes) struct Listing {
    pub(in crate::pipes) repairs: Vec<Blocks>,
    /// Whether it is proven that there are no others.
    pub(in crate::pipes) is_complete: bool,
    pub(in crate::pipes) stop: Option<Stop>,
}

fn with_ties<T>(
    pipes: &PipeEnds,
    blocks: &[Placement],
    budget: &Budget,
    mut ask: impl FnMut(Ties) -> Result<T, Halt>,
) -> Result<T, Halt> {
    widening(
        pipes,
        blocks,
        budget,
        |network, _, is_too_small| match is_too_small {
            true => Err(Halt::NetworkTooSmall),
            false => ask(Ties::new(network, budget)?),
        },
    )
}

/// Gives `visit` each repair as small as `first`, until it answers `false`.
fn each_tie(
    pipes: &PipeEnds,
    first: &[Placement],
    budget: &Budget,
    mut visit: impl FnMut(Blocks) -> bool,
) -> Result<(), Stop> {
    if first.len() <= 1 {
        // A complete plan has no repair of one block, and `first` is its only one.
        let mut blocks = pipes.one_block_repairs().into_iter();
        blocks.all(|added| visit(vec![added]));
        return Ok(());
    }
    if let Some(ends) = pipes.missing_stretch() {
        return Stretch::new(pipes, ends, budget)?.list(budget, visit);
    }
    let listed = with_ties(pipes, first, budget, |ties| {
        let network = ties.draft.network;
        ties.list(|filling| visit(network.placements(filling, pipes.plan.size())))
    });
    listed.map_err(|halt| halt.stop())
}

/// Up to `most` repairs as small as `first`, which is proven smallest and is always among them.
///
/// Each is audited as it is found, so that the budget covers that too.
pub(in crate::pipes) fn list(
    pipes: &PipeEnds,
    first: &[Placement],
    most: usize,
    auditor: &mut Auditor,
    budget: &Budget,
) -> Result<Listing, Diagnostic> {
    let mut found = BTreeSet::from([first.to_vec()]);
    let (mut is_truncated, mut audited, mut room) = (most == 0, Ok(()), Ok(()));
    let searched = each_tie(pipes, first, budget, |blocks| {
        if found.len() < most {
            let repair = pipes.repair(blocks, first.len() as u64);
            audited = auditor.audit(pipes, &repair);
            found.insert(repair.blocks);
            room = budget.check_memory((found.len() * first.len()) as u64 * LISTED_BLOCK_BYTES);
        } else {
            is_truncated |= !found.contains(&blocks);
        }
        !is_truncated && audited.is_ok() && room.is_ok()
    });
    audited?;
    let stop = searched.and(room).err().filter(|_| !is_truncated);
    Ok(Listing {
        repairs: found.into_iter().take(most).collect(),
        is_complete: !is_truncated && stop.is_none(),
        stop,
    })
}

/// How certain each block of a smallest repair is.
pub(in crate::pipes) fn classify(
    pipes: &PipeEnds,
    blocks: &[Placement],
    budget: &Budget,
) -> Vec<Certainty> {
    if blocks.len() <= 1 {
        return match pipes.one_block_repairs().len() {
            0 | 1 => vec![Certainty::Forced; blocks.len()],
            _ => vec![Certainty::Chosen],
        };
    }
    let mut certainties = vec![Certainty::Undecided; blocks.len()];
    if let Some(ends) = pipes.missing_stretch() {
        let stretch = Stretch::new(pipes, ends, budget);
        let marks = stretch.and_then(|stretch| stretch.classify(blocks, budget));
        return marks.unwrap_or(certainties);
    }
    // What was decided before the budget ran out still holds, so the error adds nothing.
    let _ = with_ties(pipes, blocks, budget, |mut ties| {
        let mut marks = vec![Certainty::Undecided; ties.draft.network.len()];
        let result = ties.classify(&mut marks);
        certainties = compare(pipes, &ties, blocks, &marks);
        result
    });
    certainties
}

/// The blocks of a repair that a rival as small might lack. If there are none, there is no rival.
///
/// This is quicker than [`classify`], as it does not ask whether a local rival fits the whole plan.
pub(in crate::pipes) fn doubtful(
    pipes: &PipeEnds,
    blocks: &[Placement],
    budget: &Budget,
) -> Result<Vec<Placement>, Stop> {
    let certainties = with_ties(pipes, blocks, budget, |mut ties| {
        let mut marks = vec![Certainty::Undecided; ties.draft.network.len()];
        ties.vary_apart(&mut marks)?;
        Ok(compare(pipes, &ties, blocks, &marks))
    });
    let pairs = blocks.iter().zip(certainties.map_err(|halt| halt.stop())?);
    Ok(pairs
        .filter_map(|(&added, mark)| (mark != Certainty::Forced).then_some(added))
        .collect())
}

/// Carries marks over from the draft's repair to `blocks`. Where they differ, there is a choice.
fn compare(
    pipes: &PipeEnds,
    ties: &Ties,
    blocks: &[Placement],
    marks: &[Certainty],
) -> Vec<Certainty> {
    let nodes = &ties.draft.network.nodes;
    let certainty = |added: &Placement| {
        let cell = pipes.plan.size().index(added.position) as u32;
        let node = nodes.partition_point(|node| node.cell < cell);
        match ties.draft.filling[node] == added.block as u8 {
            true => marks[node],
            false => Certainty::Chosen,
        }
    };
    blocks.iter().map(certainty).collect()
}
