//! Reading boards and wirings, and writing boards and answers as files.

use gridmend_core::lights::{self, ReadOptions, Wiring};
use gridmend_core::picture::Picture;
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::convert::page_size;
use crate::file::{File, Format};
use crate::message::Message;
use crate::puzzle::{Lights, Sheet};
use crate::search::budget;

/// For finding a witness again, which the search has done once already.
const WITNESS_SECONDS: u32 = 600;

#[derive(Deserialize)]
pub(crate) struct Read {
    bytes: File,
    colors: u16,
    on: String,
}

#[derive(Serialize)]
pub(crate) struct Reading {
    board: Sheet<Option<u8>>,
    wiring: Option<Vec<Vec<usize>>>,
    notes: Vec<Message>,
}

pub(crate) fn read_board(Read { bytes, colors, on }: Read) -> Result<Reading, Message> {
    let options = ReadOptions::default().with_colors(colors).with_on(&on);
    let reading = lights::read(bytes.bytes()?.as_slice(), &options)?;
    page_size(reading.board.size().rows(), reading.board.size().columns())?;
    Ok(Reading {
        board: Sheet::of_board(&reading.board),
        wiring: reading.wiring.as_ref().map(lists),
        notes: reading.notes.iter().map(Message::from).collect(),
    })
}

pub(crate) fn read_wiring(file: File) -> Result<Vec<Vec<usize>>, Message> {
    Ok(lists(&lights::read_wiring(file.bytes()?.as_slice())?))
}

fn lists(wiring: &Wiring) -> Vec<Vec<usize>> {
    let switches = 0..wiring.switch_count();
    switches
        .map(|one| wiring.lights_of(one).collect())
        .collect()
}

#[derive(Deserialize)]
pub(crate) struct Export {
    puzzle: Lights,
    /// `None` asks for the board alone.
    answer: Option<Answer>,
    format: Format,
}

pub(crate) fn export(
    Export {
        puzzle,
        answer,
        format,
    }: Export,
) -> Result<File, Message> {
    let (board, rules) = puzzle.to_core()?;
    let is_text = format == Format::Txt;
    match answer {
        None if is_text => File::written(|out| lights::write_board(&board, rules.colors(), out)),
        None => File::drawn(&Picture::board(&board, &rules), format),
        Some(Answer {
            solution: Some(solution),
            ..
        }) => {
            let presses = solution.presses.to_grid()?;
            if is_text {
                return File::written(|out| {
                    lights::write_presses(&presses.into(), rules.colors(), out)
                });
            }
            File::drawn(&Picture::presses(&board, &rules, &presses), format)
        }
        Some(Answer {
            witness: Some(_), ..
        }) => {
            let outcome = lights::solve_any(&board, &rules, &budget(WITNESS_SECONDS))?;
            if is_text {
                return Ok(File::new(lights::explain(&board, &rules, &outcome)));
            }
            File::drawn(&Picture::lights(&board, &rules, &outcome), format)
        }
        Some(_) => Err(Message::new("no-answer", &[])),
    }
}
