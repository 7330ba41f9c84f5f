//! `gridmend judge solve`

use super::{InputArg, ProblemArg, picture};
use crate::error::{Exit, Result};
use crate::{json, output};

const EXAMPLES: &str = r"Examples:
  printf '1 5\nM-.-Z\n' | gridmend judge solve boj-2931
  gridmend judge generate poj-3279 --seed 1 | gridmend judge solve poj-3279 --show";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    input: InputArg,
    /// Print a JSON object that holds the output as text
    #[arg(long, conflicts_with = "show")]
    json: bool,
    /// Draw the answer even when the output is not a terminal
    #[arg(long)]
    show: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (problem, input) = (args.problem.value, args.input.read()?);
    let expected = problem
        .solve(&input)
        .map_err(|cause| args.input.blame(cause))?;
    output::print(|out| {
        if args.json {
            return json::line(out, |object| object.field("expected", expected));
        }
        out.write_all(expected.as_bytes())?;
        picture(problem, &input, args.show).map_or(Ok(()), |picture| write!(out, "\n{picture}"))
    })?;
    Ok(Exit::Yes)
}
