//! A board and its rules as a sparse linear system.

use super::line_totals::LineTotals;
use crate::algebra::{Halt, PrimePower, Sparse, reserve};
use crate::grid::{Position, Ragged, Size};
use crate::lights::game::{Reach, Stencil};
use crate::lights::{Board, Game, Rules};
use crate::search::Budget;

/// The equations of a game. Presses and lights go in and out as one value a cell, in reading order.
#[derive(Clone)]
pub(super) struct Model {
    pub(super) system: Sparse,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    /// An unknown for each switch and an equation for each light.
    Direct {
        symmetric: bool,
        /// Whether the order of the switches does not suit the lights too.
        wired: bool,
    },
    Lines(LineTotals),
}

impl Model {
    pub(super) fn new(game: &Game, ring: PrimePower, budget: &Budget) -> Result<Self, Halt> {
        let (board, rules) = (game.dark_board(), game.rules());
        // A locked light has an equation but no switch, and a free one a switch but no equation.
        let is_square = rules.locked().is_none() && !game.has_free_lights();
        let symmetric = match game.reach() {
            Reach::Local(stencil) => stencil.is_symmetric(),
            Reach::Wired(_) => rules.graph().is_some_and(|graph| !graph.is_directed()),
            Reach::Lines => match LineTotals::new(board, rules, ring).filter(|_| is_square) {
                Some(lines) => {
                    return Ok(Self {
                        system: lines.system(budget)?,
                        kind: Kind::Lines(lines),
                    });
                }
                None => true,
            },
        };
        let kind = Kind::Direct {
            symmetric: symmetric && is_square,
            wired: matches!(game.reach(), Reach::Wired(_)) || !is_square,
        };
        Ok(Self {
            system: switch_system(game, budget)?,
            kind,
        })
    }

    /// The system, if its unknowns are the switches and its equations the lights.
    pub(super) fn direct(&self) -> Option<&Sparse> {
        matches!(self.kind, Kind::Direct { .. }).then_some(&self.system)
    }

    /// The right-hand sides, from what each light lacks.
    pub(super) fn goals(&self, shortfall: &[u8]) -> Vec<u8> {
        match &self.kind {
            Kind::Direct { .. } => shortfall.to_vec(),
            Kind::Lines(lines) => lines.goals(shortfall),
        }
    }

    /// The presses that a solution stands for. With no `shortfall`, it is a member of the kernel.
    pub(super) fn presses(&self, solution: Vec<u8>, shortfall: Option<&[u8]>) -> Vec<u8> {
        match &self.kind {
            Kind::Direct { .. } => solution,
            Kind::Lines(lines) => lines.presses(&solution, shortfall),
        }
    }

    /// The model whose kernel is this one's left kernel, or `None` if that is this one.
    pub(super) fn transposed(&self, budget: &Budget) -> Result<Option<Self>, Halt> {
        let Kind::Direct {
            symmetric: false,
            wired,
        } = self.kind
        else {
            return Ok(None);
        };
        let needed = 3 * self.system.own_bytes();
        if needed > budget.memory() {
            return Err(Halt::Memory(needed));
        }
        let mut system = self.system.transposed();
        budget.check()?;
        if wired {
            system.order_by_neighbours();
        } else {
            system.order.clone_from(&self.system.order);
        }
        let kind = Kind::Direct {
            symmetric: false,
            wired,
        };
        Ok(Some(Self { system, kind }))
    }
}

/// The system with an unknown for each place of a press grid, and an equation for each cell. That
/// of a cell with no goal is empty.
pub(crate) fn switch_system(game: &Game, budget: &Budget) -> Result<Sparse, Halt> {
    let (board, size) = (game.dark_board(), game.size());
    let mut system = match game.reach() {
        Reach::Local(stencil) => {
            let entries = size.cells() * stencil.offsets().len() as u64;
            let mut system = patterned(game, entries, budget, |at| stencil.lights_of(at))?;
            system.order = sweep_order(board, runs_down(stencil, size, game.rules()));
            system
        }
        // These are the rules that [`LineTotals`] cannot shorten.
        Reach::Lines => {
            let entries = (size.cells()).saturating_mul((size.rows() + size.columns()) as u64);
            let lights_of = |at| game.effect(at).into_iter().map(|(light, _)| light);
            let mut system = patterned(game, entries, budget, lights_of)?;
            system.order = sweep_order(board, true);
            system
        }
        Reach::Wired(wires) => wired(game, wires, budget)?,
    };
    if game.rules().locked().is_some() {
        system
            .order
            .retain(|&switch| game.has_switch(switch as usize));
    }
    Ok(system)
}

/// The system with a switch at each light, and at most so many entries.
fn patterned<Lights: Iterator<Item = Position>>(
    game: &Game,
    entries: u64,
    budget: &Budget,
    lights_of: impl Fn(Position) -> Lights,
) -> Result<Sparse, Halt> {
    let (size, holes) = (game.size(), game.dark_board().holes());
    let mut system = reserve(size.cells(), size.cells(), entries, budget)?;
    for (cell, switch) in size.positions().enumerate() {
        if cell % 1024 == 1023 {
            budget.check()?;
        }
        if holes.is_none_or(|holes| !holes.get(switch)) && !game.rules().is_locked(switch) {
            let lights = lights_of(switch).filter(|&light| game.is_bound(light));
            system.push(lights.map(|light| size.index(light)));
        } else {
            system.push(std::iter::empty());
        }
    }
    Ok(system)
}

/// A system lists an equation as often as its coefficient.
fn wired(game: &Game, wires: &Ragged<(u32, u8)>, budget: &Budget) -> Result<Sparse, Halt> {
    let size = game.size();
    let entries = wires.items().iter().map(|wire| u64::from(wire.1)).sum();
    let mut system = reserve(size.cells(), wires.len() as u64, entries, budget)?;
    for wires in wires.lists() {
        let cells = wires.iter().map(|&(cell, amount)| (cell as usize, amount));
        let bound = cells
            .filter(|&(cell, _)| !game.has_free_lights() || game.is_bound(size.position(cell)));
        system.push(bound.flat_map(|(cell, amount)| std::iter::repeat_n(cell, amount.into())));
    }
    budget.check()?;
    system.order_by_neighbours();
    Ok(system)
}

/// Whether a sweep down the board has no more parameters than one across it.
fn runs_down(stencil: &Stencil, size: Size, rules: &Rules) -> bool {
    let depth = |along: fn(&(isize, isize)) -> isize, ring: bool| {
        let offsets = stencil.offsets().iter().map(along);
        let span = offsets.clone().max().unwrap_or(0) - offsets.min().unwrap_or(0);
        span as u64 * (1 + u64::from(ring))
    };
    let down = depth(|offset| offset.0, rules.wrap().joins_columns());
    let across = depth(|offset| offset.1, rules.wrap().joins_rows());
    down * size.columns() as u64 <= across * size.rows() as u64
}

/// The cells that are not holes, row by row or else column by column.
fn sweep_order(board: &Board, by_rows: bool) -> Vec<u32> {
    let (size, holes) = (board.size(), board.holes());
    let swept = if by_rows { size } else { size.transposed() };
    let turned = |at: Position| {
        if by_rows {
            at
        } else {
            Position::new(at.column, at.row)
        }
    };
    let mut order = Vec::with_capacity(board.light_count() as usize);
    let lights = swept.positions().map(turned);
    let lights = lights.filter(|&at| holes.is_none_or(|holes| !holes.get(at)));
    lights.for_each(|at| order.push(size.index(at) as u32));
    order
}
