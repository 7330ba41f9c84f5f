//! What is true of all the boards of one size.

mod share;

pub use share::Share;

use super::{Error, Rules};
use crate::budget::Budget;
use crate::grid::{Grid, Size};

/// Facts about all the boards of one size under one set of rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The number of independent press patterns that change nothing.
    pub nullity: usize,
    /// The share of boards that can be solved.
    pub solvable: Share,
    /// The most presses that a solvable board needs, where that could be worked out.
    pub worst_case: Option<u64>,
    /// For 0, 1, 2, ... presses, the number of boards that need just so many; for small boards.
    pub distribution: Option<Vec<u128>>,
}

/// Analyses the boards of one size. It gives [`Error::Stopped`] if the budget ends first.
pub fn analyze(_size: Size, _rules: &Rules, _budget: &Budget) -> Result<Analysis, Error> {
    Err(Error::Stopped)
}

/// Up to `most` independent press patterns that change nothing.
pub fn quiet_patterns(
    _size: Size,
    _rules: &Rules,
    _most: usize,
    _budget: &Budget,
) -> Result<Vec<Grid>, Error> {
    Err(Error::Stopped)
}
