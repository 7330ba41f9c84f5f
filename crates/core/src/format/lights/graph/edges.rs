//! Collecting edges between named vertices, and putting the vertices in order.

use gridmend_messages::{Diagnostic, Message, message};
use rustc_hash::FxHashMap;

use crate::format::place::{Result, quoted, refusal};
use crate::format::text::words::plain_marks;
use crate::lights::Graph;
use crate::limits;

/// A graph, and the notes on how it was read.
pub(crate) type Noted = (Graph, Vec<Diagnostic>);

pub(super) fn bad(what: Message) -> Diagnostic {
    refusal(what, message!("hint-graph"))
}

/// Names for vertices that count from 0.
pub(super) fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|number| number.to_string()).collect()
}

/// A graph without `names` calls its vertices by their numbers from 1.
pub(super) fn build(
    count: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
    names: Option<Vec<String>>,
    is_directed: bool,
) -> Result<Graph> {
    let graph = match is_directed {
        true => Graph::directed(count, edges)?,
        false => Graph::new(count, edges)?,
    };
    match names {
        Some(names) => Ok(graph.with_names(names)?),
        None => Ok(graph),
    }
}

/// A name as a number. `07` and `7.0` are the vertex 7.
pub(super) fn number(name: &str) -> Option<u64> {
    let digits = name.strip_suffix(".0").unwrap_or(name);
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// The note for two names that differ only in letter case, in width, in a full stop or in how an
/// accent is encoded, and so may be meant as one.
fn twins(names: &[(String, u32)]) -> Option<Diagnostic> {
    let is_accent = |it: char| matches!(it, '\u{300}'..='\u{36f}');
    let has_accents = names.iter().any(|(name, _)| name.contains(is_accent));
    let outline = |name: &str| {
        let mut outline = String::new();
        for letter in plain_marks(name.trim_end_matches('.')).flat_map(char::to_lowercase) {
            if is_accent(letter) {
                outline.pop();
            }
            let is_accented = has_accents && matches!(letter, '\u{c0}'..='\u{36f}');
            outline.push(if is_accented { '´' } else { letter });
        }
        outline
    };
    let mut seen = FxHashMap::default();
    names.iter().find_map(|(name, _)| {
        let [one, other] = [seen.insert(outline(name), name)?, name].map(quoted);
        Some(message!("note-graph-twins", one = one, other = other).into())
    })
}

/// The edges so far, between vertices that are numbered as they first appear.
#[derive(Default)]
pub(super) struct Edges {
    indexes: FxHashMap<String, u32>,
    pairs: Vec<(u32, u32)>,
}

impl Edges {
    pub(super) fn vertex(&mut self, name: &str) -> Result<u32> {
        if let Some(&index) = self.indexes.get(name) {
            return Ok(index);
        } else if let Some(plain) = number(name)
            .map(|it| it.to_string())
            .filter(|it| it != name)
        {
            return self.vertex(&plain);
        }
        let index = self.indexes.len() as u32;
        limits::VERTICES.check(u64::from(index) + 1)?;
        self.indexes.insert(name.to_owned(), index);
        Ok(index)
    }

    pub(super) fn add(&mut self, one: &str, other: &str) -> Result<()> {
        let pair = (self.vertex(one)?, self.vertex(other)?);
        if pair.0 == pair.1 {
            return Err(message!("graph-loop", vertex = quoted(one)).into());
        }
        self.pairs.push(pair);
        limits::EDGES.check(self.pairs.len() as u64)
    }

    /// Makes the graph. Numbers are ordered by value, and other names by first appearance. A header
    /// may have given the number of `vertices`, and the caller the number of the first.
    pub(super) fn finish(
        self,
        vertices: Option<u64>,
        from: Option<u8>,
        is_directed: bool,
    ) -> Result<Noted> {
        if self.indexes.is_empty() && vertices.is_none() {
            return Err(bad(message!("graph-empty")));
        }
        let mut names = Vec::from_iter(self.indexes);
        let numbers: Option<Vec<u64>> = names.iter().map(|(name, _)| number(name)).collect();
        let range = (numbers.as_ref()).map(|all| {
            (
                *all.iter().min().unwrap_or(&1),
                *all.iter().max().unwrap_or(&0),
            )
        });
        let (mut notes, mut place) = (Vec::new(), vec![0; names.len()]);
        let (count, names) = match range.filter(|&(low, _)| low <= 1 || vertices.is_some()) {
            Some((low, high)) => {
                let first = low.min(from.map_or(1, u64::from));
                let count = vertices.unwrap_or((high - first.min(high)).saturating_add(1));
                limits::VERTICES.check(count)?;
                if let Some(gaps @ 1..) = count
                    .checked_sub(names.len() as u64)
                    .filter(|_| vertices.is_none())
                {
                    let note =
                        message!("note-graph-gaps", first = first, last = high, count = gaps);
                    notes.push(note.into());
                }
                for (name, index) in &names {
                    place[*index as usize] = (number(name).unwrap_or(first) - first) as usize;
                }
                (
                    count as usize,
                    (first == 0).then(|| numbered(count as usize)),
                )
            }
            None => {
                names.sort_by_cached_key(|(name, index)| {
                    range.map_or(Some((*index).into()), |_| number(name))
                });
                (0..)
                    .zip(&names)
                    .for_each(|(at, (_, index))| place[*index as usize] = at);
                notes.extend(twins(&names));
                let word = names.iter().find(|(name, _)| number(name).is_none());
                if let Some((name, _)) =
                    word.filter(|_| names.iter().any(|it| number(&it.0).is_some()))
                {
                    notes.push(message!("note-graph-mixed", name = quoted(name)).into());
                }
                (
                    names.len(),
                    Some(names.into_iter().map(|(name, _)| name).collect()),
                )
            }
        };
        let edges = self
            .pairs
            .iter()
            .map(|&(one, other)| (place[one as usize], place[other as usize]));
        Ok((build(count, edges, names, is_directed)?, notes))
    }
}
