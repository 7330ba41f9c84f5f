//! The rules and options under which puzzles are read. Each puzzle adds its own methods.

use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};

use super::literal::{Data, Node};
use super::options::ReadOptions;
use super::place::{Result, quoted};
use super::rules::{OF_LIGHTS, OF_PIPES, Origin, Stated, stated_in, wrap};

/// Reads boards and plans, with the rules that the caller gives and those that the input states.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub(super) rules: Arc<[Stated]>,
    pub(super) options: Arc<ReadOptions>,
}

impl Reader {
    /// `rules` is an object with the keys of a level file's `rules`, or `null` for the plain game.
    /// Each value may be text, a [file](Data::file) or lists. A rule that the input states
    /// overrides the one given here.
    pub fn new(rules: &Data, options: ReadOptions) -> Result<Self> {
        let mut rules = stated_in(rules, &[OF_LIGHTS, OF_PIPES], Origin::Caller)?;
        rules.retain(|rule| rule.value.node != Node::Null);
        let options = checked(options)?;
        Ok(Self {
            rules: rules.into(),
            options: options.into(),
        })
    }

    /// The bytes of a value that is text or a file, and the options to read them with.
    pub(super) fn bytes_of<'d>(&self, data: &'d Data) -> Option<(&'d [u8], ReadOptions)> {
        let (bytes, encoding) = match &data.node {
            Node::Text(text) => (text.as_bytes(), None),
            Node::File(bytes) => (&bytes[..], self.options.encoding),
            _ => return None,
        };
        let options = ReadOptions {
            encoding,
            ..ReadOptions::clone(&self.options)
        };
        Some((bytes, options))
    }
}

fn checked(mut options: ReadOptions) -> Result<ReadOptions> {
    options.on.take_if(|marks| marks.is_empty());
    let states = &mut options.states;
    states
        .iter_mut()
        .for_each(|name| *name = name.trim().into());
    let is_faulty =
        |&index: &usize| states[index].is_empty() || states[..index].contains(&states[index]);
    let (option, cause) = match (0..states.len().min(257)).find(is_faulty) {
        Some(index) => (
            "states",
            message!("states-name", name = quoted(&states[index])),
        ),
        None if states.len() == 1 || states.len() > 256 => ("states", message!("states-count")),
        None if !states.is_empty() && options.on.is_some() => ("states", message!("states-and-on")),
        None if options.from > Some(1) => ("from", message!("from-range")),
        None => return Ok(options),
    };
    Err(Diagnostic::from(cause).in_option(option))
}

/// The items up to the first error, which ends a pack.
pub(super) fn until_error<T>(
    mut next: impl FnMut() -> Result<Option<T>>,
) -> impl Iterator<Item = Result<T>> {
    let mut has_ended = false;
    std::iter::from_fn(move || {
        let item = (!has_ended).then(&mut next)?.transpose();
        has_ended = !matches!(item, Some(Ok(_)));
        item
    })
}

/// Notes each of the caller's rules that a level's own replaces with another value.
pub(super) fn replaced(own: &[Stated], given: &[Stated]) -> Vec<Diagnostic> {
    let is_replaced = |given: &&Stated| {
        let own = own.iter().find(|own| own.name == given.name);
        let means = |it: &Stated| it.read(wrap).ok();
        own.is_some_and(|own| {
            own.value != given.value
                && !given.is_plain()
                && (means(own).is_none() || means(own) != means(given))
        })
    };
    let note = |rule: &Stated| message!("note-rule-replaced", rule = quoted(rule.name)).into();
    given.iter().filter(is_replaced).map(note).collect()
}
