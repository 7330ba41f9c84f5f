//! A rectangle of cells, and what it must become.

use std::{fmt, io};

use gridmend_messages::{Diagnostic, message};
use serde::{Serialize, Serializer};

use super::{Block, Cell, City, Placement, Side};
use crate::simd::Cpu;
use crate::{Position, Size, limits};

/// A pipeline, whole or not, with one `M` and one `Z` unless it is [to fill](Self::to_fill). It
/// takes one byte a cell.
///
/// It is displayed as its rows in the judge's marks, each ending in a newline, and serialises as a list of them.
///
/// ```
/// use gridmend_core::pipes::{Block, Cell, Plan};
/// use gridmend_core::{Position, Size};
/// let mut plan = Plan::new(Size::new(1, 3)?, vec![Cell::Source, Cell::Empty, Cell::Sink])?;
/// plan.set(Position::new(0, 1), Some(Block::Horizontal))?;
/// assert_eq!(plan.to_string(), "M-Z\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    size: Size,
    cells: Vec<Cell>,
    cities: Option<[Position; 2]>,
    is_to_fill: bool,
}

impl Plan {
    /// Takes the cells in reading order, and checks their number and the cities.
    pub fn new(size: Size, cells: Vec<Cell>) -> Result<Self, Diagnostic> {
        limits::CELLS.check(size.cells())?;
        Self::checked(size, cells, false)
    }

    /// A plan in which every empty cell must take a block. It has both cities, or else none and must
    /// become one closed loop, as in Pipelink.
    ///
    /// ```
    /// use gridmend_core::pipes::{Cell, Plan};
    /// let plan = Plan::to_fill("2x3".parse()?, vec![Cell::Empty; 6])?;
    /// let answer = plan.solve(&Default::default())?;
    /// let repair = answer.outcome.repair().expect("one loop fills this plan");
    /// assert_eq!(plan.with_blocks(&repair.blocks)?.to_string(), "1-4\n2-3\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_fill(size: Size, cells: Vec<Cell>) -> Result<Self, Diagnostic> {
        limits::FILLED_CELLS.check(size.cells())?;
        Self::checked(size, cells, true)
    }

    /// The plan with these rows in the judge's marks, as an answer gives them. It needs no reader.
    pub fn from_rows(rows: &[String], is_to_fill: bool) -> Result<Self, Diagnostic> {
        let (size, cells) = cells_of_rows(rows)?;
        match is_to_fill {
            true => Self::to_fill(size, cells),
            false => Self::new(size, cells),
        }
    }

    fn checked(size: Size, cells: Vec<Cell>, is_to_fill: bool) -> Result<Self, Diagnostic> {
        if cells.len() as u64 != size.cells() {
            return Err(wrong_cell_count(size, cells.len()));
        }
        let missing = |city: City| message!("missing-city", city = city.to_string()).into();
        let cities = match find_cities(size, &cells)? {
            [Some(source), Some(sink)] => Some([source, sink]),
            [None, None] if is_to_fill => None,
            [None, _] => return Err(missing(City::Source)),
            [_, None] => return Err(missing(City::Sink)),
        };
        Ok(Self {
            size,
            cells,
            cities,
            is_to_fill,
        })
    }

    /// Whether every empty cell must take a block.
    pub fn is_to_fill(&self) -> bool {
        self.is_to_fill
    }

    /// Where `M` and `Z` are, unless the plan is to become a loop.
    pub fn cities(&self) -> Option<[Position; 2]> {
        self.cities
    }

    /// The blocks, in reading order.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Placement> {
        let cells = self.size.positions().zip(&self.cells);
        cells.filter_map(|(position, cell)| match *cell {
            Cell::Block(block) => Some(Placement { position, block }),
            _ => None,
        })
    }

    /// The length of a flow that passes through every block.
    pub(crate) fn strands(&self) -> u64 {
        Cpu::detect().vectorised(
            #[inline(always)]
            || {
                let mut total = 0;
                for stretch in self.cells.chunks(1 << 14) {
                    let mut strands = 0_u16;
                    for cell in stretch {
                        strands +=
                            u16::from(cell.openings() != 0) + u16::from(cell.openings() == 15);
                    }
                    total += u64::from(strands);
                }
                total
            },
        )
    }

    /// The rows in the judge's marks.
    pub fn text_rows(&self) -> Vec<String> {
        rows_of_cells(self.size, &self.cells)
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.cells.chunks_exact(self.size.columns())
    }

    /// What a cell holds.
    ///
    /// # Panics
    /// If `position` is outside the plan.
    pub fn get(&self, position: Position) -> Cell {
        assert!(self.size.contains(position), "{position} is outside");
        self.cells[self.size.index(position)]
    }

    /// The cell on one side of `position` and what it holds, unless that is off the edge.
    pub fn beside(&self, position: Position, side: Side) -> Option<(Position, Cell)> {
        let next = side.neighbour(position, self.size)?;
        Some((next, self.get(next)))
    }

    /// Puts a block in a cell, or with `None` erases it. A city cannot be replaced.
    pub fn set(&mut self, position: Position, block: Option<Block>) -> Result<(), Diagnostic> {
        check_inside(self.size, position)?;
        if self.get(position).city().is_some() {
            return Err(message!("plan-occupied", at = position).into());
        }
        self.cells[self.size.index(position)] = block.map_or(Cell::Empty, Cell::Block);
        Ok(())
    }

    /// Empties a cell that is known to hold a block.
    pub(super) fn erase(&mut self, position: Position) {
        self.cells[self.size.index(position)] = Cell::Empty;
    }

    /// Puts back a block that was erased.
    pub(super) fn restore(&mut self, Placement { position, block }: Placement) {
        self.cells[self.size.index(position)] = Cell::Block(block);
    }

    /// Where a city is.
    ///
    /// # Panics
    /// If the plan is to fill, and has no [cities](Self::cities).
    pub fn city(&self, city: City) -> Position {
        self.cities.expect("a loop has no cities")[city as usize]
    }

    /// Where `M` is; see [`Self::city`].
    pub fn source(&self) -> Position {
        self.city(City::Source)
    }

    /// Where `Z` is; see [`Self::city`].
    pub(crate) fn sink(&self) -> Position {
        self.city(City::Sink)
    }

    /// A copy with `blocks` added, each of which must go in an empty cell.
    pub fn with_blocks(&self, blocks: &[Placement]) -> Result<Self, Diagnostic> {
        let mut plan = self.clone();
        for &Placement { position, block } in blocks {
            if plan.size.contains(position) && plan.get(position) != Cell::Empty {
                return Err(message!("plan-occupied", at = position).into());
            }
            plan.set(position, Some(block))?;
        }
        Ok(plan)
    }

    /// The sides on which a block opens towards `position`.
    pub(crate) fn sides_opening_towards(&self, position: Position) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| {
            self.beside(position, side)
                .is_some_and(|(_, cell)| cell.opens(side.opposite()))
        })
    }
}

pub(super) fn wrong_cell_count(size: Size, found: usize) -> Diagnostic {
    message!(
        "plan-cell-count",
        size = size,
        cells = size.cells(),
        found = found
    )
    .into()
}

/// Refuses a cell that is outside, by the numbers that the caller gave.
pub(super) fn check_inside(size: Size, position: Position) -> Result<(), Diagnostic> {
    let Position { row, column } = position;
    let outside = || message!("cell-outside", row = row, column = column, size = size).into();
    size.contains(position).then_some(()).ok_or_else(outside)
}

pub(super) fn rows_of_cells(size: Size, cells: &[Cell]) -> Vec<String> {
    let marks = |row: &[Cell]| row.iter().map(|cell| cell.symbol()).collect();
    cells.chunks(size.columns()).map(marks).collect()
}

pub(super) fn cells_of_rows(rows: &[String]) -> Result<(Size, Vec<Cell>), Diagnostic> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let (size, mut cells) = (Size::new(rows.len(), width)?, Vec::new());
    for (row, marks) in rows.iter().enumerate() {
        for (column, mark) in marks.chars().enumerate() {
            let unknown = || {
                let what = message!("not-a-block", mark = mark.escape_debug().to_string());
                message!(
                    "plan-unknown-mark",
                    at = Position::new(row, column),
                    what = what
                )
            };
            cells.push(Cell::from_symbol(mark).ok_or_else(unknown)?);
        }
        let found = cells.len() - row * width;
        if found != width {
            let uneven = message!(
                "plan-uneven-row",
                row = row + 1,
                found = found,
                width = width
            );
            return Err(uneven.into());
        }
    }
    Ok((size, cells))
}

fn find_cities(size: Size, cells: &[Cell]) -> Result<[Option<Position>; 2], Diagnostic> {
    const STRETCH: usize = 4096;
    let cpu = Cpu::detect();
    let mut found = [None; 2];
    for (number, stretch) in cells.chunks(STRETCH).enumerate() {
        if !cpu.vectorised(
            #[inline(always)]
            || holds_city(stretch),
        ) {
            continue;
        }
        for (offset, cell) in stretch.iter().enumerate() {
            let Some(city) = cell.city() else { continue };
            let second = size.position(number * STRETCH + offset);
            if let Some(first) = found[city as usize].replace(second) {
                let repeated = message!(
                    "plan-repeated-city",
                    city = city.to_string(),
                    first = first,
                    second = second
                );
                return Err(repeated.into());
            }
        }
    }
    Ok(found)
}

/// Has no early exit, so that it vectorises.
#[inline(always)]
fn holds_city(cells: &[Cell]) -> bool {
    let is_city = |cell: &Cell| matches!(cell, Cell::Source | Cell::Sink);
    cells.iter().fold(false, |seen, cell| seen | is_city(cell))
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text_rows().serialize(serializer)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.rows().try_for_each(|row| {
            line.clear();
            line.extend(row.iter().map(|cell| cell.symbol() as u8));
            line.push(b'\n');
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
        })
    }
}

/// Writes a plan as the judge does: a line `ROWS COLUMNS`, then the rows.
pub fn write_plan(plan: &Plan, mut out: impl io::Write) -> io::Result<()> {
    write!(out, "{} {}\n{plan}", plan.size.rows(), plan.size.columns())
}
