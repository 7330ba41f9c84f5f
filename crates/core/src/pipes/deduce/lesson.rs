//! The steps that lead from a plan to a repair, in the order that a person would take them.

use super::deduction::needed_for;
use super::{Deduction, Level, Reason, Reasoner};
use crate::limits;
use crate::pipes::{Cell, Placement, Plan};
use crate::search::{Budget, Stop};

/// The steps that place every block of `repair`, or as many as the budget allows.
pub(crate) fn lesson(plan: &Plan, repair: &[Placement], budget: &Budget) -> Vec<Deduction> {
    let is_block = |step: &Deduction| step.placement(plan.size()).is_some();
    let (steps, _) = steps(plan, repair, false, budget);
    needed_for(steps, &[], is_block, plan.size())
}

/// The steps that the easiest next block of `repair` rests on, ending with that block.
pub(in crate::pipes) fn next_block(
    plan: &Plan,
    repair: &[Placement],
    budget: &Budget,
) -> Result<Vec<Deduction>, Stop> {
    let is_block = |step: &Deduction| step.placement(plan.size()).is_some();
    let (mut steps, stop) = steps(plan, repair, true, budget);
    let Some(first) = steps.iter().position(is_block) else {
        return stop.map_or(Ok(Vec::new()), Err);
    };
    steps.truncate(first + 1);
    Ok(needed_for(steps, &[], is_block, plan.size()))
}

/// The steps that were taken, and why they end early if they do.
fn steps(
    plan: &Plan,
    repair: &[Placement],
    is_one_enough: bool,
    budget: &Budget,
) -> (Vec<Deduction>, Option<Stop>) {
    let fits = limits::FILLED_CELLS.check(plan.size().cells()).is_ok();
    let Some(Ok(whole)) = fits.then(|| plan.with_blocks(repair)) else {
        return (Vec::new(), Some(Stop::GaveUp));
    };
    let mut reasoner = Reasoner::new(plan, budget);
    reasoner.log = Some(Vec::new());
    let stop = reasoner.work_towards(&whole, is_one_enough).err();
    (reasoner.log.unwrap_or_default(), stop)
}

impl Reasoner<'_> {
    /// Where the rules are stuck, takes the next block along the flow of the `whole` plan.
    fn work_towards(&mut self, whole: &Plan, is_one_enough: bool) -> Result<(), Stop> {
        let size = whole.size();
        let mut blocks = whole
            .course()
            .into_iter()
            .filter_map(|at| match whole.get(at) {
                Cell::Block(block) => Some((size.index(at) as u32, block as u8)),
                _ => None,
            });
        loop {
            // A conflict means that the blocks are no repair of this plan.
            let has_decided = self.step(Level::Hard)?.map_err(|_| Stop::GaveUp)?;
            if is_one_enough
                && self
                    .log
                    .iter()
                    .flatten()
                    .any(|step| step.placement(size).is_some())
            {
                return Ok(());
            }
            if !has_decided {
                let Some((cell, openings)) =
                    blocks.find(|&(cell, _)| !self.sketch.is_settled(cell))
                else {
                    return Ok(());
                };
                let reason = if self.sketch.is_complete() {
                    Reason::Complete
                } else {
                    Reason::Search
                };
                self.sketch.settle(cell);
                self.deduce(cell, openings, !openings, reason);
            }
        }
    }
}
