//! Making puzzles.

mod backwards;
mod difficulty;
mod exact;
mod generator;
mod hardest;
mod maker;
mod options;
mod scramble;
#[cfg(test)]
mod tests;

use gridmend_messages::{Diagnostic, Message, message};
use serde::Serialize;

use maker::Maker;
pub use options::{Difficulty, GenerateOptions, PressRange};

use super::abort::Abort;
use super::answer::Aim;
use super::{Answer, Board, Game};
use crate::limits;
use crate::random::Random;
use crate::search::{Budget, Stop};

/// One board of a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "LightsLevel")
)]
#[non_exhaustive]
pub struct GeneratedLevel {
    /// The seed of its pack.
    pub seed: u64,
    /// The lights.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<Option<u8>>>"))]
    pub board: Board,
    /// Its proven answer, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Box<Answer>>,
}

/// The levels that were made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LightsPack"))]
#[non_exhaustive]
pub struct Pack {
    /// They are fewer than was asked for after a stop or a shortage.
    pub levels: Vec<GeneratedLevel>,
    /// How many equal an earlier one, perhaps after turning or mirroring.
    pub repeats: usize,
    /// If it is proven that there are not enough such levels: the condition that ran out, and what
    /// would fit.
    pub shortage: Option<Message>,
    /// If the search gave up: the condition that no board met, and what may fit.
    pub obstacle: Option<Message>,
    /// Why the search ended early, if it did.
    pub stop: Option<Stop>,
}

impl Game {
    /// Makes solvable boards. The budget decides how many are found, and never which.
    ///
    /// ```
    /// use gridmend_core::Budget;
    /// use gridmend_core::lights::{Game, GenerateOptions, PressRange, Rules};
    ///
    /// let (game, budget) = (Game::new("5x5".parse()?, Rules::default())?, Budget::default());
    /// let mut options = GenerateOptions::default();
    /// options.presses = Some(PressRange::Exactly(15));
    /// let pack = game.generate(&options, &budget)?;
    /// assert_eq!(game.solve(&pack.levels[0].board, &budget)?.count(), Some(15));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(&self, options: &GenerateOptions, budget: &Budget) -> Result<Pack, Diagnostic> {
        self.generate_in_turn(options, &|_| budget.clone())
    }

    /// As [`generate`](Self::generate), with a budget for each level, which is asked for by its
    /// number from 0 when its turn comes.
    pub fn generate_in_turn(
        &self,
        options: &GenerateOptions,
        budget: &dyn Fn(usize) -> Budget,
    ) -> Result<Pack, Diagnostic> {
        self.check_options(options)?;
        let (mut pack, mut random) = (Pack::default(), Random::new(options.seed));
        let mut maker = Maker::new(self, options);
        for index in 0..options.level_count() {
            let budget = budget(index);
            let mut next = || {
                // A board of any count takes no search, so nothing else would look at the budget.
                if index > 0 {
                    budget.check()?;
                }
                match options.level {
                    Some(level) => difficulty::generate(self, level, &mut random, &budget).map(Ok),
                    None => maker.next(options.presses_of(index), &mut random, &budget),
                }
            };
            let level = next().and_then(|made| match made {
                Ok(board) => self.level(board, options, &budget).map(Ok),
                Err(shortage) => Ok(Err(shortage)),
            });
            match level {
                Ok(Ok(level)) => {
                    pack.repeats += usize::from(!maker.add(&level.board));
                    pack.levels.push(level);
                    continue;
                }
                Ok(Err(shortage)) => pack.shortage = Some(shortage),
                Err(Abort::Stopped(stop)) => {
                    pack.obstacle = maker.obstacle(index).filter(|_| stop == Stop::GaveUp);
                    pack.stop = Some(stop);
                }
                Err(Abort::Refused(refusal)) => return Err(refusal),
            }
            break;
        }
        Ok(pack)
    }

    fn check_options(&self, options: &GenerateOptions) -> Result<(), Diagnostic> {
        let count = options.level_count() as u64;
        limits::LEVELS.check(count)?;
        limits::CELLS.check(self.size().cells().saturating_mul(count.max(1)))?;
        let asks_more = options.presses.is_some() || options.unique || options.distinct;
        match options.presses {
            Some(PressRange::Rising(first, last)) if first > last => {
                Err(message!("presses-fall", first = first, last = last).into())
            }
            _ if options.level.is_some() && (count != 1 || asks_more || options.solved) => {
                Err(message!("level-alone").into())
            }
            _ if options.unique && self.rules().is_lit_only() => {
                Err(message!("lit-only-unique").into())
            }
            _ => Ok(()),
        }
    }

    fn level(
        &self,
        board: Board,
        options: &GenerateOptions,
        budget: &Budget,
    ) -> Result<GeneratedLevel, Abort> {
        let mut answer = None;
        if options.solved {
            let found = self.solve_checked(&board, Aim::Least, budget)?;
            found.stop.map_or(Ok(()), Err)?;
            answer = Some(Box::new(self.described(found, budget)));
        }
        let seed = options.seed;
        Ok(GeneratedLevel {
            seed,
            board,
            answer,
        })
    }
}
