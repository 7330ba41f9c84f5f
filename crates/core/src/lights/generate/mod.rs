//! Making puzzles.

use super::{Board, Error, Rules};
use crate::budget::Budget;
use crate::grid::Size;
use crate::random::Random;

/// What came of asking for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Generated {
    /// A solvable board. If a number of presses was asked for, that is its proven fewest.
    Board(Board),
    /// It is proven that no board needs so many presses.
    Impossible {
        /// No board needs more presses than this.
        at_most: u64,
    },
    /// The search ended with neither a board nor a proof that there is none.
    NotFound,
}

/// Makes puzzles of one kind. For a pack it is faster than [`generate`], and gives the same boards.
#[derive(Debug)]
pub struct Generator {}

impl Generator {
    /// Checks the request. With `presses`, each board's fewest presses are exactly so many.
    pub fn new(_size: Size, _rules: &Rules, _presses: Option<u64>) -> Result<Self, Error> {
        Ok(Self {})
    }

    /// Makes the next puzzle.
    pub fn generate(&mut self, _random: &mut Random, _budget: &Budget) -> Result<Generated, Error> {
        Ok(Generated::NotFound)
    }
}

/// Makes one puzzle.
pub fn generate(
    size: Size,
    rules: &Rules,
    presses: Option<u64>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Generated, Error> {
    Generator::new(size, rules, presses)?.generate(random, budget)
}
