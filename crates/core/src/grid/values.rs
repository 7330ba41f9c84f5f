//! A grid of small numbers.

use std::sync::Arc;

use gridmend_messages::Diagnostic;

use super::{BitGrid, Position, Size};
use crate::limits;

/// A number from 0 to 255 in each cell: lights, presses, or the weights of a witness.
///
/// A grid of zeros and ones takes a bit a cell, and a uniform one takes nothing. Clones share their
/// cells until one is changed.
///
/// ```
/// use gridmend_core::{Grid, Position, Size};
/// let mut grid = Grid::filled(Size::new(2, 3)?, 0)?;
/// grid.set(Position::new(1, 2), 5);
/// assert_eq!(grid.row(1), [0, 0, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    cells: Cells,
}

#[derive(Clone, Debug)]
enum Cells {
    Uniform(u8),
    Bits(Arc<BitGrid>),
    Bytes(Arc<Vec<u8>>),
}

impl Grid {
    /// The same value everywhere. It may be as large as [`limits::UNIFORM_CELLS`].
    pub fn filled(size: Size, value: u8) -> Result<Self, Diagnostic> {
        limits::UNIFORM_CELLS.check(size.cells())?;
        Ok(Self::uniform_of(size, value))
    }

    /// As [`filled`](Self::filled), at any size.
    pub(crate) fn uniform_of(size: Size, value: u8) -> Self {
        Self {
            size,
            cells: Cells::Uniform(value),
        }
    }

    /// Asks `value` for each cell, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Position) -> u8) -> Result<Self, Diagnostic> {
        limits::CELLS.check(size.cells())?;
        Ok(Self::from_values(
            size,
            size.positions().map(value).collect(),
        ))
    }

    /// Takes one value a cell, in reading order.
    pub(crate) fn from_values(size: Size, values: Vec<u8>) -> Self {
        assert_eq!(values.len() as u64, size.cells());
        if values.iter().all(|&value| value <= 1) {
            return Self::from_bits(BitGrid::from_values(size, &values));
        }
        Self {
            size,
            cells: Cells::Bytes(Arc::new(values)),
        }
    }

    pub(crate) fn from_bits(bits: BitGrid) -> Self {
        Self::from_shared_bits(Arc::new(bits))
    }

    pub(crate) fn from_shared_bits(bits: Arc<BitGrid>) -> Self {
        Self {
            size: bits.size(),
            cells: Cells::Bits(bits),
        }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value of a cell.
    ///
    /// # Panics
    /// If `position` is outside the grid.
    pub fn get(&self, position: Position) -> u8 {
        assert!(
            self.size.contains(position),
            "{position} is outside the grid"
        );
        match &self.cells {
            Cells::Uniform(value) => *value,
            Cells::Bits(bits) => u8::from(bits.get(position)),
            Cells::Bytes(bytes) => bytes[self.size.index(position)],
        }
    }

    /// Changes a cell. A uniform grid is written out in memory first.
    ///
    /// # Panics
    /// If `position` is outside the grid.
    pub fn set(&mut self, position: Position, value: u8) {
        if self.get(position) == value {
            return;
        }
        match &mut self.cells {
            Cells::Bytes(bytes) => Arc::make_mut(bytes)[self.size.index(position)] = value,
            Cells::Bits(bits) if value <= 1 => Arc::make_mut(bits).set(position, value == 1),
            Cells::Uniform(0 | 1) if value <= 1 => {
                self.cells = Cells::Bits(self.nonzero());
                self.set(position, value);
            }
            _ => {
                let values = self.size.positions().map(|at| self.get(at)).collect();
                self.cells = Cells::Bytes(Arc::new(values));
                self.set(position, value);
            }
        }
    }

    /// The values of one row, counted from 0.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, row: usize) -> Vec<u8> {
        (0..self.size.columns())
            .map(|column| self.get(Position::new(row, column)))
            .collect()
    }

    /// The values, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = Vec<u8>> + '_ {
        (0..self.size.rows()).map(|row| self.row(row))
    }

    /// One value a cell, in reading order. Check a uniform grid against [`limits::CELLS`] first.
    pub(crate) fn values(&self) -> Vec<u8> {
        let mut values = vec![self.uniform().unwrap_or(0); self.size.cells() as usize];
        match &self.cells {
            Cells::Uniform(_) => {}
            Cells::Bytes(bytes) => values.copy_from_slice(bytes),
            Cells::Bits(bits) => {
                let chunks = values.chunks_mut(self.size.columns());
                for (chunk, word) in chunks.flat_map(|row| row.chunks_mut(64)).zip(bits.words()) {
                    for (shift, value) in chunk.iter_mut().enumerate() {
                        *value = (word >> shift & 1) as u8;
                    }
                }
            }
        }
        values
    }

    /// The total of all cells.
    pub fn sum(&self) -> u64 {
        match &self.cells {
            Cells::Uniform(value) => self.size.cells() * u64::from(*value),
            Cells::Bits(bits) => bits.count_ones(),
            Cells::Bytes(bytes) => bytes.iter().map(|&value| u64::from(value)).sum(),
        }
    }

    /// Whether every cell is below `bound`.
    pub(crate) fn is_below(&self, bound: u16) -> bool {
        match &self.cells {
            Cells::Uniform(value) => u16::from(*value) < bound,
            Cells::Bits(bits) => bound > 1 || bound == 1 && bits.count_ones() == 0,
            Cells::Bytes(bytes) => bytes.iter().all(|&value| u16::from(value) < bound),
        }
    }

    /// The value of every cell, if the grid is stored as just that.
    pub(crate) fn uniform(&self) -> Option<u8> {
        match self.cells {
            Cells::Uniform(value) => Some(value),
            _ => None,
        }
    }

    /// The cells that are not 0. This is free for a grid of bits; a uniform grid is written out, so
    /// check it against [`limits::CELLS`] first.
    pub(crate) fn nonzero(&self) -> Arc<BitGrid> {
        match &self.cells {
            Cells::Bits(bits) => Arc::clone(bits),
            Cells::Uniform(0) => Arc::new(BitGrid::new(self.size)),
            Cells::Uniform(_) => Arc::new(BitGrid::all_set(self.size)),
            Cells::Bytes(_) => Arc::new(BitGrid::from_fn(self.size, |at| self.get(at) != 0)),
        }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && match (&self.cells, &other.cells) {
                (Cells::Uniform(ours), Cells::Uniform(theirs)) => ours == theirs,
                (Cells::Bits(ours), Cells::Bits(theirs)) => ours == theirs,
                _ => self
                    .size
                    .positions()
                    .all(|at| self.get(at) == other.get(at)),
            }
    }
}

impl Eq for Grid {}
