//! A small grid of lights or of presses, and how the judges write it.

use std::ops::BitXor;

use gridmend_core::lights::{Answer, Board, Game, Outcome, Rules};
use gridmend_core::{Budget, Grid, Position, Size};

use gridmend_messages::Diagnostic;

use crate::reader::Reader;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bitmap {
    /// Bit `c` of a row is its cell in column `c`.
    rows: Vec<u32>,
    columns: usize,
}

impl Bitmap {
    /// `row` gives the bits of each row; those past the last column are dropped.
    pub(super) fn from_rows(size: Size, mut row: impl FnMut(usize) -> u32) -> Self {
        let mask = u32::MAX >> (32 - size.columns());
        Self {
            rows: (0..size.rows()).map(|index| row(index) & mask).collect(),
            columns: size.columns(),
        }
    }

    pub(super) fn with_cells(size: Size, cells: impl IntoIterator<Item = Position>) -> Self {
        let mut bitmap = Self::from_rows(size, |_| 0);
        for cell in cells {
            bitmap.rows[cell.row] |= 1 << cell.column;
        }
        bitmap
    }

    pub(super) fn from_grid(grid: &Grid) -> Self {
        Self::from_rows(grid.size(), |row| packed(grid.row(row)))
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.rows.len(), self.columns).expect("a bitmap is made from a size")
    }

    pub(super) fn row(&self, row: usize) -> u32 {
        self.rows.get(row).copied().unwrap_or(0)
    }

    pub(super) fn get(&self, cell: Position) -> bool {
        self.rows[cell.row] >> cell.column & 1 == 1
    }

    pub(super) fn count(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The cells that are set, in reading order.
    pub(super) fn cells(&self) -> Vec<Position> {
        self.size()
            .positions()
            .filter(|&cell| self.get(cell))
            .collect()
    }

    /// The lights that come on when these switches are pressed on a dark board.
    pub(super) fn pressed(&self) -> Self {
        Self::from_rows(self.size(), |row| {
            let here = self.rows[row];
            here ^ here << 1 ^ here >> 1 ^ self.row(row.wrapping_sub(1)) ^ self.row(row + 1)
        })
    }

    /// Among the fewest presses that switch these lights off, the least in reading order.
    pub(super) fn fewest_presses(&self) -> Option<Self> {
        let Outcome::Solved(solution) = self.solve().2.outcome else {
            return None;
        };
        Some(Self {
            rows: solution.presses.rows().map(packed).collect(),
            columns: self.columns,
        })
    }

    /// The game, these lights as its board, and the answer. With no deadline, that is always proven.
    pub(super) fn solve(&self) -> (Game, Board, Answer) {
        let lights = Grid::from_fn(self.size(), |cell| self.get(cell).into());
        let board = Board::new(lights.expect("a bitmap is far below the limit"));
        let game = plain_game(self.size());
        let answer = game.solve(&board, &Budget::default());
        (
            game,
            board,
            answer.expect("a small board is solved, given no deadline"),
        )
    }
}

impl BitXor for &Bitmap {
    type Output = Bitmap;

    fn bitxor(self, other: Self) -> Bitmap {
        Bitmap::from_rows(self.size(), |row| self.row(row) ^ other.row(row))
    }
}

pub(super) fn plain_game(size: Size) -> Game {
    Game::new(size, Rules::default()).expect("the plain rules suit every small size")
}

fn packed(values: Vec<u8>) -> u32 {
    values
        .iter()
        .rev()
        .fold(0, |row, &value| row << 1 | u32::from(value))
}

/// How a judge writes a grid.
pub(crate) struct Marks {
    /// The mark for off, then the one for on.
    pub(super) off_on: &'static str,
    pub(super) spaced: bool,
}

impl Marks {
    pub(crate) const DIGITS: Self = Self {
        off_on: "01",
        spaced: true,
    };

    /// With no spaces between the marks.
    pub(crate) const fn packed(off_on: &'static str) -> Self {
        Self {
            off_on,
            spaced: false,
        }
    }

    pub(super) fn read(&self, input: &mut Reader<'_>, size: Size) -> Result<Bitmap, Diagnostic> {
        let marks = input.grid(size.rows(), size.columns(), self.off_on)?;
        let lit = size.positions().zip(marks).filter(|&(_, mark)| mark == 1);
        Ok(Bitmap::with_cells(size, lit.map(|(cell, _)| cell)))
    }

    pub(super) fn write(&self, bitmap: &Bitmap) -> String {
        let mut text = String::with_capacity(bitmap.rows.len() * (2 * bitmap.columns + 1));
        for row in &bitmap.rows {
            for column in 0..bitmap.columns {
                if self.spaced && column > 0 {
                    text.push(' ');
                }
                text.push(self.off_on.as_bytes()[(row >> column & 1) as usize].into());
            }
            text.push('\n');
        }
        text
    }
}
