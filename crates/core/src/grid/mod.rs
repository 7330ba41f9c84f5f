//! Sizes, positions and grids.

mod bits;
mod size;
mod values;

pub(crate) use bits::BitGrid;
pub use size::{Position, Size, SizeError};
pub use values::Grid;
