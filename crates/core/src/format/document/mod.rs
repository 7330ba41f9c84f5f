//! The levels in a level file, in other JSON, or in source code.
//!
//! `find` walks the literals. `likeness` tells it which values are grids, `keys` what the objects
//! around them say, and `found` which to keep. `cells` then reads one grid.

pub(super) mod cells;
mod entry;
mod find;
mod found;
mod keys;
mod likeness;

use gridmend_messages::{Diagnostic, all_of, message};

use super::literal::{Data, Parsed};
use super::options::ReadOptions;
use super::place::{Fault, Passage, Result, quoted, refusal, size_hint};
use super::text::sheet::{Sheet, Style, is_numeric};
use super::text::title::title_of;
use super::text::words::is_content;
use crate::grid::Size;
use crate::limits;
pub(super) use cells::square;
use cells::width;
pub(super) use entry::{Entry, Sought, StatedSize};
use find::Finder;
use found::{Found, board_hint};
pub(super) use keys::{VERSION, ignoring};
use likeness::Likeness;
pub(super) use likeness::is_cells;

/// The levels in a parsed `text`, and the notes on what was skipped.
pub(super) fn entries(
    text: &Passage,
    parsed: &Parsed,
    sought: Sought,
    options: &ReadOptions,
    sheet: &dyn Sheet,
    style: Style,
) -> Result<(Vec<Entry>, Vec<Diagnostic>)> {
    let placed = |(at, fault): Fault| text.fault_at(at, fault);
    if let Some(fault) = parsed.fault.clone() {
        return Err(placed(fault));
    }
    let mut finder = Finder::new(sought, options, sheet)?;
    let sign_of_code = memchr::memchr3(b'=', b';', b'(', text.text.as_bytes());
    finder.message = sign_of_code.is_none().then_some(&parsed.root);
    let mut found = finder.find(&parsed.root, false);
    // Many programs call their boards `pattern` or `matrix`. With no other grid, that is no rule.
    if let Some(key @ ("pattern" | "matrix")) = finder.grid_rule.filter(|_| lacks_grid(&found)) {
        finder.keys.set_board(key);
        found = finder.find(&parsed.root, false);
    }
    finder.keys.check_paths_were_seen()?;
    if found.entries.is_empty() || finder.grid_rule.is_some() && found.likeness < Likeness::Weak {
        let mut fault = (found.fault).unwrap_or_else(|| (first_at(parsed), finder.no_grid()));
        fault.1.hints.extend(finder.grid_rule.map(board_hint));
        return Err(placed(fault));
    }
    let each = |(at, doubt): Fault| (at, doubt.hint(message!("hint-each", option = "each")));
    let doubt = found.doubt.filter(|_| !style.is_pack).map(each);
    let stray = found.stray.map(|stray| stray.refusal());
    if let Some(fault) = found.fault.or(doubt).or(stray) {
        return Err(placed(fault));
    }
    limits::LEVELS.check(found.entries.len() as u64)?;
    let mut notes = Vec::new();
    if !found.unused.is_empty() && !sought.rules.is_empty() {
        let keys = all_of(found.unused.iter().map(quoted), 12);
        notes.push(message!("note-unused-keys", keys = keys).into());
    }
    let mut entries = found.entries;
    notes.extend(take_titles(text, parsed, &mut entries));
    let entries = split_flat_boards(entries, options.lit, style).map_err(placed)?;
    Ok((entries, notes))
}

fn first_at(parsed: &Parsed) -> usize {
    let mut values = parsed.root.members().iter().map(|(_, value)| value);
    values.find(|it| it.holds_data()).map_or(0, |it| it.at)
}

fn lacks_grid(found: &Found) -> bool {
    let is_gap = |(_, fault): &Fault| fault.code() == "document-no-grid";
    found.likeness < Likeness::Weak || found.fault.as_ref().is_some_and(is_gap)
}

/// The lines that do not start within a literal or a comment, each with its byte.
pub(super) fn outer_lines<'a>(
    text: &'a str,
    parsed: &'a Parsed,
) -> impl Iterator<Item = (usize, &'a str)> {
    let (mut spans, mut at) = (parsed.spans.iter().peekable(), 0);
    std::iter::from_fn(move || {
        while let Some(span) = spans.next_if(|span| span.start < at) {
            if span.end > at {
                at = line_end(text, span.end) + 1;
            }
        }
        let (start, end) = (at, line_end(text, at.min(text.len())));
        at = end + 1;
        Some((start, text.get(start..end)?))
    })
}

fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[at..]).map_or(text.len(), |end| at + end)
}

/// Gives a level the line of text just above it as its title, and notes the first other such line.
fn take_titles(text: &Passage, parsed: &Parsed, entries: &mut [Entry]) -> Option<Diagnostic> {
    let is_text = |line: &str| !line.contains(['[', '{', '=', ';']) && !line.contains("```");
    let (mut above, mut skipped, mut next) = (None, None, 0);
    let lines = outer_lines(&text.text, parsed).filter(|(_, line)| line.contains(is_content));
    for (at, line) in lines {
        next += entries[next..].partition_point(|entry| entry.grid.at < at);
        let is_bare = |entry: &&mut Entry| entry.title.is_none() && entry.grid.at < at + line.len();
        match entries.get_mut(next).filter(is_bare) {
            Some(entry) if line.starts_with(['[', '(']) => {
                entry.title = above.take().map(|title| title_of(title).into());
            }
            _ => skipped = skipped.or(above),
        }
        above = Some(line).filter(|line| is_text(line));
    }
    let line = skipped.or(above).filter(|line| !line.contains(": "))?;
    Some(message!("note-skipped-code", text = quoted(line.trim())).into())
}

/// Takes a list of rows apart where each row is a whole board, and refuses one where each may be.
fn split_flat_boards(
    entries: Vec<Entry>,
    are_lit_lists: bool,
    style: Style,
) -> Result<Vec<Entry>, Fault> {
    let first_width = |entry: &Entry| entry.grid.list().first().and_then(width);
    let are_all_square = entries
        .iter()
        .all(|it| first_width(it).and_then(square).is_some());
    let (is_alone, mut split) = (entries.len() == 1, Vec::new());
    for entry in entries {
        let (rows, cells) = (entry.grid.list(), first_width(&entry).unwrap_or(0));
        let are_even = || rows.iter().all(|row| width(row) == Some(cells));
        let size = (entry.size.and_then(|it| it.of_flat(cells))).or(style.size);
        let are_boards = match size {
            _ if are_lit_lists => rows.first().is_some_and(Data::is_list),
            Some(size) => size.cells() == cells as u64 && cells > 1 && are_even(),
            None => false,
        };
        if are_lit_lists && are_boards && cells == 2 && rows.len() > 1 && are_even() {
            return Err((entry.grid.at, message!("lit-pairs").into()));
        } else if are_boards {
            split.extend(rows.iter().map(|row| Entry {
                grid: row.clone(),
                title: entry.title.clone().filter(|_| rows.len() == 1),
                rules: entry.rules.clone(),
                ..entry
            }));
            continue;
        }
        let are_strings = rows.first().is_some_and(|row| row.text().is_some());
        let are_digits = rows.first().and_then(Data::text).is_some_and(is_numeric);
        let may_be_boards = match rows.len() == cells {
            true => style.is_pack && are_strings && is_alone,
            false => style.is_pack || are_digits,
        };
        let is_open =
            entry.size.is_none() && size.is_none() && !entry.is_one_board && !style.is_plan;
        if let Some(each) = square(cells).filter(|_| may_be_boards && is_open && are_all_square)
            && let Ok(one) = Size::new(rows.len(), cells)
            && are_even()
        {
            let cause = message!("read-rows-or-boards", one = one, each = each);
            let doubt = refusal(cause, size_hint(Some(each))).hint(size_hint(Some(one)));
            return Err((entry.grid.at, doubt));
        }
        split.push(entry);
    }
    Ok(split)
}
