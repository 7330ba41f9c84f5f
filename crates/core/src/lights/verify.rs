//! Checking someone's presses.

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Serialize};

use super::{Answer, Board, Game, Outcome, Solution, Switch};
use crate::grid::{Grid, Position};
use crate::limits;

/// Presses to check: `{"presses": grid}` or `{"sequence": switches}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Attempt {
    /// How often each switch is pressed.
    Presses(#[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<u8>>"))] Grid),
    /// The presses in order.
    Sequence(Vec<Switch>),
}

/// What some presses do to a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "LightsVerified")
)]
#[non_exhaustive]
pub struct Verification {
    /// Whether they reach the goal.
    pub valid: bool,
    /// How many were made.
    pub count: u64,
    /// The number of lights that miss the goal, if the presses are not valid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong: Option<u64>,
    /// The board that is left, if the presses are not valid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Vec<Option<u8>>>>"))]
    pub left: Option<Board>,
    /// If only lit lights may be pressed: the place in the sequence of the first press of a dark
    /// one. The presses end before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dark_press: Option<usize>,
    /// The board after the presses, whether or not they are valid.
    #[serde(skip)]
    pub board: Board,
    /// 1 for each light that misses the goal.
    #[serde(skip)]
    pub wrong_lights: Grid,
}

impl Solution {
    /// The presses, as [`Game::verify`] takes them.
    pub fn attempt(&self) -> Result<Attempt, Diagnostic> {
        Ok(match &self.sequence {
            Some(sequence) => Attempt::Sequence(sequence.clone()),
            None => Attempt::Presses(self.presses.to_grid()?),
        })
    }
}

impl Game {
    /// Plays presses on a board, with no help from the solvers.
    ///
    /// ```
    /// use gridmend_core::lights::{Attempt, Board, Game, Rules};
    /// let board = Board::all_on("2x2".parse()?)?;
    /// let game = Game::for_board(&board, Rules::default())?;
    /// let played = game.verify(&board, &Attempt::Presses(board.lights().clone()))?;
    /// assert!(played.valid && played.count == 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self, board: &Board, attempt: &Attempt) -> Result<Verification, Diagnostic> {
        self.check_board(board)?;
        limits::CELLS.check(self.size().cells())?;
        let is_lit_only = self.rules().is_lit_only();
        let (board, count, dark_press) = match attempt {
            Attempt::Presses(_) if is_lit_only => {
                return Err(message!("lit-only-needs-order").into());
            }
            Attempt::Presses(presses) => {
                self.check_presses(presses)?;
                (self.after(board, presses), presses.sum(), None)
            }
            Attempt::Sequence(switches) => {
                let (mut board, sequence) = (board.clone(), self.positions(switches)?);
                sequence.iter().try_for_each(|&at| self.check_switch(at))?;
                let dark_press = sequence.iter().position(|&switch| {
                    let is_dark = is_lit_only && board.light(switch) == Some(0);
                    self.apply(&mut board, switch, (!is_dark).into());
                    is_dark
                });
                (
                    board,
                    dark_press.unwrap_or(sequence.len()) as u64,
                    dark_press,
                )
            }
        };
        let wrong_lights = self.wrong_lights(&board);
        let valid = wrong_lights.sum() == 0 && dark_press.is_none();
        Ok(Verification {
            valid,
            count,
            wrong: (!valid).then(|| wrong_lights.sum()),
            left: (!valid).then(|| board.clone()),
            dark_press,
            board,
            wrong_lights,
        })
    }

    /// Refuses an answer from outside that has not the shape of this game's answers.
    pub fn check_answer(&self, answer: &Answer) -> Result<(), Diagnostic> {
        let fits = match &answer.outcome {
            Outcome::Solved(found) => {
                self.positions(found.sequence.as_deref().unwrap_or_default())?;
                let has_color = found
                    .color
                    .is_none_or(|it| u16::from(it) < self.rules().colors());
                has_color && found.presses.size() == self.switches()
            }
            Outcome::Unsolvable(witness) => witness.weights.size() == self.size(),
            Outcome::Stopped => true,
        };
        match fits && answer.solvable == answer.outcome.is_solvable() {
            true => Ok(()),
            false => Err(message!("answer-of-another-game").into()),
        }
    }

    /// Refuses a grid of another shape than the switches, or with a press where there is no switch.
    pub(super) fn check_presses(&self, presses: &Grid) -> Result<(), Diagnostic> {
        let (size, switches) = (presses.size(), self.switches());
        if size != switches {
            return Err(message!("presses-size", presses = size, switches = switches).into());
        } else if !self.dark_board().has_holes() && self.rules().locked().is_none() {
            return Ok(());
        }
        let mut pressed = size.positions().filter(|&at| presses.get(at) != 0);
        pressed.try_for_each(|at| self.check_switch(at))
    }

    fn check_switch(&self, at: Position) -> Result<(), Diagnostic> {
        if self.rules().is_locked(at) {
            Err(message!("press-on-locked", at = at).into())
        } else if !self.has_switch(self.switches().index(at)) {
            Err(message!("press-on-hole", at = at).into())
        } else {
            Ok(())
        }
    }
}
