//! Presses in order, as `solve --output` writes them and `verify` reads them.

use std::io::{self, Write};

use gridmend_core::lights::{Game, Switch};
use gridmend_core::message::message;
use serde::Deserialize;

use crate::error::Result;

/// The one key of `solve --json` that matters here.
#[derive(Deserialize)]
struct Printed {
    sequence: Option<Vec<Switch>>,
}

/// A line for each press: `ROW COLUMN`, or a vertex.
pub fn write(switches: &[Switch], out: &mut dyn Write) -> io::Result<()> {
    let mut lines = switches.iter().map(Switch::counted_from_one);
    lines.try_for_each(|switch| writeln!(out, "{switch}"))
}

/// Reads what [`write()`] or `solve --json` gives, or the same presses with commas and brackets.
pub fn parse(text: &str, game: &Game) -> Result<Vec<Switch>> {
    // A 0 becomes a number that no switch has.
    let from_zero = |number: usize| number.checked_sub(1).unwrap_or(usize::MAX);
    if text.trim_start().starts_with('{') {
        let printed: Printed = serde_json::from_str(text)
            .map_err(|error| message!("sequence-json", cause = error.to_string()))?;
        let switches = printed.sequence.ok_or(message!("sequence-missing"))?;
        let switch = |switch| match switch {
            Switch::Cell(row, column) => Switch::Cell(from_zero(row), from_zero(column)),
            Switch::Number(number) => Switch::Number(from_zero(number)),
            name => name,
        };
        return Ok(switches.into_iter().map(switch).collect());
    }
    let (mut switches, is_graph) = (Vec::new(), game.rules().graph().is_some());
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        if game.names().is_some() {
            switches.extend(names_in(line, game).map(|name| Switch::Name(name.into())));
            continue;
        }
        let indexes = words(line).map(|word| word.parse::<usize>().ok()?.checked_sub(1));
        let indexes = (indexes.collect::<Option<Vec<_>>>())
            .filter(|indexes| is_graph || indexes.len() % 2 == 0)
            .ok_or_else(|| message!("sequence-malformed", line = number, graph = is_graph))?;
        match is_graph {
            true => switches.extend(indexes.into_iter().map(Switch::Number)),
            false => switches.extend(indexes.chunks(2).map(|pair| Switch::Cell(pair[0], pair[1]))),
        }
    }
    Ok(switches)
}

/// Whether the text starts with the name of a switch, which no grid of presses does.
pub fn starts_with_name(text: &str, game: &Game) -> bool {
    let names = game.rules().switch_names().unwrap_or_default();
    let first = text.lines().flat_map(|line| names_in(line, game)).next();
    first.is_some_and(|first| {
        first.parse::<u64>().is_err() && names.iter().any(|name| name == first)
    })
}

/// A name may hold spaces if commas or line breaks set it apart.
fn names_in<'a>(line: &'a str, game: &'a Game) -> impl Iterator<Item = &'a str> {
    let is_name = |text: &str| {
        game.names()
            .unwrap_or_default()
            .iter()
            .any(|name| name == text)
    };
    let parts = match is_name(line.trim()) {
        true => vec![line.trim()],
        false => line.split(',').map(str::trim).collect(),
    };
    parts.into_iter().flat_map(move |part| match is_name(part) {
        true => vec![part],
        false => words(part).collect(),
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|it: char| it.is_whitespace() || ",;()[]\"'".contains(it));
    words.filter(|word| !word.is_empty())
}
