//! Keeping the rows even, and within their size and the limits, on their way into a sheet.

use gridmend_messages::{Diagnostic, is_invisible, message};

use super::blanks::empty_cell;
use super::dashes::Dashes;
use super::header::checked_size;
use super::lines::Lines;
use super::sheet::{Outline, Sheet, Style};
use super::words::{Mark, Shape, is_comma, plain, truth, words};
use crate::format::place::{Passage, Result, refusal};
use crate::grid::Size;
use crate::limits;

/// The rows that have been read.
pub(crate) struct Table<'s> {
    pub(crate) sheet: &'s mut dyn Sheet,
    pub(crate) style: Style,
    /// The cells in each row.
    pub(super) width: Option<usize>,
    pub(super) rows: usize,
    /// The cells of the row that is not finished.
    filled: usize,
    /// Whether the input's own rows mean nothing, so that a row ends where the size says.
    flows: bool,
    dashes: Dashes,
    /// The separators before the first cell of the rows that have separated cells.
    indent: Option<usize>,
}

impl<'s> Table<'s> {
    pub(crate) fn new(sheet: &'s mut dyn Sheet, style: Style) -> Self {
        Self {
            sheet,
            style,
            width: style.size.map(Size::columns),
            rows: 0,
            filled: 0,
            flows: style.is_free,
            dashes: Dashes::new(),
            indent: None,
        }
    }

    /// Lets the cells that come next fill every row, if they come first and are the whole grid.
    pub(crate) fn flow_if_whole(&mut self, cells: usize) {
        let fits = |size: &Size| size.cells() == cells as u64 && size.rows() > 1;
        if let Some(size) = self.style.size.or(self.style.expected).filter(fits)
            && self.is_empty()
        {
            (self.style.size, self.width) = (Some(size), Some(size.columns()));
            self.flows = true;
        }
    }

    /// Lets the cells that come next fill every row, if the size is known.
    pub(crate) fn flow(&mut self) {
        self.flows |= self.style.size.is_some();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows == 0 && self.filled == 0
    }

    /// Whether every row that the size promises has been read.
    pub(super) fn is_full(&self) -> bool {
        self.style.size.is_some_and(|size| size.rows() == self.rows)
    }

    /// Whether a line has the width of the rows, or may have once its dashes or digits are read.
    pub(super) fn could_take(&self, line: &str) -> bool {
        let fits = |width| width == 1 || width == Shape::of(line).cells;
        self.width.is_none_or(fits) || Dashes::any_in(line)
    }

    /// Takes the clean rows at the front of `lines`, as many as may still come.
    pub(super) fn clean_rows(&mut self, lines: &mut Lines) -> Result<usize> {
        let is_plain = self.indent.unwrap_or(0) == 0 && !self.flows;
        let Some(width) = self.width.filter(|_| is_plain) else {
            return Ok(0);
        };
        let within_limits = (limits::CELLS.most() / width as u64).min(limits::SIDE.most());
        let most = (self.style.size).map_or(within_limits as usize, Size::rows);
        let (room, bytes) = (most - self.rows, width * self.sheet.mark_bytes());
        let taken = lines.take_clean(bytes, room, |row| self.sheet.push_clean(row))?;
        self.rows += taken;
        Ok(taken)
    }

    /// Adds `row`, which is a slice of a line.
    pub(crate) fn text_row(&mut self, line: &Passage, row: &str) -> Result<()> {
        let mut rest = words(row);
        let Some(first) = rest.next() else {
            return Err(line.fault_in(row, message!("read-empty-row")));
        };
        let at_first = |fault| line.fault_in(first.text, fault);
        if self.is_empty() {
            self.flow_if_whole(Shape::of(row).cells);
        }
        self.begin_row().map_err(at_first)?;
        let (before, cells) = row.split_at(line.offset_of(first.text) - line.offset_of(row));
        let mut last = first.text;
        if let Some(second) = rest.clone().next() {
            // Tabs only indent a row whose cells have other separators.
            let is_tabbed = line.text[..line.offset_of(second.text)].ends_with('\t');
            let is_indent = !is_tabbed && !before.contains(is_comma);
            self.check_indent(if is_indent { 0 } else { first.breaks })
                .map_err(at_first)?;
            if self.take_evenly_separated(cells.trim_end().as_bytes()) {
                return Ok(());
            }
            self.word(first.text).map_err(at_first)?;
            for word in rest {
                let taken = match word.breaks {
                    ..2 => self.word(word.text),
                    _ => Err(empty_cell()),
                };
                taken.map_err(|fault| line.fault_in(word.text, fault))?;
                last = word.text;
            }
        } else {
            if self.width.is_none_or(|width| width == 1) && self.sheet.mark(last).is_some() {
                self.check_indent(first.breaks).map_err(at_first)?;
            }
            if self.take_whole(last.as_bytes()) {
                return Ok(());
            }
            match self.is_one_cell(last).map_err(at_first)? {
                true => self.word(last).map_err(at_first)?,
                false => self.marks(line, last)?,
            }
        }
        (self.end_row()).map_err(|fault| line.fault_in(&last[last.len()..], fault))
    }

    /// The fast path for a row of marks with nothing between them.
    pub(crate) fn take_whole(&mut self, row: &[u8]) -> bool {
        let fits = |width| width * self.sheet.mark_bytes() == row.len();
        let taken = self.filled == 0 && self.width.is_some_and(fits) && self.sheet.push_clean(row);
        self.rows += usize::from(taken);
        taken
    }

    /// The fast path for one-byte marks with the same separator between them.
    fn take_evenly_separated(&mut self, row: &[u8]) -> bool {
        let marks = match *row {
            [_, comma @ (b',' | b';'), b' ', ..] => between_separators::<3>(row, &[comma, b' ']),
            [_, one @ (b' ' | b'\t' | b',' | b';'), ..] => between_separators::<2>(row, &[one]),
            _ => None,
        };
        marks.is_some_and(|marks| self.take_whole(&marks))
    }

    /// Leading separators that differ from row to row stand for empty cells, not for indentation.
    fn check_indent(&mut self, breaks: usize) -> Result<()> {
        match self.style.is_free || *self.indent.get_or_insert(breaks) == breaks {
            true => Ok(()),
            false => Err(empty_cell()),
        }
    }

    pub(crate) fn word(&mut self, word: &str) -> Result<()> {
        let mark = self.sheet.mark(word);
        self.cell(mark.ok_or_else(|| self.sheet.not_a_cell(word))?)
    }

    /// Whether a word that is a whole row is one cell. With more than ten colours, `12` is one cell
    /// or two, and the width decides.
    fn is_one_cell(&self, word: &str) -> Result<bool> {
        let width = self.width.or(self.style.expected.map(Size::columns));
        Ok(match self.sheet.mark(word) {
            Some(Mark::State(_) | Mark::Number(..0)) => true,
            Some(Mark::Number(number)) => match (width, self.sheet.is_one_number(number)) {
                (Some(width), is_color) => width == 1 || self.flows && is_color,
                (None, false) => false,
                (None, true) => {
                    let cause = message!("read-number-or-digits", number = number);
                    return Err(refusal(cause, message!("hint-number-or-digits")));
                }
            },
            Some(_) => truth(word).is_some() || word.contains('.') && word.len() > 2,
            None => false,
        })
    }

    /// Adds a cell for each character of a word.
    fn marks(&mut self, line: &Passage, word: &str) -> Result<()> {
        if Dashes::any_in(word) {
            let width = self.width.filter(|_| !self.flows);
            let missing = width.map_or(0, |width| width.saturating_sub(Shape::of(word).cells));
            let is_told = self.dashes.fit(word, missing) || missing == 0;
            if let Some(at) = Dashes::first_doubtful(word).filter(|_| width.is_none() || !is_told) {
                let fault = refusal(message!("read-doubtful-dash"), message!("hint-dash"));
                return Err(line.fault_in(&word[at..], fault));
            }
        }
        for (at, character) in word.char_indices().filter(|it| !is_invisible(it.1)) {
            for _ in 0..self.dashes.cells(character) {
                let taken = self.cell(Mark::Symbol(plain(character)));
                taken.map_err(|fault| line.fault_in(&word[at..], fault))?;
            }
        }
        Ok(())
    }

    /// Checks that another row may come.
    pub(crate) fn begin_row(&self) -> Result<()> {
        match self.is_full() {
            true => Err(self.misfit(self.rows + 1, self.width.unwrap_or(0))),
            false => checked_size(self.rows + 1, self.width.unwrap_or(1)).map(drop),
        }
    }

    #[inline]
    pub(crate) fn cell(&mut self, mark: Mark) -> Result<()> {
        if self.flows && self.width == Some(self.filled) {
            self.end_row()?;
            self.begin_row()?;
        }
        // A stray character explains a long row better than its length does.
        self.sheet.push(mark)?;
        self.filled += 1;
        match self.width {
            Some(width) if self.filled > width => Err(self.misfit(self.rows, self.filled)),
            Some(_) => Ok(()),
            None => limits::SIDE.check(self.filled as u64),
        }
    }

    pub(crate) fn end_row(&mut self) -> Result<()> {
        if self.filled == 0 {
            return Err(message!("read-empty-row").into());
        } else if self.filled == *self.width.get_or_insert(self.filled) {
            self.sheet.end_row();
            (self.rows, self.filled) = (self.rows + 1, 0);
        } else if !self.flows {
            return Err(self.misfit(self.rows, self.filled));
        }
        Ok(())
    }

    /// Why there cannot be so many `rows`, or a row of so many `cells`.
    #[cold]
    fn misfit(&self, rows: usize, cells: usize) -> Diagnostic {
        let width = self.width.unwrap_or(0);
        let found = match cells > width {
            true => message!("read-more-cells"),
            false => message!("read-cells", count = cells),
        };
        let Some(size) = self.style.size else {
            let cause = message!("read-uneven-row", found = found, width = width);
            return refusal(cause, message!("hint-uneven-row"));
        };
        let (due, has) = (size.cells(), self.rows * width + self.filled);
        Diagnostic::from(match (self.style.is_free, self.flows, rows > size.rows()) {
            (true, _, true) => message!("read-graph-too-many", vertices = due),
            (true, _, false) => message!("read-graph-too-few", vertices = due, found = has),
            (_, true, true) => message!("read-too-many-cells", size = size, cells = due),
            (_, true, false) => {
                message!("read-too-few-cells", size = size, cells = due, found = has)
            }
            (_, _, true) => message!("read-extra-row", size = size),
            _ if cells == width => message!("read-missing-rows", size = size, found = rows),
            _ => message!("read-wrong-width", size = size, found = found),
        })
    }

    /// Gives the size, once the last row is in.
    pub(crate) fn finish(self) -> Result<Outline> {
        let width = self.width.unwrap_or(0);
        if self.style.size.is_some() && !self.is_full() {
            return Err(self.misfit(self.rows, width));
        } else if self.is_empty() {
            return Err(message!("read-empty").into());
        }
        let dashes = self.dashes.were_expanded();
        Ok(Outline {
            size: checked_size(self.rows, width)?,
            is_stated: self.style.size.is_some(),
            first_row: None,
            sample: String::new(),
            notes: Vec::from_iter(dashes.then(|| message!("note-long-dashes").into())),
        })
    }
}

/// Every `STEP`th byte of a row, if `separator` fills the rest.
#[inline]
fn between_separators<const STEP: usize>(row: &[u8], separator: &[u8]) -> Option<Vec<u8>> {
    let (cells, &[last]) = row.as_chunks::<STEP>() else {
        return None;
    };
    let even = (cells.iter()).fold(true, |even, cell| even & (cell[1..] == *separator));
    even.then(|| cells.iter().map(|cell| cell[0]).chain([last]).collect())
}
