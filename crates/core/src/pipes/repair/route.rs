//! Laying pipe along shortest paths, straight on the plan, for plans that are mostly empty.
//!
//! With a single stretch missing this is exact. With more it is a first repair to improve on.
//! A* visits few cells on open ground, but finds one path; [`stretch`](super::stretch) finds them all.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Block, Cell, Placement, Plan, Side};
use crate::search::Stop;
use crate::{Budget, Position, Random};

/// The most ends that are strung together this way.
const MOST_ENDS: usize = 400;
/// The orders of visiting them that are tried, unless the searches visit this many cells first.
const TRIES: usize = 64;
const MOST_VISITS: u64 = 1_000_000;

/// The shortest repair that a few greedy tries find, in reading order.
pub(super) fn best_route(
    pipes: &PipeEnds,
    budget: &Budget,
) -> Result<Option<Vec<Placement>>, Stop> {
    let is_sparse = pipes.ends.len() as u64 * 16 <= pipes.plan.size().cells();
    let tries = match pipes.missing_stretch().is_some() {
        true => 1,
        false if is_sparse && pipes.ends.len() <= MOST_ENDS => TRIES,
        false => return Ok(None),
    };
    let mut router = Router {
        pipes,
        laid: BTreeMap::new(),
        pending: Vec::new(),
        arrivals: vec![0; pipes.plan.cells().len()],
        visits: 0,
        budget,
    };
    let mut random = Random::new(0);
    let mut best: Option<Vec<Placement>> = None;
    for attempt in 0..tries {
        let route = router.lay(attempt.min(4) * 25, &mut random)?;
        best = best.into_iter().chain(route).min_by_key(Vec::len);
        if router.visits > MOST_VISITS {
            break;
        }
    }
    Ok(best)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    Laid,
    NoPath,
    GaveUp,
}

struct Router<'a> {
    pipes: &'a PipeEnds<'a>,
    /// The openings of the gaps, the cities and the cells that have been given pipe.
    laid: BTreeMap<Position, u8>,
    /// The gaps with one pipe that the flow has not reached.
    pending: Vec<Position>,
    /// For each cell that the current search has reached, the bit of the side it came from.
    arrivals: Vec<u8>,
    visits: u64,
    budget: &'a Budget,
}

impl Router<'_> {
    fn plan(&self) -> &Plan {
        self.pipes.plan
    }

    /// Goes on to the nearest end each time, misjudging distances by up to `noise` percent.
    fn lay(&mut self, noise: usize, random: &mut Random) -> Result<Option<Vec<Placement>>, Stop> {
        let (source, sink) = (self.plan().source(), self.plan().sink());
        self.laid = BTreeMap::from([(source, 0), (sink, 0)]);
        for &end in &self.pipes.ends {
            *self.laid.entry(self.pipes.position(end)).or_default() |= end.side.bit();
        }
        let is_single = |(&gap, set): (&Position, &u8)| (set.count_ones() == 1).then_some(gap);
        self.pending = self.laid.iter().filter_map(is_single).collect();
        let (mut here, last) = (self.through_pipes(source), self.through_pipes(sink));
        while !self.pending.is_empty() {
            let seeming =
                |&&gap: &&Position| distance(here, gap) * (100 + random.below(noise)) as u64;
            let next = self
                .pending
                .iter()
                .min_by_key(seeming)
                .copied()
                .unwrap_or(last);
            if self.connect(here, next, detour(here, next))? != Search::Laid {
                return Ok(None);
            }
            here = self.through_pipes(next);
        }
        if here != last && !self.connect_last(here, last)? {
            return Ok(None);
        }
        let placement = |(&position, &set)| {
            Some(Placement {
                position,
                block: Block::from_openings(set)?,
            })
        };
        let blocks: Vec<_> = self.laid.iter().filter_map(placement).collect();
        Ok(self.pipes.is_completed_by(&blocks).then_some(blocks))
    }

    /// Follows the pipe from `start`, and on through gaps that join an even number of pipes.
    fn through_pipes(&mut self, start: Position) -> Position {
        let (mut here, mut leaving) = (start, self.pipes.end_at(start));
        while let Some(end) = leaving {
            let far = self.pipes.far_end(end);
            here = self.pipes.position(far);
            let pipes = self.plan().sides_opening_towards(here);
            let through = Block::opening(pipes).and_then(|block| block.exit(far.side));
            leaving = through.and_then(|side| self.pipes.end_on(here, side));
        }
        self.pending.retain(|&gap| gap != start && gap != here);
        here
    }

    /// The next cell to stop in towards `side`, going straight over laid pipe that lies across.
    fn step(&self, from: Position, side: Side, goal: Position) -> Option<Position> {
        let across = !(side.bit() | side.opposite().bit()) & 0b1111;
        let mut here = from;
        loop {
            let (next, cell) = self.plan().beside(here, side)?;
            match (cell, self.laid.get(&next)) {
                // Cities that touch are not joined.
                _ if next == goal => {
                    return (cell == Cell::Empty || self.plan().get(here) == Cell::Empty)
                        .then_some(next);
                }
                (Cell::Empty, None) => return Some(next),
                (Cell::Empty, Some(&set)) if set == across => here = next,
                _ => return None,
            }
        }
    }

    /// Lays the last stretch. If it is the only one, failure has to be certain.
    fn connect_last(&mut self, mut start: Position, mut goal: Position) -> Result<bool, Stop> {
        let mut most = detour(start, goal);
        loop {
            match self.connect(start, goal, most)? {
                // Either end may be the one that is shut in, and so quick to search from.
                Search::GaveUp if self.pipes.missing_stretch().is_some() => {
                    (start, goal, most) = (goal, start, most.saturating_mul(4));
                }
                search => return Ok(search == Search::Laid),
            }
        }
    }

    /// Lays a shortest path by A* search, visiting at most `most` cells.
    fn connect(&mut self, start: Position, goal: Position, most: u64) -> Result<Search, Stop> {
        let size = self.plan().size();
        let mut reached = Vec::new();
        // Among equal estimates the cell nearest the goal goes first, so open ground is not flooded.
        let mut queue = BinaryHeap::from([Reverse((0, 0, size.index(start) as u32, Side::Up))]);
        while let Some(Reverse((estimate, left, cell, from))) = queue.pop() {
            if self.arrivals[cell as usize] != 0 {
                continue;
            }
            self.arrivals[cell as usize] = from.bit();
            reached.push(cell);
            self.visits += 1;
            if self.visits.is_multiple_of(4096) {
                self.budget.check()?;
            }
            let here = size.position(cell as usize);
            if here == goal || reached.len() as u64 == most {
                break;
            }
            for side in Side::ALL {
                let next = self.step(here, side, goal);
                if let Some(next) = next.filter(|&next| self.arrivals[size.index(next)] == 0) {
                    let (gone, left) =
                        (estimate - left + distance(here, next), distance(next, goal));
                    queue.push(Reverse((
                        gone + left,
                        left,
                        size.index(next) as u32,
                        side.opposite(),
                    )));
                }
            }
        }
        let search = if self.arrivals[size.index(goal)] != 0 {
            self.trace_back(start, goal);
            Search::Laid
        } else if reached.len() as u64 == most {
            Search::GaveUp
        } else {
            Search::NoPath
        };
        for cell in reached {
            self.arrivals[cell as usize] = 0;
        }
        Ok(search)
    }

    fn trace_back(&mut self, start: Position, goal: Position) {
        let size = self.plan().size();
        let (mut here, mut back) = (goal, Side::Up);
        while here != start {
            let arrival = self.arrivals[size.index(here)];
            // A cell that was jumped over has no arrival, and the path goes straight on.
            back = Side::ALL
                .into_iter()
                .find(|side| side.bit() == arrival)
                .unwrap_or(back);
            *self.laid.entry(here).or_default() |= back.bit();
            here = back.neighbour(here, size).unwrap_or(start);
            *self.laid.entry(here).or_default() |= back.opposite().bit();
        }
    }
}

/// The cells worth visiting for a path between two places, unless it must be found.
fn detour(one: Position, other: Position) -> u64 {
    50 * (distance(one, other) + 100)
}

fn distance(one: Position, other: Position) -> u64 {
    (one.row.abs_diff(other.row) + one.column.abs_diff(other.column)) as u64
}
