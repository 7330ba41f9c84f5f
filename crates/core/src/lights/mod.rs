//! Lights Out: switch every light off in the fewest presses.

mod board;
mod error;
mod outcome;
mod presses;
mod rules;
mod verify;

pub use board::Board;
pub use error::Error;
pub use outcome::{Outcome, Solution, Witness};
pub use presses::Presses;
pub use rules::{Drawing, Pattern, PatternError, Rules, Target, Wiring, Wrap};
pub use verify::{Verdict, verify};
