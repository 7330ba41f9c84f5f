//! The set of all solutions, as a coset of a binary code.

use crate::algebra::{Word, set_bits};
use crate::search::{Budget, Stop};
use crate::simd::transpose_block;

/// The solutions `start + Σ z[i]·basis[i]`, one for each choice `z`.
#[derive(Clone, Hash)]
pub(super) struct Code {
    pub(super) start: Word,
    pub(super) basis: Vec<Word>,
}

impl Code {
    /// The same solutions in reduced echelon form, with the earliest pivot last.
    ///
    /// Bit `i` of `z` is then the press at pivot `i`, so a smaller `z` is less in reading order.
    pub(super) fn reduced(start: &Word, kernel: &[Word], budget: &Budget) -> Result<Self, Stop> {
        let mut rows: Vec<(usize, Word)> = Vec::with_capacity(kernel.len());
        for vector in kernel {
            budget.check()?;
            let mut vector = vector.clone();
            clear_pivots(&mut vector, &rows);
            let Some(pivot) = vector.first_set() else {
                continue;
            };
            for (_, row) in rows.iter_mut().filter(|(_, row)| row.get(pivot)) {
                row.xor(&vector);
            }
            rows.push((pivot, vector));
        }
        rows.sort_by_key(|&(pivot, _)| std::cmp::Reverse(pivot));
        let mut start = start.clone();
        clear_pivots(&mut start, &rows);
        Ok(Self {
            start,
            basis: rows.into_iter().map(|(_, row)| row).collect(),
        })
    }

    pub(super) fn dimension(&self) -> usize {
        self.basis.len()
    }

    pub(super) fn words(&self) -> usize {
        self.start.words().len()
    }

    /// Whether a change of basis takes a fraction of a second.
    pub(super) fn is_quick_to_eliminate(&self) -> bool {
        (self.dimension() as u64).pow(2) * self.words() as u64 <= 1 << 28
    }

    /// The solution that `z` chooses.
    pub(super) fn solution(&self, z: u128) -> Word {
        let mut presses = self.start.clone();
        set_bits(z).for_each(|index| presses.xor(&self.basis[index]));
        presses
    }

    /// The cells in which solutions differ.
    pub(super) fn support(&self) -> Word {
        let mut support = Word::zeros(self.start.capacity());
        self.basis.iter().for_each(|vector| support.unite(vector));
        support
    }

    /// Splits a reduced code into codes that share no cell, the smallest first.
    pub(super) fn into_parts(self, budget: &Budget) -> Result<Vec<Self>, Stop> {
        let mut groups: Vec<(Word, Vec<usize>)> = Vec::new();
        for (index, vector) in self.basis.iter().enumerate() {
            budget.check()?;
            let meets = |(support, _): &mut (Word, _)| support.meets(vector);
            let mut joined = (vector.clone(), vec![index]);
            for (support, members) in groups.extract_if(.., meets) {
                joined.0.unite(&support);
                joined.1.extend(members);
            }
            groups.push(joined);
        }
        groups.sort_by_key(|(_, members)| members.len());
        let mut basis: Vec<_> = self.basis.into_iter().map(Some).collect();
        let part = |(support, mut members): (Word, Vec<usize>)| {
            members.sort_unstable();
            let basis = members
                .iter()
                .filter_map(|&index| basis[index].take())
                .collect();
            Self {
                start: self.start.restricted(&support),
                basis,
            }
        };
        Ok(groups.into_iter().map(part).collect())
    }

    /// For each of the 64 cells of a word, which of 64 basis vectors from `first` on hold it.
    pub(super) fn columns(&self, word: usize, first: usize) -> [u64; 64] {
        let mut block = [0; 64];
        for (bits, vector) in block.iter_mut().zip(self.basis.iter().skip(first)) {
            *bits = vector.words()[word];
        }
        transpose_block(&mut block);
        block
    }
}

fn clear_pivots(vector: &mut Word, rows: &[(usize, Word)]) {
    for (pivot, row) in rows {
        if vector.get(*pivot) {
            vector.xor(row);
        }
    }
}
