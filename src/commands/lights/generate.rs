//! `gridmend lights generate`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridmend_core::lights::{self, Board, Generated, Generator, Rules};
use gridmend_core::picture::Picture;
use gridmend_core::{Random, limits};

use super::answer;
use super::rules::{RuleArgs, ShapeArgs};
use crate::error::{Error, Exit, Result};
use crate::output::{self, Export, ViewArgs};
use crate::search::{SearchArgs, Step};
use crate::terminal::{self, counted};
use crate::{interrupt, json, values};

const EXAMPLES: &str = "\
Examples:
  gridmend lights generate 5x5 --presses 7 --seed 1
  gridmend lights generate 4x4 --count 20 | gridmend lights solve --each
  gridmend lights generate --shape examples/holes.txt --colors 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    #[command(flatten)]
    shape: ShapeArgs,

    /// Make boards whose proven fewest presses are exactly K
    #[arg(long, value_name = "K")]
    presses: Option<u64>,

    /// Make a pack of N levels, which `lights solve --each` reads
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = |text: &str| values::limited(text, limits::LEVELS))]
    count: NonZeroUsize,

    /// The same seed gives the same boards [default: a fresh one, noted on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write the board there instead (.txt, .pbm), or a picture of it as well (.png, .svg)
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    let (size, rules) = args.shape.resolve(&args.rules)?;
    let total = args.count.get();
    limits::CELLS.check(size.cells().saturating_mul(total as u64))?;
    if let Some(export) = &export {
        export.check(size, rules.colors() == 2)?;
        if total > 1 && !export.is_text() {
            return Err(Error::usage(
                "a picture holds one board: with --count, --output must end in .txt",
            ));
        }
    }
    let generator = Generator::new(size, &rules, args.presses)?;
    let seed = values::seed_or_fresh(args.seed);
    let boards = match make(args, generator, seed)? {
        Made::Boards(boards) => boards,
        Made::Impossible { at_most } => {
            let most = counted(at_most, "press");
            terminal::say(format_args!(
                "No such board exists: no {size} board needs more than {most} under these rules."
            ));
            return Ok(Exit::No);
        }
    };
    if !boards.is_empty() {
        deliver(args, export.as_ref(), &boards, &rules, seed)?;
    }
    Ok(match boards.len() {
        0 => args
            .search
            .report_not_found("No such board was found, though one may exist."),
        made if made < total => args
            .search
            .report_not_found(&format!("Only {made} of the {total} boards were found.")),
        _ => Exit::Yes,
    })
}

enum Made {
    /// Fewer than were asked for, if a search gave up.
    Boards(Vec<Board>),
    Impossible {
        at_most: u64,
    },
}

fn make(args: &Args, mut generator: Generator, seed: u64) -> Result<Made> {
    let mut random = Random::new(seed);
    let session = args.search.start()?;
    let total = args.count.get();
    let mut boards = Vec::new();
    while boards.len() < total && !interrupt::happened() {
        let index = boards.len();
        let budget = session.next((total > 1).then_some(Step { index, total }));
        match generator.generate(&mut random, &budget)? {
            Generated::Board(board) => boards.push(board),
            Generated::Impossible { at_most } => return Ok(Made::Impossible { at_most }),
            Generated::NotFound => break,
        }
    }
    Ok(Made::Boards(boards))
}

fn deliver(
    args: &Args,
    export: Option<&Export>,
    boards: &[Board],
    rules: &Rules,
    seed: u64,
) -> Result<()> {
    if let Some(export) = export {
        let picture = Picture::board(&boards[0], rules);
        export.write(&picture, |out| write_pack(boards, rules, out))?;
    }
    output::print(|out| {
        if args.view.json {
            for board in boards {
                json::line(out, |object| {
                    object.field("seed", seed)?;
                    answer::write_board_json(board, object.key("board")?)
                })?;
            }
        } else if export.is_none_or(Export::is_drawing) {
            write_pack(boards, rules, out)?;
        }
        // A pack is drawn only on request.
        let drawn = if boards.len() == 1 || args.view.show {
            boards
        } else {
            &[]
        };
        drawn.iter().try_for_each(|board| {
            args.view
                .follow_up(|| Picture::board(board, rules), None, out)
        })
    })
}

fn write_pack(boards: &[Board], rules: &Rules, out: &mut dyn Write) -> io::Result<()> {
    for (index, board) in boards.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        lights::write_board(board, rules.colors(), &mut *out)?;
    }
    Ok(())
}
