//! The last check on every repair before it leaves the library.

use gridmend_messages::{Diagnostic, message};
use web_time::Instant;

use super::pipe_ends::PipeEnds;
use super::{Cell, Placement, Plan, Repair, Side};

/// The flow of a plan with up to this many cells is always followed.
const CELLS_ALWAYS_FOLLOWED: u64 = 1 << 16;
/// About the time that following the flow takes for each cell of a dense plan.
const NANOSECONDS_PER_CELL: u128 = 6;

/// Checks the repairs of one plan.
///
/// Following the flow cell by cell shares nothing with the solvers, but takes longer than finding a
/// few gaps. So on a large plan it is done only while it adds under a quarter to the time.
pub(super) struct Auditor {
    started: Instant,
    cells_followed: u64,
}

impl Auditor {
    /// Call this before the work whose repairs are to be checked.
    pub(super) fn start() -> Self {
        Self {
            started: Instant::now(),
            cells_followed: 0,
        }
    }

    /// Refuses a repair that does not complete the plan, or whose numbers are wrong.
    pub(super) fn audit(&mut self, pipes: &PipeEnds, repair: &Repair) -> Result<(), Diagnostic> {
        let (plan, blocks) = (pipes.plan, &repair.blocks[..]);
        let is_sound = repair.lower_bound <= blocks.len() as u64
            && blocks.is_sorted_by(|one, next| one.position < next.position)
            && match self.may_follow(plan.size().cells()) {
                true => completes(plan, repair),
                false => {
                    blocks.iter().all(|added| fits(plan, blocks, added))
                        && pipes.is_completed_by(blocks)
                }
            };
        is_sound.then_some(()).ok_or_else(failed_check)
    }

    fn may_follow(&mut self, cells: u64) -> bool {
        let [spent, wanted] =
            [0, cells].map(|more| u128::from(self.cells_followed + more) * NANOSECONDS_PER_CELL);
        let may = cells <= CELLS_ALWAYS_FOLLOWED
            || 4 * wanted + spent <= self.started.elapsed().as_nanos();
        self.cells_followed += if may { cells } else { 0 };
        may
    }
}

/// The error for an answer that is wrong, which is a fault in the library.
pub(super) fn failed_check() -> Diagnostic {
    message!("internal-check").into()
}

/// The complete check: whether the flow of the repaired plan passes every strand, and ends as it must.
pub(super) fn completes(plan: &Plan, repair: &Repair) -> bool {
    let Ok(whole) = plan.with_blocks(&repair.blocks) else {
        return false;
    };
    whole.whole_flow_length() == Some(repair.flow_length)
        && repair.flow_length == whole.strands()
        && !(plan.is_to_fill() && whole.cells().contains(&Cell::Empty))
}

/// Whether `added` is in an empty cell, and opens towards just the blocks that open towards it.
fn fits(plan: &Plan, blocks: &[Placement], added: &Placement) -> bool {
    let agrees = |side: Side| {
        let other = plan
            .beside(added.position, side)
            .map_or(Cell::Empty, |(at, cell)| {
                let found = blocks.binary_search_by_key(&at, |other| other.position);
                found.map_or(cell, |index| Cell::Block(blocks[index].block))
            });
        other.city().is_some() || added.block.opens(side) == other.opens(side.opposite())
    };
    plan.size().contains(added.position)
        && plan.get(added.position) == Cell::Empty
        && Side::ALL.into_iter().all(agrees)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::Block;
    use crate::{Budget, Position, Size};

    #[test]
    fn only_the_right_block_passes_on_a_small_plan_and_on_a_large_one() {
        for rows in [1, 100_000] {
            let mut cells = vec![Cell::Empty; rows * 3];
            (cells[0], cells[2]) = (Cell::Source, Cell::Sink);
            let plan = Plan::new(Size::new(rows, 3).unwrap(), cells).unwrap();
            let pipes = PipeEnds::of(&plan, &Budget::default()).ok().unwrap();
            let position = Position::new(0, 1);
            for block in Block::ALL {
                let repair = pipes.repair(vec![Placement { position, block }], 1);
                assert_eq!(
                    Auditor::start().audit(&pipes, &repair).is_ok(),
                    block == Block::Horizontal
                );
            }
            let empty = pipes.repair(Vec::new(), 0);
            assert_eq!(Auditor::start().audit(&pipes, &empty), Err(failed_check()));
        }
    }

    #[test]
    fn after_a_long_search_even_a_large_plan_has_its_flow_followed() {
        let mut cells = vec![Cell::Empty; 300_000];
        (cells[0], cells[2]) = (Cell::Source, Cell::Sink);
        let plan = Plan::new(Size::new(100_000, 3).unwrap(), cells).unwrap();
        let pipes = PipeEnds::of(&plan, &Budget::default()).ok().unwrap();
        let mut repair = pipes.repair(pipes.one_block_repairs(), 1);
        let mut auditor = Auditor::start();
        auditor.started -= std::time::Duration::from_secs(1);
        assert_eq!(auditor.audit(&pipes, &repair), Ok(()));
        // Only following the flow can tell that its length is wrong.
        repair.flow_length += 1;
        assert_eq!(auditor.audit(&pipes, &repair), Err(failed_check()));
    }
}
