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

mod order;
mod pass;
mod relaxation;

use order::Order;
use pass::{SCALE, SLOTS, Trellis};
use relaxation::{Check, Relaxation};

use super::Minimum;
use super::code::Code;
use crate::algebra::Sparse;
use crate::search::{Budget, Stop};

const MOST_CELLS: usize = 40_000;
/// The other slots of a state are left for sums of checks.
const MOST_WIDTH: usize = SLOTS - 32;
const FIRST_BEAM: usize = 48;
const NANOSECONDS_PER_STATE: f64 = 40.0;
const BYTES_PER_STATE: u64 = 10;
/// The beams grow so much from pass to pass.
const GROWTH: usize = 4;
/// The bound is tightened so often before each pass.
const ROUNDS_PER_PASS: usize = 2;

/// Whether the checks are so few for their cells that a trellis is the method to try first.
pub fn is_narrow(checks: &Sparse) -> bool {
    let used = |cell: &u32| !checks.equations_of(*cell).is_empty();
    let cells: Vec<usize> = (0..checks.unknowns() as u32)
        .filter(used)
        .map(|cell| cell as usize)
        .collect();
    let has_surplus = 2 * cells.len() >= 3 * checks.equations() && cells.len() <= MOST_CELLS;
    has_surplus && {
        let width = Order::find(&checks_on(&cells, checks, |_| false), cells.len()).width;
        width <= 24 || width <= MOST_WIDTH && 2 * width <= checks.equations()
    }
}

/// Proves `least`, or improves it and its bound for less than `rival_cost` nanoseconds.
pub(super) fn search(
    code: &Code,
    checks: &Sparse,
    rival_cost: f64,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    let cells: Vec<usize> = code.support().ones().collect();
    if cells.len() > MOST_CELLS.min(8 * code.dimension()) {
        return Ok(());
    }
    let checks = checks_on(&cells, checks, |cell| code.start.get(cell));
    let order = Order::find(&checks, cells.len());
    if order.width > MOST_WIDTH.min(code.dimension()) {
        return Ok(());
    }
    let mut relaxation = Relaxation::new(checks, &order);
    let most_states = (budget.memory() / 2 / BYTES_PER_STATE) as f64;
    let mut beam = FIRST_BEAM;
    while !least.proven {
        let states = (beam * cells.len()) as f64;
        if states > most_states || states * NANOSECONDS_PER_STATE > rival_cost / 2.0 {
            break;
        }
        for _ in 0..ROUNDS_PER_PASS {
            relaxation.tighten(budget)?;
        }
        let trellis = Trellis::new(relaxation.checks(), &order);
        least.rule_out_below(trellis.bound().min(least.count), budget);
        let found = trellis.pass(least.count, beam, budget)?;
        if let Some(values) = found.word {
            let mut word = least.word.clone();
            cells
                .iter()
                .enumerate()
                .for_each(|(index, &cell)| word.set(cell, values.get(index)));
            least.offer(&word, budget);
        }
        least.rule_out_below(found.least_dropped.div_ceil(SCALE as u64), budget);
        beam *= GROWTH;
    }
    Ok(())
}

/// The checks that touch `cells`, in terms of those alone, with the parities of one word.
fn checks_on(cells: &[usize], system: &Sparse, is_set: impl Fn(usize) -> bool) -> Vec<Check> {
    let mut checks = std::collections::BTreeMap::<u32, Check>::new();
    for (index, &cell) in cells.iter().enumerate() {
        for &equation in system.equations_of(cell as u32) {
            let check = checks.entry(equation).or_default();
            check.cells.push(index);
            check.is_odd ^= is_set(cell);
        }
    }
    checks.into_values().collect()
}
