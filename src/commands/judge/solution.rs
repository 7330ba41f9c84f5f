//! `gridmend judge solution`

use super::ProblemArg;
use crate::error::{Exit, Result};
use crate::{output, tell};

const EXAMPLES: &str = "\
Examples:
  gridmend judge solution 14939 --language python
  gridmend judge solution 2931 --language java --lang ko";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(long, default_value = "python", value_parser = ["python", "cpp", "java", "javascript"])]
    language: String,
}

pub fn run(args: &Args) -> Result<Exit> {
    let source = args
        .problem
        .value
        .solution(&args.language, tell::wording())?;
    output::print(|out| out.write_all(source.as_bytes()))?;
    Ok(Exit::Yes)
}
