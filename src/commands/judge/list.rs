//! `gridmend judge list`

use std::io::{self, Write};

use gridmend_judge::Problem;

use crate::error::{Exit, Result};
use crate::{json, output};

const EXAMPLES: &str = "\
Examples:
  gridmend judge list
  gridmend judge list --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    output::print(if args.json { write_json } else { write_text })?;
    Ok(Exit::Yes)
}

fn write_text(out: &mut dyn Write) -> io::Result<()> {
    Problem::all().try_for_each(|problem| {
        writeln!(out, "{:10} {}", problem.name(), problem.title())?;
        writeln!(out, "  input:   {}", problem.input_format())?;
        writeln!(out, "  output:  {}", problem.output_format())
    })
}

fn write_json(out: &mut dyn Write) -> io::Result<()> {
    json::array(out, Problem::all(), |out, problem| {
        json::object(out, |object| {
            object.field("name", problem.name())?;
            object.field("title", problem.title())?;
            object.field("input", problem.input_format())?;
            object.field("output", problem.output_format())
        })
    })?;
    writeln!(out)
}
