//! Following the brackets of a text, and making a list, an object or a block of each pair.

use std::ops::Range;

use gridmend_messages::{Diagnostic, message};

use super::data::{Data, Node};
use super::expression::{Atom, Expressions, Item};
use super::tokens::{Kind, Token, tokens};
use crate::limits;

/// What a text holds.
pub(crate) struct Parsed {
    /// The block of its outermost statements.
    pub(crate) root: Data,
    /// The outermost brackets, strings and comments, in order.
    pub(crate) spans: Vec<Range<usize>>,
    /// The first fault that may have cost some data, and its byte.
    pub(crate) fault: Option<(usize, Diagnostic)>,
    /// Whether that fault is a limit, so that no further text could mend it.
    pub(crate) is_past_limit: bool,
}

/// Parses any text. What is not understood comes out as [`Node::Code`].
pub(crate) fn parse(text: &str) -> Parsed {
    let mut parser = Parser {
        expressions: Expressions {
            text,
            constants: Default::default(),
        },
        at: 0,
        closers: Vec::new(),
        spans: Vec::new(),
        fault: None,
        is_past_limit: false,
    };
    let items = parser.contents().items;
    Parsed {
        root: Node::Block(with_rows_joined(items, text).into()).at(0),
        spans: parser.spans,
        fault: parser.fault,
        is_past_limit: parser.is_past_limit,
    }
}

/// Whether a list or an object of cells starts on a line. A title such as `Level 2 (10, 10)` has none.
pub(crate) fn starts_literal(line: &str) -> bool {
    const OPENERS: [char; 3] = ['[', '{', '('];
    let line = line.trim();
    if !line.contains(OPENERS) {
        return false;
    }
    let least = if line.starts_with(['[', '{']) { 1 } else { 3 };
    let holds_cells = |(_, value): &(String, Data)| {
        value.is_container() && !value.is_flat() && value.holds_data()
            || value.items().filter(|item| !item.is_code()).count() >= least
    };
    line.ends_with(OPENERS) && !line.ends_with(":(")
        || parse(line).root.members().iter().any(holds_cells)
}

impl Data {
    /// Whether it has a list or an object with a plain value in it.
    pub(crate) fn holds_data(&self) -> bool {
        let is_data = |it: &Self| it.holds_data() || !it.is_container() && !it.is_code();
        let mut values = self.members().iter().map(|(_, value)| value);
        match self.node {
            Node::Block(_) => values.any(Self::holds_data),
            _ => !self.bytes().is_empty() || values.chain(self.list()).any(is_data),
        }
    }
}

/// Makes one list of the flat lists that stand on adjacent lines with no name of their own.
fn with_rows_joined(items: Vec<Item>, text: &str) -> Vec<(String, Data)> {
    let is_row = |item: &Item| item.value.is_flat() && !item.is_run && item.value.holds_data();
    let is_next_row = |above: &Item, item: &Item| {
        let between = || &text[above.value.at..item.value.at.max(above.value.at)];
        let is_adjacent =
            || between().trim_end().lines().count() == 1 && between().matches('\n').count() <= 1;
        is_row(above) && is_row(item) && item.key.is_empty() && is_adjacent()
    };
    let member = |rows: &[Item]| match rows {
        [one] => (one.key.clone(), one.value.clone()),
        _ => (rows[0].key.clone(), list_of(rows)),
    };
    items.chunk_by(is_next_row).map(member).collect()
}

fn list_of(items: &[Item]) -> Data {
    let at = items.first().map_or(0, |first| first.value.at);
    Node::List(items.iter().map(|item| item.value.clone()).collect()).at(at)
}

/// What stands between two brackets.
#[derive(Default)]
struct Contents {
    items: Vec<Item>,
    commas: usize,
    /// The number of items before each semicolon.
    semicolons: Vec<usize>,
    is_closed: bool,
}

struct Parser<'a> {
    expressions: Expressions<'a>,
    at: usize,
    /// What closes each open bracket.
    closers: Vec<char>,
    spans: Vec<Range<usize>>,
    fault: Option<(usize, Diagnostic)>,
    is_past_limit: bool,
}

impl<'a> Parser<'a> {
    /// Reads up to the closing bracket, or to the end of the text.
    fn contents(&mut self) -> Contents {
        let (mut contents, mut atoms) = (Contents::default(), Vec::new());
        let (mut after_comma, mut after_line_end) = (true, false);
        while let Some(token) = tokens(self.expressions.text, self.at).next() {
            self.at += token.text.len();
            match token.kind {
                Kind::Space | Kind::Comment => {}
                Kind::LineEnd => after_line_end = true,
                Kind::Sign(separator @ (',' | ';')) => {
                    if separator == ',' && after_comma && !self.closers.is_empty() {
                        // An empty cell must not pass unseen.
                        atoms.push(Atom {
                            token,
                            inside: None,
                        });
                    }
                    self.end_item(&mut atoms, &mut contents);
                    match separator {
                        ',' => contents.commas += 1,
                        _ => contents.semicolons.push(contents.items.len()),
                    }
                    after_comma = true;
                }
                Kind::Sign(closer @ (']' | '}' | ')')) if self.closers.contains(&closer) => {
                    contents.is_closed = self.closers.last() == Some(&closer);
                    self.at -= usize::from(!contents.is_closed);
                    break;
                }
                _ => {
                    if std::mem::take(&mut after_line_end) && !goes_on(&atoms, token) {
                        self.end_item(&mut atoms, &mut contents);
                    }
                    let atom = self.atom(token, &atoms);
                    atoms.push(atom);
                    after_comma = false;
                }
            }
            let is_span = matches!(
                token.kind,
                Kind::Quoted(_) | Kind::Comment | Kind::Sign('[' | '{' | '(')
            );
            if is_span && self.closers.is_empty() {
                // A value on a line of its own belongs to the statement that it goes on with.
                let joint = atoms
                    .iter()
                    .rev()
                    .nth(1)
                    .filter(|it| it.is('+') || it.is('='));
                self.spans
                    .push(joint.map_or(token.at, |it| it.token.at)..self.at);
            }
        }
        self.end_item(&mut atoms, &mut contents);
        contents
    }

    fn end_item(&mut self, atoms: &mut Vec<Atom>, contents: &mut Contents) {
        // Without a comma before it, a key would be skipped as code.
        let lacks_comma = |it: &&[Atom]| it[0].is_literal() && it[1].is_string() && it[2].is(':');
        if let Some(found) = atoms.windows(3).find(lacks_comma) {
            let fault = (found[1].token.at, message!("literal-comma").into());
            self.fault.get_or_insert(fault);
        }
        if !atoms.is_empty() {
            contents.items.push(self.expressions.item(atoms));
            atoms.clear();
        }
    }

    /// The token, or the brackets that it opens, after the `atoms` of its item.
    fn atom(&mut self, mut token: Token<'a>, atoms: &[Atom]) -> Atom<'a> {
        let Kind::Sign(opener @ ('[' | '{' | '(')) = token.kind else {
            return Atom {
                token,
                inside: None,
            };
        };
        let inside = self.group(opener, token.at);
        token.text = &self.expressions.text[token.at..self.at];
        let is_indexed = |last: &Atom| {
            let Token { kind, at, text } = last.token;
            let is_name = kind == Kind::Name && text != "return" || last.is('[') && atoms.len() > 1;
            is_name && at + text.len() == token.at
        };
        let is_index = opener == '[' && atoms.last().is_some_and(is_indexed);
        let inside = Some(inside.at(token.at)).filter(|it| !is_index || !it.is_flat());
        Atom { token, inside }
    }

    /// Reads what a bracket at byte `at` opens.
    fn group(&mut self, opener: char, at: usize) -> Node {
        let closer = match opener {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        let text = self.expressions.text;
        if let Some((bytes, length)) = small_numbers(&text.as_bytes()[self.at..], closer) {
            self.at += length;
            return Node::Bytes(bytes.into());
        }
        if let Err(limit) = limits::NESTING.check(self.closers.len() as u64 + 1) {
            (self.fault, self.is_past_limit) = (Some((at, limit)), true);
            self.at = text.len();
            return Node::Null;
        }
        self.closers.push(closer);
        let contents = self.contents();
        self.closers.pop();
        // In Python, `//` divides, and so may seem to hide the end of some code.
        let starts_with_code = |first: &Item| {
            let is_other = first.value.is_code() || opener == '(' && !first.value.holds_data();
            first.key.is_empty() && is_other
        };
        let is_code = contents.items.first().is_some_and(starts_with_code);
        if !contents.is_closed && is_code {
            return Node::Block(
                contents
                    .items
                    .into_iter()
                    .map(|it| (it.key, it.value))
                    .collect(),
            );
        }
        let is_closed = contents.is_closed;
        let data = node_of(opener, contents).at(at);
        if !is_closed && data.holds_data() && !data.is_block() {
            (self.fault).get_or_insert_with(|| (at, message!("literal-never-closed").into()));
        }
        data.node
    }
}

/// Whether an item goes on after a line end, with `next`.
fn goes_on(atoms: &[Atom], next: Token) -> bool {
    let Some(last) = atoms.last() else {
        return true;
    };
    match (last.token.kind, next.kind) {
        (Kind::Sign('=' | '+' | '→' | '\\'), _) | (_, Kind::Sign('+' | ':' | '=')) => true,
        (_, Kind::Sign('.')) => last.is_literal(),
        // In Python, a colon also opens a block of statements.
        (Kind::Sign(':'), next) => next != Kind::Name,
        // A type may stand on the line above its braces.
        (Kind::Name | Kind::Sign('>' | '(' | '['), Kind::Sign('{')) => atoms.len() > 1,
        _ => false,
    }
}

fn node_of(opener: char, contents: Contents) -> Node {
    let Contents {
        mut items,
        commas,
        semicolons,
        ..
    } = contents;
    if opener == '(' && semicolons.is_empty() {
        // An argument such as `dtype=int` says nothing about the cells.
        items.retain(|item| !item.is_assigned || !item.value.is_code());
    }
    let is_block = match opener {
        '{' => !semicolons.is_empty() || commas == 0 && items.iter().any(|item| item.is_assigned),
        _ => false,
    };
    if is_block || items.iter().any(|item| !item.key.is_empty()) {
        let members = items
            .into_iter()
            .map(|item| (item.key, item.value))
            .collect();
        return if is_block {
            Node::Block(members)
        } else {
            Node::Object(members)
        };
    }
    let is_wrapped = |one: &Item| one.value.is_container() || one.value.text().is_some();
    match (&items[..], &semicolons[..]) {
        // In Rust, `[0; 5]` repeats a value.
        ([_, count], [1])
            if count.value.integer().is_none_or(|it| it > 1) && !count.value.is_list() =>
        {
            Node::Code("[…; …]".into())
        }
        ([one], []) if one.is_run && commas == 0 => one.value.node.clone(),
        ([one], []) if opener == '(' && is_wrapped(one) => one.value.node.clone(),
        (_, []) => list_of(&items).node,
        // In MATLAB, a semicolon ends a row.
        _ => {
            let starts = [0].into_iter().chain(semicolons.iter().copied());
            let ends = semicolons.iter().copied().chain([items.len()]);
            let rows = starts.zip(ends).map(|(start, end)| &items[start..end]);
            let row = |row: &[Item]| match row {
                [one] if one.value.is_list() => one.value.clone(),
                _ => list_of(row),
            };
            Node::List(rows.filter(|row| !row.is_empty()).map(row).collect())
        }
    }
}

/// The fast path: numbers from 0 to 255 with commas between them, up to `closer`, and their bytes.
fn small_numbers(text: &[u8], closer: char) -> Option<(Vec<u8>, usize)> {
    let (mut numbers, mut rest) = (Vec::new(), text.trim_ascii_start());
    loop {
        let digits = rest
            .iter()
            .take(4)
            .take_while(|it| it.is_ascii_digit())
            .count();
        let number =
            (rest[..digits].iter()).fold(0, |sum, digit| sum * 10 + u16::from(digit - b'0'));
        if digits == 0 || digits > 1 && rest[0] == b'0' {
            return None;
        }
        numbers.push(number.try_into().ok()?);
        let (&next, after) = rest[digits..].trim_ascii_start().split_first()?;
        match char::from(next) {
            ',' => rest = after.trim_ascii_start(),
            next => return (next == closer).then(|| (numbers, text.len() - after.len())),
        }
    }
}
