//! A board and its wiring on one line: `[.##.] (3) (1,3) {3,5,4,7}`.
//!
//! `#` is lit, each pair of parentheses is a switch with its lights from 0, and the braces are ignored.

use gridmend_messages::message;

use crate::format::place::{Passage, Result, quoted, refusal};
use crate::format::text::header::checked_size;
use crate::format::text::words::trim_padding;
use crate::grid::Grid;
use crate::lights::{Board, Wiring};

/// The lights, and the text from the first switch on.
fn split(line: &str) -> Option<(&str, &str)> {
    let (lights, rest) = trim_padding(line).strip_prefix('[')?.split_once(']')?;
    let is_machine = rest.trim_start().starts_with('(')
        && lights.bytes().all(|mark| matches!(mark, b'.' | b'#'));
    is_machine.then_some((lights, rest))
}

pub(super) fn is_line(line: &str) -> bool {
    split(line).is_some()
}

/// Reads a line for which [`is_line`] holds.
pub(super) fn read(line: &Passage) -> Result<(Board, Wiring)> {
    let (lights, mut rest) = split(&line.text).unwrap_or_default();
    let size = checked_size(1, lights.len()).map_err(|cause| line.fault(cause))?;
    let fault = |part: &str, what| line.fault_in(part, refusal(what, message!("hint-machine")));
    let mut switches = Vec::new();
    while let Some((listed, after)) = rest
        .trim_start()
        .strip_prefix('(')
        .and_then(|it| it.split_once(')'))
    {
        let light = |word: &str| {
            let number = word.parse().ok().filter(|&light| light < lights.len());
            let (text, last) = (quoted(word), lights.len() - 1);
            let cause = || message!("no-light-numbered", text = text, first = 0, last = last);
            number.ok_or_else(|| fault(word, cause()))
        };
        let words = listed.split([',', ' ']).filter(|word| !word.is_empty());
        switches.push(words.map(light).collect::<Result<_>>()?);
        rest = after;
    }
    let rest = rest.trim();
    let braced = rest
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'));
    if !rest.is_empty() && braced.is_none_or(|inside| inside.contains(['(', '['])) {
        return Err(fault(rest, message!("read-misplaced", text = quoted(rest))));
    }
    let wiring = Wiring::new(switches).map_err(|error| line.fault(error))?;
    let values = lights.bytes().map(|mark| u8::from(mark == b'#'));
    Ok((
        Board::new(Grid::from_values(size, values.collect())),
        wiring,
    ))
}
