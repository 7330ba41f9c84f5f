//! The exact weight of one half, by adding up precomputed press patterns.

use crate::algebra::LinearMap;
use crate::algebra::Word;
use crate::coset::binary::code::Code;
use crate::simd::xor_words;

/// The words that are added up at once, in one vector or a few.
const BLOCK: usize = 8;

/// The bits of a half that one table covers.
const TABLE_BITS: usize = 6;

/// For each group of bits of a half, the presses of all its values, on the class's cells alone.
pub(super) struct Weigher {
    patterns: Vec<u64>,
    words: usize,
    tables: usize,
}

impl Weigher {
    /// The memory for a class of this rank, on a board of this many words.
    pub(super) fn bytes(rank: usize, board_words: usize) -> u64 {
        ((rank.div_ceil(TABLE_BITS) as u64) << TABLE_BITS) * (4 * board_words as u64 + 64)
    }

    pub(super) fn new(code: &Code, cells: &Word, rank: usize, lift: &LinearMap) -> Self {
        let cells: Vec<usize> = cells.ones().collect();
        let pack = |word: &Word| {
            let mut packed = word.gathered(&cells).words().to_vec();
            packed.resize(packed.len().next_multiple_of(BLOCK), 0);
            packed
        };
        let start = pack(&code.start);
        let (words, tables) = (start.len(), rank.div_ceil(TABLE_BITS));
        let mut patterns = Vec::with_capacity((tables << TABLE_BITS) * words);
        for table in 0..tables {
            let first = patterns.len();
            patterns.extend(start.iter().map(|&word| if table == 0 { word } else { 0 }));
            for bit in table * TABLE_BITS..(table + 1) * TABLE_BITS {
                let z = if bit < rank { lift.apply(1 << bit) } else { 0 };
                let mut change = pack(&code.solution(z));
                xor_words(&mut change, &start);
                let known = patterns.len();
                patterns.extend_from_within(first..);
                patterns[known..]
                    .chunks_exact_mut(words)
                    .for_each(|row| xor_words(row, &change));
            }
        }
        Self {
            patterns,
            words,
            tables,
        }
    }

    /// The words of one pattern.
    pub(super) fn words(&self) -> usize {
        self.words
    }

    #[inline(always)]
    pub(super) fn weigh(&self, half: u64) -> u64 {
        let (blocks, length) = (self.patterns.as_chunks::<BLOCK>().0, self.words / BLOCK);
        let mut counts = [0; BLOCK];
        for block in 0..length {
            let mut sum = [0; BLOCK];
            for table in 0..self.tables {
                let value = (half >> (table * TABLE_BITS)) as usize % (1 << TABLE_BITS);
                xor_words(
                    &mut sum,
                    &blocks[((table << TABLE_BITS) + value) * length + block],
                );
            }
            for (count, word) in counts.iter_mut().zip(sum) {
                *count += u64::from(word.count_ones());
            }
        }
        counts.iter().sum()
    }
}
