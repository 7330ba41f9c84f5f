//! Light chasing: once the first row of presses is chosen, every later row is forced.

use std::mem::swap;
use std::sync::Arc;

use crate::grid::{BitGrid, Grid, Size};
use crate::search::{Budget, Stop};
use crate::simd::{Cpu, Lights, chase_row, count_ones};

/// The lit cells, by packed rows. A uniform board holds a single row.
#[derive(Clone, Debug)]
pub(crate) struct Lit {
    size: Size,
    rows: Rows,
}

#[derive(Clone, Debug)]
enum Rows {
    Alike(Vec<u64>),
    Held(Arc<BitGrid>),
}

impl Lit {
    pub(super) fn of(grid: &Grid) -> Self {
        match grid.uniform() {
            Some(value) => Self::uniform(grid.size(), value != 0),
            None => Self {
                size: grid.size(),
                rows: Rows::Held(grid.nonzero()),
            },
        }
    }

    pub(super) fn uniform(size: Size, on: bool) -> Self {
        let mut row = vec![if on { u64::MAX } else { 0 }; size.columns().div_ceil(64)];
        row[(size.columns() - 1) / 64] &= BitGrid::last_word_mask(size.columns());
        Self {
            size,
            rows: Rows::Alike(row),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn lights(&self, row: usize) -> Lights<'_> {
        match &self.rows {
            Rows::Alike(words) => Lights::Alike(words[0]),
            Rows::Held(bits) => Lights::Held(bits.row(row)),
        }
    }

    pub(super) fn transposed(&self) -> Self {
        let size = self.size.transposed();
        match &self.rows {
            Rows::Alike(words) => Self::uniform(size, words[0] != 0),
            Rows::Held(bits) => Self {
                size,
                rows: Rows::Held(Arc::new(bits.transposed())),
            },
        }
    }
}

/// Two neighbouring rows of presses, each with a zero word on either side.
pub(super) struct Chaser {
    cpu: Cpu,
    behind: Vec<u64>,
    here: Vec<u64>,
    mask: u64,
}

impl Chaser {
    /// Starts at a row with these presses and none behind it. Missing words are zero.
    pub(super) fn new(columns: usize, presses: &[u64]) -> Self {
        let behind = vec![0; columns.div_ceil(64) + 2];
        let mut here = behind.clone();
        here[1..=presses.len()].copy_from_slice(presses);
        Self {
            cpu: Cpu::detect(),
            behind,
            here,
            mask: BitGrid::last_word_mask(columns),
        }
    }

    /// The presses of the current row.
    pub(super) fn presses(&self) -> &[u64] {
        &self.here[1..self.here.len() - 1]
    }

    pub(super) fn count(&self) -> u64 {
        count_ones(self.cpu, self.presses())
    }

    /// Moves on a row, pressing beside each light that is still on in the row that it leaves.
    #[inline]
    pub(super) fn step(&mut self, lit: &Lit, row: usize) {
        self.advance::<false>(lit.lights(row));
    }

    /// If `COUNTS`, it gives the presses of the row that it leaves.
    #[inline]
    fn advance<const COUNTS: bool>(&mut self, lights: Lights<'_>) -> u64 {
        // For a row of one word, calling the vector code would cost more than the step.
        if let ([_, behind, _], [_, here, _]) = (&mut self.behind[..], &mut self.here[..]) {
            let (Lights::Alike(lit) | Lights::Held(&[lit, ..])) = lights else {
                return 0;
            };
            let next = *behind ^ lit ^ *here ^ *here << 1 ^ *here >> 1;
            (*behind, *here) = (*here, next & self.mask);
            return if COUNTS {
                behind.count_ones().into()
            } else {
                0
            };
        }
        let words = self.here.len() - 2;
        let count = chase_row::<COUNTS>(self.cpu, &mut self.behind[1..=words], &self.here, lights);
        self.behind[words] &= self.mask;
        swap(&mut self.behind, &mut self.here);
        count
    }
}

/// The presses that follow from a first row, worked out again each time they are read.
#[derive(Clone, Debug)]
pub(crate) struct Chased {
    pub(super) lit: Lit,
    pub(super) first_row: Vec<u64>,
}

impl Chased {
    pub(crate) fn size(&self) -> Size {
        self.lit.size
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<u64>> + '_ {
        let mut chaser = Chaser::new(self.size().columns(), &self.first_row);
        (0..self.size().rows()).map(move |row| {
            let presses = chaser.presses().to_vec();
            chaser.step(&self.lit, row);
            presses
        })
    }

    /// Shows `visit` each row of presses, without copying it.
    pub(crate) fn for_each_row(&self, mut visit: impl FnMut(&[u64])) {
        let mut chaser = Chaser::new(self.size().columns(), &self.first_row);
        for row in 0..self.size().rows() {
            visit(chaser.presses());
            chaser.step(&self.lit, row);
        }
    }

    /// Shows `visit` each row of presses, and returns what is left lit in the last row.
    pub(super) fn run(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(usize, &Chaser),
    ) -> Result<Vec<u64>, Stop> {
        let mut chaser = Chaser::new(self.size().columns(), &self.first_row);
        for row in 0..self.size().rows() {
            budget.pace(row)?;
            visit(row, &chaser);
            chaser.step(&self.lit, row);
        }
        Ok(chaser.presses().to_vec())
    }

    /// The number of presses, unless they leave a light on.
    pub(super) fn count(&self, budget: &Budget) -> Result<Option<u64>, Stop> {
        let (mut chaser, mut count) = (Chaser::new(self.size().columns(), &self.first_row), 0);
        for row in 0..self.size().rows() {
            budget.pace(row)?;
            count += chaser.advance::<true>(self.lit.lights(row));
        }
        Ok(chaser
            .presses()
            .iter()
            .all(|&word| word == 0)
            .then_some(count))
    }

    pub(super) fn to_bits(&self, budget: &Budget) -> Result<BitGrid, Stop> {
        let mut bits = BitGrid::new(self.size());
        self.run(budget, |row, chaser| {
            bits.row_mut(row).copy_from_slice(chaser.presses())
        })?;
        Ok(bits)
    }

    /// The presses of the first column, packed: the first row of the transposed board.
    pub(super) fn first_column(&self, budget: &Budget) -> Result<Vec<u64>, Stop> {
        let mut column = vec![0; self.size().rows().div_ceil(64)];
        self.run(budget, |row, chaser| {
            column[row / 64] |= (chaser.presses()[0] & 1) << (row % 64)
        })?;
        Ok(column)
    }
}
