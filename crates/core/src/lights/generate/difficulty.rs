//! A puzzle to play, at a difficulty that suits any game.

use gridmend_messages::message;

use super::backwards;
use super::generator::{Generated, Generator};
use super::options::Difficulty;
use crate::lights::abort::Abort;
use crate::lights::{Board, Game};
use crate::random::Random;
use crate::search::Budget;

const SCRAMBLES: usize = 20;

/// A solvable board. Its fewest presses suit `difficulty` if the budget lets that be proven, and
/// otherwise it is scrambled by so many presses.
pub(super) fn generate(
    game: &Game,
    difficulty: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Board, Abort> {
    let wanted = (game.capacity() * difficulty as u64).div_ceil(100);
    let mut presses = wanted;
    while presses > 0 {
        match Generator::new(game).generate(Some(presses), random, budget) {
            Ok(Generated::Board(board)) => return Ok(board),
            Ok(Generated::Impossible { at_most }) => presses = at_most.min(presses - 1),
            Err(Abort::Stopped(_)) => break,
            Err(refusal) => return Err(refusal),
        }
    }
    let unhurried = Budget::default();
    for _ in 0..SCRAMBLES {
        let board = if game.rules().is_lit_only() {
            backwards::walk(game, game.goal(), 2 * wanted, random, &unhurried)?
        } else {
            let mut presses = game.no_presses();
            game.add(&mut presses, wanted, random, &unhurried)?;
            game.with_any_free_lights(game.solved_by(&presses), random)
        };
        if !game.is_at_goal(&board) {
            return Ok(board);
        }
    }
    Err(message!("nothing-to-scramble").into())
}
