//! Finding the rows of one grid among the lines, and where the grid ends.

use gridmend_messages::{Diagnostic, message};

use super::blanks::{Blanks, empty_column_note};
use super::dashes::Dashes;
use super::header::{Sides, Top, top};
use super::lines::{Line, Lines};
use super::sheet::{Outline, Sheet, Style, is_row};
use super::table::Table;
use super::title::{is_level_number, is_no_grid, is_text, sample, skipped, starts_grid};
use super::words::{Mark, Shape, is_comma, joiner, may_have_word, rows_in, words};
use crate::format::place::{Result, refusal};

/// The lines to search for a row without long dashes, which tells the width.
const DASH_LOOKAHEAD: usize = 100;

pub(crate) fn several_grids() -> Diagnostic {
    let hint = message!("hint-each", option = "each");
    refusal(message!("read-several-grids"), hint)
}

/// Reads the grid whose header or first row is `first`, the next line.
pub(crate) fn read_grid(
    first: &Line,
    lines: &mut Lines,
    sheet: &mut dyn Sheet,
    mut style: Style,
) -> Result<Outline> {
    let (top, is_sized) = (top(first, lines, sheet, style)?, style.size.is_some());
    let mut notes = Vec::new();
    match top {
        Top::Size(size) if style.size.is_some_and(|given| given != size) && !style.is_free => {
            let cause = message!("read-other-size", size = style.size.unwrap_or(size));
            return Err(first.fault(cause));
        }
        Top::Size(size) => style.size = style.size.or(Some(size)),
        Top::Labels | Top::LabelsWithIndex => notes.push(skipped(first)),
        Top::Row => notes.extend(empty_column_note(first)),
    }
    if !matches!(top, Top::Row) {
        lines.next()?;
    }
    let mut rows = Rows {
        table: Table::new(sheet, style),
        sample: sample(lines, 0)?,
        row_gap: None,
        has_index: matches!(top, Top::LabelsWithIndex),
        ends_when_full: style.is_pack && is_sized,
    };
    let first_row = lines.peek(0)?.map(|line| Shape::of(&line.text));
    rows.read(lines)?;
    if rows.minds_gaps() && rows.row_gap.is_some_and(|gap| gap > 0) {
        notes.push(message!("note-spaced-rows").into());
    }
    let mut outline = rows.table.finish().map_err(|fault| first.fault(fault))?;
    outline.notes.extend(notes);
    Ok(Outline {
        first_row,
        sample: rows.sample,
        ..outline
    })
}

/// The rows that a line joins, if it is a whole grid. Commas join rows that could not be cells.
pub(crate) fn joined_rows<'a>(line: &'a str, sheet: &dyn Sheet) -> Option<Vec<&'a str>> {
    if joiner(line).is_some() {
        return Some(rows_in(line).collect());
    }
    let width = Shape::of(words(line).next()?.text).cells;
    let is_a_row = |word: &str| Shape::of(word).cells == width && !sheet.is_cell(word);
    let rows = words(line).map(|word| word.text);
    let is_joined = line.contains(is_comma)
        && width > 1
        && words(line).skip(1).all(|word| word.breaks == 1)
        && rows.clone().all(|row| is_a_row(row) && is_row(row, sheet));
    is_joined
        .then(|| Vec::from_iter(rows))
        .filter(|rows| rows.len() > 1)
}

struct Rows<'s> {
    table: Table<'s>,
    /// The text of the first rows.
    sample: String,
    /// The blank lines between the first two rows.
    row_gap: Option<u64>,
    /// Whether each row starts with a label.
    has_index: bool,
    /// Whether the next level may follow with nothing between.
    ends_when_full: bool,
}

impl Rows<'_> {
    fn read(&mut self, lines: &mut Lines) -> Result<()> {
        self.look_ahead(lines)?;
        let mut blanks = Blanks::default();
        while let Some(line) = lines.peek(0)?
            && (self.table.is_empty() || !self.is_text(&line) && self.continues(&line)?)
        {
            lines.next()?;
            let text = line.text.trim_end().trim_end_matches('/');
            if self.table.is_empty()
                && let Some(rows) = joined_rows(text, self.table.sheet)
                // Otherwise it is the first of several rows, and has a slip in it.
                && (joiner(text).is_some() && is_row(text, self.table.sheet)
                    || lines.peek(0)?.is_none_or(|next| next.gap > 0 || self.table.style.is_pack))
            {
                return (rows.into_iter()).try_for_each(|row| self.table.text_row(&line, row));
            }
            let label = words(text).next().filter(|_| self.has_index);
            let start = label.map_or(0, |it| line.offset_of(it.text) + it.text.len());
            let row = &text[start..];
            let row = row.strip_prefix('"').filter(|_| start > 0).unwrap_or(row);
            self.table.text_row(&line, row)?;
            if self.table.style.size.is_none() && !self.table.style.is_plan && !self.has_index {
                blanks.watch(&line, self.table.rows, self.table.sheet.has_one_mark());
            }
            let are_adjacent = self.row_gap.unwrap_or(0) == 0 || !self.minds_gaps();
            if are_adjacent && !self.has_index && self.table.clean_rows(lines)? > 0 {
                self.row_gap.get_or_insert(0);
            }
        }
        blanks.check(self.table.rows, self.table.sheet.has_one_mark())
    }

    /// Lets a column fill a grid of known size. If the size is not known and the first row has long
    /// dashes, takes the width from a row that has none.
    fn look_ahead(&mut self, lines: &mut Lines) -> Result<()> {
        if self.table.style.size.is_some() {
            let is_name = |row: &str| matches!(self.table.sheet.mark(row), Some(Mark::State(_)));
            let is_cell = |row: &str| Shape::of(row).cells == 1 || is_name(row.trim());
            if self.sample.lines().next().is_some_and(is_cell) {
                self.table.flow();
            }
            return Ok(());
        }
        for skip in 0..DASH_LOOKAHEAD {
            match lines.peek(skip)? {
                Some(line) if skip > 0 && self.table.style.is_pack && line.gap > 0 => {}
                Some(line) if Dashes::any_in(&line.text) => continue,
                Some(line) if skip > 0 => self.table.width = Some(Shape::of(&line.text).cells),
                _ => {}
            }
            break;
        }
        Ok(())
    }

    /// Whether only the blank lines can tell where the grid ends.
    fn minds_gaps(&self) -> bool {
        let style = self.table.style;
        style.size.is_none() && (style.is_pack || !style.is_plan)
    }

    /// Whether a line below the first row is text, or the start of something else. If it has a row's
    /// shape and place, it is a slip, unless it can be the name of the next level.
    fn is_text(&self, line: &Line) -> bool {
        let (text, table) = (&line.text, &self.table);
        let is_shaped = || self.sample.lines().next().map(Shape::of) == Some(Shape::of(text));
        let is_name = || {
            let letters = text.chars().filter(|it| it.is_alphabetic()).count();
            table.style.is_pack && letters > 2 && !text.contains(['#', '.', '?'])
        };
        let may_be_text = may_have_word(text) || table.style.is_pack && is_level_number(text);
        may_be_text
            && (table.style.size.is_none() || table.is_full())
            && (is_no_grid(text, table.sheet)
                || !starts_grid(text, table.sheet)
                    && is_text(text, &self.sample, table.sheet)
                    && (line.gap > 0
                        || table.is_full()
                        || !is_shaped()
                        || is_name() && !self.has_index))
    }

    /// Whether a line belongs to this grid. Rows are adjacent, or all equally far apart.
    fn continues(&mut self, line: &Line) -> Result<bool> {
        let (table, is_pack) = (&self.table, self.table.style.is_pack);
        if table.is_full() {
            let is_a_row = || is_row(&line.text, table.sheet) && table.could_take(&line.text);
            let is_header = || is_pack && Sides::of(&line.text).is_some() && !is_a_row();
            return Ok(line.gap == 0 && !self.ends_when_full && !is_header());
        } else if !self.minds_gaps() || is_pack {
            return Ok(line.gap == 0 || !self.minds_gaps());
        }
        // After a blank line, a row of another width starts another board.
        let is_unlike = line.gap > 0 && !self.has_index && !table.could_take(&line.text);
        if is_unlike || *self.row_gap.get_or_insert(line.gap) != line.gap {
            return Err(line.fault(several_grids()));
        }
        Ok(true)
    }
}
