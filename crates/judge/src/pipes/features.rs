//! The features of plans on which a solution's failures may hang.

use gridmend_core::Position;
use gridmend_core::pipes::{self, Block, Cell, City, Placement, Plan, Side};
use gridmend_messages::message;

use super::shortcut;
use crate::features::Features;

pub(super) fn neighbours(plan: &Plan, cell: Position) -> impl Iterator<Item = (Side, Cell)> {
    Side::ALL
        .into_iter()
        .filter_map(move |side| Some((side, plan.beside(cell, side)?.1)))
}

pub(super) fn is_beside_city(plan: &Plan, cell: Position) -> bool {
    neighbours(plan, cell).any(|(_, other)| matches!(other, Cell::Source | Cell::Sink))
}

/// As the wordings name a side.
pub(super) fn side_name(side: Side) -> &'static str {
    ["up", "right", "down", "left"][side as usize]
}

pub(super) fn of(plan: &Plan, repair: Placement) -> Features {
    let mut features = Features::default();
    gap_features(plan, repair, &mut features);
    features.note(
        shortcut::exists(plan, repair.position),
        message!("feature-shortcut"),
    );
    let (rows, columns) = (plan.size().rows(), plan.size().columns());
    features.note(
        is_beside_city(plan, plan.source()),
        message!("feature-cities-touch"),
    );
    let to_gap = Vec::from_iter(pipes::flow(plan, City::Source));
    if let Some(first) = to_gap.first() {
        features.note(
            true,
            message!(
                "feature-flow-starts",
                side = side_name(first.from.opposite())
            ),
        );
    }
    let crossings = Vec::from_iter(
        to_gap
            .iter()
            .filter(|step| step.block == Block::Cross)
            .map(|step| step.position),
    );
    let is_repeat = |(index, cell)| crossings[..index].contains(cell);
    features.note(
        plan.cells().contains(&Cell::Block(Block::Cross)),
        message!("feature-has-cross"),
    );
    features.note(!crossings.is_empty(), message!("feature-cross-before-gap"));
    features.note(
        crossings.iter().enumerate().any(is_repeat),
        message!("feature-cross-twice"),
    );
    features.note(rows == 1, message!("feature-one-row"));
    features.note(columns == 1, message!("feature-one-column"));
    features.note(rows > columns, message!("feature-tall"));
    features.note(rows < columns, message!("feature-wide"));
    features.note(rows != columns, message!("feature-oblong"));

    features.measure(to_gap.len(), |least| {
        message!("feature-steps-to-gap", least = least)
    });
    let blocks = plan
        .cells()
        .iter()
        .filter(|cell| matches!(cell, Cell::Block(_)));
    features.measure(blocks.count(), |least| {
        message!("feature-blocks", least = least)
    });
    features.measure(rows.min(columns), |least| {
        message!("feature-sides", least = least)
    });
    let used = || {
        plan.size()
            .positions()
            .filter(|&cell| cell == repair.position || plan.get(cell) != Cell::Empty)
    };
    edge_features(
        plan,
        repair.position,
        &Vec::from_iter(used()),
        &mut features,
    );
    let reach = |along: fn(Position) -> usize| used().map(along).max().unwrap_or(0) + 1;
    features.measure(reach(|cell| cell.row), |least| {
        message!("feature-reaches-row", least = least)
    });
    features.measure(reach(|cell| cell.column), |least| {
        message!("feature-reaches-column", least = least)
    });
    features.measure(reach(|cell| cell.row.min(cell.column)), |least| {
        message!("feature-reaches-both", least = least)
    });
    features.measure(rows, |least| message!("feature-rows", least = least));
    features.measure(columns, |least| message!("feature-columns", least = least));
    features
}

fn gap_features(plan: &Plan, Placement { position, block }: Placement, features: &mut Features) {
    let beside = |holds: &dyn Fn(Side, Cell) -> bool| {
        neighbours(plan, position).any(|(side, cell)| holds(side, cell))
    };
    features.note(true, message!("feature-gap-is", block = block.to_string()));
    features.note(
        is_beside_city(plan, position),
        message!("feature-gap-beside-city"),
    );
    for (cell, mark) in [(Cell::Source, 'M'), (Cell::Sink, 'Z')] {
        features.note(
            beside(&|_, other| other == cell),
            message!("feature-gap-beside-city-named", mark = mark),
        );
    }
    let joins_city =
        beside(&|side, cell| matches!(cell, Cell::Source | Cell::Sink) && block.opens(side));
    features.note(joins_city, message!("feature-gap-joins-city"));
    let has_stranger = beside(&|side, cell| matches!(cell, Cell::Block(_)) && !block.opens(side));
    features.note(has_stranger, message!("feature-gap-beside-stranger"));
    // Each neighbouring block is described ever more exactly: by its kind, its side, and both.
    for (side, cell) in neighbours(plan, position) {
        let Cell::Block(other) = cell else { continue };
        let is_joined = block.opens(side);
        let is_bend = other.opens(Side::Up) != other.opens(Side::Down);
        features.note(
            is_bend && !is_joined,
            message!("feature-gap-touched-by-bend"),
        );
        let (mark, side) = (other.to_string(), side_name(side));
        for (mark, side) in [(&*mark, "any"), ("any", side), (&mark, side)] {
            let neighbour = message!("neighbour-described", mark = mark, side = side);
            features.note(
                true,
                match is_joined {
                    true => message!("feature-gap-joined", neighbour = neighbour),
                    false => message!("feature-gap-touched", neighbour = neighbour),
                },
            );
        }
    }
}

/// Which edges of the plan the gap, the cities and the whole pipeline lie on.
fn edge_features(plan: &Plan, gap: Position, pipeline: &[Position], features: &mut Features) {
    use Side::{Down, Left, Right, Up};
    let is_on = |cell, sides: &[Side]| sides.iter().any(|&side| plan.beside(cell, side).is_none());
    // Past the far edges an index is too large, and past the near ones it is negative.
    let edges: [(&str, &[Side]); 7] = [
        ("any", &Side::ALL),
        ("far", &[Down, Right]),
        ("near", &[Up, Left]),
        ("up", &[Up]),
        ("right", &[Right]),
        ("down", &[Down]),
        ("left", &[Left]),
    ];
    for (name, sides) in edges {
        let edge = message!("edge", side = name);
        features.note(
            is_on(gap, sides),
            message!("feature-gap-at", edge = edge.clone()),
        );
        for city in City::BOTH {
            let feature = message!(
                "feature-city-at",
                city = city.to_string(),
                edge = edge.clone()
            );
            features.note(is_on(plan.city(city), sides), feature);
        }
        let reaches = pipeline.iter().any(|&cell| is_on(cell, sides));
        features.note(reaches, message!("feature-pipeline-at", edge = edge));
    }
    for (vertical, horizontal) in [(Up, Left), (Up, Right), (Down, Left), (Down, Right)] {
        let corner = format!("{}-{}", side_name(vertical), side_name(horizontal));
        let is_there = is_on(gap, &[vertical]) && is_on(gap, &[horizontal]);
        features.note(is_there, message!("feature-gap-in-corner", corner = corner));
    }
}
