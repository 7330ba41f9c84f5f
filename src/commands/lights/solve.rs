//! `gridmend lights solve`, for one board.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridmend_core::lights::{Answer, SolveOptions, Summary};
use gridmend_core::message::{Message, escape, message};
use gridmend_core::picture::Picture;
use gridmend_core::{Budget, Size, format, limits};

use super::inputs::{Inputs, Puzzle};
use super::rules::RuleArgs;
use super::{generate, sequence};
use crate::checkpoint::CheckpointFile;
use crate::commands::each::{self, Standing};
use crate::error::{Exit, Result};
use crate::json::{self, Annotated};
use crate::output::{self, Export, ViewArgs};
use crate::search::SearchArgs;
use crate::{input, tell, values};

/// A longer answer is not told in words.
const MOST_NAMED: usize = 50;

const EXAMPLES: &str = "\
Examples:
  gridmend lights solve examples/lights.txt --show
  echo 'O#O/#O#/O#O' | gridmend lights solve --explain
  gridmend lights solve --all-on 100x100 --output fractal.png
  gridmend lights solve --graph hex:4 --all-on --show
  gridmend lights solve examples/pack.txt --each
  gridmend lights solve examples/colors.txt --colors 3 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    #[arg(long, value_name = "RxC", conflicts_with = "files")]
    pub all_on: Option<Option<Size>>,

    #[arg(long)]
    pub any: bool,

    #[arg(long, conflicts_with_all = ["any", "each"])]
    all: bool,

    #[arg(long, value_name = "N", default_value = "100", requires = "all")]
    #[arg(value_parser = |text: &str| values::limited(text, limits::SOLUTIONS))]
    most: NonZeroUsize,

    #[arg(long, conflicts_with_all = ["explain", "output", "checkpoint"])]
    pub each: bool,

    #[arg(long, conflicts_with_all = ["each", "all_on", "wiring", "matrix", "graph"])]
    observed: bool,

    #[arg(long)]
    explain: bool,

    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    pub view: ViewArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
    #[command(flatten)]
    pub search: SearchArgs,

    #[arg(long, value_name = "FILE", help_heading = "Search")]
    checkpoint: Option<PathBuf>,
}

impl Args {
    pub fn solve(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Answer> {
        let mut options = SolveOptions::default();
        (options.any, options.all, options.most) = (self.any, self.all, Some(self.most.get()));
        puzzle.game.solve_with(&puzzle.board, &options, budget)
    }
}

pub fn standing(summary: Summary) -> Standing {
    Standing {
        solvable: summary.solvable,
        count: summary.count,
        lower_bound: summary.lower_bound,
        is_ambiguous: false,
        stop: summary.stop,
    }
}

pub fn picture(puzzle: &Puzzle, answer: &Answer) -> Picture<'static> {
    Picture::of_outcome(&puzzle.game, &puzzle.board, &answer.outcome)
        .with_ones_dark(puzzle.ones_dark)
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::of_level(args.output.as_deref())?;
    let (puzzle, level) = match args.all_on {
        Some(size) => Inputs::read(&args.rules, &[])?.blank(size, true)?,
        None => {
            let files = input::files(&args.files, false)?;
            Inputs::read(&args.rules, &files)?.puzzle(files[0], args.observed)?
        }
    };
    let (game, board) = (&puzzle.game, &puzzle.board);
    if let Some(export) = &export {
        export.check_game(game)?;
    }
    let checkpoint = (args.checkpoint.as_deref())
        .map(|path| CheckpointFile::open(path, game.checkpoint(board)))
        .transpose()?;
    let (answer, is_saved) = args.search.run(|budget| match &checkpoint {
        None => Ok((args.solve(&puzzle, budget)?, false)),
        Some(file) => {
            let budget = budget.clone().with_checkpoint(file.checkpoint.clone());
            let (answer, is_saved) = file.keep_during(|| args.solve(&puzzle, &budget));
            Ok((answer?, is_saved))
        }
    })?;
    if let Some(export) = &export {
        save(export, &puzzle, &answer)?;
    }
    let explanation = args
        .explain
        .then(|| game.explain(board, &answer, puzzle.ones_dark));
    let explanation = explanation.transpose()?.map(|it| it.text(tell::wording()));
    output::print(|out| write_answer(args, &puzzle, &answer, explanation, out))?;
    in_own_words(&answer)
        .filter(|_| !args.view.json)
        .into_iter()
        .for_each(tell::say);
    each::note_par(&standing(answer.summary()), level.par);
    Ok(conclude(args, &answer, is_saved))
}

fn save(export: &Export, puzzle: &Puzzle, answer: &Answer) -> Result<()> {
    if export.is_level_file() {
        return generate::save_levels(export, &puzzle.game, [(&puzzle.board, Some(answer))]);
    }
    let picture = picture(puzzle, answer);
    let Some(solution) = answer.outcome.solution() else {
        return export.write_drawing(&picture, message!("solve-no-presses"));
    };
    export.write(&picture, |out| match &solution.sequence {
        Some(switches) => sequence::write(switches, out),
        None => format::write_presses(&solution.presses, puzzle.game.rules(), out),
    })
}

fn write_answer(
    args: &Args,
    puzzle: &Puzzle,
    answer: &Answer,
    explanation: Option<String>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if args.view.json {
        let printed = answer.clone().counted_from_one();
        json::reply(&Annotated::explained(&printed, explanation.as_deref()), out)?;
    } else if answer.solvable.is_some() {
        standing(answer.summary()).write_count(out)?;
        for solution in answer.solutions.iter().flatten() {
            writeln!(out)?;
            format::write_presses(&solution.clone().into(), puzzle.game.rules(), &mut *out)?;
        }
    }
    args.view
        .follow_up(|| picture(puzzle, answer), explanation, out)
}

/// The presses of named switches, as in "Press lever twice, then rope."
fn in_own_words(answer: &Answer) -> Option<Message> {
    let (names, solution) = answer.switches.as_ref().zip(answer.outcome.solution())?;
    let pressed = names.iter().zip(solution.presses.rows().flatten());
    let pressed = pressed.filter(|&(_, times)| times > 0).take(MOST_NAMED + 1);
    let press = |(name, times): (&String, u8)| {
        message!("solve-named-press", name = escape(name), times = times)
    };
    let presses = Some(Vec::from_iter(pressed.map(press))).filter(|all| all.len() <= MOST_NAMED)?;
    let joined = |first, next| message!("solve-named-then", first = first, next = next);
    Some(message!(
        "solve-named",
        presses = presses.into_iter().reduce(joined)?
    ))
}

/// Says plainly what is not proven.
fn conclude(args: &Args, answer: &Answer, is_saved: bool) -> Exit {
    let solution = answer.outcome.solution();
    if let Some(stop) = answer.stop {
        let known = match solution {
            None => message!("solve-unknown"),
            Some(best) if !best.proven => {
                message!("solve-best", count = best.count, bound = best.lower_bound)
            }
            Some(best) if args.all => message!("solve-uncounted", count = best.count),
            Some(_) => {
                tell::note(message!("solve-untied"));
                return Exit::Yes;
            }
        };
        return match is_saved {
            true => args.search.report_saved(stop, known),
            false => args.search.report(stop, known),
        };
    }
    let Some(solution) = solution else {
        if args.observed {
            tell::say(message!("observed-untried"));
        }
        return Exit::No;
    };
    if !solution.proven {
        tell::note(message!("solve-any"));
    }
    if let Some(listed) = answer.solutions.as_ref().map(Vec::len) {
        tell::say(match answer.solution_count {
            _ if answer.all_listed == Some(true) => message!("solve-listed-all", listed = listed),
            Some(total) => message!("solve-listed-some", listed = listed, total = total),
            None => message!("solve-listed-uncounted", listed = listed),
        });
    }
    Exit::Yes
}
