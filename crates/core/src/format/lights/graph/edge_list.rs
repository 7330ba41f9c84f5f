//! Edge lists: two names a line, or one for a vertex without edges.
//!
//! The list is gone through twice, since only the other lines can tell what the first one is.

use gridmend_messages::{Diagnostic, message};

use super::edges::{Edges, Noted, bad, number};
use super::records::{Layout, Record};
use crate::format::options::ReadOptions;
use crate::format::place::{Passage, Result, header_doubt, quoted, refusal};
use crate::format::text::blanks::empty_cell;
use crate::format::text::words::starts_with_error;

/// The first two columns of the usual headers, in lower case and without `_` or spaces.
const HEADERS: &str = "source,target from,to src,dst src,dest source,destination node1,node2 \
    vertex1,vertex2 id1,id2 start,end u,v 출발,도착";

/// The most lines of text that may stand above such a header.
const MOST_TITLES: usize = 4;

/// What the first line is.
enum Top {
    Edge,
    /// An edge whose names occur nowhere else.
    EdgeApart,
    /// The last of so many lines of titles and labels.
    Labels(usize),
    /// The number of vertices, and perhaps of edges.
    Sizes(u64),
}

pub(super) fn read(text: &Passage, options: &ReadOptions, is_directed: bool) -> Result<Noted> {
    let layout = Layout::of(&text.text);
    let records = || layout.records(text).filter(|it| !it.fields.is_empty());
    let is_csv = matches!(layout, Layout::Delimited(_));
    let is_title = |it: &Record| it.fields.len() == 1 || !is_csv && it.fields.len() > 2;
    let titles = records().take(MOST_TITLES).take_while(is_title).count();
    let top = match (records().next(), records().nth(titles)) {
        _ if options.header == Some(false) => Top::Edge,
        (Some(first), _) if is_usual_header(&first) => Top::Labels(1),
        (_, Some(below)) if is_usual_header(&below) => Top::Labels(titles + 1),
        (Some(first), _) if !first.has_attributes && first.link.is_empty() => {
            let top = top(&first, records().skip(1), is_csv, options.header);
            top.map_err(|fault| text.fault_at(first.at, fault))?
        }
        _ => Top::Edge,
    };
    let (skipped, vertices) = match top {
        Top::Labels(lines) => (lines, None),
        Top::Sizes(vertices) => (1, Some(vertices)),
        Top::Edge | Top::EdgeApart => (0, None),
    };
    let (mut edges, mut columns, mut notes, mut lone) = (Edges::default(), 2, Vec::new(), None);
    notes.extend(matches!(top, Top::EdgeApart).then(|| message!("note-graph-first-edge")));
    for record in records().take(skipped) {
        columns = record.fields.len().max(2);
        let line = quoted(record.fields.join(if is_csv { "," } else { " " }));
        notes.push(message!("note-skipped-code", text = line));
    }
    for record in records().skip(skipped) {
        let added = add(&mut edges, &record, columns, is_directed);
        added.map_err(|fault| text.fault_at(record.at, fault))?;
        lone = lone.or_else(|| (record.fields.len() == 1).then(|| quoted(&record.fields[0])));
    }
    notes.extend(lone.map(|name| message!("note-graph-lone", name = name)));
    let finished = edges.finish(vertices, options.from, is_directed);
    let (graph, more) = finished.map_err(|fault| text.fault(fault))?;
    let notes = notes.into_iter().map(Diagnostic::from).chain(more);
    Ok((graph, notes.collect()))
}

/// Adds the edge or the vertex of a line, which may have as many fields as the header has `columns`.
fn add(edges: &mut Edges, record: &Record, columns: usize, is_directed: bool) -> Result<()> {
    let fields = &record.fields[..];
    for name in fields.iter().take(2) {
        if name.is_empty() {
            return Err(empty_cell());
        } else if name.ends_with(':')
            || name.contains(['{', '}', '[', ']'])
            || starts_with_error(name)
        {
            return Err(bad(message!("read-misplaced", text = quoted(name))));
        }
    }
    if let Some(third) = fields.get(columns) {
        return Err(bad(message!("graph-third-name", text = quoted(third))));
    }
    match (fields, record.link) {
        (_, "->" | "-->" | "→" | "<-") if !is_directed => {
            let hint = message!("hint-directed", option = "directed");
            Err(refusal(message!("graph-arrow"), hint))
        }
        ([one, other, ..], "<-") => edges.add(other, one),
        ([one, other, ..], "<->" | "↔" | "--") if is_directed => {
            edges.add(one, other).and_then(|()| edges.add(other, one))
        }
        ([one, other, ..], _) => edges.add(one, other),
        _ => edges.vertex(&fields[0]).map(drop),
    }
}

fn is_usual_header(record: &Record) -> bool {
    let plain = |name: &str| name.to_lowercase().replace(['_', ' '], "");
    let columns = Vec::from_iter(record.fields.iter().take(2).map(|name| plain(name)));
    let is_same = |known: &str| known.split(',').eq(&columns) || known.rsplit(',').eq(&columns);
    HEADERS.split_whitespace().any(is_same)
}

/// Tells what the `first` line is by the `rest`. `header` can only be `None` or true.
fn top<'a>(
    first: &Record,
    rest: impl Iterator<Item = Record<'a>>,
    is_csv: bool,
    header: Option<bool>,
) -> Result<Top> {
    let own = Vec::from_iter(first.fields.iter().map(|name| number(name)));
    // The lowest and the highest vertex count only if all are numbers.
    let (mut count, mut recurs, mut range) = (0, [false; 2], Some((u64::MAX, 0)));
    for record in rest {
        count += 1;
        for (name, value) in record.fields.iter().take(2).map(|it| (it, number(it))) {
            for (index, seen) in recurs.iter_mut().enumerate().take(own.len()) {
                *seen |= first.fields[index] == *name || value.is_some() && own[index] == value;
            }
            range = (range.zip(value)).map(|((low, high), it)| (low.min(it), high.max(it)));
        }
    }
    let (low, high) = range.unwrap_or((0, u64::MAX));
    let holds = |vertices: u64| high < vertices.saturating_add(low.min(1)) && vertices > 0;
    let unless_in_doubt = |is_in_doubt: bool, top, cause| match is_in_doubt && header.is_none() {
        true => Err(header_doubt(cause)),
        false => Ok(top),
    };
    match own[..] {
        [Some(vertices), Some(edges)] if holds(vertices) && edges == count => {
            let cause = message!("graph-sizes-or-edge", vertices = vertices, edges = edges);
            let is_edge = recurs == [true; 2] && vertices != edges;
            unless_in_doubt(is_edge, Top::Sizes(vertices), cause)
        }
        _ if count == 0 => Ok(Top::Edge),
        // As an edge it would bring vertices that are nowhere else, and as sizes it miscounts.
        [Some(vertices), Some(edges)]
            if holds(vertices)
                && edges > vertices
                && !recurs[1]
                && (count.abs_diff(edges) <= 2 || header.is_some()) =>
        {
            let cause = message!("graph-header-count", count = edges, found = count);
            let hint = message!("hint-header-no", option = "header", value = "no");
            Err(refusal(cause, hint))
        }
        [Some(vertices)] if holds(vertices) => {
            let cause = message!("graph-count-or-vertex");
            unless_in_doubt(low == 0, Top::Sizes(vertices), cause)
        }
        // pandas labels columns that have no names by their numbers.
        [Some(0), Some(1), ..] if is_csv && header.is_some() => Ok(Top::Labels(1)),
        [Some(_), ..] => Ok(Top::Edge),
        _ if header.is_some() || first.fields[0].starts_with("sep=") => Ok(Top::Labels(1)),
        // Above numbers, words are a header or a title, but `l 2` is a slip.
        _ if range.is_some() && (first.fields[0].len() > 2 || own.iter().all(Option::is_none)) => {
            Ok(Top::Labels(1))
        }
        _ if recurs != [false; 2] => Ok(Top::Edge),
        _ if is_csv => Err(header_doubt(message!("graph-header-or-edge"))),
        _ => Ok(Top::EdgeApart),
    }
}
