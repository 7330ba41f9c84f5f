//! The line above the rows: a size, or the labels of a table's columns.

use std::collections::BTreeSet;

use gridmend_messages::message;

use super::lines::{Line, Lines};
use super::sheet::{Sheet, Style, is_numeric, is_row};
use super::words::{Mark, Shape, is_comma, may_have_word, plain_marks, rows_in, words};
use crate::format::place::{Result, header_doubt};
use crate::grid::Size;
use crate::limits;

/// No size is written at greater length, even an absurd one.
const LONGEST: usize = 200;

/// The most rows that are counted to tell a header from a row.
const LONGEST_LOOK: usize = 1000;

/// What stands at the top of a grid.
pub(super) enum Top {
    Row,
    Size(Size),
    /// The labels of the columns.
    Labels,
    /// The labels of the columns, in a table whose rows each start with a label too.
    LabelsWithIndex,
}

/// The sides that a line states, as `R C`, `RxC` or `N`.
#[derive(Clone, Copy)]
pub(crate) struct Sides {
    rows: usize,
    columns: usize,
    /// Written with `x`, as no row is.
    is_crossed: bool,
    /// Written as one number.
    pub(crate) is_lone: bool,
}

impl Sides {
    pub(crate) fn of(line: &str) -> Option<Self> {
        if line.len() > LONGEST || words(line).skip(1).any(|word| word.breaks > 1) {
            return None;
        }
        let marks = words(line).flat_map(|word| plain_marks(word.text).chain([' ']));
        let text = String::from_iter(marks);
        let crossed = text.split_once(['x', 'X', '×', '*']);
        let pair = crossed.or_else(|| text.trim_end().split_once(' '));
        let (rows, columns) = pair.unwrap_or((&text, &text));
        Some(Self {
            rows: side(rows.trim())?,
            columns: side(columns.trim())?,
            is_crossed: crossed.is_some(),
            is_lone: pair.is_none(),
        })
    }

    pub(crate) fn size(self) -> Result<Size> {
        checked_size(self.rows, self.columns)
    }
}

fn side(digits: &str) -> Option<usize> {
    let is_number = digits.starts_with(|first| matches!(first, '1'..='9'))
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    // Only overflow can fail here, and the limit names that better.
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The size of a grid that will be held in memory.
pub(crate) fn checked_size(rows: usize, columns: usize) -> Result<Size> {
    let size = Size::new(rows, columns)?;
    limits::CELLS.check(size.cells())?;
    Ok(size)
}

/// Tells what `line`, the next one, is.
pub(super) fn top(line: &Line, lines: &mut Lines, sheet: &dyn Sheet, style: Style) -> Result<Top> {
    let below = lines.peek(1)?;
    let sides = Sides::of(&line.text).filter(|sides| sides.is_crossed || !style.is_free);
    let size = |sides: Sides| sides.size().map_err(|fault| line.fault(fault));
    let (header, cause) = match (sides, &below) {
        (_, Some(below)) if !style.is_free && has_index(&line.text, &below.text, sheet) => {
            return Ok(Top::LabelsWithIndex);
        }
        (Some(sides), _) => match is_size(sides, line, lines, sheet, style)? {
            Some(true) => return Ok(Top::Size(size(sides)?)),
            Some(false) => return Ok(Top::Row),
            None => {
                let size = size(sides)?;
                (Top::Size(size), message!("read-size-or-row", size = size))
            }
        },
        (None, Some(below)) if may_be_labels(&line.text, &below.text, sheet, style) => {
            // No row has three different marks that are all unknown.
            if are_names(&line.text, sheet)
                && Shape::of(&line.text).cells > 2
                && below.text.contains(is_comma)
            {
                return Ok(Top::Labels);
            }
            (Top::Labels, message!("read-labels-or-row"))
        }
        _ => return Ok(Top::Row),
    };
    let expected = (style.size.or(style.expected).map(Size::rows)).or(style.expected_rows);
    let below = rows_below(lines, sheet)?;
    let fits = expected.filter(|&rows| rows == below || rows == below + 1);
    match fits.map(|rows| rows == below).or(style.header) {
        Some(true) => Ok(header),
        Some(false) => Ok(Top::Row),
        None => Err(line.fault(header_doubt(cause))),
    }
}

/// A line of numbers is a row if the line below is written like it, and otherwise a size. `None`
/// means that it fits as both.
fn is_size(
    sides: Sides,
    line: &Line,
    lines: &mut Lines,
    sheet: &dyn Sheet,
    style: Style,
) -> Result<Option<bool>> {
    if sides.is_crossed {
        return Ok(Some(true));
    }
    let (shape, is_valid) = (Shape::of(&line.text), is_row(&line.text, sheet));
    let is_text = |below: &Line| may_have_word(&below.text) && !is_row(&below.text, sheet);
    let is_apart = |below: &Line| style.is_pack && below.gap > 0 || is_text(below);
    let is_same_grid = |below: &Line| !(is_valid && is_apart(below));
    let Some(below) = lines.peek(1)?.filter(is_same_grid) else {
        let is_rows = line.text.contains(is_comma) && sides.rows > 9 && sides.columns > 9;
        return Ok(Some(!is_valid && shape.cells <= 2 && !is_rows));
    };
    let below = rows_in(&below.text).next().unwrap_or_default();
    let below_shape = Shape::of(below);
    let is_alike = below_shape.separated == shape.separated
        && (is_numeric(below) || (style.is_plan || shape.separated) && is_row(below, sheet))
        && (style.is_plan || words(below).all(|word| !word.text.contains(['#', 'O', 'o'])));
    let is_even =
        below_shape.cells == shape.cells || !shape.separated && sheet.is_cell(below.trim());
    Ok(match () {
        () if sides.columns != below_shape.cells => Some(!(is_alike && (is_valid || is_even))),
        () if !(is_valid && is_alike && is_even) => Some(true),
        // As a top row, `R 2` would open off the edge. As a size, `1` has no room for two cities.
        () if style.is_plan => Some(shape.separated),
        () if rows_below(lines, sheet)? == sides.rows.min(LONGEST_LOOK) => None,
        () => Some(false),
    })
}

/// The rows that stand evenly spaced below the next line.
fn rows_below(lines: &mut Lines, sheet: &dyn Sheet) -> Result<usize> {
    let gap = lines.peek(1)?.map_or(0, |line| line.gap);
    let mut count = 0;
    while count < LONGEST_LOOK
        && let Some(line) = lines.peek(count + 1)?
        && line.gap <= gap
        && is_row(&line.text, sheet)
    {
        count += 1;
    }
    Ok(count)
}

/// Whether `line`, the next one, is a lone number that is neither a row nor the side of a square.
/// In a pack, it then counts the levels or numbers one of them.
pub(crate) fn lone_number(
    line: &Line,
    lines: &mut Lines,
    sheet: &dyn Sheet,
    is_first: bool,
) -> Result<Option<u64>> {
    let (Some(sides), Some(below)) = (Sides::of(&line.text), lines.peek(1)?) else {
        return Ok(None);
    };
    let (own, shape) = (Shape::of(&line.text), Shape::of(&below.text));
    let is_own_level = below.gap > 0 && !(is_first && sides.rows == 1 && shape.cells > 1);
    let is_a_row = is_row(&line.text, sheet) && (is_own_level || own.cells > 1 && !shape.separated)
        || own == shape && is_row(&line.text, sheet)
        || own.cells > 6;
    let is_side = Shape::of(rows_in(&below.text).next().unwrap_or_default()).cells == sides.rows
        && is_row(&below.text, sheet)
        && !(2..sides.rows.min(LONGEST_LOOK)).contains(&rows_below(lines, sheet)?)
        || shape.cells == sides.rows.saturating_mul(sides.rows) && sides.rows > 2;
    Ok((sides.is_lone && !is_a_row && !is_side).then_some(sides.rows as u64))
}

/// The number from which the words of a line count up, if they do.
fn counts_from(line: &str) -> Option<i64> {
    let mut numbers = words(line).map(|word| Mark::of_word(word.text)?.number());
    let first = numbers.next()?.filter(|first| (0..=1).contains(first))?;
    (numbers.zip(first + 1..).all(|(it, due)| it == Some(due))).then_some(first)
}

/// Whether the words of a line are all different, and none is a mark or a number.
fn are_names(line: &str, sheet: &dyn Sheet) -> bool {
    let mut seen = BTreeSet::new();
    words(line).all(|word| {
        !sheet.is_cell(word.text)
            && word.text.contains(char::is_alphabetic)
            && seen.insert(word.text)
    })
}

/// Whether a line labels the columns of a table whose corner is empty, as pandas and R write it.
pub(super) fn has_index(line: &str, below: &str, sheet: &dyn Sheet) -> bool {
    let (Some(first), Some(label)) = (words(line).next(), words(below).next()) else {
        return false;
    };
    let has_corner = first.breaks > label.breaks && line.starts_with([',', ';', '\t', '"']);
    let is_aligned = line.starts_with("  ") && !below.starts_with(' ');
    let labels_row = || matches!(label.text, "0" | "1") || are_names(label.text, sheet);
    (has_corner || is_aligned)
        && (counts_from(line).is_some() && labels_row() || has_corner && are_names(line, sheet))
        && words(line).count() > 1
        && words(line).count() + 1 == words(below).count()
}

/// Whether a line of a spreadsheet could label the columns of the row below it.
fn may_be_labels(line: &str, below: &str, sheet: &dyn Sheet, style: Style) -> bool {
    let is_sheet = || words(line).nth(1).is_some_and(|second| second.breaks > 0);
    let is_asked = style.header == Some(true);
    let is_odd = match counts_from(line) {
        Some(0) => words(line).nth(2).is_some() || is_asked,
        Some(_) => !is_row(line, sheet) || is_asked,
        None => are_names(line, sheet),
    };
    is_odd && is_sheet() && Shape::of(line) == Shape::of(below) && !style.is_free
}
