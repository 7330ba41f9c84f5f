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
    /// The flow from `M`, or without cities the flow that leaves the first block.
    fn first_flow(&self) -> Flow<'_> {
        if self.cities().is_some() {
            return flow(self, City::Source);
        }
        let first = self.blocks().next();
        let head =
            first.and_then(|first| Some((first.position, Side::among(first.block as u8).next()?)));
        Flow { plan: self, head }
    }

    /// The cells that the gas passes, in order: `M`, the blocks, and the city that it reaches, if any.
    ///
    /// Without cities it starts at the first block, and ends there too if the pipe is a loop.
    pub fn course(&self) -> Vec<Position> {
        let mut steps = self.first_flow();
        let first = steps.head;
        let start = self
            .cities()
            .map(|[source, _]| source)
            .or(first.map(|(start, _)| start));
        let mut course = Vec::from_iter(start);
        loop {
            match steps.advance() {
                Ok(step) => course.push(step.position),
                Err(FlowEnd::City(city)) => break course.push(self.city(city)),
                Err(_) => break,
            }
            if steps.head == first {
                break;
            }
        }
        course
    }

    /// The steps of the flow, if it runs from `M` to `Z`, or without cities closes its loop.
    pub(super) fn whole_flow_length(&self) -> Option<u64> {
        let (mut steps, mut length) = (self.first_flow(), 0);
        let first = steps.head;
        loop {
            if let Err(end) = steps.advance() {
                return (end == FlowEnd::City(City::Sink)).then_some(length);
            }
            length += 1;
            if steps.head == first {
                return Some(length);
            }
        }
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

    #[inline(always)]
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
