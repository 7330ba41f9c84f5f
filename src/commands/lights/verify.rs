//! `gridmend lights verify`

use std::path::{Path, PathBuf};

use gridmend_core::lights::{self, Game, GameReading, Verdict};
use gridmend_core::picture::Picture;
use gridmend_core::schema::lights::{Attempt, Switch, Verified};
use gridmend_core::{Size, text};

use super::inputs::Inputs;
use super::rules::RuleArgs;
use super::sequence;
use crate::error::{Exit, Result, verbatim};
use crate::output::{self, Export, ViewArgs};
use crate::terminal::{self, counted};
use crate::{input, json};

const EXAMPLES: &str = "\
Examples:
  gridmend lights solve examples/lights.txt --output presses.txt
  gridmend lights verify examples/lights.txt presses.txt
  echo '101/010/101' | gridmend lights verify --all-on 3x3 -";

const USAGE: &str = "\
gridmend lights verify [OPTIONS] <BOARD> <PRESSES>
       gridmend lights verify [OPTIONS] --all-on <RxC> <PRESSES>";

const MOST_NAMED: usize = 5;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true, override_usage = USAGE)]
pub struct Args {
    /// The board, or - for standard input
    board: Option<PathBuf>,

    /// How often each switch is pressed, or with --lit-only the presses in order; or - for standard input
    presses: Option<PathBuf>,

    /// Play on a board with every light on, instead of reading one; a graph needs no size
    #[arg(long, value_name = "RxC", conflicts_with = "presses")]
    all_on: Option<Option<String>>,

    /// Write the board that the presses leave (.txt, .pbm, .png, .svg)
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    /// The game, and the file of the presses. With `--all-on`, that is the only file.
    fn game(&self) -> Result<(GameReading, Option<&Path>)> {
        let (first, second) = (self.board.as_deref(), self.presses.as_deref());
        let (size, presses) = match self.all_on.as_ref().map(Option::as_deref) {
            None if second.is_none() => {
                return Err(verbatim(format!(
                    "give a board and its presses\n\nUsage: {USAGE}"
                )));
            }
            None => return Ok((Inputs::read(&self.rules, &[first, second])?.game()?, second)),
            Some(None) => (None, first),
            Some(Some(word)) => match word.parse::<Size>() {
                Ok(size) => (Some(size), first),
                // A graph needs no size, so the word after `--all-on` is the file.
                Err(_) if self.rules.graph.is_some() && first.is_none() => {
                    (None, Some(Path::new(word)))
                }
                Err(cause) => {
                    return Err(verbatim(format!(
                        "invalid value '{word}' for --all-on: {cause}"
                    )));
                }
            },
        };
        Ok((
            Inputs::read(&self.rules, &[presses])?.blank_game(size, true)?,
            presses,
        ))
    }

    fn attempt(
        &self,
        GameReading { game, options, .. }: &GameReading,
        file: Option<&Path>,
    ) -> Result<Attempt> {
        if game.rules().is_lit_only() {
            let bytes = input::read_whole(file, "the presses")?;
            let (text, guess) = text::decode(&bytes, self.rules.encoding.encoding);
            input::report_notes(file, &guess);
            return sequence::parse(&text, game)
                .map(Attempt::Sequence)
                .map_err(|cause| input::refusal(file, cause));
        }
        let options = options.clone().expecting(game.switches());
        let reading = input::read(file, "the presses", |text| {
            lights::read_presses(text, &options)
        })?;
        input::report_notes(file, &reading.notes);
        Ok(Attempt::Presses(reading.presses))
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    let (reading, file) = args.game()?;
    let (game, context) = (&reading.game, json::context());
    let attempt = args.attempt(&reading, file)?;
    let verdict = attempt.verdict(game, &context)?;
    let left = || Picture::of_verdict(game, &verdict).with_ones_dark(reading.is_flip);
    if let Some(export) = export {
        export.write(&left(), |out| {
            lights::write_board_on(&verdict.left, game.rules(), out)
        })?;
    }
    let picture = || match (&attempt, verdict.valid) {
        (Attempt::Presses(presses), true) => {
            Picture::of_presses(game, presses).with_ones_dark(reading.is_flip)
        }
        (Attempt::Sequence(switches), true) => Picture::of_sequence(
            game,
            &Switch::positions(switches, game, &context).unwrap_or_default(),
        ),
        _ => left(),
    };
    output::print(|out| {
        if args.view.json {
            json::reply(&Verified::of(&verdict, &context), out)?;
        } else {
            writeln!(out, "{}", if verdict.valid { "valid" } else { "invalid" })?;
        }
        args.view.follow_up(picture, None, out)
    })?;
    terminal::say(reason(&verdict, game));
    Ok(if verdict.valid { Exit::Yes } else { Exit::No })
}

fn reason(verdict: &Verdict, game: &Game) -> String {
    if let Some(step) = verdict.dark_press {
        return format!(
            "Press {} is on a light that is off, which --lit-only forbids.",
            step + 1
        );
    }
    let presses = counted(verdict.count, "press");
    if verdict.valid {
        return format!("The goal is reached after {presses}.");
    }
    let wrong = verdict.wrong_count();
    let first = verdict.wrong_lights().take(MOST_NAMED.min(wrong as usize));
    let places: Vec<String> = first
        .map(|at| match game.rules().graph() {
            Some(graph) => format!("vertex {}", graph.name(at.column)),
            None => at.to_string(),
        })
        .collect();
    let more = if wrong > MOST_NAMED as u64 {
        "; and more"
    } else {
        ""
    };
    format!(
        "After {presses}, the goal is missed by {}: {}{more}.",
        counted(wrong, "light"),
        places.join("; ")
    )
}
