//! Boards whose fewest presses are a given number.
//!
//! Part of a shortest solution is itself a shortest solution, or the whole could be shortened too.
//! So any board that needs the number or more will do, and every count up to the worst case occurs.
//!
//! Only proven answers steer the search. That is why threads and timing cannot change its board.

use super::hardest::Tabled;
use super::scramble::remove;
use crate::algebra::total;
use crate::lights::abort::Abort;
use crate::lights::analyze::{Census, dimensions};
use crate::lights::answer::Aim;
use crate::lights::{Board, Game};
use crate::random::Random;
use crate::search::{Budget, Stop};

/// Plain scrambles that are tried before anything dearer.
const SCRAMBLES: usize = 4;

/// The steps of a climb, which must end even with no time limit.
const CLIMB_STEPS: usize = 2_000_000;

/// How far a climb may fall below its highest point, to leave a dead end.
const CLIMB_SLACK: u64 = 2;

/// What has been worked out about a game, and serves for every board of a pack.
#[derive(Debug)]
pub(super) struct Exact {
    has_no_choice: bool,
    at_most: u64,
    census: Option<Census>,
    tabled: Option<Tabled>,
}

impl Exact {
    pub(super) fn new(game: &Game, budget: &Budget) -> Result<Self, Abort> {
        let dimensions = dimensions(game, budget)?;
        let nullity = dimensions.nullity;
        let census = Census::new(game, nullity, budget)?;
        // Each independent quiet pattern can lower the most at one more switch.
        let roughly = game.capacity() - nullity as u64;
        Ok(Self {
            has_no_choice: dimensions.has_no_choice(),
            at_most: census.as_ref().map_or(roughly, Census::most_presses),
            census,
            tabled: None,
        })
    }

    /// A board that needs `count` presses, or else the most that any board can need.
    pub(super) fn generate(
        &mut self,
        game: &Game,
        count: u64,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Result<Board, u64>, Abort> {
        if count > self.at_most {
            let tabled = self.tabled(budget).ok().flatten();
            let worst_case = tabled.map(|(_, tabled)| tabled.worst_case);
            let at_most = worst_case.unwrap_or(self.at_most);
            return Ok(Err(at_most));
        }
        let mut presses = Vec::new();
        for _ in 0..SCRAMBLES {
            presses = game.no_presses();
            game.add(&mut presses, count, random, budget)?;
            if self.has_no_choice || shorten(game, &mut presses, budget)? == count {
                return Ok(Ok(game.solved_by(&presses)));
            }
        }
        match self.tabled(budget)? {
            Some((_, tabled)) if count > tabled.worst_case => {
                let at_most = tabled.worst_case;
                return Ok(Err(at_most));
            }
            Some((census, tabled)) => tabled.draw(census, count, game.most(), &mut presses, random),
            None => climb(game, &mut presses, count, random, budget)?,
        }
        Ok(Ok(game.solved_by(&presses)))
    }

    fn tabled(&mut self, budget: &Budget) -> Result<Option<(&Census, &mut Tabled)>, Abort> {
        if let (Some(census), None) = (&self.census, &self.tabled) {
            self.tabled = census
                .tables(budget)?
                .map(|tables| Tabled::new(census, tables));
        }
        Ok(self.census.as_ref().zip(self.tabled.as_mut()))
    }
}

/// Replaces presses by the proven fewest that solve the same board, and gives their number.
fn shorten(game: &Game, presses: &mut Vec<u8>, budget: &Budget) -> Result<u64, Abort> {
    budget.check()?;
    let answer = game.solve_checked(&game.solved_by(presses), Aim::Least, &budget.silent())?;
    answer.stop.map_or(Ok(()), Err)?;
    let solution = answer.outcome.solution().ok_or_else(Abort::internal)?;
    *presses = solution.presses.to_grid()?.values();
    Ok(solution.count)
}

/// From a shortest solution, walks to ever longer ones until one has `count` presses.
fn climb(
    game: &Game,
    presses: &mut Vec<u8>,
    count: u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), Abort> {
    let mut height = total(presses);
    let mut highest = height;
    for _ in 0..CLIMB_STEPS {
        // Long strides cross a large board quickly; short ones do better near the top.
        let longest = if random.chance(1, 2) {
            count - height
        } else {
            2
        };
        let longest = longest.min(game.capacity() - height).min(u32::MAX.into());
        let mut trial = presses.clone();
        game.add(
            &mut trial,
            random.between(1, longest as usize) as u64,
            random,
            budget,
        )?;
        let reached = shorten(game, &mut trial, budget)?;
        if reached >= height || reached + CLIMB_SLACK >= highest && random.chance(1, 64) {
            (*presses, height, highest) = (trial, reached, highest.max(reached));
        }
        if height >= count {
            return Ok(remove(presses, height - count, random, budget)?);
        }
    }
    Err(Stop::GaveUp.into())
}
