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
    #[command(subcommand)]
    Lights(Box<lights::Command>),
    #[command(subcommand)]
    Pipes(pipes::Command),
    #[command(subcommand)]
    Judge(judge::Command),
    Completions(completions::Args),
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
