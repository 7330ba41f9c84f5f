//! Simpler plans: the flow is cut in many ways, laid out again, and kept if it is still legal.

use std::iter::repeat_n;
use std::ops::Range;

use gridmend_core::pipes::{Cell, Plan, Side};

use super::route::{Margins, Point, Route, distance, point};
use super::shapes;
use crate::puzzle::Scope;

/// Up to this many steps, every stretch and every pair of steps is cut out in turn.
const SHORT: usize = 24;
/// A longer route gets an even sample of about this many cuts of each kind.
const SAMPLE: usize = 48;

pub(super) fn simpler(plan: &Plan, side: usize, scope: Scope) -> Vec<Plan> {
    let Some(route) = Route::of(plan) else {
        return Vec::new();
    };
    let source = point(plan.source());
    let cuts = cuts(&route);
    let tight = |route: &Route| (route.clone(), Margins::default());
    // A failure may need the size of the plan, or the place of the gap or a city in it.
    let old = landmarks(&route);
    let in_place = |cut: &Route| {
        let new = landmarks(cut);
        let sources =
            (0..3).map(|mark| [0, 1].map(|axis| source[axis] + old[mark][axis] - new[mark][axis]));
        let margins = sources.filter_map(|source| cut.margins_in(plan.size(), source));
        margins
            .map(|margins| (cut.clone(), margins))
            .collect::<Vec<_>>()
    };
    let margins = route.margins_in(plan.size(), source).unwrap_or_default();
    let rounds: [Vec<(Route, Margins)>; 5] = [
        cuts.iter().chain([&route]).map(tight).collect(),
        cuts.iter().flat_map(in_place).collect(),
        narrower(margins)
            .map(|margins| (route.clone(), margins))
            .collect(),
        cuts.iter()
            .flat_map(with_other_gaps)
            .map(|route| tight(&route))
            .collect(),
        smallest(scope).map(|route| tight(&route)).collect(),
    ];
    let limit = weight(plan);
    let lay = |round: Vec<(Route, Margins)>| {
        let plans = round
            .iter()
            .filter_map(|(route, margins)| route.lay(*margins, side, scope));
        boldest_first(plans.filter(|other| weight(other) < limit).collect())
    };
    rounds.into_iter().flat_map(lay).collect()
}

/// Fewer blocks is simpler, and then fewer cells.
fn weight(plan: &Plan) -> (usize, usize) {
    let blocks = plan
        .cells()
        .iter()
        .filter(|cell| matches!(cell, Cell::Block(_)));
    (blocks.count(), plan.cells().len())
}

/// Lightest first, but a spread over all weights before the rest, so that a failure which needs a
/// long flow does not use up the time on short ones.
fn boldest_first(mut plans: Vec<Plan>) -> Vec<Plan> {
    plans.sort_by_cached_key(weight);
    let stride = plans.len() / 16 + 1;
    let (spread, rest): (Vec<_>, Vec<_>) = plans
        .into_iter()
        .enumerate()
        .partition(|(index, _)| index % stride == 0);
    spread
        .into_iter()
        .chain(rest)
        .map(|(_, plan)| plan)
        .collect()
}

/// The gap, `M` and `Z`.
fn landmarks(route: &Route) -> [Point; 3] {
    let points = route.points();
    [route.gap, 0, route.steps.len()].map(|index| points[index])
}

fn cuts(route: &Route) -> Vec<Route> {
    let mut cuts: Vec<_> = ends_moved_in(route).collect();
    cuts.extend(with_new_tails(route));
    cuts.extend(with_new_tails(&route.reversed()).map(|cut| cut.reversed()));
    cuts.extend(without_detours(route));
    cuts.extend(without_lines(route));
    let length = route.steps.len();
    if length <= SHORT {
        for first in 0..length {
            for last in first..length {
                cuts.push(keeping(route, |step| !(first..=last).contains(&step)));
                cuts.push(keeping(route, |step| step != first && step != last));
            }
        }
    }
    cuts
}

/// The cities moved along the flow towards the gap: both to near it, or one by any amount.
fn ends_moved_in(route: &Route) -> impl Iterator<Item = Route> {
    const NEAR: usize = 8;
    let (gap, length) = (route.gap, route.steps.len());
    let near_ends = move |start| (gap + 1..=length.min(gap + NEAR)).map(move |end| start..end);
    let both = (gap.saturating_sub(NEAR)..gap).flat_map(near_ends);
    let stride = length / SAMPLE + 1;
    let source = (1..gap).step_by(stride).map(move |start| start..length);
    let sink = (gap + 1..length).rev().step_by(stride).map(|end| 0..end);
    both.chain(source)
        .chain(sink)
        .map(|kept| keeping(route, |step| kept.contains(&step)))
}

/// `Z` on a new stub just past the gap, for when the old way has no room for a city.
fn with_new_tails(route: &Route) -> impl Iterator<Item = Route> {
    let length = route.steps.len();
    (route.gap..length.min(route.gap + 3)).flat_map(move |start| {
        Side::ALL.map(|side| Route {
            steps: [&route.steps[..start], &[side, side]].concat(),
            gap: route.gap,
        })
    })
}

/// Wherever the flow comes back near itself, the way between is replaced by a direct one.
fn without_detours(route: &Route) -> Vec<Route> {
    let is_short = route.steps.len() <= SHORT;
    let points = route.points();
    let is_detour = |way: &Range<usize>| {
        let direct = distance(points[way.start], points[way.end]);
        direct < way.len() && (is_short || direct <= 1)
    };
    let ways = (0..points.len()).flat_map(|end| (0..end).map(move |start| start..end));
    let detours: Vec<_> = ways.filter(is_detour).collect();
    let stride = if is_short {
        1
    } else {
        detours.len() / SAMPLE + 1
    };
    let mut cuts = Vec::new();
    for detour in detours.into_iter().step_by(stride) {
        let mut direct = direct_way(points[detour.start], points[detour.end]);
        cuts.push(replacing(route, detour.clone(), &direct));
        if direct.first() != direct.last() {
            direct.reverse();
            cuts.push(replacing(route, detour, &direct));
        }
    }
    cuts
}

fn direct_way(from: Point, to: Point) -> Vec<Side> {
    let along = |axis: usize, back, forth| {
        repeat_n(
            if to[axis] < from[axis] { back } else { forth },
            from[axis].abs_diff(to[axis]),
        )
    };
    along(0, Side::Up, Side::Down)
        .chain(along(1, Side::Left, Side::Right))
        .collect()
}

/// Two neighbouring rows, or columns, merged by dropping every step between them.
fn without_lines(route: &Route) -> Vec<Route> {
    let (points, (corner, extent)) = (route.points(), route.bounds());
    let mut cuts = Vec::new();
    for axis in 0..2 {
        for line in (corner[axis]..).take(extent[axis] - 1) {
            cuts.push(keeping(route, |step| {
                points[step][axis] + points[step + 1][axis] != 2 * line + 1
            }));
        }
    }
    cuts
}

fn keeping(route: &Route, keep: impl Fn(usize) -> bool) -> Route {
    let kept = (0..route.steps.len()).filter(|&step| keep(step));
    Route {
        gap: kept.clone().take_while(|&step| step < route.gap).count(),
        steps: kept.map(|step| route.steps[step]).collect(),
    }
}

/// A gap within the replaced steps moves to their start.
fn replacing(route: &Route, old: Range<usize>, new: &[Side]) -> Route {
    Route {
        steps: [&route.steps[..old.start], new, &route.steps[old.end..]].concat(),
        gap: if route.gap >= old.end {
            route.gap - old.len() + new.len()
        } else {
            route.gap.min(old.start)
        },
    }
}

/// Each margin gone, halved, or one less.
fn narrower(margins: Margins) -> impl Iterator<Item = Margins> {
    let changes: [fn(usize) -> usize; 3] =
        [|_| 0, |width| width / 2, |width| width.saturating_sub(1)];
    (0..4).flat_map(move |which| {
        changes.map(|change| {
            let mut sides = [margins.before, margins.after];
            sides[which / 2][which % 2] = change(sides[which / 2][which % 2]);
            let [before, after] = sides;
            Margins { before, after }
        })
    })
}

/// A very short route with the gap at each of its blocks.
fn with_other_gaps(route: &Route) -> impl Iterator<Item = Route> + use<> {
    let steps = route.steps.clone();
    let gaps = if steps.len() <= 10 {
        1..steps.len()
    } else {
        0..0
    };
    gaps.map(move |gap| Route {
        steps: steps.clone(),
        gap,
    })
}

/// Every route of up to four steps, and every drawn shape. They get the shrinker out of a plan
/// that no cut improves, although a quite different and smaller one fails too.
fn smallest(scope: Scope) -> impl Iterator<Item = Route> {
    let of_length = |length: usize| {
        (0..1usize << (2 * length)).map(move |code| Route {
            steps: (0..length)
                .map(|step| Side::ALL[code >> (2 * step) & 3])
                .collect(),
            gap: 0,
        })
    };
    let shortest = (2..=4)
        .flat_map(of_length)
        .flat_map(|route| with_other_gaps(&route));
    let variants = |shape: Route| (0..16).map(move |number| shape.variant(number));
    shortest.chain(
        shapes::all(scope)
            .chain(shapes::systematic(Scope::Stated))
            .flat_map(variants),
    )
}
