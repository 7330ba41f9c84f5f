//! `gridmend pipes`

mod check;
mod generate;
mod pack;
mod plan;
mod solve;

use crate::error::{Exit, Result};

#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  gridmend pipes solve examples/pipes.txt"
)]
pub enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Generate(generate::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(args) if args.each => pack::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Generate(args) => generate::run(&args),
        }
    }
}
