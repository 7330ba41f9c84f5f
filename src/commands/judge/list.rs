//! `gridmend judge list`

use std::io::{self, Write};

use gridmend_core::message::message;
use gridmend_judge::{Allowance, Problem, Scope};

use super::print_json;
use crate::error::{Exit, Result};
use crate::{output, tell};

const EXAMPLES: &str = "\
Examples:
  gridmend judge list
  gridmend judge list --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    match args.json {
        true => print_json(&Vec::from_iter(Problem::all().map(Entry::of)))?,
        false => output::print(write_text)?,
    }
    Ok(Exit::Yes)
}

fn write_text(out: &mut dyn Write) -> io::Result<()> {
    for problem in Problem::all() {
        let statement = problem.statement(Scope::Stated, tell::wording());
        let about = message!(
            "list-entry",
            teaches = statement.teaches,
            input = statement.brief_input,
            output = statement.brief_output
        );
        writeln!(out, "{:10} {}", statement.name, statement.title)?;
        write!(
            out,
            "{}",
            textwrap::indent(&(tell::word(&about) + "\n"), "  ")
        )?;
    }
    Ok(())
}

#[derive(serde::Serialize)]
struct Entry {
    name: &'static str,
    title: String,
    input: String,
    output: String,
    seconds: Option<u64>,
    memory: u64,
    teaches: String,
}

impl Entry {
    fn of(problem: Problem) -> Self {
        let limits = problem.limits(Allowance::default());
        let statement = problem.statement(Scope::Stated, tell::for_scripts());
        Self {
            name: problem.name(),
            title: statement.title,
            input: statement.brief_input,
            output: statement.brief_output,
            seconds: limits.processor_time.map(|time| time.as_secs()),
            memory: limits.memory,
            teaches: statement.teaches,
        }
    }
}
