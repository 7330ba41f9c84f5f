//! A plan seen as the steps of its flow, which are easy to turn, cut and lay out again.

use gridmend_core::pipes::{self, Block, Cell, City, Plan, Side};
use gridmend_core::{Position, Size};

use super::promises;
use crate::puzzle::Scope;

/// A row and a column, counted from `M`.
pub(super) type Point = [isize; 2];

/// One step towards each side, clockwise from the top.
const OFFSETS: [Point; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/// The steps from `M` to `Z`. It may run into itself; [`Route::lay`] finds that out.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) steps: Vec<Side>,
    /// The number of steps from `M` to the erased block.
    pub(super) gap: usize,
}

/// The empty rows (index 0) and columns (index 1) on each side of a route.
#[derive(Clone, Copy, Default)]
pub(super) struct Margins {
    pub(super) before: [usize; 2],
    pub(super) after: [usize; 2],
}

impl Route {
    /// The route of a plan that keeps its promises.
    pub(super) fn of(plan: &Plan) -> Option<Self> {
        let repair = promises::repair(plan).ok()?;
        let whole = plan.with_blocks(&[repair]).ok()?;
        let flow: Vec<_> = pipes::flow(&whole, City::Source).collect();
        let first = flow.first()?.from.opposite();
        Some(Self {
            steps: [first]
                .into_iter()
                .chain(flow.iter().map(|step| step.to))
                .collect(),
            gap: flow
                .iter()
                .position(|step| step.position == repair.position)?
                + 1,
        })
    }

    /// Where the gas is after 0, 1, 2, ... steps.
    pub(super) fn points(&self) -> Vec<Point> {
        let mut points = Vec::with_capacity(self.steps.len() + 1);
        let [mut row, mut column] = [0, 0];
        points.push([row, column]);
        for &side in &self.steps {
            let [down, right] = OFFSETS[side as usize];
            [row, column] = [row + down, column + right];
            points.push([row, column]);
        }
        points
    }

    /// The top left corner of the smallest box around the route, and that box's rows and columns.
    pub(super) fn bounds(&self) -> (Point, [usize; 2]) {
        let (mut least, mut most) = ([0, 0], [0, 0]);
        for [row, column] in self.points() {
            least = [row.min(least[0]), column.min(least[1])];
            most = [row.max(most[0]), column.max(most[1])];
        }
        (
            least,
            [0, 1].map(|axis| most[axis].abs_diff(least[axis]) + 1),
        )
    }

    /// The margins that put `M` at `source` in a plan of `size`, if the route fits there.
    pub(super) fn margins_in(&self, size: Size, source: Point) -> Option<Margins> {
        let (corner, extent) = self.bounds();
        let mut margins = Margins::default();
        for (axis, side) in [size.rows(), size.columns()].into_iter().enumerate() {
            margins.before[axis] = usize::try_from(source[axis] + corner[axis]).ok()?;
            margins.after[axis] = side.checked_sub(margins.before[axis] + extent[axis])?;
        }
        Some(margins)
    }

    /// The plan with the gap erased, if it is legal and has at most `side` rows and columns.
    pub(super) fn lay(&self, margins: Margins, side: usize, scope: Scope) -> Option<Plan> {
        let (corner, extent) = self.bounds();
        let [rows, columns] =
            [0, 1].map(|axis| margins.before[axis] + extent[axis] + margins.after[axis]);
        if rows.max(columns) > side || !(1..self.steps.len()).contains(&self.gap) {
            return None;
        }
        let index = |point: Point| {
            let along = |axis: usize| point[axis].abs_diff(corner[axis]) + margins.before[axis];
            along(0) * columns + along(1)
        };
        let indices: Vec<usize> = self.points().into_iter().map(index).collect();
        let mut cells = vec![Cell::Empty; rows * columns];
        for (&index, content) in indices.iter().zip(self.contents()) {
            cells[index] = overlay(cells[index], content?)?;
        }
        cells[indices[self.gap]] = Cell::Empty;
        let plan = Plan::new(Size::new(rows, columns).ok()?, cells).ok()?;
        promises::are_kept(&plan, scope).then_some(plan)
    }

    /// What lies at each point; `None` where the route turns straight back.
    fn contents(&self) -> impl Iterator<Item = Option<Cell>> {
        let block = |pair: &[Side]| Block::opening([pair[0].opposite(), pair[1]]).map(Cell::Block);
        let blocks = self.steps.windows(2).map(block);
        [Some(Cell::Source)]
            .into_iter()
            .chain(blocks)
            .chain([Some(Cell::Sink)])
    }

    /// Turned clockwise by quarters.
    pub(super) fn turned(&self, quarters: usize) -> Self {
        self.with_sides(|side| (side + quarters) % 4)
    }

    /// With left and right exchanged.
    pub(super) fn mirrored(&self) -> Self {
        self.with_sides(|side| (4 - side) % 4)
    }

    /// With the cities exchanged.
    pub(super) fn reversed(&self) -> Self {
        Self {
            steps: self
                .steps
                .iter()
                .rev()
                .map(|side| side.opposite())
                .collect(),
            gap: self.steps.len() - self.gap,
        }
    }

    /// One of the 16 ways to turn, mirror and reverse the route.
    pub(super) fn variant(&self, number: usize) -> Self {
        let turned = self.turned(number % 4);
        let mirrored = if number & 4 == 0 {
            turned
        } else {
            turned.mirrored()
        };
        if number & 8 == 0 {
            mirrored
        } else {
            mirrored.reversed()
        }
    }

    fn with_sides(&self, change: impl Fn(usize) -> usize) -> Self {
        let steps = self
            .steps
            .iter()
            .map(|&side| Side::ALL[change(side as usize)]);
        Self {
            steps: steps.collect(),
            gap: self.gap,
        }
    }
}

fn overlay(old: Cell, new: Cell) -> Option<Cell> {
    use Block::{Cross, Horizontal, Vertical};
    match (old, new) {
        (Cell::Empty, _) => Some(new),
        (Cell::Block(Vertical), Cell::Block(Horizontal))
        | (Cell::Block(Horizontal), Cell::Block(Vertical)) => Some(Cell::Block(Cross)),
        _ => None,
    }
}

pub(super) fn point(position: Position) -> Point {
    [position.row as isize, position.column as isize]
}

pub(super) fn distance(from: Point, to: Point) -> usize {
    from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
}
