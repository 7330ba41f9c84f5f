//! The rules that clauses state badly, checked while the SAT solver searches.
//!
//! Each broken rule is answered by a clause about a *cut*: the borders around an area. It rules out
//! far more than the one assignment that broke the rule.

use batsat::{Lit, Theory, TheoryArg, lbool};

use super::constants;
use super::meter::{Tally, Work};
use crate::pipes::Side;
use crate::pipes::network::{Network, Point, Port};

/// A scan is due after this many literals for each node, which keeps scans to a share of the time.
const LITERALS_PER_SCAN: usize = 3;

/// Forbids rings, areas cut off from every exit, and areas with an odd number of ends.
pub(super) struct Cuts {
    pub(super) network: Network,
    /// For each point, the literal that says it is joined.
    pub(super) borders: Vec<Lit>,
    /// For each border variable, which follow the constants, the nodes on its two sides.
    sides_of: Vec<[u32; 2]>,
    /// For each point at the end of a strand, the point beyond its other end; `None` for an exit.
    mates: Vec<Option<Point>>,
    /// Whether a node's strands are part of `mates`.
    linked: Vec<bool>,
    undo: Vec<Change>,
    /// For each decision level, `read` and the length of `undo` when it began.
    levels: Vec<(usize, usize)>,
    /// How much of the solver's trail has been read.
    read: usize,
    /// The level at which all assumptions are placed, and whether a scan has followed that.
    assumed: usize,
    scanned: bool,
    /// Literals read since the last scan.
    credit: usize,

    marks: Vec<u32>,
    stamp: u32,
    area: Vec<Point>,
    tally: Tally,
}

enum Change {
    Linked(u32),
    Mate(Point, Option<Point>),
}

impl Cuts {
    pub(super) fn new(
        network: Network,
        borders: Vec<Lit>,
        sides_of: Vec<[u32; 2]>,
        tally: Tally,
    ) -> Self {
        Self {
            mates: network
                .points()
                .map(|point| onward(&network, point))
                .collect(),
            linked: network.nodes.iter().map(|node| node.is_city).collect(),
            marks: vec![0; borders.len()],
            network,
            borders,
            sides_of,
            undo: Vec::new(),
            levels: Vec::new(),
            read: 0,
            assumed: 0,
            scanned: false,
            credit: 0,
            stamp: 0,
            area: Vec::new(),
            tally,
        }
    }

    /// Prepares for a search under this many assumptions.
    pub(super) fn expect(&mut self, assumptions: usize) {
        self.assumed = assumptions;
        self.scanned = false;
    }

    fn joined(&self, solver: &TheoryArg, point: Point) -> Option<bool> {
        let border = self.borders[point.index()];
        let value = solver.value(border.var());
        (value != lbool::UNDEF).then(|| (value == lbool::TRUE) == border.sign())
    }

    /// Reads the new literals, and returns a point of the first ring that they close.
    fn follow_trail(&mut self, solver: &TheoryArg) -> Option<Point> {
        if self.read == 0 {
            let ring = (self.network.numbers()).find_map(|node| self.link(solver, node));
            if ring.is_some() {
                return ring;
            }
        }
        while let Some(literal) = solver.model().get(self.read) {
            let border = (literal.var().idx() as usize).checked_sub(constants::COUNT);
            if let Some(&nodes) = border.and_then(|border| self.sides_of.get(border)) {
                let ring = nodes.into_iter().find_map(|node| self.link(solver, node));
                if ring.is_some() {
                    return ring;
                }
            }
            self.read += 1;
            self.credit += 1;
        }
        None
    }

    /// Adds the strands of a node once all its borders are decided.
    fn link(&mut self, solver: &TheoryArg, node: u32) -> Option<Point> {
        if self.linked[node as usize] {
            return None;
        }
        let mut openings = 0;
        for side in Side::ALL {
            openings |= side.bit() * u8::from(self.joined(solver, Point::new(node, side))?);
        }
        for side in Side::ALL {
            let exit = side.exit(openings);
            if openings & side.bit() != 0 && side < exit {
                let (one, other) = (Point::new(node, side), Point::new(node, exit));
                let beyond = [self.mates[one.index()], self.mates[other.index()]];
                if beyond[0] == Some(other) {
                    return Some(one);
                }
                self.set_mate(beyond[0], beyond[1]);
                self.set_mate(beyond[1], beyond[0]);
            }
        }
        self.linked[node as usize] = true;
        self.undo.push(Change::Linked(node));
        None
    }

    fn set_mate(&mut self, point: Option<Point>, mate: Option<Point>) {
        if let Some(point) = point {
            let old = std::mem::replace(&mut self.mates[point.index()], mate);
            self.undo.push(Change::Mate(point, old));
        }
    }

    fn fresh_marks(&mut self) {
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 {
            self.marks.fill(0);
            self.stamp = 1;
        }
    }

    fn is_marked(&self, point: Point) -> bool {
        self.marks[point.index()] == self.stamp
    }

    fn enter(&mut self, point: Point) {
        if !self.is_marked(point) {
            self.marks[point.index()] = self.stamp;
            self.area.push(point);
        }
    }

    /// A false literal that must be true for a strand to run from `from` to side `to` of its node.
    fn obstacle(&self, solver: &TheoryArg, from: Point, to: Side) -> Option<Lit> {
        if self.joined(solver, from.on(to)) == Some(false) {
            return Some(self.borders[from.on(to).index()]);
        }
        if to == from.side().opposite() {
            return None;
        }
        // A corner has neither of the other two sides joined.
        let others = [from.on(from.side().opposite()), from.on(to.opposite())];
        let joined =
            (others.into_iter()).find(|&point| self.joined(solver, point) == Some(true))?;
        Some(!self.borders[joined.index()])
    }

    /// If the strand at the joined point `start` can reach no exit, the clause that would let it.
    fn stranded(&mut self, solver: &TheoryArg, start: Point) -> Option<Vec<Lit>> {
        self.area.clear();
        self.enter(start);
        let (mut done, mut has_exit) = (0, false);
        while let Some(&point) = self.area.get(done) {
            done += 1;
            match onward(&self.network, point) {
                Some(next) => self.enter(next),
                None => has_exit = true,
            }
            for side in Side::ALL {
                if !self.is_marked(point.on(side)) && self.obstacle(solver, point, side).is_none() {
                    self.enter(point.on(side));
                }
            }
        }
        (!has_exit).then(|| self.ways_out(solver))
    }

    fn ways_out(&mut self, solver: &TheoryArg) -> Vec<Lit> {
        // Points of other areas carry the same mark, so tell this one apart for a moment.
        let others = self.stamp;
        self.area
            .iter()
            .for_each(|point| self.marks[point.index()] = !others);
        let is_pipe = |point: &&Point| self.network.port(**point).is_joined();
        let needy = self.area.iter().find(is_pipe).unwrap_or(&self.area[0]);
        let mut clause = vec![!self.borders[needy.index()]];
        for &point in &self.area {
            let leaves = |&side: &Side| {
                let next = point.on(side);
                self.marks[next.index()] != !others && self.network.port(next) != Port::Closed
            };
            let sides = Side::ALL.into_iter().filter(leaves);
            clause.extend(sides.filter_map(|side| self.obstacle(solver, point, side)));
        }
        self.area
            .iter()
            .for_each(|point| self.marks[point.index()] = others);
        clause
    }

    /// If the undecided area around `node` has an odd number of ends, the clause against its cut.
    fn odd(&mut self, solver: &TheoryArg, node: u32) -> Option<Vec<Lit>> {
        self.area.clear();
        self.enter(Point::new(node, Side::Up));
        let (mut done, mut is_odd, mut is_open) = (0, false, false);
        while let Some(&point) = self.area.get(done) {
            done += 1;
            is_odd ^= self.network.node(point.node()).is_city;
            for side in Side::ALL {
                match (
                    self.joined(solver, point.on(side)),
                    self.network.port(point.on(side)),
                ) {
                    (Some(joined), _) => is_odd ^= joined,
                    (None, Port::Free(next)) => self.enter(Point::new(next, Side::Up)),
                    (None, _) => is_open = true,
                }
            }
        }
        (is_odd && !is_open).then(|| self.boundary(solver))
    }

    /// The clause that some decided border around the area changes.
    fn boundary(&self, solver: &TheoryArg) -> Vec<Lit> {
        let points = (self.area.iter()).flat_map(|point| Side::ALL.map(|side| point.on(side)));
        let changed =
            |point: Point| Some(self.borders[point.index()] ^ self.joined(solver, point)?);
        let mut literals: Vec<Lit> = points.filter_map(changed).collect();
        literals.sort_unstable();
        // A border met from both sides lies within the area, and so counts for nothing.
        let once = literals.chunk_by(Lit::eq).filter(|same| same.len() == 1);
        once.map(|same| same[0]).collect()
    }

    /// Looks at the whole network, and returns the shortest clause that is broken.
    fn scan(&mut self, solver: &TheoryArg) -> Option<Vec<Lit>> {
        self.tally.add(self.network.len() as Work / 4);
        let mut broken = Vec::new();
        self.fresh_marks();
        for node in self.network.numbers() {
            let is_city = self.network.node(node).is_city;
            if (is_city || !self.linked[node as usize])
                && !self.is_marked(Point::new(node, Side::Up))
            {
                broken.extend(self.odd(solver, node));
            }
        }
        self.fresh_marks();
        for node in self.network.numbers() {
            for point in Side::ALL.map(|side| Point::new(node, side)) {
                if !self.is_marked(point) && self.joined(solver, point) == Some(true) {
                    broken.extend(self.stranded(solver, point));
                }
            }
        }
        broken.into_iter().min_by_key(Vec::len)
    }
}

/// Like [`Network::across`], but a strand that has reached a city goes nowhere.
fn onward(network: &Network, point: Point) -> Option<Point> {
    let is_city = |point: Point| network.node(point.node()).is_city;
    (network.across(point)).filter(|&next| !is_city(next) && !is_city(point))
}

impl Theory for Cuts {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        let mut broken = self.follow_trail(solver).and_then(|ring| {
            self.fresh_marks();
            self.stranded(solver, ring)
        });
        let is_due = !self.scanned || self.credit > LITERALS_PER_SCAN * self.network.len();
        if broken.is_none() && is_due && self.levels.len() >= self.assumed {
            broken = self.scan(solver);
            (self.scanned, self.credit) = (broken.is_none(), 0);
        }
        if let Some(clause) = broken {
            solver.raise_conflict(&constants::padded(clause), false);
        }
    }

    /// The partial check has seen every literal by now, and it misses no ring.
    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.levels.push((self.read, self.undo.len()));
    }

    fn pop_levels(&mut self, count: usize) {
        let level = self.levels.len() - count;
        let (read, changes) = self.levels[level];
        self.levels.truncate(level);
        self.read = read;
        for change in self.undo.drain(changes..).rev() {
            match change {
                Change::Linked(node) => self.linked[node as usize] = false,
                Change::Mate(point, mate) => self.mates[point.index()] = mate,
            }
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    /// Only conflicts are raised, so there is never a propagation to explain.
    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        &[]
    }
}
