//! `gridmend judge validate`

use super::{InputArg, ProblemArg, ScopeArg};
use crate::error::{Exit, Result};
use crate::{json, output, terminal};

const EXAMPLES: &str = r"Examples:
  printf '1 5\nM-.-Z\n' | gridmend judge validate boj-2931
  printf '1 3\nM.Z\n' | gridmend judge validate boj-2931 --wide";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    input: InputArg,
    #[command(flatten)]
    scope: ScopeArg,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let problem = args.problem.value;
    let fault = problem
        .validate(&args.input.read()?, args.scope.get())
        .err();
    let exit = if fault.is_none() { Exit::Yes } else { Exit::No };
    match fault {
        _ if args.json => output::print(|out| {
            json::line(out, |object| {
                object.field("valid", fault.is_none())?;
                let Some(fault) = fault else { return Ok(()) };
                object.field("rule", fault.rule.to_string())?;
                object.field("line", fault.place.map(|(line, _)| line))?;
                object.field("column", fault.place.map(|(_, column)| column))?;
                object.field("message", fault.message)
            })
        })?,
        Some(fault) => terminal::say(args.input.blame(fault)),
        None => output::print(|out| writeln!(out, "valid"))?,
    }
    Ok(exit)
}
