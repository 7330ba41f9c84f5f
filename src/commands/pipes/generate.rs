//! `gridmend pipes generate`

use std::io::{self, Write};
use std::path::PathBuf;

use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Puzzle};
use gridmend_core::{Random, Size, limits};

use super::answer;
use crate::error::{Exit, Result};
use crate::output::{self, Export, ViewArgs};
use crate::search::SearchArgs;
use crate::{json, values};

const EXAMPLES: &str = "\
Examples:
  gridmend pipes generate 8x12 --erase 10 --unique --seed 1 --show
  gridmend pipes generate 20x20 --erase 40 | gridmend pipes solve";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    /// Rows x columns, such as 10x10
    #[arg(value_name = "RxC")]
    size: Size,

    /// Erase this many blocks
    #[arg(long, value_name = "K", default_value = "1")]
    erase: u64,

    /// Prove that the erased blocks are the only smallest repair
    #[arg(long)]
    unique: bool,

    /// The same seed gives the same plan [default: a fresh one, noted on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write the plan there instead (.txt), or a picture of it as well (.pbm, .png, .svg)
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    limits::CELLS.check(args.size.cells())?;
    if let Some(export) = &export {
        export.check(args.size, true)?;
    }
    let seed = values::seed_or_fresh(args.seed);
    let search = if args.unique {
        args.search.clone()
    } else {
        args.search.without_default_limit()
    };
    let session = search.start()?;
    let random = &mut Random::new(seed);
    let puzzle = pipes::generate(
        args.size,
        args.erase,
        args.unique,
        random,
        &session.next(None),
    )?;
    drop(session);
    let Some(puzzle) = puzzle else {
        return Ok(search.report_not_found(if args.unique {
            "No plan with a unique repair was found; a smaller --erase makes one likelier."
        } else {
            "The plan is not ready."
        }));
    };
    let picture = || Picture::plan(&puzzle.plan);
    if let Some(export) = &export {
        export.write(&picture(), |out| pipes::write_plan(&puzzle.plan, out))?;
    }
    output::print(|out| {
        if args.view.json {
            write_json(&puzzle, seed, out)?;
        } else if !export.as_ref().is_some_and(Export::is_text) {
            pipes::write_plan(&puzzle.plan, &mut *out)?;
        }
        args.view.follow_up(picture, None, out)
    })?;
    Ok(Exit::Yes)
}

fn write_json(puzzle: &Puzzle, seed: u64, out: &mut dyn Write) -> io::Result<()> {
    json::line(out, |object| {
        object.field("seed", seed)?;
        json::array(object.key("plan")?, puzzle.plan.rows(), |out, row| {
            let marks: String = row.iter().map(|cell| cell.symbol()).collect();
            Ok(serde_json::to_writer(out, &marks)?)
        })?;
        answer::write_blocks_json(&puzzle.erased, object.key("erased")?)
    })
}
