//! What one sweep says about a plan: its faults, or the pipes that a repair must string together.

use gridmend_messages::Diagnostic;

use super::sweep::{self, Observer};
use super::{Block, Cell, City, FaultKind, Faults, Placement, Plan, Repair, Side};
use crate::simd::Cpu;
use crate::{Budget, Position, Stop, limits};

/// Up to this many ends take no time worth interrupting.
const MANY_ENDS: usize = 100_000;

/// Lists what keeps a plan from being complete. No fault means that it is complete.
///
/// The time is linear in the plan, and the memory in its width.
///
/// ```
/// use gridmend_core::pipes::{self, Plan};
/// let plan: Plan = "M-.-Z".parse()?;
/// let faults = pipes::check(&plan);
/// assert_eq!(faults.total(), 2);
/// assert_eq!(
///     faults.listed()[0].to_string(),
///     "row 1, column 2: the block opens right into an empty cell"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(plan: &Plan) -> Faults {
    faults_for(plan, Purpose::Check)
}

/// Every single block that completes a plan, in reading order, in time linear in the plan.
///
/// ```
/// use gridmend_core::pipes::{self, Plan};
/// let plan: Plan = "M.\n.Z".parse()?;
/// let repairs = pipes::one_block_repairs(&plan);
/// assert_eq!(repairs.iter().map(|r| r.to_string()).collect::<Vec<_>>(), ["1 2 4", "2 1 2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn one_block_repairs(plan: &Plan) -> Vec<Placement> {
    if !plan.is_to_fill() {
        let pipes = PipeEnds::of(plan, &Budget::default());
        return pipes.map_or_else(|_| Vec::new(), |pipes| pipes.one_block_repairs());
    }
    let gap = (plan.size().positions()).find(|&at| plan.get(at) == Cell::Empty);
    let completes = |added: &Placement| {
        let whole = plan.with_blocks(&[*added]);
        whole.is_ok_and(|whole| check(&whole).is_empty())
    };
    let candidates = gap.into_iter().flat_map(every_block_at);
    candidates.filter(completes).collect()
}

fn every_block_at(position: Position) -> [Placement; 7] {
    Block::ALL.map(|block| Placement { position, block })
}

/// The faults that no added block can cure.
pub(super) fn incurable_faults(plan: &Plan) -> Faults {
    faults_for(plan, Purpose::Repair)
}

fn faults_for(plan: &Plan, purpose: Purpose) -> Faults {
    let budget = Budget::default();
    let mut inspector = Inspector::new(plan, purpose, &budget);
    sweep::sweep(plan, Cpu::detect(), &mut inspector);
    if plan.is_to_fill() {
        inspector.note_empty_cells();
    }
    inspector.faults.sorted()
}

/// A place where a pipe runs into an empty cell or a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct End {
    /// The number of that cell in reading order.
    pub(super) cell: u32,
    /// The side by which the pipe enters it.
    pub(super) side: Side,
}

/// The pipes of a plan that has no fault beyond cure, each reduced to its two ends.
pub(super) struct PipeEnds<'a> {
    pub(super) plan: &'a Plan,
    /// In the order that the sweep meets them.
    pub(super) ends: Vec<End>,
    /// For each end, the other end of its pipe.
    pub(super) mates: Vec<u32>,
    /// The strands of all the plan's blocks.
    pub(super) strands: u64,
}

/// Why a plan has no [`PipeEnds`].
pub(super) enum Obstacle {
    Faulty(Faults),
    TooManyEnds(Diagnostic),
    /// The budget ran out, after more than [`MANY_ENDS`] were seen.
    Stopped(Stop),
}

impl<'a> PipeEnds<'a> {
    /// The budget is heeded only once there are very many ends, so one gap never runs out of it.
    pub(super) fn of(plan: &'a Plan, budget: &Budget) -> Result<Self, Obstacle> {
        let mut inspector = Inspector::new(plan, Purpose::Repair, budget);
        let mates = sweep::sweep(plan, Cpu::detect(), &mut inspector);
        if !inspector.faults.is_empty() {
            return Err(Obstacle::Faulty(inspector.faults.sorted()));
        }
        if let Some(stop) = inspector.stop {
            return Err(Obstacle::Stopped(stop));
        }
        let within_limit = limits::LOOSE_ENDS.check(inspector.ends.len() as u64);
        within_limit.map_err(Obstacle::TooManyEnds)?;
        Ok(Self {
            plan,
            ends: inspector.ends,
            mates,
            strands: plan.strands(),
        })
    }

    pub(super) fn position(&self, end: End) -> Position {
        self.plan.size().position(end.cell as usize)
    }

    /// Whether the plan needs no block: with no ring, one pipe between the cities is all there is.
    pub(super) fn is_complete(&self) -> bool {
        self.ends.len() == 2 && self.gaps().next().is_none()
    }

    /// The empty cells that pipes run into, once for each pipe.
    pub(super) fn gaps(&self) -> impl Iterator<Item = Position> {
        let positions = self.ends.iter().map(|&end| self.position(end));
        positions.filter(|&position| self.plan.get(position) == Cell::Empty)
    }

    /// If every block is on a city's pipe, the two places that one path must join. Each is a bare
    /// city, or the cell that a city's pipe runs into.
    pub(super) fn missing_stretch(&self) -> Option<[Position; 2]> {
        let cities = [self.plan.source(), self.plan.sink()];
        let joined = cities.iter().filter_map(|&city| self.end_at(city));
        let beyond = |city| {
            let end = self.end_at(city);
            end.map_or(city, |end| self.position(self.far_end(end)))
        };
        (self.ends.len() == 2 * joined.count()).then(|| cities.map(beyond))
    }

    /// Every single block that completes the plan, in reading order.
    pub(super) fn one_block_repairs(&self) -> Vec<Placement> {
        // Four pipes can meet in the gap, and one at each city.
        if self.ends.len() > 6 {
            return Vec::new();
        }
        // With no pipe to mend, the block has to join both cities, as in `M.Z`.
        let beside_source = |side| self.plan.beside(self.plan.source(), side);
        let mut cells: Vec<Position> = match self.gaps().next() {
            Some(gap) => vec![gap],
            None => (Side::ALL.into_iter().filter_map(beside_source))
                .filter_map(|(position, cell)| (cell == Cell::Empty).then_some(position))
                .collect(),
        };
        cells.sort();
        let candidates = cells.into_iter().flat_map(every_block_at);
        candidates
            .filter(|&placement| self.is_completed_by(&[placement]))
            .collect()
    }

    /// Whether `blocks`, which are in reading order, complete the plan.
    ///
    /// The flow is followed a whole pipe at a time, and must take in every pipe and added strand.
    pub(super) fn is_completed_by(&self, blocks: &[Placement]) -> bool {
        let added = |position: Position| {
            let found = blocks.binary_search_by_key(&position, |added| added.position);
            let is_empty = self.plan.get(position) == Cell::Empty;
            Some(blocks[found.ok().filter(|_| is_empty)?].block)
        };
        let mut here = self.plan.source();
        let is_outlet = |&side: &Side| {
            let held = |(next, cell)| added(next).map_or(cell, Cell::Block);
            (self.plan.beside(here, side).map(held)).is_some_and(|cell| cell.opens(side.opposite()))
        };
        let mut leaving = Side::ALL.into_iter().find(is_outlet);
        let (mut ends, mut strands) = (0, 0);
        while let Some(side) = leaving {
            let from;
            if let Some(end) = self.end_on(here, side) {
                let far = self.far_end(end);
                (here, from, ends) = (self.position(far), far.side, ends + 2);
            } else if let Some((next, _)) = self.plan.beside(here, side) {
                (here, from) = (next, side.opposite());
            } else {
                return false;
            }
            leaving = added(here).and_then(|block| block.exit(from));
            strands += u64::from(leaving.is_some());
        }
        here == self.plan.sink() && ends == self.ends.len() && strands == count_added(blocks)
    }

    /// Wraps up blocks that complete the plan.
    pub(super) fn repair(&self, blocks: Vec<Placement>, lower_bound: u64) -> Repair {
        Repair {
            lower_bound,
            flow_length: self.strands + count_added(&blocks),
            blocks,
        }
    }

    /// The number of the end that enters the cell at `position` by `side`.
    pub(super) fn end_on(&self, position: Position, side: Side) -> Option<usize> {
        let block = self.plan.beside(position, side);
        block.filter(|(_, cell)| cell.opens(side.opposite()))?;
        let sought = End {
            cell: self.plan.size().index(position) as u32,
            side,
        };
        let order = |end: &End| sweep::order(self.position(*end), end.side);
        self.ends.binary_search_by_key(&order(&sought), order).ok()
    }

    /// The number of an end that enters the cell at `position`.
    pub(super) fn end_at(&self, position: Position) -> Option<usize> {
        Side::ALL
            .into_iter()
            .find_map(|side| self.end_on(position, side))
    }

    /// The other end of the pipe that has this end.
    pub(super) fn far_end(&self, end: usize) -> End {
        self.ends[self.mates[end] as usize]
    }
}

fn count_added(blocks: &[Placement]) -> u64 {
    blocks.iter().map(|added| added.block.strands()).sum()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Every fault is wanted, and no ends.
    Check,
    /// The ends are wanted, and only the faults that no block can cure.
    Repair,
}

struct Inspector<'a> {
    plan: &'a Plan,
    purpose: Purpose,
    faults: Faults,
    ends: Vec<End>,
    budget: &'a Budget,
    stop: Option<Stop>,
    /// In a plan without cities, the last ring so far, which may be the loop that is wanted.
    last_loop: Option<Position>,
}

impl<'a> Inspector<'a> {
    fn new(plan: &'a Plan, purpose: Purpose, budget: &'a Budget) -> Self {
        let mut inspector = Self {
            plan,
            purpose,
            faults: Faults::default(),
            ends: Vec::new(),
            budget,
            stop: None,
            last_loop: None,
        };
        for (city, position) in City::BOTH
            .into_iter()
            .zip(plan.cities().into_iter().flatten())
        {
            match plan.sides_opening_towards(position).count() as u8 {
                0 => inspector.note(position, FaultKind::CityUnjoined(city)),
                1 => {}
                count => inspector.note(position, FaultKind::CityJoinedToSeveral(city, count)),
            }
        }
        inspector
    }

    fn note_empty_cells(&mut self) {
        let plan = self.plan;
        for position in plan
            .size()
            .positions()
            .filter(|&at| plan.get(at) == Cell::Empty)
        {
            self.note(position, FaultKind::Unfilled);
            if let Some(corner) = self.last_loop.take() {
                self.note(corner, FaultKind::ShortLoop);
            }
        }
    }

    fn note(&mut self, position: Position, kind: FaultKind) {
        if self.purpose == Purpose::Check || !kind.is_curable() {
            self.faults.add(position, kind);
        }
    }
}

impl Observer for Inspector<'_> {
    fn loose_end(&mut self, position: Position, side: Side) -> bool {
        let Some((next, cell)) = self.plan.beside(position, side) else {
            self.note(position, FaultKind::OffEdge(side));
            return false;
        };
        match cell {
            Cell::Block(_) => self.note(position, FaultKind::AgainstClosedSide(side)),
            // The empty cell is a fault itself.
            Cell::Empty if self.plan.is_to_fill() => {}
            Cell::Empty => self.note(position, FaultKind::IntoNothing(side)),
            Cell::Source | Cell::Sink => {}
        }
        let has_room = self.ends.len() as u64 <= limits::LOOSE_ENDS.most();
        let keep = self.purpose == Purpose::Repair && self.faults.is_empty() && has_room;
        if keep {
            self.ends.push(End {
                cell: self.plan.size().index(next) as u32,
                side: side.opposite(),
            });
        }
        keep
    }

    fn ring(&mut self, position: Position) {
        if self.plan.cities().is_some() {
            self.note(position, FaultKind::Ring);
        } else if let Some(earlier) = self.last_loop.replace(position) {
            self.note(earlier, FaultKind::ShortLoop);
        }
    }

    fn goes_on(&mut self) -> bool {
        // Once a fault is known, no more ends are kept, and the rest is counted whatever the time.
        let is_gathering = self.faults.is_empty() && self.ends.len() > MANY_ENDS;
        if is_gathering {
            self.stop = self.budget.check().err();
        }
        self.stop.is_none()
    }
}
