//! The last check on every answer before it leaves the library. It plays presses as `verify` does,
//! and uses nothing that a search worked out.

use super::abort::Abort;
use super::{Attempt, Board, Game, Outcome, Solution, Target, Witness};
use crate::algebra::Modulus;
use crate::grid::Grid;

/// Presses that are chased anew whenever they are read are played only up to this many cells, since
/// that would take longer than finding them. Counting them has shown that their chase ends dark.
const MOST_CHASED_CELLS: u64 = 1 << 22;

pub(super) fn outcome(game: &Game, board: &Board, outcome: &Outcome) -> Result<(), Abort> {
    match outcome {
        Outcome::Solved(solution) => self::solution(game, board, solution),
        Outcome::Unsolvable(witness) => ensure(is_witness(game, board, witness)),
        Outcome::Stopped => Ok(()),
    }
}

pub(super) fn presses(game: &Game, board: &Board, presses: &Grid, count: u64) -> Result<(), Abort> {
    ensure(wins(game, board, &Attempt::Presses(presses.clone()), count))
}

fn solution(game: &Game, board: &Board, found: &Solution) -> Result<(), Abort> {
    ensure(found.lower_bound <= found.count && found.proven == (found.lower_bound == found.count))?;
    let is_played = found.presses.is_held() || game.switches().cells() <= MOST_CHASED_CELLS;
    ensure(!is_played || wins(game, board, &found.attempt()?, found.count))
}

fn wins(game: &Game, board: &Board, attempt: &Attempt, count: u64) -> bool {
    let played = game.verify(board, attempt);
    played.is_ok_and(|played| played.valid && played.count == count)
}

fn is_witness(game: &Game, board: &Board, witness: &Witness) -> bool {
    let (rules, weights) = (game.rules(), &witness.weights);
    if witness.boards_searched.is_some() {
        return rules.is_lit_only();
    }
    let lacking = game.shortfall(board);
    let differs = match rules.colors() {
        2 => {
            let (weights, lacking) = (weights.nonzero(), lacking.nonzero());
            let words = weights.words().iter().zip(lacking.words());
            words.fold(0, |sum, (a, b)| sum ^ a & b).count_ones() % 2 == 1
        }
        colors => Modulus::new(colors).dot(&weights.values(), &lacking.values()) != 0,
    };
    let suits_every_goal = match rules.target() {
        Target::Same => weights.sum() % u64::from(rules.colors()) == 0,
        _ => game.free_lights().all(|at| weights.get(at) == 0),
    };
    differs && suits_every_goal && game.keeps_sum(weights)
}

fn ensure(holds: bool) -> Result<(), Abort> {
    holds.then_some(()).ok_or_else(Abort::internal)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lights::Rules;
    use crate::{Budget, Position};

    #[test]
    fn an_answer_with_one_cell_changed_is_refused() {
        for board in ["OOOO/OOOO/OOOO/OOOO", "O###/####/####/####"] {
            let board = board.parse().unwrap();
            let game = Game::for_board(&board, Rules::default()).unwrap();
            let mut found = game.solve(&board, &Budget::default()).unwrap().outcome;
            let flipped = |mut grid: Grid| {
                grid.set(Position::new(2, 1), 1 - grid.get(Position::new(2, 1)));
                grid
            };
            match &mut found {
                Outcome::Solved(solution) => {
                    solution.presses = flipped(solution.presses.to_grid().unwrap()).into()
                }
                Outcome::Unsolvable(witness) => witness.weights = flipped(witness.weights.clone()),
                Outcome::Stopped => panic!("stopped with time to spare"),
            }
            assert_eq!(outcome(&game, &board, &found), Err(Abort::internal()));
        }
    }
}
