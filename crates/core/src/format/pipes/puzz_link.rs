//! Reading the [address](crate::pipes::address) of a Pipelink.

use gridmend_messages::{Message, message, quoted};

use crate::grid::Size;
use crate::limits;
use crate::pipes::address::{BLOCKS, NAME};
use crate::pipes::{Cell, Plan};

/// What follows the site in a line that is an address, of a Pipelink or of another puzzle.
pub(super) fn query_of(line: &str) -> Option<&str> {
    let line = line.trim().trim_matches(['"', '\'', '<', '>']);
    match line.split_once('?') {
        _ if line.contains(char::is_whitespace) => None,
        // A line of JSON may hold an address among other things.
        Some((site, _)) if site.contains('"') => None,
        Some((site, query))
            if site.contains('/') && site.contains(char::is_alphabetic) && query.contains('/') =>
        {
            Some(query)
        }
        _ => line.starts_with(NAME).then_some(line),
    }
}

/// Whether some text is the address of a puzzle at puzz.link or a site like it: a name and then a
/// size. Any other address may be a title.
pub fn is_address(line: &str) -> bool {
    let is_number = |part: &&str| part.parse::<u32>().is_ok();
    query_of(line).is_some_and(|query| {
        query.starts_with(NAME) || query.split('/').skip(1).filter(is_number).count() >= 2
    })
}

/// The plan in a query, or else the part of the query that is at fault, and why.
pub(super) fn parse(query: &str) -> Result<Plan, (&str, Message)> {
    let mut parts = query.split('/').peekable();
    let name = parts.next().unwrap_or(query);
    if !matches!(name, "pipelink" | "pipelink_edit" | "pipelink_play") {
        return Err((name, message!("address-of-another-puzzle")));
    }
    // A flag before the size marks a variant, whose rules the address does not hold.
    if let Some(flag) = parts.next_if(|part| part.starts_with(char::is_alphabetic)) {
        return Err((flag, message!("address-flag", flag = quoted(flag))));
    }
    let mut side = || {
        let part = parts.next().unwrap_or(&query[query.len()..]);
        part.parse()
            .map_err(|_| (part, message!("address-without-size")))
    };
    let (columns, rows) = (side()?, side()?);
    let size = Size::new(rows, columns).map_err(|error| (query, error.message))?;
    limits::FILLED_CELLS
        .check(size.cells())
        .map_err(|error| (query, error.message))?;
    let (body, mut cells) = (parts.next().unwrap_or(&query[query.len()..]), Vec::new());
    for (at, letter) in body.char_indices() {
        let fault = |message| Err((&body[at..], message));
        match (letter as usize).wrapping_sub('a' as usize) {
            block @ ..7 => cells.push(Cell::Block(BLOCKS[block])),
            run @ ..26 => cells.resize(cells.len() + run + 1 - BLOCKS.len(), Cell::Empty),
            _ if letter == '.' => return fault(message!("address-question-mark")),
            _ => return fault(message!("address-unknown-letter")),
        }
        if cells.len() as u64 > size.cells() {
            return fault(message!("address-too-long", size = size));
        }
    }
    // An address with no cells is a blank grid. One with too few has been cut off in copying.
    if !body.is_empty() && (cells.len() as u64) < size.cells() {
        return Err((
            &body[body.len()..],
            message!("address-cut-off", size = size, found = cells.len()),
        ));
    }
    cells.resize(size.cells() as usize, Cell::Empty);
    Plan::to_fill(size, cells).map_err(|error| (query, error.message))
}
