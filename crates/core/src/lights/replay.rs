//! A solution replayed a row at a time, to show how each row of presses follows from the last.

use gridmend_messages::Diagnostic;
use serde::Serialize;

use super::{Board, Game, Pattern, Rules};
use crate::grid::{Grid, Position};
use crate::limits;

/// One row of a solution, on the board that the rows above it leave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Chased"))]
#[non_exhaustive]
pub struct ChaseStep {
    /// The board before this row is pressed.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<Option<u8>>>"))]
    pub board: Board,
    /// How often each switch in the row is pressed.
    pub presses: Vec<u8>,
    /// Whether the lights left in the row above allow no other presses.
    pub forced: bool,
}

impl Game {
    /// Replays `presses` from the top row to the bottom, under any rules. A last step has no presses,
    /// and holds the board that is left.
    pub fn chase(&self, board: &Board, presses: &Grid) -> Result<Vec<ChaseStep>, Diagnostic> {
        limits::CHASE_SIDE.check(self.size().rows().max(self.size().columns()) as u64)?;
        self.check_board(board)?;
        self.check_presses(presses)?;
        let mut board = board.clone();
        let rows = presses.rows().chain([Vec::new()]).enumerate();
        let steps = rows.map(|(row, presses)| {
            let forced = row > 0 && !presses.is_empty() && can_chase(self) && {
                let chased = chased_row(&board, self.rules(), row).into_iter();
                chased.eq(presses.iter().copied().map(Some))
            };
            let before = board.clone();
            press_row(&mut board, self, row, &presses);
            ChaseStep {
                board: before,
                presses,
                forced,
            }
        });
        Ok(steps.collect())
    }
}

/// Whether the last switch to reach a light is always the one just below it.
pub(crate) fn can_chase(game: &Game) -> bool {
    let rules = game.rules();
    let is_free_grid = rules.wiring().is_none()
        && rules.graph().is_none()
        && rules.locked().is_none()
        && !rules.is_lit_only()
        && !game.has_free_lights();
    is_free_grid && *rules.pattern() == Pattern::Plus && !rules.wrap().joins_columns()
}

/// How far each light of a row is past its goal, modulo the colours; 0 at a hole.
pub(crate) fn excess(board: &Board, rules: &Rules, row: usize) -> Vec<u8> {
    let cells = (0..board.size().columns()).map(|column| Position::new(row, column));
    let past = |at| {
        Some(difference(
            board.light(at)?,
            rules.target().light(at)?,
            rules,
        ))
    };
    cells.map(|at| past(at).unwrap_or(0)).collect()
}

/// `a - b`, modulo the colours.
pub(crate) fn difference(a: u8, b: u8, rules: &Rules) -> u8 {
    (i32::from(a) - i32::from(b)).rem_euclid(rules.colors().into()) as u8
}

/// The presses in `row` that finish the row above. A switch below a hole is free, and gives `None`.
pub(crate) fn chased_row(board: &Board, rules: &Rules, row: usize) -> Vec<Option<u8>> {
    let above = excess(board, rules, row - 1).into_iter().enumerate();
    let press = |(column, excess)| match board.light(Position::new(row, column)) {
        None => Some(0),
        Some(_) => board
            .light(Position::new(row - 1, column))
            .map(|_| difference(0, excess, rules)),
    };
    above.map(press).collect()
}

pub(crate) fn press_row(board: &mut Board, game: &Game, row: usize, presses: &[u8]) {
    for (column, &times) in presses.iter().enumerate().filter(|(_, times)| **times > 0) {
        game.apply(board, Position::new(row, column), times);
    }
}
