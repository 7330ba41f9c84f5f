//! The presses of a solution.

use gridmend_messages::Diagnostic;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::chase::Chased;
use crate::grid::lists::serialize_rows;
use crate::grid::{BitGrid, Grid, Size};
use crate::limits;

/// How often each switch is pressed.
///
/// The presses of a huge board are not held in memory: they are chased again from the first row
/// whenever they are read.
#[derive(Clone, Debug)]
pub struct Presses(Form);

#[derive(Clone, Debug)]
enum Form {
    Held(Grid),
    Chased(Chased),
}

impl Presses {
    pub(super) fn chased(chased: Chased) -> Self {
        Self(Form::Chased(chased))
    }

    pub(super) fn as_chased(&self) -> Option<&Chased> {
        match &self.0 {
            Form::Held(_) => None,
            Form::Chased(chased) => Some(chased),
        }
    }

    /// The board's size, or one row of switches for a wiring that has not one switch for each light.
    pub fn size(&self) -> Size {
        match &self.0 {
            Form::Held(grid) => grid.size(),
            Form::Chased(chased) => chased.size(),
        }
    }

    /// The presses, a row at a time, in the memory of a few rows.
    pub fn rows(&self) -> impl Iterator<Item = Vec<u8>> + '_ {
        let columns = 0..self.size().columns();
        let unpack = move |words: Vec<u64>| {
            columns
                .clone()
                .map(|column| (words[column / 64] >> (column % 64) & 1) as u8)
                .collect()
        };
        match &self.0 {
            Form::Held(grid) => Box::new(grid.rows()) as Box<dyn Iterator<Item = _>>,
            Form::Chased(chased) => Box::new(chased.rows().map(unpack)),
        }
    }

    /// The switches that are pressed at all, a row at a time, packed as in a `BitGrid`.
    pub(crate) fn packed_rows(&self) -> impl Iterator<Item = Vec<u64>> + '_ {
        match &self.0 {
            Form::Held(grid) => {
                let bits = grid.nonzero();
                let rows = (0..grid.size().rows()).map(move |row| bits.row(row).to_vec());
                Box::new(rows) as Box<dyn Iterator<Item = _>>
            }
            Form::Chased(chased) => Box::new(chased.rows()),
        }
    }

    /// All the presses at once, if they fit [`limits::CELLS`].
    pub fn to_grid(&self) -> Result<Grid, Diagnostic> {
        match &self.0 {
            Form::Held(grid) => Ok(grid.clone()),
            Form::Chased(chased) => {
                limits::CELLS.check(chased.size().cells())?;
                let mut words = Vec::new();
                chased.for_each_row(|row| words.extend_from_slice(row));
                Ok(Grid::from_bits(BitGrid::from_words(chased.size(), words)))
            }
        }
    }
}

impl From<Grid> for Presses {
    fn from(grid: Grid) -> Self {
        Self(Form::Held(grid))
    }
}

impl PartialEq for Presses {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.rows().eq(other.rows())
    }
}

impl Eq for Presses {}

impl Serialize for Presses {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_rows(self.size(), self.rows(), serializer)
    }
}

impl<'de> Deserialize<'de> for Presses {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Grid::deserialize(deserializer).map(Self::from)
    }
}
