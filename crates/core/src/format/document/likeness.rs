//! Telling a grid from other values, by its shape and its marks.

use crate::format::literal::{Data, Node};
use crate::format::text::rows::joined_rows;
use crate::format::text::sheet::{Sheet, is_numeric, is_row};
use crate::format::text::words::{Mark, Shape, is_content};

/// How clearly a value is a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    #[default]
    None,
    /// A weak one in code, which is full of short lists.
    Incidental,
    /// A list that is read only if there is nothing else, such as tags, places or steps.
    Weak,
    Strong,
}

/// Whether a list is a pack or a record, and not the rows or the cells of one grid.
pub(super) fn holds_levels(list: &Data, sheet: &dyn Sheet) -> bool {
    let is_grid = |item: &Data| match item.list() {
        _ if item.is_container() && !item.is_flat() => true,
        rows @ [_, _, ..] => rows.iter().all(|row| is_text_row(row, sheet)),
        _ => item.text().is_some_and(|text| is_whole_grid(text, sheet)),
    };
    // `Level("Corner", [1, 1, 0, 0])` is a record, where `[[1, 0], 1]` is a faulty grid.
    let items = list.list();
    let is_record = items.iter().filter(|item| item.is_container()).count() == 1
        && (items.iter().any(|item| item.text().is_some()) || items[0].integer().is_some());
    is_record || items.iter().any(is_grid)
}

/// How clearly a value that holds no levels is a grid.
pub(super) fn likeness(value: &Data, sheet: &dyn Sheet, are_lit_lists: bool) -> Likeness {
    let is_strong = match value.text() {
        Some(text) if sheet.is_other_format(text) => true,
        Some(text) if are_lit_lists || !is_cells(text, sheet) => return Likeness::None,
        Some(text) => is_whole_grid(text, sheet) || is_flat_text(text, sheet),
        None if !value.is_list() => return Likeness::None,
        None if are_lit_lists => value.holds_data() && are_numbers(value),
        None => is_flat_grid(value, sheet) || are_rows(value.list(), sheet),
    };
    match value.text().is_some() || value.holds_data() || are_lit_lists {
        _ if is_strong => Likeness::Strong,
        true => Likeness::Weak,
        false => Likeness::None,
    }
}

/// A short string is more likely a name or a version, and one of a single character an ornament.
fn is_flat_text(text: &str, sheet: &dyn Sheet) -> bool {
    let cells = Shape::of(text).cells;
    let is_mixed = text.chars().any(|it| !text.starts_with(it));
    cells > 8 && is_mixed && (is_row(text, sheet) || cells.isqrt().pow(2) == cells)
}

fn are_numbers(list: &Data) -> bool {
    (list.list().iter()).all(|it| it.count().is_some() || it.is_flat() && are_numbers(it))
}

/// A list of places never names one twice, and a board nearly always has two cells alike.
fn is_flat_grid(list: &Data, sheet: &dyn Sheet) -> bool {
    let first = Vec::from_iter(list.items().take(300));
    let repeats = || (1..first.len()).any(|index| first[..index].contains(&first[index]));
    first.len() > 3 && are_cells(list, sheet) && repeats()
}

/// Most of the rows must be sound. Pairs are more likely places, unless they hold only 0 and 1.
fn are_rows(rows: &[Data], sheet: &dyn Sheet) -> bool {
    let is_bit = |cell: &Data| cell.integer().is_none_or(|it| it < 2);
    let is_narrow = |row: &Data| rows.len() * row.len() > 2 && row.items().all(|it| is_bit(&it));
    let is_sound = |row: &&Data| is_text_row(row, sheet) || row.len() > 2 && are_cells(row, sheet);
    let sound = rows.iter().filter(is_sound).count();
    sound > 0 && sound * 2 >= rows.len()
        || rows.len() > 1
            && rows
                .iter()
                .all(|row| is_narrow(row) && are_cells(row, sheet))
}

fn are_cells(list: &Data, sheet: &dyn Sheet) -> bool {
    list.list().iter().all(|item| match &item.node {
        Node::Null | Node::Bool(_) | Node::Integer(0..256) => true,
        Node::Text(text) if text.chars().count() == 1 => true,
        _ => !item.is_container() && sheet.is_cell(&item.to_string()),
    })
}

/// Whether a value is a string of several cells.
fn is_text_row(row: &Data, sheet: &dyn Sheet) -> bool {
    let is_long = |text: &str| !sheet.is_cell(text) && Shape::of(text).cells > 1;
    (row.text()).is_some_and(|text| is_cells(text, sheet) && is_long(text))
}

/// Whether a string has several rows, or is a puzzle in a format of its own.
fn is_whole_grid(text: &str, sheet: &dyn Sheet) -> bool {
    let has_bars = !sheet.knows(Mark::Symbol('|')) && text.trim_matches('|').contains('|');
    let has_rows = || has_bars || text.trim().contains('\n') || joined_rows(text, sheet).is_some();
    sheet.is_other_format(text) || is_cells(text, sheet) && has_rows()
}

/// Whether some text has nothing but rows.
pub(crate) fn is_cells(text: &str, sheet: &dyn Sheet) -> bool {
    let is_sound = |row: &str| is_numeric(row) || is_row(row, sheet);
    let are_sound = |rows: Vec<&str>| {
        rows.iter()
            .all(|it| it.contains(is_content) && is_sound(it))
    };
    let is_line = |line| joined_rows(line, sheet).map_or_else(|| is_sound(line), are_sound);
    text.contains(is_content) && text.split(['\n', '|']).all(is_line)
}
