//! Making puzzles: a dense, winding plan with some blocks erased.

mod at_random;
mod options;
mod pack;
mod puzzle;
mod thin;
mod unique;
mod weave;

#[cfg(test)]
pub(super) use at_random::erase_at_random;
pub use options::{EraseRange, GenerateOptions};
pub use pack::generate;
pub use puzzle::{Pack, Puzzle};
