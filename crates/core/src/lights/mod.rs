//! Lights Out: switch every light off in the fewest presses.

mod board;
mod outcome;
mod presses;

pub use board::Board;
pub use outcome::{Outcome, Solution, Witness};
pub use presses::Presses;
