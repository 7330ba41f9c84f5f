//! Why a request about a plan is refused.

use super::City;
use crate::{LimitError, Position, Size};

/// Why a plan cannot be built, changed, solved or generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The cells do not fill the size.
    #[error("a {size} plan has {} cells, not {found}", size.cells())]
    CellCount {
        /// The size that was asked for.
        size: Size,
        /// The number of cells given.
        found: usize,
    },
    /// A city is missing.
    #[error("the plan has no {0}; it needs one M and one Z")]
    MissingCity(City),
    /// A city appears twice.
    #[error("{second}: a second {city}; the first is at {first}")]
    RepeatedCity {
        /// The city.
        city: City,
        /// Where it first appears.
        first: Position,
        /// Where it appears again.
        second: Position,
    },
    /// The position is not in the plan.
    #[error("{0} is outside the plan")]
    Outside(Position),
    /// The cell holds a city, or a block that may not be replaced.
    #[error("{0} is not empty")]
    Occupied(Position),
    /// The blocks do not complete the plan that they were passed with.
    #[error("the blocks are not a repair of this plan")]
    NotARepair,
    /// No complete plan has this size.
    #[error("a {0} plan is too small: two cities and a block need 1x3, 3x1 or 2x2")]
    TooSmall(Size),
    /// More blocks were to be erased than the plan has.
    #[error(
        "cannot erase {erase} blocks from a plan that has at most {blocks}; lower --erase, or try another size or seed"
    )]
    TooManyErased {
        /// The number asked for.
        erase: u64,
        /// The most blocks that a generated plan had.
        blocks: u64,
    },
    /// The plan is too large.
    #[error(transparent)]
    Limit(#[from] LimitError),
}
