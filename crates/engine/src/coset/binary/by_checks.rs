//! Searches a code by the [`Trellis`] of its sparse checks, in ever wider passes.

use super::code::Code;
use super::minimum::Minimum;
use crate::algebra::Sparse;
use crate::coset::trellis::Trellis;
use crate::search::{Budget, Stop};

const FIRST_BEAM: usize = 48;
/// The beams grow so much from pass to pass.
const GROWTH: usize = 4;
/// The bound is tightened so often before each pass.
const ROUNDS_PER_PASS: usize = 2;

/// Proves `least`, or improves it and its bound for less than `rival_cost` nanoseconds.
pub(super) fn search(
    code: &Code,
    checks: &Sparse,
    rival_cost: f64,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    let support = code.support();
    let Some(trellis) = Trellis::new(checks, support.ones().collect(), code.dimension()) else {
        return Ok(());
    };
    let mut parities = vec![0; checks.equations()];
    for cell in code.start.restricted(&support).ones() {
        for &check in checks.equations_of(cell as u32) {
            parities[check as usize] ^= 1;
        }
    }
    let (mut relaxation, mut beam) = (trellis.relaxation(&parities), FIRST_BEAM);
    while !least.proven && trellis.fits(beam, budget) && trellis.cost(beam) <= rival_cost / 2.0 {
        for _ in 0..ROUNDS_PER_PASS {
            relaxation.tighten(budget)?;
        }
        let pass = relaxation.pass();
        least.rule_out_below(pass.bound().min(least.count), budget);
        let kept = pass.run(least.count, beam, true, budget)?;
        if let Some(values) = kept.word {
            let mut word = least.word.clone();
            trellis
                .cells_of(&values)
                .for_each(|(cell, value)| word.set(cell, value));
            least.offer(&word, budget);
        }
        least.rule_out_below(kept.seen_below, budget);
        beam *= GROWTH;
    }
    Ok(())
}
