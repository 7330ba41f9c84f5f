//! The weight of a solution as a sum of signs, which is what the transform computes.
//!
//! A cell is pressed when its start bit differs from `column·z`, where the column lists the basis
//! vectors that hold the cell. Cells with one column are merged into one term.

use rustc_hash::FxHashMap;

use super::code::Code;
use crate::algebra::{Basis, Word, set_bits};
use crate::search::{Budget, Stop};
use crate::simd::{Term, Transform};

/// The memory that one term takes on its way from the hash table to the transform.
const BYTES_PER_TERM: u64 = 400;

/// `weight(z) = (cells - score(z)) / 2` over some of the cells of a code of at most 128 dimensions.
#[derive(Clone)]
pub(super) struct Spectrum {
    pub(super) cells: u64,
    /// Columns with their coefficients: cells that start unpressed, less those that start pressed.
    pub(super) terms: Vec<(u128, i32)>,
}

impl Spectrum {
    /// The spectrum of the set `cells`, unless it would outgrow the memory budget.
    pub(super) fn of(code: &Code, cells: &Word, budget: &Budget) -> Result<Option<Self>, Stop> {
        let mut terms = FxHashMap::<u128, i32>::default();
        let most_terms = (budget.memory() / BYTES_PER_TERM).clamp(1 << 12, 1 << 22);
        for (word, &wanted) in cells.words().iter().enumerate() {
            budget.pace(word)?;
            if wanted == 0 {
                continue;
            }
            let low = code.columns(word, 0);
            let high = if code.dimension() > 64 {
                code.columns(word, 64)
            } else {
                [0; 64]
            };
            for bit in set_bits(wanted) {
                let column = u128::from(high[bit]) << 64 | u128::from(low[bit]);
                let pressed = (code.start.words()[word] >> bit & 1) as i32;
                *terms.entry(column).or_default() += 1 - 2 * pressed;
            }
            if terms.len() as u64 > most_terms {
                return Ok(None);
            }
        }
        Ok(Some(Self {
            cells: cells.count_ones(),
            terms: terms.into_iter().collect(),
        }))
    }

    /// The span of the columns: the part of `z` on which these cells depend.
    pub(super) fn span(&self, budget: &Budget) -> Result<Basis, Stop> {
        let mut span = Basis::default();
        for (step, &(column, _)) in self.terms.iter().enumerate() {
            budget.pace(step)?;
            span.extend([column]);
        }
        Ok(span)
    }

    /// The transform over `bits` coordinates, in which a column reads as `rewritten` says.
    pub(super) fn transform(
        &self,
        bits: u32,
        most_block_bits: u32,
        rewritten: impl Fn(u128) -> u64,
    ) -> Transform {
        let term = |&(column, coefficient)| Term {
            column: rewritten(column),
            coefficient,
        };
        Transform::new(bits, most_block_bits, self.terms.iter().map(term))
    }

    /// The least score of a solution that weighs less than `weight`.
    pub(super) fn score_below(&self, weight: u64) -> i64 {
        self.cells as i64 + 1 - 2 * weight.min(self.cells + 1) as i64
    }

    pub(super) fn weight(&self, score: i32) -> u64 {
        (self.cells as i64 - i64::from(score)) as u64 / 2
    }

    /// The standard deviation of the weight over all solutions.
    pub(super) fn deviation(&self) -> f64 {
        let squares = self
            .terms
            .iter()
            .map(|&(_, coefficient)| f64::from(coefficient).powi(2));
        (squares.sum::<f64>().sqrt() / 2.0).max(0.5)
    }
}
