//! Boards that are written as the numbers of their lit cells, in reading order.

use gridmend_messages::message;

use crate::format::document::Entry;
use crate::format::grids::Grids;
use crate::format::literal::{Data, Node, item_starts};
use crate::format::place::{Fault, Result, from_doubt, quoted, refusal, size_hint, unshown};
use crate::format::text::sheet::Style;
use crate::grid::{BitGrid, Grid, Size};
use crate::lights::Board;
use crate::limits;

/// A board, and what its list counted from, if that is known.
type Lit = (Board, Option<u8>);

/// Whether a target or the locked cells are such a list too, and not rows.
pub(super) fn is_list(data: &Data) -> bool {
    let text = match &data.node {
        Node::Text(text) => text.as_bytes().trim_ascii(),
        Node::File(bytes) => bytes.trim_ascii(),
        _ => return data.is_flat() && data.list().iter().all(|it| it.text().is_none()),
    };
    let brackets = text.iter().filter(|&&byte| byte == b'[').count();
    brackets < 2
        && text
            .iter()
            .all(|byte| byte.is_ascii_digit() || b"[], -".contains(byte))
}

/// Reads the level that `grids` has moved to. All the levels of its file count from one number.
pub(super) fn read(grids: &mut Grids, style: Style) -> Result<Lit> {
    let size_of = |entry: &Entry| {
        let stated = entry
            .size
            .filter(|size| !style.is_free && !size.is_variable);
        stated
            .and_then(|size| size.whole())
            .unwrap_or_else(|| given_size(style))
    };
    let size = size_of(&grids.entry).map_err(|fault| grids.fault(fault))?;
    let shown = || {
        let mut all = [&grids.entry].into_iter().chain(&grids.waiting);
        all.find_map(|entry| shown_first(&entry.grid, size_of(entry).ok()?))
    };
    let first = grids.first.or(grids.options.from).or_else(shown);
    grids.first = first;
    let list = &grids.entry.grid;
    board(list, size, first).map_err(|(index, fault)| {
        let at = match list.list().get(index) {
            Some(item) => Some(item.at),
            None => item_starts(&grids.text.text, list.at)
                .take(list.len())
                .nth(index),
        };
        grids.text.fault_at(at.unwrap_or(list.at), fault)
    })
}

/// Reads a list that a program gives.
pub(super) fn of_list(list: &Data, style: Style, from: Option<u8>) -> Result<Lit> {
    let size = given_size(style)?;
    let read = board(list, size, from.or_else(|| shown_first(list, size)));
    read.map_err(|(index, fault)| fault.at(unshown(1, index as u64 + 1)))
}

fn given_size(style: Style) -> Result<Size> {
    let hint = size_hint(None);
    (style.size.or(style.expected)).ok_or_else(|| refusal(message!("lit-needs-size"), hint))
}

/// What a list counts from, if it holds a 0 or the number of the last cell.
fn shown_first(list: &Data, size: Size) -> Option<u8> {
    let holds = |number: u64| list.items().any(|it| it.count() == Some(number as usize));
    (holds(0).then_some(0)).or_else(|| holds(size.cells()).then_some(1))
}

/// The board, or else the index of the item at fault, and why.
fn board(list: &Data, size: Size, first: Option<u8>) -> Result<Lit, Fault> {
    if !list.is_list() {
        return Err((0, message!("lit-not-a-list").into()));
    }
    limits::CELLS
        .check(size.cells())
        .map_err(|limit| (0, limit))?;
    let (mut lit, from) = (BitGrid::new(size), usize::from(first.unwrap_or(0)));
    for (index, item) in list.items().enumerate() {
        let cell = item.count().and_then(|number| number.checked_sub(from));
        let Some(cell) = cell.filter(|&cell| (cell as u64) < size.cells()) else {
            let (text, last) = (quoted(&*item), size.cells() - 1 + from as u64);
            let cause = message!("no-light-numbered", text = text, first = from, last = last);
            return Err((index, cause.into()));
        };
        if lit.get(size.position(cell)) {
            return Err((index, message!("lit-twice", light = cell + from).into()));
        }
        lit.set(size.position(cell), true);
    }
    if first.is_none() && list.len() > 0 {
        return Err((
            0,
            from_doubt(message!("read-from-doubt", last = size.cells())),
        ));
    }
    Ok((Board::new(Grid::from_bits(lit)), first))
}
