//! `gridmend judge show`

use gridmend_core::message::message;

use super::{ProblemArg, ScopeArg, picture, print_json, wrapped};
use crate::error::{Exit, Result};
use crate::{output, tell};

const EXAMPLES: &str = "\
Examples:
  gridmend judge show 14939
  gridmend judge show boj-2931 --lang ko";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    scope: ScopeArg,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (problem, wording) = (args.problem.value, tell::wording());
    let statement = problem.statement(args.scope.get(), wording);
    if args.json {
        print_json(&statement)?;
        return Ok(Exit::Yes);
    }
    output::print(|out| {
        writeln!(
            out,
            "{}: {}\n{}",
            statement.name, statement.title, statement.limits
        )?;
        for section in &statement.sections {
            let paragraphs = Vec::from_iter(section.paragraphs.iter().map(|text| wrapped(text)));
            writeln!(out, "\n{}\n{}", section.heading, paragraphs.join("\n\n"))?;
        }
        for (heading, text) in [
            (message!("heading-sample-input"), &statement.sample_input),
            (message!("heading-sample-output"), &statement.sample_output),
        ] {
            write!(out, "\n{}\n{text}", wording.word(&heading))?;
        }
        let drawn = picture(problem, statement.sample_input.as_bytes(), true);
        let next_step = wording.word(&message!(
            "statement-next-step",
            stress = format!("gridmend judge stress {} main.py", problem.number()),
            hint = format!("gridmend judge editorial {} --step 1", problem.number())
        ));
        writeln!(out, "\n{}\n{next_step}", drawn.unwrap_or_default())
    })?;
    Ok(Exit::Yes)
}
