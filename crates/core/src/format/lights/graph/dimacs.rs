//! The DIMACS graph format: `c` comments, `p edge N M`, and `e U V` with vertices from 1.

use gridmend_messages::{Message, message};

use super::edges::{Noted, build};
use crate::format::place::{Passage, Result, quoted, refusal};
use crate::format::text::words::words;
use crate::limits;

fn fields(line: &str) -> Vec<&str> {
    words(line).take(5).map(|word| word.text).collect()
}

/// Whether a problem line comes after the comments. In an edge list, `c` may be a vertex.
pub(super) fn starts<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let first = lines
        .map(fields)
        .find(|it| !matches!(it[..], ["c" | "C", ..]));
    first.is_some_and(|it| matches!(it[..], ["p" | "P", _, _, _, ..]))
}

pub(super) fn read<'a>(
    text: &Passage,
    lines: impl Iterator<Item = &'a str>,
    is_directed: bool,
) -> Result<Noted> {
    let bad =
        |part: &str, what: Message| text.fault_in(part, refusal(what, message!("hint-dimacs")));
    let misplaced = |part: &str| bad(part, message!("read-misplaced", text = quoted(part)));
    let number = |word: &str| word.parse::<u64>().map_err(|_| misplaced(word));
    let (mut problem, mut edges) = (None, Vec::new());
    for line in lines {
        match (&fields(line)[..], problem) {
            (["c" | "C" | "n", ..], _) => {}
            (["p" | "P", kind, vertices, count], None) if !kind.eq_ignore_ascii_case("cnf") => {
                let (vertices, count) = (number(vertices)?, number(count)?);
                let within = limits::VERTICES
                    .check(vertices)
                    .and(limits::EDGES.check(count));
                within.map_err(|limit| text.fault_in(line, limit))?;
                problem = Some((line, vertices, count));
            }
            (["e" | "E", one, other] | ["e" | "E", one, other, _], Some((_, vertices, _))) => {
                let vertex = |word: &str| match number(word)? {
                    vertex if (1..=vertices).contains(&vertex) => Ok(vertex as usize - 1),
                    vertex => {
                        let cause =
                            message!("graph-no-such-vertex", vertex = vertex, vertices = vertices);
                        Err(bad(word, cause))
                    }
                };
                let (one, other) = (vertex(one)?, vertex(other)?);
                if one == other {
                    return Err(text.fault_in(line, message!("graph-loop", vertex = one + 1)));
                }
                edges.push((one, other));
                limits::EDGES.check(edges.len() as u64)?;
            }
            _ => return Err(misplaced(line.trim())),
        }
    }
    let (line, vertices, count) = problem.ok_or_else(|| message!("read-empty"))?;
    // Some files count each edge in both directions and list it once, or the other way round.
    let found = edges.len() as u64;
    let mismatch = message!("dimacs-count", count = count, found = found);
    if found != count && found * 2 != count && found != count * 2 {
        return Err(bad(line, mismatch));
    }
    let graph = build(vertices as usize, edges, None, is_directed);
    let notes = Vec::from_iter((found != count).then(|| mismatch.into()));
    Ok((graph.map_err(|fault| text.fault_in(line, fault))?, notes))
}
