//! `gridmend completions`

use clap_complete::Shell;

use crate::error::{Exit, Result};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  gridmend completions bash > gridmend.bash
  gridmend completions zsh > _gridmend
  gridmend completions fish > gridmend.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args, mut root: clap::Command) -> Result<Exit> {
    // The generator panics when a write fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut root, "gridmend", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(Exit::Yes)
}
