//! A local pattern, fitted to a board's size and wrap.

use crate::grid::{Position, Size};
use crate::lights::Wrap;
use crate::lights::rules::Offset;

/// Offsets that lead from one switch to different lights. Holes are not its concern.
#[derive(Clone, Debug)]
pub(crate) struct Stencil {
    /// Sorted. Each is shorter than the board, and goes the short way round a ring.
    offsets: Vec<Offset>,
    size: Size,
    wrap: Wrap,
}

impl Stencil {
    pub(super) fn new(offsets: &[Offset], size: Size, wrap: Wrap, includes_self: bool) -> Self {
        let fit = |offset: isize, side: usize, ring: bool| {
            let (side, back) = (side as isize, (side as isize - 1) / 2);
            match ring {
                true => Some((offset + back).rem_euclid(side) - back),
                false => (offset.abs() < side).then_some(offset),
            }
        };
        let mut offsets: Vec<Offset> = offsets
            .iter()
            .filter_map(|&(down, right)| {
                let down = fit(down, size.rows(), wrap.joins_columns());
                down.zip(fit(right, size.columns(), wrap.joins_rows()))
            })
            .filter(|&offset| includes_self || offset != (0, 0))
            .collect();
        offsets.sort_unstable();
        offsets.dedup();
        Self {
            offsets,
            size,
            wrap,
        }
    }

    pub(crate) fn offsets(&self) -> &[Offset] {
        &self.offsets
    }

    /// Whether one cell changes another just when the other changes it.
    pub(crate) fn is_symmetric(&self) -> bool {
        self.mirrored().offsets == self.offsets
    }

    /// The offsets from a light to the switches that change it.
    pub(super) fn mirrored(&self) -> Self {
        let mirrored: Vec<Offset> = self
            .offsets
            .iter()
            .map(|&(down, right)| (-down, -right))
            .collect();
        Self::new(&mirrored, self.size, self.wrap, true)
    }

    /// The row that lies `down` rows below `row`.
    #[inline]
    pub(crate) fn row_after(&self, row: usize, down: isize) -> Option<usize> {
        moved(row, down, self.size.rows(), self.wrap.joins_columns())
    }

    /// The cells that a press at `switch` changes.
    #[inline]
    pub(crate) fn lights_of(&self, switch: Position) -> impl Iterator<Item = Position> + '_ {
        self.offsets.iter().filter_map(move |&(down, right)| {
            let columns = self.size.columns();
            let column = moved(switch.column, right, columns, self.wrap.joins_rows())?;
            Some(Position::new(self.row_after(switch.row, down)?, column))
        })
    }

    /// The moves along a row that make up the offset `right`: a second one comes round a ring.
    pub(super) fn shifts(&self, right: isize) -> impl Iterator<Item = isize> {
        let around = right - right.signum() * self.size.columns() as isize;
        let around = (self.wrap.joins_rows() && right != 0).then_some(around);
        [right].into_iter().chain(around)
    }
}

#[inline]
fn moved(from: usize, offset: isize, side: usize, ring: bool) -> Option<usize> {
    let to = from.wrapping_add_signed(offset);
    if to < side {
        Some(to)
    } else {
        ring.then(|| to.wrapping_add_signed(-offset.signum() * side as isize))
    }
}
