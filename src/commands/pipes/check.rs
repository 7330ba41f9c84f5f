//! `gridmend pipes check`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use gridmend_core::message::{Message, ToMessage, Wording, message};
use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Checked, Faults};

use super::plan::PlanArgs;
use crate::error::{Exit, Result};
use crate::output::{self, Export, ViewArgs};
use crate::{json, tell};

const EXAMPLES: &str = "\
Examples:
  gridmend pipes check examples/pipes.txt --show
  echo 'M--Z' | gridmend pipes check --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    #[command(flatten)]
    plan: PlanArgs,

    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    let plan = args.plan.read(export.as_ref())?.plan;
    let faults = pipes::check(&plan);
    let picture = || Picture::faults(&plan, &faults);
    if let Some(export) = export {
        export.write(&picture(), |out| {
            write_faults(&faults, tell::for_scripts(), out)
        })?;
    }
    output::print(|out| {
        if args.view.json {
            let checked = Checked::new(faults.clone(), tell::for_scripts());
            json::reply(&checked.counted_from_one(), out)?;
        } else if io::stdout().is_terminal() {
            write_faults(&faults, tell::wording(), out)?;
        } else {
            write_faults(&faults, tell::for_scripts(), out)?;
        }
        args.view.follow_up(picture, None, out)
    })?;
    if !faults.is_empty() {
        return Ok(Exit::No);
    }
    tell::say(message!("plan-is-complete"));
    Ok(Exit::Yes)
}

fn write_faults(faults: &Faults, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    fault_lines(faults, usize::MAX).try_for_each(|line| writeln!(out, "{}", wording.word(&line)))
}

/// The first `most` faults, a line each, and then the number of the others.
pub fn fault_lines(faults: &Faults, most: usize) -> impl Iterator<Item = Message> {
    let shown = faults.listed().iter().take(most);
    let rest = faults.total() - shown.len() as u64;
    let more = (rest > 0).then(|| message!("faults-unlisted", count = rest));
    shown.map(ToMessage::to_message).chain(more)
}
