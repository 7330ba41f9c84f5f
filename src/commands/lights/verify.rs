//! `gridmend lights verify`

use std::path::{Path, PathBuf};

use gridmend_core::Size;
use gridmend_core::format::{self, Data, Level, Reader};
use gridmend_core::lights::{Attempt, Game, Verification};
use gridmend_core::message::{Message, message};
use gridmend_core::picture::Picture;

use super::inputs::{Inputs, Puzzle};
use super::rules::RuleArgs;
use super::sequence;
use crate::error::{Exit, Result};
use crate::output::{self, Export, ViewArgs};
use crate::{input, json, tell};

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
    board: Option<PathBuf>,

    presses: Option<PathBuf>,

    #[arg(long, value_name = "RxC", conflicts_with = "presses")]
    all_on: Option<Option<String>>,

    #[arg(long, conflicts_with = "all_on", help_heading = "Input")]
    observed: bool,

    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    /// The puzzle, and the presses that are tried on it. With `--all-on`, the only file holds those.
    fn read(&self) -> Result<(Puzzle, Attempt)> {
        let (first, second) = (self.board.as_deref(), self.presses.as_deref());
        let needs_size = self.rules.graph.is_none() && self.rules.matrix.is_none();
        let (size, file) = match self.all_on.as_ref().map(Option::as_deref) {
            None if second.is_none() => return Err(message!("verify-usage").into()),
            None => (None, second),
            Some(None) => (None, first),
            Some(Some(word)) => match word.parse::<Size>() {
                Ok(size) => (Some(size), first),
                // The word after `--all-on` is then the file.
                Err(_) if !needs_size && first.is_none() => (None, Some(Path::new(word))),
                Err(cause) => return Err(cause.in_option("all-on")),
            },
        };
        let board = self.all_on.is_none().then_some(first);
        let inputs = Inputs::read(
            &self.rules,
            &Vec::from_iter(board.into_iter().chain([file])),
        )?;
        let (puzzle, level) = match board {
            Some(board) => inputs.puzzle(board, self.observed)?,
            None => inputs.blank(size, true)?,
        };
        let bytes = input::read_whole(file, message!("input-presses"))?;
        let attempt = self.attempt(
            &inputs.reader,
            (&puzzle.game, &level),
            bytes,
            &input::name(file),
        );
        Ok((
            puzzle,
            attempt.map_err(|error| error.in_file(&input::name(file)))?,
        ))
    }

    fn attempt(
        &self,
        reader: &Reader,
        (game, level): (&Game, &Level),
        bytes: Vec<u8>,
        file: &str,
    ) -> Result<Attempt> {
        let rules = game.rules();
        if rules.is_lit_only() || rules.switch_names().is_some() {
            let text = format::decode(&bytes, self.rules.reading.encoding)?;
            if rules.is_lit_only() || sequence::starts_with_name(&text, game) {
                return sequence::parse(&text, game).map(Attempt::Sequence);
            }
        }
        let (presses, notes) = reader.presses(&Data::file(bytes), level, game.switches())?;
        notes
            .into_iter()
            .for_each(|note| tell::note(note.in_file(file)));
        Ok(Attempt::Presses(presses))
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    let (puzzle, attempt) = args.read()?;
    let game = &puzzle.game;
    let played = game.verify(&puzzle.board, &attempt)?;
    let left = || Picture::of_verification(game, &played).with_ones_dark(puzzle.ones_dark);
    if let Some(export) = export {
        export.write(&left(), |out| {
            format::write_rules(game.rules(), &mut *out)?;
            format::write_board(&played.board, game.rules(), out)
        })?;
    }
    let picture = || match played.valid {
        true => Picture::of_attempt(game, &puzzle.board, &attempt).with_ones_dark(puzzle.ones_dark),
        false => left(),
    };
    output::print(|out| {
        if args.view.json {
            let mut printed = played.clone();
            printed.dark_press = played.dark_press.map(|step| step + 1);
            json::reply(&printed, out)?;
        } else {
            writeln!(out, "{}", if played.valid { "valid" } else { "invalid" })?;
        }
        args.view.follow_up(picture, None, out)
    })?;
    tell::say(reason(&played, game));
    Ok(if played.valid { Exit::Yes } else { Exit::No })
}

fn reason(played: &Verification, game: &Game) -> Message {
    let (count, wrong) = match (played.dark_press, played.wrong) {
        (Some(step), _) => return message!("verify-dark", press = step + 1),
        (_, None) => return message!("verify-reached", count = played.count),
        (_, Some(wrong)) => (played.count, wrong),
    };
    let lights = game
        .size()
        .positions()
        .filter(|&at| played.wrong_lights.get(at) == 1);
    let place = |at: gridmend_core::Position| match game.rules().graph() {
        Some(graph) => message!("verify-vertex", name = graph.name(at.column)),
        None => message!("position", row = at.row + 1, column = at.column + 1),
    };
    let places = lights
        .take(MOST_NAMED.min(wrong as usize))
        .map(|at| tell::word(&place(at)));
    let (places, more) = (Vec::from_iter(places).join("; "), wrong > MOST_NAMED as u64);
    message!(
        "verify-missed",
        count = count,
        wrong = wrong,
        places = places,
        more = more
    )
}
