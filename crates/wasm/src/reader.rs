//! The calls that turn text and files into lists, which the other programs take.

use gridmend_core::Diagnostic;
use gridmend_core::lights::{self, Board, GameReading, RuleOptions};
use gridmend_core::pipes;
use gridmend_core::text::Data;
use gridmend_messages::{Message, ToMessage};
use serde::Serialize;
use ts_rs::TS;

use crate::call::{Call, NoOptions, Reply, json};

/// A game that was read.
#[derive(Serialize, TS)]
pub(crate) struct LightsReading {
    /// The lights, with `null` for a hole.
    #[ts(as = "Vec<Vec<Option<u8>>>")]
    board: Board,
    /// The rules that differ from the plain game, as names and lists.
    rules: RuleOptions,
    title: Option<String>,
    /// The fewest presses, as a level file states them.
    par: Option<u64>,
    /// Whether it is a game of Flip, which shows a 1 as dark and a 0 as lit.
    ones_dark: bool,
    /// What the user should be told about how it was read.
    notes: Vec<Message>,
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
    /// What the user should be told about how it was read.
    notes: Vec<Message>,
}

impl From<GameReading> for LightsReading {
    fn from(reading: GameReading) -> Self {
        Self {
            board: reading.board.clone(),
            rules: (&reading.game).into(),
            title: reading.title,
            par: reading.par,
            ones_dark: reading.is_flip,
            notes: reading
                .notes
                .iter()
                .map(|noted| noted.note.to_message())
                .collect(),
        }
    }
}

impl From<pipes::Reading> for PipesReading {
    fn from(reading: pipes::Reading) -> Self {
        Self {
            plan: reading.plan.text_rows(),
            fill: reading.plan.is_to_fill(),
            title: reading.title,
            par: reading.par,
            notes: reading.notes.iter().map(ToMessage::to_message).collect(),
        }
    }
}

/// Reading one puzzle, or all the levels of a file.
pub fn calls(mut call: Call) -> Reply {
    let NoOptions {} = call.options()?;
    let file = call.file.take();
    match call.name {
        "game" | "games" => games(call, file),
        "plan" | "plans" => plans(&call, &file.unwrap_or_default()),
        _ => call.unknown(),
    }
}

fn games(Call { name, puzzle, .. }: Call, mut file: Option<Vec<u8>>) -> Reply {
    let mut options = lights::ReadOptions::default().with_on(&puzzle.on);
    if let Some(encoding) = puzzle.encoding()? {
        options = options.with_encoding(encoding);
    }
    let rules = puzzle
        .rules
        .as_ref()
        .map(|rules| crate::call::parsed(rules.get()));
    let mut rules: RuleOptions = rules.transpose()?.unwrap_or_default();
    let rule = match puzzle.file_is.as_deref() {
        Some("wiring") => Some(&mut rules.wiring),
        Some("target") => Some(&mut rules.target),
        Some("locked") => Some(&mut rules.locked),
        Some("graph") => Some(&mut rules.graph),
        _ => None,
    };
    if let Some(rule) = rule {
        *rule = file.take().map(Data::file);
    }
    let Some(file) = file else {
        let board = puzzle
            .board
            .as_ref()
            .map(|board| crate::call::parsed::<Data>(board.get()));
        return json(&LightsReading::from(
            match (board.transpose()?, puzzle.size()?) {
                (Some(board), Some(size)) => rules.game(&board, &options.with_size(size)),
                (Some(board), None) => rules.game(&board, &options),
                (None, size) => rules.blank_game(size, false, &options),
            }?,
        ));
    };
    if let Some(size) = puzzle.size()? {
        options = options.with_size(size);
    }
    match name {
        "game" => json(&LightsReading::from(rules.read_game(&file[..], &options)?)),
        _ => all::<_, LightsReading, _>(rules.read_levels(&file[..], &options)),
    }
}

fn plans(call: &Call, file: &[u8]) -> Reply {
    let mut options = pipes::ReadOptions::default();
    (options.fill, options.encoding) = (call.puzzle.fill, call.puzzle.encoding()?);
    match call.name {
        "plan" => json(&PipesReading::from(pipes::read_with(file, &options)?)),
        _ => all::<_, PipesReading, _>(pipes::read_pack(file, &options)),
    }
}

fn all<Read, Written: From<Read> + Serialize, Error: Into<Diagnostic>>(
    levels: impl Iterator<Item = Result<Read, Error>>,
) -> Reply {
    let levels = levels.map(|level| level.map(Written::from).map_err(Into::into));
    json(&levels.collect::<Result<Vec<_>, _>>()?)
}
