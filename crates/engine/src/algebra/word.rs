//! Vectors over GF(2).

use std::cmp::Ordering;

use crate::simd::{Cpu, count_ones, xor_words};

/// Bit `i` is bit `i % 64` of machine word `i / 64`. Words are ordered by their first differing bit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Word(Vec<u64>);

impl Word {
    pub fn zeros(bits: usize) -> Self {
        Self(vec![0; bits.div_ceil(64)])
    }

    pub fn from_words(words: Vec<u64>) -> Self {
        Self(words)
    }

    pub fn from_fn(bits: usize, mut bit: impl FnMut(usize) -> bool) -> Self {
        let mut word = Self::zeros(bits);
        (0..bits).for_each(|index| word.0[index / 64] |= u64::from(bit(index)) << (index % 64));
        word
    }

    /// From a value of 0 or 1 for each bit.
    pub fn from_values(values: &[u8]) -> Self {
        let pack = |bits: &[u8]| {
            bits.iter()
                .rev()
                .fold(0, |word, &bit| word << 1 | u64::from(bit))
        };
        Self(values.chunks(64).map(pack).collect())
    }

    pub fn values(&self, bits: usize) -> Vec<u8> {
        (0..bits).map(|index| u8::from(self.get(index))).collect()
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    /// The bits that it has room for.
    pub fn capacity(&self) -> usize {
        64 * self.0.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        let (word, shift) = (&mut self.0[index / 64], index % 64);
        *word = *word & !(1 << shift) | u64::from(value) << shift;
    }

    pub fn count_ones(&self) -> u64 {
        count_ones(Cpu::detect(), &self.0)
    }

    /// The places of the set bits, rising.
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        let words = self.0.iter().enumerate();
        words.flat_map(|(index, &word)| set_bits(word).map(move |bit| 64 * index + bit))
    }

    pub fn first_set(&self) -> Option<usize> {
        self.ones().next()
    }

    pub fn xor(&mut self, other: &Self) {
        Cpu::detect().vectorised(
            #[inline(always)]
            || xor_words(&mut self.0, &other.0),
        );
    }

    pub fn unite(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(&other.0)
            .for_each(|(word, other)| *word |= other);
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    /// The same word, with every bit outside `mask` cleared.
    pub fn restricted(&self, mask: &Self) -> Self {
        Self(self.0.iter().zip(&mask.0).map(|(a, b)| a & b).collect())
    }

    /// The bits at `places`, side by side.
    pub fn gathered(&self, places: &[usize]) -> Self {
        Self::from_fn(places.len(), |index| self.get(places[index]))
    }
}

impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        reading_order(&self.0, &other.0)
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Compares packed bits by the first in which they differ.
pub fn reading_order(a: &[u64], b: &[u64]) -> Ordering {
    let reversed = |word: &u64| word.reverse_bits();
    a.iter().map(reversed).cmp(b.iter().map(reversed))
}

/// The places of the set bits, lowest first.
pub fn set_bits(bits: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
