//! Chooses how to search one part of the code, by rough costs in nanoseconds.
//!
//! The choice changes only how long a proof takes, never its result.

use super::code::Code;
use super::information_sets::InformationSets;
use super::parity_classes::ParityClasses;
use super::walsh_hadamard::{self, Scope};
use super::{Minimum, blocks, by_checks, gray_code, sampling, symmetric};
use crate::algebra::{Modulus, Span};
use crate::coset::{Structure, modular, trellis};
use crate::random::Random;
use crate::search::{Budget, Stop};
use crate::simd::Transform;

/// Up to this dimension, visiting each solution beats setting up a transform.
const MOST_FOR_GRAY_CODE: usize = 8;

/// Up to this dimension, the transform beats setting up anything else.
pub(super) const MOST_FOR_TRANSFORM_ALONE: usize = 22;

/// Past this dimension, the transform would take years.
const MOST_FOR_TRANSFORM: usize = 58;

/// The largest kernel that is written out, a byte a cell, to look for hubs.
const MOST_UNPACKED_BYTES: u64 = 1 << 28;

/// The share of an exact search's cost that is first bet on the board being lightly scrambled.
const SHARE_FOR_INFORMATION_SETS: f64 = 1.0 / 32.0;

/// No more than this is bet, however long the exact search will take.
const MOST_FOR_INFORMATION_SETS: f64 = 5e8;

/// An exact search that costs more than this is preceded by quick tries for a good answer.
const LONG_SEARCH: f64 = 2e9;

/// Searches until `least` is proven or the budget is spent.
pub(super) fn search(
    code: &Code,
    structure: &dyn Structure,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    let dimension = code.dimension();
    if dimension <= MOST_FOR_GRAY_CODE {
        return gray_code::search(code, least, budget);
    }
    if dimension <= MOST_FOR_TRANSFORM_ALONE {
        return weigh_every_solution(code, least, budget);
    }
    let transform_cost = match dimension {
        ..=MOST_FOR_TRANSFORM => (dimension as f64).exp2() * Transform::NANOSECONDS_PER_SCORE,
        _ => f64::INFINITY,
    };
    let split = ParityClasses::new(code, structure, budget)?;
    let exact_cost = split.as_ref().map_or(transform_cost, ParityClasses::cost);
    if let Some(checks) = structure.checks().filter(|_| split.is_none()) {
        if !trellis::is_narrow(checks) {
            search_by_hubs(code, least, budget)?;
        }
        if !least.proven {
            by_checks::search(code, checks, exact_cost, least, budget)?;
        }
        if least.proven {
            return Ok(());
        }
    }
    let mut sets = try_information_sets(code, exact_cost, least, budget)?;
    if !least.proven && (exact_cost > LONG_SEARCH || !may_finish(exact_cost, budget)) {
        symmetric::improve(code, structure, least, budget)?;
        sampling::sample(code, &mut Random::new(1), least, budget)?;
    }
    if let Some(split) = split.filter(|split| !least.proven && may_finish(split.cost(), budget)) {
        split.search(least, budget)?;
    }
    if !least.proven && may_finish(transform_cost, budget) {
        weigh_every_solution(code, least, budget)?;
    }
    if !least.proven {
        blocks::raise_bound(
            code,
            structure,
            |cost| cost < 1e12 && may_finish(3.0 * cost, budget),
            least,
            budget,
        )?;
    }
    improve_while_there_is_time(code, &mut sets, least, budget)
}

/// Proves a code that falls into small pieces once a few wide words are chosen.
fn search_by_hubs(code: &Code, least: &mut Minimum, budget: &Budget) -> Result<(), Stop> {
    let cells: Vec<usize> = code.support().ones().collect();
    if (cells.len() * code.dimension()) as u64 > MOST_UNPACKED_BYTES.min(budget.memory() / 4) {
        return Ok(());
    }
    let unpacked = |word: &crate::algebra::Word| word.gathered(&cells).values(cells.len());
    let span = Span::new(
        Modulus::new(2),
        cells.len(),
        code.basis.iter().rev().map(unpacked).collect(),
    );
    if !modular::falls_apart(&span, budget)? {
        return Ok(());
    }
    let found = modular::lightest(unpacked(&least.word), vec![span], least.lower_bound, budget);
    let mut word = least.word.clone();
    cells
        .iter()
        .zip(found.word)
        .for_each(|(&cell, value)| word.set(cell, value == 1));
    least.offer(&word, budget);
    least.rule_out_below(found.lower_bound + u64::from(found.stop.is_none()), budget);
    found.stop.map_or(Ok(()), Err)
}

fn weigh_every_solution(code: &Code, least: &mut Minimum, budget: &Budget) -> Result<(), Stop> {
    walsh_hadamard::search(code, Scope::Whole, least, budget)?;
    if least.proven {
        Ok(())
    } else {
        gray_code::search(code, least, budget)
    }
}

/// Whether a search could end in time, on a machine three times faster than the costs assume.
fn may_finish(cost: f64, budget: &Budget) -> bool {
    let possible = |left: std::time::Duration| left.as_secs_f64() * 3e9 * budget.threads() as f64;
    // With a checkpoint, what this run cannot finish is not lost.
    let left = budget.time_left().filter(|_| !budget.is_resumable());
    cost < left.map_or(f64::INFINITY, possible)
}

/// Runs the cheap levels, and the rest too if that is the quickest way to a proof.
fn try_information_sets(
    code: &Code,
    exact_cost: f64,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<InformationSets, Stop> {
    let mut stake = (exact_cost * SHARE_FOR_INFORMATION_SETS).min(MOST_FOR_INFORMATION_SETS);
    let dimension = code.dimension() as f64;
    let cost_of_set =
        dimension * (dimension * (5.0 + dimension / 128.0) + code.words() as f64 / 4.0);
    let most_sets = (4.0 * stake / cost_of_set) as usize + 1;
    let mut sets = InformationSets::new(code, most_sets, least, budget)?;
    while !least.proven {
        stake -= sets.cost_of_next_level(code, least.count);
        let proof = sets.cost_of_proof(code, least.count);
        if stake < 0.0 && !(proof < exact_cost && may_finish(proof, budget)) {
            break;
        }
        sets.advance(code, least, budget)?;
    }
    Ok(sets)
}

/// Divides the time evenly between raising the bound and looking for a lighter solution.
fn improve_while_there_is_time(
    code: &Code,
    sets: &mut InformationSets,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    let (mut random, mut saved) = (Random::new(0), 0.0);
    while !least.proven {
        let level = sets.cost_of_next_level(code, least.count);
        let proof_in_reach = sets.cost_of_proof(code, least.count) < 4.0 * saved;
        if proof_in_reach || level <= saved && may_finish(8.0 * level, budget) {
            sets.advance(code, least, budget)?;
            saved = (saved - level).max(0.0);
        } else {
            sampling::sample(code, &mut random, least, budget)?;
            budget.check()?;
            saved += sampling::cost(code);
        }
    }
    Ok(())
}
