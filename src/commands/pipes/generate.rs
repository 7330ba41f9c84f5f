//! `gridmend pipes generate`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridmend_core::book::{self, Book};
use gridmend_core::format::{LevelEntry, write_levels, write_plan_rules};
use gridmend_core::message::{ToMessage, message};
use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, EraseRange, GenerateOptions, Level, Puzzle};
use gridmend_core::{Size, limits};

use crate::error::{Exit, Result};
use crate::output::{self, Export, ViewArgs};
use crate::search::SearchArgs;
use crate::{json, tell, values};

const EXAMPLES: &str = "\
Examples:
  gridmend pipes generate 8x12 --erase 10 --unique --seed 1 --show
  gridmend pipes generate 20x20 --erase 40 | gridmend pipes solve
  gridmend pipes generate 8x8 --fill --count 12 --output book.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    #[arg(value_name = "RxC")]
    size: Size,

    #[arg(long, value_name = "K|A..B")]
    erase: Option<EraseRange>,

    #[arg(long)]
    unique: bool,

    #[arg(long)]
    fill: bool,

    #[arg(long)]
    cities: bool,

    #[arg(long, value_name = "easy|medium|hard")]
    level: Option<Level>,

    #[arg(long, value_name = "N")]
    #[arg(value_parser = |text: &str| values::limited(text, limits::LEVELS))]
    count: Option<NonZeroUsize>,

    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::of_pack(args.output.as_deref())?;
    let mut options = GenerateOptions::default();
    (options.count, options.erase) = (args.count.map(NonZeroUsize::get), args.erase);
    (options.fill, options.level, options.unique) = (args.fill, args.level, args.unique);
    options.cities = args.cities;
    options.solved = export.as_ref().is_some_and(Export::holds_answers);
    options.check(args.size)?;
    let count = options.count.unwrap_or(1);
    if let Some(export) = &export {
        export.check(args.size, true)?;
        export.check_count(count)?;
    }
    options.seed = values::seed_or_fresh(args.seed);
    let is_search = args.unique || args.count.is_some() || options.solved || options.is_reasoned();
    let search = if is_search {
        args.search.clone()
    } else {
        args.search.without_default_limit()
    };
    let session = search.start()?;
    let pack = pipes::generate(args.size, &options, |index| session.level(index, count))?;
    drop(session);

    let known = match pack.levels.len() {
        0 if options.is_reasoned() => message!("plan-of-level-not-found"),
        0 if args.unique => message!("unique-plan-not-found"),
        0 => message!("plan-not-ready"),
        found => message!("plans-too-few", found = found, count = count),
    };
    if !pack.levels.is_empty() {
        deliver(args, export.as_ref(), &pack.levels)?;
    }
    Ok(pack
        .stop
        .map_or(Exit::Yes, |stop| search.report_not_found(stop, known)))
}

/// Without its rules, a puzzle would be read back as another one.
#[derive(serde::Serialize)]
struct UnderRules<'a> {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a serde_json::Value>,
}

fn deliver(args: &Args, export: Option<&Export>, puzzles: &[Puzzle]) -> Result<()> {
    let printed = || puzzles.iter().cloned().map(Puzzle::counted_from_one);
    let picture = |puzzle| picture(puzzle, args.unique).with_wording(tell::wording());
    let rules = args.fill.then(|| serde_json::json!({ "fill": true }));
    match export {
        Some(export) if export.is_book() => {
            let book = Book::new(puzzles.iter().map(page).collect());
            export.write_book(&book, tell::wording())?;
        }
        Some(export) if export.is_level_file() => {
            let rules = rules.clone().unwrap_or_else(|| serde_json::json!({}));
            export.write_text(|out| write_levels(&rules, printed().map(entry), out))?;
        }
        Some(export) => export.write(&picture(&puzzles[0]), |out| write_pack(puzzles, out))?,
        None => {}
    }
    output::print(|out| {
        if args.view.json {
            let rules = rules.as_ref();
            printed().try_for_each(|puzzle| json::reply(&UnderRules { puzzle, rules }, out))?;
        } else if !export.is_some_and(|export| export.is_text() || export.holds_answers()) {
            write_pack(puzzles, out)?;
        }
        args.view.draw_pack(puzzles, picture, out)
    })?;
    if let ([puzzle], false) = (puzzles, args.view.json)
        && let Some(address) = &puzzle.address
    {
        tell::note(message!("plan-address", address = address));
    }
    Ok(())
}

/// The caption asks for so many blocks only where that is proven to be the fewest.
fn picture(puzzle: &Puzzle, is_unique: bool) -> Picture<'_> {
    let picture = Picture::plan(&puzzle.plan);
    match puzzle
        .blocks
        .as_ref()
        .or(is_unique.then_some(&puzzle.erased))
    {
        Some(blocks) => picture.with_blocks_to_add(blocks.len() as u64),
        None => picture,
    }
}

fn page(puzzle: &Puzzle) -> book::Puzzle {
    let page = book::Puzzle::pipes(
        &puzzle.plan,
        puzzle.blocks.as_ref().unwrap_or(&puzzle.erased),
    );
    puzzle
        .level
        .iter()
        .fold(page, |page, level| page.with_difficulty(level.to_message()))
}

fn entry(puzzle: Puzzle) -> LevelEntry {
    LevelEntry {
        plan: Some(puzzle.plan.text_rows()),
        par: puzzle.par,
        level: puzzle.level.map(|level| level.name().into()),
        blocks: puzzle.blocks.map(|blocks| serde_json::json!(blocks)),
        ..LevelEntry::default()
    }
}

fn write_pack(puzzles: &[Puzzle], out: &mut dyn Write) -> io::Result<()> {
    for (index, puzzle) in puzzles.iter().enumerate() {
        match index {
            0 => write_plan_rules(&puzzle.plan, &mut *out)?,
            _ => writeln!(out)?,
        }
        pipes::write_plan(&puzzle.plan, &mut *out)?;
    }
    Ok(())
}
