//! A level as a document states it.

use crate::format::literal::Data;
use crate::format::place::Result;
use crate::format::rules::{Rule, Stated};
use crate::format::text::header::checked_size;
use crate::grid::Size;

/// What is being looked for.
#[derive(Clone, Copy)]
pub(crate) struct Sought {
    /// The key that a grid has in gridmend's own files.
    pub(crate) key: &'static str,
    /// Whether a grid in an object must have that key.
    pub(crate) needs_key: bool,
    /// The rules that may come with it. Without any, the other keys are passed over in silence.
    pub(crate) rules: &'static [Rule],
}

/// A level whose cells are yet to be read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) grid: Data,
    pub(crate) title: Option<String>,
    pub(crate) par: Option<u64>,
    pub(crate) size: Option<StatedSize>,
    /// The nearest come first.
    pub(crate) rules: Vec<Stated>,
    /// Whether its key says that it is one board, and not a list of flat ones.
    pub(super) is_one_board: bool,
    /// Whether the objects further out hold other levels too, so that their title is not its own.
    pub(super) is_in_pack: bool,
}

impl Entry {
    pub(crate) fn titled(grid: Data, title: Option<&str>) -> Self {
        Self {
            grid,
            title: title.map(String::from),
            ..Self::default()
        }
    }
}

/// What an object says of the size of its boards.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StatedSize {
    pub(super) rows: Option<usize>,
    pub(super) columns: Option<usize>,
    /// Whether the board must have it. A variable, or a key further out, may be the size of
    /// something else, and is used only where it fits.
    pub(crate) is_binding: bool,
    /// Whether it is a variable in code, which nothing but its name ties to a board.
    pub(crate) is_variable: bool,
}

impl StatedSize {
    pub(crate) fn of(size: Size, is_binding: bool) -> Self {
        Self {
            rows: Some(size.rows()),
            columns: Some(size.columns()),
            is_binding,
            is_variable: false,
        }
    }

    /// The size, if both sides are stated.
    pub(crate) fn whole(self) -> Option<Result<Size>> {
        Some(checked_size(self.rows?, self.columns?))
    }

    /// The size for a flat list of so many cells, if there is one that fits.
    pub(crate) fn of_flat(self, cells: usize) -> Option<Size> {
        let other = |side: Option<usize>| cells.checked_div(side?);
        let rows = self.rows.or_else(|| other(self.columns))?;
        let size = Size::new(rows, self.columns.or_else(|| other(self.rows))?).ok()?;
        (size.cells() == cells as u64).then_some(size)
    }

    /// Whether it only counts the cells of a flat list, as `"size": 25` beside 25 cells does.
    pub(crate) fn counts(self, cells: usize) -> bool {
        (self.rows, self.columns) == (Some(cells), Some(cells))
    }

    /// Whether it is a pair of unequal sides, which programs write in either order.
    pub(crate) fn is_unordered(self) -> bool {
        self.rows.or(self.columns).is_none()
    }
}
