//! Reading the cells of a grid that is already [`Data`].

use gridmend_messages::{Diagnostic, message};

use crate::format::literal::{Data, Node, item_starts};
use crate::format::place::{Passage, Result, refusal, size_hint, unshown};
use crate::format::text::blanks::empty_cell;
use crate::format::text::rows::joined_rows;
use crate::format::text::sheet::{Outline, Sheet, Style};
use crate::format::text::table::Table;
use crate::format::text::words::{Mark, Shape, is_content, trim_padding};
use crate::grid::Size;

/// Reads rows of cells, rows of text, or a flat list. Without the `text` that it was parsed from, a
/// fault's line and column count its rows and cells.
pub(crate) fn read(
    grid: &Data,
    text: Option<&Passage>,
    sheet: &mut dyn Sheet,
    style: Style,
) -> Result<Outline> {
    let is_flat = is_flat(grid, sheet);
    let mut cells = Cells {
        table: Table::new(sheet, style),
        text,
        row: 0,
    };
    if is_flat {
        cells.flat_list(grid)?;
    } else if grid.is_list() {
        grid.list().iter().try_for_each(|row| cells.row(row))?;
    } else {
        cells.row(grid)?;
    }
    let mut outline = cells
        .table
        .finish()
        .map_err(|fault| placed(fault, text, grid.at, 1, 1))?;
    outline.is_stated |= grid.list().first().is_some_and(Data::is_list);
    Ok(outline)
}

/// The cells of a flat list, or of a string that is one row.
pub(super) fn width(row: &Data) -> Option<usize> {
    match &row.node {
        Node::Text(text) => Some(Shape::of(text).cells),
        _ => row.is_flat().then(|| row.len()),
    }
}

/// The size of a square board with so many cells, from 3 x 3 up.
pub(crate) fn square(cells: usize) -> Option<Size> {
    let side = cells.isqrt();
    Size::new(side, side)
        .ok()
        .filter(|_| side > 2 && side * side == cells)
}

/// Whether a value is a list of single cells.
pub(crate) fn is_flat(grid: &Data, sheet: &dyn Sheet) -> bool {
    let is_cell = |item: &Data| match item.text() {
        Some(text) => width(item) == Some(1) || matches!(sheet.mark(text), Some(Mark::State(_))),
        None => !item.is_container(),
    };
    grid.is_list() && grid.list().iter().all(is_cell)
}

fn placed(
    fault: Diagnostic,
    text: Option<&Passage>,
    at: usize,
    row: u64,
    column: u64,
) -> Diagnostic {
    match text {
        Some(text) => text.fault_at(at, fault),
        None => fault.at(unshown(row, column)),
    }
}

struct Cells<'a> {
    table: Table<'a>,
    text: Option<&'a Passage>,
    /// The rows that have been begun.
    row: u64,
}

impl Cells<'_> {
    /// The bytes at which the items of a list start in the text.
    fn starts<'d>(&'d self, list: &'d Data) -> impl Iterator<Item = usize> + 'd {
        let numbers = self
            .text
            .into_iter()
            .flat_map(|it| item_starts(&it.text, list.at));
        (numbers.take(list.bytes().len())).chain(list.list().iter().map(|item| item.at))
    }

    /// Places a fault at an item of a list, or at the list itself if it has no such item.
    fn fault(&self, list: &Data, index: usize, fault: Diagnostic) -> Diagnostic {
        let at = self.starts(list).nth(index).unwrap_or(list.at);
        let column = index.min(list.len()) as u64 + 1;
        placed(fault, self.text, at, self.row, column)
    }

    /// With no size, the lines of a flat list are its rows.
    fn flat_list(&mut self, list: &Data) -> Result<()> {
        self.table.flow_if_whole(list.len());
        self.table.flow();
        if let Some(Passage { text, .. }) = self.text.filter(|_| self.table.style.size.is_none()) {
            let starts = Vec::from_iter(self.starts(list));
            let lines =
                starts.chunk_by(|&one, &next| !text[one..next.max(one)].contains(['\n', '\r']));
            let lengths = Vec::from_iter(lines.map(<[_]>::len));
            if let [columns @ (2..), _, ..] = lengths[..] {
                let size = Size::new(lengths.len(), columns)?;
                // A formatter may have wrapped the list, with no regard for its rows.
                let meant = square(list.len()).unwrap_or(size);
                if meant != size || lengths.iter().any(|&length| length != columns) {
                    let hint = size_hint(square(list.len()));
                    let fault = refusal(message!("read-wrapped-list"), hint);
                    return Err(self.fault(list, usize::MAX, fault));
                }
                self.table.style.expected = Some(size);
                self.table.flow_if_whole(list.len());
            }
        }
        self.row += 1;
        self.cells(list)
    }

    fn row(&mut self, row: &Data) -> Result<()> {
        self.row += 1;
        let is_row = |text| !self.table.sheet.is_cell(text);
        match (row.text(), row.list()) {
            (Some(text), _) => self.text_rows(text, row.at),
            (_, [only]) if only.text().is_some_and(is_row) => {
                self.text_rows(&only.to_string(), only.at)
            }
            _ if row.is_list() => self.cells(row),
            _ => {
                let fault = refusal(
                    message!("document-not-a-row"),
                    message!("hint-plain-values"),
                );
                Err(self.fault(row, usize::MAX, fault))
            }
        }
    }

    fn text_rows(&mut self, text: &str, at: usize) -> Result<()> {
        let text = match self.table.style.is_plan {
            true => text.into(),
            false => text.replace('|', "/"),
        };
        let passage = Passage::new(text, self.row);
        let lines = passage.text.lines().filter(|it| it.contains(is_content));
        let blank = Some(&*passage.text).filter(|it| !it.contains(is_content));
        let read = |table: &mut Table| {
            for line in lines.chain(blank) {
                for row in joined_rows(line, table.sheet).unwrap_or_else(|| vec![line]) {
                    table.text_row(&passage, row)?;
                }
            }
            Ok(())
        };
        read(&mut self.table).map_err(|fault: Diagnostic| match (self.text, &fault.place) {
            (Some(text), Some(place)) => {
                // The string is taken to be as it was written, after one quote.
                let rest = text.text[at..].split_inclusive('\n');
                let above: usize = rest
                    .take((place.line - self.row) as usize)
                    .map(str::len)
                    .sum();
                let mut line = text.text[at + above..].char_indices();
                let column = line.nth(place.column as usize - usize::from(above > 0));
                text.fault_at(at + above + column.map_or(0, |it| it.0), fault)
            }
            _ => fault,
        })
    }

    fn cells(&mut self, list: &Data) -> Result<()> {
        (self.table.begin_row()).map_err(|fault| self.fault(list, usize::MAX, fault))?;
        let digits = Vec::from_iter(list.bytes().iter().map(|byte| byte.min(&10) + b'0'));
        if !digits.is_empty() && !digits.contains(&(b'0' + 10)) && self.table.take_whole(&digits) {
            return Ok(());
        }
        for (index, cell) in list.items().enumerate() {
            let taken = match &cell.node {
                Node::Null => self.table.cell(Mark::Null),
                Node::Integer(digit @ 0..10) => self.table.cell(Mark::of_number(*digit)),
                Node::Code(comma) if &**comma == "," => Err(empty_cell()),
                Node::Text(text) if text.contains(is_content) => {
                    self.table.word(trim_padding(text))
                }
                Node::Text(_) => Err(empty_cell()),
                _ => self.table.word(&cell.to_string()),
            };
            taken.map_err(|fault| self.fault(list, index, fault))?;
        }
        (self.table.end_row()).map_err(|fault| self.fault(list, list.len().wrapping_sub(1), fault))
    }
}
