//! The name and the value in what stands between two commas or on one line.

use std::collections::HashMap;

use super::data::{Data, Node};
use super::tokens::{Kind, Token, typed_number, unescaped};

/// A token, or a whole pair of brackets.
pub(super) struct Atom<'a> {
    /// For brackets, the kind is the opening sign and the text runs to the closing one.
    pub(super) token: Token<'a>,
    /// What the brackets hold, unless they belong to a type or an index, as in `int[3]`.
    pub(super) inside: Option<Data>,
}

impl Atom<'_> {
    pub(super) fn is(&self, sign: char) -> bool {
        self.token.kind == Kind::Sign(sign)
    }

    pub(super) fn is_string(&self) -> bool {
        matches!(self.token.kind, Kind::Quoted(_))
    }

    pub(super) fn is_literal(&self) -> bool {
        self.is_string() || self.token.kind == Kind::Number || self.inside.is_some()
    }

    /// The token as a key.
    fn name(&self) -> Option<String> {
        let text = self.token.text;
        match self.token.kind {
            Kind::Quoted(quotes) => Some(unescaped(&text[quotes..text.len() - quotes])),
            Kind::Name | Kind::Number => Some(text.into()),
            _ => None,
        }
    }
}

/// An item of a list, a member of an object, or a statement.
pub(super) struct Item {
    /// Empty if it has none.
    pub(super) key: String,
    pub(super) is_assigned: bool,
    pub(super) value: Data,
    /// Whether the value is several with only spaces between them, as in `[1 0 1]`.
    pub(super) is_run: bool,
}

/// Reads the expressions of one text.
pub(super) struct Expressions<'a> {
    pub(super) text: &'a str,
    /// The single values that have been given a name, as by `O = 1`. `None` once the name varies.
    pub(super) constants: HashMap<String, Option<Node>>,
}

impl Expressions<'_> {
    /// `atoms` must not be empty.
    pub(super) fn item(&mut self, atoms: &[Atom]) -> Item {
        let colon = atoms.iter().position(|atom| atom.is(':'));
        let assignment = atoms.iter().rposition(|atom| atom.is('='));
        let is_arrow = |atom: &Atom| atom.is('→') || atom.token.text == "to";
        let arrow = (atoms.get(1).is_some_and(is_arrow) && atoms[0].is_literal()).then_some(1);
        // A type may stand between a colon and `=`, but not after a key in quotes.
        let is_keyed = colon == Some(1) && atoms[0].is_literal();
        let split = assignment.filter(|_| !is_keyed).or(arrow).or(colon);
        let is_assigned = split.is_some() && split == assignment;
        let (left, right) = split.map_or((&[][..], atoms), |at| (&atoms[..at], &atoms[at + 1..]));
        let key = match left {
            [_, _, ..] if !is_assigned => Some(self.written(left).into()),
            _ => left[..colon.unwrap_or(usize::MAX).min(left.len())]
                .iter()
                .rev()
                .find_map(|atom| {
                    atom.name()
                        .or_else(|| indexed(atom).filter(|_| left.len() == 1))
                }),
        };
        let key = key.unwrap_or_default();
        let run = self.run(right);
        let is_run = run.is_some();
        let value = run.unwrap_or_else(|| self.value(right, atoms[0].token.at));
        if is_assigned {
            let is_single = !value.is_container() && !value.is_code();
            let node = Some(value.node.clone()).filter(|_| is_single);
            let known = self.constants.entry(key.clone()).or_insert(node.clone());
            known.take_if(|known| Some(&*known) != node.as_ref());
        }
        Item {
            key,
            is_assigned,
            value,
            is_run,
        }
    }

    fn written(&self, atoms: &[Atom]) -> &str {
        let (Some(first), Some(last)) = (atoms.first(), atoms.last()) else {
            return "";
        };
        let text = &self.text[first.token.at..last.token.at + last.token.text.len()];
        &text[..text.floor_char_boundary(200)]
    }

    /// The list of values that stand side by side, or of strings that `+` joins.
    fn run(&self, atoms: &[Atom]) -> Option<Data> {
        let values = || atoms.iter().filter(|atom| !atom.is('+'));
        let is_single = |atom: &Atom| atom.inside.is_none() && atom.is_literal();
        let is_truth = |atom: &Atom| matches!(self.single(atom).node, Node::Bool(_));
        let is_list = |atom: &Atom| atom.inside.as_ref().is_some_and(|it| it.len() > 0);
        let is_run = values().all(Atom::is_string)
            || atoms.iter().all(|atom| is_single(atom) || is_truth(atom))
            || atoms.iter().all(|atom| is_list(atom) && !atom.is('{'));
        (is_run && values().nth(1).is_some())
            .then(|| Node::List(values().map(|it| self.single(it)).collect()).at(atoms[0].token.at))
    }

    fn single(&self, atom: &Atom) -> Data {
        let Token { kind, at, text } = atom.token;
        let node = match (kind, text) {
            _ if atom.inside.is_some() => return atom.inside.clone().unwrap_or_default(),
            (Kind::Quoted(_), _) => atom.name().map(|text| Node::Text(text.into())),
            (Kind::Number, _) => typed_number(text).map(Node::Integer),
            (_, "true" | "True" | "TRUE") => Some(Node::Bool(true)),
            (_, "false" | "False" | "FALSE") => Some(Node::Bool(false)),
            (_, "null" | "None" | "nil" | "NULL" | "undefined") => Some(Node::Null),
            _ => self.constants.get(text).cloned().flatten(),
        };
        node.unwrap_or_else(|| Node::Code(text.into())).at(at)
    }

    /// The literal among types, constructors and methods. Several make a block.
    fn value(&self, atoms: &[Atom], otherwise_at: usize) -> Data {
        let at = atoms.first().map_or(otherwise_at, |atom| atom.token.at);
        let code = || Node::Code(self.written(atoms).into()).at(at);
        // A list that is repeated, added to or made by a loop is not what its brackets show.
        let is_operand = |atom: &Atom| atom.is_string() || atom.is('[') && atom.inside.is_some();
        let computes = |pair: &[Atom]| {
            let is_operator = |atom: &Atom| atom.is('*') || atom.is('+');
            is_operand(&pair[0]) && is_operator(&pair[1])
                || is_operator(&pair[0]) && is_operand(&pair[1])
                || pair[1].token.text == "for"
        };
        if let [atom] = atoms {
            return self.single(atom);
        } else if atoms.windows(2).any(computes) {
            return code();
        }
        let large = atoms.iter().filter_map(|atom| atom.inside.as_ref());
        let large =
            Vec::from_iter(large.filter(|it| !it.is_flat() && it.is_container() || it.len() > 3));
        let is_method = |pair: &[Atom]| pair[0].is_literal() && pair[1].is('.');
        let end = atoms
            .windows(2)
            .position(is_method)
            .map_or(atoms.len(), |at| at + 1);
        let is_cast = |atom: &Atom| atom.token.text == "as";
        let last = atoms[..end].split(is_cast).next().and_then(<[_]>::last);
        match (&large[..], last) {
            ([one], _) => (*one).clone(),
            ([], Some(last)) if last.is_string() || last.inside.is_some() => self.single(last),
            ([], _) => code(),
            _ => Node::Block(
                large
                    .iter()
                    .map(|&it| (String::new(), it.clone()))
                    .collect(),
            )
            .at(at),
        }
    }
}

/// The key in brackets, as Lua's `[1] =` and C#'s `["a"] =` have it.
fn indexed(atom: &Atom) -> Option<String> {
    Some(atom.inside.as_ref()?.items().next()?.to_string())
}
