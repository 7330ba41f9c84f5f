//! Two-colour wirings and graphs with many solutions, by a [`Decoder`] that the game keeps.
//!
//! The decoder needs no elimination. That is done for a game's first board, to learn the nullity,
//! and again only for a board that the decoder gives up on. A game whose switches have at most two
//! lights never needs it.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use super::abort::Abort;
use super::answer::Aim;
use super::elimination::{self, MOST_BITS_FOR_LEAST};
use super::game::Reach;
use super::{Answer, Board, Game};
use crate::algebra::Halt;
use crate::coset::{Decoded, Decoder};
use crate::grid::Grid;
use crate::search::{Budget, Stop};

/// The game's nullity, where it is known without another elimination.
struct Nullity(usize);

pub(super) fn applies(game: &Game, aim: Aim) -> bool {
    aim == Aim::Fewest && game.rules().colors() == 2 && matches!(game.reach(), Reach::Wired(_))
}

pub(super) fn solve(game: &Game, board: &Board, budget: &Budget) -> Result<Answer, Abort> {
    elimination::check_size(game, budget)?;
    let mut swept = None;
    let nullity = match game.prepared(|| by_matching(game, budget).ok_or(())) {
        Ok(known) => known.0,
        Err(()) => match elimination::sweep(game, board, budget)? {
            Continue(solvable) => swept.insert(solvable).nullity(),
            Break(answer) => return Ok(answer),
        },
    };
    game.prepared(|| Ok::<_, Abort>(Nullity(nullity)))?;

    let decoder = (nullity > MOST_BITS_FOR_LEAST).then(|| decoder(game, budget).ok());
    let decoded = decoder.flatten().map(|decoder| {
        let lit = game.shortfall(board).values();
        decoder.lightest(&lit, nullity, budget)
    });
    let (found, lower_bound) = match decoded {
        Some(Decoded::Solved(best)) if best.stop != Some(Stop::GaveUp) => {
            let best = best.map(|presses| Grid::from_values(game.switches(), presses));
            return Ok(Answer::of_lightest(best, nullity));
        }
        Some(Decoded::Unsolvable(marked)) => {
            let weights = Grid::from_values(game.size(), marked);
            return Ok(Answer::of_witness(weights, nullity));
        }
        Some(Decoded::Solved(best)) => (Some((best.count, best.word)), best.lower_bound),
        Some(Decoded::Unknown { lower_bound }) => (None, lower_bound),
        None => (None, 0),
    };

    let mut solvable = match swept {
        Some(solvable) => solvable,
        None => match elimination::sweep(game, board, budget)? {
            Continue(solvable) => solvable,
            Break(answer) => return Ok(answer),
        },
    };
    let best = &mut solvable.best;
    best.lower_bound = best.lower_bound.max(lower_bound);
    if let Some(found) = found.filter(|(count, _)| *count < best.count) {
        (best.count, best.word) = found;
    }
    Ok(solvable.search(game, Aim::Fewest, budget))
}

fn decoder(game: &Game, budget: &Budget) -> Result<Arc<Decoder>, Halt> {
    game.prepared(|| elimination::switch_system(game, budget).map(Decoder::new))
}

/// The nullity of a game whose switches have at most two lights that matter.
fn by_matching(game: &Game, budget: &Budget) -> Option<Nullity> {
    let Reach::Wired(wires) = game.reach() else {
        return None;
    };
    let has_goal = |wire: &&(u32, u8)| game.is_bound(game.size().position(wire.0 as usize));
    let is_edge = |wires: &[(u32, u8)]| wires.iter().filter(has_goal).count() <= 2;
    wires.lists().all(is_edge).then_some(())?;
    let rank = decoder(game, budget).ok()?.rank()?;
    Some(Nullity(game.switch_count() as usize - rank))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lights::{Graph, Outcome, Rules, Target, Wiring};
    use crate::{Position, Random, Size};

    /// The count or that there is none, and the nullity.
    fn summary(answer: &Answer) -> (Option<u64>, usize) {
        assert_eq!(answer.stop, None);
        match &answer.outcome {
            Outcome::Solved(found) => (Some(found.count), found.nullity),
            Outcome::Unsolvable(witness) => (None, witness.nullity),
            Outcome::Stopped => panic!("stopped with time to spare"),
        }
    }

    #[test]
    fn it_agrees_with_the_kernel_whichever_boards_came_before() {
        let (mut random, budget) = (Random::new(1), Budget::default());
        let size = Size::new(3, 5).unwrap();
        let sizes: [&[usize]; 4] = [&[2], &[0, 1, 2, 2, 2], &[1, 3], &[2, 4]];
        for (round, sizes) in sizes.repeat(6).into_iter().enumerate() {
            let mut dark = Board::all_off(size).unwrap();
            dark.set_light(Position::new(1, 1), None);
            let (switches, mut lights) = (random.between(33, 38), Vec::from_iter(0..14));
            let switch = |_| {
                random.shuffle(&mut lights);
                lights[..sizes[random.below(sizes.len())]].to_vec()
            };
            let wiring = Wiring::new((0..switches).map(switch).collect()).unwrap();
            let mut goal = dark.clone();
            goal.set_light(Position::new(0, 2), None);
            let targets = [Target::Off, Target::Same, Target::Board(goal)];
            let rules = Rules::default().with_wiring(wiring);
            let rules = rules.with_target(targets[round % 3].clone());
            let game = Game::for_board(&dark, rules.clone()).unwrap();
            for _ in 0..4 {
                let light = |at| u8::from(dark.light(at).is_some() && random.chance(1, 2));
                let board = dark.with_lights(Grid::from_fn(size, light).unwrap());
                let answer = game.solve(&board, &budget).unwrap();
                let least = game.solve_checked(&board, Aim::Least, &budget).unwrap();
                assert_eq!(summary(&answer), summary(&least));
                let fresh = Game::for_board(&dark, rules.clone()).unwrap();
                let two_threads = budget.clone().with_threads(2);
                assert_eq!(fresh.solve(&board, &two_threads).unwrap(), answer);
                if summary(&answer).1 <= MOST_BITS_FOR_LEAST {
                    assert_eq!(answer.outcome.solution(), least.outcome.solution());
                }
            }
        }
    }

    #[test]
    fn a_count_that_meets_its_bound_ends_the_search() {
        let edges = (0..128).flat_map(|corner| (0..7).map(move |bit| (corner, corner ^ 1 << bit)));
        let graph = Graph::new(128, edges.filter(|(one, other)| one < other)).unwrap();
        let board = Board::all_on(graph.size()).unwrap();
        let game = Game::for_board(&board, Rules::default().with_graph(graph)).unwrap();
        let answer = game.solve(&board, &Budget::default()).unwrap();
        assert_eq!(summary(&answer), (Some(16), 64));
    }
}
