//! Weighs every word at once by the fast Walsh-Hadamard transform, which is how first-order
//! Reed-Muller codes are decoded (MacWilliams and Sloane, "The Theory of Error-Correcting Codes",
//! chapter 14). [`Spectrum`] turns a weight into the sum of signs that it computes.

use super::Minimum;
use super::code::Code;
use super::leader::Leader;
use super::spectrum::Spectrum;
use crate::coset::ties::Ties;
use crate::search::{Budget, Stop};
use crate::search::{Pieces, key};
use crate::simd::{Cpu, Scanner};

/// Blocks in one task: enough that small searches start no thread.
const BLOCKS_PER_TASK: u64 = 16;

/// What a scan covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Every solution, from a reduced code: finishing is a proof.
    Whole,
    /// Some of the solutions: finishing proves nothing.
    Sample,
}

/// Offers the lightest solution of `code`, unless its terms do not fit the memory budget.
pub(super) fn search(
    code: &Code,
    scope: Scope,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    // Cells outside the support matter only in a sample, where some are pressed in every solution.
    let mut cells = code.support();
    cells.unite(&code.start);
    let Some(spectrum) = Spectrum::of(code, &cells, budget)? else {
        return Ok(());
    };
    let bits = code.dimension() as u32;
    let transform = spectrum.transform(bits, bits, |column| column as u64);
    let leader = Leader::after(code, least, budget);
    let scan = |scanner: &mut Scanner<'_>, task: u64| {
        for block in (task * BLOCKS_PER_TASK..transform.blocks()).take(BLOCKS_PER_TASK as usize) {
            budget.check()?;
            let bar = leader.bar_from(u128::from(block) << transform.block_bits());
            let hits = scanner.scan(block, spectrum.score_below(bar)).iter();
            if let Some((weight, z)) = hits.map(|hit| (spectrum.weight(hit.score), hit.z)).min() {
                leader.offer(weight, z.into());
            }
        }
        Ok(())
    };
    let tasks = transform.blocks().div_ceil(BLOCKS_PER_TASK);
    let pieces = Pieces::resume(key((leader.key, transform.block_bits())), budget);
    let finished = pieces.run(
        tasks,
        budget,
        || transform.scanner(Cpu::detect()),
        scan,
        Vec::new,
    );
    let proves = finished.is_ok() && scope == Scope::Whole;
    leader.settle(code, if proves { u64::MAX } else { 0 }, least);
    finished
}

/// Adds the `z` of every word that weighs at most `weight`.
pub(super) fn list(
    code: &Code,
    weight: u64,
    ties: &mut Ties<u128>,
    budget: &Budget,
) -> Result<(), Stop> {
    let spectrum = Spectrum::of(code, &code.support(), budget)?.ok_or(Stop::Memory)?;
    let bits = code.dimension() as u32;
    let transform = spectrum.transform(bits, bits, |column| column as u64);
    let mut scanner = transform.scanner(Cpu::detect());
    for block in 0..transform.blocks() {
        budget.check()?;
        let hits = scanner.scan(block, spectrum.score_below(weight + 1));
        hits.iter().for_each(|hit| ties.add(hit.z.into()));
    }
    Ok(())
}
