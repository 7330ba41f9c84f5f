//! `gridmend lights generate`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridmend_core::book::{Book, Puzzle};
use gridmend_core::format::{self, LevelEntry, write_levels};
use gridmend_core::lights::{
    self, Answer, Board, Game, GenerateOptions, GeneratedLevel, PressRange,
};
use gridmend_core::limits;
use gridmend_core::message::message;
use gridmend_core::picture::Picture;

use super::inputs::ShapeArgs;
use super::rules::RuleArgs;
use crate::error::{Exit, Result};
use crate::output::{self, Export, ViewArgs};
use crate::search::SearchArgs;
use crate::{json, tell, values};

const EXAMPLES: &str = "\
Examples:
  gridmend lights generate 5x5 --presses 7 --seed 1
  gridmend lights generate 4x4 --count 20 | gridmend lights solve --each
  gridmend lights generate 5x5 --count 60 --presses 3..12 --unique --output book.html
  gridmend lights generate --shape examples/holes.txt --colors 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    #[command(flatten)]
    shape: ShapeArgs,

    #[arg(long, value_name = "K|A..B")]
    presses: Option<PressRange>,

    #[arg(long)]
    unique: bool,

    #[arg(long)]
    distinct: bool,

    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = |text: &str| values::limited(text, limits::LEVELS))]
    count: NonZeroUsize,

    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

/// A level as a line of JSON, which reads back under its own rules.
#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    level: &'a GeneratedLevel,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a lights::Rules>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::of_pack(args.output.as_deref())?;
    let game = args.shape.game(&args.rules)?;
    let total = args.count.get();
    limits::CELLS.check(game.size().cells().saturating_mul(total as u64))?;
    if let Some(export) = &export {
        export.check_game(&game)?;
        export.check_count(total)?;
    }
    let mut options = GenerateOptions::default();
    (options.count, options.presses) = (Some(total), args.presses);
    (options.unique, options.distinct) = (args.unique, args.distinct);
    options.solved = export.as_ref().is_some_and(Export::holds_answers);
    options.seed = values::seed_or_fresh(args.seed);
    // Each search has its own time limit. Drawing boards takes no search, so a limit is for them all.
    let is_searched = args.presses.is_some() || args.unique || options.solved;
    let search = match is_searched {
        true => args.search.clone(),
        false => args.search.without_default_limit(),
    };
    let pack = {
        let session = search.start()?;
        match is_searched {
            true => game.generate_in_turn(&options, &|index| session.level(index, total))?,
            false => game.generate(&options, &session.next(None))?,
        }
    };
    if let Some(shortage) = pack.shortage {
        tell::say(shortage);
        return Ok(Exit::No);
    }
    if !pack.levels.is_empty() {
        deliver(args, export.as_ref(), &pack.levels, &game)?;
    }
    if pack.repeats > 0 {
        tell::note(message!("generate-repeats", repeats = pack.repeats));
    }
    let found = match pack.levels.len() {
        0 => message!("generate-none"),
        made => message!("generate-some", made = made, total = total),
    };
    let found = match pack.obstacle {
        Some(obstacle) => message!("generate-obstacle", found = found, obstacle = obstacle),
        None => found,
    };
    Ok(pack
        .stop
        .map_or(Exit::Yes, |stop| search.report_not_found(stop, found)))
}

fn deliver(
    args: &Args,
    export: Option<&Export>,
    levels: &[GeneratedLevel],
    game: &Game,
) -> Result<()> {
    let picture = |level: &GeneratedLevel| Picture::of_board(game, &level.board);
    let answered = levels
        .iter()
        .map(|level| (&level.board, level.answer.as_deref()));
    match export {
        Some(export) if export.is_book() => {
            let puzzle = |(board, answer): (_, Option<&Answer>)| {
                Some(Puzzle::lights(game, board, answer?.outcome.solution()?))
            };
            export.write_book(
                &Book::new(answered.filter_map(puzzle).collect()),
                tell::wording(),
            )?;
        }
        Some(export) if export.is_level_file() => save_levels(export, game, answered)?,
        Some(export) => export.write(&picture(&levels[0]), |out| write_pack(levels, game, out))?,
        None => {}
    }
    output::print(|out| {
        if args.view.json {
            let rules = Some(game.rules()).filter(|&rules| *rules != Default::default());
            for level in levels {
                let mut level = level.clone();
                level.answer = level.answer.map(|answer| answer.counted_from_one().into());
                json::reply(
                    &Line {
                        level: &level,
                        rules,
                    },
                    out,
                )?;
            }
        } else if export.is_none_or(Export::is_drawing) {
            write_pack(levels, game, out)?;
        }
        args.view.draw_pack(levels, picture, out)
    })
}

/// Writes a level file. A level has its par and its presses if they are proven.
pub fn save_levels<'a>(
    export: &Export,
    game: &Game,
    levels: impl IntoIterator<Item = (&'a Board, Option<&'a Answer>)>,
) -> Result<()> {
    let entry = |(board, answer): (&Board, Option<&Answer>)| {
        let mut entry = LevelEntry {
            board: Some(board.clone()),
            ..LevelEntry::default()
        };
        let answer = answer.cloned().map(Answer::counted_from_one);
        if let Some(found) = answer
            .as_ref()
            .and_then(|it| it.outcome.solution())
            .filter(|it| it.proven)
        {
            entry.par = Some(found.count);
            entry.presses = Some(found.presses.to_grid()?);
            entry.sequence = found.sequence.as_ref().map(|it| serde_json::json!(it));
        }
        Ok(entry)
    };
    let entries: Vec<_> = levels.into_iter().map(entry).collect::<Result<_>>()?;
    export.write_text(|out| write_levels(game.rules(), entries, out))
}

fn write_pack(levels: &[GeneratedLevel], game: &Game, out: &mut dyn Write) -> io::Result<()> {
    format::write_rules(game.rules(), &mut *out)?;
    for (index, level) in levels.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        format::write_board(&level.board, game.rules(), &mut *out)?;
    }
    Ok(())
}
