//! What a puzzle tells the reader, and how it takes its cells.

use gridmend_messages::Diagnostic;

use super::words::{HOLE, Mark, Shape, plain_marks, rows_in, truth, words};
use crate::format::place::Result;
use crate::grid::Size;

/// A grid that is being filled in reading order. The reader sees to it that the rows are even.
pub(crate) trait Sheet {
    /// Whether a cell could hold this, on some grid of this puzzle.
    fn knows(&self, mark: Mark) -> bool;

    /// Whether a row could hold all of these.
    fn knows_all(&self, marks: &mut dyn Iterator<Item = Mark>) -> bool {
        Iterator::all(&mut &mut *marks, |mark| self.knows(mark))
    }

    /// A word as one cell.
    fn mark(&self, word: &str) -> Option<Mark> {
        Mark::of_word(word)
    }

    /// Whether a word is one cell that some grid of this puzzle could have.
    fn is_cell(&self, word: &str) -> bool {
        self.mark(word).is_some_and(|mark| self.knows(mark))
    }

    /// Whether a word that is a whole row could be one cell with this number.
    fn is_one_number(&self, number: i64) -> bool {
        self.knows(Mark::Number(number))
    }

    /// Whether a grid with the text `rows`, which lack this character, would be written with it.
    fn goes_with(&self, character: char, _rows: &str) -> bool {
        self.knows(Mark::Symbol(character)) && !character.is_lowercase()
    }

    /// Whether a line starts a puzzle in a format of its own, however much it looks like words.
    fn is_other_format(&self, _line: &str) -> bool {
        false
    }

    /// The refusal of text that stands where one cell should.
    fn not_a_cell(&self, text: &str) -> Diagnostic;

    fn push(&mut self, mark: Mark) -> Result<()>;

    fn end_row(&mut self) {}

    /// Whether every cell so far has the same mark, so that blanks might be the other.
    fn has_one_mark(&self) -> bool {
        false
    }

    /// The bytes of each mark in a row that [`Self::push_clean`] can take now.
    fn mark_bytes(&self) -> usize {
        1
    }

    /// The fast path: takes a whole row of marks in UTF-8, or declines it and changes nothing.
    fn push_clean(&mut self, row: &[u8]) -> bool;
}

/// What is known about a grid before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    /// Whether other grids may follow.
    pub(crate) is_pack: bool,
    /// Whether it is a plan. Digits and bars are among its marks, and its cities would give a
    /// second plan away, so a blank line means nothing.
    pub(crate) is_plan: bool,
    /// The size that it must have. Its cells may then come as one flat list, row or column.
    pub(crate) size: Option<Size>,
    /// The size that it should have. This only settles input that has two readings.
    pub(crate) expected: Option<Size>,
    /// The rows that it should have, where its columns are not known.
    pub(crate) expected_rows: Option<usize>,
    /// Whether line breaks mean nothing, as for the vertices of a graph. Then it has a `size`.
    pub(crate) is_free: bool,
    /// Whether a first line that could be either is a header.
    pub(crate) header: Option<bool>,
}

/// All that the input says about a grid, apart from its cells.
#[derive(Debug)]
pub(crate) struct Outline {
    pub(crate) size: Size,
    /// Whether a header, a size or nested lists show that the shape is meant.
    pub(crate) is_stated: bool,
    /// How its first row looks, if it is made of lines.
    pub(crate) first_row: Option<Shape>,
    /// The text of its first rows, which shows what below them is only words.
    pub(crate) sample: String,
    pub(crate) notes: Vec<Diagnostic>,
}

/// Whether a line is a row, or joined rows, in marks that the puzzle knows.
pub(crate) fn is_row(line: &str, sheet: &dyn Sheet) -> bool {
    rows_in(line).all(|row| {
        let mut rest = words(row);
        match (rest.next(), rest.next()) {
            (Some(word), None) if truth(word.text).is_none() && !sheet.is_cell(word.text) => {
                sheet.knows_all(&mut plain_marks(word.text).map(Mark::Symbol))
            }
            _ => {
                let marks = words(row).map(|word| sheet.mark(word.text));
                marks.clone().all(|mark| mark.is_some()) && sheet.knows_all(&mut marks.flatten())
            }
        }
    })
}

/// Whether a line has only digits and holes.
pub(crate) fn is_numeric(line: &str) -> bool {
    let mut marks = words(line).flat_map(|word| plain_marks(word.text));
    marks.all(|mark| mark.is_ascii_digit() || mark == HOLE)
}
