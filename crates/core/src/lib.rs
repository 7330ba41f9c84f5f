//! Exact solvers for two grid puzzles: [Lights Out](lights) and [pipe repair](pipes).
//!
//! Data moves one way: text, then a checked board or plan, then a solver, then an outcome that is
//! plain data, then a [picture] of it. The library touches no file, process or terminal, so it also
//! builds for WebAssembly.
#![forbid(unsafe_code)]
// A few private methods serve only the readers or the pictures.
#![cfg_attr(not(all(feature = "format", feature = "render")), allow(dead_code))]

#[cfg(feature = "format")]
pub mod format;
mod grid;
pub mod lights;
pub mod limits;
pub mod pipes;
#[cfg(feature = "render")]
mod render;
#[cfg(feature = "screenshot")]
pub mod screenshot;

use gridmend_engine::{algebra, coset, random, search, simd};

pub use grid::{Grid, Position, Size};
pub use gridmend_messages as message;
pub use gridmend_messages::Diagnostic;
pub use random::Random;
#[cfg(feature = "render")]
pub use render::*;
pub use search::{Budget, Checkpoint, Progress, Stop};
