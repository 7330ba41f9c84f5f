//! Noticing blanks that may stand for cells: around the rows of a board that marks only its lit
//! cells, or as a wide gap in every row.

use gridmend_messages::{Diagnostic, message};

use super::words::{BAR, is_comma, is_content, words};
use crate::format::place::{Passage, Result, refusal};

/// So many spaces between two marks have room for another.
const WIDE: usize = 3;

pub(crate) fn empty_cell() -> Diagnostic {
    refusal(message!("read-empty-cell"), message!("hint-empty-cell"))
}

/// The note for a first row with an empty cell at either end, which is a spreadsheet's empty column.
pub(super) fn empty_column_note(line: &Passage) -> Option<Diagnostic> {
    let text = line.text.trim_matches(' ');
    let inner = text.trim_matches(|it| !is_content(it));
    // Tabs also indent, and a semicolon also ends a row.
    let separates = |it| it == ',' || it == BAR || matches!(it, '\t' | ';') && inner.contains(it);
    (text.starts_with(separates) || text.ends_with(separates))
        .then(|| message!("note-empty-column", line = line.number).into())
}

/// The blanks in the rows so far.
#[derive(Default)]
pub(super) struct Blanks {
    /// The rows of one mark alone, and the bytes of the latest one's indentation and of its line.
    plain_rows: usize,
    latest: (usize, usize),
    /// The first of them that is shifted, or ends in empty cells.
    shifted: Option<Diagnostic>,
    /// One row with a wide gap is a slip of the hand, and only all of them make a doubt.
    gapped_rows: usize,
    gap: Option<Diagnostic>,
}

impl Blanks {
    /// Looks at the line of a row, which is the last of `rows`.
    pub(super) fn watch(&mut self, line: &Passage, rows: usize, has_one_mark: bool) {
        let text = &line.text;
        if self.gapped_rows + 1 == rows
            && let Some(at) = wide_gap(line)
        {
            self.gapped_rows += 1;
            let fault = || refusal(message!("read-uneven-gaps"), message!("hint-uneven-gaps"));
            self.gap.get_or_insert_with(|| line.fault_at(at, fault()));
        }
        if !has_one_mark || self.shifted.is_some() {
            return;
        }
        let indent = text.find(is_content).unwrap_or(0);
        let end = text.trim_end_matches(|last| !is_content(last)).len();
        // A selection often starts after the indentation of the first row.
        let compares = self.plain_rows > 1 || self.plain_rows == 1 && text.len() == self.latest.1;
        if compares && indent != self.latest.0 {
            self.shifted = Some(line.fault_at(0, empty_cell()));
        } else if text[end..].matches(|it| it == '\t' || is_comma(it)).count() > 1 {
            self.shifted = Some(line.fault_at(end, empty_cell()));
        }
        self.plain_rows += 1;
        self.latest = (indent, text.len());
    }

    /// Refuses a whole grid of so many `rows` whose blanks are in doubt.
    pub(super) fn check(self, rows: usize, has_one_mark: bool) -> Result<()> {
        let gap = self.gap.filter(|_| rows > 1 && self.gapped_rows == rows);
        (self.shifted.filter(|_| has_one_mark).or(gap)).map_or(Ok(()), Err)
    }
}

/// The start of the first gap that parts single marks more strongly than another gap of the line.
fn wide_gap(line: &Passage) -> Option<usize> {
    let all = words(&line.text).map(|word| word.text);
    let mut gaps = all
        .clone()
        .zip(all.clone().skip(1))
        .map(|(left, right)| &line.text[line.offset_of(left) + left.len()..line.offset_of(right)]);
    let is_wide =
        |gap: &str| gap.contains('\t') || gap.matches(char::is_whitespace).count() >= WIDE;
    let wide = (gaps.clone()).find(|gap| is_wide(gap) && !gap.contains(is_comma))?;
    // Numbers of several digits are padded to line up.
    let are_single = all.clone().all(|word| word.chars().nth(1).is_none());
    (are_single && gaps.any(|gap| !is_wide(gap))).then(|| line.offset_of(wide))
}
