//! The phrases and small figures that every kind of explanation uses.

use gridmend_messages::{Message, Value, all_of, escape, message};

use super::{Lesson, MOST_CELLS_ACROSS, is_small};
use crate::grid::Position;
use crate::lights::{Board, Solution, Target};
use crate::render::explain::Explanation;
use crate::render::explain::worded::LINE_WIDTH;
use crate::render::picture::short_name;
use crate::render::span::Span;

/// The rows that are spelled out for a large board.
const SAMPLE_ROWS: usize = 4;
/// The longest side of a board that is shown after every step.
const MOST_CELLS_TO_FILM: usize = 10;

impl Lesson<'_> {
    /// What is said of a light that is not at its goal.
    pub(super) fn unfinished(self) -> Message {
        match (self.rules.colors(), self.rules.target()) {
            (2, Target::Off | Target::Same) => self.color_name(1),
            (2, Target::On) => self.color_name(0),
            _ => message!("explain-wrong"),
        }
    }

    pub(super) fn color_name(self, value: u8) -> Message {
        match self.rules.colors() {
            2 if (value > 0) == self.ones_dark => message!("explain-dark"),
            2 => message!("explain-lit"),
            _ => message!("explain-of-value", value = value),
        }
    }

    /// A row as dots or numbers; `None` is a hole.
    fn cells_text(self, cells: impl Iterator<Item = Option<u8>>) -> String {
        let width = (self.rules.colors() - 1).to_string().len();
        let text = |cell| match (cell, self.rules.colors()) {
            (None, _) => format!("{:>width$}", "_"),
            (Some(0), _) => format!("{:>width$}", "·"),
            (_, 2) => "●".into(),
            (Some(value), _) => format!("{value:>width$}"),
        };
        cells.map(text).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn row_text(self, values: &[u8]) -> Span {
        self.cells_text(values.iter().copied().map(Some)).into()
    }

    /// The name of a light, or of its own switch.
    pub(super) fn place(self, at: Position) -> Value {
        match self.rules.graph() {
            Some(graph) => message!("explain-vertex", name = short_name(graph, at.column)).into(),
            None => at.into(),
        }
    }

    /// The name of a switch, by its place in a press grid.
    pub(super) fn switch(self, at: Position) -> Value {
        match self.rules.switch_names() {
            Some(names) => escape(&names[at.column]).into(),
            None if self.rules.graph().is_some() => self.place(at),
            None if self.game.has_own_switches() => message!("explain-switch-at", at = at).into(),
            None => message!("explain-switch", number = at.column + 1).into(),
        }
    }

    /// Lists the presses of each row, or of the first few.
    pub(super) fn list_presses(self, text: &mut Explanation, solution: &Solution) {
        let size = solution.presses.size();
        let rows = solution.presses.rows();
        let whole = |what: Message| vec![message!("explain-press", what = what)];
        if let Some(graph) = self.rules.graph() {
            return text.list(
                rows.map(|row| whole(group(&row, "vertex", |vertex| short_name(graph, vertex)))),
            );
        } else if let Some(names) = self.rules.switch_names() {
            return text
                .list(rows.map(|row| whole(group(&row, "switch", |it| escape(&names[it])))));
        } else if size != self.board.size() {
            return text.list(rows.map(|row| whole(group(&row, "switch", from_one))));
        }
        let shown = if is_small(size) {
            size.rows()
        } else {
            SAMPLE_ROWS
        };
        let rest = (size.rows() > shown)
            .then(|| message!("explain-more-rows", count = size.rows() - shown));
        let rows = rows
            .take(shown)
            .enumerate()
            .map(|(row, presses)| in_row(row, &presses));
        text.list(rows.chain(rest).map(|item| vec![item]));
    }

    /// Shows the board and then the titled ones side by side, as many to a line as fit, if they are small.
    pub(super) fn film(
        self,
        text: &mut Explanation,
        later: impl Iterator<Item = (Message, Board)>,
    ) {
        let size = self.board.size();
        if size.rows().max(size.columns()) > MOST_CELLS_TO_FILM || self.rules.graph().is_some() {
            return;
        }
        let shown = |light: u8| light ^ u8::from(self.ones_dark);
        let frame = |(title, board): (Message, Board)| -> Vec<Value> {
            let rows = (0..size.rows()).map(|row| {
                let lights = (0..size.columns())
                    .map(|column| board.light(Position::new(row, column)).map(shown));
                self.cells_text(lights).into()
            });
            [title.into()].into_iter().chain(rows).collect()
        };
        let first = (message!("explain-at-first"), self.board.clone());
        let frames: Vec<_> = [first].into_iter().chain(later).map(frame).collect();
        // No title is wider in another language than in English.
        let length = |line: &Value| {
            Span::padded(line.clone(), 0)
                .worded(Default::default())
                .chars()
                .count()
        };
        let width = frames.iter().flatten().map(length).max().unwrap_or(0) + 3;
        for strip in frames.chunks((LINE_WIDTH / width).max(1)) {
            let line = |line: usize| {
                strip
                    .iter()
                    .map(|frame| Span::padded(frame[line].clone(), width))
                    .collect()
            };
            text.figure((0..=size.rows()).map(line));
        }
    }
}

pub(super) fn in_row(row: usize, presses: &[u8]) -> Message {
    message!("explain-in-row", row = row + 1, what = columns(presses))
}

/// Names the presses in a row, such as "columns 1 and 4 (twice)".
pub(super) fn columns(presses: &[u8]) -> Message {
    group(presses, "column", from_one)
}

fn from_one(index: usize) -> String {
    (index + 1).to_string()
}

/// `unit` is `column`, `switch` or `vertex`.
fn group(presses: &[u8], unit: &str, name: impl Fn(usize) -> String) -> Message {
    let pressed = presses.iter().enumerate().filter(|(_, times)| **times > 0);
    let count = pressed.clone().count();
    let items = pressed.map(|(index, &times)| {
        message!(
            "explain-item",
            unit = unit,
            name = name(index),
            times = times
        )
    });
    let units = message!("explain-units", unit = unit, count = count);
    match count {
        0 => message!("explain-nothing"),
        1..=MOST_CELLS_ACROSS => {
            message!("explain-group", units = units, items = all_of(items, count))
        }
        _ => message!(
            "explain-long-group",
            count = count,
            units = units,
            items = all_of(items.take(5), 5)
        ),
    }
}
