//! The other repairs of the fewest size, in terms of the plan.

use std::collections::BTreeSet;

use super::halt::Halt;
use super::optimal_fillings::Ties;
use super::route;
use super::stretch::Stretch;
use super::widening::widening;
use crate::pipes::audit::audit;
use crate::pipes::survey::Survey;
use crate::pipes::{Certainty, Error, Listing, Placement};
use crate::search::{Answer, Budget, Stop};

/// A block in a list, with its copies on the way to the caller.
const LISTED_BLOCK_BYTES: u64 = 4 * size_of::<Placement>() as u64;

/// What one repair adds to the plan.
type Blocks = Vec<Placement>;

fn with_ties<T>(
    survey: &Survey,
    blocks: &[Placement],
    budget: &Budget,
    mut ask: impl FnMut(Ties) -> Result<T, Halt>,
) -> Result<T, Halt> {
    widening(
        survey,
        blocks,
        budget,
        |network, _, is_cramped| match is_cramped {
            true => Err(Halt::Cramped),
            false => ask(Ties::new(network, budget)?),
        },
    )
}

/// Gives `visit` each repair as small as `first`, until it answers `false`.
fn each_tie(
    survey: &Survey,
    first: &[Placement],
    budget: &Budget,
    mut visit: impl FnMut(Blocks) -> bool,
) -> Result<(), Stop> {
    if route::lacks_one_stretch(survey) {
        return Stretch::new(survey, budget)?.list(budget, visit);
    }
    let listed = with_ties(survey, first, budget, |ties| {
        let network = ties.draft.network;
        ties.list(|filling| visit(network.placements(filling, survey.plan.size())))
    });
    listed.map_err(|halt| halt.stop())
}

/// Up to `most` repairs as small as `first`, which is proven smallest and is always among them.
///
/// Each is audited as it is found, so that the budget covers that too.
pub(in crate::pipes) fn list(
    survey: &Survey,
    first: &[Placement],
    most: usize,
    budget: &Budget,
) -> Result<Answer<(Vec<Blocks>, Listing)>, Error> {
    let mut found = BTreeSet::from([first.to_vec()]);
    let (mut is_truncated, mut audited, mut room) = (most == 0, Ok(()), Ok(()));
    let searched = each_tie(survey, first, budget, |blocks| {
        if found.len() < most {
            let repair = survey.repair(blocks, first.len() as u64);
            audited = audit(survey, &repair);
            found.insert(repair.blocks);
            room = budget.check_memory((found.len() * first.len()) as u64 * LISTED_BLOCK_BYTES);
        } else {
            is_truncated |= !found.contains(&blocks);
        }
        !is_truncated && audited.is_ok() && room.is_ok()
    });
    audited?;
    let (listing, stop) = match searched.and(room) {
        _ if is_truncated => (Listing::Truncated, None),
        Ok(()) => (Listing::Complete, None),
        Err(stop) => (Listing::Stopped, Some(stop)),
    };
    let lists = found.into_iter().take(most).collect();
    Ok(Answer::new((lists, listing), stop))
}

/// How certain each block of a smallest repair is.
pub(in crate::pipes) fn classify(
    survey: &Survey,
    blocks: &[Placement],
    budget: &Budget,
) -> Vec<Certainty> {
    let mut certainties = vec![Certainty::Undecided; blocks.len()];
    if route::lacks_one_stretch(survey) {
        let stretch = Stretch::new(survey, budget);
        let marks = stretch.and_then(|stretch| stretch.classify(blocks, budget));
        return marks.unwrap_or(certainties);
    }
    // What was decided before the budget ran out still holds, so the error adds nothing.
    let _ = with_ties(survey, blocks, budget, |mut ties| {
        let mut marks = vec![Certainty::Undecided; ties.draft.network.len()];
        let result = ties.classify(&mut marks);
        certainties = compare(survey, &ties, blocks, &marks);
        result
    });
    certainties
}

/// The blocks of a repair that a rival as small might lack. If there are none, there is no rival.
///
/// This is quicker than [`classify`], as it does not ask whether a local rival fits the whole plan.
pub(in crate::pipes) fn doubtful(
    survey: &Survey,
    blocks: &[Placement],
    budget: &Budget,
) -> Result<Vec<Placement>, Stop> {
    let certainties = with_ties(survey, blocks, budget, |mut ties| {
        let mut marks = vec![Certainty::Undecided; ties.draft.network.len()];
        ties.vary_apart(&mut marks)?;
        Ok(compare(survey, &ties, blocks, &marks))
    });
    let pairs = blocks.iter().zip(certainties.map_err(|halt| halt.stop())?);
    Ok(pairs
        .filter_map(|(&added, mark)| (mark != Certainty::Forced).then_some(added))
        .collect())
}

/// Carries marks over from the draft's repair to `blocks`. Where they differ, there is a choice.
fn compare(
    survey: &Survey,
    ties: &Ties,
    blocks: &[Placement],
    marks: &[Certainty],
) -> Vec<Certainty> {
    let nodes = &ties.draft.network.nodes;
    let certainty = |added: &Placement| {
        let cell = survey.plan.size().index(added.position) as u32;
        let node = nodes.partition_point(|node| node.cell < cell);
        match ties.draft.filling[node] == added.block as u8 {
            true => marks[node],
            false => Certainty::Chosen,
        }
    };
    blocks.iter().map(certainty).collect()
}
