//! Graphs: edge lists, graph6, DIMACS, and lists from a program.

mod dimacs;
mod edge_list;
mod graph6;

use std::io::Read;

use gridmend_messages::{Message, ToMessage, message};

use super::ReadOptions;
use crate::format::text::{Cause, Data, Line, Lines, Note, ReadError, parse_literal, quoted};
use crate::lights::{Graph, Shape};
use crate::limits;
use edge_list::Edges;

/// A graph, and what the user should be told about how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GraphReading {
    /// The vertices, under the names that the input gave them, and the edges.
    pub graph: Graph,
    /// The notes.
    pub notes: Vec<Note>,
}

/// Reads one graph: an edge list, graph6 or DIMACS. Of the options, only the encoding matters.
///
/// ```
/// use gridmend_core::lights::{ReadOptions, read_graph};
/// let graph = read_graph("hall,stairs\nstairs,attic\n".as_bytes(), &ReadOptions::default())?.graph;
/// assert_eq!(graph.name(2), "attic");
/// # Ok::<(), gridmend_core::text::ReadError>(())
/// ```
pub fn read_graph(input: impl Read, options: &ReadOptions) -> Result<GraphReading, ReadError> {
    let mut lines = Lines::open_as(input, options.encoding)?;
    let reading = read_next(&mut lines)?.ok_or_else(|| Cause::Empty.on_line(1))?;
    match lines.next()? {
        Some(line) => Err(line.whole_error(Cause::hinted(
            message!("graph-several"),
            message!("hint-graph-each"),
        ))),
        None => Ok(reading),
    }
}

/// Reads graph6 a line at a time, as nauty's `geng` prints it. Any other format holds one graph.
///
/// An error ends the stream. An empty stream has no graphs, as `geng` may find none.
pub fn read_graphs<'a>(input: impl Read + 'a, options: &ReadOptions) -> Graphs<'a> {
    Graphs {
        lines: Lines::open_as(input, options.encoding).map_err(Some),
        started: false,
    }
}

/// The iterator that [`read_graphs`] gives.
pub struct Graphs<'a> {
    lines: Result<Lines<'a>, Option<ReadError>>,
    started: bool,
}

impl Iterator for Graphs<'_> {
    type Item = Result<GraphReading, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match &mut self.lines {
            Ok(lines) if self.started => lines
                .next()
                .and_then(|line| line.as_ref().map(graph6::read).transpose()),
            Ok(lines) => read_next(lines),
            Err(error) => return error.take().map(Err),
        };
        self.started = true;
        if next.is_err() {
            self.lines = Err(None);
        }
        next.transpose()
    }
}

fn read_next(lines: &mut Lines<'_>) -> Result<Option<GraphReading>, ReadError> {
    let Some(first) = next_line(lines)? else {
        return Ok(None);
    };
    let text = first.text.trim_start();
    let is_listed = lines
        .peek(0)?
        .is_some_and(|next| next.text.trim().contains([' ', ',', '\t', ';']));
    let mut reading = if graph6::is_line(text) && !is_listed || text.starts_with(">>") {
        graph6::read(&first)?
    } else if text.starts_with(['[', '{']) || text.contains("= [") {
        literal(first, lines)?
    } else if dimacs::starts(&first, lines)? {
        dimacs::read(first, lines)?
    } else {
        edge_list::read(first, lines)?
    };
    reading.notes.extend(lines.take_notes());
    Ok(Some(reading))
}

/// The next line that is not a comment.
fn next_line(lines: &mut Lines<'_>) -> Result<Option<Line>, ReadError> {
    let mut idle = 0;
    while let Some(line) = lines.next()? {
        if !line.text.trim_start().starts_with(['#', '%']) && !line.text.starts_with("//") {
            return Ok(Some(line));
        }
        idle += line.text.len() as u64;
        limits::BLANK_BYTES
            .check(idle)
            .map_err(|limit| line.whole_error(limit))?;
    }
    Ok(None)
}

fn bad(what: Message) -> Cause {
    Cause::hinted(what, message!("hint-graph"))
}

/// Reads pairs in brackets, as JSON and Python print them. They are named as in an edge list.
fn literal(first: Line, lines: &mut Lines<'_>) -> Result<GraphReading, ReadError> {
    let (mut text, mut number, mut next) = (String::new(), 1, Some(first));
    let start = next.as_ref().map_or(1, |line| line.number);
    while let Some(line) = next {
        text.extend((number..line.number).map(|_| '\n').chain(line.text.chars()));
        limits::DOCUMENT_BYTES
            .check(text.len() as u64)
            .map_err(|limit| line.whole_error(limit))?;
        (number, next) = (line.number, lines.next()?);
    }
    let data =
        parse_literal(&text)?.ok_or_else(|| bad(message!("graph-not-pairs")).on_line(start))?;
    of_lists(&data, false).map_err(|cause| cause.on_line(start))
}

/// Reads a shape's name, a graph's text, or lists that count from 0.
pub(crate) fn graph_of(data: &Data, options: &ReadOptions) -> Result<GraphReading, ReadError> {
    if let Some(name) = data.text().filter(|text| Shape::is_named_by(text)) {
        let graph = name
            .parse::<Shape>()
            .and_then(|shape| Graph::try_from(shape).map_err(|error| error.message));
        return graph
            .map(|graph| GraphReading {
                graph,
                notes: Vec::new(),
            })
            .map_err(|what| Cause::of(what).on_line(1));
    }
    match options.text_of(data)? {
        Some((bytes, readers, options)) => (readers.graph)(bytes, &options),
        None => of_lists(data, true).map_err(|cause| cause.on_line(1)),
    }
}

/// Reads a list of edges, or `{vertices, edges}`, where `vertices` is their number or their names.
/// A number in an edge is an index if the vertices are given, or if `from_zero`.
fn of_lists(data: &Data, from_zero: bool) -> Result<GraphReading, Cause> {
    let member = |keys: &[&str]| keys.iter().find_map(|key| data.member(key));
    let list = member(&["edges", "links"]).unwrap_or(data);
    let vertices = member(&["names", "vertices", "nodes"]);
    if !list.is_list() {
        return Err(bad(message!("graph-not-pairs")));
    }
    let mut pairs = Vec::new();
    for edge in list.items() {
        let ends = edge
            .member("source")
            .zip(edge.member("target"))
            .map(|(one, other)| vec![one.clone(), other.clone()]);
        let ends =
            ends.unwrap_or_else(|| edge.items().take(3).map(|end| end.into_owned()).collect());
        pairs.push(<[Data; 2]>::try_from(ends).map_err(|_| bad(message!("graph-not-pairs")))?);
    }
    let names = vertices.filter(|it| it.is_list()).map(|names| {
        Vec::from_iter(
            names
                .items()
                .map(|it| it.member("id").unwrap_or(&it).shown()),
        )
    });
    let highest = pairs
        .iter()
        .flatten()
        .map(Data::whole)
        .try_fold(0, |most, end| Some(end?.saturating_add(1).max(most)));
    let count = names
        .as_ref()
        .map(Vec::len)
        .or(vertices.and_then(Data::whole))
        .or(highest.filter(|_| from_zero));
    let Some(count) = count else {
        let mut edges = Edges::default();
        pairs
            .iter()
            .try_for_each(|[one, other]| edges.add(&one.shown(), Some(&other.shown())))?;
        return edges.finish(None);
    };
    // Only `names` leaves numbers to be indexes: `vertices` and `nodes` list what the edges hold.
    let is_indexed = names.is_none() || data.member("names").is_some();
    let named: std::collections::BTreeMap<&str, usize> = names
        .iter()
        .flatten()
        .map(|name| &**name)
        .zip(0..)
        .collect();
    let vertex = |end: &Data| {
        let found = match end.whole() {
            Some(index) if is_indexed || !named.contains_key(&*end.shown()) => {
                Some(index).filter(|&it| it < count)
            }
            _ => named.get(&*end.shown()).copied(),
        };
        found.ok_or_else(|| {
            Cause::of(message!(
                "graph-no-such-vertex",
                vertex = quoted(end.shown()),
                vertices = count
            ))
        })
    };
    let edges = pairs
        .iter()
        .map(|[one, other]| Ok((vertex(one)?, vertex(other)?)))
        .collect::<Result<Vec<_>, Cause>>()?;
    let graph = build(
        count,
        edges,
        names.or_else(|| {
            (!from_zero && count as u64 <= limits::VERTICES.most()).then(|| numbered(0..count))
        }),
    )?;
    Ok(GraphReading {
        graph,
        notes: Vec::new(),
    })
}

fn numbered(numbers: std::ops::Range<usize>) -> Vec<String> {
    numbers.map(|number| number.to_string()).collect()
}

/// A graph without `names` calls its vertices by their numbers from 1.
fn build(
    count: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
    names: Option<Vec<String>>,
) -> Result<Graph, Cause> {
    let graph = Graph::new(count, edges).and_then(|graph| match names {
        Some(names) => graph.with_names(names),
        None => Ok(graph),
    });
    graph.map_err(|error| match error {
        error => Cause::of(error.message),
    })
}
