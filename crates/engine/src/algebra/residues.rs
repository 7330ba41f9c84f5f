//! Arithmetic modulo 2 to 256, on single numbers and on rows of bytes.

use crate::simd::Cpu;

/// Rows are worked on in blocks of this many bytes, so their lengths are multiples of it.
pub const BLOCK: usize = 32;

/// The residues modulo one number.
#[derive(Clone, Copy, Debug)]
pub struct Modulus {
    value: u16,
    cpu: Cpu,
}

/// One of the coprime factors of a modulus.
#[derive(Clone, Copy, Debug)]
pub struct PrimePower {
    pub prime: u16,
    pub exponent: u32,
}

impl PrimePower {
    pub fn modulus(self) -> Modulus {
        Modulus::new(self.prime.pow(self.exponent))
    }
}

pub fn gcd(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Modulus {
    pub fn new(value: u16) -> Self {
        assert!((2..=256).contains(&value));
        let cpu = Cpu::detect();
        Self { value, cpu }
    }

    pub fn get(self) -> u16 {
        self.value
    }

    /// The factors, by rising prime.
    pub fn prime_powers(self) -> Vec<PrimePower> {
        let (mut rest, mut factors) = (self.value, Vec::new());
        for prime in 2..=self.value {
            let mut exponent = 0;
            while rest.is_multiple_of(prime) {
                (rest, exponent) = (rest / prime, exponent + 1);
            }
            if exponent > 0 {
                factors.push(PrimePower { prime, exponent });
            }
        }
        factors
    }

    pub fn reduce(self, number: u64) -> u8 {
        (number % u64::from(self.value)) as u8
    }

    #[inline(always)]
    pub fn subtract(self, a: u8, b: u8) -> u8 {
        // 256 becomes 0 here, which is right for it too.
        let borrow = if a < b { self.value as u8 } else { 0 };
        a.wrapping_sub(b).wrapping_add(borrow)
    }

    pub fn negate(self, a: u8) -> u8 {
        self.subtract(0, a)
    }

    pub fn multiply(self, a: u8, b: u8) -> u8 {
        (u16::from(a) * u16::from(b) % self.value) as u8
    }

    /// The greatest common divisor of `a` and the modulus: 1 if `a` can be divided by.
    pub fn divisor(self, a: u8) -> u16 {
        gcd(self.value, a.into())
    }

    /// A unit that turns `a` into its [`divisor`](Self::divisor): the inverse, if there is one.
    pub fn normaliser(self, a: u8) -> u8 {
        let divisor = self.divisor(a) % self.value;
        (1..=u8::MAX)
            .find(|&unit| u16::from(self.multiply(a, unit)) == divisor && self.divisor(unit) == 1)
            .expect("every residue is a unit times a divisor of the modulus")
    }

    /// The sum of the products of two rows of any length.
    pub fn dot(self, a: &[u8], b: &[u8]) -> u8 {
        let product = |(&a, &b): (&u8, &u8)| u64::from(u16::from(a) * u16::from(b));
        self.reduce(self.cpu.vectorised(
            #[inline(always)]
            || a.iter().zip(b).map(product).sum(),
        ))
    }

    /// `row -= other`.
    #[inline]
    pub fn subtract_row(self, row: &mut [u8], other: &[u8]) {
        self.combine(
            row,
            other,
            #[inline(always)]
            |a, b| self.subtract(a, b),
        );
    }

    /// `row -= times * other`.
    pub fn subtract_multiple(self, row: &mut [u8], times: u8, other: &[u8]) {
        let (modulus, factor) = (self.value, u16::from(self.negate(times)));
        let reciprocal = u32::from(((1 << 16) / u32::from(modulus)) as u16);
        match times {
            0 => {}
            1 => self.subtract_row(row, other),
            // Barrett's reduction, whose quotient is at most 1 too small, keeps to 16-bit lanes.
            _ => self.combine(
                row,
                other,
                #[inline(always)]
                move |a, b| {
                    let sum = u16::from(a) + factor * u16::from(b);
                    let rest = sum - ((u32::from(sum) * reciprocal) >> 16) as u16 * modulus;
                    rest.min(rest.wrapping_sub(modulus)) as u8
                },
            ),
        }
    }

    /// `times * row`.
    pub fn multiple(self, times: u8, row: &[u8]) -> Vec<u8> {
        let mut multiple = vec![0; row.len()];
        self.subtract_multiple(&mut multiple, self.negate(times), row);
        multiple
    }

    /// Sets each byte of `row` from itself and the same byte of `other`.
    #[inline(always)]
    pub(super) fn combine(self, row: &mut [u8], other: &[u8], byte: impl Fn(u8, u8) -> u8) {
        debug_assert!(row.len() == other.len() && row.len().is_multiple_of(BLOCK));
        let (row, other) = (row.as_chunks_mut::<BLOCK>().0, other.as_chunks::<BLOCK>().0);
        self.cpu.vectorised(
            #[inline(always)]
            move || {
                for (block, &other) in row.iter_mut().zip(other) {
                    let mut bytes = *block;
                    for lane in 0..BLOCK {
                        bytes[lane] = byte(bytes[lane], other[lane]);
                    }
                    *block = bytes;
                }
            },
        );
    }
}

/// The total of a row of any length.
#[inline]
pub fn total(row: &[u8]) -> u64 {
    // This form compiles to one sum-of-differences instruction for each block.
    let short = |bytes: &[u8]| u64::from(bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>());
    let (blocks, rest) = row.as_chunks::<BLOCK>();
    blocks.iter().map(|block| short(block)).sum::<u64>() + short(rest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn row_arithmetic_agrees_with_remainders_for_every_modulus_and_processor() {
        let mut random = Random::new(1);
        for (value, cpu) in
            (2..=256).flat_map(|value| Cpu::all().into_iter().map(move |cpu| (value, cpu)))
        {
            let (modulus, size) = (Modulus { value, cpu }, usize::from(value));
            let mut draw = || -> Vec<u8> {
                let drawn = (1..2 * BLOCK).map(|_| random.below(size) as u8);
                drawn.chain([(size - 1) as u8]).collect()
            };
            let (a, b) = (draw(), draw());
            for times in 0..size {
                let mut row = a.clone();
                modulus.subtract_multiple(&mut row, times as u8, &b);
                let expected =
                    |at: usize| (a[at] as usize + (size - times) * b[at] as usize) % size;
                assert!((0..row.len()).all(|at| usize::from(row[at]) == expected(at)));
            }
        }
    }

    #[test]
    fn a_modulus_is_the_product_of_its_prime_powers() {
        let factors = Modulus::new(252).prime_powers().into_iter();
        let factors: Vec<u16> = factors.map(|factor| factor.modulus().get()).collect();
        assert_eq!(factors, [4, 9, 7]);
    }
}
