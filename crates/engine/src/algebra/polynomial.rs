//! Polynomials over GF(2).

use std::convert::Infallible;
use std::mem::swap;

use super::word::set_bits;
use crate::search::{Budget, Stop};
use crate::simd::{Cpu, xor_shifted};

/// Bit `i` is the coefficient of x^i. The last word is never zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial(Vec<u64>);

/// What a Fibonacci polynomial is evaluated at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    X,
    XPlusOne,
}

impl Polynomial {
    pub fn one() -> Self {
        Self(vec![1])
    }

    /// `None` for zero.
    pub fn degree(&self) -> Option<usize> {
        self.0
            .last()
            .map(|last| 64 * (self.0.len() - 1) + last.ilog2() as usize)
    }

    fn coefficient(&self, power: usize) -> bool {
        self.0
            .get(power / 64)
            .is_some_and(|word| word >> (power % 64) & 1 == 1)
    }

    /// Adds `other` times x^`power`.
    pub fn add_shifted(&mut self, other: &Self, power: usize) {
        let Some(degree) = other.degree() else { return };
        self.0
            .resize(self.0.len().max((degree + power) / 64 + 1), 0);
        xor_shifted(Cpu::detect(), &mut self.0, &other.0, power);
        self.trim();
    }

    /// Adds x^`power`.
    pub fn add_term(&mut self, power: usize) {
        self.0.resize(self.0.len().max(power / 64 + 1), 0);
        self.0[power / 64] ^= 1 << (power % 64);
        self.trim();
    }

    fn trim(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    pub fn times(&self, other: &Self, budget: &Budget) -> Result<Self, Stop> {
        let mut product = Self::default();
        for power in (0..64 * self.0.len()).rev() {
            budget.pace(power)?;
            if self.coefficient(power) {
                product.add_shifted(other, power);
            }
        }
        Ok(product)
    }

    /// Squaring over GF(2) only spreads the coefficients apart.
    fn squared(&self) -> Self {
        let spread = |half: u64| (0..32).fold(0, |word, i| word | (half >> i & 1) << (2 * i));
        let words = self
            .0
            .iter()
            .flat_map(|&word| [spread(word), spread(word >> 32)]);
        let mut square = Self(words.collect());
        square.trim();
        square
    }

    /// The quotient and the remainder. Dividing by zero leaves everything as the remainder.
    pub fn divide(mut self, divisor: &Self, budget: &Budget) -> Result<(Self, Self), Stop> {
        let mut quotient = Self::default();
        for step in 0.. {
            let Some(power) = self.excess_over(divisor) else {
                break;
            };
            budget.pace(step)?;
            quotient.add_term(power);
            self.add_shifted(divisor, power);
        }
        Ok((quotient, self))
    }

    /// How much higher this degree is than `other`'s, unless it is lower or either is zero.
    fn excess_over(&self, other: &Self) -> Option<usize> {
        self.degree()?.checked_sub(other.degree()?)
    }

    /// The greatest common divisor g with `modulus`, and an s such that s·self = g modulo it.
    pub fn gcd_and_cofactor(self, modulus: &Self, budget: &Budget) -> Result<(Self, Self), Stop> {
        let (mut larger, mut smaller) = ((self, Self::one()), (modulus.clone(), Self::default()));
        let mut step = 0;
        while smaller.0.degree().is_some() {
            while let Some(power) = larger.0.excess_over(&smaller.0) {
                budget.pace(step)?;
                step += 1;
                larger.0.add_shifted(&smaller.0, power);
                larger.1.add_shifted(&smaller.1, power);
            }
            swap(&mut larger, &mut smaller);
        }
        Ok(larger)
    }

    /// The sum of F(j+1) at x over the set bits j.
    pub fn from_fibonacci_terms(terms: &[u64]) -> Self {
        let mut sum = Self(terms.to_vec());
        let halves = (0..(64 * terms.len()).max(1).ilog2() + 1).rev();
        halves.for_each(|level| reflect_halves(&mut sum.0, 1 << level));
        sum.trim();
        sum
    }

    /// The way back. The result has no zero word at its end.
    pub fn fibonacci_terms(&self) -> Vec<u64> {
        let mut terms = self.0.clone();
        let halves = 0..(64 * terms.len()).max(1).ilog2() + 1;
        halves.for_each(|level| reflect_halves(&mut terms, 1 << level));
        terms
    }

    /// F(`index`), where F(0) = 0, F(1) = 1 and F(k+1) = y·F(k) + F(k-1) at y = `argument`.
    pub fn fibonacci(index: usize, argument: Argument) -> Self {
        let Ok(whole) = Self::fibonacci_by_doubling(index, argument, Ok::<_, Infallible>);
        whole
    }

    /// A polynomial of at most about twice the degree of `modulus` that equals F(`index`) modulo it.
    pub fn fibonacci_modulo(
        index: usize,
        argument: Argument,
        modulus: &Self,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        Self::fibonacci_by_doubling(index, argument, |it| Ok(it.divide(modulus, budget)?.1))
    }

    /// Doubles the index by F(2k) = y·F(k)² and F(2k+1) = F(k)² + F(k+1)², in linear time.
    fn fibonacci_by_doubling<E>(
        index: usize,
        argument: Argument,
        reduce: impl Fn(Self) -> Result<Self, E>,
    ) -> Result<Self, E> {
        let times_argument = |value: &Self| {
            let mut product = Self::default();
            product.add_shifted(value, 1);
            if argument == Argument::XPlusOne {
                product.add_shifted(value, 0);
            }
            product
        };
        let (mut this, mut next) = (Self::default(), Self::one());
        for bit in (0..usize::BITS - index.leading_zeros()).rev() {
            let (low, high) = (reduce(this)?.squared(), reduce(next)?.squared());
            let mut odd = low.clone();
            odd.add_shifted(&high, 0);
            (this, next) = match index >> bit & 1 {
                0 => (times_argument(&low), odd),
                _ => (odd, times_argument(&high)),
            };
        }
        Ok(this)
    }
}

/// One level of the change between powers of x and Fibonacci polynomials. It is its own inverse.
///
/// For m a power of two, x^m·F(j) = F(m+j) + F(m-j). So in each block of 2m terms, multiplying the
/// upper half by x^m leaves it in place, and adds its mirror image to the lower half.
fn reflect_halves(bits: &mut [u64], half: usize) {
    let upper = |bit: usize| u64::from(bit & half != 0) << bit;
    let within_word = (0..64).map(upper).sum::<u64>();
    for index in 0..bits.len() {
        let mask = if (64 * index) & half == 0 {
            within_word
        } else {
            u64::MAX
        };
        for from in set_bits(bits[index] & mask).map(|bit| 64 * index + bit) {
            // The mirror image of the last term is F(0), which is 0.
            if let Some(place) = (half - 1 - (from & (half - 1))).checked_sub(1) {
                let to = (from & !(2 * half - 1)) + place;
                bits[to / 64] ^= 1 << (to % 64);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    fn random_polynomial(random: &mut Random) -> Polynomial {
        let mut polynomial = Polynomial::default();
        polynomial.add_term(200 + random.below(200));
        (0..random.below(100)).for_each(|_| polynomial.add_term(random.below(200)));
        polynomial
    }

    #[test]
    fn doubling_gives_the_fibonacci_recurrence() {
        for argument in [Argument::X, Argument::XPlusOne] {
            let (mut this, mut next) = (Polynomial::default(), Polynomial::one());
            for index in 0..300 {
                assert_eq!(Polynomial::fibonacci(index, argument), this);
                this.add_shifted(&next, 1);
                if argument == Argument::XPlusOne {
                    this.add_shifted(&next, 0);
                }
                swap(&mut this, &mut next);
            }
        }
    }

    #[test]
    fn fibonacci_terms_add_up_to_their_polynomial() {
        let mut random = Random::new(5);
        for words in 0..8 {
            let terms: Vec<u64> = (0..words).map(|_| random.word()).collect();
            let mut sum = Polynomial::default();
            for term in (0..64 * words).filter(|term| terms[term / 64] >> (term % 64) & 1 == 1) {
                sum.add_shifted(&Polynomial::fibonacci(term + 1, Argument::X), 0);
            }
            assert_eq!(Polynomial::from_fibonacci_terms(&terms), sum);
            assert_eq!(sum.fibonacci_terms(), terms);
        }
    }

    #[test]
    fn the_gcd_divides_both_and_is_a_combination_of_them() -> Result<(), Stop> {
        let (mut random, budget) = (Random::new(4), Budget::default());
        for _ in 0..50 {
            let common = random_polynomial(&mut random);
            let a = random_polynomial(&mut random).times(&common, &budget)?;
            let b = random_polynomial(&mut random).times(&common, &budget)?;
            let (gcd, cofactor) = a.clone().gcd_and_cofactor(&b, &budget)?;
            assert!(gcd.degree() >= common.degree());
            for multiple in [&a, &b] {
                let (quotient, _) = multiple.clone().divide(&gcd, &budget)?;
                assert_eq!(&quotient.times(&gcd, &budget)?, multiple);
            }
            assert_eq!(cofactor.times(&a, &budget)?.divide(&b, &budget)?.1, gcd);
        }
        Ok(())
    }
}
