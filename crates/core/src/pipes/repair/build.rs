//! Building the network of the empty cells near a plan's loose ends.

use crate::Budget;
use crate::pipes::network::{Network, Node, Point, Port};
use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Cell, Placement, Plan, Side};
use crate::search::Stop;

/// Takes the cities, the gaps and the `extra` cells, then the nearest empty cells up to `room`.
pub(super) fn network_around(
    pipes: &PipeEnds,
    extra: &[Placement],
    room: usize,
    budget: &Budget,
) -> Result<Network, Stop> {
    let (plan, size) = (pipes.plan, pipes.plan.size());
    let seeds = (pipes.ends.iter().map(|end| end.cell))
        .chain([plan.source(), plan.sink()].map(|city| size.index(city) as u32))
        .chain(extra.iter().map(|added| size.index(added.position) as u32));
    let (cells, numbers) = gather(plan, seeds, room, budget)?;
    let mut nodes = Vec::with_capacity(cells.len());
    for stretch in cells.chunks(1 << 14) {
        budget.check()?;
        nodes.extend(stretch.iter().map(|&cell| bare_node(plan, cell, &numbers)));
    }
    let point = |end: usize| {
        let end = pipes.ends[end];
        Point::new(numbers[end.cell as usize] - 1, end.side)
    };
    let mut network = Network { nodes };
    for (end, &mate) in pipes.mates.iter().enumerate() {
        network.set(point(end), Port::Pipe(point(mate as usize)));
    }
    Ok(network)
}

/// The cells to take, in reading order, and for each cell of the plan 1 + its place there, or 0.
fn gather(
    plan: &Plan,
    seeds: impl Iterator<Item = u32>,
    room: usize,
    budget: &Budget,
) -> Result<(Vec<u32>, Vec<u32>), Stop> {
    let size = plan.size();
    // Zeroed pages cost nothing until they are touched, so this is cheap on a huge plan.
    let mut numbers = vec![0; plan.cells().len()];
    let mut is_new = |cell: u32| std::mem::replace(&mut numbers[cell as usize], 1) == 0;
    let mut cells: Vec<u32> = seeds.filter(|&cell| is_new(cell)).collect();
    let mut done = 0;
    while done < cells.len() && cells.len() < room {
        if done % 4096 == 0 {
            budget.check()?;
        }
        let position = size.position(cells[done] as usize);
        done += 1;
        let beside = Side::ALL
            .into_iter()
            .filter_map(|side| plan.beside(position, side));
        let empty = beside.filter(|&(_, cell)| cell == Cell::Empty);
        let found = empty.map(|(next, _)| size.index(next) as u32);
        cells.extend(found.filter(|&cell| is_new(cell)));
    }
    budget.check()?;
    // The layers of the search are nearly sorted runs, which the stable sort is quick to merge.
    cells.sort();
    for (number, &cell) in (1..).zip(&cells) {
        numbers[cell as usize] = number;
    }
    Ok((cells, numbers))
}

/// A node with every port but its pipes.
fn bare_node(plan: &Plan, cell: u32, numbers: &[u32]) -> Node {
    let position = plan.size().position(cell as usize);
    let is_city = plan.get(position) != Cell::Empty;
    let is_joined = |city| plan.sides_opening_towards(city).next().is_some();
    let port = |side| {
        let (next, held) = plan.beside(position, side)?;
        let is_free = match held {
            Cell::Block(_) => false,
            Cell::Empty => !(is_city && is_joined(position)),
            Cell::Source | Cell::Sink => !is_city && !is_joined(next),
        };
        let number = numbers[plan.size().index(next)].checked_sub(1);
        is_free.then(|| number.map_or(Port::Rim, Port::Free))
    };
    Node {
        cell,
        is_city,
        ports: Side::ALL.map(|side| port(side).unwrap_or(Port::Closed)),
    }
}
