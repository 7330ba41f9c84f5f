//! `gridmend lights verify`

use std::io::{self, Write};
use std::path::PathBuf;

use gridmend_core::Size;
use gridmend_core::lights::{self, Verdict};
use gridmend_core::picture::Picture;

use super::answer;
use super::rules::{Game, RuleArgs};
use crate::error::{Exit, Result};
use crate::output::{self, Export, ViewArgs};
use crate::terminal::{self, counted};
use crate::{input, json};

const EXAMPLES: &str = "\
Examples:
  gridmend lights solve examples/lights.txt --output presses.txt
  gridmend lights verify examples/lights.txt presses.txt
  echo '101/010/101' | gridmend lights verify --all-on 3x3 -";

const MOST_NAMED: usize = 5;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_missing_positional = true)]
pub struct Args {
    /// The board, or - for standard input
    #[arg(required_unless_present = "all_on")]
    board: Option<PathBuf>,

    /// How often each switch is pressed, as a grid; or - for standard input
    presses: PathBuf,

    /// Play on a board of this size with every light on, instead of reading one
    #[arg(long, value_name = "RxC", conflicts_with = "board")]
    all_on: Option<Size>,

    /// Write the board that the presses leave (.txt, .pbm, .png, .svg)
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    let file = Some(args.presses.as_path());
    let files: Vec<_> = args
        .board
        .as_deref()
        .into_iter()
        .map(Some)
        .chain([file])
        .collect();
    args.rules.check_inputs(&files)?;
    let Game {
        board,
        rules,
        options,
    } = args.rules.game(args.all_on, args.board.as_deref())?;
    let options = options.expecting(rules.switches(board.size()));
    let reading = input::read(file, "the presses", |text| {
        lights::read_presses(text, &options)
    })?;
    input::report_notes(file, &reading.notes);

    let verdict = lights::verify(&board, &rules, &reading.presses)?;
    if let Some(export) = export {
        export.write(&Picture::board(&verdict.left, &rules), |out| {
            lights::write_board(&verdict.left, rules.colors(), out)
        })?;
    }
    let picture = || match verdict.valid {
        true => Picture::presses(&board, &rules, &reading.presses),
        false => Picture::board(&verdict.left, &rules),
    };
    output::print(|out| {
        write_verdict(&verdict, args.view.json, out)?;
        args.view.follow_up(picture, None, out)
    })?;
    terminal::say(reason(&verdict));
    Ok(if verdict.valid { Exit::Yes } else { Exit::No })
}

fn write_verdict(verdict: &Verdict, as_json: bool, out: &mut dyn Write) -> io::Result<()> {
    if !as_json {
        return writeln!(out, "{}", if verdict.valid { "valid" } else { "invalid" });
    }
    json::line(out, |object| {
        object.field("valid", verdict.valid)?;
        object.field("count", verdict.count)?;
        if !verdict.valid {
            object.field("wrong", verdict.wrong_count())?;
            answer::write_board_json(&verdict.left, object.key("left")?)?;
        }
        Ok(())
    })
}

fn reason(verdict: &Verdict) -> String {
    let presses = counted(verdict.count, "press");
    if verdict.valid {
        return format!("The goal is reached after {presses}.");
    }
    let wrong = verdict.wrong_count();
    let first = verdict.wrong_lights().take(MOST_NAMED.min(wrong as usize));
    let places: Vec<String> = first.map(|at| at.to_string()).collect();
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
