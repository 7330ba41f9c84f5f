//! All smallest repairs of a plan that lacks one stretch: the shortest paths between its two ends.
//!
//! A breadth-first search from one end marks the cells, and a path is shortest exactly when each of
//! its steps goes down a layer. Neighbours are a layer apart at most, so the layer modulo 3 will do.

use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Block, Cell, Certainty, Placement, Side};
use crate::search::Stop;
use crate::{Budget, Position};

pub(super) struct Stretch<'a> {
    pipes: &'a PipeEnds<'a>,
    /// See [`PipeEnds::missing_stretch`].
    start: Position,
    goal: Position,
    /// For each cell, 1 + its distance from the goal modulo 3, or 0 if it was not reached.
    layers: Vec<u8>,
}

impl<'a> Stretch<'a> {
    pub(super) fn new(
        pipes: &'a PipeEnds<'a>,
        [start, goal]: [Position; 2],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let size = pipes.plan.size();
        budget.check_memory(size.cells())?;
        let mut stretch = Self {
            pipes,
            start,
            goal,
            layers: Vec::new(),
        };
        let mut layers = vec![0; size.cells() as usize];
        let (mut frontier, mut layer) = (vec![goal], 1);
        layers[size.index(goal)] = layer;
        while layers[size.index(start)] == 0 && !frontier.is_empty() {
            budget.check()?;
            layer = layer % 3 + 1;
            for here in std::mem::take(&mut frontier) {
                for (_, next) in stretch.steps(here) {
                    if layers[size.index(next)] == 0 {
                        layers[size.index(next)] = layer;
                        frontier.push(next);
                    }
                }
            }
        }
        stretch.layers = layers;
        Ok(stretch)
    }

    /// Gives `visit` each repair, until it answers `false`.
    pub(super) fn list(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Vec<Placement>) -> bool,
    ) -> Result<(), Stop> {
        // Each cell of the path so far, its openings towards the start, and the steps not yet tried.
        let entered = |here, openings| (here, openings, self.steps_down(here));
        let mut path = vec![entered(self.start, 0)];
        while let Some((here, _, untried)) = path.last_mut() {
            if *here == self.goal {
                budget.check()?;
                let cells = path.iter().map(|&(here, back, _)| (here, back));
                if !visit(self.blocks_along(cells)) {
                    break;
                }
                path.pop();
            } else if let Some((side, next)) = untried.next() {
                path.push(entered(next, side.opposite().bit()));
            } else {
                path.pop();
            }
        }
        Ok(())
    }

    /// A block is forced if the paths have one cell in its layer, one way in and one way out.
    pub(super) fn classify(
        &self,
        blocks: &[Placement],
        budget: &Budget,
    ) -> Result<Vec<Certainty>, Stop> {
        let mut certainties = vec![Certainty::Chosen; blocks.len()];
        let (mut layer, mut ways_in) = (vec![self.start], 1);
        while !layer.is_empty() {
            budget.check()?;
            let onward = layer.iter().filter(|&&here| here != self.goal);
            let steps = onward.flat_map(|&here| self.steps_down(here));
            let mut below: Vec<Position> = steps.map(|(_, next)| next).collect();
            if let ([only], 1, 0 | 1) = (&layer[..], ways_in, below.len())
                && let Ok(at) = blocks.binary_search_by_key(only, |added| added.position)
            {
                certainties[at] = Certainty::Forced;
            }
            ways_in = below.len();
            below.sort_unstable();
            below.dedup();
            layer = below;
        }
        Ok(certainties)
    }

    fn steps(&self, here: Position) -> impl Iterator<Item = (Side, Position)> {
        let plan = self.pipes.plan;
        Side::ALL.into_iter().filter_map(move |side| {
            let (next, cell) = plan.beside(here, side)?;
            // Cities that touch are not joined.
            let is_end = [self.start, self.goal].contains(&next) && plan.get(here) == Cell::Empty;
            (cell == Cell::Empty || is_end).then_some((side, next))
        })
    }

    fn steps_down(&self, here: Position) -> impl Iterator<Item = (Side, Position)> {
        let layer = |cell| self.layers[self.pipes.plan.size().index(cell)];
        let is_below = move |next| layer(next) != 0 && layer(next) % 3 + 1 == layer(here);
        self.steps(here).filter(move |&(_, next)| is_below(next))
    }

    /// The blocks, in reading order, of the cells from the start to the goal, each with its way back.
    fn blocks_along(
        &self,
        cells: impl DoubleEndedIterator<Item = (Position, u8)>,
    ) -> Vec<Placement> {
        let plan = self.pipes.plan;
        let mut onward = 0;
        let block = |(position, back): (Position, u8)| {
            let pipes = plan.sides_opening_towards(position).map(Side::bit);
            let openings = pipes.fold(back | onward, |set, bit| set | bit);
            onward = Side::among(back).map(|side| side.opposite().bit()).sum();
            let block = Block::from_openings(openings)?;
            Some(Placement { position, block })
        };
        let mut blocks: Vec<_> = cells.rev().filter_map(block).collect();
        blocks.sort_unstable();
        blocks
    }
}
