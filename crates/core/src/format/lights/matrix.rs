//! The matrix of a game: a row for each light and a column for each switch, in any layout of a board.

use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};

use crate::format::document::{Sought, cells};
use crate::format::grids::Grids;
use crate::format::literal::Data;
use crate::format::options::ReadOptions;
use crate::format::place::{Result, quoted, refusal};
use crate::format::reader::Reader;
use crate::format::text::sheet::{Sheet, Style};
use crate::format::text::words::Mark;
use crate::lights::Wiring;
use crate::limits;

const MATRIX: Sought = Sought {
    key: "matrix",
    needs_key: false,
    rules: &[],
};

/// The switches of a matrix, its number of rows, and the notes. It must have a row for each of the
/// `lights`, if their number is known.
pub(super) fn read(
    reader: &Reader,
    data: &Data,
    colors: u16,
    lights: Option<u64>,
) -> Result<(Wiring, usize, Vec<Diagnostic>)> {
    let mut sheet = MatrixSheet {
        colors: colors.into(),
        ..MatrixSheet::default()
    };
    let style = Style {
        expected_rows: lights.map(|lights| lights as usize),
        header: reader.options.header,
        ..Style::default()
    };
    let mut text = None;
    let (size, notes) = if let Some((bytes, options)) = reader.bytes_of(data) {
        let options = Arc::new(ReadOptions {
            encoding: options.encoding,
            ..ReadOptions::default()
        });
        let grids = text.insert(Grids::open(bytes, MATRIX, options, &sheet, style)?);
        grids.advance(&sheet)?;
        (
            grids.read(&mut sheet, style)?.size,
            std::mem::take(&mut grids.notes),
        )
    } else {
        (cells::read(data, None, &mut sheet, style)?.size, Vec::new())
    };
    if let Some(lights) = lights.filter(|&lights| lights != size.rows() as u64) {
        let mut fault =
            Diagnostic::from(message!("matrix-rows", rows = size.rows(), lights = lights));
        fault
            .hints
            .extend((lights == size.columns() as u64).then(|| message!("hint-transpose")));
        return Err(text.map_or(fault.clone(), |grids| grids.fault(fault)));
    }
    let wiring = Wiring::with_amounts(sheet.columns)?.for_lights(size.rows());
    Ok((wiring, size.rows(), notes))
}

/// A matrix that is being read. Only the entries that are not 0 are kept.
#[derive(Default)]
struct MatrixSheet {
    colors: i64,
    /// For each switch, its lights and what it adds to them.
    columns: Vec<Vec<(usize, i64)>>,
    row: usize,
    column: usize,
    entries: u64,
}

impl Sheet for MatrixSheet {
    fn knows(&self, mark: Mark) -> bool {
        mark.number().is_some()
    }

    fn mark(&self, word: &str) -> Option<Mark> {
        // An integer of any length is replaced by a large one with the same remainder.
        let reduced = || {
            let digits = word.strip_prefix('-').unwrap_or(word);
            let add =
                |sum, digit: char| Some((sum * 10 + i64::from(digit.to_digit(10)?)) % self.colors);
            let rest = digits
                .chars()
                .try_fold(0, add)
                .filter(|_| digits.len() > 18 && !digits.starts_with('0'))?;
            let sign = if digits.len() < word.len() { -1 } else { 1 };
            Some(Mark::Number(sign * (10 * self.colors + rest)))
        };
        reduced().or_else(|| Mark::of_word(word))
    }

    fn is_one_number(&self, number: i64) -> bool {
        number < self.colors
    }

    fn not_a_cell(&self, text: &str) -> Diagnostic {
        refusal(
            message!("matrix-entry", text = quoted(text)),
            message!("hint-matrix"),
        )
    }

    fn push(&mut self, mark: Mark) -> Result<()> {
        let amount = mark
            .number()
            .ok_or_else(|| self.not_a_cell(&mark.to_string()))?;
        if self.column == self.columns.len() {
            limits::SWITCHES.check(self.column as u64 + 1)?;
            self.columns.push(Vec::new());
        }
        if amount % self.colors != 0 {
            self.entries += 1;
            limits::WIRES.check(self.entries)?;
            self.columns[self.column].push((self.row, amount % self.colors));
        }
        self.column += 1;
        Ok(())
    }

    fn end_row(&mut self) {
        (self.row, self.column) = (self.row + 1, 0);
    }

    fn push_clean(&mut self, _row: &[u8]) -> bool {
        false
    }
}
