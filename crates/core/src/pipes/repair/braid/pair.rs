//! The cheapest pair of strands to the two cities, if only a crossing is shared and any other cell
//! is paid for at each visit. It is A* search from one crossing to the next.
//!
//! A strand's place is the [`Point`] by which it is about to enter a node.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::pipes::Side;
use crate::pipes::network::{Network, Point};
use crate::pipes::repair::meter::Work;
use crate::search::{Budget, Stop};

/// Longer than any walk, yet safe to add up.
const FAR: u32 = u32::MAX / 16;

/// Who passes through a node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Occupant {
    /// The first strand or the second, by itself.
    Alone(usize),
    Crossing,
}

/// One block of a pair of strands. Several may fall on one node.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) node: u32,
    pub(super) occupant: Occupant,
    pub(super) openings: u8,
}

/// An occupant that a node may not have.
pub(super) type Ban = (u32, Occupant);

pub(super) struct Pairs<'a> {
    network: &'a Network,
    cities: [u32; 2],
    /// For each city, the nodes between it and each point.
    homeward: [Vec<u32>; 2],
    /// The nodes that all searches so far have walked through.
    pub(super) done: Work,
}

/// The places of both strands at their start, or as they enter a crossing.
#[derive(Clone, Copy)]
struct Stage {
    places: [Point; 2],
    /// The blocks up to and including the crossing.
    cost: u32,
    /// The number of the stage before, unless this is the start.
    previous: Option<usize>,
}

impl<'a> Pairs<'a> {
    pub(super) fn new(network: &'a Network, cities: [u32; 2]) -> Self {
        let open = passable(network, &[], Occupant::Crossing);
        let from_city = |city| {
            let exits = points_of(city).into_iter();
            let starts: Vec<_> = exits.filter_map(|exit| network.across(exit)).collect();
            walk(network, &starts, &open)
        };
        Self {
            network,
            cities,
            homeward: cities.map(from_city),
            done: 0,
        }
    }

    /// The blocks of the cheapest pair that heeds `bans`, if there is a pair.
    pub(super) fn cheapest(
        &mut self,
        starts: [Point; 2],
        bans: &[Ban],
        budget: &Budget,
    ) -> Result<Option<Vec<Visit>>, Stop> {
        let network = self.network;
        let may_cross = passable(network, bans, Occupant::Crossing);
        let open = [0, 1].map(|strand| passable(network, bans, Occupant::Alone(strand)));
        let crossings: Vec<_> = (network.numbers())
            .filter(|&node| may_cross[node as usize])
            .flat_map(|node| crossings_at(network, node))
            .map(|places| (places, self.least_after(places)))
            .collect();
        let stage = |places, cost| Stage {
            places,
            cost,
            previous: None,
        };
        let mut stages: Vec<_> = crossings.iter().map(|&(at, _)| stage(at, FAR)).collect();
        stages.push(stage(starts, 0));
        let mut queue = BinaryHeap::from([Reverse((0, 0, crossings.len()))]);
        let (mut least, mut ending) = (FAR, None);
        while let Some(Reverse((outlook, cost, number))) = queue.pop()
            && outlook < least
        {
            if cost > stages[number].cost {
                continue;
            }
            budget.check()?;
            self.done += 2 * network.len() as Work;
            let steps = self.walks_from(&stages[number], &open);
            let cost_at =
                |[one, other]: [Point; 2]| cost + steps[0][one.index()] + steps[1][other.index()];
            for goals in self.goals(&steps) {
                if cost_at(goals) < least {
                    (least, ending) = (cost_at(goals), Some((number, goals)));
                }
            }
            for (next, &(places, still_to_come)) in crossings.iter().enumerate() {
                let cost = cost_at(places) + 1;
                if cost < stages[next].cost {
                    (stages[next].cost, stages[next].previous) = (cost, Some(number));
                    queue.push(Reverse((cost + still_to_come, cost, next)));
                }
            }
        }
        Ok(ending.map(|(last, goals)| self.trace_back(&stages, last, goals, &open)))
    }

    /// No fewer blocks follow a crossing. The strands make at least four visits from one crossing
    /// to the next, that one included, so they save at most a quarter.
    fn least_after(&self, places: [Point; 2]) -> u32 {
        let exits = places.map(|place| straight_on(place).index());
        let least = |[first, second]: [usize; 2]| {
            let one = self.homeward[first][exits[0]];
            let other = self.homeward[second][exits[1]];
            one.max(other).max((3 * (one + other)).div_ceil(4))
        };
        least([0, 1]).min(least([1, 0]))
    }

    fn walks_from(&self, stage: &Stage, open: &[Vec<bool>; 2]) -> [Vec<u32>; 2] {
        [0, 1].map(|strand| {
            let place = stage.places[strand];
            let start = match stage.previous {
                Some(_) => self.network.across(straight_on(place)),
                None => Some(place),
            };
            walk(self.network, start.as_slice(), &open[strand])
        })
    }

    /// Where the strands best enter the cities, for both ways of sharing those out.
    fn goals(&self, steps: &[Vec<u32>; 2]) -> [[Point; 2]; 2] {
        let nearest = |strand: usize, city| {
            let points = points_of(city);
            let nearest = (points.into_iter()).min_by_key(|point| steps[strand][point.index()]);
            nearest.unwrap_or(points[0])
        };
        let [one, other] = self.cities;
        [[one, other], [other, one]].map(|cities| [nearest(0, cities[0]), nearest(1, cities[1])])
    }

    fn trace_back(
        &self,
        stages: &[Stage],
        last: usize,
        mut goals: [Point; 2],
        open: &[Vec<bool>; 2],
    ) -> Vec<Visit> {
        let (mut visits, mut stage) = (Vec::new(), stages[last]);
        loop {
            for (strand, steps) in self.walks_from(&stage, open).iter().enumerate() {
                let mut place = goals[strand];
                while let Some(entry) = self.step_back(place, steps, strand) {
                    visits.push(entry.1);
                    place = entry.0;
                }
            }
            let Some(previous) = stage.previous else {
                return visits;
            };
            visits.push(Visit {
                node: stage.places[0].node(),
                occupant: Occupant::Crossing,
                openings: 0b1111,
            });
            (goals, stage) = (stage.places, stages[previous]);
        }
    }

    /// The place before `place` on a shortest walk, and the block between them.
    fn step_back(&self, place: Point, steps: &[u32], strand: usize) -> Option<(Point, Visit)> {
        let before = steps[place.index()].checked_sub(1)?;
        let exit = self.network.across(place)?;
        let mut entries = points_of(exit.node()).into_iter();
        let entry = entries.find(|entry| steps[entry.index()] == before)?;
        let visit = Visit {
            node: entry.node(),
            occupant: Occupant::Alone(strand),
            openings: entry.side().bit() | exit.side().bit(),
        };
        Some((entry, visit))
    }
}

fn points_of(node: u32) -> [Point; 4] {
    Side::ALL.map(|side| Point::new(node, side))
}

fn straight_on(entry: Point) -> Point {
    entry.on(entry.side().opposite())
}

/// The ways in which the first strand and the second can enter a node at right angles.
fn crossings_at(network: &Network, node: u32) -> impl Iterator<Item = [Point; 2]> {
    let points = points_of(node);
    (0..4)
        .flat_map(move |side| [1, 3].map(|turn| [points[side], points[(side + turn) % 4]]))
        .filter(|places| (places.iter()).all(|&place| network.across(straight_on(place)).is_some()))
}

/// Whether each node may have this occupant.
fn passable(network: &Network, bans: &[Ban], occupant: Occupant) -> Vec<bool> {
    let mut open: Vec<bool> = network.nodes.iter().map(|node| !node.is_city).collect();
    for &(node, banned) in bans {
        open[node as usize] &= banned != occupant;
    }
    open
}

/// For each place, the fewest `open` nodes that a strand from one of `starts` passes to get there.
fn walk(network: &Network, starts: &[Point], open: &[bool]) -> Vec<u32> {
    let mut steps = vec![FAR; 4 * network.len()];
    let (mut unseen, mut reached) = (open.to_vec(), Vec::with_capacity(network.len()));
    let mut arrive = |place: Point, count: u32, reached: &mut Vec<(u32, u32)>| {
        steps[place.index()] = count.min(steps[place.index()]);
        if std::mem::take(&mut unseen[place.node() as usize]) {
            reached.push((place.node(), count + 1));
        }
    };
    for &start in starts {
        arrive(start, 0, &mut reached);
    }
    let mut done = 0;
    while let Some(&(node, count)) = reached.get(done) {
        done += 1;
        for exit in points_of(node) {
            if let Some(place) = network.across(exit) {
                arrive(place, count, &mut reached);
            }
        }
    }
    steps
}
