//! Picks information sets from the columns of a code.

use super::Set;
use crate::algebra::{Word, set_bits};
use crate::coset::binary::code::Code;
use crate::random::Random;
use crate::search::{Budget, Stop};
use crate::simd::xor_words;

/// The most words of columns that are held; a larger board lends only some of its cells.
const MOST_COLUMN_WORDS: usize = 1 << 23;

/// A set may borrow this many cells from earlier sets; it then counts from that level on.
const MOST_BORROWED: usize = 12;

/// For some cells, the basis vectors that hold the cell, then one more bit: the cell's start.
pub(super) struct Columns {
    pub(super) cells: Vec<usize>,
    words: Vec<u64>,
    stride: usize,
}

impl Columns {
    /// Enough cells for `sets` sets, spread over the board.
    pub(super) fn sample(code: &Code, sets: usize, budget: &Budget) -> Result<Self, Stop> {
        let (dimension, support) = (code.dimension(), code.support());
        let stride = dimension / 64 + 1;
        let most_words = MOST_COLUMN_WORDS.min((budget.memory() / 128) as usize);
        let wanted = sets.saturating_mul(4 * dimension).min(most_words / stride);
        let mut order: Vec<_> = (0..code.words())
            .filter(|&word| support.words()[word] != 0)
            .collect();
        Random::new(1).shuffle(&mut order);
        let mut columns = Self {
            cells: Vec::new(),
            words: Vec::new(),
            stride,
        };
        for word in order {
            if columns.cells.len() >= wanted.max(64 * dimension) {
                break;
            }
            budget.check()?;
            let blocks: Vec<_> = (0..stride)
                .map(|block| code.columns(word, 64 * block))
                .collect();
            for bit in set_bits(support.words()[word]) {
                columns.cells.push(64 * word + bit);
                columns.words.extend(blocks.iter().map(|block| block[bit]));
                let last = columns.words.len() - 1;
                columns.words[last] |= (code.start.words()[word] >> bit & 1) << (dimension % 64);
            }
        }
        Ok(columns)
    }

    /// Takes one set out of `unused`, with the solution that presses none of its cells.
    pub(super) fn take_set(
        &self,
        code: &Code,
        unused: &mut Vec<usize>,
        budget: &Budget,
    ) -> Result<Option<(Set, Word)>, Stop> {
        let mut equations = Equations::new(code.dimension());
        let (mut cells, mut passed_over) = (Vec::new(), Vec::new());
        let mut try_cell = |cell: usize, cells: &mut Vec<usize>| {
            let is_new = equations.add(&self.words[cell * self.stride..][..self.stride]);
            cells.extend(is_new.then_some(self.cells[cell]));
            is_new
        };
        while let Some(cell) = unused.pop_if(|_| cells.len() < code.dimension()) {
            budget.pace(cells.len() + passed_over.len())?;
            if !try_cell(cell, &mut cells) {
                passed_over.push(cell);
            }
        }
        unused.append(&mut passed_over);
        let borrowed = code.dimension() - cells.len();
        if borrowed > MOST_BORROWED || cells.is_empty() {
            return Ok(None);
        }
        for cell in 0..self.cells.len() {
            if cells.len() == code.dimension() {
                break;
            }
            budget.pace(cell)?;
            try_cell(cell, &mut cells);
        }
        if cells.len() < code.dimension() {
            return Ok(None);
        }
        budget.check()?;
        let mut presses = code.start.clone();
        equations
            .solution()
            .for_each(|index| presses.xor(&code.basis[index]));
        Ok(Some((Set { cells, borrowed }, presses)))
    }
}

/// Equations "this cell is not pressed" in echelon form: row `i` has its lowest bit at `i`.
struct Equations(Vec<Option<Vec<u64>>>);

impl Equations {
    fn new(unknowns: usize) -> Self {
        Self(vec![None; unknowns])
    }

    /// Adds a column, unless the earlier ones already fix its cell.
    fn add(&mut self, column: &[u64]) -> bool {
        let mut row = column.to_vec();
        while let Some(word) = row.iter().position(|&word| word != 0) {
            match self
                .0
                .get_mut(64 * word + row[word].trailing_zeros() as usize)
            {
                Some(Some(known)) => xor_words(&mut row[word..], &known[word..]),
                Some(free) => {
                    *free = Some(row);
                    return true;
                }
                None => break,
            }
        }
        false
    }

    /// The unknowns that are 1, once there is an equation for each.
    fn solution(&self) -> impl Iterator<Item = usize> {
        let unknowns = self.0.len();
        let mut values = vec![0u64; unknowns / 64 + 1];
        values[unknowns / 64] = 1 << (unknowns % 64);
        for (index, row) in self.0.iter().enumerate().rev() {
            let common = row
                .iter()
                .flatten()
                .zip(&values)
                .fold(0, |sum, (a, b)| sum ^ a & b);
            values[index / 64] |= u64::from(common.count_ones() % 2) << (index % 64);
        }
        (0..unknowns).filter(move |index| values[index / 64] >> (index % 64) & 1 == 1)
    }
}
