//! Legal plans, aimed at the mistakes that people make.

use std::iter::repeat_with;

use gridmend_core::pipes::Plan;
use gridmend_core::{Random, Size};

use super::route::{Margins, Point, Route, distance, point};
use super::shapes;
use super::walk::Walk;
use crate::puzzle::Scope;

/// Where the gap of a random walk should be.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Anywhere,
    Cross,
    BesideCross,
    /// With blocks on all four sides, though it is no `+`.
    Crowded,
    Edge,
    BesideCity,
}

const AIMS: [Aim; 6] = [
    Aim::Anywhere,
    Aim::Cross,
    Aim::BesideCross,
    Aim::Crowded,
    Aim::Edge,
    Aim::BesideCity,
];

pub(super) fn edge_cases(side: usize, random: &mut Random, scope: Scope) -> Vec<Plan> {
    let mut plans = Vec::new();
    for shape in shapes::systematic(scope) {
        let turns = (0..4).map(|quarters| shape.turned(quarters));
        plans.extend(turns.filter_map(|route| route.lay(Margins::default(), side, scope)));
    }
    // The gap, and each city, in the last row and column of the largest plan.
    for quarters in 0..4 {
        let route = shapes::drawn(shapes::CORNER).turned(quarters);
        let before = route.bounds().1.map(|extent| side - extent);
        plans.extend(route.lay(
            Margins {
                before,
                after: [0, 0],
            },
            side,
            scope,
        ));
    }
    let mut maker = Maker {
        side,
        random,
        scope,
    };
    for (rows, columns, aim) in [
        (1, side, Aim::Anywhere),
        (side, 1, Aim::Anywhere),
        (6, 8, Aim::Crowded),
        (8, 6, Aim::BesideCross),
        (side, side, Aim::Cross),
        (side, side, Aim::Edge),
    ] {
        plans.push(until_legal(|| {
            maker.walk(rows, columns, rows * columns, aim)
        }));
    }
    plans.push(until_legal(|| maker.weave(6, 5, 0)));
    // Far from M, so that a solution which follows the flow has far to go.
    plans.push(until_legal(|| maker.weave(side, side, 96)));
    plans.sort_by_key(|plan| plan.size().cells());
    // These catch no further mistake, but show which of the two cities one is about.
    let routes = shapes::BESIDE_ONE_CITY.map(shapes::drawn).into_iter();
    plans.extend(routes.filter_map(|route| route.lay(Margins::default(), side, scope)));
    plans
}

pub(super) fn random_case(side: usize, random: &mut Random, scope: Scope) -> Plan {
    let mut maker = Maker {
        side,
        random,
        scope,
    };
    let kind = maker.random.below(16);
    until_legal(|| {
        let most = [8, side][maker.random.below(2)];
        let [rows, columns] = match maker.random.below(8) {
            0 => [side, side],
            _ => [(); 2].map(|()| maker.random.between(1, most)),
        };
        match kind {
            0 => maker.weave(rows, columns, 0),
            1..=4 => maker.shape(rows, columns),
            _ => {
                let length = maker.random.between(2, rows * columns);
                let aim = AIMS[maker.random.below(AIMS.len())];
                maker.walk(rows, columns, length, aim)
            }
        }
    })
}

/// A good share of all attempts is legal, so this ends after a few.
fn until_legal(attempt: impl FnMut() -> Option<Plan>) -> Plan {
    repeat_with(attempt)
        .flatten()
        .next()
        .expect("the attempts never end")
}

/// Each way to make a plan gives `None` if the result is not legal.
struct Maker<'a> {
    side: usize,
    random: &'a mut Random,
    scope: Scope,
}

impl Maker<'_> {
    /// A drawn shape, somewhere in a plan of at least this size.
    fn shape(&mut self, rows: usize, columns: usize) -> Option<Plan> {
        let shapes: Vec<_> = shapes::all(self.scope).collect();
        let route = shapes[self.random.below(shapes.len())].variant(self.random.below(16));
        let mut margins = Margins::default();
        for (axis, extent) in route.bounds().1.into_iter().enumerate() {
            let spare = [rows, columns][axis].saturating_sub(extent);
            margins.before[axis] = [0, spare, self.random.between(0, spare)][self.random.below(3)];
            margins.after[axis] = spare - margins.before[axis];
        }
        route.lay(margins, self.side, self.scope)
    }

    /// The largest weave within this size, with no gap in the first `percent` of its flow.
    fn weave(&mut self, rows: usize, columns: usize, percent: usize) -> Option<Plan> {
        let steps = shapes::weave(rows.checked_sub(4)? | 1, columns.checked_sub(3)? | 1);
        let mut route = Route { steps, gap: 0 }.variant(self.random.below(16));
        let points = route.points();
        let earliest = points.len() * percent / 100;
        let place = points[self.random.between(earliest, points.len() - 1)];
        // The flow meets a `+` on its first pass.
        route.gap = points.iter().position(|&other| other == place)?;
        if route.gap < earliest {
            return None;
        }
        route.lay(Margins::default(), self.side, self.scope)
    }

    fn walk(&mut self, rows: usize, columns: usize, length: usize, aim: Aim) -> Option<Plan> {
        let size = Size::new(rows, columns).ok()?;
        let mut walk = Walk::random(size, length, self.random);
        if self.scope == Scope::Stated || self.random.chance(1, 3) {
            walk.clear_ends(if aim == Aim::BesideCity { 2 } else { 1 });
        }
        let source = point(walk.source());
        let mut route = Route {
            steps: walk.steps().to_vec(),
            gap: 0,
        };
        let gaps = aim.gaps(&route, source, size);
        route.gap = *gaps.get(self.random.below(gaps.len()))?;
        route.lay(route.margins_in(size, source)?, self.side, self.scope)
    }
}

impl Aim {
    /// The places along the route that suit the aim.
    fn gaps(self, route: &Route, source: Point, size: Size) -> Vec<usize> {
        let (rows, columns) = (size.rows() as isize, size.columns() as isize);
        let mut points = route.points();
        points
            .iter_mut()
            .for_each(|at| *at = [at[0] + source[0], at[1] + source[1]]);
        // The table has an empty border, so that neighbours need no check.
        let index = |[row, column]: Point| ((row + 1) * (columns + 2) + column + 1) as usize;
        let mut visits = vec![0u8; index([rows, columns]) + 1];
        points.iter().for_each(|&at| visits[index(at)] += 1);
        let suits = |&gap: &usize| {
            let here @ [row, column] = points[gap];
            let beside = [
                [row - 1, column],
                [row + 1, column],
                [row, column - 1],
                [row, column + 1],
            ];
            let beside = beside.map(|at| visits[index(at)]);
            match self {
                Self::Anywhere => true,
                Self::Cross => visits[index(here)] == 2,
                Self::BesideCross => beside.contains(&2),
                Self::Crowded => visits[index(here)] == 1 && !beside.contains(&0),
                Self::Edge => [0, rows - 1].contains(&row) || [0, columns - 1].contains(&column),
                Self::BesideCity => distance(here, points[route.steps.len()]) == 1,
            }
        };
        (1..route.steps.len()).filter(suits).collect()
    }
}
