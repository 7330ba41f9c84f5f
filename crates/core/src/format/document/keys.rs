//! What the keys of one object say about the levels in it.

use std::cell::Cell;

use gridmend_messages::{Message, message};

use super::entry::{Entry, Sought, StatedSize};
use crate::format::literal::{Data, Node};
use crate::format::options::ReadOptions;
use crate::format::place::{Fault, Result, quoted, refusal};
use crate::format::rules::{Origin, Stated, called, is_called, stated_in};

/// The version of the level file that is written, and the highest that is read.
pub(crate) const VERSION: i64 = 1;

/// The keys of gridmend's own files that say nothing about the puzzle.
const ANSWER_KEYS: &str =
    "gridmend $schema level presses sequence blocks erased address seed answer";

/// A name that the caller has given a path, such as `wrap=settings.torus`.
struct Path<'a> {
    name: &'static str,
    path: &'a str,
    was_seen: Cell<bool>,
}

/// The meaning of keys in one document.
pub(super) struct Keys<'a> {
    sought: Sought,
    paths: Vec<Path<'a>>,
}

/// What one object says.
#[derive(Default)]
pub(super) struct Said<'d> {
    title: Option<String>,
    par: Option<u64>,
    size: Option<StatedSize>,
    pub(super) rules: Vec<Stated>,
    /// The first rule that the object has by its key's own name, unless it is as in the plain game.
    pub(super) first_rule: Option<(String, Stated)>,
    /// The members that mean none of this.
    pub(super) others: Vec<(&'d str, &'d Data)>,
    /// The keys in its `rules` that are no rules.
    pub(super) unused: Vec<&'d str>,
}

impl Said<'_> {
    pub(super) fn describes_a_level(&self) -> bool {
        self.title.is_some() || self.par.is_some()
    }

    /// Tells a level what nothing nearer to it has.
    pub(super) fn apply_to(&self, entry: &mut Entry) {
        if !entry.is_in_pack && self.title.is_some() {
            entry.title.clone_from(&self.title);
        }
        entry.par = entry.par.or(self.par);
        entry.size = entry.size.or(self.size.map(|size| StatedSize {
            is_binding: size.is_binding && !entry.is_in_pack,
            ..size
        }));
        entry.rules.extend_from_slice(&self.rules);
    }
}

impl<'a> Keys<'a> {
    pub(super) fn new(sought: Sought, options: &'a ReadOptions) -> Result<Self> {
        let rules = sought.rules.iter().map(|rule| rule.name);
        let names = ["board", "title", "par", "size"].into_iter().chain(rules);
        let path = |(key, path): (&String, &'a String)| {
            let is_meant =
                |name: &&str| is_called(key, name) || *name == "board" && key == sought.key;
            let known = Vec::from_iter(names.clone());
            let unknown = || message!("key-unknown", name = quoted(key), names = known);
            Ok(Path {
                name: names.clone().find(is_meant).ok_or_else(unknown)?,
                path,
                was_seen: Cell::new(path.is_empty()),
            })
        };
        let paths = options.key.iter().map(path).collect::<Result<_>>()?;
        Ok(Self { sought, paths })
    }

    /// Makes `key` the key of the boards, as if the caller had named it.
    pub(super) fn set_board(&mut self, key: &'a str) {
        self.paths.push(Path {
            name: "board",
            path: key,
            was_seen: Cell::new(true),
        });
    }

    fn path_of(&self, name: &str) -> Option<&Path<'a>> {
        self.paths.iter().find(|path| path.name == name)
    }

    /// The path that the caller has named for the boards.
    pub(super) fn board_path(&self) -> Option<&'a str> {
        Some(self.path_of("board")?.path).filter(|path| !path.is_empty())
    }

    /// Whether a key is the one that boards have in gridmend's own files, and still means that.
    pub(super) fn is_usual(&self, key: &str) -> bool {
        self.path_of("board").is_none() && key.eq_ignore_ascii_case(self.sought.key)
    }

    /// The value at the path that the caller has given a name.
    pub(super) fn follow<'d>(&self, name: &str, object: &'d Data) -> Option<&'d Data> {
        let Path { path, was_seen, .. } = self.path_of(name).filter(|it| !it.path.is_empty())?;
        let step = |within: &'d Data, key: &str| {
            let item = || within.list().get(key.parse::<usize>().ok()?);
            within.member(key).or_else(item)
        };
        let found = (object.member(path)).or_else(|| path.split('.').try_fold(object, step))?;
        was_seen.set(true);
        Some(found)
    }

    /// Whether a path that the caller has named leads through this key.
    pub(super) fn leads_through(&self, key: &str) -> bool {
        let mut steps = (self.paths.iter()).flat_map(|it| it.path.rsplit('.').skip(1));
        steps.any(|step| key.eq_ignore_ascii_case(step))
    }

    pub(super) fn check_paths_were_seen(&self) -> Result<()> {
        let unseen = self.paths.iter().find(|path| !path.was_seen.get());
        unseen.map_or(Ok(()), |it| {
            Err(message!("key-unseen", path = quoted(it.path)).into())
        })
    }

    /// Reads the keys of an object. In gridmend's own format, a faulty value is refused.
    pub(super) fn read<'d>(&self, object: &'d Data, is_own: bool) -> Result<Said<'d>, Fault> {
        let is_code = object.is_block();
        let mut said = Said::default();
        for Path { name, path, .. } in self.paths.iter().filter(|path| path.name != "board") {
            if let Some(value) = self.follow(name, object)
                && !self.take(name, value, &mut said, true)?
                && value.node != Node::Null
            {
                let fault = message!(
                    "key-value",
                    path = quoted(path),
                    name = *name,
                    value = quoted(value)
                );
                return Err((value.at, fault.into()));
            }
        }
        let is_written = is_own
            || self.paths.is_empty()
                && object.member(self.sought.key).is_some()
                && !self.sought.needs_key;
        let is_size_named = said.size.is_some();
        for (key, value) in object.members() {
            let is_last_step = |it: &Path| {
                let last = it.path.rsplit('.').next().unwrap_or_default();
                !last.is_empty() && key.eq_ignore_ascii_case(last)
            };
            if self.paths.iter().any(is_last_step) {
                continue;
            }
            let (name, earlier) = (self.name_of(key), said.rules.len());
            let is_taken = match name {
                None => false,
                Some("size" | "rows" | "columns") if self.path_of("size").is_some() => false,
                // An empty path has the name passed over in silence.
                Some(name) if self.path_of(name).is_some() => {
                    self.path_of(name).is_some_and(|it| it.path.is_empty())
                }
                Some("title") if is_code => false,
                Some("rules") => self.take_rules(value, &mut said, is_own)?,
                Some(name) => self.take(name, value, &mut said, false)?,
            };
            if let Some(rule) = said.rules[earlier..].iter().find(|rule| !rule.is_plain()) {
                let path = match name {
                    Some("rules") => format!("{key}.{}", rule.name),
                    _ => key.clone(),
                };
                said.first_rule.get_or_insert_with(|| (path, rule.clone()));
            }
            match name {
                _ if is_taken || is_written && ANSWER_KEYS.split(' ').any(|it| it == key) => {}
                Some("par") if is_own && value.node != Node::Null => {
                    return Err((value.at, message!("level-par", par = quoted(value)).into()));
                }
                _ => said.others.push((key, value)),
            }
        }
        if let Some(size) = &mut said.size {
            size.is_variable = is_code && !is_size_named;
            size.is_binding = !size.is_variable;
        }
        Ok(said)
    }

    /// What a key stands for by its own name.
    fn name_of(&self, key: &str) -> Option<&'static str> {
        const SYNONYMS: [(&str, &str); 4] = [
            ("name", "title"),
            ("height", "rows"),
            ("cols", "columns"),
            ("width", "columns"),
        ];
        let rules = self.sought.rules.iter().map(|rule| rule.name);
        let names = ["title", "par", "size", "rows", "columns", "rules"]
            .into_iter()
            .chain(rules);
        let mut spellings = names.map(|name| (name, name)).chain(SYNONYMS);
        Some(spellings.find(|(spelling, _)| is_called(key, spelling))?.1)
    }

    /// Takes a value that the name takes, and tells whether it did. A rule that `is_named` by the
    /// caller takes any, to be refused with its reason later.
    fn take(
        &self,
        name: &'static str,
        value: &Data,
        said: &mut Said,
        is_named: bool,
    ) -> Result<bool, Fault> {
        let side = value.count().filter(|&side| side > 0);
        match name {
            "title" if value.text().is_some() || value.integer().is_some() => {
                said.title.get_or_insert_with(|| value.to_string());
            }
            "par" if value.count().is_some() => said.par = value.count().map(|par| par as u64),
            "rows" if side.is_some() => said.size.get_or_insert_default().rows = side,
            "columns" if side.is_some() => said.size.get_or_insert_default().columns = side,
            "size" => {
                let Some(size) = self.size_in(value) else {
                    return Ok(false);
                };
                let own = said.size.get_or_insert_default();
                (own.rows, own.columns) = (own.rows.or(size.rows), own.columns.or(size.columns));
            }
            _ => {
                let rule = called(name, self.sought.rules);
                let is_null = value.node == Node::Null;
                if !rule.is_some_and(|rule| is_named || !is_null && (rule.takes)(value)) {
                    return Ok(false);
                }
                add(Stated::new(name, value, Origin::OtherKey), said)?;
            }
        }
        Ok(true)
    }

    fn size_in(&self, value: &Data) -> Option<StatedSize> {
        let sides = Vec::from_iter(value.items().take(3).map(|side| side.count()));
        let written = match sides[..] {
            [Some(one), Some(other)] if one != other => return Some(StatedSize::default()),
            [Some(side), Some(_)] => side.to_string(),
            _ if !value.members().is_empty() => {
                let plain = Self {
                    paths: Vec::new(),
                    ..*self
                };
                return plain.read(value, false).ok()?.size;
            }
            _ => value.to_string(),
        };
        Some(StatedSize::of(written.parse().ok()?, true))
    }

    /// Takes the members of `rules`, if that is an object.
    fn take_rules<'d>(
        &self,
        rules: &'d Data,
        said: &mut Said<'d>,
        is_own: bool,
    ) -> Result<bool, Fault> {
        if self.sought.rules.is_empty() {
            return Ok(true);
        } else if is_own {
            stated_in(rules, &[self.sought.rules], Origin::RulesObject)
                .map_err(|it| (rules.at, it))?;
        }
        for (key, value) in rules.members() {
            match called(key, self.sought.rules) {
                Some(rule) if self.path_of(rule.name).is_some() => {}
                Some(rule) => add(Stated::new(rule.name, value, Origin::RulesObject), said)?,
                None => said.unused.push(key),
            }
        }
        Ok(is_own || !rules.members().is_empty() || rules.is_list() && rules.len() == 0)
    }
}

/// Adds a rule, unless the object has already given it another value.
fn add(rule: Stated, said: &mut Said) -> Result<(), Fault> {
    match said.rules.iter().find(|earlier| earlier.name == rule.name) {
        None => said.rules.push(rule),
        Some(earlier) if earlier.value == rule.value => {}
        Some(_) => {
            let cause = message!("document-key-twice", key = quoted(rule.name));
            return Err((rule.value.at, refusal(cause, ignoring(rule.name))));
        }
    }
    Ok(())
}

/// The hint that a key does not mean what its name says.
pub(crate) fn ignoring(name: &str) -> Message {
    message!(
        "hint-key-ignore",
        option = "key",
        value = format!("{name}=")
    )
}
