//! The calls for Lights Out.

use std::cell::RefCell;

use gridmend_core::explain::Explained;
use gridmend_core::format::{write_board, write_presses, write_rules};
use gridmend_core::lights::{Answer, Attempt, Board, Game, Outcome, Rules, Switch};
use gridmend_core::picture::Picture;
use gridmend_core::{Diagnostic, Grid};
use gridmend_messages::message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::call::{Call, Context, NoOptions, Puzzle, Reply, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Press {
    switch: Switch,
    known: Option<Answer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chase {
    presses: Grid,
    rows_done: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Verify {
    attempt: Attempt,
}

/// What a picture, an explanation or a text shows.
#[derive(Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
pub(crate) struct LightsShowOptions {
    /// What solving gave. Without it, a picture shows the board alone, and an explanation solves it first.
    answer: Option<Answer>,
    /// A 1 is dark and a 0 is lit, as in Simon Tatham's Flip.
    #[ts(as = "Option<bool>")]
    ones_dark: bool,
}

/// The shape of a game's boards, and the number of entries in one of its press grids.
#[derive(Serialize)]
struct Description {
    rows: usize,
    columns: usize,
    switches: u64,
}

thread_local! {
    /// The game of the latest call, with all that it has prepared.
    static LATEST: RefCell<Option<Game>> = const { RefCell::new(None) };
}

/// Only the forms that a level file is written in are taken here. For any other, this refusal makes
/// the package ask the reader, which has a program of its own.
fn listed<T: DeserializeOwned>(json: Option<&RawValue>) -> Result<Option<T>, Diagnostic> {
    let value = json
        .map(|json| serde_json::from_str(json.get()))
        .transpose();
    value.map_err(|_| message!("read-lists-only").into())
}

impl Puzzle {
    /// The game, and the puzzle's board or else a dark one.
    pub(crate) fn game(&self) -> Result<(Game, Board), Diagnostic> {
        let rules: Rules = listed(self.rules.as_deref())?.unwrap_or_default();
        let size = self.size()?.or(rules.graph().map(|graph| graph.size()));
        let board = match (listed::<Board>(self.board.as_deref())?, size) {
            (Some(board), _) if size.is_none_or(|size| size == board.size()) => board,
            (None, Some(size)) => Board::all_off(size)?,
            _ => return Err(message!("read-lists-only").into()),
        };
        let game = match LATEST.take().filter(|game| game.fits(&board, &rules)) {
            Some(game) => game,
            None => Game::for_board(&board, rules)?,
        };
        LATEST.set(Some(game.clone()));
        game.check_board(&board)?;
        Ok((game, board))
    }
}

/// Solving and playing.
pub fn solving(call: Call) -> Reply {
    let ((game, board), budget) = (&call.puzzle.game()?, &call.context.budget);
    match call.name {
        "describe" => json(&Description {
            rows: game.size().rows(),
            columns: game.size().columns(),
            switches: game.switches().cells(),
        }),
        "solve" => json(&game.solve_with(board, &call.options()?, budget)?),
        "hint" => {
            let NoOptions {} = call.options()?;
            json(&game.hint(board, budget)?)
        }
        "press" => {
            let Press { switch, known } = call.options()?;
            json(&game.press(board, &switch, known.as_ref())?)
        }
        "chase" => {
            let Chase { presses, rows_done } = call.options()?;
            let steps = game.chase(board, &presses)?;
            json(&steps.get(rows_done).or(steps.last()))
        }
        "verify" => {
            let Verify { attempt } = call.options()?;
            json(&game.verify(board, &attempt)?)
        }
        "sums" => json(
            &match shown(&call, game)?.answer.map(|answer| answer.outcome) {
                Some(Outcome::Unsolvable(witness)) => Some(game.weighted_sums(board, &witness)),
                _ => None,
            },
        ),
        _ => call.unknown(),
    }
}

/// Making, analysing and showing, and solving many boards at once.
pub fn studio(call: Call) -> Reply {
    let ((game, board), Context { budget, wording }) = (&call.puzzle.game()?, &call.context);
    match call.name {
        "generate" => json(&game.generate(&call.options()?, budget)?),
        "analyze" => json(&game.analyze(&call.options()?, budget)?),
        "matrix" => json(&game.matrix()?),
        "kernel" => json(&game.kernel(budget)?),
        "solve_many" => {
            let (boards, puzzle) = (call.file.as_deref().unwrap_or_default(), &call.puzzle);
            json(&game.solve_many(boards, &puzzle.untimed(), puzzle.time_limit()?)?)
        }
        "explain" => {
            let LightsShowOptions { answer, ones_dark } = shown(&call, game)?;
            let answer = answer.map_or_else(|| game.solve(board, budget), Ok)?;
            json(&Explained::new(
                &game.explain(board, &answer, ones_dark)?,
                *wording,
            ))
        }
        "svg" => json(&picture(&call)?.svg()?),
        "write" => json(&written(game, board, shown(&call, game)?.answer)?),
        _ => call.unknown(),
    }
}

fn shown(call: &Call, game: &Game) -> Result<LightsShowOptions, Diagnostic> {
    let options: LightsShowOptions = call.options()?;
    options
        .answer
        .iter()
        .try_for_each(|answer| game.check_answer(answer))?;
    Ok(options)
}

/// The picture that a call asks for, in its language.
pub(crate) fn picture(call: &Call) -> Result<Picture<'static>, Diagnostic> {
    let (game, board) = &call.puzzle.game()?;
    let LightsShowOptions { answer, ones_dark } = shown(call, game)?;
    let picture = match answer {
        Some(answer) => Picture::of_outcome(game, board, &answer.outcome),
        None => Picture::of_board(game, board),
    };
    Ok(picture
        .with_ones_dark(ones_dark)
        .with_wording(call.context.wording))
}

/// The board, or the answer's presses, as the command prints them.
fn written(game: &Game, board: &Board, answer: Option<Answer>) -> Result<String, Diagnostic> {
    let mut text = Vec::new();
    match answer.map(Answer::counted_from_one) {
        None => write_rules(game.rules(), &mut text)
            .and_then(|()| write_board(board, game.rules(), &mut text)),
        Some(answer) => {
            let solution = answer
                .outcome
                .solution()
                .ok_or(message!("call-no-presses"))?;
            if let Some(sequence) = &solution.sequence {
                return Ok(sequence
                    .iter()
                    .map(|switch| format!("{switch}\n"))
                    .collect());
            }
            write_presses(&solution.presses, game.rules(), &mut text)
        }
    }
    .expect("memory takes any write");
    Ok(String::from_utf8_lossy(&text).into())
}
