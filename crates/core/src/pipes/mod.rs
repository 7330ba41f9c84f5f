//! Pipe repair: restore the erased blocks of a gas pipeline.

mod block;
mod error;
mod explain;
mod fault;
mod flow;
mod generate;
mod many;
mod outcome;
mod plan;
mod read;
mod solve;
mod survey;
mod sweep;
#[cfg(test)]
mod tests;

pub use block::{Block, Cell, City, Placement, Side};
pub use error::Error;
pub use explain::explain;
pub use fault::{Fault, FaultKind, Faults};
pub use flow::{Flow, FlowEnd, Step, flow};
pub use generate::{Puzzle, generate};
pub use outcome::{AllRepairs, Certainty, Listing, Outcome, Repair};
pub use plan::{Plan, write_plan};
pub use read::{Reading, read};
pub use solve::{all_repairs, forced, one_block_repairs, solve};
pub use survey::check;
