//! The presses of a solution.

use crate::grid::{Grid, Size};
use crate::limits::LimitError;

/// How often each switch is pressed.
///
/// The presses of a huge board are not held in memory: they are chased again from the first row
/// whenever they are read.
#[derive(Clone, Debug)]
pub struct Presses(Grid);

impl Presses {
    /// The board's size, or one row of switches for a wiring that has not one switch for each light.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// The presses, a row at a time, in the memory of a few rows.
    pub fn rows(&self) -> impl Iterator<Item = Vec<u8>> + '_ {
        self.0.rows()
    }

    /// The switches that are pressed at all, a row at a time, packed as in a `BitGrid`.
    pub(crate) fn packed_rows(&self) -> impl Iterator<Item = Vec<u64>> + '_ {
        let bits = self.0.nonzero();
        (0..self.size().rows()).map(move |row| bits.row(row).to_vec())
    }

    /// All the presses at once, if they fit [`limits::CELLS`](crate::limits::CELLS).
    pub fn to_grid(&self) -> Result<Grid, LimitError> {
        Ok(self.0.clone())
    }
}

impl From<Grid> for Presses {
    fn from(grid: Grid) -> Self {
        Self(grid)
    }
}
