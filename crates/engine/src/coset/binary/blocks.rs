//! A lower bound from a partition of the cells into blocks.
//!
//! A word weighs at least the sum of each block's own least weight. A block of low rank takes few
//! patterns, so one transform finds its least.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Minimum;
use super::code::Code;
use super::spectrum::Spectrum;
use crate::algebra::{Basis, Word};
use crate::coset::Structure;
use crate::search::{Budget, Stop, for_each_task};
use crate::simd::{Cpu, Scanner, Transform};

/// Raises the bound by ever coarser partitions, while `may_take` allows their cost in nanoseconds.
pub(super) fn raise_bound(
    code: &Code,
    structure: &dyn Structure,
    may_take: impl Fn(f64) -> bool,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    if code.dimension() > 128 || !code.is_quick_to_eliminate() {
        return Ok(());
    }
    let support = code.support();
    for labels in structure.partitions() {
        let mut blocks = BTreeMap::new();
        for cell in support.ones() {
            blocks
                .entry(labels[cell])
                .or_insert_with(|| Word::zeros(support.capacity()))
                .set(cell, true);
        }
        let mut spectra = Vec::new();
        for cells in blocks.values() {
            budget.check()?;
            if let Some(spectrum) = Spectrum::of(code, cells, budget)? {
                spectra.push((spectrum.span(budget)?, spectrum));
            }
        }
        let cost: f64 = spectra
            .iter()
            .map(|(span, _)| (span.len() as f64).exp2())
            .sum();
        if spectra.iter().any(|(span, _)| span.len() > 48)
            || !may_take(cost * Transform::NANOSECONDS_PER_SCORE)
        {
            break;
        }
        let mut bound = 0;
        for (span, spectrum) in &spectra {
            bound += least_weight(span, spectrum, budget)?;
        }
        // A word of just that weight has not been offered, so this proves no tie.
        least.rule_out_below(bound.min(least.count), budget);
    }
    Ok(())
}

fn least_weight(span: &Basis, spectrum: &Spectrum, budget: &Budget) -> Result<u64, Stop> {
    let bits = (span.len() as u32).max(Transform::LEAST_BITS);
    let transform = spectrum.transform(bits, bits, |column| span.coordinates(column) as u64);
    let least = AtomicU64::new(spectrum.cells);
    let per_task = transform.blocks().min(64);
    let scan = |scanner: &mut Scanner<'_>, task: u64| {
        for block in task * per_task..(task + 1) * per_task {
            let hits = scanner.scan(block, spectrum.score_below(least.load(Relaxed)));
            if let Some(score) = hits.iter().map(|hit| hit.score).max() {
                least.fetch_min(spectrum.weight(score), Relaxed);
            }
        }
        Ok(())
    };
    for_each_task(
        transform.blocks() / per_task,
        budget,
        || transform.scanner(Cpu::detect()),
        scan,
    )?;
    Ok(least.into_inner())
}
