//! The commands, one file each.

mod completions;
mod judge;

use crate::error::{Exit, Result};

/// An exact solver for Lights Out and pipe repair puzzles
#[derive(clap::Parser)]
#[command(name = "gridmend", bin_name = "gridmend", version)]
pub enum Command {
    /// Test a program against judge problems, offline
    #[command(subcommand)]
    Judge(judge::Command),
    /// Print a script that completes gridmend's commands in a shell
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Judge(command) => command.run(),
            Self::Completions(args) => completions::run(&args),
        }
    }
}
