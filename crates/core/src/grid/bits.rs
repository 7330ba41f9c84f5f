//! A grid of bits, packed by rows.

use super::{Position, Size};

/// One bit a cell. Each row starts a new word, and the bits past its last column are 0.
///
/// ```text
///            word 0                 word 1
/// bit     0  1  2 .. 63    0  1 .. 5   6 .. 63
/// column  0  1  2 .. 63   64 65 .. 69  (zero)
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitGrid {
    size: Size,
    words: Vec<u64>,
}

impl BitGrid {
    /// All zeros. The caller has checked the size against the limits.
    pub(crate) fn new(size: Size) -> Self {
        Self {
            size,
            words: vec![0; size.rows() * size.columns().div_ceil(64)],
        }
    }

    /// Takes rows that are already packed in the layout above.
    pub(crate) fn from_words(size: Size, words: Vec<u64>) -> Self {
        assert_eq!(words.len(), size.rows() * size.columns().div_ceil(64));
        Self { size, words }
    }

    pub(crate) fn from_fn(size: Size, mut bit: impl FnMut(Position) -> bool) -> Self {
        let mut grid = Self::new(size);
        for position in size.positions() {
            grid.set(position, bit(position));
        }
        grid
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The words in each row.
    pub(crate) fn stride(&self) -> usize {
        self.size.columns().div_ceil(64)
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }

    pub(crate) fn get(&self, position: Position) -> bool {
        self.row(position.row)[position.column / 64] >> (position.column % 64) & 1 == 1
    }

    pub(crate) fn set(&mut self, position: Position, value: bool) {
        let word = &mut self.row_mut(position.row)[position.column / 64];
        let shift = position.column % 64;
        *word = *word & !(1 << shift) | u64::from(value) << shift;
    }

    pub(crate) fn count_ones(&self) -> u64 {
        self.words
            .iter()
            .map(|word| u64::from(word.count_ones()))
            .sum()
    }

    /// Adds a grid of the same size, modulo 2.
    pub(crate) fn xor(&mut self, other: &Self) {
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word ^= other;
        }
    }
}
