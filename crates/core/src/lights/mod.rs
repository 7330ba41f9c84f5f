//! Lights Out: switch every light off in the fewest presses.

mod analyze;
mod board;
mod chase;
mod error;
mod explain;
mod fewest;
mod general;
mod generate;
mod outcome;
mod plain;
mod presses;
mod read;
mod rules;
mod solve;
mod verify;
mod write;

pub use analyze::{Analysis, Share, analyze, quiet_patterns};
pub use board::Board;
pub use chase::{ChaseStep, chase};
pub use error::Error;
pub use explain::explain;
pub use generate::{Generated, Generator, generate};
pub use outcome::{Outcome, Solution, Witness};
pub use presses::Presses;
pub use read::{
    Pack, PressReading, ReadOptions, Reading, read, read_pack, read_presses, read_wiring,
};
pub use rules::{Drawing, Pattern, PatternError, Rules, Target, Wiring, Wrap};
use solve::Aim;
pub use solve::{solve, solve_any};
pub use verify::{Verdict, verify};
pub use write::{write_board, write_presses};
