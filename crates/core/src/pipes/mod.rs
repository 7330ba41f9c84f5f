//! Pipe repair: restore the erased blocks of a gas pipeline. A plan [to fill](Plan::to_fill) leaves
//! no cell empty, and without cities it is the puzzle Pipelink.
//!
//! Start from a [`Plan`]. Each answer serialises as the command's JSON, with rows and columns counted
//! from 0. Solving, reviewing and generating need the feature `sat`.

// Without the solvers or the explanations, what only they call is left over.
#![cfg_attr(
    not(all(feature = "sat", feature = "render")),
    allow(dead_code, unused_imports)
)]

pub(crate) mod address;
mod answer;
mod audit;
mod block;
mod bridges;
pub(crate) mod deduce;
mod fault;
#[cfg(feature = "sat")]
mod fill;
mod flow;
#[cfg(feature = "sat")]
mod generate;
mod lay;
mod level;
mod network;
mod pipe_ends;
mod plan;
#[cfg(feature = "sat")]
mod repair;
#[cfg(feature = "sat")]
mod review;
#[cfg(feature = "sat")]
mod solve;
mod sweep;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Certainty, Outcome, Repair};
pub use block::{Block, Cell, City, Placement, Side};
pub use fault::{Checked, Fault, FaultKind, Faults};
pub(crate) use flow::FlowEnd;
pub use flow::{Flow, Passage, flow};
#[cfg(feature = "sat")]
pub use generate::{EraseRange, GenerateOptions, Pack, Puzzle, generate};
pub use lay::{Drag, lay};
pub use level::Level;
pub use pipe_ends::{check, one_block_repairs};
pub use plan::{Plan, write_plan};
#[cfg(feature = "sat")]
pub use review::{Hint, Review};
#[cfg(feature = "sat")]
pub use solve::{SolveOptions, solve};
