//! Sizes, positions and grids.

mod bits;
pub(crate) mod lists;
mod motion;
mod ragged;
mod size;
mod values;

pub(crate) use bits::BitGrid;
pub(crate) use motion::Motion;
pub(crate) use ragged::Ragged;
pub use size::{Position, Size};
pub use values::Grid;
