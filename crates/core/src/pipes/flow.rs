//! Following the gas from a city, a block at a time.

use super::{Block, Cell, City, Plan, Side};
use crate::Position;

/// One passage of gas through a block. A `+` can be passed twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The cell.
    pub position: Position,
    /// The block in it.
    pub block: Block,
    /// The side by which the gas enters.
    pub from: Side,
    /// The side by which it leaves.
    pub to: Side,
}

/// Where a [`Flow`] stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlowEnd {
    /// No block opens towards the city, or there is none, so the gas never leaves.
    Unjoined,
    /// It reaches a city: the other one, or its own if that is joined to several blocks.
    City(City),
    /// It runs into this empty cell, entering by this side.
    Gap(Position, Side),
    /// It meets the block in this cell on this side, which is closed.
    Closed(Position, Side),
    /// It leaves the plan from this cell by this side.
    Edge(Position, Side),
}

/// The steps of the gas from a city; see [`flow`].
#[derive(Clone, Debug)]
pub struct Flow<'a> {
    plan: &'a Plan,
    /// The cell that the gas is about to leave, and by which side.
    head: Option<(Position, Side)>,
}

/// Follows the pipe from `city`. Of several joined blocks it takes the first, clockwise from above.
///
/// ```
/// use gridmend_core::pipes::{self, City, Plan};
/// let plan: Plan = "M--.Z".parse()?;
/// assert_eq!(pipes::flow(&plan, City::Source).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn flow(plan: &Plan, city: City) -> Flow<'_> {
    let start = plan.cities().map(|cities| cities[city as usize]);
    let head = start.and_then(|start| Some((start, plan.sides_opening_towards(start).next()?)));
    Flow { plan, head }
}

impl Plan {
    /// The cells that the gas passes, in order: `M`, the blocks, and the city that it reaches, if any.
    ///
    /// Without cities it starts at the first block, and ends there too if the pipe is a loop.
    pub fn course(&self) -> Vec<Position> {
        let first = || {
            self.blocks()
                .next()
                .and_then(|first| Some((first.position, Side::among(first.block as u8).next()?)))
        };
        let (start, mut steps) = match self.cities() {
            Some([source, _]) => (Some(source), flow(self, City::Source)),
            None => (
                first().map(|(start, _)| start),
                Flow {
                    plan: self,
                    head: first(),
                },
            ),
        };
        let (mut course, first_head) = (Vec::from_iter(start), steps.head);
        loop {
            match steps.advance() {
                Ok(step) => course.push(step.position),
                Err(FlowEnd::City(city)) => break course.push(self.city(city)),
                Err(_) => break,
            }
            if steps.head == first_head {
                break;
            }
        }
        course
    }
}

impl Flow<'_> {
    /// Takes the remaining steps, and says where they stop.
    pub(crate) fn end(mut self) -> FlowEnd {
        loop {
            if let Err(end) = self.advance() {
                return end;
            }
        }
    }

    fn advance(&mut self) -> Result<Passage, FlowEnd> {
        let (last, side) = self.head.ok_or(FlowEnd::Unjoined)?;
        let beside = self.plan.beside(last, side);
        let (position, cell) = beside.ok_or(FlowEnd::Edge(last, side))?;
        let from = side.opposite();
        let block = match cell {
            Cell::Block(block) => block,
            Cell::Empty => return Err(FlowEnd::Gap(position, from)),
            Cell::Source => return Err(FlowEnd::City(City::Source)),
            Cell::Sink => return Err(FlowEnd::City(City::Sink)),
        };
        let to = block.exit(from).ok_or(FlowEnd::Closed(position, from))?;
        self.head = Some((position, to));
        Ok(Passage {
            position,
            block,
            from,
            to,
        })
    }
}

impl Iterator for Flow<'_> {
    type Item = Passage;

    fn next(&mut self) -> Option<Passage> {
        self.advance().ok()
    }
}
