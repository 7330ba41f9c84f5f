//! `gridmend lights`

mod analyze;
mod generate;
mod inputs;
mod pack;
mod read;
mod rules;
mod sequence;
mod solve;
mod verify;

use crate::error::{Exit, Result};

#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  gridmend lights solve --all-on 5x5"
)]
pub enum Command {
    Solve(solve::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Analyze(analyze::Args),
    Read(read::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(args) if args.each => pack::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Analyze(args) => analyze::run(&args),
            Self::Read(args) => read::run(&args),
        }
    }
}
