//! Pressing, and stepping through a solution.

use gridmend_core::lights;
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::convert::{cell_at, position_of};
use crate::message::Message;
use crate::puzzle::{Lights, Sheet};

#[derive(Deserialize)]
pub(crate) struct Press {
    puzzle: Lights,
    cell: usize,
    known: Option<Answer>,
}

#[derive(Serialize)]
pub(crate) struct Pressed {
    board: Sheet<Option<u8>>,
    known: Option<Answer>,
}

/// The lights that a press would change.
pub(crate) fn reach(Press { puzzle, cell, .. }: Press) -> Result<Vec<usize>, Message> {
    let (board, rules) = puzzle.to_core()?;
    let switch = position_of(rules.switches(board.size()), cell);
    let lights = rules.lights_changed_by(&board, switch).into_iter();
    Ok(lights.map(|at| cell_at(board.size(), at)).collect())
}

/// Presses a switch, and carries the answer along. A press that changes nothing gives `None`.
pub(crate) fn press(request: Press) -> Result<Option<Pressed>, Message> {
    let (mut board, rules) = request.puzzle.to_core()?;
    let switch = position_of(rules.switches(board.size()), request.cell);
    if rules.lights_changed_by(&board, switch).is_empty() {
        return Ok(None);
    }
    board.press(&rules, switch);
    let known = request.known.map(|Answer { solution, witness }| Answer {
        solution: solution.and_then(|known| known.after_press(request.cell, rules.colors())),
        witness: witness.map(|known| known.on(&board, &rules)),
    });
    let board = Sheet::of_board(&board);
    Ok(Some(Pressed { board, known }))
}

#[derive(Deserialize)]
pub(crate) struct Chase {
    puzzle: Lights,
    presses: Sheet<u8>,
    step: usize,
}

#[derive(Serialize)]
pub(crate) struct Step {
    board: Sheet<Option<u8>>,
    presses: Vec<u8>,
    forced: bool,
}

/// One row's presses, and the board that they are made on.
pub(crate) fn chase(request: Chase) -> Result<Step, Message> {
    let (board, rules) = request.puzzle.to_core()?;
    let steps = lights::chase(&board, &rules, &request.presses.to_grid()?)?;
    let before = steps.iter().take(request.step).next_back();
    let step = steps.get(request.step);
    Ok(Step {
        board: Sheet::of_board(before.map_or(&board, |before| &before.board)),
        presses: step.map(|step| step.presses.clone()).unwrap_or_default(),
        forced: step.is_some_and(|step| step.forced),
    })
}
