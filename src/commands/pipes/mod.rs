//! `gridmend pipes`

mod answer;
mod check;
mod generate;
pub mod solve;

use std::path::Path;

use gridmend_core::pipes::{self, Plan};

use crate::error::{Exit, Result};
use crate::input;
use crate::output::Export;

#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  gridmend pipes solve examples/pipes.txt"
)]
pub enum Command {
    /// Print the fewest blocks that complete a plan, one ROW COLUMN BLOCK a line
    Solve(solve::Args),
    /// List every fault of a plan, with its place
    Check(check::Args),
    /// Make a winding plan, and erase some of its blocks
    Generate(generate::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Generate(args) => generate::run(&args),
        }
    }
}

/// Reads a plan, and checks that `export` can hold it.
fn read_plan(file: Option<&Path>, export: Option<&Export>) -> Result<Plan> {
    let reading = input::read(file, "the plan", |text| pipes::read(text))?;
    input::report_notes(file, &reading.notes);
    if let Some(export) = export {
        export.check(reading.plan.size(), true)?;
    }
    Ok(reading.plan)
}
