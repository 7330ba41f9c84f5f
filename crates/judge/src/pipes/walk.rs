//! Random flows that wind through a plan and cross themselves.

use gridmend_core::pipes::Side;
use gridmend_core::{Position, Random, Size};

pub(super) struct Walk {
    size: Size,
    /// The cells in the order of the flow, with a `+` twice.
    path: Vec<Position>,
    steps: Vec<Side>,
    /// For each cell, a bit for each side by which the flow enters or leaves.
    openings: Vec<u8>,
}

impl Walk {
    /// Wanders for about `length` steps, or as far as it gets with a bounded effort.
    pub(super) fn random(size: Size, length: usize, random: &mut Random) -> Self {
        let start = Position::new(random.below(size.rows()), random.below(size.columns()));
        let mut walk = Self {
            size,
            path: vec![start],
            steps: Vec::new(),
            openings: vec![0; size.rows() * size.columns()],
        };
        // Straight runs are what later steps can cross.
        let straightness = random.between(1, 5);
        for _ in 0..2 * length {
            if walk.steps.len() >= length {
                break;
            }
            let ahead = walk.steps.last().filter(|_| random.chance(straightness, 6));
            let first = ahead.map_or_else(|| random.below(4), |&side| side as usize);
            let turn = [1, 3][random.below(2)];
            if !(0..4).any(|tried| walk.advance(Side::ALL[(first + tried * turn) % 4])) {
                (0..random.between(1, 8)).for_each(|_| walk.retreat());
            }
        }
        walk
    }

    pub(super) fn source(&self) -> Position {
        self.path[0]
    }

    pub(super) fn steps(&self) -> &[Side] {
        &self.steps
    }

    /// Shortens the walk until `M` has one used cell beside it, and `Z` at most `most`.
    pub(super) fn clear_ends(&mut self, most: usize) {
        for allowed in [1, most] {
            self.path.reverse();
            self.steps.reverse();
            self.steps
                .iter_mut()
                .for_each(|side| *side = side.opposite());
            while self.neighbours().count() > allowed {
                self.retreat();
            }
        }
    }

    /// The used cells beside the head.
    fn neighbours(&self) -> impl Iterator<Item = Position> {
        let beside = |side: Side| side.neighbour(self.head(), self.size);
        let cells = Side::ALL.into_iter().filter_map(beside);
        cells.filter(|&cell| self.openings[self.index(cell)] != 0)
    }

    /// Goes to the next free cell on `side`, if all on the way can be crossed.
    fn advance(&mut self, side: Side) -> bool {
        let crossable = 0b1111 ^ bit(side) ^ bit(side.opposite());
        let mut cells =
            std::iter::successors(Some(self.head()), |&cell| side.neighbour(cell, self.size))
                .skip(1);
        let Some(end) = cells.find(|&cell| self.openings[self.index(cell)] != crossable) else {
            return false;
        };
        let is_free = self.openings[self.index(end)] == 0;
        while is_free
            && self.head() != end
            && let Some(next) = side.neighbour(self.head(), self.size)
        {
            self.toggle_joint(self.head(), side, next);
            self.path.push(next);
            self.steps.push(side);
        }
        is_free
    }

    /// Goes back one step, and further while that is the middle of a `+`.
    fn retreat(&mut self) {
        while let Some(side) = self.steps.pop() {
            let last = self.head();
            self.path.pop();
            self.toggle_joint(self.head(), side, last);
            if self.openings[self.index(self.head())].count_ones() <= 1 {
                break;
            }
        }
    }

    fn toggle_joint(&mut self, from: Position, side: Side, to: Position) {
        let (from, to) = (self.index(from), self.index(to));
        self.openings[from] ^= bit(side);
        self.openings[to] ^= bit(side.opposite());
    }

    fn head(&self) -> Position {
        self.path[self.path.len() - 1]
    }

    fn index(&self, cell: Position) -> usize {
        cell.row * self.size.columns() + cell.column
    }
}

fn bit(side: Side) -> u8 {
    1 << side as u8
}
