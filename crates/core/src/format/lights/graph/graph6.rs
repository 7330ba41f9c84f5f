//! Brendan McKay's graph6: the number of vertices, then the upper triangle of the adjacency matrix
//! column by column, at six bits a character. Vertices count from 0, as in nauty.

use gridmend_messages::{Diagnostic, message};

use super::edges::{bad, build, numbered};
use crate::format::place::{Passage, Result, quoted, refusal};
use crate::lights::Graph;
use crate::limits;

/// What is added to six bits to make them a character.
const BIAS: u8 = 63;

fn is_digit(byte: u8) -> bool {
    (BIAS..BIAS + 64).contains(&byte)
}

/// Whether a line is one word in the characters of graph6 or of its relatives.
pub(super) fn is_line(line: &str) -> bool {
    let word = line.trim();
    word.strip_prefix([':', '&'])
        .unwrap_or(word)
        .bytes()
        .all(is_digit)
        && !["[", "{", "[[", "[]"].contains(&word)
}

pub(super) fn read(line: &Passage) -> Result<Graph> {
    let text = line.text.trim().trim_end_matches(['\x1a', '\u{200b}']);
    let text = text.strip_prefix(">>graph6<<").unwrap_or(text);
    let fault = |at: usize, cause: Diagnostic| line.fault_in(&text[at..], cause);
    if text.starts_with([':', '&', '>']) {
        return Err(fault(
            0,
            refusal(
                message!("graph6-relative"),
                message!("hint-graph6-relative"),
            ),
        ));
    }
    if let Some((at, odd)) = text
        .char_indices()
        .find(|&(_, it)| !u8::try_from(it).is_ok_and(is_digit))
    {
        return Err(fault(
            at,
            bad(message!("graph6-character", text = quoted(odd))),
        ));
    }
    let (start, length) = match text.as_bytes() {
        [b'~', b'~', ..] => (2, 6),
        [b'~', ..] => (1, 3),
        _ => (0, 1),
    };
    let (size, bits) = text.as_bytes()[start..]
        .split_at_checked(length)
        .unwrap_or_default();
    let count = size
        .iter()
        .fold(0, |count, byte| count << 6 | u64::from(byte - BIAS));
    limits::VERTICES
        .check(count)
        .map_err(|limit| fault(0, limit))?;
    let needed = (count * count.saturating_sub(1) / 2).div_ceil(6);
    if bits.len() as u64 != needed {
        return Err(fault(
            0,
            bad(message!(
                "graph6-length",
                vertices = count,
                needed = needed,
                found = bits.len()
            )),
        ));
    }
    let count = count as usize;
    let pairs = (1..count).flat_map(|high| (0..high).map(move |low| (low, high)));
    let edges = pairs
        .enumerate()
        .filter(|(bit, _)| (bits[bit / 6] - BIAS) & 32 >> (bit % 6) != 0);
    let edges = edges.map(|(_, pair)| pair);
    build(count, edges, Some(numbered(count)), false).map_err(|cause| fault(0, cause))
}
