//! The commands, one file each.

mod completions;
mod each;
mod judge;
mod lights;
mod manual;
mod pipes;

use crate::error::{Exit, Result};

const EXAMPLES: &str = "\
Examples:
  gridmend lights solve examples/lights.txt
  gridmend pipes solve examples/pipes.txt --explain
  gridmend lights solve --help";

#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES, defer = true)]
pub enum Command {
    /// Switch every light off in the fewest presses
    #[command(subcommand)]
    Lights(lights::Command),
    /// Restore the erased blocks of a gas pipeline
    #[command(subcommand)]
    Pipes(pipes::Command),
    /// Test a program against judge problems, offline
    #[command(subcommand)]
    Judge(judge::Command),
    /// Print a script that completes gridmend's commands in a shell
    Completions(completions::Args),
    /// Print the manual page
    #[command(after_help = manual::EXAMPLES)]
    Manual,
}

impl Command {
    /// `described` gives the whole command line with its help, for the commands that print it.
    pub fn run(self, described: fn() -> clap::Command) -> Result<Exit> {
        match self {
            Self::Judge(command) => command.run(),
            Self::Lights(command) => command.run(),
            Self::Pipes(command) => command.run(),
            Self::Completions(args) => completions::run(&args, described()),
            Self::Manual => manual::run(&described()),
        }
    }
}
