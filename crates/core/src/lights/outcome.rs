//! What solving a board gives.

use super::Presses;
use crate::grid::Grid;

/// The answer for one board.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// These presses reach the goal.
    Solved(Solution),
    /// No presses reach the goal, and this proves it.
    Unsolvable(Witness),
    /// The budget ran out before it was known whether the board can be solved.
    Stopped,
}

/// Presses that reach the goal, and what is proven about their number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// How often each switch is pressed.
    pub presses: Presses,
    /// The total of all presses.
    pub count: u64,
    /// Whether no solution has fewer presses, and none with as many is less in reading order.
    pub proven: bool,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
    /// The number of independent press patterns that change nothing.
    pub nullity: usize,
}

/// A proof that a board cannot be solved.
///
/// Every press changes the weighted sum of the lights by a multiple of the number of colours, yet
/// the board's sum differs from the goal's by something else.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Witness {
    /// A weight for each light. With two colours, 1 marks a light.
    pub weights: Grid,
    /// The number of independent press patterns that change nothing.
    pub nullity: usize,
}
