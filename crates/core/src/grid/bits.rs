//! A grid of bits, packed by rows.

use super::{Position, Size};
use crate::algebra::Word;
use crate::simd::{Cpu, count_ones, transpose_block, xor_words};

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

    /// Packs one value a cell, each 0 or 1, in reading order.
    pub(crate) fn from_values(size: Size, values: &[u8]) -> Self {
        let pack =
            |bits: &[u8]| (bits.iter().rev()).fold(0, |word, &bit| word << 1 | u64::from(bit));
        let rows = values.chunks(size.columns());
        Self::from_words(
            size,
            rows.flat_map(|row| row.chunks(64).map(pack)).collect(),
        )
    }

    pub(crate) fn all_set(size: Size) -> Self {
        let mut bits = Self::new(size);
        bits.words_mut().fill(u64::MAX);
        bits.clear_padding();
        bits
    }

    /// The bits of a row's last word that stand for cells.
    pub(crate) fn last_word_mask(columns: usize) -> u64 {
        u64::MAX >> (63 - (columns - 1) % 64)
    }

    /// Clears the bits past the last column, after whole words were written.
    pub(crate) fn clear_padding(&mut self) {
        let (size, stride) = (self.size(), self.stride());
        let kept = Self::last_word_mask(size.columns());
        (0..size.rows()).for_each(|row| self.row_mut(row)[stride - 1] &= kept);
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

    /// The bits past the last column must stay 0.
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }

    /// The bits in reading order, with no gaps between the rows.
    pub(crate) fn to_word(&self) -> Word {
        let mut words = vec![0; self.size.cells().div_ceil(64) as usize + 1];
        for (index, &word) in self.words.iter().enumerate() {
            let first = self.first_cell(index);
            let spread = u128::from(word) << (first % 64);
            words[first / 64] |= spread as u64;
            words[first / 64 + 1] |= (spread >> 64) as u64;
        }
        words.pop();
        Word::from_words(words)
    }

    pub(crate) fn from_word(size: Size, word: &Word) -> Self {
        let mut grid = Self::new(size);
        let at = |index: usize| u128::from(word.words().get(index).copied().unwrap_or(0));
        for index in 0..grid.words.len() {
            let first = grid.first_cell(index);
            grid.words[index] =
                ((at(first / 64) | at(first / 64 + 1) << 64) >> (first % 64)) as u64;
        }
        grid.clear_padding();
        grid
    }

    /// The number in reading order of the cell at which a word starts.
    fn first_cell(&self, word: usize) -> usize {
        word / self.stride() * self.size.columns() + word % self.stride() * 64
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
        count_ones(Cpu::detect(), &self.words)
    }

    /// Adds a grid of the same size, modulo 2.
    pub(crate) fn xor(&mut self, other: &Self) {
        Cpu::detect().vectorised(
            #[inline(always)]
            || xor_words(&mut self.words, &other.words),
        );
    }

    /// Clears the bits that are set in a grid of the same size.
    pub(crate) fn clear(&mut self, other: &Self) {
        let words = self.words.iter_mut().zip(&other.words);
        words.for_each(|(word, other)| *word &= !other);
    }

    /// The grid with rows and columns exchanged, 64 by 64 cells at a time.
    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::new(self.size.transposed());
        for band in 0..turned.stride() {
            for word in 0..self.stride() {
                let mut block = [0; 64];
                for (bits, row) in block.iter_mut().zip(64 * band..self.size.rows()) {
                    *bits = self.row(row)[word];
                }
                transpose_block(&mut block);
                for (bits, column) in block.into_iter().zip(64 * word..self.size.columns()) {
                    turned.row_mut(column)[band] = bits;
                }
            }
        }
        turned
    }
}
