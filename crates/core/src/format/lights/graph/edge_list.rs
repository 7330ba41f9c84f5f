//! Edge lists: two names a line, or one for a vertex without edges.
//!
//! The list is gone through twice, since only the other lines can tell what the first one is.

use std::borrow::Cow;

use gridmend_messages::{Diagnostic, message};

use super::edges::{Edges, Noted, bad, number};
use crate::format::options::ReadOptions;
use crate::format::place::{Passage, Result, header_doubt, quoted, refusal};
use crate::format::text::blanks::empty_cell;
use crate::format::text::words::{is_content, trim_padding};

/// The first two columns of the usual headers, in lower case and without `_` or spaces.
const HEADERS: &str = "source,target from,to src,dst src,dest source,destination node1,node2 \
    vertex1,vertex2 id1,id2 start,end u,v 출발,도착";

/// The most lines of text that may stand above such a header.
const MOST_TITLES: usize = 4;

/// What may stand between two names, with the longest first.
const LINKS: [&str; 9] = ["<->", "-->", "<-", "->", "--", "↔", "→", "—", "–"];

/// The fields of one line.
struct Record<'a> {
    at: usize,
    fields: Vec<Cow<'a, str>>,
    /// What stands between its names, if more than a separator does.
    link: &'static str,
    /// Whether networkx's attributes follow, which only an edge has.
    has_attributes: bool,
}

type Records<'a> = Box<dyn Iterator<Item = Record<'a>> + 'a>;

pub(super) fn read<'a>(
    text: &'a Passage,
    lines: impl Iterator<Item = &'a str> + Clone + 'a,
    options: &ReadOptions,
    is_directed: bool,
) -> Result<Noted> {
    let sample = Vec::from_iter(lines.clone().take(50).map(without_attributes));
    let is_usual = |it: &char| {
        sample
            .iter()
            .filter(|line| line.trim().contains(*it))
            .count()
            * 2
            > sample.len()
    };
    let delimiter = [';', '\t', ','].into_iter().find(is_usual);
    let joiner = sample
        .first()
        .filter(|_| sample.len() == 1)
        .and_then(|line| joiner(line));
    let records = || -> Records<'a> {
        match (joiner, delimiter) {
            (Some(joiner), _) => Box::new(
                lines
                    .clone()
                    .flat_map(move |it| it.split(joiner))
                    .map(|it| spaced(text, it)),
            ),
            (_, Some(delimiter)) => Box::new(delimited(text, delimiter as u8)),
            _ => Box::new(lines.clone().map(|line| spaced(text, line))),
        }
    };
    let records = || records().filter(|record| !record.fields.is_empty());
    let at = |record: &Record, fault: Diagnostic| text.fault_at(record.at, fault);
    let header = records()
        .take(MOST_TITLES + 1)
        .position(|it| is_usual_header(&it));
    // Lower down, such names are an edge like any other, unless only titles stand above them.
    let header = header.filter(|&index| {
        options.header != Some(false)
            && records()
                .take(index)
                .all(|it| it.fields.len() == 1 || delimiter.is_none() && it.fields.len() > 2)
    });
    let mut skipped = header.map_or(0, |index| index + 1);
    let (mut vertices, mut notes) = (None, Vec::new());
    if let Some(first) = records()
        .next()
        .filter(|it| header.is_none() && !it.has_attributes && it.link.is_empty())
    {
        let is_csv = delimiter.is_some() && joiner.is_none();
        let top = first_line(&first, records().skip(1), is_csv, options.header);
        (skipped, vertices) = top.map_err(|fault| at(&first, fault))?;
    }
    let mut columns = 2;
    for record in records().take(skipped) {
        columns = if vertices.is_none() {
            record.fields.len().max(2)
        } else {
            2
        };
        notes.push(message!("note-skipped-code", text = quoted(record.fields.join(" "))).into());
    }
    let (mut edges, mut lone) = (Edges::default(), None);
    for record in records().skip(skipped) {
        add(&mut edges, &record, columns, is_directed).map_err(|fault| at(&record, fault))?;
        lone = lone.or((record.fields.len() == 1).then(|| quoted(&record.fields[0])));
    }
    notes.extend(lone.map(|name| message!("note-graph-lone", name = name).into()));
    let (graph, more) = edges
        .finish(vertices, options.from, is_directed)
        .map_err(|it| text.fault(it))?;
    Ok((graph, [notes, more].concat()))
}

fn add(edges: &mut Edges, record: &Record, columns: usize, is_directed: bool) -> Result<()> {
    let is_odd = |name: &&Cow<str>| name.ends_with(':') || name.contains(['{', '}', '[', ']']);
    match (&record.fields[..], record.link) {
        (fields, _) if fields.iter().take(2).any(|name| name.is_empty()) => Err(empty_cell()),
        (fields, _) if fields.len() > columns => Err(bad(message!(
            "graph-third-name",
            text = quoted(&fields[columns])
        ))),
        (fields, _) if fields.iter().take(2).any(|name| is_odd(&name)) => Err(bad(message!(
            "read-misplaced",
            text = quoted(fields.join(" "))
        ))),
        (_, "->" | "-->" | "→" | "<-") if !is_directed => {
            let hint = message!("hint-directed", option = "directed");
            Err(refusal(message!("graph-arrow"), hint))
        }
        ([one, other, ..], "<-") => edges.add(other, one),
        ([one, other, ..], "<->" | "↔" | "--") if is_directed => {
            edges.add(one, other).and_then(|()| edges.add(other, one))
        }
        ([one, other, ..], _) => edges.add(one, other),
        (lone, _) => lone
            .iter()
            .try_for_each(|name| edges.vertex(name).map(drop)),
    }
}

fn is_usual_header(record: &Record) -> bool {
    let plain = |name: &Cow<str>| name.to_lowercase().replace(['_', ' '], "");
    let columns = Vec::from_iter(record.fields.iter().take(2).map(plain));
    let is_same = |known: &str| known.split(',').eq(&columns) || known.rsplit(',').eq(&columns);
    HEADERS.split_whitespace().any(is_same)
}

/// How many lines the `first` one skips, and the number of vertices if it states that.
fn first_line<'a>(
    first: &Record,
    rest: impl Iterator<Item = Record<'a>>,
    is_csv: bool,
    header: Option<bool>,
) -> Result<(usize, Option<u64>)> {
    let is_same = |one: &str, other: &str| {
        one == other || number(one).is_some_and(|it| number(other) == Some(it))
    };
    let (mut count, mut recurs, mut range) = (0, [false; 2], Some((u64::MAX, 0)));
    for record in rest {
        count += 1;
        for name in record.fields.iter().take(2) {
            (recurs.iter_mut().zip(&first.fields))
                .for_each(|(seen, own)| *seen |= is_same(own, name));
            range = range
                .zip(number(name))
                .map(|((low, high), it)| (low.min(it), high.max(it)));
        }
    }
    let numbers: Option<Vec<u64>> = first.fields.iter().map(|name| number(name)).collect();
    let holds = |vertices: u64| {
        vertices > 0 && range.is_some_and(|(low, high)| high < vertices.saturating_add(low.min(1)))
    };
    let is_beyond = |it: u64| range.is_some_and(|(_, high)| it > high.saturating_add(1));
    let doubt = |cause| header.ok_or_else(|| header_doubt(cause));
    let is_header = match numbers.as_deref() {
        _ if header == Some(false) => false,
        Some(&[vertices, edges]) if holds(vertices) && edges == count => {
            let is_edge = recurs == [true; 2] && vertices != edges;
            let cause = message!("graph-sizes-or-edge", vertices = vertices, edges = edges);
            !is_edge || doubt(cause)?
        }
        // As an edge it would bring vertices that are nowhere else, and as sizes it miscounts.
        Some(&[vertices, edges])
            if count > 0
                && holds(vertices)
                && (is_beyond(edges) && count.abs_diff(edges) <= 2
                    || header.is_some() && !recurs[1] && is_beyond(edges)) =>
        {
            let cause = message!("graph-header-count", count = edges, found = count);
            return Err(refusal(
                cause,
                message!("hint-header-no", option = "header", value = "no"),
            ));
        }
        Some(&[vertices]) if count > 0 && holds(vertices) => {
            range.is_some_and(|(low, _)| low > 0) || doubt(message!("graph-count-or-vertex"))?
        }
        Some(_) => {
            header == Some(true)
                && count > 0
                && !is_csv
                && holds(numbers.iter().flatten().copied().next().unwrap_or(0))
        }
        None if count == 0 => header == Some(true),
        None if first.fields[0].starts_with("sep=") => true,
        // Above numbers, words are a header or a title, but `l 2` is a slip.
        None if range.is_some()
            && first
                .fields
                .iter()
                .all(|it| number(it).is_none() || first.fields[0].chars().count() > 2) =>
        {
            true
        }
        None if is_csv && recurs == [false; 2] => doubt(message!("graph-header-or-edge"))?,
        None => header == Some(true),
    };
    let vertices = numbers
        .and_then(|it| it.first().copied())
        .filter(|_| is_header);
    Ok((usize::from(is_header), vertices))
}

fn without_attributes(line: &str) -> &str {
    line.split(" {").next().unwrap_or_default()
}

/// What joins the edges of a list that is one line, as in `1 2; 2 3` or `1-2, 2-3`.
fn joiner(line: &str) -> Option<char> {
    let is_edge = |part: &str| trim_padding(part).contains([' ', ',', '-', '→', '–']);
    let joins = |&joiner: &char| line.split(joiner).filter(|part| is_edge(part)).count() > 1;
    let is_one_edge = |&joiner: &char| {
        joiner == ','
            && line.matches(',').count() == 1
            && !line.contains('-')
            && !line.trim().starts_with(|it: char| it.is_ascii_digit())
    };
    [';', '/', ',']
        .into_iter()
        .find(joins)
        .filter(|it| !is_one_edge(it))
}

/// The records of a spreadsheet's file.
fn delimited(text: &Passage, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.text.as_bytes());
    // Text from memory with any number of fields has nothing that the crate could refuse.
    reader.into_records().flatten().map(|record| {
        let start = record.position().map_or(0, |it| it.byte() as usize);
        let line = text.text[start..].trim_start_matches(['\n', '\r']);
        let is_comment = ["#", "%", "//", "```"]
            .iter()
            .any(|it| line.starts_with(it));
        let names = record.iter().map(|name| {
            name.trim_matches(|it: char| {
                it.is_whitespace() || it == '"' || !is_content(it) && !it.is_ascii()
            })
        });
        let mut fields = Vec::from_iter(names.map(|name| Cow::<str>::Owned(name.to_owned())));
        let has_attributes = fields.pop_if(|last| last.starts_with('{')).is_some();
        while fields
            .pop_if(|last| last.is_empty() || is_comment)
            .is_some()
        {}
        Record {
            at: text.offset_of(line),
            fields,
            link: "",
            has_attributes,
        }
    })
}

/// A line with spaces or a dash between its names.
fn spaced<'a>(text: &Passage, line: &'a str) -> Record<'a> {
    let names = without_attributes(line)
        .split(" # ")
        .next()
        .unwrap_or_default()
        .trim();
    let names = names.trim_end_matches([';', ',']);
    let has_attributes = line.contains(" {");
    let hyphen = || {
        let is_link = names.contains(" - ")
            || names.matches('-').count() == 1
                && !names.contains([' ', '\t'])
                && !names.starts_with('-');
        is_link.then_some(if names.contains(" - ") { " - " } else { "-" })
    };
    let link = LINKS
        .into_iter()
        .find(|link| names.contains(link))
        .or_else(hyphen);
    let fields: Vec<&str> = match link {
        Some(link) => names.split(link).collect(),
        None if names.contains("\" \"") => names.split("\" \"").collect(),
        None => {
            let all = Vec::from_iter(
                names
                    .split([' ', '\t', ',', '\u{a0}'])
                    .filter(|it| it.contains(is_content)),
            );
            // After the two names, `#` starts a comment even with no space after it.
            let end = all.iter().skip(2).position(|it| it.starts_with('#'));
            all[..end.map_or(all.len(), |end| end + 2)].to_vec()
        }
    };
    Record {
        at: text.offset_of(line.trim_start()),
        fields: fields
            .into_iter()
            .map(|name| trim_padding(name).into())
            .collect(),
        link: link.unwrap_or_default(),
        has_attributes,
    }
}
