//! `gridmend judge generate`

use super::{ProblemArg, ScopeArg, print_json};
use crate::error::{Exit, Result};
use crate::{output, values};

const EXAMPLES: &str = "\
Examples:
  gridmend judge generate boj-14939
  gridmend judge generate boj-2931 --seed 7 --wide";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    scope: ScopeArg,
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Reply {
    seed: u64,
    input: String,
    expected: String,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (problem, seed) = (args.problem.value, values::seed_or_fresh(args.seed));
    let input = problem.generate(seed, args.scope.get());
    if !args.json {
        output::print(|out| out.write_all(input.as_bytes()))?;
        return Ok(Exit::Yes);
    }
    let expected = problem.solve(input.as_bytes())?;
    print_json(&Reply {
        seed,
        input,
        expected,
    })?;
    Ok(Exit::Yes)
}
