//! The table of the rules by name, and rules that are still literals.

use gridmend_messages::{Diagnostic, message};

use super::literal::{Data, Node};
use super::place::{Result, quoted};
use super::text::words::{rows_in, trim_padding};
use crate::lights::{Pattern, Shape, Target, Wrap};

/// A rule, under the name that level files and the packages give it.
pub(super) struct Rule {
    pub(super) name: &'static str,
    /// Whether a value looks like one of this rule's. In another program's file, a key with the
    /// rule's name and any other value means something else.
    pub(super) takes: fn(&Data) -> bool,
}

const fn rule(name: &'static str, takes: fn(&Data) -> bool) -> Rule {
    Rule { name, takes }
}

pub(super) const OF_LIGHTS: &[Rule] = &[
    rule("colors", |value| colors(value).is_some()),
    rule("pattern", |value| pattern(value).is_ok()),
    rule("wrap", |value| wrap(value).is_some()),
    rule("no_self", |value| truth(value).is_some()),
    rule("wiring", is_wiring),
    rule("matrix", is_grid),
    rule("switches", is_names),
    rule("target", |it| named_target(it).is_some() || is_grid(it)),
    rule("locked", is_grid),
    rule("graph", is_graph),
    rule("directed", |value| truth(value).is_some()),
    rule("lit_only", |value| truth(value).is_some()),
];

pub(super) const OF_PIPES: &[Rule] = &[rule("fill", |value| truth(value).is_some())];

/// Whether a key is this name, in any letter case and however its words are joined.
pub(super) fn is_called(key: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        let letters = text.bytes().filter(|byte| !b"_-".contains(byte));
        letters.map(|byte| byte.to_ascii_lowercase())
    }
    letters(key).eq(letters(name)) || name == "colors" && key.eq_ignore_ascii_case("colours")
}

/// Who wrote a rule, which decides what its lists count from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// An option of the call.
    Caller,
    /// A `rules` object, as gridmend writes it.
    RulesObject,
    /// A key of another program's file.
    OtherKey,
}

/// A rule and its value.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stated {
    pub(super) name: &'static str,
    pub(super) value: Data,
    pub(super) origin: Origin,
}

/// The rule that a key is called after.
pub(super) fn called(key: &str, known: &'static [Rule]) -> Option<&'static Rule> {
    known.iter().find(|rule| is_called(key, rule.name))
}

impl Stated {
    pub(super) fn new(name: &'static str, value: &Data, origin: Origin) -> Self {
        Self {
            name,
            value: value.clone(),
            origin,
        }
    }

    /// Whether it only says what holds in the plain game.
    pub(super) fn is_plain(&self) -> bool {
        let value = &self.value;
        match self.name {
            _ if value.node == Node::Null => true,
            "colors" => colors(value) == Some(2),
            "pattern" => pattern(value) == Ok(Pattern::Plus),
            "target" => named_target(value) == Some(Target::Off),
            _ => truth(value) == Some(false) || wrap(value) == Some(Wrap::None),
        }
    }

    /// The value, as `read` understands it.
    pub(super) fn read<T>(&self, read: fn(&Data) -> Option<T>) -> Result<T> {
        let (rule, value) = (quoted(self.name), quoted(&self.value));
        let read = read(&self.value).ok_or_else(|| match self.name {
            "wrap" => Diagnostic::from(message!("rule-wrap", value = value)),
            "colors" => message!("rule-colors", value = value).into(),
            _ => message!("rule-value", rule = rule, value = value).into(),
        });
        read.map_err(|fault| match self.origin {
            Origin::Caller => fault.in_option(self.name),
            _ => fault,
        })
    }
}

/// The members of an object that must hold nothing but some of the `known` rules, each once.
pub(super) fn stated_in(object: &Data, known: &[&[Rule]], origin: Origin) -> Result<Vec<Stated>> {
    if !matches!(object.node, Node::Object(_) | Node::Null) && !object.is_flat() || object.len() > 0
    {
        return Err(message!("level-rules").into());
    }
    let mut stated = Vec::<Stated>::new();
    let names = || known.iter().copied().flatten().map(|rule| rule.name);
    for (key, value) in object.members() {
        let Some(name) = names().find(|name| is_called(key, name)) else {
            let rules = Vec::from_iter(names());
            return Err(message!("rule-unknown", rule = quoted(key), rules = rules).into());
        };
        if stated.iter().any(|earlier| earlier.name == name) {
            return Err(message!("document-key-twice", key = quoted(key)).into());
        }
        stated.push(Stated::new(name, value, origin));
    }
    Ok(stated)
}

/// The rule of this name in the first of the `layers` that has it, unless `null` takes it away there.
pub(super) fn find<'a>(name: &str, layers: [&'a [Stated]; 2]) -> Option<&'a Stated> {
    let found = layers.into_iter().flatten().find(|it| it.name == name);
    found.filter(|it| it.value.node != Node::Null)
}

pub(super) fn truth(value: &Data) -> Option<bool> {
    match value.to_string().to_ascii_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    }
}

pub(super) fn colors(value: &Data) -> Option<u16> {
    let count = value.count().filter(|count| (2..=256).contains(count));
    count.map(|count| count as u16)
}

pub(super) fn wrap(value: &Data) -> Option<Wrap> {
    match (truth(value), &*word(value)) {
        (Some(false), _) | (_, "none") => Some(Wrap::None),
        (Some(true), _) | (_, "both") => Some(Wrap::Both),
        (_, "rows") => Some(Wrap::Rows),
        (_, "columns") => Some(Wrap::Columns),
        _ => None,
    }
}

pub(super) fn named_target(value: &Data) -> Option<Target> {
    match &*word(value) {
        "off" => Some(Target::Off),
        "on" => Some(Target::On),
        "same" => Some(Target::Same),
        _ => None,
    }
}

/// A pattern's name, or its drawing as text or as rows.
pub(super) fn pattern(value: &Data) -> Result<Pattern> {
    let cell = |cell: &Data| truth(cell).map_or('?', |is_set| if is_set { '1' } else { '0' });
    let row = |row: &Data| match row.text() {
        Some(text) => text.to_owned(),
        None => row.items().map(|it| cell(&it)).collect(),
    };
    let rows = || Vec::from_iter(value.list().iter().map(row)).join("/");
    value.text().map_or_else(rows, String::from).parse()
}

pub(super) fn names(value: &Data) -> Option<Vec<String>> {
    let names = value.items().map(|name| name.text().map(String::from));
    names.collect::<Option<_>>().filter(|_| value.len() > 0)
}

fn is_names(value: &Data) -> bool {
    names(value).is_some_and(|names| names.iter().all(|name| name.contains(char::is_alphabetic)))
}

/// A short string in lower case, or else nothing.
fn word(value: &Data) -> String {
    let text = value.text().map(str::trim).filter(|text| text.len() < 10);
    text.unwrap_or_default().to_ascii_lowercase()
}

/// Whether a value is rows or cells with no words in them.
fn is_grid(value: &Data) -> bool {
    let is_cells =
        |text: &str| !text.contains(|it: char| it.is_alphabetic() && !"OoXx".contains(it));
    match value.text() {
        Some(text) => is_cells(text) && (text.len() > 3 || rows_in(text).count() > 1),
        None => {
            let is_row = |row: &Data| row.text().map_or(row.members().is_empty(), is_cells);
            value.is_list() && value.holds_data() && value.list().iter().all(is_row)
        }
    }
}

fn is_wiring(value: &Data) -> bool {
    let is_named = |(_, lights): &(String, Data)| lights.is_list();
    is_grid(value)
        || value.holds_data() && !value.is_block() && value.members().iter().all(is_named)
}

/// The rule that a line of text seems to state, as `wrap = true` does.
pub(super) fn stated_by(line: &str, known: &'static [Rule]) -> Option<&'static str> {
    let (key, value) = line.split_once([':', '='])?;
    let rule = called(key.trim_matches([' ', '#', '"']), known)?;
    let stated = Stated::new(rule.name, &trim_padding(value).into(), Origin::OtherKey);
    ((rule.takes)(&stated.value) && !stated.is_plain()).then_some(rule.name)
}

fn is_graph(value: &Data) -> bool {
    let is_edges = |text: &str| text.contains([' ', '-']) && text.contains([';', ',', '\n']);
    value
        .text()
        .is_some_and(|text| Shape::is_named_by(text) || is_edges(text))
        || value.member("edges").or(value.member("links")).is_some()
        || value.holds_data()
            && value.list().iter().all(|edge| edge.len() == 2)
            && value.bytes().is_empty()
            && value.is_list()
}
