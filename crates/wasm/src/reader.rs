//! The calls that turn text and files into lists, which the other programs take.

use std::collections::BTreeMap;

use gridmend_core::Diagnostic;
use gridmend_core::format::{Data, Level, PlanLevel, ReadOptions, Reader};
use gridmend_core::lights::{Board, Game, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::call::{Call, NoOptions, Reply, json, parsed};

/// The rules as a caller gives them, by their names in a level file. Text is read as a file would
/// be, and lists count from 0.
#[derive(Default, Deserialize, TS)]
#[ts(
    type = "{ colors?: number, pattern?: Data, wrap?: Data, no_self?: boolean, wiring?: Data, \
    matrix?: Data, switches?: readonly string[], target?: Data, locked?: Data, graph?: Data, \
    directed?: boolean, lit_only?: boolean }"
)]
pub(crate) struct RuleOptions(BTreeMap<String, Data>);

/// What the reader takes from the puzzle of a call, beside the [`ReadOptions`].
#[derive(Default, Deserialize)]
#[serde(default)]
struct Request {
    board: Option<Data>,
    rules: RuleOptions,
    fill: bool,
    /// The rule that the call's file holds, if it is not the board.
    file_is: Option<String>,
    /// Whether the file holds boards that were seen in turn.
    observed: bool,
}

/// A game that was read.
#[derive(Serialize, TS)]
pub(crate) struct LightsReading {
    /// The lights, with `null` for a hole.
    #[ts(as = "Vec<Vec<Option<u8>>>")]
    board: Board,
    /// The rules that differ from the plain game, as names and lists.
    rules: Rules,
    title: Option<String>,
    /// The fewest presses, as a level file states them.
    par: Option<u64>,
    /// Whether it is a game of Flip, which shows a 1 as dark and a 0 as lit.
    ones_dark: bool,
    /// What was skipped in reading it.
    notes: Vec<Diagnostic>,
}

/// A plan that was read.
#[derive(Serialize, TS)]
pub(crate) struct PipesReading {
    /// The rows, in the judge's marks.
    plan: Vec<String>,
    /// Whether every empty cell must take a block.
    fill: bool,
    title: Option<String>,
    /// The fewest blocks, as a level file states them.
    par: Option<u64>,
    /// What was skipped in reading it.
    notes: Vec<Diagnostic>,
}

impl LightsReading {
    /// Refuses a board and rules that make no game. The `latest` game saves checking them again.
    fn of(level: Level, latest: &mut Option<Game>) -> Result<Self, Diagnostic> {
        let game = match latest
            .take()
            .filter(|it| it.fits(&level.board, &level.rules))
        {
            Some(game) => game,
            None => Game::for_board(&level.board, level.rules.clone())?,
        };
        latest.insert(game).check_board(&level.board)?;
        Ok(Self {
            board: level.board,
            rules: level.rules,
            title: level.title,
            par: level.par,
            ones_dark: level.ones_dark,
            notes: level.notes,
        })
    }
}

impl From<PlanLevel> for PipesReading {
    fn from(level: PlanLevel) -> Self {
        Self {
            plan: level.plan.text_rows(),
            fill: level.plan.is_to_fill(),
            title: level.title,
            par: level.par,
            notes: level.notes,
        }
    }
}

/// Reading one puzzle, or all the levels of a file.
pub fn calls(mut call: Call) -> Reply {
    let NoOptions {} = call.options()?;
    let (request, options): (Request, ReadOptions) = (parsed(call.whole)?, parsed(call.whole)?);
    let (RuleOptions(mut rules), mut file) = (request.rules, call.file.take());
    rules.extend(request.fill.then(|| ("fill".into(), true.into())));
    rules.extend(
        request
            .file_is
            .and_then(|rule| Some((rule, Data::file(file.take()?)))),
    );
    let rules = Data::object(rules.iter().map(|(name, value)| (&**name, value.clone())));
    let (reader, mut latest) = (Reader::new(&rules, options)?, None);
    let mut game = |level: Result<Level, Diagnostic>| LightsReading::of(level?, &mut latest);
    let text = file.as_deref().unwrap_or_default();
    match (call.name, &file, &request.board) {
        ("game", Some(_), _) if request.observed => json(&game(reader.observed(text))?),
        ("games", Some(_), _) if request.observed => json(&[game(reader.observed(text))?]),
        ("game", Some(_), _) => json(&game(reader.level(text))?),
        ("games", Some(_), _) => json(
            &reader
                .levels(text)
                .map(game)
                .collect::<Result<Vec<_>, _>>()?,
        ),
        ("game" | "games", None, Some(board)) => json(&game(reader.level_of(board))?),
        ("game" | "games", None, None) => json(&game(reader.blank(None, false))?),
        ("plan", ..) => json(&PipesReading::from(reader.plan(text)?)),
        ("plans", ..) => {
            let plans = reader
                .plans(text)
                .map(|level| level.map(PipesReading::from));
            json(&plans.collect::<Result<Vec<_>, _>>()?)
        }
        _ => call.unknown(),
    }
}
