//! Lights Out: reach the goal in the fewest presses.
//!
//! [`Rules`] say what a press does and what the goal is. A [`Game`] is those rules on a shape, checked
//! and prepared once. It solves, verifies and plays any [`Board`] of that shape, and makes new ones.

mod abort;
mod analyze;
mod answer;
mod audit;
mod board;
mod chase;
mod chasing;
mod decoding;
mod elimination;
mod game;
mod generate;
mod layout;
mod lit_only;
mod lookup;
mod many;
mod observed;
mod play;
mod powers;
mod presses;
pub(crate) mod replay;
mod rooks;
mod rows_and_columns;
mod rules;
mod same_color;
mod solve;
#[cfg(test)]
mod tests;
mod verify;

pub use analyze::{Analysis, AnalyzeOptions};
pub use answer::{Answer, Outcome, Solution, Summary, Witness};
pub use board::Board;
pub use game::{Game, Switch};
pub use generate::{Difficulty, GenerateOptions, GeneratedLevel, Pack, PressRange};
pub use many::Answers;
pub use observed::observed;
pub use play::{Hint, Pressed};
pub use presses::Presses;
pub use replay::ChaseStep;
pub use rules::{Drawing, Graph, Pattern, Rules, Shape, Target, Wiring, Wrap};
pub use solve::{SolveOptions, solve};
pub use verify::{Attempt, Verification};
