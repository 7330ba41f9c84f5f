//! The first row of presses, from one polynomial division.
//!
//! Column j stands for the Fibonacci polynomial F(j+1). Multiplying by x is then "left neighbour
//! plus right neighbour", modulo M = F(columns+1), and chasing a first row t to the bottom changes
//! what is left there by P·t, where P = F(rows+1) at x+1.

use crate::algebra::{Argument, Polynomial};
use crate::grid::{BitGrid, Size};
use crate::lights::chase::{Chased, Chaser, Lit};
use crate::search::{Budget, Stop};
use crate::simd::xor_words;

/// The equation P·t = b (mod M) of one board size, ready for any b.
pub(super) struct Equation {
    size: Size,
    /// g = gcd(P, M).
    gcd: Polynomial,
    /// M / g. The first rows that change nothing are its multiples.
    period: Polynomial,
    /// The inverse of P / g modulo M / g.
    inverse: Polynomial,
}

impl Equation {
    pub(super) fn new(size: Size, budget: &Budget) -> Result<Self, Stop> {
        let modulus = Polynomial::fibonacci(size.columns() + 1, Argument::X);
        let factor =
            Polynomial::fibonacci_modulo(size.rows() + 1, Argument::XPlusOne, &modulus, budget)?;
        let (gcd, inverse) = factor.gcd_and_cofactor(&modulus, budget)?;
        let (period, _) = modulus.divide(&gcd, budget)?;
        Ok(Self {
            size,
            gcd,
            period,
            inverse,
        })
    }

    pub(super) fn nullity(&self) -> usize {
        self.gcd.degree().unwrap_or(0)
    }

    /// A first row that clears `left`, the lights that remain when none of it is pressed.
    pub(super) fn solve(&self, left: &[u64], budget: &Budget) -> Result<Option<Vec<u64>>, Stop> {
        let (quotient, remainder) =
            Polynomial::from_fibonacci_terms(left).divide(&self.gcd, budget)?;
        if remainder.degree().is_some() {
            return Ok(None);
        }
        let (_, first) = quotient
            .times(&self.inverse, budget)?
            .divide(&self.period, budget)?;
        Ok(Some(to_row(&first, self.size.columns())))
    }

    /// A basis of the press patterns that change nothing.
    pub(super) fn quiet(&self) -> impl Iterator<Item = Chased> {
        let (columns, dark) = (self.size.columns(), Lit::uniform(self.size, false));
        let mut row = to_row(&self.period, columns);
        (0..self.nullity()).map(move |_| {
            let first_row = row.clone();
            // A step of the chase multiplies by x + 1, so adding its result leaves the row times x.
            let mut chaser = Chaser::new(columns, &row);
            chaser.step(&dark, 0);
            xor_words(&mut row, chaser.presses());
            Chased {
                lit: dark.clone(),
                first_row,
            }
        })
    }

    /// A quiet pattern that covers an odd number of the lights, for a `left` that has no solution.
    ///
    /// Chasing never changes that parity, so it is enough to meet `left` oddly in the last row. A
    /// quiet pattern turned upside down is another one.
    pub(super) fn witness(&self, left: &[u64], budget: &Budget) -> Result<BitGrid, Stop> {
        let meets_oddly = |pattern: &Chased| {
            let common = pattern
                .first_row
                .iter()
                .zip(left)
                .fold(0, |sum, (a, b)| sum ^ a & b);
            common.count_ones() % 2 == 1
        };
        let pattern = self.quiet().find(meets_oddly);
        let pattern = pattern.expect("a symmetric system without a solution has a witness");
        let (mut witness, last) = (BitGrid::new(self.size), self.size.rows() - 1);
        pattern.run(budget, |row, chaser| {
            xor_words(witness.row_mut(last - row), chaser.presses());
        })?;
        Ok(witness)
    }
}

/// The row that a polynomial stands for, if its degree is less than the number of columns.
fn to_row(polynomial: &Polynomial, columns: usize) -> Vec<u64> {
    let mut row = polynomial.fibonacci_terms();
    row.resize(columns.div_ceil(64), 0);
    row
}
