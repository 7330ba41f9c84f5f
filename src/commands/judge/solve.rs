//! `gridmend judge solve`

use gridmend_core::Diagnostic;

use super::{InputArg, ProblemArg, picture, print_json, read_input};
use crate::error::{Exit, Result};
use crate::{input, output, tell};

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
    #[arg(long, conflicts_with = "show")]
    json: bool,
    #[arg(long)]
    show: bool,
    #[arg(long, conflicts_with = "json")]
    explain: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (problem, path, wording) = (
        args.problem.value,
        args.input.file.as_deref(),
        tell::wording(),
    );
    let input = read_input(path)?;
    let refusal = |cause: Diagnostic| cause.in_file(&input::name(path));
    let expected = problem.solve(&input).map_err(refusal)?;
    if args.json {
        print_json(&serde_json::json!({ "expected": expected }))?;
        return Ok(Exit::Yes);
    }
    let worked = args
        .explain
        .then(|| problem.explain(&input, wording))
        .transpose()
        .map_err(refusal)?;
    output::print(|out| {
        out.write_all(expected.as_bytes())?;
        let mut extras = picture(problem, &input, args.show)
            .into_iter()
            .chain(worked);
        extras.try_for_each(|extra| write!(out, "\n{extra}"))
    })?;
    Ok(Exit::Yes)
}
