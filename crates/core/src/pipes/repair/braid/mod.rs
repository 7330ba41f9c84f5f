//! The fewest blocks when just one stray pipe is joined to neither city.
//!
//! A strand must lead from each of its ends to a city, and the two save a block wherever they cross.
//! Direct them away from the stray. Erasing a directed cycle leaves a repair with no more blocks, so
//! some smallest repair has none, and its strands meet their crossings in the same order. That makes
//! the [`pair`] one shortest path, as in Feldman and Ruhl's token game for Steiner networks (1999).
//!
//! That path may use a cell twice, so it is only a bound. Then one use or the other is banned, and
//! the cheapest case is followed first: the conflict-based search of Sharon and others (2015).
//!
//! A lone `+` is a corner with a loop behind it. The loop has at least three corners of its own,
//! so the cheapest of the four corners, plus three, is a bound.

mod pair;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pair::{Ban, Pairs, Visit};

use super::build;
use super::meter::Work;
use crate::pipes::network::{Network, Node, Point, Port};
use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Placement, Side};
use crate::search::{Budget, Stop};

/// The time grows with the square of the nodes.
const MOST_NODES: usize = 4_096;
/// No case is split once the searches have walked through this many nodes.
const MOST_WORK: Work = 200_000_000;
const LOOP_CORNERS: usize = 3;

/// No repair has fewer blocks than `lower_bound`.
pub(super) struct Braid {
    pub(super) lower_bound: u64,
    pub(super) repair: Option<Vec<Placement>>,
}

/// Nothing, unless the plan has a single stray and few enough empty cells.
pub(super) fn braid(pipes: &PipeEnds, budget: &Budget) -> Result<Option<Braid>, Stop> {
    let cities = [pipes.plan.source(), pipes.plan.sink()];
    let city_pipes = cities.iter().filter_map(|&city| pipes.end_at(city));
    if pipes.ends.len() > 2 * city_pipes.count() + 4 {
        return Ok(None);
    }
    let mut network = build::network_around(pipes, &[], MOST_NODES, budget)?;
    if network.nodes.iter().any(Node::on_rim) {
        return Ok(None);
    }
    let beginnings = cut_out_strays(&mut network, pipes);
    let is_city = |&node: &u32| network.node(node).is_city;
    let Ok(cities) = Vec::from_iter(network.numbers().filter(is_city)).try_into() else {
        return Ok(None);
    };
    let mut search = Search {
        pairs: Pairs::new(&network, cities),
        cases: Vec::new(),
        queue: BinaryHeap::new(),
        undecided: None,
        budget,
    };
    for beginning in &beginnings {
        search.add(beginning, Vec::new())?;
    }
    let filling = search.run(network.len())?;
    let lower_bound = (search.undecided.into_iter())
        .chain(filling.as_ref().map(|filling| network.cost(filling)))
        .min();
    Ok(lower_bound.map(|lower_bound| Braid {
        lower_bound,
        repair: filling.map(|filling| network.placements(&filling, pipes.plan.size())),
    }))
}

/// Where the two strands start, and what else must be laid.
struct Beginning {
    starts: [Point; 2],
    other_blocks: usize,
    /// The nodes and openings of those blocks, if they fit.
    others: Option<Vec<(u32, u8)>>,
}

/// Closes the strays' ends, so that no strand runs back in, and gives every way to begin.
fn cut_out_strays(network: &mut Network, pipes: &PipeEnds) -> Vec<Beginning> {
    let is_gap = |point: Point| !network.node(point.node()).is_city;
    let is_stray = |&point: &Point| match network.port(point) {
        Port::Pipe(far) => is_gap(point) && is_gap(far),
        _ => false,
    };
    // In the order of their sides, the ends of a lone `+` go round it.
    let on_side = |side| network.numbers().map(move |node| Point::new(node, side));
    let ends: Vec<Point> = (Side::ALL.into_iter().flat_map(on_side))
        .filter(is_stray)
        .collect();
    for &end in &ends {
        network.set(end, Port::Closed);
    }
    let size = pipes.plan.size();
    let block_at = |end: Point| {
        let gap = size.position(network.node(end.node()).cell as usize);
        end.side().neighbour(gap, size)
    };
    match ends[..] {
        [one, other] => vec![Beginning {
            starts: [one, other],
            other_blocks: 0,
            others: Some(Vec::new()),
        }],
        [first, _, _, _] if ends.iter().all(|&end| block_at(end) == block_at(first)) => (0..4)
            .map(|turn| Beginning {
                starts: [ends[turn], ends[(turn + 1) % 4]],
                other_blocks: LOOP_CORNERS,
                others: tightest_loop(network, ends[(turn + 2) % 4], ends[(turn + 3) % 4]),
            })
            .collect(),
        _ => Vec::new(),
    }
}

/// The three corners that join two neighbouring ends of a `+`.
fn tightest_loop(network: &Network, one: Point, other: Point) -> Option<Vec<(u32, u8)>> {
    let exits = [
        one.on(other.side().opposite()),
        other.on(one.side().opposite()),
    ];
    let [Port::Free(between), Port::Free(_)] = exits.map(|exit| network.port(exit)) else {
        return None;
    };
    let corners = vec![
        (one.node(), one.side().bit() | exits[0].side().bit()),
        (between, one.side().bit() | other.side().bit()),
        (other.node(), other.side().bit() | exits[1].side().bit()),
    ];
    (!network.node(between).is_city).then_some(corners)
}

/// The repairs that begin in one way and heed some bans, with the cheapest pair that does.
struct Case<'a> {
    beginning: &'a Beginning,
    bans: Vec<Ban>,
    visits: Vec<Visit>,
}

struct Search<'a> {
    pairs: Pairs<'a>,
    cases: Vec<Case<'a>>,
    /// The cheapest first, and of those the latest.
    queue: BinaryHeap<(Reverse<u64>, usize)>,
    /// The least cost of a case that was not followed to its end.
    undecided: Option<u64>,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    fn add(&mut self, beginning: &'a Beginning, bans: Vec<Ban>) -> Result<(), Stop> {
        if let Some(visits) = self.pairs.cheapest(beginning.starts, &bans, self.budget)? {
            let cost = (visits.len() + beginning.other_blocks) as u64;
            self.queue.push((Reverse(cost), self.cases.len()));
            self.cases.push(Case {
                beginning,
                bans,
                visits,
            });
        }
        Ok(())
    }

    /// The filling of the first case in which no two blocks fall on one node.
    fn run(&mut self, nodes: usize) -> Result<Option<Vec<u8>>, Stop> {
        while let Some((Reverse(cost), number)) = self.queue.pop() {
            let beginning = self.cases[number].beginning;
            let rivals = match self.cases[number].lay(nodes) {
                Ok(filling) => return Ok(Some(filling)),
                Err(_) if self.pairs.done > MOST_WORK => Vec::new(),
                Err(rivals) => rivals,
            };
            // No repair has two different occupants on a node. A single ban may lose repairs.
            if rivals.len() < 2 {
                self.undecided.get_or_insert(cost);
            }
            for ban in rivals {
                self.add(beginning, [&self.cases[number].bans[..], &[ban]].concat())?;
            }
        }
        Ok(None)
    }
}

impl Case<'_> {
    /// The filling, or else the different occupants of the strands on a node that is used twice.
    fn lay(&self, nodes: usize) -> Result<Vec<u8>, Vec<Ban>> {
        let mut filling = vec![0; nodes];
        let mut occupants = vec![None; nodes];
        for &(node, openings) in self.beginning.others.as_ref().ok_or(Vec::new())? {
            filling[node as usize] = openings;
        }
        for visit in &self.visits {
            let node = visit.node as usize;
            if filling[node] != 0 {
                let earlier = occupants[node].filter(|&earlier| earlier != visit.occupant);
                let rivals = earlier.into_iter().chain([visit.occupant]);
                return Err(rivals.map(|occupant| (visit.node, occupant)).collect());
            }
            (filling[node], occupants[node]) = (visit.openings, Some(visit.occupant));
        }
        Ok(filling)
    }
}
