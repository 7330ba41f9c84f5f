//! The lightest word of a code with sparse checks and many more cells than checks, by a pruned
//! syndrome trellis (Wolf, "Efficient maximum likelihood decoding of linear block codes using a
//! trellis", 1978).
//!
//! Decide the cells in an [`order`] that keeps few checks *open*: begun, and not finished. Two
//! beginnings that leave the open checks with the same parities have the same endings, so only the
//! lighter is kept. The work depends on that width, and not on the dimension.
//!
//! [`relaxation`] gives a bound on what any ending must add. A [`pass`] keeps only the states whose
//! weight with that bound is lowest. If all that it dropped were heavier than its best word, that
//! word is proven; otherwise the lightest that it dropped is a lower bound, and a wider pass follows.

mod check;
mod order;
mod pass;
mod relaxation;

use std::collections::BTreeMap;

use check::{Check, SLOTS};
use order::Order;
use relaxation::Relaxation;

use crate::algebra::{Sparse, Word, total};
use crate::search::Budget;

const MOST_CELLS: usize = 40_000;
/// With more cells than this for each dimension, the kernel is the better thing to search.
const MOST_CELLS_PER_DIMENSION: usize = 8;
/// The other slots of a state are left for sums of checks.
const MOST_WIDTH: usize = SLOTS - 32;
const NANOSECONDS_PER_STATE: f64 = 40.0;
const BYTES_PER_STATE: u64 = 10;

/// The checks on some cells of a system, and an order of those cells, for any right-hand side.
pub(super) struct Trellis {
    cells: Vec<usize>,
    /// By their numbers in the system. Their cells are places in `cells`.
    checks: BTreeMap<u32, Check>,
    order: Order,
}

/// Whether the checks are so few for their cells that a trellis is the method to try first.
pub fn is_narrow(system: &Sparse) -> bool {
    let cells = used_cells(system);
    has_surplus(cells.len(), system.equations())
        && Trellis::new(system, cells, usize::MAX).is_some_and(|trellis| trellis.is_narrow())
}

/// Whether there are enough more cells than checks for a trellis to be of use.
pub(super) fn has_surplus(cells: usize, checks: usize) -> bool {
    2 * cells >= 3 * checks
}

fn used_cells(system: &Sparse) -> Vec<usize> {
    let is_used = |cell: &usize| !system.equations_of(*cell as u32).is_empty();
    (0..system.unknowns()).filter(is_used).collect()
}

impl Trellis {
    /// `None` if it would be too long or too wide to beat a search of a kernel of this dimension.
    pub(super) fn new(system: &Sparse, cells: Vec<usize>, dimension: usize) -> Option<Self> {
        if cells.len() > MOST_CELLS.min(dimension.saturating_mul(MOST_CELLS_PER_DIMENSION)) {
            return None;
        }
        let mut checks = BTreeMap::<u32, Check>::new();
        for (place, &cell) in cells.iter().enumerate() {
            for &equation in system.equations_of(cell as u32) {
                checks.entry(equation).or_default().cells.push(place);
            }
        }
        let order = Order::find(&checks.values().cloned().collect::<Vec<_>>(), cells.len());
        (order.width <= MOST_WIDTH.min(dimension)).then_some(Self {
            cells,
            checks,
            order,
        })
    }

    /// The trellis of all the cells that are in some check.
    pub(super) fn of_system(system: &Sparse, nullity: usize) -> Option<Self> {
        Self::new(system, used_cells(system), nullity)
    }

    pub(super) fn is_narrow(&self) -> bool {
        let (width, checks) = (self.order.width, self.checks.len());
        has_surplus(self.cells.len(), checks) && (width <= 24 || 2 * width <= checks)
    }

    /// Whether it has each odd check. One that has none of its cells can never hold.
    pub(super) fn holds_the_odd_checks(&self, parities: &[u8]) -> bool {
        let own = self.checks.keys().map(|&check| parities[check as usize]);
        own.map(u64::from).sum::<u64>() == total(parities)
    }

    /// About the nanoseconds of a pass that keeps `beam` states.
    pub(super) fn cost(&self, beam: usize) -> f64 {
        beam as f64 * self.cells.len() as f64 * NANOSECONDS_PER_STATE
    }

    /// Whether such a pass fits the memory.
    pub(super) fn fits(&self, beam: usize, budget: &Budget) -> bool {
        let states = (beam as u64).saturating_mul(self.cells.len() as u64);
        states <= budget.memory() / 2 / BYTES_PER_STATE
    }

    /// Starts on the words whose checks have these parities, given for the whole system.
    pub(super) fn relaxation(&self, parities: &[u8]) -> Relaxation<'_> {
        let checks = self.checks.iter().map(|(&equation, check)| Check {
            is_odd: parities[equation as usize] == 1,
            ..check.clone()
        });
        Relaxation::new(checks.collect(), &self.order)
    }

    /// Each of its cells, by its number in the system, and whether the word of a pass sets it.
    pub(super) fn cells_of(&self, word: &Word) -> impl Iterator<Item = (usize, bool)> {
        let places = self.cells.iter().enumerate();
        places.map(|(place, &cell)| (cell, word.get(place)))
    }
}
