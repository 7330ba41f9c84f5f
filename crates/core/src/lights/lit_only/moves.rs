//! A game as lists of what each cell's press changes.

use crate::algebra::Sparse;
use crate::lights::abort::Abort;
use crate::lights::{Board, Game, elimination};
use crate::search::Budget;

pub(crate) struct Moves {
    system: Sparse,
    pub(super) lit: Vec<u8>,
    goal: Vec<u8>,
    lights: Vec<usize>,
}

/// The same for up to 128 cells, with a bit for each.
pub(crate) struct SmallMoves {
    /// For each cell, the lights that its press changes.
    pub(super) changes: Vec<u128>,
    /// The cells whose press does anything.
    pub(super) switches: u128,
    pub(super) lit: u128,
    pub(super) goal: u128,
}

pub(super) fn packed(values: &[u8]) -> u128 {
    values
        .iter()
        .rev()
        .fold(0, |bits, &value| bits << 1 | u128::from(value))
}

impl Moves {
    pub(crate) fn of(game: &Game, board: &Board, budget: &Budget) -> Result<Self, Abort> {
        let size = game.size();
        Ok(Self {
            system: elimination::switch_system(game, budget)
                .map_err(|halt| Abort::of_halt(halt, budget))?,
            lit: board.lights().values(),
            goal: game.goal().lights().values(),
            lights: size
                .positions()
                .filter(|&at| board.light(at).is_some())
                .map(|at| size.index(at))
                .collect(),
        })
    }

    pub(super) fn changed_by(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        self.system
            .equations_of(cell as u32)
            .iter()
            .map(|&light| light as usize)
    }

    pub(super) fn changes(&self, cell: usize, light: usize) -> bool {
        self.changed_by(cell).any(|changed| changed == light)
    }

    /// Whether the goal is all off, and each light changes itself and those that change it. Then
    /// every board that has an ordinary solution has a sequence.
    pub(crate) fn is_usual(&self) -> bool {
        let is_mutual = |&cell: &usize| {
            self.changes(cell, cell) && self.changed_by(cell).all(|light| self.changes(light, cell))
        };
        !self.goal.contains(&1) && self.lights.iter().all(is_mutual)
    }

    pub(crate) fn small(&self) -> Option<SmallMoves> {
        let cells = Some(self.lit.len()).filter(|&cells| cells <= 128)?;
        let changes: Vec<u128> = (0..cells)
            .map(|cell| self.changed_by(cell).fold(0, |set, light| set | 1 << light))
            .collect();
        let switches = changes
            .iter()
            .rev()
            .fold(0, |set, &changed| set << 1 | u128::from(changed != 0));
        Some(SmallMoves {
            changes,
            switches,
            lit: packed(&self.lit),
            goal: packed(&self.goal),
        })
    }
}
