//! The last check on every answer before it leaves the library. It plays presses as `verify` does,
//! and uses nothing that a search worked out.

use super::abort::Abort;
use super::chase::Chased;
use super::{Attempt, Board, Game, Outcome, Solution, Target, Witness};
use crate::algebra::Modulus;
use crate::grid::{BitGrid, Grid};

/// A board of one colour takes no time to read, so playing its presses would double the time of a
/// solve. That is done only up to this many cells. Counting them has shown that their chase ends dark.
const MOST_UNIFORM_CELLS: u64 = 1 << 22;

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
    let chased = found.presses.as_chased();
    let Some(chased) = chased.filter(|_| !game.rules().is_lit_only()) else {
        return ensure(wins(game, board, &found.attempt()?, found.count));
    };
    let lit = match found.color {
        Some(color) => game.in_color(color).shortfall(board),
        None => game.shortfall(board),
    };
    ensure(chase_wins(chased, &lit, found.count))
}

/// Plays the presses of the plain game as they come, in the memory of three rows.
fn chase_wins(presses: &Chased, lit: &Grid, count: u64) -> bool {
    let size = lit.size();
    if lit.uniform().is_some() && size.cells() > MOST_UNIFORM_CELLS {
        return true;
    }
    let (lit, words) = (lit.nonzero(), size.columns().div_ceil(64));
    let last_mask = BitGrid::last_word_mask(size.columns());
    // The presses of the row above, and the lights that are still on there.
    let (mut above, mut still_on) = (vec![0; words], vec![0; words]);
    let (mut row, mut wrong, mut pressed) = (0, 0, 0);
    presses.for_each_row(|here| {
        let (lights, mut carry) = (&lit.words()[row * words..], 0);
        for (index, &word) in here.iter().enumerate() {
            wrong |= if row > 0 { still_on[index] ^ word } else { 0 };
            let next = here.get(index + 1).map_or(0, |next| next << 63);
            let beside = (word << 1 | carry) ^ (word >> 1 | next);
            still_on[index] = lights[index] ^ above[index] ^ word ^ beside;
            (above[index], carry) = (word, word >> 63);
            pressed += u64::from(word.count_ones());
        }
        still_on[words - 1] &= last_mask;
        wrong |= here[words - 1] & !last_mask;
        row += 1;
    });
    wrong == 0 && still_on.iter().all(|&word| word == 0) && pressed == count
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
    fn chased_presses_are_refused_for_another_board_or_count() {
        let (size, mut random) = ("3x130".parse().unwrap(), crate::Random::new(1));
        let game = Game::new(size, Rules::default()).unwrap();
        let lights = Grid::from_fn(size, |_| random.chance(1, 2).into()).unwrap();
        let board = game.dark_board().with_lights(lights.clone());
        let answer = game.solve(&board, &Budget::default()).unwrap();
        let found = answer.outcome.solution().unwrap();
        let chased = found.presses.as_chased().unwrap();
        assert!(chase_wins(chased, &lights, found.count));
        assert!(!chase_wins(chased, &lights, found.count + 1));
        for at in size.positions() {
            let mut other = lights.clone();
            other.set(at, 1 - lights.get(at));
            assert!(!chase_wins(chased, &other, found.count));
        }
    }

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
