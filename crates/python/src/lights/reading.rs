//! Boards and rules, from Python's plain values.

use gridmend_core::Diagnostic;
use gridmend_core::format::{Data, Level, ReadOptions, Reader};
use gridmend_core::lights::{Board, Game, Graph, Rules};
use gridmend_core::message::message;
use pyo3::prelude::*;
use pyo3::types::PyBool;
use serde::Serialize;

use super::Puzzle;
use crate::convert::{self, OrRaise, from_python, to_python, told, wording};

/// The puzzle on `board`, and the notes. `True` stands for all on, and `False` for any board.
#[pyfunction]
pub fn read_puzzle(
    board: &Bound<'_, PyAny>,
    rules: &Bound<'_, PyAny>,
    reading: &Bound<'_, PyAny>,
    observed: bool,
    lang: &str,
) -> PyResult<(Puzzle, Vec<String>)> {
    let (py, wording) = (board.py(), wording(lang)?);
    let read = || {
        let (reader, options) = convert::reader(rules, reading)?;
        let level = match (board.cast::<PyBool>(), board.extract::<&[u8]>()) {
            (Ok(all_on), _) => reader.blank(None, all_on.is_true()),
            (_, Ok(bytes)) if observed => py.detach(|| reader.observed(bytes)),
            (_, Ok(bytes)) => py.detach(|| reader.level(bytes)),
            _ => {
                from_python(board, "board").and_then(|board| py.detach(|| reader.level_of(&board)))
            }
        }?;
        let notes = told(&level.notes, wording);
        Ok::<_, Diagnostic>((py.detach(|| Puzzle::new(level, options))?, notes))
    };
    read().or_raise(wording)
}

#[derive(Serialize)]
struct Listed<'a> {
    board: &'a Board,
    rules: &'a Rules,
    title: Option<&'a str>,
    par: Option<u64>,
}

/// The levels of a pack, and the notes.
#[pyfunction]
pub fn read_levels(
    py: Python<'_>,
    pack: &[u8],
    rules: &Bound<'_, PyAny>,
    reading: &Bound<'_, PyAny>,
    lang: &str,
) -> PyResult<(Vec<Py<PyAny>>, Vec<String>)> {
    let wording = wording(lang)?;
    let (reader, _) = convert::reader(rules, reading).or_raise(wording)?;
    let (mut levels, mut notes) = (Vec::new(), Vec::new());
    for level in reader.levels(pack) {
        let level = level.or_raise(wording)?;
        let (board, rules, title, par) = (
            &level.board,
            &level.rules,
            level.title.as_deref(),
            level.par,
        );
        levels.push(to_python(
            py,
            &Listed {
                board,
                rules,
                title,
                par,
            },
        )?);
        notes.extend(told(&level.notes, wording));
        py.check_signals()?;
    }
    Ok((levels, notes))
}

/// Reads a further board of a game. Only the rules that bear on how it is written are read again.
pub fn further_board(
    game: &Game,
    options: &ReadOptions,
    board: &Data,
) -> Result<Level, Diagnostic> {
    let reader = board_reader(game, options)?;
    let level = reader.level_of(board)?;
    if level.rules != *game.rules() && level.rules != reader.blank(None, true)?.rules {
        return Err(message!("python-other-rules").into());
    }
    game.check_board(&level.board)?;
    Ok(level)
}

pub fn board_reader(game: &Game, options: &ReadOptions) -> Result<Reader, Diagnostic> {
    let shape = game.rules().graph().and_then(Graph::shape);
    let rules = Data::object([
        ("colors", i64::from(game.rules().colors()).into()),
        (
            "graph",
            shape.map_or_else(Data::default, |it| it.to_string().as_str().into()),
        ),
    ]);
    let size = Some(game.size()).filter(|_| shape.is_none());
    Reader::new(
        &rules,
        ReadOptions {
            size,
            ..options.clone()
        },
    )
}
