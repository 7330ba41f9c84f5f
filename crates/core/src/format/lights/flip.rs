//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, in hexadecimal with the highest bit first.

use gridmend_messages::{Diagnostic, Message, message};

use crate::format::place::{Passage, Result, quoted, refusal};
use crate::format::text::header::checked_size;
use crate::format::text::words::trim_padding;
use crate::grid::{BitGrid, Grid};
use crate::lights::{Board, Wiring};
use crate::limits;

/// The parts of an ID, as slices of its line.
struct Id<'a> {
    width: &'a str,
    height: &'a str,
    /// From the `:` on, or from the `#` of a random seed.
    rest: &'a str,
}

fn split_number(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0).then(|| text.split_at(length))
}

/// Finds an ID alone on its line, after a label, or at the end of a link to Flip's web page.
fn split(line: &str) -> Option<Id<'_>> {
    line.find([':', '#'])
        .filter(|_| line.contains(['x', 'X']))?;
    let line = trim_padding(line);
    let last = || {
        line.rsplit([' ', '\t', '#'])
            .next()
            .filter(|last| last.contains(','))
    };
    let linked = || split_bare(line.split_once("flip.html#")?.1);
    split_bare(line)
        .or_else(linked)
        .or_else(|| split_bare(trim_padding(last()?)))
}

fn split_bare(text: &str) -> Option<Id<'_>> {
    let (width, rest) = split_number(text)?;
    let (height, rest) = split_number(rest.strip_prefix(['x', 'X'])?)?;
    let rest = rest.strip_prefix(['c', 'r', 'C', 'R']).unwrap_or(rest);
    // A title such as `5x5: easy` or `5x5:easy` has no digit or comma there.
    let after = rest
        .strip_prefix([':', '#'])
        .or_else(|| rest.strip_prefix("%23"))?;
    let data = !after.starts_with(' ')
        && after.contains(|next: char| next == ',' || next.is_ascii_digit());
    data.then_some(Id {
        width,
        height,
        rest,
    })
}

pub(super) fn is_id(line: &str) -> bool {
    split(line).is_some()
}

/// Reads a line for which [`is_id`] holds.
pub(super) fn read(line: &Passage) -> Result<(Board, Wiring)> {
    let id = split(&line.text).ok_or_else(|| line.fault(bad(message!("flip-no-cells"))))?;
    let side = |digits: &str| digits.parse().unwrap_or(usize::MAX);
    let size = checked_size(side(id.height), side(id.width)).map_err(|fault| line.fault(fault))?;
    (limits::FLIP_CELLS.check(size.cells())).map_err(|limit| line.fault(limit))?;
    let Some(data) = id.rest.strip_prefix(':') else {
        let cause = bad(message!("flip-seed"));
        return Err(line.fault_in(id.rest, cause));
    };
    let cells = size.cells() as usize;
    let (matrix, grid) = data.split_once(',').unwrap_or((data, &data[data.len()..]));
    let matrix = Bits::check(line, "matrix", matrix, cells * cells)?;
    let grid = Bits::check(line, "grid", grid, cells)?;
    let wires = matrix.0.iter().map(|digit| u64::from(digit.count_ones()));
    limits::WIRES
        .check(wires.sum())
        .map_err(|limit| line.fault(limit))?;
    let lights_of = |switch| {
        (0..cells)
            .filter(|light| matrix.get(switch * cells + light))
            .collect()
    };
    let wiring =
        Wiring::new((0..cells).map(lights_of).collect()).map_err(|error| line.fault(error))?;
    let lit = BitGrid::from_fn(size, |at| grid.get(size.index(at)));
    Ok((Board::new(Grid::from_bits(lit)), wiring))
}

fn bad(what: Message) -> Diagnostic {
    refusal(
        message!("read-bad-flip-id", what = what),
        message!("hint-flip"),
    )
}

/// The value of each hexadecimal digit.
struct Bits(Vec<u8>);

impl Bits {
    /// Checks that `digits`, a slice of the line, hold `count` bits and then only zeros.
    fn check(line: &Passage, name: &str, digits: &str, count: usize) -> Result<Self> {
        let fault = |at, what| line.fault_in(&digits[at..], bad(what));
        let value = |(at, digit): (usize, char)| match digit.to_digit(16) {
            Some(value) => Ok(value as u8),
            None => Err(fault(at, message!("flip-digit", text = quoted(digit)))),
        };
        let bits = Self(digits.char_indices().map(value).collect::<Result<_>>()?);
        let (found, needed) = (digits.len(), count.div_ceil(4));
        if found != needed {
            let what = message!("flip-length", part = name, found = found, needed = needed);
            return Err(fault(found.min(needed), what));
        }
        if (count..needed * 4).any(|index| bits.get(index)) {
            return Err(fault(needed - 1, message!("flip-spare-bits", part = name)));
        }
        Ok(bits)
    }

    fn get(&self, index: usize) -> bool {
        self.0[index / 4] & 8 >> (index % 4) != 0
    }
}
