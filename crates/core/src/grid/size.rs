//! The size of a rectangle and the places in it.

use std::fmt;
use std::str::FromStr;

use gridmend_messages::{Diagnostic, Value, message};
use serde::{Deserialize, Serialize};

use crate::limits;

/// A cell, counted from 0. It is displayed counted from 1, as users see it.
///
/// Positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Position {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Position {
    /// The cell in this row and column, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl From<Position> for Value {
    fn from(at: Position) -> Self {
        message!("position", row = at.row + 1, column = at.column + 1).into()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// Rows by columns, each at least 1 and within [`limits::SIDE`].
///
/// ```
/// let size: gridmend_core::Size = "3x5".parse()?;
/// assert_eq!((size.rows(), size.columns(), size.cells()), (3, 5, 15));
/// # Ok::<(), gridmend_core::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// Checks both sides.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Diagnostic> {
        limits::SIDE.check(rows.max(columns) as u64)?;
        if rows == 0 || columns == 0 {
            return Err(message!("size-empty").into());
        }
        Ok(Self { rows, columns })
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// Rows times columns.
    pub fn cells(self) -> u64 {
        self.rows as u64 * self.columns as u64
    }

    /// The size with rows and columns exchanged.
    #[must_use]
    pub(crate) fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
        }
    }

    /// Whether `position` lies inside.
    pub fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Position { row, column }))
    }

    /// The number of a cell in reading order, from 0.
    pub(crate) fn index(self, position: Position) -> usize {
        position.row * self.columns + position.column
    }

    /// The cell that has this number in reading order.
    pub(crate) fn position(self, index: usize) -> Position {
        Position::new(index / self.columns, index % self.columns)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

impl From<Size> for Value {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

impl TryFrom<String> for Size {
    type Error = Diagnostic;

    fn try_from(text: String) -> Result<Self, Diagnostic> {
        text.parse()
    }
}

impl FromStr for Size {
    type Err = Diagnostic;

    /// Reads `RxC`, or `N` for a square.
    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let side = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(message!("size-malformed"));
            }
            // Only overflow can fail here, and the limit names that better.
            Ok(digits.parse().unwrap_or(usize::MAX))
        };
        let (rows, columns) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        Self::new(side(rows)?, side(columns)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for text in ["5x7", "5X7", "5 × 7", "5*7"] {
            assert_eq!(text.parse(), Size::new(5, 7));
        }
        assert_eq!("6".parse(), Size::new(6, 6));
        let refusals = ["0x3", "-1x3", "99999999999999999999999x1"];
        let codes = refusals.map(|text| text.parse::<Size>().unwrap_err().code().to_owned());
        assert_eq!(codes, ["size-empty", "size-malformed", "too-large"]);
    }
}
