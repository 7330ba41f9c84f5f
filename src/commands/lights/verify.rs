//! `gridmend lights verify`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridmend_core::Size;
use gridmend_core::lights::{self, Verdict};
use gridmend_core::picture::Picture;

use super::answer;
use super::rules::{Game, RuleArgs};
use crate::error::{Error, Exit, Result};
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

    /// How often each switch is pressed, as a grid; or - for standard input
    presses: Option<PathBuf>,

    /// Play on a board of this size with every light on, instead of reading one
    #[arg(long, value_name = "RxC", conflicts_with = "presses")]
    all_on: Option<Size>,

    /// Write the board that the presses leave (.txt, .pbm, .png, .svg)
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    /// The files of the board and of the presses. With `--all-on`, the only file is the presses.
    fn files(&self) -> Result<(Option<&Path>, Option<&Path>)> {
        let (first, second) = (self.board.as_deref(), self.presses.as_deref());
        if self.all_on.is_some() {
            self.rules.check_inputs(&[first])?;
            return Ok((None, first));
        }
        if second.is_none() {
            return Err(Error::usage(format!(
                "give a board and its presses\n\nUsage: {USAGE}"
            )));
        }
        self.rules.check_inputs(&[first, second])?;
        Ok((first, second))
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    let (board_file, file) = args.files()?;
    let Game {
        board,
        rules,
        options,
    } = args.rules.game(args.all_on, board_file)?;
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
