//! How far a board is from the goal.

use super::Game;
use crate::algebra::Modulus;
use crate::grid::{BitGrid, Grid, Position};
use crate::lights::{Board, Rules, Target};

/// Whether the target leaves open the colour of any light of `board`.
pub(super) fn has_free_lights(rules: &Rules, board: &Board) -> bool {
    let Target::Board(target) = rules.target() else {
        return false;
    };
    let is_free = |at| target.light(at).is_none() && board.light(at).is_some();
    target.has_holes() && board.size().positions().any(is_free)
}

impl Game {
    /// Whether some light may end in any colour.
    pub(crate) fn has_free_lights(&self) -> bool {
        self.0.has_free_lights
    }

    /// Whether this cell is a light that must reach a goal, and so has an equation.
    pub(crate) fn is_bound(&self, at: Position) -> bool {
        self.0.dark.holes().is_none_or(|holes| !holes.get(at))
            && (!self.0.has_free_lights || self.0.rules.target().light(at).is_some())
    }

    /// The lights that may end in any colour.
    pub(crate) fn free_lights(&self) -> impl Iterator<Item = Position> + '_ {
        let cells = self.0.has_free_lights.then(|| self.size().positions());
        let is_free = |&at: &Position| self.0.dark.light(at).is_some() && !self.is_bound(at);
        cells.into_iter().flatten().filter(is_free)
    }

    /// The number of lights that must reach a goal.
    pub(crate) fn bound_light_count(&self) -> u64 {
        self.0.dark.light_count() - self.free_lights().count() as u64
    }

    /// A board that is at the goal. A light that may be any colour is 0.
    pub(crate) fn goal(&self) -> Board {
        match self.0.rules.target() {
            Target::Board(goal) => self.0.dark.with_lights(goal.lights().clone()),
            Target::On => self.0.dark.with_every_light(1),
            Target::Off | Target::Same => self.0.dark.clone(),
        }
    }

    /// The game whose goal is every light at `color`.
    pub(crate) fn in_color(&self, color: u8) -> Self {
        let target = match color {
            0 => Target::Off,
            1 => Target::On,
            _ => Target::Board(self.0.dark.with_every_light(color)),
        };
        self.varied(self.0.rules.clone().with_target(target))
    }

    /// What the presses must add to each light: the goal less the board, and 0 where there is no
    /// goal to reach. It is uniform if the board and the goal are.
    pub(crate) fn shortfall(&self, board: &Board) -> Grid {
        let (size, target) = (self.size(), self.0.rules.target());
        let goal = match target {
            Target::Off | Target::Same if self.0.rules.colors() == 2 => {
                return board.lights().clone();
            }
            Target::Board(goal) => goal.lights().uniform().filter(|_| !goal.has_holes()),
            _ => target.light(Position::new(0, 0)),
        };
        let colors = Modulus::new(self.0.rules.colors());
        if let (Some(light), Some(goal), None) = (board.lights().uniform(), goal, board.holes()) {
            return Grid::uniform_of(size, colors.subtract(goal, light));
        }
        if colors.get() == 2 {
            let (mut bits, open) = match target {
                Target::Board(goal) => (BitGrid::clone(&goal.lights().nonzero()), goal.holes()),
                _ => (BitGrid::all_set(size), None),
            };
            bits.xor(&board.lights().nonzero());
            let cleared = [board.holes(), open].into_iter().flatten();
            cleared.for_each(|cells| bits.clear(cells));
            return Grid::from_bits(bits);
        }
        let lacking = |at| Some(colors.subtract(target.light(at)?, board.light(at)?));
        let values = size.positions().map(|at| lacking(at).unwrap_or(0));
        Grid::from_values(size, values.collect())
    }

    /// 1 for each light that is not at its goal. If any one colour will do, that is the commonest.
    pub(crate) fn wrong_lights(&self, board: &Board) -> Grid {
        let lacking = match self.0.rules.target() {
            Target::Same => self.in_color(commonest(board)).shortfall(board),
            _ => self.shortfall(board),
        };
        Grid::from_shared_bits(lacking.nonzero())
    }

    pub(crate) fn is_at_goal(&self, board: &Board) -> bool {
        self.wrong_lights(board).sum() == 0
    }
}

/// The value that most lights have; of several, the least.
fn commonest(board: &Board) -> u8 {
    let mut counts = [0_u64; 256];
    let values = board.lights().rows().flatten();
    values.for_each(|value| counts[usize::from(value)] += 1);
    counts[0] -= board.size().cells() - board.light_count();
    (0..=u8::MAX)
        .rev()
        .max_by_key(|&value| counts[usize::from(value)])
        .unwrap_or(0)
}
