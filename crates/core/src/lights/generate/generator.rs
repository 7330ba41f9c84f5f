//! One puzzle after another, with what is known of the game kept between them.

use super::backwards;
use super::exact::Exact;
use crate::lights::abort::Abort;
use crate::lights::{Board, Game};
use crate::random::Random;
use crate::search::Budget;

/// What came of asking for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Generated {
    /// A solvable board. If a number of presses was asked for, that is its proven fewest.
    Board(Board),
    /// It is proven that no board needs more presses than this, which is too few.
    Impossible { at_most: u64 },
}

pub(super) struct Generator<'a> {
    game: &'a Game,
    exact: Option<Exact>,
}

impl<'a> Generator<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        Self { game, exact: None }
    }

    /// Makes a board whose fewest presses are exactly `presses`. Without that, every solvable board
    /// but the goal is as likely as another. The budget decides whether one is found, and never which.
    pub(super) fn generate(
        &mut self,
        presses: Option<u64>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Generated, Abort> {
        let (game, cells) = (self.game, self.game.size().cells());
        let in_bits = presses.is_none() && game.rules().colors() == 2;
        Abort::check_memory(if in_bits { cells } else { 4 * cells }, budget)?;
        let board = match presses {
            _ if game.rules().is_lit_only() => backwards::generate(game, presses, random, budget)?,
            None => game.any_board(random),
            Some(count) => {
                let exact = match &mut self.exact {
                    Some(exact) => exact,
                    none => none.insert(Exact::new(game, budget)?),
                };
                match exact.generate(game, count, random, budget)? {
                    Ok(board) => board,
                    Err(at_most) => return Ok(Generated::Impossible { at_most }),
                }
            }
        };
        Ok(Generated::Board(game.with_any_free_lights(board, random)))
    }
}
