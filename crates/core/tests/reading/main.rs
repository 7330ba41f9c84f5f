//! Reading boards, plans and rules through the public API.
//!
//! A test gives its options as one JSON object, with the rules and the reading options together.

mod documents;
mod doubts;
mod formats;
mod graphs;
mod hostile;
mod layouts;
mod literals;
mod packs;
mod plans;
mod refusals;
mod round_trips;
mod switches;

use gridmend_core::format::{Data, Level, ReadOptions, Reader};
use gridmend_core::lights::Board;
use gridmend_core::{Diagnostic, Grid, Random, Size};
use serde_json::{Value, json};

const PLAIN: Value = Value::Null;

fn try_reader(options: &Value) -> Result<Reader, Diagnostic> {
    let names = [
        "size", "encoding", "on", "key", "states", "lit", "from", "header",
    ];
    let all = options.as_object().cloned().unwrap_or_default();
    let (reading, rules) = all
        .into_iter()
        .partition(|(key, _)| names.contains(&&**key));
    let reading: ReadOptions = serde_json::from_value(Value::Object(reading)).unwrap();
    let rules: Data = serde_json::from_value(Value::Object(rules)).unwrap();
    Reader::new(&rules, reading)
}

fn reader(options: &Value) -> Reader {
    try_reader(options).unwrap()
}

fn colored(colors: u16) -> Value {
    json!({"colors": colors})
}

/// The lights as digits and `_`, with `/` between the rows, without using the writer.
fn digits(board: &Board) -> String {
    let mut text = String::new();
    for at in board.size().positions() {
        if at.column == 0 && at.row > 0 {
            text.push('/');
        }
        match board.light(at) {
            None => text.push('_'),
            Some(light @ 0..10) => text += &light.to_string(),
            Some(light) => text += &format!("({light})"),
        }
    }
    text
}

/// A refusal as its line, its column and its code.
fn located(fault: &Diagnostic) -> String {
    let place = fault.place.as_deref().cloned().unwrap_or_default();
    format!("{}:{} {}", place.line, place.column, fault.code())
}

fn level(input: impl AsRef<[u8]>, options: &Value) -> Result<Level, Diagnostic> {
    try_reader(options)?.level(input.as_ref())
}

/// The board in digits, or else the refusal as [`located`] gives it.
fn read_with(input: impl AsRef<[u8]>, options: &Value) -> String {
    level(input, options).map_or_else(|fault| located(&fault), |level| digits(&level.board))
}

fn lights(input: impl AsRef<[u8]>) -> String {
    read_with(input, &PLAIN)
}

#[track_caller]
fn refusal_with(input: impl AsRef<[u8]>, options: &Value) -> Diagnostic {
    let shown = String::from_utf8_lossy(input.as_ref());
    match level(&input, options) {
        Ok(level) => panic!("{shown:?} was read as {}", digits(&level.board)),
        Err(fault) => fault,
    }
}

#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> Diagnostic {
    refusal_with(input, &PLAIN)
}

/// The codes of the notes on a board.
#[track_caller]
fn notes(input: impl AsRef<[u8]>) -> String {
    let notes = level(input, &PLAIN).unwrap().notes;
    Vec::from_iter(notes.iter().map(Diagnostic::code)).join(" ")
}

/// Each level of a pack as its title, lights, rules and par, and a refusal as its line.
fn pack_with(input: &str, options: &Value) -> String {
    let show = |level: Result<Level, Diagnostic>| match level {
        Ok(level) => {
            let title = level.title.map_or(String::new(), |title| title + ":");
            let rules = serde_json::to_string(&level.rules).unwrap();
            let rules = rules.replace("{}", "").replace('"', "");
            let par = level.par.map_or(String::new(), |par| format!("={par}"));
            title + &digits(&level.board) + &rules + &par
        }
        Err(fault) => format!("line {}", fault.place.map_or(0, |place| place.line)),
    };
    Vec::from_iter(reader(options).levels(input.as_bytes()).map(show)).join(" ")
}

fn pack(input: &str) -> String {
    pack_with(input, &PLAIN)
}

/// Checks a whole table, so that one run shows every row that fails.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>, read: impl Fn(&str) -> String) {
    let outcomes = cases
        .into_iter()
        .map(|(input, due)| (input, due, read(input)));
    let wrong = outcomes.filter(|(_, due, found)| due != found);
    let wrong = String::from_iter(
        wrong.map(|(input, due, found)| format!("{input:?} gives {found}, not {due}\n")),
    );
    assert!(wrong.is_empty(), "\n{wrong}");
}

/// Checks that every input gives the same.
#[track_caller]
fn check_all<'a>(
    inputs: impl IntoIterator<Item = &'a str>,
    due: &'a str,
    read: impl Fn(&str) -> String,
) {
    check(inputs.into_iter().map(|input| (input, due)), read);
}

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn random_grid(size: Size, colors: u16, random: &mut Random) -> Grid {
    // Low numbers are the ones that look like headers.
    let bound = [colors, colors.min(4), 2, 1][random.below(4)];
    let least = random.below(2) as u8 & u8::from(bound == 1);
    Grid::from_fn(size, |_| least + random.below(bound.into()) as u8).unwrap()
}
