//! Walking the literals for their levels.
//!
//! Every value yields the levels in it. A list yields those of all its items. An object yields those
//! under the key of the boards, or else those of the members that are most clearly grids.

use gridmend_messages::{Diagnostic, message};

use super::entry::{Entry, Sought};
use super::found::{Found, PlacedRule};
use super::keys::{Keys, Said, VERSION};
use super::likeness::{Likeness, holds_levels, likeness};
use crate::format::literal::{Data, Node};
use crate::format::options::ReadOptions;
use crate::format::place::{Result, quoted};
use crate::format::text::sheet::Sheet;

pub(super) struct Finder<'a> {
    pub(super) keys: Keys<'a>,
    /// The first rule whose value could be a board.
    pub(super) grid_rule: Option<&'static str>,
    /// The outermost block, if it is no code but a message or JSON lines. Each of its literals is
    /// then meant to be read.
    pub(super) message: Option<&'a Data>,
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
            message: None,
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
        } else if holds_levels(value, self.sheet) {
            return self.in_list(value, is_named);
        }
        let likeness = match likeness(value, self.sheet, self.are_lit_lists) {
            Likeness::None if value.text().is_none() && !self.is_own => Likeness::None,
            _ if is_named => Likeness::Strong,
            _ if self.is_own || self.keys.board_path().is_some() => Likeness::None,
            likeness => likeness,
        };
        let is_grid = likeness > Likeness::None && value.node != Node::Null;
        Found {
            entries: Vec::from_iter(is_grid.then(|| Entry::titled(value.clone(), None))),
            likeness: if is_grid { likeness } else { Likeness::None },
            is_bare: true,
            ..Found::default()
        }
    }

    /// A list with a title or a number among its items is a record of one level. Any other is a pack.
    fn in_list(&mut self, list: &'a Data, is_named: bool) -> Found<'a> {
        let sheet = self.sheet;
        let is_title =
            |text: &str| !text.contains(['/', '|', '\n']) && text.contains(char::is_alphabetic);
        let is_field = |item: &&Data| match &item.node {
            Node::Text(text) => is_title(text) && likeness(item, sheet, false) == Likeness::None,
            node => matches!(node, Node::Integer(_) | Node::Bool(_)),
        };
        let items = list.list();
        let grids = (0..)
            .zip(items)
            .filter(|(_, it)| !is_field(it) && it.node != Node::Null);
        let grids: Vec<(usize, _)> = grids.collect();
        if items.iter().any(|it| is_field(&it)) && (grids.len() < 2 || grids[0].1.is_container()) {
            let members = grids.iter().map(|(_, it)| ("", self.find(it, is_named)));
            let mut record = Found::best_of(members.collect(), false).into_one_level();
            if let [entry] = &mut record.entries[..] {
                let title = items.iter().filter(is_field).find_map(Data::text);
                entry.title = entry.title.take().or(title.map(String::from));
            }
            record.is_bare = false;
            return record;
        }
        let (mut pack, mut gap) = (Found::default(), items.iter().find(is_field));
        for (index, item) in grids {
            let found = self.find(item, is_named);
            // A name may stand for a level that is found where it is defined.
            let is_name = item.is_code() && !item.to_string().contains(['(', '[', '"']);
            gap = gap.or((found.likeness == Likeness::None && !is_name).then_some(item));
            pack.add(match found.entries.is_empty() {
                true => found.under(index),
                false => found.among_others(),
            });
        }
        self.with_gap(pack, gap)
    }

    /// Refuses a pack in which some item has no level.
    fn with_gap(&self, mut pack: Found<'a>, gap: Option<&Data>) -> Found<'a> {
        if let Some(item) = gap.filter(|_| pack.likeness == Likeness::Strong) {
            pack.fault.get_or_insert_with(|| (item.at, self.no_grid()));
        }
        pack
    }

    fn in_object(&mut self, object: &'a Data, is_named: bool) -> Found<'a> {
        let version = object.member("gridmend").filter(|_| !object.is_block());
        if let Some(version) = version.filter(|it| it.integer() != Some(VERSION)) {
            let fault = message!("level-version", found = quoted(version), known = VERSION);
            return Found::faulty((version.at, fault.into()));
        }
        let was_own = self.is_own;
        self.is_own |= version.is_some();
        let found = match self.keys.read(object, self.is_own) {
            Ok(said) => self.in_members(object, said, is_named),
            Err(fault) => Found::faulty(fault),
        };
        self.is_own = was_own;
        match found.likeness {
            Likeness::None if version.is_some() => Found::faulty((object.at, self.no_grid())),
            _ => found,
        }
    }

    fn in_members(&mut self, object: &'a Data, said: Said<'a>, is_named: bool) -> Found<'a> {
        let is_code = object.is_block();
        let mut grid_rules = said.rules.iter().filter(|rule| rule.value.is_list());
        self.grid_rule = self.grid_rule.or(grid_rules.next().map(|rule| rule.name));
        let is_message = self.message.is_some_and(|it| std::ptr::eq(it, object));
        let mut has_listed = false;
        let named = self.keys.follow("board", object);
        let named = self.keys.board_path().zip(named);
        let (mut boards, mut others, mut gap) = (Vec::new(), Vec::new(), None);
        for (index, (key, value)) in named.iter().chain(&said.others).copied().enumerate() {
            let is_board = self.keys.is_usual(key) || index == 0 && named.is_some();
            // Under a key that the caller names, the levels may be objects with keys of any name.
            let is_inside = is_named && named.is_none() && self.keys.board_path().is_some();
            let is_clear = || likeness(value, self.sheet, self.are_lit_lists) == Likeness::Strong;
            let is_grid = is_board || is_inside && is_clear();
            let mut found = self.find(value, is_grid);
            // A number, or a place in a message, shows a level however small or faulty it is.
            let is_listed = value.is_container()
                && (key.parse::<u32>().is_ok() && !is_code || is_message && !value.is_flat());
            has_listed |= is_listed && !found.entries.is_empty();
            if self.sought.needs_key && !is_code && !is_board && found.is_bare {
                found = Found::default();
            } else if is_listed && found.likeness > Likeness::None {
                found.likeness = Likeness::Strong;
            } else if is_code && found.likeness == Likeness::Weak {
                found.likeness = Likeness::Incidental;
            }
            if is_board && found.is_bare && (named.is_none() || said.describes_a_level()) {
                (found.entries.iter_mut()).for_each(|entry| entry.is_one_board = true);
            }
            let has_level = found.likeness > Likeness::None;
            gap = gap.or((is_listed && !has_level).then_some(value));
            match is_board && has_level {
                true => boards.push((key, found)),
                false => others.push((key, found)),
            }
        }
        // In code, a grid beside a list of levels is the one being played, whatever it is called.
        let is_pack = |it: &(&str, Found)| !it.1.is_bare && it.1.entries.len() > 1;
        let has_pack = is_code && !is_message && boards.iter().chain(&others).any(is_pack);
        let (chosen, passed_over) = match (has_pack, boards.is_empty()) {
            (true, _) => (boards.into_iter().chain(others)).partition(|it| !it.1.is_bare),
            (false, true) => (others, boards),
            (false, false) => (boards, others),
        };
        let mut found = self.with_gap(Found::best_of(chosen, is_code), gap.filter(|_| has_listed));
        for (key, other) in passed_over {
            if self.keys.leads_through(key) {
                other.unused.iter().for_each(|inner| found.skip(inner));
            }
            found.leave_out(key, other, is_code);
        }
        found.unused.retain(|key| !self.keys.leads_through(key));
        if said.describes_a_level() && !is_code {
            found = found.into_one_level();
        }
        (found.entries.iter_mut()).for_each(|entry| said.apply_to(entry));
        said.unused.iter().for_each(|key| found.skip(key));
        let own = (said.first_rule).map(|(path, rule)| PlacedRule { path, rule });
        found.rule = own.or(found.rule);
        found.is_bare &= is_code;
        found
    }
}
