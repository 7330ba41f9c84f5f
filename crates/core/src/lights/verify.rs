//! Checking someone's presses.

use super::{Board, Error, Rules};
use crate::grid::{Grid, Position};
use crate::limits;

/// What some presses do to a board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the presses reach the goal.
    pub valid: bool,
    /// The total of all presses.
    pub count: u64,
    /// The board after the presses.
    pub left: Board,
    /// 1 for each light that is not at its goal.
    pub wrong: Grid,
}

impl Verdict {
    /// The number of lights that are not at their goal.
    pub fn wrong_count(&self) -> u64 {
        self.wrong.sum()
    }

    /// The lights that are not at their goal, in reading order.
    pub fn wrong_lights(&self) -> impl Iterator<Item = Position> + '_ {
        let places = self.wrong.size().positions();
        places.filter(|&at| self.wrong.get(at) == 1)
    }
}

/// Plays `presses` on the board, with no help from the solvers.
///
/// ```
/// use gridmend_core::lights::{Board, Rules, verify};
/// let board = Board::all_on("2x2".parse()?)?;
/// let verdict = verify(&board, &Rules::default(), board.lights())?;
/// assert!(verdict.valid && verdict.count == 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(board: &Board, rules: &Rules, presses: &Grid) -> Result<Verdict, Error> {
    rules.check(board)?;
    limits::CELLS.check(board.size().cells())?;
    let switches = rules.switches(board.size());
    if presses.size() != switches {
        let presses = presses.size();
        return Err(Error::PressesSize { presses, switches });
    }
    if board.has_holes() && rules.wiring().is_none() {
        let on_hole = |&at: &Position| board.light(at).is_none() && presses.get(at) != 0;
        if let Some(position) = switches.positions().find(on_hole) {
            return Err(Error::PressOnHole { position });
        }
    }
    let left = rules.after(board, presses);
    let wrong = rules.shortfall(&left).nonzero();
    Ok(Verdict {
        valid: wrong.count_ones() == 0,
        count: presses.sum(),
        left,
        wrong: Grid::from_bits(std::sync::Arc::unwrap_or_clone(wrong)),
    })
}
