//! A lower bound from letting each node hold fractions of blocks: a linear relaxation.
//!
//! Each block that fits a node is a variable. A node holds one block in all, or at most one if it is
//! optional, and neighbours agree on how much pipe crosses their border. Two more kinds of
//! constraint are added where the fractions break them, as in the cutting-plane method for the
//! travelling salesman (Dantzig, Fulkerson and Johnson, 1954):
//!
//! - The flow enters and leaves any area that has a pipe and no exit, so two strands cross its edge.
//! - Strands have two ends, so the borders around an area cannot be joined in a way that leaves an odd
//!   number of ends inside. These are Edmonds' blossom inequalities.
//!
//! Every filling meets all of them, so the least cost of the fractions is a lower bound.

mod light_cuts;
mod linear;

use light_cuts::{Graph, OUTSIDE};
use linear::{Program, Term};

use super::meter::Work;
use crate::pipes::network::{Network, Point, Port};
use crate::pipes::{Block, Side};
use crate::search::{Budget, Stop};

/// The steps of a round. Early ones only have to show which constraints are missing.
const FIRST_STEPS: usize = 50;
const MORE_STEPS: usize = 3;
/// The rounds without a gain that are always allowed.
const SPARE_ROUNDS: usize = 5;
/// A generous estimate of the memory for one node.
const NODE_BYTES: u64 = 1_500;
/// The terms that a step visits in the time of one unit of work.
const TERMS_PER_WORK: usize = 150;

/// A bound that rises in rounds, and can be paused between them.
pub(super) struct Relaxation {
    network: Network,
    program: Program,
    /// For each node, the openings of the blocks that fit it, and their variables.
    choices: Vec<Vec<(u8, u32)>>,
    /// No filling has fewer blocks in its optional nodes.
    pub(super) lower_bound: u64,
    rounds: usize,
    /// The last round that raised the bound.
    last_gain: usize,
}

impl Relaxation {
    /// Whether the budget has the memory for so many nodes.
    pub(super) fn fits(nodes: usize, budget: &Budget) -> bool {
        budget.check_memory(nodes as u64 * NODE_BYTES).is_ok()
    }

    pub(super) fn new(network: Network, budget: &Budget) -> Result<Self, Stop> {
        let mut this = Self {
            network,
            program: Program::default(),
            choices: Vec::new(),
            lower_bound: 0,
            rounds: 0,
            last_gain: 0,
        };
        for node in this.network.numbers() {
            budget.pace(node as usize)?;
            this.add_node(node);
        }
        Ok(this)
    }

    fn add_node(&mut self, number: u32) {
        let node = self.network.node(number);
        let fits = |&openings: &u8| {
            let is_open = |side: Side| node.ports[side as usize] != Port::Closed;
            openings & node.joined() == node.joined() && Side::among(openings).all(is_open)
        };
        let candidates = match node.is_city {
            true => &Side::ALL.map(Side::bit)[..],
            false => &Block::ALL.map(|block| block as u8),
        };
        let blocks = candidates.iter().copied().filter(fits);
        let choices: Vec<_> = blocks
            .map(|openings| (openings, self.program.variable(node.is_optional().into())))
            .collect();
        let mut sum: Vec<Term> = choices.iter().map(|&(_, variable)| (variable, 1)).collect();
        if node.is_optional() {
            // This variable is the share of the node that stays empty.
            sum.push((self.program.variable(0), 1));
        }
        self.program.require_exactly(sum, 1);
        self.choices.push(choices);
        for (side, next) in node.free_neighbours().filter(|&(_, next)| next < number) {
            let ours = self.joining(Point::new(number, side), 1);
            let theirs = self.joining(Point::new(next, side.opposite()), -1);
            let difference = ours.chain(theirs).collect();
            self.program.require_exactly(difference, 0);
        }
    }

    /// Whether the last third of the rounds has gained nothing.
    pub(super) fn is_exhausted(&self) -> bool {
        self.rounds > self.last_gain + self.last_gain / 2 + SPARE_ROUNDS
    }

    /// Goes on for about this much work, and at least one round.
    pub(super) fn advance(&mut self, work: Work, budget: &Budget) -> Result<(), Stop> {
        let mut done = 0;
        while done <= work && !self.is_exhausted() {
            if self.rounds > 0 {
                self.program.drop_idle();
                self.require_ways_out(budget)?;
                self.require_even_areas(budget)?;
            }
            self.rounds += 1;
            let steps = FIRST_STEPS + MORE_STEPS * self.rounds;
            let improved = self.program.improve(steps, budget);
            let bound = self.program.lower_bound();
            if bound > self.lower_bound {
                (self.lower_bound, self.last_gain) = (bound, self.rounds);
            }
            improved?;
            done += 1 + (steps * self.program.terms() / TERMS_PER_WORK) as Work;
        }
        Ok(())
    }

    /// The terms that add up to how far `point` is joined, each with this sign.
    fn joining(&self, point: Point, sign: i8) -> impl Iterator<Item = Term> {
        let choices = self.choices[point.node() as usize].iter();
        let opening = choices.filter(move |(openings, _)| openings & point.side().bit() != 0);
        opening.map(move |&(_, variable)| (variable, sign))
    }

    fn value(&self, variable: u32) -> f32 {
        self.program.values[variable as usize]
    }

    /// A pipe or a border is one vertex, named by the lesser of the two points that it joins.
    fn vertex(&self, point: Point) -> u32 {
        let across = self.network.across(point);
        across.map_or(OUTSIDE, |other| point.index().min(other.index()) as u32)
    }

    /// For each strand that may enter a node at `point`, its variable and the vertex it leads to.
    fn strands(&self, point: Point) -> impl Iterator<Item = (u32, u32)> {
        let choices = self.choices[point.node() as usize].iter();
        let opening = choices.filter(move |(openings, _)| openings & point.side().bit() != 0);
        opening.map(move |&(openings, variable)| match openings.count_ones() {
            1 => (variable, OUTSIDE),
            _ => (variable, self.vertex(point.on(point.side().exit(openings)))),
        })
    }

    fn require_ways_out(&mut self, budget: &Budget) -> Result<(), Stop> {
        let points: Vec<Point> = self.network.points().collect();
        let (mut graph, mut pipes) = (Graph::new(points.len()), Vec::new());
        for &point in &points {
            budget.pace(point.index())?;
            let vertex = self.vertex(point);
            for (variable, next) in self.strands(point).filter(|&(_, next)| vertex < next) {
                graph.join(vertex, next, self.value(variable));
            }
            if vertex == point.index() as u32 && self.network.port(point).is_joined() {
                pipes.push(vertex);
            }
        }
        for area in graph.light_sets(pipes.into_iter(), 2, None, budget)? {
            let named = area.iter().map(|&vertex| points[vertex as usize]);
            let sides =
                named.flat_map(|point| self.network.across(point).into_iter().chain([point]));
            let leaving = sides
                .flat_map(|point| self.strands(point))
                .filter(|(_, next)| area.binary_search(next).is_err());
            let terms = leaving.map(|(variable, _)| (variable, 1)).collect();
            self.program.require_at_least(terms, 2);
        }
        Ok(())
    }

    /// Rounds every border. Around an area that this leaves odd, at least one must go the other way.
    fn require_even_areas(&mut self, budget: &Budget) -> Result<(), Stop> {
        let mut graph = Graph::new(self.network.len());
        let mut is_odd = Vec::from_iter(self.network.nodes.iter().map(|node| node.ends() % 2 == 1));
        // For each node, its borders: a point of each, the node beyond, and whether it rounds to joined.
        let mut borders = vec![Vec::new(); self.network.len()];
        for point in self.network.points() {
            budget.pace(point.index())?;
            let (node, next) = match self.network.port(point) {
                Port::Free(next) if point.node() < next => (point.node(), next),
                Port::Rim => (point.node(), OUTSIDE),
                _ => continue,
            };
            let terms = self.joining(point, 1);
            let share: f32 = terms.map(|(variable, _)| self.value(variable)).sum();
            graph.join(node, next, share.min(1.0 - share));
            for (from, to) in [(node, next), (next, node)] {
                if from != OUTSIDE {
                    is_odd[from as usize] ^= share > 0.5;
                    borders[from as usize].push((point, to, share > 0.5));
                }
            }
        }
        let seeds = self.network.numbers().filter(|&node| is_odd[node as usize]);
        for area in graph.light_sets(seeds, 1, Some(&is_odd), budget)? {
            let (mut terms, mut least) = (Vec::new(), 1);
            for &(point, next, is_joined) in area.iter().flat_map(|&node| &borders[node as usize]) {
                if area.binary_search(&next).is_err() {
                    terms.extend(self.joining(point, if is_joined { -1 } else { 1 }));
                    least -= i32::from(is_joined);
                }
            }
            self.program.require_at_least(terms, least);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::pipe_ends::PipeEnds;
    use crate::pipes::repair::build::network_around;
    use crate::pipes::tests::winding;

    /// A network with little room has a rim, over which strands may leave.
    #[test]
    fn the_bound_never_passes_the_fewest_and_usually_meets_it() {
        let (budget, mut met) = (Budget::default(), 0);
        for seed in 0..40 {
            let plan = winding(8, 18 + seed / 2, seed);
            let fewest = plan.solve(&budget).unwrap().outcome.lower_bound().unwrap();
            let pipes = PipeEnds::of(&plan, &budget).ok().unwrap();
            let [with_rim, whole] = [0, usize::MAX].map(|room| {
                let network = network_around(&pipes, &[], room, &budget).unwrap();
                let paid = network.paid();
                let mut relaxation = Relaxation::new(network, &budget).unwrap();
                relaxation.advance(Work::MAX, &budget).unwrap();
                paid + relaxation.lower_bound
            });
            assert!(with_rim.max(whole) <= fewest, "\n{plan}");
            met += usize::from(whole == fewest);
        }
        assert!(met >= 25, "{met}");
    }
}
