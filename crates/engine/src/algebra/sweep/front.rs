//! The equations that a sweep has begun and not finished.

use super::packing::Packing;
use crate::algebra::BLOCK;

const CLOSED: u32 = u32::MAX;

/// For each open equation, what its undecided unknowns must still add up to, as a row:
///
/// ```text
/// slot     0          1              2              ...
/// holds    constant   coefficient of coefficient of
///                     parameter 1    parameter 2
/// ```
pub(super) struct Front {
    packing: Packing,
    /// The bytes in a row.
    stride: usize,
    /// A row that is not in use is all 0.
    rows: Vec<u8>,
    spare_rows: Vec<u32>,
    row_of: Vec<u32>,
    /// Room for the multiples of one row.
    multiples: Vec<u8>,
}

impl Front {
    pub(super) fn new(packing: Packing, equations: usize) -> Self {
        Self {
            packing,
            stride: BLOCK,
            rows: Vec::new(),
            spare_rows: Vec::new(),
            row_of: vec![CLOSED; equations],
            multiples: Vec::new(),
        }
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The rows that have been made, in use or not.
    pub(super) fn height(&self) -> usize {
        self.rows.len() / self.stride
    }

    /// The row of an equation. The first call opens it with its `goal`.
    #[inline]
    pub(super) fn row(&mut self, equation: u32, goal: u8) -> &mut [u8] {
        let mut row = self.row_of[equation as usize];
        if row == CLOSED {
            row = self.spare_rows.pop().unwrap_or_else(|| {
                self.rows.resize(self.rows.len() + self.stride, 0);
                self.height() as u32 - 1
            });
            self.row_of[equation as usize] = row;
            self.rows[row as usize * self.stride] = goal;
        }
        &mut self.rows[row as usize * self.stride..][..self.stride]
    }

    /// Finishes an equation, and moves its row into `taken`.
    #[inline]
    pub(super) fn close(&mut self, equation: u32, goal: u8, taken: &mut Vec<u8>) {
        let row = self.row(equation, goal);
        taken.clear();
        taken.extend_from_slice(row);
        row.fill(0);
        self.spare_rows.push(self.row_of[equation as usize]);
    }

    /// Takes from every row its value at `slot` times `change`.
    pub(super) fn substitute(&mut self, slot: usize, change: &[u8]) {
        let (packing, stride) = (self.packing, self.stride);
        self.multiples.clear();
        self.multiples.extend_from_slice(change);
        for row in self.rows.chunks_exact_mut(stride) {
            let times = usize::from(packing.get(row, slot));
            if times == 0 {
                continue;
            }
            while self.multiples.len() < times * stride {
                let end = self.multiples.len();
                self.multiples.extend_from_within(end - stride..);
                let minus_one = packing.modulus.negate(1);
                let next = &mut self.multiples[end..];
                packing.modulus.subtract_multiple(next, minus_one, change);
            }
            packing.subtract(row, &self.multiples[(times - 1) * stride..][..stride]);
        }
    }

    /// A row that is 0 in just the slots that no open equation uses.
    pub(super) fn used_slots(&self) -> Vec<u8> {
        let mut used = vec![0; self.stride];
        for row in self.rows.chunks_exact(self.stride) {
            self.packing.modulus.combine(&mut used, row, |a, b| a | b);
        }
        used
    }

    pub(super) fn widen(&mut self, stride: usize) {
        let mut rows = vec![0; self.height() * stride];
        let old_rows = self.rows.chunks_exact(self.stride);
        for (row, old) in rows.chunks_exact_mut(stride).zip(old_rows) {
            row[..old.len()].copy_from_slice(old);
        }
        (self.rows, self.stride) = (rows, stride);
    }
}
