//! The last check on every repair before it leaves the library.

use gridmend_messages::{Diagnostic, message};
use rustc_hash::FxHashMap;
use web_time::Instant;

use super::pipe_ends::PipeEnds;
use super::{Block, Cell, Plan, Repair, Side};
use crate::Position;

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
        let (plan, count) = (pipes.plan, repair.blocks.len());
        let blocks = repair.blocks.iter();
        let repaired = Repaired {
            plan,
            added: blocks.map(|added| (added.position, added.block)).collect(),
        };
        let is_empty = |at: &Position| plan.size().contains(*at) && plan.get(*at) == Cell::Empty;
        let is_sound = repaired.added.len() == count
            && repaired.added.keys().all(is_empty)
            && repair.lower_bound <= count as u64
            && match self.may_follow(plan.size().cells()) {
                true => repaired.flow_length() == Some(repair.flow_length),
                false => {
                    repaired.added.keys().all(|&at| repaired.fits(at))
                        && pipes.is_completed_by(&repair.blocks)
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

/// Whether a repair completes a plan to fill, and has the right length.
pub(super) fn is_filled_by(plan: &Plan, repair: &Repair) -> bool {
    let Ok(filled) = plan.with_blocks(&repair.blocks) else {
        return false;
    };
    let (strands, course) = (filled.strands(), filled.course());
    // A loop lists its first cell twice, and a flow lists both cities.
    let (last, extra) = filled
        .cities()
        .map_or((course.first().copied(), 1), |[_, sink]| (Some(sink), 2));
    !filled.cells().contains(&Cell::Empty)
        && course.last().copied() == last
        && course.len() as u64 == strands + extra
        && repair.flow_length == strands
}

struct Repaired<'a> {
    plan: &'a Plan,
    added: FxHashMap<Position, Block>,
}

impl Repaired<'_> {
    fn get(&self, at: Position) -> Cell {
        match self.plan.get(at) {
            Cell::Empty => self
                .added
                .get(&at)
                .map_or(Cell::Empty, |&block| Cell::Block(block)),
            cell => cell,
        }
    }

    fn beside(&self, at: Position, side: Side) -> Option<(Position, Cell)> {
        side.neighbour(at, self.plan.size())
            .map(|next| (next, self.get(next)))
    }

    /// Whether the block at `at` opens towards just the blocks that open towards it.
    fn fits(&self, at: Position) -> bool {
        Side::ALL.into_iter().all(|side| {
            let other = self.beside(at, side).map_or(Cell::Empty, |(_, cell)| cell);
            other.city().is_some() || self.get(at).opens(side) == other.opens(side.opposite())
        })
    }

    /// The steps from `M` to `Z`, if they pass through every strand.
    fn flow_length(&self) -> Option<u64> {
        let mut here = self.plan.source();
        let mut heading = Side::ALL.into_iter().find(|&side| {
            self.beside(here, side)
                .is_some_and(|(_, cell)| cell.opens(side.opposite()))
        })?;
        let mut steps = 0;
        while let (next, Cell::Block(block)) = self.beside(here, heading)? {
            (here, heading, steps) = (next, block.exit(heading.opposite())?, steps + 1);
        }
        let given = self
            .plan
            .cells()
            .iter()
            .map(|cell| u64::from(cell.openings().count_ones() / 2));
        let strands: u64 = given
            .chain(self.added.values().map(|block| block.strands()))
            .sum();
        (self.beside(here, heading)?.1 == Cell::Sink && steps == strands).then_some(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::Placement;
    use crate::{Budget, Size};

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
