//! Choosing the method for a plan.

use super::survey::{Survey, Unfit};
use super::{Error, Outcome, Placement, Plan, Repair};
use crate::Budget;

/// Finds the fewest blocks that complete a plan, or the reasons why none do.
pub fn solve(plan: &Plan, _budget: &Budget) -> Result<Outcome, Error> {
    let survey = match Survey::of(plan) {
        Ok(survey) => survey,
        Err(Unfit::Faulty(faults)) => return Ok(Outcome::Impossible(faults)),
        Err(Unfit::TooManyEnds(error)) => return Err(error.into()),
    };
    let mut blocks = survey.one_block_repairs();
    blocks.truncate(1);
    if blocks.is_empty() && !survey.is_complete() {
        return Ok(Outcome::Stopped { lower_bound: 2 });
    }
    let added: u64 = blocks.iter().map(|added| added.block.strands()).sum();
    Ok(Outcome::Repaired(Repair {
        proven: true,
        lower_bound: blocks.len() as u64,
        flow_length: survey.strands + added,
        blocks,
    }))
}

/// Every single block that completes a plan, in reading order, in time linear in the plan.
///
/// ```
/// use gridmend_core::pipes::{self, Plan};
/// let plan: Plan = "M.\n.Z".parse()?;
/// let repairs = pipes::one_block_repairs(&plan);
/// assert_eq!(repairs.iter().map(|r| r.to_string()).collect::<Vec<_>>(), ["1 2 4", "2 1 2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn one_block_repairs(plan: &Plan) -> Vec<Placement> {
    Survey::of(plan).map_or_else(|_| Vec::new(), |survey| survey.one_block_repairs())
}
