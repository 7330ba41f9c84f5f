//! Which switches a game has, and what callers call them.

use std::collections::HashMap;
use std::fmt;

use gridmend_messages::{Diagnostic, message, quoted};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::grid::{Position, Size};
use crate::lights::Rules;

/// One switch. Rows, columns and numbers count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Switch {
    /// A row and a column of the presses.
    Cell(usize, usize),
    /// A vertex of a graph. In a request, it is any switch by its place in reading order.
    Number(usize),
    /// A switch or a vertex that has a name.
    Name(String),
}

impl Switch {
    /// The same switch as the command writes it.
    #[must_use]
    pub fn counted_from_one(&self) -> Self {
        match self {
            Self::Cell(row, column) => Self::Cell(row.saturating_add(1), column.saturating_add(1)),
            Self::Number(number) => Self::Number(number.saturating_add(1)),
            Self::Name(_) => self.clone(),
        }
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(row, column) => write!(f, "{row} {column}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => f.write_str(name),
        }
    }
}

pub(super) fn grid_of_switches(rules: &Rules, board: Size) -> Size {
    match rules.wiring().map(|wiring| wiring.switch_count()) {
        Some(count) if count as u64 != board.cells() || rules.switch_names().is_some() => {
            Size::new(1, count).expect("a wiring has a switch, and no more than a side may")
        }
        _ => board,
    }
}

impl Game {
    /// The shape of a grid of presses. It is the board's, but one row for a wiring whose switches
    /// have names or are not one for each cell.
    pub fn switches(&self) -> Size {
        grid_of_switches(&self.0.rules, self.size())
    }

    /// Whether each switch lies on the cell of a light.
    pub(crate) fn has_own_switches(&self) -> bool {
        self.switches() == self.size() && self.0.rules.switch_names().is_none()
    }

    /// The number of switches. A hole has none, and neither has a locked light.
    pub fn switch_count(&self) -> u64 {
        match (self.0.rules.locked(), self.0.rules.wiring()) {
            (Some(_), _) => self.switch_places().count() as u64,
            (None, Some(wiring)) => wiring.switch_count() as u64,
            (None, None) => self.0.dark.light_count(),
        }
    }

    /// The names of the switches, or of the graph's vertices, if they have any.
    pub fn names(&self) -> Option<&[String]> {
        let of_vertices = || self.0.rules.graph()?.names();
        self.0.rules.switch_names().or_else(of_vertices)
    }

    /// Whether there is a switch at this place of a press grid, counted in reading order.
    pub(crate) fn has_switch(&self, place: usize) -> bool {
        let holes = self
            .0
            .dark
            .holes()
            .filter(|_| self.0.rules.wiring().is_none());
        let at = || self.size().position(place);
        holes.is_none_or(|holes| !holes.get(at()))
            && !(self.0.rules.locked().is_some() && self.0.rules.is_locked(at()))
    }

    /// The places of a press grid that have a switch, in reading order.
    pub(crate) fn switch_places(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.switches().cells() as usize).filter(|&place| self.has_switch(place))
    }

    /// What answers call the switch at this place of a press grid.
    pub(crate) fn switch_at(&self, at: Position) -> Switch {
        match (self.names(), self.0.rules.graph()) {
            (Some(names), _) => Switch::Name(names[at.column].clone()),
            (None, Some(_)) => Switch::Number(at.column),
            (None, None) => Switch::Cell(at.row, at.column),
        }
    }

    /// Where each of `switches` is in a press grid.
    pub(crate) fn positions(&self, switches: &[Switch]) -> Result<Vec<Position>, Diagnostic> {
        let size = self.switches();
        let names = self.names().unwrap_or_default().iter();
        let places: HashMap<&str, usize> = names.map(String::as_str).zip(0..).collect();
        let position = |(step, switch): (usize, &Switch)| {
            let at = match switch {
                Switch::Cell(row, column) => Some(Position::new(*row, *column)),
                Switch::Number(place) => Some(size.position(*place)),
                Switch::Name(name) => places.get(&**name).map(|&place| size.position(place)),
            };
            at.filter(|&at| size.contains(at)).ok_or_else(|| {
                let name = match switch {
                    Switch::Name(name) => quoted(name),
                    _ => String::new(),
                };
                let is_named = !name.is_empty();
                message!("no-such-switch", step = step, named = is_named, name = name).into()
            })
        };
        (1..).zip(switches).map(position).collect()
    }
}
