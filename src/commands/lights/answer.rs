//! Answers about lights, as text and as JSON.

use std::io::{self, Write};

use gridmend_core::Position;
use gridmend_core::lights::{Board, Outcome};

use crate::json::{self, Object};

/// The number of presses, `-1`, or `?` when it is not known whether there is a solution.
pub fn write_count(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    match outcome {
        Outcome::Solved(solution) => writeln!(out, "{}", solution.count),
        Outcome::Unsolvable(_) => writeln!(out, "-1"),
        Outcome::Stopped => writeln!(out, "?"),
    }
}

pub fn add_outcome(outcome: &Outcome, object: &mut Object) -> io::Result<()> {
    match outcome {
        Outcome::Solved(solution) => {
            object.field("solvable", true)?;
            object.field("count", solution.count)?;
            object.field("proven", solution.proven)?;
            object.field("lower_bound", solution.lower_bound)?;
            object.field("nullity", solution.nullity)?;
            json::grid(object.key("presses")?, solution.presses.rows())
        }
        Outcome::Unsolvable(witness) => {
            object.field("solvable", false)?;
            object.field("nullity", witness.nullity)?;
            json::grid(object.key("witness")?, witness.weights.rows())
        }
        Outcome::Stopped => {
            object.field("solvable", None::<bool>)?;
            object.field("proven", false)
        }
    }
}

pub fn write_board_json(board: &Board, out: &mut dyn Write) -> io::Result<()> {
    let size = board.size();
    let lights =
        |row| (0..size.columns()).map(move |column| board.light(Position::new(row, column)));
    json::grid(out, (0..size.rows()).map(|row| lights(row).collect()))
}
