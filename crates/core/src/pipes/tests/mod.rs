//! Every method for pipes against plain ones that are obviously right.

mod faults;
mod filling;
mod generating;
mod islands;
mod json;
mod playing;
mod reasoning;
mod reference;
mod repairing;

use super::generate::erase_at_random;
use super::{Outcome, Plan, Repair, solve};
use crate::{Budget, Random, Size};

/// Rows are joined by `/`.
fn plan(rows: &str) -> Plan {
    rows.replace('/', "\n").parse().unwrap()
}

/// Solves a plan that has a repair, and checks the repair by following the flow.
fn repaired(plan: &Plan, budget: &Budget) -> Repair {
    let Ok(Outcome::Repaired(repair)) = solve(plan, budget) else {
        panic!("no repair for\n{plan}");
    };
    let whole = plan.with_blocks(&repair.blocks).unwrap();
    assert_eq!(
        reference::flow_length(&whole),
        Some(repair.flow_length),
        "\n{plan}"
    );
    repair
}

/// A winding square plan with so many blocks erased.
pub(super) fn winding(side: usize, erase: u64, seed: u64) -> Plan {
    let (size, budget) = (Size::new(side, side).unwrap(), Budget::default());
    let puzzle = erase_at_random(size, erase, false, &mut Random::new(seed), &budget);
    puzzle.unwrap().plan
}

/// Up to `most` smallest repairs, and whether those are all.
fn listed(plan: &Plan, most: usize, budget: &Budget) -> (Vec<Vec<super::Placement>>, bool) {
    let answer = plan.search(Some(most), budget).unwrap();
    assert_eq!(answer.stop, None, "\n{plan}");
    (answer.repairs.unwrap(), answer.all_listed.unwrap())
}
