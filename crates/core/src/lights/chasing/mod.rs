//! The plain game on a rectangle: some solution in time linear in the board, then the fewest.

mod first_row;
mod sparse;
#[cfg(test)]
mod tests;

use first_row::Equation;

use super::abort::Abort;
use super::answer::Aim;
use super::chase::{Chased, Lit};
use super::layout::Layout;
use super::{Answer, Presses};
use crate::algebra::reading_order;
use crate::coset::{Lightest, binary};
use crate::grid::{BitGrid, Grid, Size};
use crate::limits;
use crate::search::{Budget, Stop};
use crate::simd::xor_words;

/// A press toggles at most this many lights.
const LIGHTS_PER_PRESS: u64 = 5;

/// Below this nullity, trying every solution is as quick as looking for a sparse one.
const SPARSE_FROM_NULLITY: usize = 16;

/// Switches off the cells of `lit` that are not 0.
pub(crate) fn solve(lit: &Grid, aim: Aim, budget: &Budget) -> Result<Answer, Abort> {
    let stopped = |stop| Some(Answer::stopped(stop));
    try_solve(lit, aim, budget)
        .unwrap_or_else(stopped)
        .ok_or_else(Abort::internal)
}

pub(crate) fn nullity(size: Size, budget: &Budget) -> Result<usize, Stop> {
    Ok(System::new(size, budget)?.equation.nullity())
}

/// Up to `most` independent press patterns that change nothing.
pub(crate) fn quiet_patterns(
    size: Size,
    most: usize,
    budget: &Budget,
) -> Result<Vec<BitGrid>, Stop> {
    System::new(size, budget)?.quiet_grids(most, budget)
}

/// `None` if the first row that was worked out leaves a light on.
fn try_solve(grid: &Grid, aim: Aim, budget: &Budget) -> Result<Option<Answer>, Stop> {
    let system = System::new(grid.size(), budget)?;
    let nullity = system.equation.nullity();
    let start = match system.solve(Lit::of(grid), budget)? {
        Ok(start) => start,
        Err(marked) => return Ok(Some(Answer::of_witness(Grid::from_bits(marked), nullity))),
    };
    let Some(count) = start.count(budget)? else {
        return Ok(None);
    };
    let mut best = Lightest::unproven(Presses::chased(start.clone()), count, 0, Stop::GaveUp);
    if nullity == 0 || count == 0 {
        best.stop = None;
    } else {
        best.lower_bound = grid.sum().div_ceil(LIGHTS_PER_PRESS);
        if aim != Aim::Any {
            budget.report(Some(count), best.lower_bound);
            best.stop = improve(&mut best, start, &system, budget).err();
        }
    }
    Ok(Some(Answer::of_lightest(best, nullity)))
}

/// Searches until `best` is proven.
fn improve(
    best: &mut Lightest<Presses>,
    start: Chased,
    system: &System,
    budget: &Budget,
) -> Result<(), Stop> {
    let (size, nullity, reach) = (
        start.size(),
        system.equation.nullity(),
        sparse::reach(&start.lit),
    );
    if nullity >= SPARSE_FROM_NULLITY && best.lower_bound < reach {
        if let Some((presses, count)) = sparse::lightest(&start.lit, budget)? {
            (best.word, best.count) = (Presses::chased(presses), count);
            return Ok(());
        }
        best.lower_bound = reach;
    }
    let fits = limits::CELLS.check(size.cells()).is_ok()
        && binary::kernel_bytes(size.cells(), nullity) <= budget.memory();
    if !fits {
        return chase_every_solution(best, start, system, budget);
    }
    let kernel: Vec<_> = system
        .quiet_grids(nullity, budget)?
        .into_iter()
        .map(|pattern| pattern.to_word())
        .collect();
    let layout = Layout { size, checks: None };
    let found = binary::lightest(
        start.to_bits(budget)?.to_word(),
        &kernel,
        &layout,
        best.lower_bound,
        budget,
    );
    *best = found.map(|word| Grid::from_bits(BitGrid::from_word(size, &word)).into());
    best.stop.map_or(Ok(()), Err)
}

/// The search for a kernel too large to hold: one chase a solution, in Gray-code order.
fn chase_every_solution(
    solution: &mut Lightest<Presses>,
    mut current: Chased,
    system: &System,
    budget: &Budget,
) -> Result<(), Stop> {
    let mut basis = system.quiet_first_rows(budget);
    let (mut used, mut best_row) = (Vec::new(), current.first_row.clone());
    for step in 1u64.. {
        let changed = step.trailing_zeros() as usize;
        if changed == used.len() {
            let Some(row) = basis.next() else { break };
            used.push(row?);
        }
        budget.check()?;
        xor_words(&mut current.first_row, &used[changed]);
        let count = current.count(budget)?.ok_or(Stop::GaveUp)?;
        if count
            .cmp(&solution.count)
            .then(reading_order(&current.first_row, &best_row))
            .is_lt()
        {
            best_row.clone_from(&current.first_row);
            (solution.word, solution.count) = (Presses::chased(current.clone()), count);
            budget.report(Some(count), solution.lower_bound);
        }
    }

    Ok(())
}

/// The equation of a board size. Its cost is quadratic in the width, so a very wide board is solved
/// on its side; every result is turned back.
struct System {
    size: Size,
    on_its_side: bool,
    equation: Equation,
}

impl System {
    fn new(size: Size, budget: &Budget) -> Result<Self, Stop> {
        let on_its_side = size.columns() > 256 && size.columns() > 2 * size.rows();
        let equation = Equation::new(if on_its_side { size.transposed() } else { size }, budget)?;
        Ok(Self {
            size,
            on_its_side,
            equation,
        })
    }

    /// Some solution, or a witness that there is none.
    fn solve(&self, lit: Lit, budget: &Budget) -> Result<Result<Chased, BitGrid>, Stop> {
        let turned = if self.on_its_side {
            lit.transposed()
        } else {
            lit.clone()
        };
        let mut chased = Chased {
            lit: turned,
            first_row: Vec::new(),
        };
        let left = chased.run(budget, |_, _| ())?;
        let Some(first_row) = self.equation.solve(&left, budget)? else {
            let marked = self.equation.witness(&left, budget)?;
            return Ok(Err(if self.on_its_side {
                marked.transposed()
            } else {
                marked
            }));
        };
        chased.first_row = first_row;
        Ok(Ok(Chased {
            lit,
            first_row: self.upright_first_row(chased, budget)?,
        }))
    }

    fn upright_first_row(&self, chased: Chased, budget: &Budget) -> Result<Vec<u64>, Stop> {
        if self.on_its_side {
            chased.first_column(budget)
        } else {
            Ok(chased.first_row)
        }
    }

    fn quiet_first_rows(&self, budget: &Budget) -> impl Iterator<Item = Result<Vec<u64>, Stop>> {
        let patterns = self.equation.quiet();
        patterns.map(|pattern| self.upright_first_row(pattern, budget))
    }

    fn quiet_grids(&self, most: usize, budget: &Budget) -> Result<Vec<BitGrid>, Stop> {
        let dark = Lit::uniform(self.size, false);
        let chase = |row| {
            Chased {
                lit: dark.clone(),
                first_row: row?,
            }
            .to_bits(budget)
        };
        self.quiet_first_rows(budget)
            .take(most)
            .map(chase)
            .collect()
    }
}
