//! Graphs: a shape's name, edge lists, graph6, DIMACS, and lists of pairs.

mod dimacs;
mod edge_list;
mod edges;
mod graph6;
mod pairs;
mod records;

use gridmend_messages::{Diagnostic, message};

use crate::format::literal::parse;
use crate::format::options::ReadOptions;
use crate::format::place::{Passage, Result, refusal};
use crate::format::reader::Reader;
use crate::format::rules::{Origin, Stated};
use crate::format::text::source::decode;
use crate::lights::{Graph, Shape};
use edges::{Noted, bad};
use records::{data_lines, is_data};

/// Reads one graph. If it `is_directed`, an edge runs from its first end to its second.
pub(super) fn read(reader: &Reader, rule: &Stated, is_directed: bool) -> Result<Noted> {
    let is_undirected = || Diagnostic::from(message!("graph-has-no-directions"));
    if let Some(name) = rule.value.text().filter(|text| Shape::is_named_by(text)) {
        let graph = Graph::try_from(name.parse::<Shape>()?)?;
        return if is_directed {
            Err(is_undirected())
        } else {
            Ok((graph, Vec::new()))
        };
    }
    let Some((bytes, options)) = reader.bytes_of(&rule.value) else {
        let from = if rule.origin == Origin::RulesObject {
            Some(0)
        } else {
            reader.options.from
        };
        return pairs::read(
            &rule.value,
            from,
            rule.origin == Origin::OtherKey,
            is_directed,
        );
    };
    let text = Passage::new(decode(bytes, options.encoding)?, 1);
    if !is_graph6(&text.text) {
        return of_text(&text, &options, is_directed);
    }
    let mut lines = numbered_lines(text);
    match (lines.next(), lines.next()) {
        (_, Some(second)) => {
            let hint = message!("hint-graph-each", option = "each");
            Err(second.fault(refusal(message!("graph-several"), hint)))
        }
        (Some(line), _) if !is_directed => Ok((graph6::read(&line)?, Vec::new())),
        _ => Err(is_undirected()),
    }
}

/// The graphs of a text that is empty or in graph6, a line for each, as nauty's `geng` prints them.
pub(super) fn stream(text: Passage) -> Option<impl Iterator<Item = Result<Graph>>> {
    let is_stream = is_graph6(&text.text) || data_lines(&text.text).next().is_none();
    is_stream.then(|| numbered_lines(text).map(|line| graph6::read(&line)))
}

fn is_graph6(text: &str) -> bool {
    let mut first = data_lines(text).take(2).map(str::trim);
    first
        .next()
        .is_some_and(|line| graph6::is_line(line) || line.starts_with(">>"))
        && first.all(|line| !line.contains([' ', ',', '\t', ';']))
}

fn numbered_lines(Passage { text, .. }: Passage) -> impl Iterator<Item = Passage> {
    let (mut at, mut number) = (0, 0);
    let lines = std::iter::from_fn(move || {
        let line = text[at..].split_inclusive('\n').next()?;
        (at, number) = (at + line.len(), number + 1);
        Some(Passage::new(line.trim_end(), number))
    });
    lines.filter(|line| is_data(&line.text))
}

fn of_text(text: &Passage, options: &ReadOptions, is_directed: bool) -> Result<Noted> {
    let lines = data_lines(&text.text);
    let first = lines
        .clone()
        .next()
        .ok_or_else(|| text.fault(message!("read-empty")))?;
    if first.trim_start().starts_with(['[', '{', '('])
        || first.contains("= [")
        || first.contains("=[")
    {
        let parsed = parse(&text.text);
        parsed
            .fault
            .map_or(Ok(()), |(at, fault)| Err(text.fault_at(at, fault)))?;
        let values = parsed.root.members().iter().map(|(_, value)| value);
        let mut values = values.filter(|value| value.is_container());
        let read = match (values.next(), values.next()) {
            (Some(only), None) => pairs::read(only, options.from, true, is_directed),
            _ => Err(bad(message!("graph-not-pairs"))),
        };
        read.map_err(|fault| text.fault_in(first, fault))
    } else if dimacs::starts(lines.clone()) {
        dimacs::read(text, lines, is_directed)
    } else {
        edge_list::read(text, options, is_directed)
    }
}
