//! The game in which only a lit light may be pressed.
//!
//! The switches that a sequence presses an odd number of times are an ordinary solution, so the
//! ordinary game gives a witness or a lower bound, and a sequence is such a solution plus *detours*:
//! pairs of presses of one switch. [`greedy`] finds some sequence. [`detours`] proves the shortest in
//! the usual game, and [`breadth_first`] under any other rules.

mod breadth_first;
mod detours;
mod greedy;
mod moves;
mod shortest;

pub(super) use breadth_first::depths;
pub(super) use moves::Moves;
use shortest::Shortest;

use super::abort::Abort;
use super::answer::Aim;
use super::{Answer, Board, Game, Outcome, Solution, Witness, elimination};
use crate::grid::Grid;
use crate::search::{Budget, Stop};

/// Up to this nullity, detours are sought for every ordinary solution.
const MOST_NULLITY: usize = 16;

/// `ordinary` is the answer for the same game with any light pressable.
pub(super) fn solve(
    game: &Game,
    board: &Board,
    ordinary: Answer,
    aim: Aim,
    budget: &Budget,
) -> Result<Answer, Abort> {
    let Outcome::Solved(ordinary) = ordinary.outcome else {
        return Ok(ordinary);
    };
    let (size, nullity) = (game.size(), ordinary.nullity);
    let moves = match Moves::of(game, board, budget) {
        Err(Abort::Stopped(stop)) => return Ok(Answer::stopped(stop)),
        moves => moves?,
    };
    let presses = ordinary.presses.to_grid()?.values();

    let mut best = Shortest {
        sequence: greedy::sequence(&moves, presses.clone()),
        lower_bound: ordinary.lower_bound,
    };
    let stop = match moves.small() {
        _ if best.is_proven() => None,
        _ if aim == Aim::Any && best.sequence.is_some() => Some(Stop::GaveUp),
        None => Some(Stop::GaveUp),
        Some(small) if moves.is_usual() && nullity <= MOST_NULLITY => {
            let solutions = ordinary_solutions(game, &presses, budget);
            solutions
                .and_then(|solutions| detours::search(&small, solutions, &mut best, budget))
                .err()
        }
        Some(small) => match breadth_first::search(&small, &mut best, budget) {
            Ok(boards) if best.sequence.is_none() => {
                let witness = Witness {
                    weights: Grid::filled(size, 0)?,
                    boards_searched: Some(boards),
                    nullity,
                };
                return Ok(Answer::new(Outcome::Unsolvable(witness), None));
            }
            searched => searched.err(),
        },
    };
    let Some(sequence) = best.sequence else {
        return Ok(Answer::new(Outcome::Stopped, stop));
    };
    let mut times = vec![0_u8; presses.len()];
    // Dropping pairs keeps the effect of the grid, should a count ever pass a byte.
    sequence
        .iter()
        .for_each(|&cell| times[cell] = times[cell].checked_add(1).unwrap_or(254));
    let count = sequence.len() as u64;
    let solution = Solution {
        presses: Grid::from_values(size, times).into(),
        count,
        sequence: Some(Vec::from_iter(
            sequence
                .iter()
                .map(|&cell| game.switch_at(size.position(cell))),
        )),
        ..ordinary
    };
    let lower_bound = stop.map_or(count, |_| best.lower_bound);
    Ok(Answer::new(
        Outcome::Solved(solution.with_lower_bound(lower_bound)),
        stop,
    ))
}

fn ordinary_solutions(game: &Game, one: &[u8], budget: &Budget) -> Result<Vec<u128>, Stop> {
    let mut solutions = vec![moves::packed(one)];
    let space = elimination::kernel(game, budget)
        .map_err(|_| budget.check().err().unwrap_or(Stop::Memory))?;
    for pattern in space.generators(budget) {
        let pattern = moves::packed(&pattern?);
        solutions.extend(
            solutions
                .clone()
                .into_iter()
                .map(|solution| solution ^ pattern),
        );
    }

    solutions.sort_by_key(|solution| (solution.count_ones(), solution.reverse_bits()));
    Ok(solutions)
}
