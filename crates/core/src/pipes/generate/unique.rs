//! Erasing blocks so that they stay the only smallest repair.
//!
//! Putting a block back never gives a unique puzzle a rival. So erase a batch, ask the solver which
//! blocks are in doubt, put some of those back for good, and go on with the next batch.

use std::collections::BTreeSet;

use super::puzzle::Puzzle;
use crate::pipes::pipe_ends::{Obstacle, PipeEnds};
use crate::pipes::{Placement, Plan, repair};
use crate::search::Stop;
use crate::{Budget, Position};

/// Erases `count` of the `candidates`, trying them from the last, unless they run out first.
pub(super) fn erase(
    mut plan: Plan,
    mut candidates: Vec<Placement>,
    count: usize,
    blocks: u64,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stop> {
    // Small batches keep the plan nearly unique, which is what keeps it easy to solve.
    let most_in_batch = (blocks as usize / 16).max(1);
    let mut erased = Vec::new();
    while erased.len() < count {
        let lacking = count - erased.len();
        if candidates.len() < lacking {
            return Ok(None);
        }
        let batch = candidates.split_off(candidates.len() - lacking.min(most_in_batch));
        batch.iter().for_each(|added| plan.erase(added.position));
        erased.extend(&batch);
        erased.sort_unstable();
        let fresh: BTreeSet<Placement> = batch.into_iter().collect();
        loop {
            let doubtful = doubtful(&plan, &erased, budget)?;
            if doubtful.is_empty() {
                break;
            }
            let restored = choose_apart(&doubtful, &fresh);
            restored.iter().for_each(|&added| plan.restore(added));
            erased.retain(|added| !restored.contains(added));
        }
    }
    Ok(Some(Puzzle::new(plan, erased.clone()).with_fewest(erased)))
}

fn doubtful(plan: &Plan, erased: &[Placement], budget: &Budget) -> Result<Vec<Placement>, Stop> {
    let pipes = PipeEnds::of(plan, budget).map_err(|obstacle| match obstacle {
        Obstacle::Stopped(stop) => stop,
        Obstacle::Faulty(_) | Obstacle::TooManyEnds(_) => Stop::GaveUp,
    })?;
    repair::doubtful(&pipes, erased, budget)
}

/// Some blocks in doubt, no two close together, since one often settles its neighbours too.
///
/// Those from the latest batch go first: the plan was unique before it.
fn choose_apart(doubtful: &[Placement], fresh: &BTreeSet<Placement>) -> BTreeSet<Placement> {
    const APART: usize = 3;
    let is_any_fresh = doubtful.iter().any(|added| fresh.contains(added));
    let mut covered = BTreeSet::new();
    let mut chosen = BTreeSet::new();
    for &added in doubtful {
        if (fresh.contains(&added) || !is_any_fresh) && !covered.contains(&added.position) {
            chosen.insert(added);
            let Position { row, column } = added.position;
            for row in row..=row + APART {
                let columns = column.saturating_sub(APART)..=column + APART;
                covered.extend(columns.map(|column| Position::new(row, column)));
            }
        }
    }
    chosen
}
