//! Finding the grids among literals, by their shape and not by their keys.
//!
//! Every value yields the levels in it. A list yields those of all its items. An object yields those
//! of the members that are most clearly grids, and refuses to choose between two.

use gridmend_messages::{Diagnostic, all_of, escape, message};

use super::keys::{Fault, Keys, Said, VERSION, ignoring};
use super::{Entry, Sought, board_hint};
use crate::format::literal::{Data, Node};
use crate::format::options::ReadOptions;
use crate::format::place::{Result, quoted, refusal};
use crate::format::rules::Stated;
use crate::format::text::rows::joined_rows;
use crate::format::text::sheet::{Sheet, is_numeric, is_row};
use crate::format::text::words::{Mark, Shape, is_content};

/// No more unused keys are remembered.
const MOST_UNUSED: usize = 100;

/// How clearly a value is a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    #[default]
    None,
    /// A weak one in code, which is full of short lists.
    Incidental,
    /// A list that is read only if there is nothing else, such as tags, places or steps.
    Weak,
    Strong,
}

/// A rule that stands neither beside a board nor around one.
#[derive(Clone)]
pub(super) struct Stray {
    path: String,
    rule: Stated,
}

impl Stray {
    pub(super) fn refusal(self) -> Fault {
        let (name, path) = (self.rule.name, escape(&self.path));
        let cause = message!("document-stray-rule", path = quoted(&path));
        let apply = message!(
            "hint-key-rule",
            option = "key",
            value = format!("{name}={path}")
        );
        (
            self.rule.value.at,
            refusal(cause, apply).hint(ignoring(name)),
        )
    }

    fn under(mut self, key: &str) -> Self {
        if !key.is_empty() {
            self.path = format!("{key}.{}", self.path);
        }
        self
    }
}

/// The levels in some value.
#[derive(Default)]
pub(super) struct Found<'d> {
    pub(super) entries: Vec<Entry>,
    pub(super) strength: Strength,
    /// Whether they are grids under keys, with no object or list of levels to set them apart.
    is_bare: bool,
    /// Why they cannot be read as one level. Alone in the document, they can be read as a pack.
    pub(super) doubt: Option<Fault>,
    pub(super) fault: Option<Fault>,
    /// The first rule in the value, which is astray if these levels are not used.
    rule: Option<Stray>,
    pub(super) stray: Option<Stray>,
    pub(super) unused: Vec<&'d str>,
}

impl<'d> Found<'d> {
    fn faulty(fault: Fault) -> Self {
        Self {
            strength: Strength::Strong,
            fault: Some(fault),
            ..Self::default()
        }
    }

    fn add(&mut self, mut other: Self) {
        self.entries.append(&mut other.entries);
        self.strength = self.strength.max(other.strength);
        self.doubt = self.doubt.take().or(other.doubt);
        self.fault = self.fault.take().or(other.fault);
        self.rule = self.rule.take().or(other.rule);
        self.stray = self.stray.take().or(other.stray);
        other.unused.into_iter().for_each(|key| self.skip(key));
    }

    /// Takes note of a value whose levels, if it has any, are not used.
    fn leave_out(&mut self, other: Self) {
        self.stray = self.stray.take().or(other.stray).or(other.rule);
    }

    fn skip(&mut self, key: &'d str) {
        if !key.is_empty() && self.unused.len() < MOST_UNUSED && !self.unused.contains(&key) {
            self.unused.push(key);
        }
    }

    /// Beside other levels, what could be a pack is more likely one level with two grids.
    fn among_others(mut self) -> Self {
        self.fault = self.fault.or(self.doubt.take());
        (self.entries.iter_mut()).for_each(|entry| entry.is_in_pack = true);
        self
    }
}

pub(super) struct Finder<'a> {
    pub(super) keys: Keys<'a>,
    /// The first rule whose value could be a board.
    pub(super) grid_rule: Option<&'static str>,
    sought: Sought,
    are_lit_lists: bool,
    sheet: &'a dyn Sheet,
    /// Whether the value lies in gridmend's own level file.
    is_own: bool,
}

impl<'a> Finder<'a> {
    pub(super) fn new(
        sought: Sought,
        options: &'a ReadOptions,
        sheet: &'a dyn Sheet,
    ) -> Result<Self> {
        Ok(Self {
            keys: Keys::new(sought, options)?,
            grid_rule: None,
            sought,
            are_lit_lists: options.lit,
            sheet,
            is_own: false,
        })
    }

    pub(super) fn no_grid(&self) -> Diagnostic {
        let key = self.keys.board_path().unwrap_or(self.sought.key);
        message!("document-no-grid", key = quoted(key)).into()
    }

    /// The levels in a value, which `is_named` if it stands under the key of the boards.
    pub(super) fn find(&mut self, value: &'a Data, is_named: bool) -> Found<'a> {
        if !value.members().is_empty() {
            return self.in_object(value, is_named);
        } else if self.holds_levels(value) {
            return self.in_list(value, is_named);
        }
        let strength = match self.strength(value) {
            _ if is_named && (value.is_list() || value.text().is_some()) => Strength::Strong,
            _ if self.is_own || self.keys.board_path().is_some() => Strength::None,
            strength => strength,
        };
        let entry = || Entry::titled(value.clone(), None);
        Found {
            entries: Vec::from_iter((strength > Strength::None).then(entry)),
            strength,
            is_bare: true,
            ..Found::default()
        }
    }

    /// Whether a list is a pack or a record, and not the rows or the cells of one grid.
    fn holds_levels(&self, list: &Data) -> bool {
        let is_whole = |text: &str| {
            let has_bars =
                !self.sheet.knows(Mark::Symbol('|')) && text.trim_matches('|').contains('|');
            let is_joined = has_bars || joined_rows(text, self.sheet).is_some();
            self.sheet.is_other_format(text)
                || self.is_cells(text) && (is_joined || text.trim().contains('\n'))
        };
        let is_grid = |item: &Data| match item.list() {
            _ if item.is_container() && !item.is_flat() => true,
            rows @ [_, _, ..] => rows.iter().all(|row| self.is_long_row(row)),
            _ => item.text().is_some_and(is_whole),
        };
        // `Level("Corner", [1, 1, 0, 0])` is a record, where `[[1, 0], 1]` is a faulty grid.
        let items = list.list();
        let is_record = items.iter().filter(|item| item.is_container()).count() == 1
            && (items.iter().any(|item| item.text().is_some()) || items[0].integer().is_some());
        is_record || items.iter().any(is_grid)
    }

    fn is_long_row(&self, row: &Data) -> bool {
        let is_one = |text: &str| self.sheet.mark(text).is_some_and(|it| self.sheet.knows(it));
        (row.text())
            .is_some_and(|text| self.is_cells(text) && !is_one(text) && Shape::of(text).cells > 1)
    }

    /// Whether a string has nothing but rows.
    fn is_cells(&self, text: &str) -> bool {
        let is_sound = |row: &str| {
            is_numeric(row)
                || is_row(row, self.sheet)
                || joined_rows(row, self.sheet).is_some() && !row.contains('/')
        };
        text.contains(is_content) && text.split(['\n', '|']).all(is_sound)
    }

    fn is_cell(&self, item: &Data) -> bool {
        let is_known = |text: &str| self.sheet.mark(text).is_some_and(|it| self.sheet.knows(it));
        match &item.node {
            Node::Null | Node::Bool(_) | Node::Integer(0..256) => true,
            Node::Text(text) if text.chars().count() == 1 => true,
            _ => !item.is_container() && is_known(&item.to_string()),
        }
    }

    /// How clearly a value that holds no levels is a grid.
    fn strength(&self, value: &Data) -> Strength {
        let are_cells = |row: &Data| row.list().iter().all(|item| self.is_cell(item));
        let rows = value.list();
        let is_strong = match value.text() {
            Some(text) if self.sheet.is_other_format(text) => true,
            Some(text) if !self.is_cells(text) || self.are_lit_lists => return Strength::None,
            // A line of one character is more likely an ornament.
            Some(text) => text.len() > 3 && text.chars().any(|it| !text.starts_with(it)),
            None if self.are_lit_lists && value.is_list() => {
                let is_numbers = |list: &Data| list.items().all(|item| item.count().is_some());
                value.len() > 0
                    && (is_numbers(value) || rows.iter().all(|it| it.is_list() && is_numbers(it)))
            }
            None if !value.holds_data()
                && (value.len() < 4 || !are_cells(value))
                && value.is_flat() =>
            {
                return Strength::None;
            }
            None if !value.is_list() => return Strength::None,
            None if rows.iter().filter(|row| self.is_long_row(row)).count() * 2 > rows.len() => {
                true
            }
            // A list of places never names one twice, and a board nearly always has two cells alike.
            None if value.is_flat() => {
                let first = Vec::from_iter(value.items().take(300));
                let repeats = (1..first.len()).any(|index| first[..index].contains(&first[index]));
                value.len() > 3 && are_cells(value) && repeats
            }
            None => {
                let is_bit =
                    |cell: &Data| self.is_cell(cell) && cell.integer().is_none_or(|it| it < 2);
                let sound = rows
                    .iter()
                    .filter(|row| row.len() > 2 && are_cells(row))
                    .count();
                sound * 2 >= rows.len()
                    || rows
                        .iter()
                        .all(|row| row.len() > 0 && row.items().all(|it| is_bit(&it)))
            }
        };
        if is_strong {
            Strength::Strong
        } else {
            Strength::Weak
        }
    }

    fn in_list(&mut self, list: &'a Data, is_named: bool) -> Found<'a> {
        let items = list.list().iter().filter(|item| item.node != Node::Null);
        let found = Vec::from_iter(items.map(|item| (item, self.find(item, is_named))));
        let is_plain = |(item, found): &(&Data, Found)| {
            let is_word = item.text().is_some()
                && (found.entries.is_empty() || is_named && !self.is_cells(&item.to_string()));
            is_word || matches!(item.node, Node::Integer(_) | Node::Bool(_))
        };
        let grids = found
            .iter()
            .filter(|it| !is_plain(it) && it.1.strength == Strength::Strong)
            .count();
        if found.iter().any(is_plain)
            && grids * 2 <= found.len() + 1
            && (grids < 2 || found.iter().any(|it| it.0.is_container()))
        {
            let title = found
                .iter()
                .filter(|it| is_plain(it))
                .find_map(|it| it.0.text());
            let fields = found.into_iter().filter(|it| !is_plain(it));
            let mut record = self.choose(fields.map(|(_, found)| ("", found)).collect(), false);
            record.fault = record.fault.take().or(record.doubt.take());
            if let [entry] = &mut record.entries[..] {
                entry.title = entry.title.take().or(title.map(String::from));
            }
            record.is_bare = false;
            return record;
        }
        let (mut pack, mut gap) = (Found::default(), None);
        for (item, found) in found {
            // A name may stand for a level that is found where it is defined.
            let is_name = item.is_code() && !item.to_string().contains(['(', '[', '"']);
            if found.strength == Strength::None && !is_name {
                gap.get_or_insert(item.at);
            }
            pack.add(found.among_others());
        }
        if let Some(at) = gap.filter(|_| pack.strength == Strength::Strong) {
            pack.fault.get_or_insert_with(|| (at, self.no_grid()));
        }
        pack
    }

    fn in_object(&mut self, object: &'a Data, is_named: bool) -> Found<'a> {
        let is_code = matches!(object.node, Node::Block(_));
        let version = object.member("gridmend").filter(|_| !is_code);
        if let Some(version) = version.filter(|it| it.integer() != Some(VERSION)) {
            let fault = message!("level-version", found = quoted(version), known = VERSION);
            return Found::faulty((version.at, fault.into()));
        }
        let was_own = self.is_own;
        self.is_own |= version.is_some();
        let mut found = match self.keys.read(object, self.is_own) {
            Ok(said) => self.in_members(object, said, is_named, is_code),
            Err(fault) => Found::faulty(fault),
        };
        if version.is_some() && found.strength == Strength::None {
            found = Found::faulty((object.at, self.no_grid()));
        }
        self.is_own = was_own;
        found
    }

    fn in_members(
        &mut self,
        object: &'a Data,
        said: Said<'a>,
        is_named: bool,
        is_code: bool,
    ) -> Found<'a> {
        let is_grid = |rule: &&Stated| rule.value.is_list() && rule.name != "switches";
        self.grid_rule = self
            .grid_rule
            .or(said.rules.iter().find(is_grid).map(|rule| rule.name));
        let named = self
            .keys
            .board_path()
            .zip(self.keys.follow("board", object));
        let mut members = Vec::new();
        for (key, value) in named.into_iter().chain(said.others.iter().copied()) {
            let is_board =
                self.keys.is_usual(key) || named.is_some_and(|it| std::ptr::eq(it.1, value));
            // Under a key that the caller names, the levels may be objects with keys of any name.
            let is_inside = is_named && named.is_none() && self.keys.board_path().is_some();
            let is_grid = is_board || is_inside && self.strength(value) == Strength::Strong;
            let mut found = self.find(value, is_grid);
            if self.sought.needs_key && !is_code && !is_board && found.is_bare {
                found = Found::default();
            }
            if is_board && found.is_bare {
                let is_one = self.keys.is_usual(key) || !is_code && said.describes_a_level();
                (found.entries.iter_mut()).for_each(|entry| entry.is_one_board = is_one);
            }
            if is_code && found.strength == Strength::Weak {
                found.strength = Strength::Incidental;
            }
            members.push((key, is_board, found));
        }
        // In code, a variable called `board` beside a list of levels is the one being played.
        let has_pack = is_code
            && members
                .iter()
                .any(|it| !it.2.is_bare && it.2.entries.len() > 1);
        let has_board = members
            .iter()
            .any(|it| it.1 && it.2.strength > Strength::None && !(has_pack && it.2.is_bare));
        let (mut passed_over, mut chosen) = (Found::default(), Vec::new());
        for (key, is_board, found) in members {
            if has_board && !is_board || has_pack && found.is_bare {
                if !is_code || found.strength == Strength::Strong {
                    passed_over.skip(key);
                }
                passed_over.leave_out(under(key, found));
            } else {
                chosen.push((key, found));
            }
        }
        let mut found = self.choose(chosen, is_code);
        found.add(passed_over);
        if said.describes_a_level() && !is_code {
            found.fault = found.fault.take().or(found.doubt.take());
        }
        (found.entries.iter_mut()).for_each(|entry| said.apply_to(entry));
        said.unused.iter().for_each(|key| found.skip(key));
        let own = said.first_rule.map(|(path, rule)| Stray { path, rule });
        found.rule = own.or(found.rule);
        found.is_bare &= is_code;
        found
    }

    /// Keeps the members that are most clearly grids.
    fn choose(&self, members: Vec<(&'a str, Found<'a>)>, is_code: bool) -> Found<'a> {
        let best = members
            .iter()
            .map(|it| it.1.strength)
            .max()
            .unwrap_or_default();
        let is_best = |found: &Found| best > Strength::None && found.strength == best;
        let kept = || members.iter().filter(|it| is_best(&it.1));
        let (count, bare) = (kept().count(), kept().filter(|it| it.1.is_bare).count());
        let is_numbered = kept().all(|it| it.0.ends_with(|last: char| last.is_ascii_digit()));
        let is_listed = is_code && kept().all(|it| it.0.is_empty());
        let mut all = Found {
            is_bare: bare == count,
            ..Found::default()
        };
        if count > 1 && bare > 0 && !is_numbered && !is_listed {
            let keys = || kept().map(|it| it.0).filter(|key| !key.is_empty());
            let mut doubt = Diagnostic::from(message!("document-two-grids"));
            if keys().count() > 1 {
                doubt =
                    message!("document-grids-under", keys = all_of(keys().map(quoted), 4)).into();
            }
            doubt.hints.extend(keys().take(2).map(board_hint));
            let second = kept().nth(1).and_then(|it| it.1.entries.first());
            let doubt = Some((second.map_or(0, |entry| entry.grid.at), doubt));
            *(if bare == count {
                &mut all.doubt
            } else {
                &mut all.fault
            }) = doubt;
        }
        for (key, mut found) in members {
            if !is_best(&found) {
                if !is_code {
                    all.skip(key);
                }
                all.leave_out(under(key, found));
                continue;
            }
            if let [entry] = &mut found.entries[..]
                && entry.title.is_none()
                && count > 1
                && !key.is_empty()
            {
                entry.title = Some(key.into());
            }
            found.rule = found.rule.map(|rule| rule.under(key));
            all.add(if count > 1 {
                found.among_others()
            } else {
                found
            });
        }
        all.is_bare &= count < 2 || !is_numbered;
        all
    }
}

/// The same findings, with the paths of their rules starting at `key`.
fn under<'d>(key: &str, mut found: Found<'d>) -> Found<'d> {
    found.rule = found.rule.map(|rule| rule.under(key));
    found.stray = found.stray.map(|stray| stray.under(key));
    found
}
