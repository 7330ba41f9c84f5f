//! What one sweep says about a plan: its faults, or the pipes that a repair must string together.

use super::sweep::{self, Observer};
use super::{Block, Cell, City, FaultKind, Faults, Placement, Plan, Side};
use crate::kernels::Cpu;
use crate::{Position, limits};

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
    let mut inspector = Inspector::new(plan, Purpose::Check);
    sweep::sweep(plan, Cpu::detect(), &mut inspector);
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
pub(super) struct Survey<'a> {
    pub(super) plan: &'a Plan,
    pub(super) ends: Vec<End>,
    /// For each end, the other end of its pipe.
    pub(super) mates: Vec<u32>,
    /// The strands of all the plan's blocks.
    pub(super) strands: u64,
}

/// Why a plan has no [`Survey`].
pub(super) enum Unfit {
    Faulty(Faults),
    TooManyEnds(limits::LimitError),
}

impl<'a> Survey<'a> {
    pub(super) fn of(plan: &'a Plan) -> Result<Self, Unfit> {
        let cpu = Cpu::detect();
        let mut inspector = Inspector::new(plan, Purpose::Repair);
        let mates = sweep::sweep(plan, cpu, &mut inspector);
        if !inspector.faults.is_empty() {
            return Err(Unfit::Faulty(inspector.faults.sorted()));
        }
        let within_limit = limits::LOOSE_ENDS.check(inspector.ends.len() as u64);
        within_limit.map_err(Unfit::TooManyEnds)?;
        Ok(Self {
            plan,
            ends: inspector.ends,
            mates,
            strands: sweep::count_strands(plan, cpu),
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

    /// Every single block that completes the plan, in reading order.
    pub(super) fn one_block_repairs(&self) -> Vec<Placement> {
        // With no pipe to mend, the block has to join both cities, as in `M.Z`.
        let beside_source = |side| self.plan.beside(self.plan.source(), side);
        let mut cells: Vec<Position> = match self.gaps().next() {
            Some(gap) => vec![gap],
            None => (Side::ALL.into_iter().filter_map(beside_source))
                .filter_map(|(position, cell)| (cell == Cell::Empty).then_some(position))
                .collect(),
        };
        cells.sort();
        let placements = |position| Block::ALL.map(|block| Placement { position, block });
        let candidates = cells.into_iter().flat_map(placements);
        candidates
            .filter(|&placement| self.is_completed_by(placement))
            .collect()
    }

    /// Follows the flow a whole pipe at a time, and sees whether it takes in every pipe.
    fn is_completed_by(&self, Placement { position, block }: Placement) -> bool {
        // Four pipes can meet in the gap, and one at each city.
        if self.ends.len() > 6 {
            return false;
        }
        let source = self.plan.source();
        let towards_block = |&side: &Side| {
            block.opens(side.opposite())
                && side.neighbour(source, self.plan.size()) == Some(position)
        };
        let mut outlets = (self.plan.sides_opening_towards(source))
            .chain(Side::ALL.into_iter().filter(towards_block));
        let Some(mut side) = outlets.next() else {
            return false;
        };
        let (mut here, mut ends, mut strands) = (source, 0, 0);
        loop {
            let Some((next, from, is_pipe)) = self.follow(here, side) else {
                return false;
            };
            ends += 2 * usize::from(is_pipe);
            match block.exit(from) {
                Some(to) if next == position => (here, side, strands) = (next, to, strands + 1),
                _ => {
                    let uses_all = ends == self.ends.len() && strands == block.strands();
                    return next == self.plan.sink() && uses_all;
                }
            }
        }
    }

    /// The cell reached on leaving `here` by `side`, the side entered, and whether a pipe led there.
    fn follow(&self, here: Position, side: Side) -> Option<(Position, Side, bool)> {
        let leaves = |&end: &End| self.position(end) == here && end.side == side;
        Some(match self.ends.iter().position(leaves) {
            Some(end) => {
                let far = self.ends[self.mates[end] as usize];
                (self.position(far), far.side, true)
            }
            None => (self.plan.beside(here, side)?.0, side.opposite(), false),
        })
    }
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
}

impl<'a> Inspector<'a> {
    fn new(plan: &'a Plan, purpose: Purpose) -> Self {
        let mut inspector = Self {
            plan,
            purpose,
            faults: Faults::default(),
            ends: Vec::new(),
        };
        for city in City::BOTH {
            let position = plan.city(city);
            match plan.sides_opening_towards(position).count() as u8 {
                0 => inspector.note(position, FaultKind::CityUnjoined(city)),
                1 => {}
                count => inspector.note(position, FaultKind::CityJoinedToSeveral(city, count)),
            }
        }
        inspector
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
        self.note(position, FaultKind::Ring);
    }
}
