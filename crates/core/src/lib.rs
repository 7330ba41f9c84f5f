//! Exact solvers for two grid puzzles: [Lights Out](lights) and [pipe repair](pipes).
//!
//! Data moves one way: text, then a checked board or plan, then a solver, then an outcome that is
//! plain data, then a [picture] of it. The library touches no file, process or terminal, so it also
//! builds for WebAssembly.

mod algebra;
mod budget;
mod grid;
mod kernels;
pub mod lights;
pub mod limits;
mod parallel;
pub mod picture;
pub mod pipes;
mod prose;
mod random;
pub mod text;

pub use budget::{Budget, Progress};
pub use grid::{Grid, Position, Size, SizeError};
pub use limits::LimitError;
pub use random::Random;
